package tune

import (
	"math"
	"slices"
	"sort"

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

// waveHealth is one wave at a multiplier of 1, with its bosses in the proportion that the input gives them.
type waveHealth struct {
	hp, bossHP float64
	bosses     []content.ID
}

// bossLed reports whether the others are no more than a boss's retinue.
func (r waveHealth) bossLed() bool { return r.bossHP >= 2*r.hp && r.bossHP > 0 }

// height is the health by which a wave is compared with the earlier ones. A boss is a peak
// on top of the curve, unless it is most of its wave.
func (r waveHealth) height() float64 {
	if r.bossLed() {
		return r.hp + r.bossHP
	}
	return max(r.hp, 1e-6)
}

// healthCurve keeps each wave harder than the last: it has more health than any earlier one had without
// bosses, and a wave that is led by bosses has more in all than the last such wave.
type healthCurve []waveHealth

// shape holds the logarithm of each wave's multiplier, and what its bosses have on top of that.
type shape struct{ wave, boss []float64 }

func (s shape) clone() shape { return shape{slices.Clone(s.wave), slices.Clone(s.boss)} }

// rise is the least step from one wave to the next, as a logarithm. A long game has smaller steps.
func (l healthCurve) rise() float64 { return min(0.01, 0.2/float64(len(l))) }

// firstLate is the index of the first wave of the second half, where the defeats belong.
func (l healthCurve) firstLate() int { return len(l) / 2 }

// smooth keeps the most waves that rise already, and puts each of the others between its neighbours.
func (l healthCurve) smooth(s shape) shape {
	s = s.clone()
	for _, bossLed := range []bool{false, true} {
		var waves []int
		var heights []float64
		for n, r := range l {
			if r.bossLed() == bossLed {
				waves, heights = append(waves, n), append(heights, math.Log(r.height())+s.wave[n]-float64(n)*l.rise())
			}
		}
		for i, height := range straighten(heights) {
			s.wave[waves[i]] += height - heights[i]
		}
	}
	// A weak boss wave is raised here, or it would hold down all the waves before it.
	for n, step := range l.steps(s) {
		s.wave[n] = math.Log(step.HP.Float())
	}
	return s
}

// straighten keeps a longest subsequence that never falls, and draws lines through the gaps.
func straighten(values []float64) []float64 {
	if len(values) == 0 {
		return nil
	}
	var tails []int
	before := make([]int, len(values))
	for i, value := range values {
		length := sort.Search(len(tails), func(k int) bool { return values[tails[k]] > value })
		if before[i] = -1; length > 0 {
			before[i] = tails[length-1]
		}
		if length == len(tails) {
			tails = append(tails, i)
		}
		tails[length] = i
	}
	straight, right := make([]float64, len(values)), len(values)
	for left := tails[len(tails)-1]; right >= 0; {
		for i := max(left, 0); i < right; i++ {
			switch {
			case left < 0:
				straight[i] = values[right]
			case right == len(values):
				straight[i] = values[left]
			default:
				straight[i] = values[left] + (values[right]-values[left])*float64(i-left)/float64(right-left)
			}
		}
		if right = left; left >= 0 {
			left = before[left]
		}
	}
	return straight
}

// lowerToRise lowers each wave, and each boss, that is not below those after it. Raising the later one instead would make a spike of it.
func (l healthCurve) lowerToRise(s shape) {
	ceiling, bossCeiling, nextBoss := math.Inf(1), math.Inf(1), math.Inf(1)
	for n, r := range slices.Backward(l) {
		s.wave[n] = min(s.wave[n], ceiling-math.Log(r.hp))
		if r.bossLed() {
			s.wave[n] = min(s.wave[n], bossCeiling-math.Log(r.height()))
		}
		if r.bossHP > 0 && !r.bossLed() {
			s.boss[n] = min(s.boss[n], nextBoss-math.Log(r.bossHP)-s.wave[n])
		}
		if r.bossHP > 0 {
			nextBoss = math.Log(r.bossHP) + s.wave[n] + s.boss[n] - l.rise()
		}
		below := math.Log(r.height()) + s.wave[n] - l.rise()
		if ceiling = min(ceiling, below); r.bossLed() {
			bossCeiling = below
		}
	}
}

// steps gives a step for each wave, in round numbers that still rise.
func (l healthCurve) steps(s shape) []content.TuningStep {
	steps := make([]content.TuningStep, len(l))
	var floor, bossFloor float64
	for n, r := range l {
		lowest := floor
		if r.bossLed() {
			lowest = max(floor, bossFloor)
		}
		scale := rounded(math.Exp(s.wave[n]), math.Round)
		if r.height()*scale.Float() <= lowest*(1+1e-5) {
			scale = rounded(lowest/r.height()*(1+1e-4), math.Ceil)
		}
		steps[n] = content.TuningStep{From: n + 1, HP: scale}
		if boss := rounded(scale.Float()*math.Exp(s.boss[n]), math.Round); r.bossHP > 0 && boss != scale {
			steps[n].BossHP = boss
		}
		if floor = max(floor, r.hp*scale.Float()); r.bossLed() {
			bossFloor = r.height() * scale.Float()
		}
	}
	return steps
}

// rounded keeps three decimals, or three digits of a small number.
func rounded(scale float64, round func(float64) float64) maps.Fixed {
	scale = clamp(scale, minScale.Float(), maxScale.Float())
	unit := maps.One / 1000
	for unit > 10 && scale < 100*unit.Float() {
		unit /= 10
	}
	return max(minScale, min(maxScale, maps.Fixed(round(scale/unit.Float()))*unit))
}

func clamp(x, low, high float64) float64 { return max(low, min(high, x)) }
