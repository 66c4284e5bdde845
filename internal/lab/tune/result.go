package tune

import (
	"math"
	"slices"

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
	// Missed means that its whole 95% interval lies outside the tolerance, or that one of several cells is clearly off.
	Missed Verdict = "missed"
	// OutOfReach means that it missed even with the waves moved by [MaxFactor], or with the knobs at the ends of their ranges.
	OutOfReach Verdict = "out_of_reach"
	// Interrupted means that the search or the check was cut short.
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
	Pins    []int     `json:"pins,omitempty"`
	// Sample is the check, whose seeds had no part in the fit.
	Sample
	// Cells splits the check by hero, if there are several.
	Cells []Cell `json:"cells,omitempty"`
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

// Cell is the part of a check that one map and character played.
type Cell struct {
	Map       content.ID `json:"map"`
	Character content.ID `json:"character"`
	Sample
}

// Off reports whether a cell clearly misses a target. It asks for three standard errors, since there may be many cells.
func (c Cell) Off(target float64) bool {
	edge := clamp(target+math.Copysign(Tolerance, c.WinRate-target), 0, 1)
	return c.Games > 0 && math.Abs(c.WinRate-target)-Tolerance > 3*math.Sqrt(edge*(1-edge)/float64(c.Games))
}

// withCells makes a miss of a mean that hides one.
func withCells(mean Verdict, cells []Cell, target float64) Verdict {
	if mean != OutOfReach && slices.ContainsFunc(cells, func(c Cell) bool { return c.Off(target) }) {
		return Missed
	}
	return mean
}

func sampleOf(games []balance.Game) Sample {
	return newSample(len(games)-int(lostIn(games)), len(games))
}

func newSample(wins, games int) Sample {
	low, high := balance.Wilson(wins, games)
	return Sample{Games: games, Wins: wins, WinRate: float64(wins) / float64(max(1, games)), Interval: [2]float64{low, high}}
}

func (s Sample) plus(other Sample) Sample { return newSample(s.Wins+other.Wins, s.Games+other.Games) }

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
