// Package draft is the map editor without its window: the tiles and the strokes that
// paint them, and the edits that place, move and remove what stands on a map.
package draft

import (
	"slices"
	"strings"

	"crawler/maps"
)

// The letters of the terrains. An entry's is its digit.
const (
	Wall      = '#'
	Road      = '.'
	Floor     = ','
	Platform  = '_'
	Water     = '~'
	Objective = 'O'
)

// IsEntry reports whether a letter is an entry's.
func IsEntry(letter rune) bool { return letter >= '1' && letter <= '9' }

// IsMark reports whether a letter is an entry's or an objective's.
func IsMark(letter rune) bool { return IsEntry(letter) || letter == Objective }

// Tiles is a map's letters, row by row. No method changes it.
type Tiles [][]rune

// ReadTiles takes rows as they are written, however wrong. It fills short ones with wall, and always has a tile.
func ReadTiles(rows []string) Tiles {
	tiles, width := make(Tiles, max(1, len(rows))), 1
	for y, row := range rows {
		tiles[y] = []rune(row)
		width = max(width, len(tiles[y]))
	}
	return tiles.Resized(Margins{Right: width - len(tiles[0])})
}

// Solid returns tiles that are all wall.
func Solid(width, height int) Tiles {
	return Tiles{nil}.Resized(Margins{Right: width, Bottom: height - 1})
}

// Blank returns wall with a road across it, from an entry to an objective. It needs 5×3 tiles.
func Blank(width, height int) Tiles {
	from, to := maps.Tile{X: 1, Y: height / 2}, maps.Tile{X: width - 3, Y: height / 2}
	tiles := Solid(width, height).Painted(Line(from, to), Brush{Letter: Road, Size: 1, Edged: true})
	tiles[from.Y][from.X], tiles[to.Y][to.X] = '1', Objective
	return tiles
}

// Width is the number of tiles in a row.
func (t Tiles) Width() int { return len(t[0]) }

// Height is the number of rows.
func (t Tiles) Height() int { return len(t) }

// Has reports whether a tile is on the map.
func (t Tiles) Has(at maps.Tile) bool {
	return at.X >= 0 && at.Y >= 0 && at.Y < len(t) && at.X < len(t[at.Y])
}

// At returns a tile's letter. All that is off the map is wall.
func (t Tiles) At(at maps.Tile) rune {
	if !t.Has(at) {
		return Wall
	}
	return t[at.Y][at.X]
}

// Rows gives the tiles as a map writes them.
func (t Tiles) Rows() []string {
	rows := make([]string, len(t))
	for y, row := range t {
		rows[y] = string(row)
	}
	return rows
}

// Known returns the tiles with wall for each letter that means nothing.
func (t Tiles) Known() Tiles {
	known := t.clone()
	for _, row := range known {
		for x, letter := range row {
			if !IsMark(letter) && !strings.ContainsRune(".,_~", letter) {
				row[x] = Wall
			}
		}
	}
	return known
}

func (t Tiles) clone() Tiles {
	tiles := make(Tiles, len(t))
	for y, row := range t {
		tiles[y] = slices.Clone(row)
	}
	return tiles
}

// Margins is how many tiles to add on each side. A negative number takes tiles away.
type Margins struct{ Left, Top, Right, Bottom int }

// Resized returns the tiles with margins of wall. At least one tile must be left.
func (t Tiles) Resized(m Margins) Tiles {
	tiles := make(Tiles, m.Top+t.Height()+m.Bottom)
	for y := range tiles {
		tiles[y] = make([]rune, m.Left+t.Width()+m.Right)
		for x := range tiles[y] {
			tiles[y][x] = t.At(maps.Tile{X: x - m.Left, Y: y - m.Top})
		}
	}
	return tiles
}

// Area lists the tiles that have a tile's letter, and are joined to it side by side.
func (t Tiles) Area(start maps.Tile) []maps.Tile {
	if !t.Has(start) {
		return nil
	}
	seen, area := make([]bool, t.Width()*t.Height()), []maps.Tile{start}
	seen[start.Y*t.Width()+start.X] = true
	for i := 0; i < len(area); i++ {
		for d := maps.Direction(0); d < 8; d += 2 {
			if next := area[i].Step(d); t.Has(next) && t.At(next) == t.At(start) && !seen[next.Y*t.Width()+next.X] {
				seen[next.Y*t.Width()+next.X], area = true, append(area, next)
			}
		}
	}
	return area
}

// Unmarked returns the tiles without the entry or the objective on a tile. It leaves
// road, so that no way is cut, or open floor where there is no road beside it.
func (t Tiles) Unmarked(at maps.Tile) Tiles {
	area, tiles, left := t.Area(at), t.clone(), rune(Road)
	beside := func(letter rune) bool {
		return slices.ContainsFunc(area, func(at maps.Tile) bool {
			return slices.ContainsFunc([]maps.Direction{0, 2, 4, 6}, func(d maps.Direction) bool { return t.At(at.Step(d)) == letter })
		})
	}
	if !beside(Road) && beside(Floor) {
		left = Floor
	}
	for _, at := range area {
		tiles[at.Y][at.X] = left
	}
	return tiles
}

// MarkMoved returns the tiles with the entry or the objective on one tile carried, whole, to another.
// It reports false if some of it would leave the map.
func (t Tiles) MarkMoved(from, to maps.Tile) (Tiles, bool) {
	tiles := t.Unmarked(from)
	for _, at := range t.Area(from) {
		if at = (maps.Tile{X: at.X + to.X - from.X, Y: at.Y + to.Y - from.Y}); !t.Has(at) {
			return t, false
		}
		tiles[at.Y][at.X] = t.At(from)
	}
	return tiles, true
}
