package maps

import (
	"fmt"
	"iter"
	"slices"
	"sync"
	"unicode/utf8"
)

// MaxSide is the most tiles that a grid may have along either side.
const MaxSide = 1024

// Terrain is what a tile is made of.
type Terrain uint8

// The terrains, with their letters in a map's rows.
const (
	Wall      Terrain = iota // #
	Road                     // . walk, traps
	Floor                    // , walk, build
	Platform                 // _ build; only the hero walks
	Water                    // ~ only flyers cross
	Entry                    // 1 to 9
	Objective                // O
)

// String names the terrain for messages.
func (t Terrain) String() string {
	return [...]string{"wall", "road", "open floor", "platform", "water", "entry", "objective"}[t]
}

// Buildable reports whether a tower may stand on the terrain.
func (t Terrain) Buildable() bool { return t == Floor || t == Platform }

// Mover is a way of getting about.
type Mover uint8

// The movers.
const (
	Walker  Mover = iota // ground enemies
	Climber              // the hero and NPCs, who also use platforms
	Flyer                // crosses everything but walls
)

// Crosses reports whether the mover can be on the terrain.
func (m Mover) Crosses(t Terrain) bool {
	switch t {
	case Wall:
		return false
	case Water:
		return m == Flyer
	case Platform:
		return m != Walker
	default:
		return true
	}
}

// Gate is one tile of an entry. An entry is as wide as the tiles that bear its digit.
type Gate struct {
	Entry int
	At    Tile
}

// Grid is the terrain of a map. It never changes, so games may share it.
type Grid struct {
	width, height int
	terrain       []Terrain
	gates         []Gate
	objectives    []Tile
	// graphs holds each mover's graph with nothing blocked, made on first need, for NewGraph to copy.
	graphs [Flyer + 1]graphOnce
}

type graphOnce struct {
	once  sync.Once
	graph *Graph
}

// RowError is a mistake in the rows of a map.
type RowError struct {
	// At is where the mistake is; X counts letters.
	At      Tile
	Message string
}

// Error gives the message.
func (e RowError) Error() string { return e.Message }

// ParseGrid reads one string a row. It returns a grid, or the first mistake in each faulty row.
func ParseGrid(rows []string) (*Grid, []RowError) {
	if len(rows) == 0 || rows[0] == "" {
		return nil, []RowError{{Message: "a map needs at least one tile"}}
	}
	width := utf8.RuneCountInString(rows[0])
	if width > MaxSide || len(rows) > MaxSide {
		return nil, []RowError{{Message: fmt.Sprintf("the map is %d×%d tiles; the limit is %d×%d", width, len(rows), MaxSide, MaxSide)}}
	}
	g := newGrid(width, len(rows))
	var mistakes []RowError
	for y, row := range rows {
		if mistake := g.readRow(y, row); mistake != nil {
			mistakes = append(mistakes, *mistake)
		}
	}
	if mistakes != nil {
		return nil, mistakes
	}
	slices.SortStableFunc(g.gates, func(a, b Gate) int { return a.Entry - b.Entry })
	return g, nil
}

func newGrid(width, height int) *Grid {
	return &Grid{width: width, height: height, terrain: make([]Terrain, width*height)}
}

func (g *Grid) readRow(y int, row string) *RowError {
	if n := utf8.RuneCountInString(row); n != g.width {
		return &RowError{Tile{min(n, g.width), y}, fmt.Sprintf("ragged tiles: row %d has %d tiles, but row 0 has %d", y, n, g.width)}
	}
	for x, letter := range []rune(row) {
		at := Tile{x, y}
		terrain, known := terrainOf(letter)
		switch {
		case !known:
			return &RowError{at, fmt.Sprintf("unknown tile %q at %v; use one of # . , _ ~ 1-9 O", letter, at)}
		case terrain == Entry:
			g.gates = append(g.gates, Gate{int(letter - '0'), at})
		case terrain == Objective:
			g.objectives = append(g.objectives, at)
		}
		g.terrain[g.Index(at)] = terrain
	}
	return nil
}

func terrainOf(letter rune) (Terrain, bool) {
	if letter >= '1' && letter <= '9' {
		return Entry, true
	}
	i := slices.Index([]rune{Wall: '#', Road: '.', Floor: ',', Platform: '_', Water: '~', Entry: '1', Objective: 'O'}, letter)
	return Terrain(max(i, 0)), i >= 0
}

// Width is the number of tiles in a row.
func (g *Grid) Width() int { return g.width }

// Height is the number of rows.
func (g *Grid) Height() int { return g.height }

// Contains reports whether the tile is on the grid.
func (g *Grid) Contains(t Tile) bool {
	return t.X >= 0 && t.Y >= 0 && t.X < g.width && t.Y < g.height
}

// Index numbers the tiles of the grid row by row, from 0.
func (g *Grid) Index(t Tile) int { return t.Y*g.width + t.X }

func (g *Grid) tile(index int) Tile { return Tile{index % g.width, index / g.width} }

// At returns a tile's terrain. Everything off the grid is wall.
func (g *Grid) At(t Tile) Terrain {
	if !g.Contains(t) {
		return Wall
	}
	return g.terrain[g.Index(t)]
}

// Tiles yields every tile, row by row.
func (g *Grid) Tiles() iter.Seq2[Tile, Terrain] {
	return func(yield func(Tile, Terrain) bool) {
		for i, terrain := range g.terrain {
			if !yield(g.tile(i), terrain) {
				return
			}
		}
	}
}

// Gates lists the entry tiles in order of entry. The caller must not change the slice.
func (g *Grid) Gates() []Gate { return g.gates }

// Entries lists the entry numbers in use, in order.
func (g *Grid) Entries() []int {
	var entries []int
	for _, gate := range g.gates {
		entries = append(entries, gate.Entry)
	}
	return slices.Compact(entries)
}

// Objectives lists the objective tiles. The caller must not change the slice.
func (g *Grid) Objectives() []Tile { return g.objectives }
