package proof

import (
	"context"
	"errors"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/play/descent"
	"crawler/maps"
)

// maxFittings bounds the proofs that Fit tries.
const maxFittings = 16

// ErrUnfair is Fit's error for a map on which no strength of the waves is fair.
var ErrUnfair = errors.New("no waves were found that the bot greedy wins and the bot idle loses")

// Fit eases or hardens waves that come from a growth rule, until [Floor] finds the map fair with them.
// It returns a copy of the waves, and how many proofs it took. The setup's map and waves are ignored.
func Fit(ctx context.Context, library *content.Library, m *content.Map, waves *content.WaveSet, setup ecs.Setup) (*content.WaveSet, int, error) {
	fitted, growth := *waves, *waves.Growth
	fitted.Growth, setup.Map, setup.Waves = &growth, m.ID, ""
	var last descent.Verdict
	var bracketed bool
	for proofs, stride := 1, int64(10); proofs <= maxFittings; proofs++ {
		with, err := library.With(m, &fitted)
		if err != nil {
			return nil, proofs, err
		}
		verdict, err := Floor(ctx, with, setup)
		if err != nil || verdict == descent.Fair {
			return &fitted, proofs, err
		}
		if proofs > 1 && verdict != last { // it has stepped over all that is fair
			stride, bracketed = max(1, stride/2), true
		} else if proofs > 1 && !bracketed {
			stride = min(stride+5, 40)
		}
		if last = verdict; verdict == descent.TooHard {
			adjust(&growth, -stride)
		} else {
			adjust(&growth, 3*stride)
		}
	}
	return nil, maxFittings, ErrUnfair
}

// adjust changes the first wave's health by some percent, and its growth by half as much, so that late waves change most.
func adjust(g *content.Growth, percent int64) {
	const thousandth = maps.One / 1000
	g.Budget = min(max(maps.One, g.Budget.Scale(100+percent, 100).Floor()), maps.Whole(1_000_000_000))
	rise := (g.BudgetGrowth - maps.One).Scale(200+percent, 200)
	g.BudgetGrowth = maps.One + min(max(thousandth, rise-rise%thousandth), 9*maps.One)
}
