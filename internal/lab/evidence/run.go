package evidence

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"crawler/internal/lab/balance"
	"crawler/internal/play/match"
	"crawler/maps"
)

// run is the games of one state of a game, by one bot.
type run struct {
	choice choice
	key    string
	batch  balance.Batch
	// games has no gap in its seeds: short games finish first, and are mostly defeats. early holds those that wait for an earlier one.
	games []balance.Game
	early map[int]balance.Result
	// heat holds each tile's counts by game. A list ends with the last game that touched the tile.
	heat map[maps.Tile][]counts
	// err is why no more games are played.
	err error
}

type counts struct{ deaths, leaks int32 }

func (r *run) file(number int, result balance.Result) {
	if r.early == nil {
		r.early, r.heat = map[int]balance.Result{}, map[maps.Tile][]counts{}
	}
	r.early[number] = result
	for result, ok := r.early[len(r.games)]; ok; result, ok = r.early[len(r.games)] {
		delete(r.early, len(r.games))
		for _, spot := range result.Heat {
			skipped := make([]counts, len(r.games)-len(r.heat[spot.At]))
			r.heat[spot.At] = append(append(r.heat[spot.At], skipped...), counts{int32(spot.Deaths), int32(spot.Leaks)})
		}
		r.games = append(r.games, result.Games[0])
	}
}

// job is one game of a run, and once it is played, what came of it.
type job struct {
	run    *run
	number int
	result balance.Result
	err    error
}

// missing lists the games still to play. If the run that is compared with was cut short, it catches up at half the pace.
func missing(games int, now, before *run) (jobs []job) {
	want := func(r *run, number int) {
		if r == nil || number < len(r.games) || number >= games {
			return
		}
		if _, played := r.early[number]; !played {
			jobs = append(jobs, job{run: r, number: number})
		}
	}
	for number := range games {
		want(now, 2*number)
		want(now, 2*number+1)
		want(before, number)
	}
	return jobs
}

// answer plays a question's games until there are enough, one of them fails, or the context ends.
func (l *Lab) answer(ctx context.Context, q Question) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	now := l.memory.turnTo(q)
	jobs, workers := missing(q.Games, now, l.memory.before), cmp.Or(l.Jobs, Jobs())
	played, playing := make(chan job, workers), 0
	var due time.Time
	publish := func(last bool) {
		began := time.Now()
		report := l.memory.report(q, now)
		report.Playing = !last
		l.report.Store(report)
		// Reports take no more than a tenth of the time, and come no faster than they can be read.
		due = began.Add(max(time.Second/8, 10*time.Since(began)))
	}
	publish(len(jobs) == 0 || now.err != nil)
	for {
		for ; len(jobs) > 0 && playing < workers && now.err == nil && ctx.Err() == nil; jobs = jobs[1:] {
			if j := jobs[0]; j.run.err == nil {
				playing++
				go func() { played <- l.playOne(ctx, j) }()
			}
		}
		if playing == 0 {
			break
		}
		j := <-played
		switch playing--; {
		case j.err == nil:
			j.run.file(j.number, j.result)
		case ctx.Err() == nil:
			if j.run.err = j.err; j.run == now {
				publish(true)
				cancel()
			}
		}
		if ctx.Err() == nil && time.Now().After(due) {
			publish(false)
		}
	}
	if ctx.Err() == nil {
		publish(true)
	}
}

func (l *Lab) playOne(ctx context.Context, j job) job {
	batch, patience, play := j.run.batch, cmp.Or(l.Patience, defaultPatience), balance.Play
	if batch.Setup.Seed += uint64(j.number); l.play != nil {
		play = l.play
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	j.err = guard(func() (err error) {
		j.result, err = play(ctx, batch, balance.Options{Jobs: 1})
		return err
	})
	if errors.Is(j.err, context.DeadlineExceeded) {
		j.err = fmt.Errorf("the game with seed %d was still going after %.0f seconds, so the bots gave up", batch.Setup.Seed, patience.Seconds())
	}
	return j
}

// guard turns a panic into an error, since an editor must outlive whatever its game does.
func guard(work func() error) (err error) {
	if crash := match.Guard(func() *match.Match { return nil }, func() { err = work() }); crash != nil {
		return crash
	}
	return err
}
