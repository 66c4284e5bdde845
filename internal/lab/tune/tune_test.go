package tune

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/maps"
)

// quick has games of a few hundred ticks, in which the hero alone meets what the dice send.
func quick(t *testing.T, more string) Request {
	t.Helper()
	library := testpack.Library(t, "1....O", `
		characters.hero {damage: 10, cooldown: 0.1}
		enemies.runner {extends: walker, speed: 4}
		enemies.plodder {extends: walker, speed: 2}
		waves.waves {list: null, count: 3, growth: {budget: 100, enemies: 4, duration: 0.5, pool: [{enemy: walker}, {enemy: runner}, {enemy: plodder}]}}
		maps.field {lives: 3}
		`+more)
	return Request{Library: library, Setup: testpack.Setup(1), Bot: "idle", WinRate: 0.5, Games: LeastGames}
}

func TestParallelTuningGivesTheSameResultForAnyJobsAndLeavesTheLibraryAlone(t *testing.T) {
	request := quick(t, "")
	var results []*Result
	for _, request.Jobs = range []int{1, 5} {
		result, err := Run(t.Context(), request)
		if err != nil {
			t.Fatal(err)
		}
		results = append(results, result)
	}
	if r := results[0]; !reflect.DeepEqual(r, results[1]) || r.Wins == 0 || r.Wins == r.Games || r.Seed != 161 {
		t.Errorf("%+v\n%+v", r, results[1])
	}
	if tuning := request.Library.Waves.Get("waves").Tuning; tuning != nil {
		t.Errorf("the input has the tuning %v", tuning)
	}
}

func TestAnInterruptionKeepsAFinishedFit(t *testing.T) {
	for _, at := range []Phase{Measuring, Levelling, Checking} {
		ctx, cancel := context.WithCancel(t.Context())
		request := quick(t, "")
		request.Jobs, request.Progress = 1, func(phase Phase, _ int) {
			if phase == at {
				cancel()
			}
		}
		result, err := Run(ctx, request)
		cancel()
		if at != Checking && !errors.Is(err, context.Canceled) ||
			at == Checking && (err != nil || result.Verdict != Interrupted || result.Games != 1 || len(result.Tuning) == 0) {
			t.Errorf("while %s: %+v, %v", at, result, err)
		}
	}
}

func TestANewTuningTakesInTheOldOneAndCarriesOnPastTheVictory(t *testing.T) {
	g, err := newGame(quick(t, `waves.waves {tuning: [{from: 2, hp: 2}, {from: 9, hp: 4, boss_hp: 3}]}`))
	if err != nil {
		t.Fatal(err)
	}
	l, s := g.survey()
	if steps := l.steps(l.mend(s)); !slices.Equal(g.tuning(steps), g.input.Tuning) {
		t.Errorf("moving nothing turns %v into %v", g.input.Tuning, g.tuning(steps))
	}
	const one = maps.One
	got := g.tuning([]content.TuningStep{{From: 1, HP: one}, {From: 2, HP: 6 * one}, {From: 3, HP: 6 * one, BossHP: one}})
	want := []content.TuningStep{{From: 2, HP: 6 * one}, {From: 3, HP: 6 * one, BossHP: one}, {From: 4, HP: 6 * one}, {From: 9, HP: 12 * one, BossHP: 9 * one}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestThePackTakesEffectAloneAndSparesMapsThatShareItsWaves(t *testing.T) {
	write := func(name string, data []byte) string {
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, data, 0o666); err != nil {
			t.Fatal(err)
		}
		return path
	}
	input := write("input.json", []byte(`{"id": "input",
		"waves": [{"id": "own", "extends": "standard"}, {"id": "maps:\"shared\"", "extends": "standard"}, {"id": "b_2_tuned", "extends": "own"}],
		"maps": [{"id": "a", "tiles": ["1.O"], "waves": "own"}, {"id": "b/2", "tiles": ["1.O"], "waves": "maps:\"shared\""}, {"id": "c", "extends": "b/2"}]}`))
	library, err := content.Load(input)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		asked ecs.Setup
		tuned []content.ID
	}{
		{ecs.Setup{Map: "a"}, []content.ID{"a"}},
		{ecs.Setup{Map: "b/2"}, []content.ID{"b/2", "c"}}, // c extends b/2.
		{ecs.Setup{Map: "c"}, []content.ID{"c"}},
		{ecs.Setup{Map: "c", Waves: "own"}, []content.ID{"a", "c"}},
	} {
		c.asked.Difficulty = "normal"
		w, err := ecs.New(library, c.asked)
		if err != nil {
			t.Fatal(err)
		}
		result := Result{Setup: w.Setup(), patch: newPatch(library, c.asked, w.Setup()),
			Tuning: []content.TuningStep{{From: 2, HP: 1_100_000}, {From: 5, HP: 1_200_000, BossHP: 12_500}}}
		stacked, err := content.Load(input, write("tuned.json", result.Pack()))
		if err != nil || stacked.Warnings() != nil {
			t.Fatalf("%s: %v", result.Pack(), err)
		}
		var tuned []content.ID
		for _, m := range stacked.Maps.All() {
			if slices.Equal(stacked.Waves.GetOrFirst(m.Waves).Tuning, result.Tuning) {
				tuned = append(tuned, m.ID)
			}
		}
		if !slices.Equal(tuned, c.tuned) {
			t.Errorf("%+v tunes %v, not %v:\n%s", c.asked, tuned, c.tuned, result.Pack())
		}
	}
}
