package balance

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"crawler/content"
	"crawler/ecs"
	"crawler/systems"
)

// games returns how many may be played again.
func (t *trier) games() int {
	// Games that are over in a moment can be played again for as long as a few of ordinary length take.
	const most, ticks = 200, 100 * ticksPerMinute
	if t.budget != UsualBudget {
		return int(t.budget)
	}
	score := scoreOf(t.cells)
	return min(most, max(score.Games/usualPart, int(ticks*content.Tick(score.Games)/max(1, score.Ticks))))
}

// rematch is a game to play again for a trial.
type rematch struct {
	trial   *Trial
	setup   ecs.Setup
	game    *Game
	library func() (*content.Library, error)
}

// replay spends the budget on the likeliest outliers first, or evenly if there is enough for all.
func (t *trier) replay(ctx context.Context) error {
	offered := map[Thing]bool{}
	for _, list := range choicesOf(t.cells, nil).Lists() {
		for _, row := range list.Rows {
			// What the player casts by way of a talent, an item or a tower has no probes of its own.
			thing := Thing{list.Kind, row.ID}
			if offered[thing] = row.Offered > 0; thing.Kind == Ability && row.Taken >= fewestPairs && t.cellsFor(thing) == nil {
				t.trials = append(t.trials, Trial{Thing: thing})
			}
		}
	}
	// What no game offered matters less to these games.
	suspicion := func(trial *Trial) float64 {
		if offered[trial.Thing] {
			return trial.suspicion(t.limited)
		}
		return trial.suspicion(t.limited) / 2
	}
	slices.SortStableFunc(t.trials, func(a, b Trial) int { return cmp.Compare(suspicion(&b), suspicion(&a)) })
	var all []rematch
	budget := t.games()
	each := max(minSamples, budget/max(1, len(t.trials)))
	for i := range t.trials {
		if some := t.rematches(&t.trials[i], min(each, budget-len(all))); len(some) >= fewestPairs {
			all = append(all, some...)
		}
	}
	endings, err := inParallel(ctx, t.options, len(all), func(job int) (Ending, error) {
		library, err := all[job].library()
		if err != nil {
			return Ending{}, err
		}
		w, err := systems.Begin(library, all[job].setup)
		if err != nil {
			return Ending{}, err
		}
		player, err := t.player(all[job].setup.Seed)
		if err != nil {
			return Ending{}, err
		}
		r := newRecorder(w)
		err = r.play(ctx, player)
		return new(r.finish()).ending(), err
	})
	for job, again := range endings {
		trial, pair := all[job].trial, Pair{all[job].game.ending(), again}
		if trial.Gift {
			pair = Pair{again, pair.With}
		}
		trial.Pairs = append(trial.Pairs, pair)
	}
	return err
}

// rematches picks up to so many games, each of another seed: those that used the thing or, if they are too few, any that could be given it.
func (t *trier) rematches(trial *Trial, most int) []rematch {
	pick := func(library func() (*content.Library, error), fits func(*cell, *Game) bool) (picked []rematch) {
		for i := 0; i < len(t.cells[0].Games) && len(picked) < most; i++ {
			for k := range t.cells {
				if c := t.cells[(i+k)%len(t.cells)]; fits(c, &c.Games[i]) {
					setup := c.Setup
					if setup.Seed = c.Games[i].Seed; trial.Gift {
						setup = trial.given(setup, true)
					}
					picked = append(picked, rematch{trial, setup, &c.Games[i], library})
					break
				}
			}
		}
		return picked
	}
	without := sync.OnceValues(func() (*content.Library, error) { return t.limits.without(t.library, trial.Thing) })
	used := pick(without, func(_ *cell, g *Game) bool { use, _ := g.use(trial.Thing); return use.Taken })
	if len(used) >= fewestPairs || trial.Kind == Ability || most < fewestPairs {
		return used
	}
	trial.Gift = true
	return pick(func() (*content.Library, error) { return t.limited, nil }, func(c *cell, _ *Game) bool { return c.suits(trial.Thing) })
}
