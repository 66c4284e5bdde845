package scenery

import (
	"crawler/content"
	"crawler/maps"
)

// reserved marks the tiles that scatter must leave bare.
func reserved(m *content.Map) map[maps.Tile]bool {
	taken := map[maps.Tile]bool{m.HeroStart(): true}
	for _, trap := range m.Traps {
		taken[trap.At] = true
		if trap.Lever != nil {
			taken[*trap.Lever] = true
		}
	}
	for _, npc := range m.NPCs {
		taken[npc.At] = true
		if npc.Chest != nil {
			taken[*npc.Chest] = true
		}
	}
	for _, prop := range m.Props {
		taken[prop.At] = true
	}
	// Gates and the objective are larger than their tiles.
	for at, terrain := range m.Grid().Tiles() {
		if terrain == maps.Entry || terrain == maps.Objective {
			for i := range 9 {
				taken[step(at, i%3-1, i/3-1)] = true
			}
		}
	}
	return taken
}

// scatter strews the theme's props, one at most to a tile. Earlier rules choose first.
func (s *Scene) scatter(taken map[maps.Tile]bool) {
	for i, rule := range s.theme.Scatter {
		crowded := make([]bool, s.grid.Width()*s.grid.Height())
		for at := range s.grid.Tiles() {
			d := roll(at.X, at.Y, 1000+i)
			if d.next() >= maps.Fixed(rule.Chance).Float() || taken[at] || crowded[s.grid.Index(at)] || !s.suits(at, rule) {
				continue
			}
			taken[at] = true
			s.crowd(crowded, at, rule.Spacing)
			x, y := s.footing(at)
			size := rule.Size.Float()
			if rule.On != content.OnWallFace {
				x, y, size = x+d.within(0.18), y+d.within(0.1), size*(1+d.within(0.1))
			}
			s.place(rule.Prop, Prop{X: x, Y: y, Size: size})
		}
	}
}

// crowd marks the tiles that are nearer to at than spacing.
func (s *Scene) crowd(crowded []bool, at maps.Tile, spacing int) {
	for dy := range spacing {
		for dx := -spacing; dx <= spacing; dx++ {
			if t := step(at, dx, dy); dx*dx+dy*dy < spacing*spacing && s.grid.Contains(t) {
				crowded[s.grid.Index(t)] = true
			}
		}
	}
}

// suits reports whether a tile is the ground that a rule asks for.
func (s *Scene) suits(at maps.Tile, rule content.Scatter) bool {
	terrain := s.grid.At(at)
	switch rule.On {
	case content.OnPlatform:
		return terrain == maps.Platform
	case content.OnFloor:
		return terrain == maps.Floor
	case content.OnRoad:
		return terrain == maps.Road && spanAt(s.grid, at) == noSpan
	case content.OnWater:
		return terrain == maps.Water
	case content.OnWallFace:
		return s.isFace(at) && at.Y > 0 // on the top row, the edge of the picture would cut it
	default:
		// Props are drawn at full brightness, so none stands where the picture fades out.
		inner := s.grid.Contains(step(at, -1, -1)) && s.grid.Contains(step(at, 1, 1))
		return terrain == maps.Wall && !s.isFace(at) && inner
	}
}

func (s *Scene) isFace(at maps.Tile) bool {
	return s.grid.At(at) == maps.Wall && s.grid.At(step(at, 0, 1)) != maps.Wall
}

// footing is where a prop's feet go on a tile: at the foot of a wall's face, or just below the centre.
func (s *Scene) footing(at maps.Tile) (x, y float64) {
	if s.isFace(at) {
		return float64(at.X), float64(at.Y) + 0.48
	}
	return float64(at.X), float64(at.Y) + 0.2
}
