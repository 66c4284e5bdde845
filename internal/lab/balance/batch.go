// Package balance plays many bot games on the real rules, and says what they show.
// Nothing that it returns depends on the number of workers or on the clock.
package balance

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/lab/bot"
	"crawler/systems"
)

// Batch is a number of games by one bot on one setup. Game i, from 0, uses the setup's seed + i.
type Batch struct {
	Library *content.Library
	Setup   ecs.Setup
	Bot     string
	Games   int
	Within  bot.Pen
}

// Options say how games are played, and never change what comes of them.
type Options struct {
	// Jobs is the number of games at once. Without one, there is one for each core.
	Jobs int
	// Progress, if set, is called after each game, by one goroutine at a time.
	Progress func(done, total int)
	// wholeRounds keeps batches of one size level when they are cut short, once each has a game.
	wholeRounds bool
	// newBot stands in for bot.New in tests.
	newBot func(name string, seed uint64) (bot.Bot, error)
}

// Result is what came of a batch.
type Result struct {
	// Setup has its defaults filled in, and the first game's seed.
	Setup ecs.Setup `json:"setup"`
	// Games are in the order of their seeds.
	Games []Game `json:"games"`
	// Heat is summed over the games, since it would be most of each one's record.
	Heat Heat `json:"heat"`
}

// Play plays one batch. When the context ends, it returns the context's error with the games that were finished in order.
func Play(ctx context.Context, batch Batch, options Options) (Result, error) {
	results, err := playAll(ctx, []Batch{batch}, options)
	if results == nil {
		return Result{}, err
	}
	return results[0], err
}

// playAll plays the batches side by side, a seed at a time, and returns a result for each.
//
// When the context ends it returns the context's error, with the games before the first one
// that was cut short. Later ones are dropped: short games finish first, and are mostly defeats.
// With any other error there are no results.
func playAll(ctx context.Context, batches []Batch, options Options) ([]Result, error) {
	q := &queue{batches: batches, options: options, results: make([]Result, len(batches)), early: map[int]played{}}
	for i, batch := range batches {
		w, err := systems.Begin(batch.Library, batch.Setup)
		if err != nil {
			return nil, err
		}
		q.results[i].Setup = w.Setup()
		q.total += max(0, batch.Games)
	}
	working, stop := context.WithCancel(ctx)
	defer stop()
	var workers sync.WaitGroup
	for range min(q.total, cmp.Or(max(0, options.Jobs), runtime.GOMAXPROCS(0))) {
		workers.Go(func() {
			if !q.work(working) {
				stop()
			}
		})
	}
	workers.Wait()
	switch {
	case q.failure != nil:
		return nil, q.failure
	case q.filed < q.total:
		if q.filed < len(batches) {
			q.fileUpTo(q.ready)
		}
		return q.results, ctx.Err()
	}
	return q.results, nil
}

// queue hands games out in one fixed order, and files them in that order.
type queue struct {
	batches []Batch
	options Options
	total   int

	mu      sync.Mutex
	next    job
	results []Result
	// early holds the games that wait for an earlier one, by job number.
	early map[int]played
	// ready counts the games before the first that is not finished, and filed those of them in results.
	ready, filed int
	failure      error
}

// job is one game to play.
type job struct{ number, batch, game int }

type played struct {
	batch int
	game  Game
	heat  Heat
}

// work plays games until none is left, and reports whether all went well.
func (q *queue) work(ctx context.Context) bool {
	for t, ok := q.take(); ok; t, ok = q.take() {
		p, err := q.play(ctx, t)
		if err != nil {
			q.fail(ctx, err)
			return false
		}
		q.file(t, p)
	}
	return true
}

func (q *queue) take() (job, bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for q.next.number < q.total {
		t := q.next
		if q.next.batch++; q.next.batch == len(q.batches) {
			q.next.batch, q.next.game = 0, t.game+1
		}
		if t.game < q.batches[t.batch].Games {
			q.next.number++
			return t, true
		}
	}
	return job{}, false
}

func (q *queue) play(ctx context.Context, t job) (p played, err error) {
	batch := q.batches[t.batch]
	setup := batch.Setup
	setup.Seed += uint64(t.game)
	defer func() {
		if cause := recover(); cause != nil {
			named := q.results[t.batch].Setup
			err = fmt.Errorf("the game with seed %d crashed (bot %s, map %s, character %s, difficulty %s): %v\n%s",
				setup.Seed, batch.Bot, named.Map, named.Character, named.Difficulty, cause, debug.Stack())
		}
	}()
	player, err := bot.NewPenned(batch.Bot, setup.Seed, batch.Within)
	if q.options.newBot != nil {
		player, err = q.options.newBot(batch.Bot, setup.Seed)
	}
	if err != nil {
		return p, err
	}
	w, err := systems.Begin(batch.Library, setup)
	if err != nil {
		return p, err
	}
	r := newRecorder(w)
	if err := r.play(ctx, player); err != nil {
		return p, err
	}
	return played{t.batch, r.finish(), r.heat()}, nil
}

func (q *queue) fail(ctx context.Context, err error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.failure == nil && !errors.Is(err, ctx.Err()) {
		q.failure = err
	}
}

func (q *queue) file(t job, p played) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.early[t.number] = p
	for _, ok := q.early[q.ready]; ok; _, ok = q.early[q.ready] {
		q.ready++
	}
	if q.options.wholeRounds {
		q.fileUpTo(q.ready - q.ready%len(q.batches))
	} else {
		q.fileUpTo(q.ready)
	}
	if q.options.Progress != nil {
		q.options.Progress(q.filed+len(q.early), q.total)
	}
}

func (q *queue) fileUpTo(number int) {
	for ; q.filed < number; q.filed++ {
		p := q.early[q.filed]
		result := &q.results[p.batch]
		result.Games, result.Heat = append(result.Games, p.game), result.Heat.plus(p.heat)
		delete(q.early, q.filed)
	}
}
