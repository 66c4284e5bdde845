package words

import (
	"slices"
	"testing"

	"crawler/components"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/systems"
)

func TestCardsNameTheHerosOwnPartners(t *testing.T) {
	l := testpack.Library(t, "1....O\nH.....", `
		statuses.wet {name: Wet, takes: {shock: 1.5}, abilities: [{name: Jolt, trigger: ON_HURT, if: "hit.has('shock')", effects: [{kind: STUN, duration: 1}]}]}
		towers.pin {name: Hose, effects: [{kind: STATUS, status: wet}]}
		towers.post {name: Post, upgrades: [rod]}
		towers.rod {name: Rod, damage: 1, tags: [shock]}
		towers.eel {name: Eel, damage: 1, tags: [shock]}
		characters.hero {towers: [pin, post]}
		characters.other {hp: 1, towers: [eel]}`)
	setup := testpack.Setup(1)
	setup.Character = "hero"
	w, err := systems.Begin(l, setup)
	if err != nil {
		t.Fatal(err)
	}
	hose := BookOf(w).Definition(w.Def(components.Tower, "pin"), ecs.Unscaled())
	for _, c := range []struct {
		card Card
		want Note
	}{
		{hose, Note{"Sets up", "Wet, for Rod."}},
		{hose, Note{"Wet", "Reacts to shock (Jolt, +50% damage)."}},
		{BookOf(w).Definition(w.Def(components.Tower, "rod"), ecs.Unscaled()), Note{"Sets off", "Wet, from Hose: Jolt, +50% damage."}},
		{Book{Library: l}.Status(l.Statuses.Get("wet")), Note{"Set off by", "Rod and Eel: Jolt, +50% damage."}},
	} {
		if !slices.Contains(c.card.Notes, c.want) {
			t.Errorf("%s lacks %q in %q", c.card.Title, c.want, c.card.Notes)
		}
	}
}
