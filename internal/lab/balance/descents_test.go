package balance

import (
	"slices"
	"testing"

	"crawler/content"
	"crawler/internal/dev/testpack"
)

// cellar is a descent of two floors, with a draft of two relics between them.
const cellar = `
	characters.hero {towers: [pin]}
	enemies.walker {speed: 12}
	towers.pin {damage: 100, range: 100, cooldown: 0.2}
	relics.pebble {}
	relics.horn {abilities: [{trigger: ALWAYS, target: TOWERS, effects: [{kind: STAT, stat: DAMAGE, amount: 3}]}]}
	waves.rule {growth: {budget: 100, pool: [{enemy: walker}]}}
	dungeons.cave {waves: rule, layouts: [{layout: HALLS}], enemies: [{enemy: walker}]}
	descents.cellar {difficulty: normal, lives: 2, draft: {}, doors: [{name: Door}],
		acts: [{name: Act, floors: [{waves: 1, budget: 100, enemies: 3, duration: 1, gold: 100}, {waves: 1, budget: 100, enemies: 3, duration: 1, gold: 100}]}]}`

func TestRelicsOfADescentAreMeasuredAndCanBeBanned(t *testing.T) {
	s := DescentStudy{Library: testpack.Library(t, lane, cellar), Heroes: []content.ID{"hero"}, Bot: "greedy", Games: minSamples, Budget: 5}
	report, err := s.Play(t.Context(), Options{})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, f := range report.Findings {
		got = append(got, string(f.Kind)+" "+string(f.ID))
	}
	if slices.Sort(got); !slices.Equal(got, []string{"dominant horn", "weak pebble"}) || !slices.ContainsFunc(report.Relics, func(r PickRow) bool { return r.Effect != nil }) {
		t.Errorf("got %v from %+v", got, report.Relics)
	}
	for left, limits := range []Limits{{Ban: []content.ID{"horn", "pebble"}}, {Only: []content.ID{"pebble"}}} {
		s.Games, s.Limits = 1, limits
		if report, err = s.Play(t.Context(), Options{}); err != nil || len(report.Relics) != left || report.RelicsTaken != left {
			t.Errorf("%s: %+v, %v", limits.Text(), report, err)
		}
	}
}
