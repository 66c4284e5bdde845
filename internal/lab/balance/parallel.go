package balance

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// inParallel does some jobs, and returns the results of those before the first that failed or was cut short, with its error.
func inParallel[R any](ctx context.Context, options Options, jobs int, do func(job int) (R, error)) ([]R, error) {
	var (
		workers  sync.WaitGroup
		next     atomic.Int64
		progress sync.Mutex
		done     int
	)
	results, failures := make([]R, jobs), make([]error, jobs)
	run := func(job int) {
		defer func() {
			if cause := recover(); cause != nil {
				failures[job] = fmt.Errorf("a game crashed: %v\n%s", cause, debug.Stack())
			}
		}()
		if failures[job] = ctx.Err(); failures[job] == nil {
			results[job], failures[job] = do(job)
		}
	}
	for range min(jobs, cmp.Or(max(0, options.Jobs), runtime.GOMAXPROCS(0))) {
		workers.Go(func() {
			for job := int(next.Add(1)) - 1; job < jobs; job = int(next.Add(1)) - 1 {
				run(job)
				progress.Lock()
				if done++; options.Progress != nil && failures[job] == nil {
					options.Progress(done, jobs)
				}
				progress.Unlock()
			}
		})
	}
	workers.Wait()
	for job, err := range failures {
		if err != nil {
			return results[:job], err
		}
	}
	return results, nil
}
