package content_test

import (
	"fmt"
	"strings"
	"testing"

	"crawler/internal/dev/testpack"
)

func TestCombinationsAreReadFromTheDefinitions(t *testing.T) {
	l := testpack.Library(t, "1....O\nH.....", `
		statuses.cold {takes: {all: 2, sun: 0.5}, abilities: [{trigger: ON_EXPIRE, effects: [{kind: STATUS, status: glass}]}]}
		statuses.glass {takes: {club: 2, magic: 1.5}, abilities: [
			{trigger: ON_HURT, if: "not hit.has('sun')", effects: [{kind: STUN, duration: 1}]},
			{name: Crack, trigger: ON_HURT, if: "hit.has('club') and stacks > 0", effects: [{kind: STUN, duration: 1}]}]}
		npcs.guard {hp: 10, damage: 1, tags: [club], abilities: [{trigger: ON_DEATH, effects: [{kind: SUMMON, npc: guard}]}]}
		towers.pin {effects: [{kind: STATUS, status: cold}]}
		towers.post {tags: [club], abilities: [{trigger: ON_SPAWN, effects: [{kind: STATUS, status: cold}]}]}
		towers.hut {abilities: [{trigger: ON_SPAWN, effects: [{kind: SUMMON, npc: guard}]}]}
		towers.lamp {damage: 1, fighting_style: MH, tags: [sun]}`)
	var got []string
	for _, setter := range l.Towers.All() {
		for _, other := range l.Towers.All() {
			for _, r := range l.TraitsOf(setter).SetsUp(l.TraitsOf(other)) {
				got = append(got, fmt.Sprint(setter.ID, " ", other.ID, " ", r.Status.ID, " ", r.Tag, " ", r.Factor, " ", r.Ability != nil))
			}
		}
	}
	if want := "pin hut glass club 2 true | pin lamp glass magic 1.5 false"; strings.Join(got, " | ") != want {
		t.Errorf("got %q", got)
	}
}
