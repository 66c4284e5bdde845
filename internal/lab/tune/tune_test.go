package tune

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"crawler/content"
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
	return Request{Library: library, Setup: testpack.Setup(1), Bot: "idle", WinRate: 0.5, Games: MinGames}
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

func TestFormulasInWavesOutlastATuning(t *testing.T) {
	const formulas = `waves.waves {hp_scale: "1 + wave / 10", growth: null, count: null, list: [
		{reward: "wave * 7", groups: [{enemy: walker, count: "wave + 1", interval: 0.1}]},
		{hp_scale: "wave / 2", groups: [{enemy: walker, count: "wave + 1", hp_scale: "wave ^ 2 / 4", interval: 0.1}]}]}
		characters.hero {luck: 0.5}`
	request := quick(t, formulas)
	result, err := Run(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	tuned := quick(t, formulas).Library
	tuned.Waves.Get("waves").Tuning = result.Tuning
	for i, wave := range result.Waves {
		rules := tuned.Rules.GetOrFirst("")
		plan := tuned.PlanWave(tuned.Waves.Get("waves"), rules, tuned.Difficulties.Get("normal"), 1, i+1)
		if before := maps.Whole([]int{220, 360}[i]); wave.Before.HP != before || wave.HP == before || tuned.Census(&plan, rules).HP != wave.HP || plan.Groups[0].Count != i+2 {
			t.Errorf("wave %d is %+v, and is planned as %+v", i+1, wave, plan)
		}
	}
}

func TestAnInterruptionKeepsTheFitSoFar(t *testing.T) {
	for _, at := range []Phase{measuring, levelling, checking} {
		ctx, cancel := context.WithCancel(t.Context())
		request := quick(t, "")
		request.Jobs, request.Progress = 1, func(phase Phase, _ int) {
			if phase == at {
				cancel()
			}
		}
		result, err := Run(ctx, request)
		cancel()
		if at == measuring && !errors.Is(err, context.Canceled) ||
			at != measuring && (err != nil || result.Verdict != Interrupted || (result.Games == 1) != (at == checking) || len(result.Tuning) == 0) {
			t.Errorf("while %s: %+v, %v", at, result, err)
		}
	}
}

func TestANewTuningTakesInTheOldOneAndCarriesOnPastTheVictory(t *testing.T) {
	g, err := newGame(quick(t, `waves.waves {tuning: [{from: 2, hp: 2}, {from: 9, hp: 4, boss_hp: 3}]}`))
	if err != nil {
		t.Fatal(err)
	}
	l := g.inputCurve()
	if steps := l.steps(l.unmoved()); !slices.Equal(g.tuning(steps), g.input.Tuning) {
		t.Errorf("moving nothing turns %v into %v", g.input.Tuning, g.tuning(steps))
	}
	const one = maps.One
	got := g.tuning([]content.TuningStep{{From: 1, HP: one}, {From: 2, HP: 6 * one}, {From: 3, HP: 6 * one, BossHP: one}})
	want := []content.TuningStep{{From: 2, HP: 6 * one}, {From: 3, HP: 6 * one, BossHP: one}, {From: 4, HP: 6 * one}, {From: 9, HP: 12 * one, BossHP: 9 * one}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSeveralMapsAndHeroesShareOnePackAndKeepTheirPins(t *testing.T) {
	request := quick(t, `characters.twin {extends: hero}
		maps.copy {extends: field}`)
	request.Heroes, request.Pins = []content.ID{"hero", "twin"}, []int{1}
	all, err := RunAll(t.Context(), request, []content.ID{"copy", "field"})
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range all.Maps {
		if len(r.Cells) != 2 || r.Cells[1].Games != r.Games/2 || r.Cells[1].Character != "twin" || r.Waves[0].HP != r.Waves[0].Before.HP || r.Waves[2].HP == r.Waves[2].Before.HP {
			t.Errorf("%+v", r)
		}
	}
	written := string(all.Pack())
	if !IsPack(all.Pack()) || strings.Count(written, `"id": "copy"`) != 1 || !strings.Contains(written, `"waves": "copy_tuned"`) || !strings.Contains(written, `"waves": "field_tuned"`) {
		t.Errorf("the pack is %s", written)
	}
	for _, request.Pins = range [][]int{{4}, {1, 2, 3}} {
		if _, err := Run(t.Context(), request); !errors.Is(err, ErrPin) {
			t.Errorf("the pins %v give %v", request.Pins, err)
		}
	}
}
