package layout

import (
	"bytes"
	"iter"

	"crawler/maps"
)

// The letters of the terrains.
const (
	wall     byte = '#'
	road     byte = '.'
	floor    byte = ','
	platform byte = '_'
	water    byte = '~'
)

// symmetry is how one half of a plan repeats the other.
type symmetry uint8

const (
	asymmetric symmetry = iota
	leftRight
	topBottom
	halfTurn
)

// canvas holds the tiles, and paints each together with its twin.
type canvas struct {
	width, height int
	tiles         []byte
	// locked tiles are finished: only a way for the hero may still cut through them.
	locked []bool
	// middle is a tile, so that a road can run along an axis. An even side has one line of wall to spare.
	middle maps.Tile
	// inside is what may be other than wall. A wall's face takes a row, so there are two above it.
	inside   box
	symmetry symmetry
}

func newCanvas(width, height int) canvas {
	middle := maps.Tile{X: (width - 1) / 2, Y: (height - 1) / 2}
	return canvas{
		width: width, height: height, middle: middle, inside: around(middle, middle.X-1, middle.Y-2),
		tiles: bytes.Repeat([]byte{wall}, width*height), locked: make([]bool, width*height),
	}
}

func (c *canvas) index(t maps.Tile) int { return t.Y*c.width + t.X }

func (c *canvas) at(t maps.Tile) byte {
	if !c.inside.has(t) {
		return wall
	}
	return c.tiles[c.index(t)]
}

// spare reports whether a tile may still be painted.
func (c *canvas) spare(t maps.Tile) bool { return c.inside.has(t) && !c.locked[c.index(t)] }

func (c *canvas) twin(t maps.Tile) maps.Tile {
	if c.symmetry == leftRight || c.symmetry == halfTurn {
		t.X = 2*c.middle.X - t.X
	}
	if c.symmetry == topBottom || c.symmetry == halfTurn {
		t.Y = 2*c.middle.Y - t.Y
	}
	return t
}

func (c *canvas) twinBox(b box) box {
	return spanning(c.twin(maps.Tile{X: b.left, Y: b.top}), c.twin(maps.Tile{X: b.right, Y: b.bottom}))
}

// force paints a tile and its twin, even if they are locked, and locks them.
func (c *canvas) force(t maps.Tile, letter byte) {
	if c.inside.has(t) {
		i, j := c.index(t), c.index(c.twin(t))
		c.tiles[i], c.tiles[j], c.locked[i], c.locked[j] = letter, letter, true, true
	}
}

func (c *canvas) set(t maps.Tile, letter byte) {
	if c.spare(t) {
		c.tiles[c.index(t)], c.tiles[c.index(c.twin(t))] = letter, letter
	}
}

func (c *canvas) paint(area iter.Seq[maps.Tile], letter byte) {
	for t := range area {
		c.set(t, letter)
	}
}

// replace paints only the tiles that have one letter.
func (c *canvas) replace(area iter.Seq[maps.Tile], old, letter byte) {
	for t := range area {
		if c.at(t) == old {
			c.set(t, letter)
		}
	}
}

// fix paints the spare tiles of an area, and locks them.
func (c *canvas) fix(area iter.Seq[maps.Tile], letter byte) {
	for t := range area {
		if c.spare(t) {
			c.force(t, letter)
		}
	}
}

// keep locks the tiles of an area that have a letter.
func (c *canvas) keep(area iter.Seq[maps.Tile], letter byte) {
	for t := range area {
		if c.at(t) == letter {
			c.force(t, letter)
		}
	}
}

func (c *canvas) count(area box, letter byte) (n int) {
	for y := max(area.top, 0); y <= min(area.bottom, c.height-1); y++ {
		for x := max(area.left, 0); x <= min(area.right, c.width-1); x++ {
			if c.tiles[y*c.width+x] == letter {
				n++
			}
		}
	}
	return n
}

// beside counts the four neighbours of a tile that have a letter.
func (c *canvas) beside(t maps.Tile, letter byte) (n int) {
	for d := maps.Direction(0); d < 8; d += 2 {
		if c.at(t.Step(d)) == letter {
			n++
		}
	}
	return n
}

// distances gives each tile's distance, in king's moves, from the nearest that is a source.
func (c *canvas) distances(source func(i int) bool) []int {
	far := make([]int, len(c.tiles))
	for i := range far {
		if !source(i) {
			far[i] = c.width
		}
	}
	w := c.width
	for y := 1; y < c.height-1; y++ {
		for i := y*w + 1; i < y*w+w-1; i++ {
			far[i] = min(far[i], 1+min(far[i-1], far[i-w-1], far[i-w], far[i-w+1]))
		}
	}
	for y := c.height - 2; y > 0; y-- {
		for i := y*w + w - 2; i > y*w; i-- {
			far[i] = min(far[i], 1+min(far[i+1], far[i+w+1], far[i+w], far[i+w-1]))
		}
	}
	return far
}

// region lists the tiles that straight steps join to one, over letters that pass, and marks them as seen.
func (c *canvas) region(from maps.Tile, seen []bool, passes func(byte) bool) []maps.Tile {
	found := []maps.Tile{from}
	seen[c.index(from)] = true
	for i := 0; i < len(found); i++ {
		for d := maps.Direction(0); d < 8; d += 2 {
			if next := found[i].Step(d); c.inside.has(next) && !seen[c.index(next)] && passes(c.at(next)) {
				seen[c.index(next)], found = true, append(found, next)
			}
		}
	}
	return found
}

// best returns the tile inside with the highest score, if any is above 0.
func (c *canvas) best(score func(maps.Tile) int) (best maps.Tile, found bool) {
	top := 0
	for t := range c.inside.all() {
		if n := score(t); n > top {
			best, top = t, n
		}
	}
	return best, top > 0
}
