// Package tune fits the health of a game's waves, or any other numbers, to a target win rate.
//
// For waves it flattens the spikes, scouts for a level at which games are both won and lost, shapes the
// waves so that the later ones share the defeats, and levels the whole shape. For knobs it probes which
// way each one pulls, and searches along that way. Both end with a check on new seeds. The budget is a
// number of games, so no result depends on the machine's speed.
package tune

import (
	"context"
	"errors"
	"fmt"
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
	Setup ecs.Setup
	// Heroes, if set, take turns in place of the setup's character.
	Heroes []content.ID
	// Pins are the numbers of the waves that stay as they are.
	Pins    []int
	Bot     string
	WinRate float64
	// Games is how many to play in all, the check included.
	Games int
	// Jobs is the number of games at once. Without one, there is one for each core.
	Jobs int
	// Progress, if set, is told the number of games so far, by one goroutine at a time.
	Progress func(phase Phase, played int)
}

// Run tunes the waves. If the context ends after the scouting, the verdict is [Interrupted] and the
// result has the best tuning so far. If it ends earlier, Run returns its error.
func Run(ctx context.Context, request Request) (*Result, error) {
	if request.Games < MinGames {
		return nil, fmt.Errorf("tuning needs at least %d games", MinGames)
	}
	g, err := newGame(request)
	if err != nil {
		return nil, err
	}
	f := &fitter{simulator: g, lives: g.world.FullLives(), target: request.WinRate, budget: request.Games}
	f.healthCurve = g.inputCurve()
	found, err := f.fit(ctx)
	if err != nil && (found.steps == nil || ctx.Err() == nil) {
		return nil, err
	}
	result := f.report(found)
	result.Bot, result.Setup = request.Bot, g.world.Setup()
	result.Before.Seed, result.Seed = request.Setup.Seed, request.Setup.Seed+uint64(f.played-len(found.after))
	result.Pins = slices.Compact(slices.Sorted(slices.Values(request.Pins)))
	if len(request.Heroes) > 1 {
		result.Setup.Character, result.Cells = "", g.cells(found.after, result.Seed)
		result.Verdict = withCells(result.Verdict, result.Cells, result.Target)
	}
	if err != nil {
		result.Verdict = Interrupted
	}
	g.census(nil, func(n int, c content.Census) {
		result.Waves[n].Before.HP, result.Waves[n].Before.BossHP = c.HP, c.BossHP
	})
	g.census(found.steps, func(n int, c content.Census) { result.Waves[n].HP, result.Waves[n].BossHP = c.HP, c.BossHP })
	result.Tuning = g.tuning(found.steps)
	result.patch = newPatch(request.Library, result.Setup, false, nil)
	return result, nil
}

// game is the simulator that plays by the real rules.
type game struct {
	request Request
	// world is never played. It is on a copy of the library, whose tuning changes between batches.
	world *ecs.World
	// input is the wave set as it was given.
	input content.WaveSet
	// turns holds the hero of each game of the latest batch.
	turns []content.ID
}

// Check refuses a request that cannot be played, or whose pins leave nothing to do.
func (r Request) Check() error {
	world, err := ecs.New(r.Library, r.Setup)
	if err != nil {
		return err
	}
	waves, field := world.Waves().Length(), world.Setup().Map
	pins := slices.Compact(slices.Sorted(slices.Values(r.Pins)))
	for _, n := range pins {
		if n < 1 || n > waves {
			return fmt.Errorf("%w wave %d: the waves of %s go from 1 to %d", ErrPin, n, field, waves)
		}
	}
	if len(pins) == waves {
		return fmt.Errorf("%w every wave of %s: that leaves nothing to tune", ErrPin, field)
	}
	return nil
}

// ErrPin is in each error that is the fault of the pins.
var ErrPin = errors.New("cannot pin")

func newGame(request Request) (*game, error) {
	if err := request.Check(); err != nil {
		return nil, err
	}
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

// inputCurve returns the waves of a game, with the tuning that they have already.
func (g *game) inputCurve() (l healthCurve) {
	library := g.world.Library()
	g.census(nil, func(n int, c content.Census) {
		r := waveHealth{hp: c.HP.Float(), bossHP: c.BossHP.Float(), scale: g.input.Tuned(n+1, false), bossScale: g.input.Tuned(n+1, true)}
		r.pinned = slices.Contains(g.request.Pins, n+1)
		for _, group := range g.world.PlanWave(n + 1).Groups {
			if library.Enemies.Get(group.Enemy).Boss {
				r.bosses = append(r.bosses, group.Enemy)
			}
		}
		l = append(l, r)
	})
	return l
}

// census counts what each wave sends with some steps.
func (g *game) census(steps []content.TuningStep, each func(n int, c content.Census)) {
	g.world.Waves().Tuning = g.tuning(steps)
	for n := range g.input.Length() {
		plan := g.world.PlanWave(n + 1)
		each(n, g.world.Census(&plan))
	}
}

func (g *game) play(ctx context.Context, phase Phase, steps []content.TuningStep, first, games int) (played []balance.Game, err error) {
	g.world.Waves().Tuning, g.turns = g.tuning(steps), nil
	heroes := g.request.Heroes
	if heroes == nil {
		heroes = []content.ID{g.world.Setup().Character}
	}
	for i, hero := range heroes {
		// Each has as many games as if they had been dealt out in turn, from the run's first.
		dealt := func(games int) int { return (games + len(heroes) - 1 - i) / len(heroes) }
		setup, done := g.world.Setup(), first+len(played)
		setup.Character, setup.Seed = hero, setup.Seed+uint64(done)
		more, err := g.request.play(ctx, phase, g.world.Library(), setup, done, dealt(first+games)-dealt(first))
		if played, g.turns = append(played, more...), append(g.turns, slices.Repeat(heroes[i:i+1], len(more))...); err != nil {
			return played, err
		}
	}
	return played, nil
}

// play plays a batch that comes after so many games of the run.
func (r Request) play(ctx context.Context, phase Phase, library *content.Library, setup ecs.Setup, done, games int) ([]balance.Game, error) {
	options := balance.Options{Jobs: r.Jobs}
	if r.Progress != nil {
		options.Progress = func(more, _ int) { r.Progress(phase, done+more) }
	}
	result, err := balance.Play(ctx, balance.Batch{Library: library, Setup: setup, Bot: r.Bot, Games: games}, options)
	return result.Games, err
}

// cells splits the latest batch by hero.
func (g *game) cells(games []balance.Game, seed uint64) (cells []Cell) {
	for from, to := 0, 0; from < len(games); from = to {
		for to < len(games) && g.turns[to] == g.turns[from] {
			to++
		}
		cell := Cell{g.world.Setup().Map, g.turns[from], sampleOf(games[from:to])}
		cell.Seed = seed + uint64(from)
		cells = append(cells, cell)
	}
	return cells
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
