// Package proof has bots show that a generated map is fair.
package proof

import (
	"context"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/lab/bot"
	"crawler/internal/play/descent"
	"crawler/systems"
)

// longestWave bounds a game whose waves do not end. Such a game is not won.
const longestWave = 600 * content.TicksPerSecond

// Floor is a [descent.Prover]. A game is fair if the bot greedy wins it and the bot idle loses it.
// The verdict depends on nothing but the library and the setup.
func Floor(ctx context.Context, library *content.Library, setup ecs.Setup) (descent.Verdict, error) {
	if won, err := wins(ctx, library, setup, "idle"); err != nil || won {
		return descent.TooEasy, err
	}
	if won, err := wins(ctx, library, setup, "greedy"); err != nil || !won {
		return descent.TooHard, err
	}
	return descent.Fair, nil
}

func wins(ctx context.Context, library *content.Library, setup ecs.Setup, name string) (bool, error) {
	w, err := systems.Begin(library, setup)
	if err != nil {
		return false, err
	}
	player, err := bot.New(name, setup.Seed)
	if err != nil {
		return false, err
	}
	for limit := longestWave * content.Tick(w.Waves().Length()); w.Ledger().Outcome == ecs.Unfinished && w.Now() < limit; systems.Step(w) {
		if w.Now()%content.TicksPerSecond == 0 && ctx.Err() != nil {
			return false, ctx.Err()
		}
		for _, c := range player.Act(w) {
			_ = systems.Apply(w, c) // A refusal changes nothing.
		}
	}
	return w.Ledger().Outcome == ecs.Won, nil
}
