package field

import (
	"math"
	"slices"

	"crawler/internal/client/gfx"
)

// spacing keeps marks apart, so that one speaks for a knot of enemies. Its cost does not grow with the marks so far.
type spacing struct {
	area      gfx.Rect
	gap, side float64
	columns   int
	// cells are so small that each holds one mark at most. Two empty ones lie round the area.
	cells []spot
}

type spot struct {
	at    gfx.Vec
	taken bool
}

const spacingMargin = 2

// reset forgets the marks. The next ones lie in an area, and are at least a gap apart.
func (s *spacing) reset(area gfx.Rect, gap float64) {
	const minGap = 8
	s.area, s.gap = area, max(gap, minGap)
	s.side = s.gap / math.Sqrt2
	span := func(length float64) int { return int(max(0, length)/s.side) + 1 + 2*spacingMargin }
	s.columns = span(area.W)
	count := s.columns * span(area.H)
	s.cells = slices.Grow(s.cells[:0], count)[:count]
	clear(s.cells)
}

// claim puts a mark at a place in the area, and reports whether there was room for it.
func (s *spacing) claim(at gfx.Vec) bool {
	own := (int((at.Y-s.area.Y)/s.side)+spacingMargin)*s.columns + int((at.X-s.area.X)/s.side) + spacingMargin
	if s.cells[own].taken {
		return false
	}
	for row := -spacingMargin; row <= spacingMargin; row++ {
		for _, other := range s.cells[own+row*s.columns-spacingMargin:][:2*spacingMargin+1] {
			if d := other.at.Sub(at); other.taken && d.X*d.X+d.Y*d.Y < s.gap*s.gap {
				return false
			}
		}
	}
	s.cells[own] = spot{at, true}
	return true
}
