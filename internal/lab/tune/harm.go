package tune

import "math"

// The prior of a model's slope is log-normal. The typical slope is that of a game
// in which a tenth more health takes a win rate of 50% down to 27%.
const (
	typicalSlope = 10
	slopeSpread  = 0.8
)

// harmModel is how some harm, from 0 to 1 a game, grows with x, the logarithm of a health multiplier.
// It pools batches that were played at different x into one logistic curve.
type harmModel struct{ trials []trial }

// trial is one batch: its games, and the harm that they came to in all.
type trial struct{ x, games, harm float64 }

func (r *harmModel) add(x, games, harm float64) {
	if games > 0 {
		r.trials = append(r.trials, trial{x, games, harm})
	}
}

// fade makes the trials so far count for less.
func (r *harmModel) fade(factor float64) {
	for i := range r.trials {
		r.trials[i].games *= factor
		r.trials[i].harm *= factor
	}
}

// solve returns the x at which the mean harm is as wanted. There must be a trial. It goes no further
// from the trials than a stride, or than they are from each other, so a long search doubles its steps.
func (r *harmModel) solve(wanted, stride float64) float64 {
	low, high := math.Inf(1), math.Inf(-1)
	for _, t := range r.trials {
		low, high = min(low, t.x), max(high, t.x)
	}
	reach := max(stride, high-low)
	low, high = low-reach, high+reach

	var best float64
	bestScore := math.Inf(-1)
	for z := -4.0; z <= 6; z += 0.5 {
		c := curve{wanted: math.Log(wanted / (1 - wanted)), slope: typicalSlope * math.Exp(z*slopeSpread)}
		c.centre(r.trials, low, high)
		if score := c.likelihood(r.trials) - z*z/2; score > bestScore {
			best, bestScore = c.root, score
		}
	}
	return best
}

// curve is the logistic curve that has the wanted log-odds of harm at its root.
type curve struct{ wanted, slope, root float64 }

func (c *curve) logOdds(x float64) float64 { return c.wanted + c.slope*(x-c.root) }

// centre finds the likeliest root within bounds, at which the curve foretells as much harm as there was.
func (c *curve) centre(trials []trial, low, high float64) {
	for range 18 {
		c.root = (low + high) / 2
		excess := 0.0
		for _, t := range trials {
			excess += t.games/(1+math.Exp(-c.logOdds(t.x))) - t.harm
		}
		if excess > 0 {
			low = c.root
		} else {
			high = c.root
		}
	}
}

func (c *curve) likelihood(trials []trial) (sum float64) {
	for _, t := range trials {
		odds := c.logOdds(t.x)
		sum += t.harm*odds - t.games*(max(odds, 0)+math.Log1p(math.Exp(-math.Abs(odds))))
	}
	return sum
}
