package dungeon

import (
	"crawler/content"
	"crawler/maps"
)

// best returns the tile with the highest score, if any is above 0. The dice add up to 9 to each score.
func (b *builder) best(dice *content.Dice, score func(maps.Tile) int) (best maps.Tile, found bool) {
	top := 0
	for t := range b.grid.Tiles() {
		if n := score(t); n > 0 && n+9 > top {
			if n += dice.Below(10); n > top {
				best, top = t, n
			}
		}
	}
	return best, top > 0
}

// spread puts some number of a thing on the best tiles. On a symmetrical map they come in pairs where they can.
func (b *builder) spread(dice *content.Dice, count int, score func(maps.Tile) int, put func(maps.Tile)) {
	for count > 0 {
		at, found := b.best(dice, score)
		if !found {
			return
		}
		put(at)
		if count--; count > 0 && score(b.twin(at)) > 0 {
			put(b.twin(at))
			count--
		}
	}
}

// clearance is the distance to the nearest thing that stands on the map, up to a limit.
func (b *builder) clearance(t maps.Tile, limit int) int { return nearest(t, b.taken, limit) }

func nearest(t maps.Tile, others []maps.Tile, limit int) int {
	for _, o := range others {
		limit = min(limit, max(t.X-o.X, o.X-t.X, t.Y-o.Y, o.Y-t.Y))
	}
	return limit
}

// count gives the number of tiles with a terrain in the square that reaches so far from a tile.
func (b *builder) count(t maps.Tile, reach int, terrain maps.Terrain) (n int) {
	for y := t.Y - reach; y <= t.Y+reach; y++ {
		for x := t.X - reach; x <= t.X+reach; x++ {
			if b.grid.At(maps.Tile{X: x, Y: y}) == terrain {
				n++
			}
		}
	}
	return n
}

// isOn reports whether a tile is some ground, and not at the map's edge, which would cut a picture.
func (b *builder) isOn(t maps.Tile, ground content.Ground) bool {
	terrains := [...]maps.Terrain{
		content.OnPlatform: maps.Platform, content.OnFloor: maps.Floor, content.OnRoad: maps.Road,
		content.OnWater: maps.Water, content.OnWallFace: maps.Wall, content.OnWallTop: maps.Wall,
	}
	if b.grid.At(t) != terrains[ground] || !b.grid.Contains(t.Step(1)) || !b.grid.Contains(t.Step(5)) {
		return false
	}
	return terrains[ground] != maps.Wall || (b.grid.At(t.Step(2)) != maps.Wall) == (ground == content.OnWallFace)
}
