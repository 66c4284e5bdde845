// Package delver plays whole descents: a bot on each floor, and a drafter to match between them. It names no content id.
package delver

import (
	"context"

	"crawler/content"
	"crawler/internal/lab/bot"
	"crawler/internal/lab/proof"
	"crawler/internal/play/descent"
	"crawler/internal/play/match"
)

// Delver plays descents. It remembers nothing, so it carries a saved one on exactly as it would have played it through.
type Delver struct {
	name string
	// Seen, if not nil, is told of each choice before it is made.
	Seen func(run *descent.Run, choice int)
	// Entered, if not nil, is told of each floor before it is fought.
	Entered func(run *descent.Run)
}

// New returns the delver for one of [bot.Names].
func New(name string) (*Delver, error) {
	_, err := bot.New(name, 0)
	return &Delver{name: name}, err
}

// Play runs a descent until it is over, or its floors have taken a number of ticks in all.
// It proves only the floors that it enters.
func (d *Delver) Play(ctx context.Context, run *descent.Run, until content.Tick) error {
	for run.Phase() != descent.Over && (run.Ticks() < until || run.Match() != nil && run.Match().Over()) {
		run.SetCredit(match.Credit{By: match.Computer})
		step := d.choose
		if run.Phase() == descent.OnFloor {
			step = func(ctx context.Context, run *descent.Run) error { return d.fight(ctx, run, until) }
		}
		if err := step(ctx, run); err != nil {
			return err
		}
	}
	return nil
}

func (d *Delver) choose(ctx context.Context, run *descent.Run) error {
	choice := d.Choose(run)
	if run.Phase() == descent.AtDoors {
		if err := run.Floors().PrepareDoor(ctx, proof.Floor, run.Depth(), choice); err != nil {
			return err
		}
	}
	if d.Seen != nil {
		d.Seen(run, choice)
	}
	return run.Choose(choice)
}

func (d *Delver) fight(ctx context.Context, run *descent.Run, until content.Tick) error {
	const stretch = 10 * content.TicksPerSecond
	game := run.Match()
	player, err := bot.New(d.name, run.Setup().Seed)
	if err != nil {
		return err
	}
	if d.Entered != nil {
		d.Entered(run)
	}
	for !game.Over() && run.Ticks() < until {
		if err := ctx.Err(); err != nil {
			return err
		}
		game.Play(player, game.World().Now()+min(stretch, until-run.Ticks()))
	}
	if !game.Over() {
		return nil
	}
	return run.FinishFloor()
}
