package draft

import "crawler/maps"

// Brush is how a stroke paints.
type Brush struct {
	Letter rune
	// Size is the side of the square that it covers.
	Size int
	// Edged turns the wall beside new road or floor into platform, except on the map's rim.
	Edged bool
	// MirrorX paints the left and the right half alike, and MirrorY the top and the bottom.
	MirrorX, MirrorY bool
}

// Covered lists the tiles that a brush paints along a stroke. Some may come twice.
func (t Tiles) Covered(stroke []maps.Tile, b Brush) (covered []maps.Tile) {
	for _, middle := range stroke {
		for i := range b.Size * b.Size {
			at := maps.Tile{X: middle.X + i%b.Size - (b.Size-1)/2, Y: middle.Y + i/b.Size - (b.Size-1)/2}
			if !t.Has(at) {
				continue
			}
			covered = append(covered, at)
			across, down := t.Width()-1-at.X, t.Height()-1-at.Y
			if b.MirrorX {
				covered = append(covered, maps.Tile{X: across, Y: at.Y})
			}
			if b.MirrorY {
				covered = append(covered, maps.Tile{X: at.X, Y: down})
			}
			if b.MirrorX && b.MirrorY {
				covered = append(covered, maps.Tile{X: across, Y: down})
			}
		}
	}
	return covered
}

// Painted returns the tiles after a stroke. Road and floor go round entries and objectives, so a way can be drawn from one to the other.
func (t Tiles) Painted(stroke []maps.Tile, b Brush) Tiles {
	tiles, way := t.clone(), b.Letter == Road || b.Letter == Floor
	for _, at := range t.Covered(stroke, b) {
		if !way || !IsMark(t.At(at)) {
			tiles[at.Y][at.X] = b.Letter
		}
		for d := maps.Direction(0); d < 8 && way && b.Edged; d++ {
			if next := at.Step(d); tiles.At(next) == Wall && t.Has(next.Step(1)) && t.Has(next.Step(5)) {
				tiles[next.Y][next.X] = Platform
			}
		}
	}
	return tiles
}

// Line lists the tiles from one to another. Each shares a side with the last, since nobody can walk between corners.
func Line(from, to maps.Tile) []maps.Tile {
	across, stepX := span(from.X, to.X)
	down, stepY := span(from.Y, to.Y)
	line := []maps.Tile{from}
	for x, y := 0, 0; x < across || y < down; {
		if (2*x+1)*down < (2*y+1)*across {
			x++
		} else {
			y++
		}
		line = append(line, maps.Tile{X: from.X + x*stepX, Y: from.Y + y*stepY})
	}
	return line
}

// Straightened returns the end of a line that goes only across or only down, whichever is nearer to a tile.
func Straightened(from, to maps.Tile) maps.Tile {
	across, _ := span(from.X, to.X)
	if down, _ := span(from.Y, to.Y); down > across {
		return maps.Tile{X: from.X, Y: to.Y}
	}
	return maps.Tile{X: to.X, Y: from.Y}
}

func span(from, to int) (length, step int) {
	if to < from {
		return from - to, -1
	}
	return to - from, 1
}

// Rectangle lists the tiles between two corners, or only those of the outline.
func Rectangle(a, b maps.Tile, hollow bool) (tiles []maps.Tile) {
	for y := min(a.Y, b.Y); y <= max(a.Y, b.Y); y++ {
		for x := min(a.X, b.X); x <= max(a.X, b.X); x++ {
			if !hollow || x == a.X || x == b.X || y == a.Y || y == b.Y {
				tiles = append(tiles, maps.Tile{X: x, Y: y})
			}
		}
	}
	return tiles
}
