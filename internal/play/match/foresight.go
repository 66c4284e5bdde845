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
// the copy with other dice. That function may run on another goroutine, and returns a panic as a *Crash.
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
		future.Ledger().Lives = plenty
		var forecast Forecast
		m := carryOn(future, future.Snapshot())
		if crash := m.Guard(func() { forecast, err = playOut(ctx, m) }); crash != nil {
			return Forecast{}, crash
		}
		return forecast, err
	}, nil
}

// plenty of lives lets the copy outlive a defeat, so that the whole wave is seen.
const plenty = 1 << 30

func playOut(ctx context.Context, m *Match) (f Forecast, err error) {
	w := m.world
	if err := m.Do(ecs.Command{Do: ecs.StartWave}); err != nil {
		return f, err
	}
	for !w.FieldClear() && w.Ledger().Outcome == ecs.Unfinished && ctx.Err() == nil {
		m.Step()
		for _, event := range w.Events() {
			switch {
			case event.Kind == ecs.Leaked:
				f.Leaks = append(f.Leaks, Fate{event.Def.ID, event.At, event.Lane})
			case event.Kind == ecs.Died && event.Def.Enemy != nil:
				f.Falls = append(f.Falls, Fate{event.Def.ID, event.At, event.Lane})
			case event.Kind == ecs.Died && event.Who == w.Hero().ID():
				f.HeroFalls = true
			}
		}
	}
	f.Lives = plenty - w.Ledger().Lives
	return f, ctx.Err()
}
