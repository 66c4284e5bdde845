package scenery

import (
	"iter"
	"math"

	"crawler/maps"
)

// fill repaints the pixels of the band whose centres lie in a rectangle, given in tiles.
func (b *band) fill(x0, y0, x1, y1 float64, paint func(x, y float64, t texel) texel) {
	pixel := func(v float64) int { return int(math.Ceil(v*float64(b.sharp) - 0.5)) }
	left, right := max(pixel(x0), 0), min(pixel(x1), b.width)
	for row, last := max(pixel(y0), b.top), min(pixel(y1), b.bottom); row < last; row++ {
		y, texels := b.place(row), b.texels[(row-b.top)*b.width:]
		for col := left; col < right; col++ {
			texels[col] = paint(b.place(col), y, texels[col])
		}
	}
}

// around is fill for a rectangle about a centre, with room for a soft edge.
func (b *band) around(cx, cy, rx, ry float64, paint func(x, y float64, t texel) texel) {
	margin := b.pixel / 2
	b.fill(cx-rx-margin, cy-ry-margin, cx+rx+margin, cy+ry+margin, paint)
}

// cells yields, from north to south, the squares of a lattice that lie within reach of the band.
// The lattice runs one square past the map on either side.
func (b *band) cells(size, reach float64) iter.Seq[maps.Tile] {
	return func(yield func(maps.Tile) bool) {
		first, _ := cell((b.place(b.top) - reach) / size)
		last, _ := cell((b.place(b.bottom) + reach) / size)
		for y := first; y <= last; y++ {
			for x := -1; float64(x-1)*size < float64(b.grid.Width()); x++ {
				if !yield(maps.Tile{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

func (b *band) oval(cx, cy, rx, ry float64, c rgb, opacity float64) {
	b.around(cx, cy, rx, ry, func(x, y float64, t texel) texel {
		return t.coat(c, opacity*b.sharp.inside((1-length((x-cx)/rx, (y-cy)/ry))*ry))
	})
}

// shadow darkens a soft oval.
func (b *band) shadow(cx, cy, rx, ry, strength float64) {
	b.around(cx, cy, rx, ry, func(x, y float64, t texel) texel {
		return t.shade(-strength * ramp(1, 0.65, length((x-cx)/rx, (y-cy)/ry)))
	})
}

// stroke draws a line with round ends, whose half width runs from r0 to r1.
func (b *band) stroke(x0, y0, x1, y1, r0, r1 float64, c rgb, opacity float64) {
	dx, dy, r := x1-x0, y1-y0, max(r0, r1)
	b.around((x0+x1)/2, (y0+y1)/2, math.Abs(dx)/2+r, math.Abs(dy)/2+r, func(x, y float64, t texel) texel {
		along := clamp(((x-x0)*dx+(y-y0)*dy)/(dx*dx+dy*dy), 0, 1)
		return t.coat(c, opacity*b.sharp.line(length(x-x0-along*dx, y-y0-along*dy), lerp(r0, r1, along)))
	})
}
