package session

import (
	"context"
	"errors"
	"sync/atomic"

	"crawler/content"
	"crawler/internal/play/match"
)

// foresight works in the background, and starts again whenever the player changes something.
type foresight struct {
	stale  bool
	cancel context.CancelFunc
	// latest is where the rolls are reported, from the tick at which they began.
	latest *atomic.Pointer[match.Forecast]
	began  content.Tick
	shown  *match.Forecast
}

// Foreseeing reports whether foresight is switched on.
func (s *Session) Foreseeing() bool { return s.foresight != nil }

// Foresee switches foresight on or off.
func (s *Session) Foresee(on bool) {
	if s.foresight != nil {
		s.foresight.cancel()
	}
	if s.foresight = nil; on {
		s.foresight = &foresight{stale: true, cancel: func() {}}
	}
}

// Forecast returns how the next wave goes in the rolls played so far, or nil before the first. It never waits.
func (s *Session) Forecast() *match.Forecast {
	s.raiseCrash()
	f := s.foresight
	if f == nil {
		return nil
	}
	if !s.World().FieldClear() {
		f.cancel()
		f.stale = true
		return nil
	}
	if f.stale {
		f.stale, f.shown = false, nil
		s.startRolls()
	}
	// A forecast that has only grown old stays until the next is whole, so that the panel does not flicker.
	latest := f.latest.Load()
	if decided(latest) || !decided(f.shown) {
		f.shown = latest
	}
	if decided(latest) && s.World().Now() >= f.began+match.ForesightSpan {
		s.startRolls()
	}
	return f.shown
}

func decided(f *match.Forecast) bool { return f != nil && f.Verdict() != match.Undecided }

func (s *Session) startRolls() {
	f, latest := s.foresight, new(atomic.Pointer[match.Forecast])
	f.cancel()
	f.latest, f.began = latest, s.World().Now()
	future, err := match.Foresee(s.World())
	if err != nil {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	f.cancel = cancel
	go func() {
		err := future.Play(ctx, func(forecast match.Forecast) { latest.Store(&forecast) })
		if crash, crashed := errors.AsType[*match.Crash](err); crashed {
			s.reportCrash(crash)
		}
	}()
}
