package match

import (
	"context"
	"errors"
	"slices"

	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
	"crawler/systems"
)

// ForesightRolls is how often the wave is played. One more roll falls outside the range
// of n others at most 2 times in n+1, so this is the least that keeps that under 1 in 50.
const ForesightRolls = 100

// ForesightSpan is how long a forecast is good for. The hero walks and heals
// while the player thinks, so the rolls call the wave at moments all through it.
const ForesightSpan content.Tick = 10 * content.TicksPerSecond

// Forecast is how the next wave goes if the player does nothing more.
type Forecast struct {
	// Rolls counts those played so far, and the next three those in which the thing happened.
	Rolls, Leaky, Defeats, HeroFalls int
	// MinLives and MaxLives bound what the leaks cost. They count on past a defeat.
	MinLives, MaxLives int
	// Falls is where enemies die in the worst roll, and Leaks those that get through in it.
	Falls, Leaks []Fate
	// LeakLanes lists the lanes that leak in any roll.
	LeakLanes []int
}

// Fate is the end of one enemy.
type Fate struct {
	Enemy content.ID
	At    maps.Point
	Lane  int
}

// Verdict is what a forecast promises.
type Verdict uint8

// The verdicts.
const (
	// Undecided is that of a forecast with rolls still to play.
	Undecided Verdict = iota
	Holds
	CostsLives
	MayLose
	Loses
)

// Verdict returns what all of the rolls show.
func (f *Forecast) Verdict() Verdict {
	switch {
	case f.Rolls < ForesightRolls:
		return Undecided
	case f.Defeats == f.Rolls:
		return Loses
	case f.Defeats > 0:
		return MayLose
	case f.MaxLives > 0:
		return CostsLives
	default:
		return Holds
	}
}

// roll is how a wave went once.
type roll struct {
	falls, leaks []Fate
	lives        int
	heroFalls    bool
}

// add counts a roll in. It writes to no slice that an earlier copy of the forecast holds.
func (f *Forecast) add(r *roll, livesLeft int) {
	if f.Rolls++; f.Rolls == 1 || r.lives < f.MinLives {
		f.MinLives = r.lives
	}
	if f.Rolls == 1 || r.lives > f.MaxLives || r.lives == f.MaxLives && len(r.leaks) > len(f.Leaks) {
		f.MaxLives, f.Falls, f.Leaks = r.lives, r.falls, r.leaks
	}
	if len(r.leaks) > 0 {
		f.Leaky++
	}
	if r.lives >= livesLeft {
		f.Defeats++
	}
	if r.heroFalls {
		f.HeroFalls++
	}
	for _, leak := range r.leaks {
		if !slices.Contains(f.LeakLanes, leak.Lane) {
			f.LeakLanes = append(f.LeakLanes, leak.Lane)
		}
	}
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

// Foresight is a copy of a game, on which its next wave can be played on another goroutine.
type Foresight struct {
	library *content.Library
	setup   ecs.Setup
	state   *ecs.Snapshot
}

// Foresee copies the world.
func Foresee(w *ecs.World) (*Foresight, error) {
	if err := CanForesee(w); err != nil {
		return nil, err
	}
	return &Foresight{w.Library(), w.Setup(), w.Snapshot()}, nil
}

// Play plays the rolls, each with dice other than the game's, and reports the forecast after each.
// It returns a panic as a *Crash.
func (s *Foresight) Play(ctx context.Context, report func(Forecast)) error {
	now, err := ecs.Restore(s.library, s.setup, s.state)
	if err != nil {
		return err
	}
	var forecast Forecast
	for i := range ForesightRolls {
		future := now.Fork()
		future.Reseed(^uint64(now.Ledger().CombatDice) + uint64(i))
		// The early moments are tried most, since things settle as time passes.
		r, err := playRoll(ctx, future, ForesightSpan*content.Tick(i*i)/(ForesightRolls*ForesightRolls))
		if err != nil {
			return err
		}
		forecast.add(&r, now.Ledger().Lives)
		report(forecast)
	}
	return nil
}

// spareLives lets a copy outlive a defeat, so that the whole wave is seen.
const spareLives = 1 << 30

// playRoll waits, calls the wave, and plays it to its end. It uses the world up.
func playRoll(ctx context.Context, w *ecs.World, wait content.Tick) (r roll, err error) {
	w.Ledger().Lives = spareLives
	m := carryOn(w, w.Snapshot())
	crash := m.Guard(func() {
		for range wait {
			m.Step()
		}
		for err = m.Do(ecs.Command{Do: ecs.StartWave}); err == nil && !w.FieldClear() && !m.Over(); err = ctx.Err() {
			post := NoteFallenPost(w)
			m.Step()
			r.observe(w)
			if c, due := post.WalkBack(w); due {
				_ = m.Do(c) // It has been checked.
			}
		}
	})
	if crash != nil {
		return r, crash
	}
	r.lives = spareLives - w.Ledger().Lives
	return r, err
}

func (r *roll) observe(w *ecs.World) {
	for _, event := range w.Events() {
		switch {
		case event.Kind == ecs.Leaked:
			r.leaks = append(r.leaks, Fate{event.Def.ID, event.At, event.Lane})
		case event.Kind == ecs.Died && event.Def.Enemy != nil:
			r.falls = append(r.falls, Fate{event.Def.ID, event.At, event.Lane})
		case event.Kind == ecs.Died && event.Who == w.Hero().ID():
			r.heroFalls = true
		}
	}
}
