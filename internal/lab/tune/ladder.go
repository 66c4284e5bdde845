package tune

import (
	"math"
	"slices"

	"crawler/maps"
)

// ladderSteps is how finely a way is divided, before the values are rounded.
const ladderSteps = 4000

// rung is a value for each knob. Its height is its share of the whole way.
type rung struct {
	values []maps.Fixed
	height float64
}

// lever is a knob that helps, and the end toward which it does.
type lever struct {
	knob int
	end  maps.Fixed
	gain float64
}

// unit is the size below which a knob's moves are not counted in proportion to its value.
func (r Range) unit() float64 {
	if r.Low > 0 {
		return r.Low.Float()
	}
	unit := (r.High - r.Low).Float() / 10
	if start := math.Abs(r.start().Float()); start > 0 {
		unit = min(unit, start/2)
	}
	return unit
}

// place is like a logarithm, so that equal steps are equal percentages, but it passes through 0.
func (r Range) place(value maps.Fixed) float64 { return math.Asinh(value.Float() / r.unit()) }

// valueAt undoes place. It keeps a whole field whole, and gives any other three digits, or more in a narrow range.
func (r Range) valueAt(place float64) maps.Fixed {
	value, step := math.Sinh(place)*r.unit(), 1.0
	if !r.Whole() {
		size := min(max(math.Abs(value), r.unit()), 5*(r.High-r.Low).Float())
		step = max(1e-6, math.Pow(10, math.Floor(math.Log10(size))-2))
	}
	return maps.Fixed(math.Round(math.Round(value/step) * step * float64(maps.One)))
}

// ladder lists the values on the way from some to the levers' ends. Each lever moves in proportion to what
// it gains for its move, which for any gain in all gives the least sum of squared moves.
func ladder(ranges []Range, from []maps.Fixed, levers []lever) []rung {
	lengths, speeds := make([]float64, len(levers)), make([]float64, len(levers))
	for i, l := range levers {
		lengths[i] = math.Abs(ranges[l.knob].place(l.end) - ranges[l.knob].place(from[l.knob]))
		speeds[i] = l.gain / lengths[i]
	}
	whole, gone, rungs := sum(lengths), make([]float64, len(levers)), []rung{{from, 0}}
	for {
		values, speed := slices.Clone(from), sum(speeds)
		if speed == 0 {
			return rungs
		}
		for i, l := range levers {
			r, start := ranges[l.knob], from[l.knob]
			if gone[i] += whole / ladderSteps * speeds[i] / speed; gone[i] >= lengths[i] {
				values[l.knob], speeds[i] = l.end, 0
			} else {
				value := r.valueAt(r.place(start) + math.Copysign(gone[i], float64(l.end-start)))
				values[l.knob] = max(min(start, l.end), min(max(start, l.end), value))
			}
		}
		if !slices.Equal(values, rungs[len(rungs)-1].values) {
			height := 0.0
			for _, l := range levers {
				height += math.Abs(ranges[l.knob].place(values[l.knob])-ranges[l.knob].place(from[l.knob])) / whole
			}
			rungs = append(rungs, rung{values, height})
		}
	}
}

func sum(values []float64) (sum float64) {
	for _, value := range values {
		sum += value
	}
	return sum
}

// nearest returns the rung, from low to high, whose height is nearest to one.
func nearest(rungs []rung, low, high int, height float64) int {
	for low < high && rungs[low+1].height-height < height-rungs[low].height {
		low++
	}
	return low
}
