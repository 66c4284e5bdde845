package scenery

import "math"

// dice is a short run of numbers that depends only on where it was rolled.
type dice uint32

// roll seeds dice from a cell, and a salt that tells one use from another.
func roll(x, y, salt int) dice {
	h := uint32(x)*0x9e3779b1 + uint32(y)*0x85ebca77 + uint32(salt)*0xc2b2ae3d
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return dice(h ^ h>>16)
}

// peek returns a number from 0 up to 1.
func (d dice) peek() float64 { return float64(d) * (1.0 / (1 << 32)) }

// next is peek, and moves on.
func (d *dice) next() float64 {
	*d = (*d^*d>>15)*0x2c1b3c6d + 0x9e3779b9
	return d.peek()
}

// within returns a number between -reach and reach.
func (d *dice) within(reach float64) float64 { return (2*d.next() - 1) * reach }

// between returns a number from low up to high.
func (d *dice) between(low, high float64) float64 { return low + (high-low)*d.next() }

// grainSide is the period of a grain, in cells.
const grainSide = 128

// grain is a table of smooth noise.
type grain [grainSide * grainSide]float64

func newGrain() *grain {
	g := new(grain)
	for i := range g {
		g[i] = 2*roll(i, 0, 1).peek() - 1
	}
	return g
}

// at returns a value from -1 to 1 that changes about once a unit.
func (g *grain) at(x, y float64) float64 {
	// Turning the lattice keeps its rows from lining up with the tiles.
	x, y = 0.88*x+0.48*y+65536, 0.88*y-0.48*x+65536
	ix, iy := int(x), int(y)
	u, v := ease(x-float64(ix)), ease(y-float64(iy))
	const wrap = grainSide - 1
	x0, x1, y0, y1 := ix&wrap, (ix+1)&wrap, (iy&wrap)*grainSide, ((iy+1)&wrap)*grainSide
	return lerp(lerp(g[y0+x0], g[y0+x1], u), lerp(g[y1+x0], g[y1+x1], u), v)
}

// cell splits a coordinate into its cell and its place within the cell.
func cell(x float64) (int, float64) {
	whole := math.Floor(x)
	return int(whole), x - whole
}

// zigzag is the distance to the nearest whole number.
func zigzag(x float64) float64 { return math.Abs(x - math.Floor(x+0.5)) }

func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

func lerp(a, b, t float64) float64 { return a + (b-a)*t }

func ease(t float64) float64 { return t * t * (3 - 2*t) }

func clamp(x, low, high float64) float64 {
	if x < low {
		return low
	}
	if x > high {
		return high
	}
	return x
}

// ramp eases from 0 where x is from, to 1 where x is to.
func ramp(from, to, x float64) float64 {
	t := (x - from) * (1 / (to - from)) // the division folds away, as the ends are mostly constants
	if t <= 0 {
		return 0
	}
	if t >= 1 {
		return 1
	}
	return t * t * (3 - 2*t)
}

// sharpness is the number of pixels to a unit of length.
type sharpness float64

// inside is how much of a pixel a shape covers, when its centre is so deep in the shape.
func (s sharpness) inside(depth float64) float64 { return clamp(depth*float64(s)+0.5, 0, 1) }

// line is how much of a pixel a line covers, when its centre is so far from the middle of the line.
func (s sharpness) line(distance, halfWidth float64) float64 {
	return s.inside(distance+halfWidth) - s.inside(distance-halfWidth)
}
