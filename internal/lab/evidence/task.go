package evidence

import (
	"context"
	"math"
	"sync/atomic"

	"crawler/internal/lab/tune"
)

// Task is a piece of work in the background. None of its methods waits.
type Task[T any] struct {
	cancel   context.CancelFunc
	progress atomic.Uint64
	done     chan struct{}
	result   T
	err      error
}

func start[T any](work func(ctx context.Context, progress func(share float64)) (T, error)) *Task[T] {
	ctx, cancel := context.WithCancel(context.Background())
	t := &Task[T]{cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(t.done)
		defer cancel()
		t.err = guard(func() (err error) {
			t.result, err = work(ctx, func(share float64) { t.progress.Store(math.Float64bits(share)) })
			return err
		})
	}()
	return t
}

// Cancel stops the work. Its result is then of no use.
func (t *Task[T]) Cancel() { t.cancel() }

// Progress returns the share of the work that is done.
func (t *Task[T]) Progress() float64 { return math.Float64frombits(t.progress.Load()) }

// Done reports whether the work has ended.
func (t *Task[T]) Done() bool {
	select {
	case <-t.done:
		return true
	default:
		return false
	}
}

// Result returns what came of the work, which must be Done.
func (t *Task[T]) Result() (T, error) { return t.result, t.err }

// Fit tunes a question's waves to a win rate, with its number of games as the budget.
func Fit(q Question, winRate float64) *Task[*tune.Result] {
	return start(func(ctx context.Context, progress func(float64)) (*tune.Result, error) {
		return tune.Run(ctx, tune.Request{
			Library: q.Library, Setup: q.Setup, Bot: q.Bot, WinRate: winRate, Games: q.Games, Jobs: Jobs(),
			Progress: func(_ tune.Phase, played int) { progress(float64(played) / float64(q.Games)) },
		})
	})
}
