package layout

import (
	"iter"

	"crawler/maps"
)

// box is a rectangle of tiles, its edges included.
type box struct{ left, top, right, bottom int }

func around(t maps.Tile, rx, ry int) box { return box{t.X - rx, t.Y - ry, t.X + rx, t.Y + ry} }

func spanning(a, b maps.Tile) box {
	return box{min(a.X, b.X), min(a.Y, b.Y), max(a.X, b.X), max(a.Y, b.Y)}
}

func (b box) has(t maps.Tile) bool {
	return t.X >= b.left && t.X <= b.right && t.Y >= b.top && t.Y <= b.bottom
}

func (b box) width() int  { return b.right - b.left + 1 }
func (b box) height() int { return b.bottom - b.top + 1 }
func (b box) middle() maps.Tile {
	return maps.Tile{X: (b.left + b.right) / 2, Y: (b.top + b.bottom) / 2}
}
func (b box) grown(n int) box { return box{b.left - n, b.top - n, b.right + n, b.bottom + n} }

func (b box) within(o box) box {
	return box{max(b.left, o.left), max(b.top, o.top), min(b.right, o.right), min(b.bottom, o.bottom)}
}

func (b box) meets(o box) bool { return b.within(o).width() > 0 && b.within(o).height() > 0 }

// where yields the tiles that pass a test, which is given their distances from the nearer side and the nearer end.
func (b box) where(test func(t maps.Tile, dx, dy int) bool) iter.Seq[maps.Tile] {
	return func(yield func(maps.Tile) bool) {
		for y := b.top; y <= b.bottom; y++ {
			for x := b.left; x <= b.right; x++ {
				if t := (maps.Tile{X: x, Y: y}); test(t, min(x-b.left, b.right-x), min(y-b.top, b.bottom-y)) && !yield(t) {
					return
				}
			}
		}
	}
}

func (b box) all() iter.Seq[maps.Tile] { return b.bevelled(0) }

// bevelled has its corners cut off aslant.
func (b box) bevelled(cut int) iter.Seq[maps.Tile] {
	return b.where(func(_ maps.Tile, dx, dy int) bool { return dx+dy >= cut })
}

// notched has a square cut out of each corner.
func (b box) notched(cut int) iter.Seq[maps.Tile] {
	return b.where(func(_ maps.Tile, dx, dy int) bool { return max(dx, dy) >= cut })
}

func (b box) oval() iter.Seq[maps.Tile] {
	return b.where(func(t maps.Tile, _, _ int) bool { return b.radial(t) <= 100 })
}

// blob is an oval with an uneven edge.
func (b box) blob(n noise) iter.Seq[maps.Tile] {
	return b.grown(2).where(func(t maps.Tile, _, _ int) bool { return b.radial(t) <= 55+n.at(t) })
}

// radial is 0 in the middle and 100 on the oval that fills the box. It grows with the square of the distance.
func (b box) radial(t maps.Tile) int {
	x, y := (2*t.X-b.left-b.right)*100/max(1, b.width()), (2*t.Y-b.top-b.bottom)*100/max(1, b.height())
	return (x*x + y*y) / 100
}

// stroke yields the tiles within a radius of a line through some points, many of them more than once.
func stroke(points []maps.Point, radius maps.Fixed) iter.Seq[maps.Tile] {
	return func(yield func(maps.Tile) bool) {
		at, reach := points[0], radius.Int()+1
		for i := 0; i < len(points); {
			if at, _ = at.Toward(points[i], maps.One/2); at == points[i] {
				i++
			}
			for t := range around(at.Tile(), reach, reach).all() {
				if at.Within(t.Centre(), radius) && !yield(t) {
					return
				}
			}
		}
	}
}

// mix returns the point that lies n parts in some number along the way from a to b.
func mix(a, b maps.Point, n, of int) maps.Point {
	return maps.Point{X: a.X + (b.X-a.X)*maps.Fixed(n)/maps.Fixed(of), Y: a.Y + (b.Y-a.Y)*maps.Fixed(n)/maps.Fixed(of)}
}

// bend returns an odd number of points, from halfway along one leg round a corner to halfway along the next.
func bend(from, corner, to maps.Point, cut maps.Fixed, round bool) []maps.Point {
	first, last := mix(corner, from, 1, 2), mix(corner, to, 1, 2)
	if !round { // both legs give up as much, so that the cut lies at 45°
		cut = min(cut, corner.Distance(first), corner.Distance(last))
	}
	in, _ := corner.Toward(first, cut)
	out, _ := corner.Toward(last, cut)
	if !round {
		return []maps.Point{first, in, mix(in, out, 1, 2), out, last}
	}
	const steps = 4
	points := []maps.Point{first}
	for i := range steps + 1 {
		points = append(points, mix(mix(in, corner, i, steps), mix(corner, out, i, steps), i, steps))
	}
	return append(points, last)
}

// noise is a smooth random field, with values from 0 to 99 and features about period tiles apart.
type noise struct {
	seed   uint32
	period int
}

func (s *Site) noise(period int) noise { return noise{uint32(s.dice.Below(1 << 30)), period} }

func (n noise) at(t maps.Tile) int {
	const margin = 64 // keeps a tile just off the map positive
	p, x, y := n.period, t.X+margin, t.Y+margin
	cx, cy, fx, fy := x/p, y/p, x%p, y%p
	upper := n.corner(cx, cy)*(p-fx) + n.corner(cx+1, cy)*fx
	lower := n.corner(cx, cy+1)*(p-fx) + n.corner(cx+1, cy+1)*fx
	return (upper*(p-fy) + lower*fy) / (p * p)
}

func (n noise) corner(x, y int) int {
	h := n.seed ^ uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca6b
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return int((h ^ h>>15) % 100)
}

func abs(n int) int { return max(n, -n) }

// apart is the distance between two tiles, roughly.
func apart(a, b maps.Tile) int {
	dx, dy := abs(a.X-b.X), abs(a.Y-b.Y)
	return max(dx, dy) + min(dx, dy)/2
}

// nearest is the distance to the nearest of some tiles, but no more than a limit.
func nearest(t maps.Tile, others []maps.Tile, limit int) int {
	for _, other := range others {
		limit = min(limit, apart(t, other))
	}
	return limit
}
