package page

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"crawler/internal/lab/balance"
)

// The plot's edges, within a view box of 1000 by 270.
const left, right, top, bottom = 48.0, 956.0, 16.0, 236.0

// curve is the difficulty curve, laid out.
type curve struct {
	Columns []column
	Rules   []rule
	// These are the points of lines. Band is the survival's 95% interval, and Other the survival of the other side.
	Survival, Band, Advance, Other string
}

// column is one wave.
type column struct {
	balance.WaveRow
	X, Y, Left, Width, BarLeft, BarWidth, BarTop, BarHeight float64
	Numbered, Spike                                         bool
}

// rule is a level line, with its share on the left and its lives on the right.
type rule struct {
	Y, Share float64
	Lives    string
}

func curveOf(waves, other []balance.WaveRow, spikes []int) (c curve) {
	const maxLabels, rules = 30, 4
	count := max(len(waves), len(other))
	step := (right - left) / float64(count)
	x := func(wave int) float64 { return tenths(left + step*(float64(wave)-0.5)) }
	y := func(share float64) float64 { return tenths(bottom - (bottom-top)*share) }
	point := func(wave int, share float64) string { return fmt.Sprintf("%g,%g ", x(wave), y(share)) }

	highest := 0.0
	for _, w := range waves {
		highest = max(highest, w.LivesLost)
	}
	unit := roundStep(highest / rules)
	for i := range rules + 1 {
		share := float64(i) / rules
		c.Rules = append(c.Rules, rule{y(share), share, fmt.Sprintf("%g", unit*float64(i))})
	}
	var lows []string
	for _, w := range waves {
		barTop := y(w.LivesLost / (unit * rules))
		c.Columns = append(c.Columns, column{
			WaveRow: w, X: x(w.Wave), Y: y(w.Survival), Left: tenths(x(w.Wave) - step/2), Width: tenths(step),
			BarLeft: tenths(x(w.Wave) - min(0.3*step, 24)), BarWidth: tenths(min(0.6*step, 48)), BarTop: barTop, BarHeight: tenths(bottom - barTop),
			Numbered: w.Wave%int(roundStep(max(1, float64(count)/maxLabels))) == 0, Spike: slices.Contains(spikes, w.Wave),
		})
		c.Survival += point(w.Wave, w.Survival)
		c.Band, lows = c.Band+point(w.Wave, w.Interval[1]), append(lows, point(w.Wave, w.Interval[0]))
		if w.Reached > 0 {
			c.Advance += point(w.Wave, w.Advance)
		}
	}
	slices.Reverse(lows)
	c.Band += strings.Join(lows, "")
	for _, w := range other {
		c.Other += point(w.Wave, w.Survival)
	}
	return c
}

// roundStep returns the least of 0.5, 1, 2, 5, 10, 20 and so on that is no less than a size.
func roundStep(size float64) float64 {
	size = max(size, 0.5)
	decade := math.Pow(10, math.Floor(math.Log10(size)))
	for _, times := range []float64{1, 2, 5} {
		if decade*times >= size {
			return decade * times
		}
	}
	return decade * 10
}
