package match

import (
	"context"
	"errors"

	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
	"crawler/systems"
)

// Forecast is how the next wave goes if the player does nothing more.
type Forecast struct {
	// Falls is where enemies die, and Leaks those that get through.
	Falls []Fate
	Leaks []Fate
	// Lives is how many the leaks cost.
	Lives     int
	HeroFalls bool
}

// Fate is the end of one enemy.
type Fate struct {
	Enemy content.ID
	At    maps.Point
	Lane  int
}

// CanForesee says why there is no foresight now, or nil.
func CanForesee(w *ecs.World) error {
	switch {
	case !w.Difficulty().Foresight:
		return errors.New("there is no foresight on this difficulty")
	case !w.FieldClear():
		return errors.New("foresight works between waves")
	}
	return systems.Check(w, ecs.Command{Do: ecs.StartWave})
}

// Foresee copies the world, and returns a function that plays the next wave on
// the copy with other dice. That function may run on another goroutine.
func Foresee(w *ecs.World) (func(context.Context) (Forecast, error), error) {
	if err := CanForesee(w); err != nil {
		return nil, err
	}
	library, setup, state := w.Library(), w.Setup(), w.Snapshot()
	return func(ctx context.Context) (Forecast, error) {
		future, err := ecs.Restore(library, setup, state)
		if err != nil {
			return Forecast{}, err
		}
		future.Reseed(^uint64(future.Ledger().CombatDice))
		return playOut(ctx, future)
	}, nil
}

func playOut(ctx context.Context, w *ecs.World) (f Forecast, err error) {
	// The copy must outlive a defeat, so that the whole wave is seen.
	const plenty = 1 << 30
	w.Ledger().Lives = plenty
	if err := systems.Apply(w, ecs.Command{Do: ecs.StartWave}); err != nil {
		return f, err
	}
	for !w.FieldClear() && w.Ledger().Outcome == ecs.Unfinished && ctx.Err() == nil {
		leaksBefore := w.Ledger().Leaks
		systems.Step(w)
		for _, event := range w.Events() {
			if event.Kind == ecs.Died && event.Def.Enemy != nil {
				f.Falls = append(f.Falls, Fate{Enemy: event.Def.ID, At: event.At})
			}
			f.HeroFalls = f.HeroFalls || event.Kind == ecs.Died && event.Who == w.Hero().ID()
		}
		leaked := w.Ledger().Leaked
		for _, leak := range leaked[max(0, len(leaked)-(w.Ledger().Leaks-leaksBefore)):] {
			f.Leaks = append(f.Leaks, Fate{Enemy: leak.Enemy, Lane: leak.Lane})
		}
	}
	f.Lives = plenty - w.Ledger().Lives
	return f, ctx.Err()
}
