package scenery

import (
	"slices"
	"sync"

	"crawler/content"
	"crawler/maps"
)

// Heights, in tiles. A raised thing's top is drawn a little above its tiles, and its side below that.
const (
	wallRise     = 0.14
	wallFace     = 0.78
	platformRise = 0.08
	platformLip  = 0.16
	bankDrop     = 0.24
)

// stage is all that painting needs, at any resolution. It is not changed once made.
type stage struct {
	grid  *maps.Grid
	grain *grain

	// How deep a point lies in each shape.
	inFloor, inPlatform, inWater, inWall, inWallTop *field
	// From 0 to 1: how much water, and how much wall, lies around a point.
	waterMass, wallMass *field

	spans    []span
	light    [3]*field
	backdrop rgb
}

func newStage(grid *maps.Grid, theme *content.Theme, lights []Light) *stage {
	s := &stage{grid: grid, grain: newGrain(), backdrop: fromColor(theme.Backdrop)}
	p := newPalette(theme, s.grain, nil)
	if p.bridge != nil {
		s.findSpans()
	}
	var unlit sync.WaitGroup
	unlit.Go(func() {
		s.inPlatform = s.shape(p.platform, maps.Platform, maps.Wall)
		s.inWater = s.shape(p.water, maps.Water, maps.Wall, maps.Platform)
		s.inFloor = s.shape(p.floor, maps.Floor, maps.Wall, maps.Platform, maps.Water)
		s.wallMass = s.mass(maps.Wall, 2.5)
	})
	s.inWall = s.shape(p.wall, maps.Wall)
	s.inWallTop = newField(grid, 8, func(x, y float64) float64 {
		return min(s.inWall.at(x, y+wallRise), s.inWall.at(x, y+0.44), s.inWall.at(x, y+wallFace))
	})
	s.waterMass = s.mass(maps.Water, 1)
	s.bakeLight(fromColor(theme.Ambient), lights, p.water)
	unlit.Wait()
	return s
}

// terrain is the grid's, except that the water goes on under a bridge.
func (s *stage) terrain(t maps.Tile) maps.Terrain {
	if s.spanOn(t) != noSpan {
		return maps.Water
	}
	return s.grid.At(t)
}

// shape traces one terrain, carrying on under those above it. Masonry keeps straighter edges than earth.
func (s *stage) shape(of *surface, terrain maps.Terrain, above ...maps.Terrain) *field {
	f := trace(s.grid, func(t maps.Tile) side {
		switch here := s.terrain(t); {
		case here == terrain:
			return within
		case slices.Contains(above, here):
			return hidden
		default:
			return outside
		}
	})
	if of.built() {
		return f.blur(0.25).roughen(s.grain, 0.028)
	}
	return f.blur(0.5).roughen(s.grain, 0.085)
}

func (s *stage) mass(terrain maps.Terrain, reach float64) *field {
	return newField(s.grid, 4, func(x, y float64) float64 {
		if s.terrain(onGrid(s.grid, maps.Tile{X: int(x), Y: int(y)})) == terrain {
			return 1
		}
		return 0
	}).blur(reach)
}
