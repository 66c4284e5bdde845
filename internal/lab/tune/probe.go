package tune

import (
	"context"
	"math"
	"slices"

	"crawler/ecs"
	"crawler/internal/lab/balance"
	"crawler/maps"
)

// How many games each end of a knob gets: its part of some hundredths of the budget, within bounds.
const (
	probeShare                   = 16
	fewestProbes, mostProbes int = 2, 40
)

// effect is what a knob does to a cell, on the same seeds.
type effect struct {
	// reaches is set if any game went differently.
	reaches bool
	// gains holds each game's change in ease, at the low end and at the high one.
	gains [2][]float64
}

// probe measures the start, and plays its first seeds again with each knob at each of its ends.
func (t *turner) probe(ctx context.Context) (err error) {
	measured, firsts := make([][]balance.Game, len(t.spent)), make([]int, len(t.spent))
	for cell := range measured {
		firsts[cell] = t.next
		if measured[cell], err = t.playNew(ctx, measuring, t.values, cell, t.budget*firstShare/100); err != nil {
			return err
		}
	}
	count := max(fewestProbes, min(mostProbes, len(measured[0]), t.budget*probeShare/100/(2*len(t.ranges))))
	for k, r := range t.ranges {
		effects := make([]effect, len(measured))
		for end, value := range []maps.Fixed{r.Low, r.High} {
			values := slices.Clone(t.values)
			values[k] = value
			for cell := 0; cell < len(measured) && value != t.values[k]; cell++ {
				games, err := t.play(ctx, probing, values, cell, firsts[cell], count)
				if err != nil {
					return err
				}
				for i, e := 0, &effects[cell]; i < len(games); i++ {
					was, is := &measured[cell][i], &games[i]
					e.gains[end] = append(e.gains[end], ease(is)-ease(was))
					e.reaches = e.reaches || ease(is) != ease(was) || is.Ticks != was.Ticks || is.Damage != was.Damage
				}
			}
		}
		t.effects = append(t.effects, effects)
	}
	return nil
}

// ease ranks a game. It goes on moving where all are won or all are lost, so a knob's pull shows there too.
func ease(g *balance.Game) float64 {
	saturated := func(n int) float64 { return float64(n) / float64(n+10) }
	ease, kills := saturated(g.Survived)+saturated(g.Lives), 0
	if g.Outcome == ecs.Won {
		ease++
	}
	for _, wave := range g.Waves {
		ease -= 0.1 * wave.Advance.Float() / float64(len(g.Waves))
	}
	for _, enemy := range g.Enemies {
		kills += enemy.Kills
	}
	if g.Outcome != ecs.Won {
		ease += 0.05 * saturated(kills)
	}
	return ease
}

// meanGain pools one end of some effects, and gives its standard error too.
func meanGain(effects []effect, end int) (mean, spread float64) {
	var n, sum, squares float64
	for _, e := range effects {
		for _, gain := range e.gains[end] {
			n, sum, squares = n+1, sum+gain, squares+gain*gain
		}
	}
	if n < 2 {
		return sum, 0
	}
	return sum / n, math.Sqrt(max(0, squares-sum*sum/n) / (n - 1) / n)
}

func pullOf(effects []effect) string {
	low, lowSpread := meanGain(effects, 0)
	high, highSpread := meanGain(effects, 1)
	switch margin := 2 * math.Hypot(lowSpread, highSpread); {
	case !slices.ContainsFunc(effects, func(e effect) bool { return e.reaches }):
		return "none"
	case high-low > margin:
		return "easier"
	case low-high > margin:
		return "harder"
	}
	return "unclear"
}
