package tiled

import (
	"bytes"
	"fmt"
	"image"
	"strings"

	"crawler/internal/format/jsonfile"
	"crawler/maps"
)

// Terrain is what a layer, a tile or an object paints: a letter of a map's rows.
type Terrain byte

const (
	unassigned Terrain = 0
	skipped    Terrain = ' '
	wall       Terrain = '#'
	road       Terrain = '.'
	floor      Terrain = ','
	platform   Terrain = '_'
	water      Terrain = '~'
	objective  Terrain = 'O'
	firstEntry Terrain = '1'
	lastEntry  Terrain = '9'
)

// ParseTerrain reads a terrain's name, or "none" for a layer that is to be left out.
func ParseTerrain(word string) (Terrain, error) {
	if jsonfile.Fold(word) == "none" {
		return skipped, nil
	}
	if t := terrainNamed(word); t != unassigned {
		return t, nil
	}
	choices := []string{"road", "floor", "platform", "water", "wall", "entry", "objective", "none"}
	return unassigned, fmt.Errorf("there is no terrain %s%s", jsonfile.Quote(word), jsonfile.OneOf(word, choices))
}

// singular folds a name, so that "Walls" and "wall" are one.
func singular(word string) string {
	const longest = 64 // Each of a layer's objects may ask about its name, so a huge one is not read.
	if len(word) > longest {
		return ""
	}
	if word = jsonfile.Fold(word); word == "entries" {
		return "entry"
	}
	return strings.TrimSuffix(word, "s")
}

func terrainNamed(word string) Terrain {
	switch word = singular(word); word {
	case "wall":
		return wall
	case "road":
		return road
	case "floor", "openfloor":
		return floor
	case "platform":
		return platform
	case "water", "chasm":
		return water
	case "objective":
		return objective
	case "entry":
		return firstEntry
	}
	if digit, ok := strings.CutPrefix(word, "entry"); ok {
		return entryNumbered(digit)
	}
	return unassigned
}

func entryNumbered(digit string) Terrain {
	if len(digit) == 1 && Terrain(digit[0]).isEntry() {
		return Terrain(digit[0])
	}
	return unassigned
}

func (t Terrain) isEntry() bool { return t >= firstEntry && t <= lastEntry }

// String gives the name that ParseTerrain reads.
func (t Terrain) String() string {
	if t.isEntry() {
		return "entry " + string(rune(t))
	}
	return map[Terrain]string{skipped: "none", wall: "wall", road: "road", floor: "floor", platform: "platform", water: "water", objective: "objective"}[t]
}

// canvas is the tiles of a map in the making. Its bounds are in Tiled's tiles, which may be negative.
type canvas struct {
	bounds  image.Rectangle
	letters []byte
}

func newCanvas(bounds image.Rectangle) *canvas {
	return &canvas{bounds, bytes.Repeat([]byte{byte(wall)}, bounds.Dx()*bounds.Dy())}
}

// canvasOf copies a grid that has no entries, as a Moving AI map has none.
func canvasOf(grid *maps.Grid) *canvas {
	letters := map[maps.Terrain]Terrain{maps.Wall: wall, maps.Floor: floor, maps.Water: water}
	c := newCanvas(image.Rect(0, 0, grid.Width(), grid.Height()))
	for at, terrain := range grid.Tiles() {
		c.paint(image.Point(at), letters[terrain])
	}
	return c
}

// tile returns what a pack calls one of Tiled's tiles.
func (c *canvas) tile(p image.Point) maps.Tile { return maps.Tile(p.Sub(c.bounds.Min)) }

// nearest returns the tile of the map that is closest to one that may be off it.
func (c *canvas) nearest(p image.Point) image.Point {
	return image.Pt(max(c.bounds.Min.X, min(p.X, c.bounds.Max.X-1)), max(c.bounds.Min.Y, min(p.Y, c.bounds.Max.Y-1)))
}

// soleEntry is unassigned unless the map has exactly one.
func (c *canvas) soleEntry() (sole Terrain) {
	for _, letter := range c.letters {
		if t := Terrain(letter); t.isEntry() && t != sole {
			if sole != unassigned {
				return unassigned
			}
			sole = t
		}
	}
	return sole
}

func (c *canvas) at(p image.Point) Terrain {
	if !p.In(c.bounds) {
		return wall
	}
	t := c.tile(p)
	return Terrain(c.letters[t.Y*c.bounds.Dx()+t.X])
}

// paint reports whether the tile is on the map.
func (c *canvas) paint(p image.Point, terrain Terrain) bool {
	if !p.In(c.bounds) {
		return false
	}
	t := c.tile(p)
	c.letters[t.Y*c.bounds.Dx()+t.X] = byte(terrain)
	return true
}
