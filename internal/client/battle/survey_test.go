package battle

import (
	"testing"

	"crawler/internal/dev/testpack"
	"crawler/internal/play/match"
	"crawler/maps"
)

func TestASurveyFindsWhereTheMapWeakensATowerEvenWithoutTheGold(t *testing.T) {
	m, err := match.New(testpack.Library(t, `
		########
		#1....O#
		#_###_H#`, `
		statuses.damp {name: Damp, max_stacks: 5, stats: {RATE: -0.1}}
		statuses.proud {}
		towers.pin {cost: 10}
		characters.hero {abilities: [{trigger: ALWAYS, target: TOWERS, radius: 9, effects: [{kind: STATUS, status: proud}]}]}
		maps.field {gold: 0, abilities: [{trigger: ALWAYS, target: TOWERS, only: "target.x > 3", effects: [{kind: STATUS, status: damp, stacks: 3}]}]}`), testpack.Setup(1))
	if err != nil {
		t.Fatal(err)
	}
	var s survey
	stacks, west, east := s.advance(m.World(), "pin"), maps.Tile{X: 1, Y: 2}, maps.Tile{X: 5, Y: 2}
	if stacks[west] != 0 || stacks[east] != 3 || s.greetings[west] != "" || s.greetings[east] != "Damp: −30% attack rate" {
		t.Errorf("the survey found %v and %q", stacks, s.greetings)
	}
	if gold := m.World().Ledger().Gold; gold != 0 {
		t.Errorf("the game has %d gold", gold)
	}
}
