package scenery

import "crawler/content"

// surface paints one of a theme's patterns. Its coordinates are in tiles.
type surface struct {
	pattern             content.Pattern
	color, accent, edge rgb
	patches             float64
	grain               *grain
	mosaic              mosaic
	texture             *texture // nil if the pattern is bare
}

// palette is a theme's surfaces. They remember their last stones, so each goroutine needs its own.
type palette struct {
	road, floor, platform, water, wall *surface
	cover, bridge                      *surface // nil if the theme has none
}

func newPalette(theme *content.Theme, g *grain, textures map[*content.Surface]*texture) palette {
	cover := theme.Cover
	wooded := theme.Wall.Pattern == content.PatternTrees || theme.Wall.Pattern == content.PatternPines
	if cover == nil && (wooded || textures[&theme.Wall] != nil) {
		cover = &theme.Wall
	}
	of := func(from *content.Surface) *surface { return newSurface(from, g, textures[from]) }
	return palette{
		road: of(&theme.Road), floor: of(&theme.Floor), platform: of(&theme.Platform),
		water: of(&theme.Water), wall: of(&theme.Wall), cover: of(cover), bridge: of(theme.Bridge),
	}
}

// sample is a point of a pattern.
type sample struct {
	texel
	// x and y are the centre of the stone that it lies on, or else the point itself.
	x, y float64
}

func newSurface(from *content.Surface, g *grain, t *texture) *surface {
	if from == nil {
		return nil
	}
	s := &surface{pattern: from.Pattern, color: fromColor(from.Color), accent: fromColor(from.Accent), patches: from.Patches.Float(), grain: g, texture: t}
	s.edge = s.color
	if from.Edge != nil {
		s.edge = fromColor(*from.Edge)
	}
	return s
}

// built reports whether the pattern is laid by hand.
func (s *surface) built() bool {
	switch s.pattern {
	case content.PatternCobbles, content.PatternBricks, content.PatternPlanks:
		return true
	default:
		return s.gridded()
	}
}

// gridded reports whether the pattern's own joints follow the map's tiles.
func (s *surface) gridded() bool {
	return s.pattern == content.PatternFlagstones || s.pattern == content.PatternPlates || s.pattern == content.PatternTiles
}

// soft reports whether the pattern is ground that feet wear down.
func (s *surface) soft() bool {
	return s.pattern == content.PatternDirt || s.pattern == content.PatternGrass || s.pattern == content.PatternSnow
}

// at paints a point: the picture, over as much of the pattern as shows through it.
func (s *surface) at(x, y float64, sharp sharpness) sample {
	if s.texture == nil {
		return s.bare(x, y, sharp)
	}
	c, opacity := s.texture.at(x, y)
	var under texel
	if opacity < 1 || s.pattern == content.PatternLava {
		under = s.bare(x, y, sharp).texel
	}
	return sample{texel{c.plus(under.times(1 - opacity)), under.glow}, x, y}
}

func (s *surface) bare(x, y float64, sharp sharpness) sample {
	switch s.pattern {
	case content.PatternCobbles:
		return s.cobbles(x, y, sharp)
	case content.PatternFlagstones:
		return s.flagstones(x, y, sharp)
	case content.PatternBricks:
		return s.bricks(x, y, sharp)
	case content.PatternPlates:
		return s.plates(x, y, sharp)
	case content.PatternTiles:
		return s.tiles(x, y, sharp)
	case content.PatternPlanks:
		return s.planks(x, y, sharp)
	case content.PatternRock:
		return s.rock(x, y, sharp)
	case content.PatternBasalt:
		return s.basalt(x, y, sharp)
	case content.PatternIce:
		return s.ice(x, y, sharp)
	default:
		return sample{s.seamless(x, y, sharp), x, y}
	}
}

// seamless paints the patterns that are not made of stones.
func (s *surface) seamless(x, y float64, sharp sharpness) texel {
	switch s.pattern {
	case content.PatternWater:
		return s.water(x, y, sharp)
	case content.PatternLava:
		return s.lava(x, y, sharp)
	case content.PatternHedge:
		return s.hedge(x, y, sharp)
	case content.PatternSnow:
		return texel{rgb: s.overgrow(s.drifts(s.color, x, y, sharp), x, y, 0, sharp)}
	case content.PatternPines:
		return texel{rgb: s.drifts(s.accent, x, y, sharp)}
	case content.PatternTrees:
		return texel{rgb: s.color.tone(0.1*s.grain.at(2*x, 2*y) - 0.25)}
	case content.PatternGrass:
		return s.turf(x, y, sharp)
	default:
		return s.dirt(x, y, sharp)
	}
}

// seenFromAbove is at, except that bricks, which show their sides, give way to larger blocks.
func (s *surface) seenFromAbove(x, y float64, sharp sharpness) sample {
	if s.pattern != content.PatternBricks || s.texture != nil {
		return s.at(x, y, sharp)
	}
	p := course(x, y, 0.8, 0.5, 0.1, 0.4)
	return sample{texel{rgb: s.dress(p, cut{0.025, 0.07, 0.14, 0.5}, sharp)}, p.x, p.y}
}

// growth is above 0 where the accent has taken hold.
// Below -0.45 no caller can see it, so it is only rough there.
func (s *surface) growth(x, y float64) float64 {
	broad := 0.62*s.grain.at(0.55*x+17, 0.55*y) - 0.85 + 1.1*s.patches
	if broad < -0.8 {
		return broad
	}
	return broad + 0.38*s.grain.at(1.9*x, 1.9*y+31)
}

// overgrow lays patches of the accent over a colour. They spread furthest along joints.
func (s *surface) overgrow(c rgb, x, y, joint float64, sharp sharpness) rgb {
	if s.patches == 0 {
		return c
	}
	depth := s.growth(x, y) + 0.24*joint
	if depth < -0.2 {
		return c
	}
	fleck := s.grain.at(8*x, 8*y)
	depth += 0.09 * fleck
	return c.mix(s.accent.tone(0.05*fleck-0.14*sharp.inside(0.06-depth)), 0.62*sharp.inside(depth))
}
