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
	// at is the cell's mark. In an empty cell it is the last one that was in the way there, which in a crowd most often is again.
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
	for i := range s.cells {
		s.cells[i] = spot{at: gfx.V(math.Inf(1), 0)}
	}
}

func (s *spacing) cell(at gfx.Vec) int {
	return (int((at.Y-s.area.Y)/s.side)+spacingMargin)*s.columns + int((at.X-s.area.X)/s.side) + spacingMargin
}

func (s *spacing) near(a, b gfx.Vec) bool {
	d := a.Sub(b)
	return d.X*d.X+d.Y*d.Y < s.gap*s.gap
}

// claim puts a mark at a place in the area, and reports whether there was room for it.
func (s *spacing) claim(at gfx.Vec) bool {
	free := s.free(at)
	if free {
		s.cells[s.cell(at)] = spot{at, true}
	}
	return free
}

// free reports whether there is room for a mark at a place in the area.
func (s *spacing) free(at gfx.Vec) bool {
	own := s.cell(at)
	if s.cells[own].taken || s.near(s.cells[own].at, at) {
		return false
	}
	// The nearest rows are the likeliest to be in the way.
	for _, row := range [...]int{0, -1, 1, -2, 2} {
		for _, other := range s.cells[own+row*s.columns-spacingMargin:][:2*spacingMargin+1] {
			if other.taken && s.near(other.at, at) {
				s.cells[own].at = other.at
				return false
			}
		}
	}
	return true
}
