package tune

import (
	"math"
	"slices"

	"crawler/content"
	"crawler/maps"
)

// MaxFactor is how many times stronger or weaker than it was a wave may be made.
const MaxFactor = 20

// The bounds of a multiplier in a pack.
const (
	minScale = maps.One / 1000
	maxScale = 1000 * maps.One
)

// waveHealth is one wave before the search moves it.
type waveHealth struct {
	hp, bossHP float64
	// scale and bossScale are the multipliers that give it that health.
	scale, bossScale maps.Fixed
	bosses           []content.ID
	pinned           bool
}

func (r waveHealth) total() float64 { return r.hp + r.bossHP }

// bossLed reports whether the others are no more than a boss's retinue.
func (r waveHealth) bossLed() bool { return r.bossHP >= 2*r.hp && r.bossHP > 0 }

// healthCurve is the waves of a game.
type healthCurve []waveHealth

// shape holds the logarithm of the factor by which each wave is moved, and that of its bosses.
type shape struct{ wave, boss []float64 }

func (s shape) clone() shape { return shape{slices.Clone(s.wave), slices.Clone(s.boss)} }

// unmoved is the shape that changes nothing.
func (l healthCurve) unmoved() shape { return shape{make([]float64, len(l)), make([]float64, len(l))} }

// firstLate is the index of the first wave of the second half, where the defeats belong.
func (l healthCurve) firstLate() int { return len(l) / 2 }

// withoutSpikes puts each spike between its neighbours. A spike is a wave with no boss
// that has more health than both of the next two, where the waves would rise without it.
func (l healthCurve) withoutSpikes() healthCurve {
	l = slices.Clone(l)
	for n := range len(l) - 1 {
		r, next := &l[n], l[n+1]
		if r.pinned || r.bossHP > 0 || slices.ContainsFunc(l[n+1:min(n+3, len(l))], func(later waveHealth) bool { return later.total() >= r.hp }) {
			continue
		}
		before, after := 0.8*next.hp, next.hp
		if n > 0 && l[n-1].hp > 0 {
			before = l[n-1].hp
		}
		if after <= before {
			after = next.total()
		}
		if before == 0 {
			before = 0.8 * after
		}
		if after > before {
			scale := moved(r.scale, math.Log(math.Sqrt(before*after)/r.hp))
			r.hp, r.scale, r.bossScale = r.hp*scale.Float()/r.scale.Float(), scale, scale
		}
	}
	return l
}

// steps gives a step for each wave.
func (l healthCurve) steps(s shape) []content.TuningStep {
	steps := make([]content.TuningStep, len(l))
	for n, r := range l {
		steps[n] = content.TuningStep{From: n + 1, HP: moved(r.scale, s.wave[n])}
		if boss := moved(r.bossScale, s.boss[n]); r.bossHP > 0 && boss != steps[n].HP {
			steps[n].BossHP = boss
		}
	}
	return steps
}

// moved multiplies by a factor of three decimals, or of three digits if it is small.
func moved(scale maps.Fixed, move float64) maps.Fixed {
	factor, unit := clamp(math.Exp(move), minScale.Float(), maxScale.Float()), maps.One/1000
	for unit > 10 && factor < 100*unit.Float() {
		unit /= 10
	}
	return max(minScale, min(maxScale, scale.Mul(maps.Fixed(math.Round(factor/unit.Float()))*unit)))
}

func clamp(x, low, high float64) float64 { return max(low, min(high, x)) }
