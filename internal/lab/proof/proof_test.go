package proof

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/internal/play/descent"
)

const lane = `
	__________
	1........O
	__________`

func TestVerdicts(t *testing.T) {
	for definitions, want := range map[string]descent.Verdict{
		"maps.field {lives: 1}":                                descent.Fair,
		"maps.field {lives: 2}":                                descent.TooEasy,
		"maps.field {lives: 1, gold: 0}":                       descent.TooHard,
		"maps.field {lives: 1}\nenemies.walker {hp: 10000000}": descent.TooHard,
	} {
		if got, err := Floor(t.Context(), testpack.Library(t, lane, definitions), ecs.Setup{Difficulty: "normal"}); got != want || err != nil {
			t.Errorf("%s: got %v and %v, want %v", definitions, got, err, want)
		}
	}
}

func TestAProofCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Floor(ctx, testpack.Library(t, lane, ""), ecs.Setup{Difficulty: "normal"}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAProofStopsAtItsLimitOfWork(t *testing.T) {
	setup := ecs.Setup{Difficulty: "normal"}
	whole := &prover{testpack.Library(t, lane, "maps.field {lives: 1}"), setup, maxSteps}
	if verdict, err := whole.verdict(t.Context()); verdict != descent.Fair || err != nil {
		t.Fatalf("got %v and %v", verdict, err)
	}
	needed := maxSteps - whole.steps
	for steps, want := range map[int]error{needed: nil, needed - 1: ErrTooLarge} {
		if _, err := (&prover{whole.library, setup, steps}).verdict(t.Context()); !errors.Is(err, want) {
			t.Errorf("with %d steps of %d, got %v", steps, needed, err)
		}
	}
}

func TestAProofCountsWorkThatLeavesNoEvent(t *testing.T) {
	const vain = `{trigger: AUTO, cooldown: 1, if: "gold < 0", effects: [{kind: GOLD, amount: 1}]}`
	steps := func(count int) int {
		p := &prover{testpack.Library(t, lane, "maps.field {lives: 1, abilities: ["+strings.Join(slices.Repeat([]string{vain}, count), ",")+"]}"), ecs.Setup{Difficulty: "normal"}, maxSteps}
		if _, err := p.verdict(t.Context()); err != nil {
			t.Fatal(err)
		}
		return maxSteps - p.steps
	}
	if one, many := steps(1), steps(20); many <= one {
		t.Errorf("twenty conditions in every tick count %d steps, and one %d", many, one)
	}
}

func TestTheShippedDescentsLastFloorIsFarFromTheLimit(t *testing.T) {
	library := testpack.Base(t)
	run, err := descent.New(library, descent.Setup{Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	err = run.Floors().PrepareDoor(t.Context(), func(ctx context.Context, library *content.Library, setup ecs.Setup) (descent.Verdict, error) {
		_, err := (&prover{library, setup, maxSteps / 10}).verdict(ctx)
		return descent.Fair, err
	}, run.Def().Depth(), 0)
	if err != nil {
		t.Error(err)
	}
}

// BenchmarkFloor generates and proves floors of the base descent at every depth in turn, and reports the slowest too.
func BenchmarkFloor(b *testing.B) {
	library, err := content.Load()
	if err != nil {
		b.Fatal(err)
	}
	def := library.Descents.GetOrFirst("")
	for name, peril := range map[string]int{"calm": 0, "dire": len(def.Perils)} {
		b.Run(name, func(b *testing.B) {
			var slowest time.Duration
			for i := 0; b.Loop(); i++ {
				began := time.Now()
				run, err := descent.New(library, descent.Setup{Seed: uint64(i), Peril: peril})
				if err == nil {
					err = run.Floors().PrepareDoor(b.Context(), Floor, 1+i%def.Depth(), 0)
				}
				if err != nil {
					b.Fatal(err)
				}
				slowest = max(slowest, time.Since(began))
			}
			b.ReportMetric(slowest.Seconds(), "s-slowest")
		})
	}
}
