// Package evidence has bots play a game in the background while it is being edited, and says what they have shown so far.
package evidence

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync/atomic"
	"time"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/lab/balance"
	"crawler/internal/play/variant"
)

const (
	// DefaultGames is where a run stops, unless its question asks for more.
	DefaultGames = 100
	// enough is the games after which a run has been seen, and so is what the next edit is compared with.
	enough = 8
	// keptGames bounds the games that are remembered for undo.
	keptGames = 4000
	// defaultPatience is many times what the slowest bot needs for a shipped map.
	defaultPatience = 5 * time.Minute
)

// Question is a game, and how it is to be tried.
type Question struct {
	Library *content.Library
	// Setup must name the map and the hero. Its seed is the first game's.
	Setup ecs.Setup
	Bot   string
	// Games is where the run stops. Without one, it is DefaultGames.
	Games int
}

// Jobs is the number of games to play at once, so that one core is left for the window.
func Jobs() int { return max(1, runtime.GOMAXPROCS(0)-1) }

// Lab answers the latest question that it was asked. One goroutine must make all calls, and none of them waits.
// The zero value is ready for use, and runs nothing while it has nothing to play.
type Lab struct {
	// Jobs is the number of games at once. Without one, [Jobs] gives it.
	Jobs int
	// Patience is the time after which one game is given up. Without one, it is five minutes.
	Patience time.Duration

	// play stands in for balance.Play in tests.
	play   func(context.Context, balance.Batch, balance.Options) (balance.Result, error)
	cancel context.CancelFunc
	// idle is closed when the latest question's work has ended. The work of the next waits for that, and then owns memory.
	idle   chan struct{}
	memory memory
	report atomic.Pointer[Report]
}

// Ask stops the games that are being played, and turns to a question. The games that are known
// of it are not played again: an edit that the rules cannot read, or an undo, loses nothing.
func (l *Lab) Ask(q Question) {
	l.Stop()
	q.Games = cmp.Or(q.Games, DefaultGames)
	ctx, cancel := context.WithCancel(context.Background())
	earlier, idle := l.idle, make(chan struct{})
	l.cancel, l.idle = cancel, idle
	go func() {
		defer close(idle)
		defer cancel()
		if earlier != nil {
			<-earlier
		}
		if ctx.Err() != nil {
			return
		}
		if err := guard(func() error { l.answer(ctx, q); return nil }); err != nil {
			l.report.Store(&Report{Question: q, Err: err})
		}
	}()
}

// Stop stops the games that are being played. Asking again goes on from the games that were finished.
func (l *Lab) Stop() {
	if l.cancel != nil {
		l.cancel()
	}
}

// Busy reports whether any work is going on.
func (l *Lab) Busy() bool {
	select {
	case <-l.idle:
		return false
	default:
		return l.idle != nil
	}
}

// Report returns the latest report, or nil before the first. For a moment after Ask, it is still that of the question before.
func (l *Lab) Report() *Report { return l.report.Load() }

// choice is what an author picks, as against what an edit changes. Only runs of one choice are compared.
type choice struct {
	field, hero, difficulty content.ID
	bot                     string
	seed                    uint64
}

// memory holds the runs so far.
type memory struct {
	// runs has the one that was last asked for at its end.
	runs []*run
	// before is what that one is compared with, or nil. edits counts the changes to the game since.
	before *run
	edits  int
}

// turnTo returns the run that answers a question, and settles what it is compared with.
func (m *memory) turnTo(q Question) *run {
	next := newRun(q)
	if len(m.runs) > 0 {
		switch last := m.runs[len(m.runs)-1]; {
		case last.choice != next.choice:
			m.before = nil
		case last.key == next.key:
		case len(last.games) >= enough || len(last.games) > 0 && (m.before == nil || len(last.games) >= len(m.before.games)):
			m.before, m.edits = last, 1
		default:
			m.edits++
		}
	}
	if i := slices.IndexFunc(m.runs, func(r *run) bool { return r.choice == next.choice && r.key == next.key }); i >= 0 {
		m.runs[i].batch, m.runs[i].err = next.batch, nil
		next = m.runs[i]
		m.runs = slices.Delete(m.runs, i, i+1)
	}
	if m.before == next {
		m.before = nil
	}
	m.forget()
	m.runs = append(m.runs, next)
	return next
}

// forget drops the runs that have nothing to show, and the oldest of the others.
// It also lets go of their libraries, since a question that comes back to one brings its own.
func (m *memory) forget() {
	m.runs = slices.DeleteFunc(m.runs, func(r *run) bool { return len(r.games) == 0 })
	for _, r := range m.runs {
		if r != m.before {
			r.batch.Library = nil
		}
	}
	games := 0
	for i, r := range slices.Backward(m.runs) {
		if games += len(r.games); games > keptGames {
			m.runs = slices.Delete(m.runs, 0, i+1)
			return
		}
	}
}

func newRun(q Question) *run {
	s := q.Setup
	return &run{
		choice: choice{s.Map, s.Character, s.Difficulty, q.Bot, s.Seed}, key: variant.Key(q.Library, s),
		batch: balance.Batch{Library: q.Library, Setup: s, Bot: q.Bot, Games: 1},
	}
}
