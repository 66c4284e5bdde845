package tune

import (
	"context"
	"fmt"
	"math"
	"slices"

	"crawler/maps"
)

const (
	// walkRounds is the number of batches into which a walk's games are cut, and holdRounds the most that ask whether to move at all.
	walkRounds, holdRounds = 18, 6
	// extreme is how near to 0 or 1 a target is aimed at. Beyond it, the first values that get there will do.
	extreme = 0.025
	// bracketWidth makes a harmModel's typical slope about that of a win rate that goes from 12% to 88% across a bracket.
	bracketWidth = 0.4
)

// walk moves one group of knobs to where its cells, taken together, win as often as they should.
type walk struct {
	*turner
	group
	// left is the games that each cell may still play, and batch those of one round.
	left, batch int
	// way is 1 if more games must be won, and -1 if fewer.
	way   float64
	rungs []rung
	// tried holds the rungs that have been played, in order.
	tried []int
}

// run keeps the turner's values at its best guess, and reports whether the target lies within the ranges.
func (w *walk) run(ctx context.Context) (reached bool, err error) {
	w.batch = max(2, w.left/walkRounds)
	for round := 0; round < holdRounds && verdictOf(w.sample(w.values), w.target) != Missed && err == nil; round++ {
		err = w.playAt(ctx, w.values)
	}
	start := w.sample(w.values)
	if err != nil || start.Games == 0 || verdictOf(start, w.target) == OnTarget {
		return true, err
	}
	w.way = math.Copysign(1, w.target-start.WinRate)
	w.rungs, w.tried = ladder(w.ranges, w.values, w.levers()), []int{0}
	if reached, err = w.findTop(ctx); !reached || err != nil {
		return reached, err
	}
	for {
		next, best, settled := w.guess()
		if w.values = w.rungs[best].values; settled || 2*w.left < w.batch {
			return true, nil
		}
		if err := w.try(ctx, next); err != nil {
			return true, err
		}
	}
}

func (w *walk) playAt(ctx context.Context, values []maps.Fixed) error {
	games := max(0, min(w.batch, w.left))
	w.left -= games
	for _, cell := range w.aim {
		if _, err := w.playNew(ctx, searching, values, cell, games); err != nil {
			return err
		}
	}
	return nil
}

func (w *walk) try(ctx context.Context, rung int) error {
	if i, found := slices.BinarySearch(w.tried, rung); !found {
		w.tried = slices.Insert(w.tried, i, rung)
	}
	return w.playAt(ctx, w.rungs[rung].values)
}

// sample pools the games of the cells at some values.
func (w *walk) sample(values []maps.Fixed) Sample {
	pooled := newSample(0, 0)
	for cell, s := range w.ledger[fmt.Sprint(values)] {
		if slices.Contains(w.aim, cell) {
			pooled = pooled.plus(s)
		}
	}
	return pooled
}

func (w *walk) at(rung int) Sample { return w.sample(w.rungs[rung].values) }

// beyond is how far past the target a rung's win rate is. It is negative for one that falls short.
func (w *walk) beyond(rung int) float64 { return w.way * (w.at(rung).WinRate - w.target) }

// levers leaves out each knob whose help luck could explain, unless that holds for all.
func (w *walk) levers() []lever {
	var sure, all []lever
	for _, k := range w.knobs {
		var effects []effect
		for _, cell := range w.aim {
			effects = append(effects, w.effects[k][cell])
		}
		best, doubt := lever{knob: k}, 0.0
		for end, value := range []maps.Fixed{w.ranges[k].Low, w.ranges[k].High} {
			// An end may have looked no better by bad luck, when the other shows which way the knob pulls.
			gain, spread := meanGain(effects, end)
			other, _ := meanGain(effects, 1-end)
			if gain = w.way * gain; gain <= 0 && w.way*other < gain {
				gain = (gain - w.way*other) / 100
			}
			if gain > best.gain && value != w.values[k] {
				best.end, best.gain, doubt = value, gain, 1.5*spread
			}
		}
		if best.gain > 0 {
			all = append(all, best)
		}
		if best.gain > doubt {
			sure = append(sure, best)
		}
	}
	if sure == nil {
		return all
	}
	return sure
}

// findTop cuts the ladder at a rung that may reach the target. It looks below the last, in case the knobs
// do best part of the way. If no rung will do, the values are the best that it saw.
func (w *walk) findTop(ctx context.Context) (bool, error) {
	best, last := 0, len(w.rungs)-1
	for _, height := range []float64{1, 0.5, 0.25, 0.75} {
		rung := nearest(w.rungs, 0, last, height)
		if slices.Contains(w.tried, rung) {
			continue
		}
		for round := 0; round == 0 || round < 3 && w.beyond(rung) < -Tolerance && verdictOf(w.at(rung), w.target) != Missed; round++ {
			if err := w.try(ctx, rung); err != nil {
				return false, err
			}
		}
		if w.beyond(rung) > 0 || verdictOf(w.at(rung), w.target) != Missed {
			w.rungs, w.tried = w.rungs[:rung+1], w.tried[:slices.Index(w.tried, rung)+1]
			return true, nil
		}
		if best == 0 || w.beyond(rung) > w.beyond(best) {
			best = rung
		}
	}
	w.values = w.rungs[best].values
	return false, nil
}

// side is 1 for a rung that is clearly past the target, -1 for one that clearly falls short, and otherwise 0.
// It asks for more than the 95% interval, since the search never looks beyond such a rung again.
func (w *walk) side(rung int) float64 {
	s, beyond := w.at(rung), w.beyond(rung)
	switch alike := s.Wins == 0 || s.Wins == s.Games; {
	case w.extreme():
		return math.Copysign(1, beyond+extreme)
	case math.Abs(beyond) > 2.5*math.Sqrt(w.target*(1-w.target)/float64(s.Games)), alike && verdictOf(s, w.target) == Missed:
		return math.Copysign(1, beyond)
	}
	return 0
}

func (w *walk) far(rung int) bool { return w.side(rung) != 0 && nearness(w.beyond(rung)) < 1 }

func (w *walk) extreme() bool {
	return w.way > 0 && w.target > 1-extreme || w.way < 0 && w.target < extreme
}

// bracket returns the nearest rungs that are clearly on either side of the target, or else the ladder's ends.
func (w *walk) bracket() (low, high int) {
	for _, rung := range w.tried[1:] {
		if high = rung; w.side(rung) > 0 || rung == len(w.rungs)-1 {
			break
		} else if w.side(rung) < 0 {
			low = rung
		}
	}
	return low, high
}

// guess returns the rung to play next and the best so far. It is settled if the win rate jumps over the target.
func (w *walk) guess() (next, best int, settled bool) {
	low, high := w.bracket()
	from, span := w.rungs[low].height, w.rungs[high].height-w.rungs[low].height
	missed := func(rung int) bool { return verdictOf(w.at(rung), w.target) == Missed }
	if best = low; w.extreme() || math.Abs(w.beyond(high)) < math.Abs(w.beyond(low)) {
		best = high
	}
	between := slices.Index(w.tried, high)-slices.Index(w.tried, low) > 1
	switch {
	case high-low == 1:
		return best, best, missed(low) && missed(high)
	case w.extreme() || !between && math.Abs(w.at(high).WinRate-w.at(low).WinRate) == 1:
		return nearest(w.rungs, low+1, high-1, from+span/2), best, false
	}
	// The model's harm is here the outcome of which more are wanted.
	var model harmModel
	wanted := func(rate float64) float64 { return 0.5 + w.way*(rate-0.5) }
	for _, rung := range w.tried {
		if s := w.at(rung); rung >= low && rung <= high {
			games := float64(s.Games) * nearness(w.beyond(rung))
			model.add((w.rungs[rung].height-from)/span*bracketWidth, games, games*wanted(s.WinRate))
		}
	}
	solve := func(rate float64) float64 {
		return from + span*model.solve(clamp(rate, extreme, 1-extreme), 0)/bracketWidth
	}
	root := solve(wanted(w.target))
	next, best = nearest(w.rungs, low, high, root), nearest(w.rungs, low, high, root)
	if w.side(next) != 0 {
		next = nearest(w.rungs, low+1, high-1, root)
	}
	// Toward a rung that is far off there may be a cliff, so the way there is halved, and not trusted untried.
	if i, tried := slices.BinarySearch(w.tried, next); !tried && w.far(w.tried[i-1]) != w.far(w.tried[i]) {
		near, far := w.tried[i-1], w.tried[i]
		if w.far(near) {
			near, far = far, near
		}
		half := nearest(w.rungs, w.tried[i-1]+1, w.tried[i]-1, (w.rungs[near].height+w.rungs[far].height)/2)
		if next = max(min(near, half), min(max(near, half), next)); w.side(near) == 0 {
			best = near
		} else {
			best = next
		}
	}
	// The start may have looked off by bad luck alone.
	if low == 0 && w.side(0) == 0 && solve(wanted(w.target)-Tolerance) <= 0 {
		best = 0
	}
	return next, best, false
}
