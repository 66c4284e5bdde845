package scenery

import (
	"crawler/maps"
)

// span is the way that a bridge runs.
type span uint8

const (
	noSpan span = iota
	eastWest
	northSouth
)

// maxBridge is the most tiles of road between two waters that still count as a bridge.
const maxBridge = 4

// spanAt tells whether a tile is road with water on both sides.
func spanAt(grid *maps.Grid, at maps.Tile) span {
	between := func(dx, dy int) bool {
		before, after := toWater(grid, at, -dx, -dy), toWater(grid, at, dx, dy)
		return before > 0 && after > 0 && before+after-1 <= maxBridge
	}
	switch {
	case grid.At(at) != maps.Road:
		return noSpan
	case between(0, 1):
		return eastWest
	case between(1, 0):
		return northSouth
	default:
		return noSpan
	}
}

// toWater counts the steps along the road to water, or gives 0.
func toWater(grid *maps.Grid, from maps.Tile, dx, dy int) int {
	for n := 1; n <= maxBridge; n++ {
		if terrain := grid.At(step(from, n*dx, n*dy)); terrain == maps.Water {
			return n
		} else if terrain != maps.Road {
			break
		}
	}
	return 0
}

func (s *stage) findSpans() {
	s.spans = make([]span, s.grid.Width()*s.grid.Height())
	for at := range s.grid.Tiles() {
		s.spans[s.grid.Index(at)] = spanAt(s.grid, at)
	}
}

func (s *stage) spanOn(t maps.Tile) span {
	if s.spans == nil || !s.grid.Contains(t) {
		return noSpan
	}
	return s.spans[s.grid.Index(t)]
}

// layBridges draws the shadows of the decks that reach the band, and then the decks.
func (b *band) layBridges() {
	for at := range b.cells(1, 1) {
		if x, y := float64(at.X), float64(at.Y); b.spanOn(at) != noSpan {
			b.fill(x+0.14, y+0.36, x+1.14, y+1.36, func(x, y float64, t texel) texel {
				return t.shade(-0.4 * b.sharp.inside(b.inWater.at(x, y)))
			})
		}
	}
	for at := range b.cells(1, 1) {
		if way := b.spanOn(at); way != noSpan {
			b.deck(at, way)
		}
	}
}

// deck draws one tile of a bridge. It overlaps the banks, and has a rail wherever water lies beside it.
func (b *band) deck(at maps.Tile, way span) {
	reach := func(dx, dy int) (overlap float64, rail bool) {
		switch next := step(at, dx, dy); {
		case b.spanOn(next) != noSpan:
			return 0, false
		case b.grid.At(next) == maps.Water:
			return 0.1, true
		default:
			return 0.35, false // a whole plank
		}
	}
	left, railLeft := reach(-1, 0)
	right, railRight := reach(1, 0)
	up, railUp := reach(0, -1)
	down, railDown := reach(0, 1)
	x0, y0, x1, y1 := float64(at.X)-left, float64(at.Y)-up, float64(at.X+1)+right, float64(at.Y+1)+down
	b.fill(x0, y0, x1, y1, func(x, y float64, _ texel) texel {
		if way == eastWest {
			x, y = y, x
		}
		return b.bridge.at(x, y, b.sharp).texel
	})
	for _, r := range [...]struct {
		wanted         bool
		x0, y0, x1, y1 float64
	}{{railUp, x0, y0, x1, y0}, {railLeft, x0, y0, x0, y1}, {railRight, x1, y0, x1, y1}, {railDown, x0, y1, x1, y1}} {
		if r.wanted {
			b.rail(r.x0, r.y0, r.x1, r.y1)
		}
	}
}

// rail draws a beam with a post at each end.
func (b *band) rail(x0, y0, x1, y1 float64) {
	c := b.bridge.edge
	b.stroke(x0, y0, x1, y1, 0.11, 0.11, c.ink(), 1)
	b.stroke(x0, y0, x1, y1, 0.07, 0.07, c.tone(-0.25), 1)
	b.stroke(x0, y0-0.025, x1, y1-0.025, 0.04, 0.04, c.tone(0.1), 1)
	for _, end := range [...][2]float64{{x0, y0}, {x1, y1}} {
		x, y := end[0], end[1]
		b.stroke(x, y+0.06, x, y-0.14, 0.135, 0.135, c.ink(), 1)
		b.stroke(x, y+0.06, x, y-0.14, 0.095, 0.095, c.tone(-0.2), 1)
		b.oval(x, y-0.15, 0.095, 0.08, c.tone(0.3), 1)
	}
}
