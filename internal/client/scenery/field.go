package scenery

import (
	"math"

	"crawler/maps"
)

// field is a smooth quantity over the map, kept as a few samples to a tile.
// From here down, tile [x,y] covers the square from (x, y) to (x+1, y+1).
type field struct {
	width, height int
	perTile       float64
	values        []float64
}

// newField samples value over the grid: perTile samples along a tile, or fewer on a huge map.
func newField(grid *maps.Grid, perTile int, value func(x, y float64) float64) *field {
	const maxSamples = 1 << 20
	perTile = max(1, min(perTile, int(math.Sqrt(maxSamples/float64(grid.Width()*grid.Height())))))
	// The spare row and column let at read past the last sample.
	f := &field{width: grid.Width()*perTile + 1, height: grid.Height()*perTile + 1, perTile: float64(perTile)}
	f.values = make([]float64, f.width*f.height)
	return f.update(func(x, y, _ float64) float64 { return value(x, y) })
}

// update replaces each sample, row by row.
func (f *field) update(change func(x, y, old float64) float64) *field {
	for row := range f.height {
		y, values := f.place(row), f.values[row*f.width:][:f.width]
		for col, old := range values {
			values[col] = change(f.place(col), y, old)
		}
	}
	return f
}

// place is the coordinate of a row or column of samples.
func (f *field) place(i int) float64 { return (float64(i) + 0.5) / f.perTile }

// at interpolates between samples. Beyond the map, the rim's values go on.
func (f *field) at(x, y float64) float64 {
	ix, u := f.locate(x, f.width)
	iy, v := f.locate(y, f.height)
	upper, lower := f.values[iy*f.width+ix:][:2], f.values[(iy+1)*f.width+ix:][:2]
	return lerp(lerp(upper[0], upper[1], u), lerp(lower[0], lower[1], u), v)
}

// locate finds the sample before a coordinate, and how far the coordinate is toward the next.
func (f *field) locate(coordinate float64, samples int) (int, float64) {
	at := coordinate*f.perTile - 0.5
	if at < 0 {
		return 0, 0
	}
	if i := int(at); i < samples-1 {
		return i, at - float64(i)
	}
	return samples - 2, 1
}

// below interpolates from sample i toward the one in the next row.
func (f *field) below(i int, v float64) float64 { return lerp(f.values[i], f.values[i+f.width], v) }

// facing is positive where the nearest edge of a shape looks toward the light, at the top left.
func (f *field) facing(x, y float64) float64 {
	return (f.at(x+0.04, y+0.06) - f.at(x-0.04, y-0.06)) / 0.144
}

// blur spreads the values by about so many tiles.
func (f *field) blur(reach float64) *field {
	radius := int(math.Round(reach * f.perTile / 2))
	spare := make([]float64, len(f.values))
	for range 2 {
		for y := range f.height {
			boxBlur(spare[y*f.width:], f.values[y*f.width:], f.width, 1, radius)
		}
		for x := range f.width {
			boxBlur(f.values[x:], spare[x:], f.height, f.width, radius)
		}
	}
	return f
}

func boxBlur(to, from []float64, count, stride, radius int) {
	var sum float64
	for j := -radius; j <= radius; j++ {
		sum += from[min(max(j, 0), count-1)*stride]
	}
	share := 1 / float64(2*radius+1)
	for i := range count {
		to[i*stride] = sum * share
		sum += from[min(i+radius+1, count-1)*stride] - from[max(i-radius, 0)*stride]
	}
}

// roughen makes the edges of a shape wander by so many tiles.
func (f *field) roughen(g *grain, amount float64) *field {
	return f.update(func(x, y, depth float64) float64 {
		if math.Abs(depth) > 0.99 {
			return depth
		}
		return depth + amount*(1-depth*depth)*(0.7*g.at(1.1*x, 1.1*y)+0.5*g.at(3.1*x, 3.1*y))
	})
}

// side says how a tile counts when a shape is traced.
type side uint8

const (
	outside side = iota
	within
	hidden // under a higher layer, where the shape carries on as its neighbours do
)

// trace gives the depth of each point in a shape, in tiles: negative outside, and true to about one tile.
func trace(grid *maps.Grid, sideOf func(maps.Tile) side) *field {
	var around [9]side
	last, uniform := maps.Tile{X: -1}, false
	return newField(grid, 8, func(x, y float64) float64 {
		if at := (maps.Tile{X: int(x), Y: int(y)}); at != last {
			last, uniform = at, true
			for i := range around {
				around[i] = sideOf(onGrid(grid, step(at, i%3-1, i/3-1)))
				uniform = uniform && around[i] == around[0]
			}
		}
		nearest := [3]float64{1, 1, 1}
		if uniform {
			nearest[around[0]] = 0
		} else {
			u, v := x-float64(last.X), y-float64(last.Y)
			across, down := [3]float64{u, 0, 1 - u}, [3]float64{v, 0, 1 - v}
			for i, s := range around {
				nearest[s] = min(nearest[s], length(across[i%3], down[i/3]))
			}
		}
		if nearest[within] >= 1 {
			return -1
		}
		return nearest[outside] - nearest[within]
	})
}

// onGrid returns the nearest tile of the grid, so that a road or a river runs on past the rim.
func onGrid(grid *maps.Grid, t maps.Tile) maps.Tile {
	return maps.Tile{X: min(max(t.X, 0), grid.Width()-1), Y: min(max(t.Y, 0), grid.Height()-1)}
}
