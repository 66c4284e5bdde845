package field

import (
	"image/color"

	"crawler/ecs"
	"crawler/maps"
)

// The widths of frames, in tiles.
const (
	propTiles  = 1.7
	towerTiles = 1.6
	enemyTiles = 1.35
	// figureTiles is for the few who must stand out of a crowd: heroes, NPCs and bosses.
	figureTiles = 1.9
	// tallestTower leaves the middle of the tile behind a tower in view.
	tallestTower = 1.2
	// footing is how far below its place a thing's feet are drawn.
	footing = 0.3
)

// frameTiles returns the width of a definition's frame. A tower's shrinks until its drawing fits its tile.
func (v *View) frameTiles(def *ecs.Def) float64 {
	tiles := figureTiles
	switch picture := def.Look.Graphic; {
	case def.Trap != nil:
		tiles = propTiles
	case def.Tower != nil:
		tiles = 1 / max(1/towerTiles, v.canvas.Width(picture), v.canvas.Height(picture)/tallestTower)
	case def.Enemy != nil && !def.Enemy.Boss:
		tiles = enemyTiles
	}
	return tiles * def.Look.Size.Float()
}

// rank is the look of an enemy that has some times its definition's health.
type rank struct {
	health maps.Fixed
	growth float64
	rim    color.RGBA
}

var ranks = [...]rank{
	{0, 1, color.RGBA{}},
	{maps.Whole(4), 1.07, color.RGBA{0x94, 0xa4, 0xc4, 0xff}},
	{maps.Whole(10), 1.14, color.RGBA{0xf0, 0xb8, 0x30, 0xff}},
	{maps.Whole(20), 1.2, color.RGBA{0xe8, 0x28, 0x38, 0xff}},
}

// heroRim finds the hero in a crowd.
var heroRim = color.RGBA{0x70, 0xd8, 0xff, 0xff}

// rankOf gives the lowest rank to a boss, which needs none.
func rankOf(e *ecs.Entity) *rank {
	i := 0
	if common(e.Def()) {
		for i+1 < len(ranks) && e.Health().Scale >= ranks[i+1].health {
			i++
		}
	}
	return &ranks[i]
}

// tilesOf returns the width of an entity's frame.
func (v *View) tilesOf(e *ecs.Entity) float64 { return v.frameTiles(e.Def()) * rankOf(e).growth }

// common reports whether an entity is one of the crowd, whose marks give way to all others.
func common(def *ecs.Def) bool { return def.Enemy != nil && !def.Enemy.Boss }
