package systems_test

import (
	"fmt"
	"slices"
	"testing"

	"crawler/components"
	"crawler/internal/dev/testpack"
	"crawler/maps"
	"crawler/systems"
)

const bypass = `
	#######
	#1...O#
	#_._._#
	#H...##
	#######`

// thawing has a plug in the short way, six waves, and one ability with the given fields.
func thawing(t *testing.T, fields string) *game {
	t.Helper()
	one := "{groups: [{enemy: walker}]}"
	return play(t, bypass, fmt.Sprintf(`
		traps.plug {blocks: true}
		waves.waves {list: [%[1]s, %[1]s, %[1]s, %[1]s, %[1]s, %[1]s]}
		maps.field {traps: [{trap: plug, at: [3, 1]}], abilities: [{trigger: ON_WAVE_START, target: TRAPS, effects: [{kind: DISMISS}], %s}]}`, one, fields))
}

func TestAnOmenShowsWhatTheEventThenDoes(t *testing.T) {
	g := thawing(t, `if: "wave == 2"`)
	before := g.Snapshot().Hash()
	omens := systems.Omens(g.World)
	equal(t, "the game's hash", g.Snapshot().Hash(), before)
	if len(omens) != 1 || omens[0].Wave != 2 || !slices.Equal(omens[0].Tiles, []maps.Tile{{X: 3, Y: 1}}) || len(omens[0].Ways) != 1 {
		t.Fatalf("the omens are %+v", omens)
	}
	g.do("start_wave", "start_wave")
	if way := g.Ground().Path(0); !slices.Equal(way, omens[0].Ways[0]) {
		t.Errorf("the way became %v, and not %v", way, omens[0].Ways[0])
	}
	equal(t, "omens afterwards", len(systems.Omens(g.World)), 0)
}

func TestOnlyWhatTheWaveNumberDecidesIsAnnounced(t *testing.T) {
	for fields, want := range map[string]string{
		`if: "wave % 3 == 0"`:           "[3]",
		`if: "wave >= 4"`:               "[4]",
		`every: 5`:                      "[5]",
		`if: "wave > 1", every: 2`:      "[3]",
		`if: "wave == 7"`:               "[]",
		`uses: 2`:                       "[]",
		`if: "wave == 2 and gold > 9"`:  "[]",
		`if: "wave == 2 and hero.hp>0"`: "[]",
	} {
		waves := []int{}
		for _, omen := range systems.Omens(thawing(t, fields).World) {
			waves = append(waves, omen.Wave)
		}
		equal(t, fields, fmt.Sprint(waves), want)
	}
}

func TestAnOmenDoesNotGuessAtTheDice(t *testing.T) {
	omens := systems.Omens(thawing(t, `if: "wave == 2", max_targets: 1, pick: RANDOM`).World)
	if len(omens) != 1 || len(omens[0].Tiles)+len(omens[0].Ways) > 0 {
		t.Errorf("the omens are %+v", omens)
	}
}

func TestAGreetingBuildsNothing(t *testing.T) {
	g := play(t, bypass, `
		statuses.damp {stats: {RATE: -0.5}}
		maps.field {abilities: [{trigger: ALWAYS, target: TOWERS, only: "target.x > 3", effects: [{kind: STATUS, status: damp}]}]}`)
	equal(t, "statuses in the east", len(systems.Greeting(g.World, testpack.Command(t, "build pin 5,2"))), 1)
	equal(t, "statuses in the west", len(systems.Greeting(g.World, testpack.Command(t, "build pin 1,2"))), 0)
	equal(t, "towers", len(g.All(components.Tower)), 0)
}
