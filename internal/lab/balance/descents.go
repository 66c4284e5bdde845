package balance

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"

	"crawler/content"
	"crawler/internal/lab/delver"
	"crawler/internal/play/descent"
)

// longestDescent ends one whose waves do not: five hours.
const longestDescent = 5 * 3600 * content.TicksPerSecond

// DescentStudy is many descents by one bot. Game i, from 0, of each hero uses the setup's seed + i.
type DescentStudy struct {
	Library *content.Library
	// Setup gives all but the hero.
	Setup  descent.Setup
	Heroes []content.ID
	Bot    string
	Games  int
	Limits Limits
	// Budget is how many descents may be played again to measure relics. The zero value measures none.
	Budget Budget

	limited *content.Library
}

// delve is the record of one descent.
type delve struct {
	descent.Summary
	// offered holds each thing that it could have had, once.
	offered []descent.Thing
	// tries has an entry for each floor: how many were generated to find it.
	tries []int
	// probed is one of its floors, if it was asked to keep one.
	probed *cell
}

// seedShare is what the heroes of one seed have in common.
type seedShare struct {
	floors *descent.Floors
	left   int
}

// Total counts the descents.
func (s *DescentStudy) Total() int { return s.Games * len(s.Heroes) }

// Play plays the descents. The report is the same for any number of jobs. If the context ends, it returns the
// context's error, with a report of the first seeds that every hero has finished, or nil if there are none.
func (s *DescentStudy) Play(parent context.Context, options Options) (*DescentReport, error) {
	var err error
	if s.limited, err = s.Limits.Apply(s.Library); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(parent)
	defer cancel()
	var (
		mu         sync.Mutex
		wg         sync.WaitGroup
		next, done int
		failure    error
	)
	delves, shares := make([]*delve, s.Total()), map[int]*seedShare{}
	// begin runs under the lock.
	begin := func(job int) (*descent.Run, error) {
		setup, game := s.Setup, job/len(s.Heroes)
		setup.Character, setup.Seed = s.Heroes[job%len(s.Heroes)], setup.Seed+uint64(game)
		run, err := descent.New(s.limited, setup)
		if err != nil {
			return nil, err
		}
		share := cmp.Or(shares[game], &seedShare{run.Floors(), len(s.Heroes)})
		run.Share(share.floors)
		if shares[game], share.left = share, share.left-1; share.left == 0 {
			delete(shares, game)
		}
		return run, nil
	}
	for range min(s.Total(), cmp.Or(options.Jobs, runtime.GOMAXPROCS(0))) {
		wg.Go(func() {
			mu.Lock()
			defer mu.Unlock()
			for next < len(delves) && ctx.Err() == nil {
				job := next
				next++
				run, err := begin(job)
				if err == nil {
					mu.Unlock()
					delves[job], err = s.play(ctx, run, s.probedDepth(run, job))
					mu.Lock()
				}
				if err != nil && !errors.Is(err, ctx.Err()) {
					failure = cmp.Or(failure, err)
					cancel()
				} else if done++; options.Progress != nil {
					options.Progress(done, len(delves))
				}
			}
		})
	}
	wg.Wait()
	if failure != nil {
		return nil, failure
	}
	first := slices.Index(delves, nil)
	if first < 0 {
		report := s.report(delves)
		return report, s.try(parent, options, delves, report)
	}
	if first < len(s.Heroes) {
		return nil, parent.Err()
	}
	return s.report(delves[:first-first%len(s.Heroes)]), parent.Err()
}

// probedDepth spreads the floors that are kept for probes over the first half of the descent, which most games reach.
func (s *DescentStudy) probedDepth(run *descent.Run, job int) int {
	if s.Budget == 0 || job >= probedFloors {
		return 0
	}
	return 1 + job%((run.Def().Depth()+1)/2)
}

// play keeps for probes the deepest floor that it enters, down to a depth.
func (s *DescentStudy) play(ctx context.Context, run *descent.Run, depth int) (d *delve, err error) {
	named := fmt.Sprintf("the descent with seed %d (bot %s, character %s)", run.Setup().Seed, s.Bot, run.Setup().Character)
	defer func() {
		if cause := recover(); cause != nil {
			d, err = nil, fmt.Errorf("%s crashed: %v\n%s", named, cause, debug.Stack())
		}
	}()
	player, err := delver.New(s.Bot)
	if err != nil {
		return nil, err
	}
	d = &delve{}
	player.Seen = d.see
	player.Entered = func(run *descent.Run) {
		if run.Depth() <= depth {
			d.probed = floorCell(run)
		}
	}
	if err := player.Play(ctx, run, longestDescent); err != nil {
		return nil, fmt.Errorf("%s: %w", named, err)
	}
	d.Summary = run.Summary()
	return d, nil
}

func (d *delve) see(run *descent.Run, choice int) {
	note := func(things ...descent.Thing) {
		for _, t := range things {
			if !slices.Contains(d.offered, t) {
				d.offered = append(d.offered, t)
			}
		}
	}
	for i, door := range run.Doors() {
		if note(door.Reward...); i == choice {
			d.tries = append(d.tries, door.Floor.Tries)
		}
	}
	for _, offer := range run.Offers() {
		note(offer.Thing)
	}
	for _, bargain := range run.Bargains() {
		note(bargain.Gives...)
	}
}
