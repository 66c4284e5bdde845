package tune

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"crawler/internal/lab/balance"
	"crawler/maps"
)

// firstShare is the hundredths of a cell's games that are played before the probing.
const firstShare = 5

// turner searches for the values of some knobs. A cell is a map with a character.
type turner struct {
	// simulate plays a cell's games that are numbered from first.
	simulate func(ctx context.Context, phase Phase, values []maps.Fixed, cell, first, games int) ([]balance.Game, error)
	ranges   []Range
	target   float64
	// budget is the games of each cell, and spent counts those so far.
	budget int
	spent  []int
	// played counts the games of all cells, and next is the first number that none of them has had.
	played, next int
	// values is the best guess so far.
	values []maps.Fixed
	// ledger sums up the games at some values, by cell.
	ledger map[string][]Sample
	// effects has what each knob does to each cell.
	effects [][]effect
}

func newTurner(ranges []Range, cells int, target float64, budget int) *turner {
	t := &turner{ranges: ranges, target: target, budget: budget, spent: make([]int, cells), ledger: map[string][]Sample{}}
	for _, r := range ranges {
		t.values = append(t.values, r.start())
	}
	return t
}

// run gives a result whose seeds count from 0, or else an error.
func (t *turner) run(ctx context.Context) (*KnobResult, error) {
	start := t.values
	if err := t.probe(ctx); err != nil {
		return nil, err
	}
	stuck, err := t.search(ctx)
	if err != nil && slices.Equal(t.values, start) {
		return nil, err
	}
	r := &KnobResult{Target: t.target, Cells: make([]Cell, len(t.spent))}
	for _, sample := range t.ledger[fmt.Sprint(start)] {
		r.Before = r.Before.plus(sample)
	}
	first := t.next
	for cell := 0; cell < len(r.Cells) && err == nil; cell++ {
		var games []balance.Game
		seed := t.next
		games, err = t.playNew(ctx, checking, t.values, cell, t.budget*checkShare/100)
		r.Cells[cell].Sample = sampleOf(games)
		r.Sample, r.Cells[cell].Seed = r.plus(r.Cells[cell].Sample), uint64(seed)
	}
	if err != nil && ctx.Err() == nil {
		return nil, err
	}
	r.Seed, r.Played, r.Verdict = uint64(first), t.played, withCells(verdictOf(r.Sample, t.target), r.Cells, t.target)
	if err != nil {
		r.Verdict = Interrupted
	} else if r.Verdict == Missed && stuck {
		r.Verdict = OutOfReach
	}
	for i, knob := range t.ranges {
		r.Knobs = append(r.Knobs, Setting{knob, t.values[i], pullOf(t.effects[i])})
	}
	return r, nil
}

func (t *turner) play(ctx context.Context, phase Phase, values []maps.Fixed, cell, first, games int) ([]balance.Game, error) {
	played, err := t.simulate(ctx, phase, values, cell, first, games)
	t.played, t.spent[cell] = t.played+len(played), t.spent[cell]+len(played)
	return played, err
}

// playNew plays seeds that no game has had, and enters them in the ledger.
func (t *turner) playNew(ctx context.Context, phase Phase, values []maps.Fixed, cell, games int) ([]balance.Game, error) {
	played, err := t.play(ctx, phase, values, cell, t.next, games)
	key := fmt.Sprint(values)
	if t.next += len(played); t.ledger[key] == nil {
		t.ledger[key] = make([]Sample, len(t.spent))
	}
	t.ledger[key][cell] = t.ledger[key][cell].plus(sampleOf(played))
	return played, err
}

// group is the knobs that reach the same cells.
type group struct {
	knobs, cells []int
	// aim holds the cells by which it steers: those that no narrower group reaches, or else all.
	aim []int
}

// groups puts the widest first, so that a knob of one hero or one map mends what a shared knob leaves.
func (t *turner) groups() (groups []group) {
	for k, effects := range t.effects {
		var cells []int
		for cell, e := range effects {
			if e.reaches {
				cells = append(cells, cell)
			}
		}
		if i := slices.IndexFunc(groups, func(g group) bool { return slices.Equal(g.cells, cells) }); i >= 0 {
			groups[i].knobs = append(groups[i].knobs, k)
		} else if cells != nil {
			groups = append(groups, group{knobs: []int{k}, cells: cells})
		}
	}
	slices.SortStableFunc(groups, func(a, b group) int { return cmp.Compare(len(b.cells), len(a.cells)) })
	for i, g := range groups {
		groups[i].aim = slices.DeleteFunc(slices.Clone(g.cells), func(cell int) bool {
			return slices.ContainsFunc(groups[i+1:], func(later group) bool { return slices.Contains(later.cells, cell) })
		})
		if len(groups[i].aim) == 0 {
			groups[i].aim = g.cells
		}
	}
	return groups
}

// search moves each group in turn, and reports whether none of them could reach the target.
func (t *turner) search(ctx context.Context) (stuck bool, err error) {
	groups := t.groups()
	stuck = true
	for i, g := range groups {
		w := &walk{turner: t, group: g, left: t.budget}
		for _, cell := range g.aim {
			turns := 0
			for _, later := range groups[i:] {
				if slices.Contains(later.aim, cell) {
					turns++
				}
			}
			w.left = min(w.left, (t.budget*(100-checkShare)/100-t.spent[cell])/turns)
		}
		reached, err := w.run(ctx)
		if stuck = stuck && !reached; err != nil {
			return false, err
		}
	}
	return stuck, nil
}
