// Package proof has bots show that a generated map is fair.
package proof

import (
	"context"
	"errors"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/lab/bot"
	"crawler/internal/play/descent"
	"crawler/internal/play/match"
	"crawler/systems"
)

// longestWave bounds a game whose waves do not end. Such a game is not won.
const longestWave = 600 * content.TicksPerSecond

// A proof's work is counted and not timed, so that it ends alike on every machine. Each entity and event
// of a tick is one step, and so is some of the rules' own effort. After a command the bot weighs the whole field again, which costs far more.
const (
	maxSteps     = 100_000_000
	commandSteps = 200
	stepEffort   = 8
)

// ErrTooLarge is the error for a game that passes the limit on a proof's work.
var ErrTooLarge = errors.New("it is too large for the bots to play; give it less gold, or fewer waves or enemies")

// Floor is a [descent.Prover]. A game is fair if the bot greedy wins it and the bot idle loses it.
// The verdict depends on nothing but the library and the setup.
func Floor(ctx context.Context, library *content.Library, setup ecs.Setup) (descent.Verdict, error) {
	return (&prover{library, setup, maxSteps}).verdict(ctx)
}

// prover is one proof, with the steps that it has left.
type prover struct {
	library *content.Library
	setup   ecs.Setup
	steps   int
}

func (p *prover) verdict(ctx context.Context) (descent.Verdict, error) {
	if won, err := p.wins(ctx, "idle"); err != nil || won {
		return descent.TooEasy, err
	}
	if won, err := p.wins(ctx, "greedy"); err != nil || !won {
		return descent.TooHard, err
	}
	return descent.Fair, nil
}

// wins gives a panic the start of the game, from which the same bot comes to it again.
func (p *prover) wins(ctx context.Context, name string) (won bool, err error) {
	if crash := match.Guard(func() *match.Match { return nil }, func() { won, err = p.play(ctx, name) }); crash != nil {
		crash.Thinking, crash.Bot = true, "--bot "+name
		if game, err := match.New(p.library, p.setup); err == nil {
			crash.Game = game.Record()
		}
		panic(crash)
	}
	return won, err
}

func (p *prover) play(ctx context.Context, name string) (bool, error) {
	w, err := systems.Begin(p.library, p.setup)
	if err != nil {
		return false, err
	}
	player, err := bot.New(name, p.setup.Seed)
	if err != nil {
		return false, err
	}
	counted := 0
	for limit := longestWave * content.Tick(w.Waves().Length()); w.Ledger().Outcome == ecs.Unfinished && w.Now() < limit; systems.Step(w) {
		if w.Now()%content.TicksPerSecond == 0 && ctx.Err() != nil {
			return false, ctx.Err()
		}
		entities, events := len(w.Each(ecs.Query{})), len(w.Events())
		commands := player.Act(w)
		effort := int(w.Effort()/stepEffort) - counted
		counted += effort
		if p.steps -= effort + events + entities*(1+commandSteps*len(commands)); p.steps < 0 {
			return false, ErrTooLarge
		}
		for _, c := range commands {
			_ = systems.Apply(w, c) // A refusal changes nothing.
		}
	}
	return w.Ledger().Outcome == ecs.Won, nil
}
