// Package tune fits the health of a game's waves to a target win rate.
//
// It smooths the waves that do not rise, scouts for a level at which games are both won and lost,
// shapes the waves so that the later ones share the defeats, levels the whole shape, and checks
// it on new seeds. Its budget is a number of games, so no result depends on the machine's speed.
package tune

import (
	"context"
	"fmt"
	"math"
	"slices"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/lab/balance"
	"crawler/maps"
)

// The games that a run may play.
const (
	MinGames     = 200
	DefaultGames = 2000
)

// Request says what to tune, and to what.
type Request struct {
	// Library is left as it is.
	Library *content.Library
	// Setup's seed is the first game's.
	Setup   ecs.Setup
	Bot     string
	WinRate float64
	// Games is how many to play in all, the check included.
	Games int
	// Jobs is the number of games at once. Without one, there is one for each core.
	Jobs int
	// Progress, if set, is told the number of games so far, by one goroutine at a time.
	Progress func(phase Phase, played int)
}

// Run tunes the waves. If the context ends during the check, the verdict is [Interrupted] and the
// result has the games that were finished. If it ends earlier, Run returns its error.
func Run(ctx context.Context, request Request) (*Result, error) {
	if request.Games < MinGames {
		return nil, fmt.Errorf("tuning needs at least %d games", MinGames)
	}
	g, err := newGame(request)
	if err != nil {
		return nil, err
	}
	f := &fitter{simulator: g, lives: g.world.FullLives(), target: request.WinRate, budget: request.Games}
	var input shape
	f.healthCurve, input = g.inputCurve()
	found, err := f.fit(ctx, input)
	if err != nil && (found.steps == nil || ctx.Err() == nil) {
		return nil, err
	}
	result := f.report(found)
	if err != nil {
		result.Verdict = Interrupted
	}
	result.Bot, result.Setup = request.Bot, g.world.Setup()
	result.Before.Seed, result.Seed = request.Setup.Seed, request.Setup.Seed+uint64(f.played-len(found.after))
	g.census(nil, func(n int, c content.Census) {
		result.Waves[n].Before.HP, result.Waves[n].Before.BossHP = c.HP, c.BossHP
	})
	g.census(found.steps, func(n int, c content.Census) { result.Waves[n].HP, result.Waves[n].BossHP = c.HP, c.BossHP })
	result.Tuning = g.tuning(found.steps)
	result.patch = newPatch(request.Library, result.Setup)
	return result, nil
}

// game is the simulator that plays by the real rules.
type game struct {
	request Request
	// world is never played. It is on a copy of the library, whose tuning changes between batches.
	world *ecs.World
	// input is the wave set as it was given.
	input content.WaveSet
}

func newGame(request Request) (*game, error) {
	data, err := request.Library.MarshalJSON()
	if err != nil {
		return nil, err
	}
	library, err := content.Restore(data, request.Library)
	if err != nil {
		return nil, err
	}
	world, err := ecs.New(library, request.Setup)
	if err != nil {
		return nil, err
	}
	return &game{request: request, world: world, input: *world.Waves()}, nil
}

// inputCurve returns the waves of a game, and the tuning that they have already.
func (g *game) inputCurve() (l healthCurve, s shape) {
	library := g.world.Library()
	g.census(nil, func(n int, c content.Census) {
		scale, bossScale := g.input.Tuned(n+1, false).Float(), g.input.Tuned(n+1, true).Float()
		r := waveHealth{hp: c.HP.Float() / scale, bossHP: c.BossHP.Float() / scale}
		for _, group := range g.world.PlanWave(n + 1).Groups {
			if library.Enemies.Get(group.Enemy).Boss {
				r.bosses = append(r.bosses, group.Enemy)
			}
		}
		l, s.wave, s.boss = append(l, r), append(s.wave, math.Log(scale)), append(s.boss, math.Log(bossScale/scale))
	})
	return l, s
}

// census counts what each wave sends with some steps.
func (g *game) census(steps []content.TuningStep, each func(n int, c content.Census)) {
	g.world.Waves().Tuning = g.tuning(steps)
	for n := range g.input.Length() {
		plan := g.world.PlanWave(n + 1)
		each(n, g.world.Census(&plan))
	}
}

func (g *game) play(ctx context.Context, phase Phase, steps []content.TuningStep, first, games int) ([]balance.Game, error) {
	g.world.Waves().Tuning = g.tuning(steps)
	batch := balance.Batch{Library: g.world.Library(), Setup: g.world.Setup(), Bot: g.request.Bot, Games: games}
	batch.Setup.Seed += uint64(first)
	options := balance.Options{Jobs: g.request.Jobs}
	if progress := g.request.Progress; progress != nil {
		options.Progress = func(done, _ int) { progress(phase, first+done) }
	}
	result, err := balance.Play(ctx, batch, options)
	return result.Games, err
}

// tuning turns a step for each wave into a wave set's tuning. No steps stand for the input's.
func (g *game) tuning(steps []content.TuningStep) []content.TuningStep {
	if steps == nil {
		return g.input.Tuning
	}
	tuning, holds := []content.TuningStep{}, content.TuningStep{HP: maps.One}
	for _, step := range slices.Concat(steps, g.beyond(steps[len(steps)-1])) {
		if step.HP != holds.HP || step.BossHP != holds.BossHP {
			tuning, holds = append(tuning, step), step
		}
	}
	return tuning
}

// beyond moves the waves after the victory as far as the last one before it moved, so that endless play carries on from there.
func (g *game) beyond(last content.TuningStep) (steps []content.TuningStep) {
	const lastFrom = 10_000
	moved := func(scale maps.Fixed) maps.Fixed {
		return max(minScale, min(maxScale, scale.Scale(int64(last.HP), int64(g.input.Tuned(last.From, false)))))
	}
	from := []int{last.From + 1}
	for _, step := range g.input.Tuning {
		if step.From > from[0] {
			from = append(from, step.From)
		}
	}
	for _, n := range from {
		step := content.TuningStep{From: n, HP: moved(g.input.Tuned(n, false))}
		if boss := moved(g.input.Tuned(n, true)); boss != step.HP {
			step.BossHP = boss
		}
		if g.input.Has(n) && n <= lastFrom {
			steps = append(steps, step)
		}
	}
	return steps
}
