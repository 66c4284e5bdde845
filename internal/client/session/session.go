// Package session is a game as a player sits at it: its pace, what is selected,
// and what is in hand. It knows nothing of the window.
package session

import (
	"context"
	"errors"
	"time"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/play/match"
	"crawler/maps"
)

// Pace turns real time into ticks. Faster play runs more ticks, never longer ones.
type Pace struct {
	Speed  int
	Paused bool
	owed   float64
}

// Due returns how many ticks to run after so much real time. After a stall the game slows and does not race.
func (p *Pace) Due(elapsed time.Duration) int {
	if p.Paused {
		return 0
	}
	p.owed += min(elapsed, time.Second/4).Seconds() * content.TicksPerSecond * float64(p.Speed)
	ticks := int(p.owed)
	p.owed -= float64(ticks)
	return ticks
}

// Between is how far the moment to draw lies between the last two ticks.
func (p *Pace) Between() float64 { return p.owed }

// Tool is what a click on the field will do. The zero Tool selects.
type Tool struct {
	Do ecs.Action
	ID content.ID
}

// Command returns the tool's command for a tile.
func (t Tool) Command(at maps.Tile) ecs.Command {
	c := ecs.Command{Do: t.Do, At: &at}
	switch t.Do {
	case ecs.Build:
		c.Tower = t.ID
	case ecs.PlaceTrap:
		c.Trap = t.ID
	default:
		c.Ability = t.ID
	}
	return c
}

// Session is one sitting at one match. A restart, a rewind or a load makes a new
// one, so nothing that was selected in the old game can act on the new.
type Session struct {
	Pace
	Tool Tool

	match    *match.Match
	seen     func(*ecs.World)
	selected components.ID
	future   *foresight
	pilot    *pilot
	// crashed brings a panic from a goroutine that plays a copy of the game.
	crashed chan *match.Crash
}

// New sits down at a match. It calls seen after every command and tick, while the world's events are fresh.
func New(m *match.Match, seen func(*ecs.World)) *Session {
	return &Session{Pace: Pace{Speed: 1}, match: m, seen: seen, crashed: make(chan *match.Crash, 1)}
}

// handOver passes the first crash, if this is one, to the frame's goroutine.
func (s *Session) handOver(crash *match.Crash) {
	if crash != nil {
		select {
		case s.crashed <- crash:
		default:
		}
	}
}

// raise goes on with a panic that was handed over, so that the program ends as after any other.
func (s *Session) raise() {
	select {
	case crash := <-s.crashed:
		panic(crash)
	default:
	}
}

// Match returns the game.
func (s *Session) Match() *match.Match { return s.match }

// World returns the game's state, to be read.
func (s *Session) World() *ecs.World { return s.match.World() }

// Select chooses an entity, or nobody with 0.
func (s *Session) Select(id components.ID) { s.selected, s.Tool = id, Tool{} }

// Selected returns the chosen entity, or nil if there is none or it has gone.
func (s *Session) Selected() *ecs.Entity { return s.World().Get(s.selected) }

// Do carries out a command, or says why not. A refusal is the player's business alone, and is not recorded.
func (s *Session) Do(c ecs.Command) error {
	if s.Piloted() {
		return errors.New("a bot is playing; take over to give orders")
	}
	if err := s.match.Check(c); err != nil {
		return err
	}
	return s.carryOut(c)
}

func (s *Session) carryOut(c ecs.Command) error {
	err := s.match.Do(c)
	s.seen(s.World())
	if s.future != nil {
		s.future.stale = true
	}
	return err
}

// Advance runs the ticks that are due.
func (s *Session) Advance(elapsed time.Duration) {
	s.raise()
	for range s.Due(elapsed) {
		if s.match.Over() || s.Piloted() && !s.obey() {
			break
		}
		s.match.Step()
		s.seen(s.World())
	}
}

// Rewind returns a new session at the start of an earlier wave.
func (s *Session) Rewind(wave int) (*Session, error) {
	if err := s.match.Rewind(wave); err != nil {
		return nil, err
	}
	s.Foresee(false)
	s.TakeOver()
	return New(s.match, s.seen), nil
}

// foresight works in the background, and starts again whenever the player changes something.
type foresight struct {
	stale  bool
	cancel context.CancelFunc
	answer chan match.Forecast
	latest *match.Forecast
}

// Foreseeing reports whether foresight is switched on.
func (s *Session) Foreseeing() bool { return s.future != nil }

// Foresee switches foresight on or off.
func (s *Session) Foresee(on bool) {
	if s.future != nil {
		s.future.cancel()
	}
	if s.future = nil; on {
		s.future = &foresight{stale: true, cancel: func() {}}
	}
}

// Forecast returns how the next wave would go, or nil while that is not known. It never waits.
func (s *Session) Forecast() *match.Forecast {
	s.raise()
	f := s.future
	if f == nil {
		return nil
	}
	if !s.World().FieldClear() {
		f.stale = true
		return nil
	}
	if f.stale {
		f.cancel()
		f.stale, f.latest, f.answer = false, nil, nil
		if play, err := match.Foresee(s.World()); err == nil {
			ctx, cancel := context.WithCancel(context.Background())
			answer := make(chan match.Forecast, 1)
			f.cancel, f.answer = cancel, answer
			go func() {
				if forecast, err := play(ctx); err == nil {
					answer <- forecast
				} else if crash, crashed := errors.AsType[*match.Crash](err); crashed {
					s.handOver(crash)
				}
			}()
		}
	}
	select {
	case forecast := <-f.answer:
		f.latest = &forecast
	default:
	}
	return f.latest
}
