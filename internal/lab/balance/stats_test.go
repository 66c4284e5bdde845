package balance

import (
	"math/rand/v2"
	"testing"

	"crawler/ecs"
	"crawler/internal/dev/testpack"
)

func TestTheIntervalOfATotalHoldsWhenASeedsGamesEndAlike(t *testing.T) {
	const trials, seeds, cellCount, rate = 1000, 20, 6, 0.7
	dice := rand.New(rand.NewPCG(1, 2))
	// Each game takes its seed's luck with some chance, and otherwise has its own.
	for _, alike := range []float64{0, 0.5, 0.8, 1} {
		held, width := 0, 0.0
		for range trials {
			cells := make([]*cell, cellCount)
			for i := range cells {
				cells[i] = &cell{Result: &Result{Setup: testpack.Setup(1), Games: make([]Game, seeds)}}
			}
			for seed := range seeds {
				shared := dice.Float64()
				for _, c := range cells {
					luck := dice.Float64()
					if dice.Float64() < alike {
						luck = shared
					}
					c.Games[seed].Outcome = map[bool]ecs.Outcome{true: ecs.Won, false: ecs.Lost}[luck < rate]
				}
			}
			bounds := scoreOf(cells).Interval
			if width += (bounds[1] - bounds[0]) / trials; bounds[0] <= rate && rate <= bounds[1] {
				held++
			}
		}
		t.Logf("alike %v: held %d times in %d, %.3f wide", alike, held, trials, width)
		// Wilson's interval of 120 independent games is 0.16 wide.
		if held < 0.935*trials || alike == 0 && width > 0.19 {
			t.Errorf("alike %v: the interval held %d times in %d, and is %.2f wide", alike, held, trials, width)
		}
	}
}
