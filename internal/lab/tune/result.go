package tune

import (
	"math"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/lab/balance"
	"crawler/maps"
)

// Tolerance is how far from the target a win rate may be.
const Tolerance = 0.05

// Verdict is what the check says of a tuning.
type Verdict string

const (
	// OnTarget means that the check's win rate is within the tolerance.
	OnTarget Verdict = "on_target"
	// Inconclusive means that it is not, but by no more than luck explains.
	Inconclusive Verdict = "inconclusive"
	// Missed means that its whole 95% interval lies outside the tolerance.
	Missed Verdict = "missed"
	// OutOfReach means that it missed even with the waves moved by [MaxFactor].
	OutOfReach Verdict = "out_of_reach"
	// Interrupted means that the waves were fitted, but the check was cut short.
	Interrupted Verdict = "interrupted"
)

// Sample sums up a batch of games on one tuning.
type Sample struct {
	// Seed is the first game's.
	Seed    uint64  `json:"seed"`
	Games   int     `json:"games"`
	Wins    int     `json:"wins"`
	WinRate float64 `json:"win_rate"`
	// Interval holds the true win rate 95 times in 100.
	Interval [2]float64 `json:"win_rate_interval"`
}

// Result is a tuning, with the evidence for it.
type Result struct {
	Verdict Verdict   `json:"verdict"`
	Target  float64   `json:"target"`
	Bot     string    `json:"bot"`
	Setup   ecs.Setup `json:"setup"`
	// Sample is the check, whose seeds had no part in the fit.
	Sample
	// Before is the input's.
	Before Sample `json:"before"`
	// Played counts the games of all phases.
	Played int `json:"games_played"`
	// Spike is a wave that clearly ends far more than its share of the games in spite of the tuning, or 0.
	Spike  int                  `json:"spike,omitzero"`
	Waves  []Wave               `json:"waves"`
	Tuning []content.TuningStep `json:"tuning"`

	patch patch
}

// Wave is one wave, after the tuning and before it.
type Wave struct {
	Wave int `json:"wave"`
	Load
	Before Load `json:"before"`
}

// Load is what a wave sends, and how many of a sample's games were lost to it.
type Load struct {
	// HP is the total without bosses.
	HP      maps.Fixed `json:"hp"`
	BossHP  maps.Fixed `json:"boss_hp"`
	Defeats int        `json:"defeats"`
}

func sampleOf(games []balance.Game) Sample {
	wins := len(games) - int(lostIn(games))
	low, high := balance.Wilson(wins, len(games))
	return Sample{Games: len(games), Wins: wins, WinRate: float64(wins) / float64(max(1, len(games))), Interval: [2]float64{low, high}}
}

func verdictOf(check Sample, target float64) Verdict {
	const slack = Tolerance + 1e-9
	switch {
	case math.Abs(check.WinRate-target) <= slack:
		return OnTarget
	case check.Interval[0] > target+slack || check.Interval[1] < target-slack:
		return Missed
	default:
		return Inconclusive
	}
}

// report fills in all that follows from the games.
func (f *fitter) report(found fitted) *Result {
	r := &Result{Target: f.target, Sample: sampleOf(found.after), Before: sampleOf(found.before), Played: f.played}
	before, after := f.waveLosses(found.before), f.waveLosses(found.after)
	for n := range f.healthCurve {
		r.Waves = append(r.Waves, Wave{Wave: n + 1, Load: Load{Defeats: int(after[n].defeats)}, Before: Load{Defeats: int(before[n].defeats)}})
	}
	if r.Verdict = verdictOf(r.Sample, f.target); found.stuck {
		r.Verdict = OutOfReach
		return r
	}
	for n, weight := range f.healthCurve.weights() {
		if share, _ := balance.Wilson(r.Waves[n].Defeats, r.Games-r.Wins); share > max(1.0/3, 1.5*weight) {
			r.Spike = n + 1
		}
	}
	return r
}
