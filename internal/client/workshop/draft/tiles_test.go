package draft

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"crawler/maps"
)

func tile(x, y int) maps.Tile { return maps.Tile{X: x, Y: y} }

func drawn(rows string) Tiles { return ReadTiles(strings.Fields(rows)) }

func expectTiles(t *testing.T, what string, got Tiles, want string) {
	t.Helper()
	if !slices.Equal(got.Rows(), strings.Fields(want)) {
		t.Errorf("%s gives\n%s\nand not\n%s", what, strings.Join(got.Rows(), "\n"), strings.Join(strings.Fields(want), "\n"))
	}
}

func TestStrokes(t *testing.T) {
	const rock = "###### ###### ###### ###### ######"
	road := Brush{Letter: Road, Size: 1}
	for _, c := range []struct {
		name, before string
		stroke       []maps.Tile
		brush        Brush
		after        string
	}{
		{"a slanting line", rock, Line(tile(0, 0), tile(5, 2)), road, "..#### #....# ####.. ###### ######"},
		{"a straightened line", rock, Line(tile(1, 1), Straightened(tile(1, 1), tile(2, 4))), road, "###### #.#### #.#### #.#### #.####"},
		{"a wide brush at the rim", rock, []maps.Tile{tile(0, 0)}, Brush{Letter: Water, Size: 3}, "~~#### ~~#### ###### ###### ######"},
		{"an outline", rock, Rectangle(tile(4, 3), tile(1, 1), true), road, "###### #....# #.##.# #....# ######"},
		{"a rectangle", rock, Rectangle(tile(1, 2), tile(2, 1), false), road, "###### #..### #..### ###### ######"},
		{"both mirrors", rock, []maps.Tile{tile(1, 0)}, Brush{Letter: Road, Size: 1, MirrorX: true, MirrorY: true}, "#.##.# ###### ###### ###### #.##.#"},
		{"edges, which spare water and the rim", "###### #~#### ###### ###### ######", Line(tile(0, 2), tile(2, 2)), Brush{Letter: Road, Size: 1, Edged: true}, "###### #~__## ..._## #___## ######"},
		{"road from an entry to an objective", "1##O", Line(tile(0, 0), tile(3, 0)), road, "1..O"},
		{"wall over them", "1..O", Line(tile(0, 0), tile(3, 0)), Brush{Letter: Wall, Size: 1}, "####"},
		{"a fill, which does not pass corners", "..#. .#.. #...", drawn("..#. .#.. #...").Area(tile(0, 0)), Brush{Letter: Water, Size: 1}, "~~#. ~#.. #..."},
	} {
		before := drawn(c.before)
		expectTiles(t, c.name, before.Painted(c.stroke, c.brush), c.after)
		expectTiles(t, "the tiles before "+c.name, before, c.before)
	}
}

func TestEveryLineCanBeWalked(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		from, to := tile(dice.IntN(20), dice.IntN(20)), tile(dice.IntN(20), dice.IntN(20))
		line := Line(from, to)
		tiles := Solid(20, 20).Painted(line, Brush{Letter: Road, Size: 1})
		across, _ := span(from.X, to.X)
		if down, _ := span(from.Y, to.Y); len(line) != across+down+1 || !slices.Contains(tiles.Area(from), to) {
			t.Fatalf("the line from %v to %v is %v", from, to, line)
		}
	}
}

func TestWrongRowsCanBeEdited(t *testing.T) {
	expectTiles(t, "no rows", ReadTiles(nil), "#")
	expectTiles(t, "ragged rows", drawn("1. ..é. O"), "1.## ..é. O###")
	expectTiles(t, "an unknown letter", drawn("1é0O").Known(), "1##O")
}

func TestMarksMoveWhole(t *testing.T) {
	tiles := drawn("#1.. #1.. ##,O")
	moved, fits := tiles.MarkMoved(tile(1, 1), tile(0, 2))
	expectTiles(t, "a move", moved, "#... 1... 1#,O")
	if _, overTheRim := tiles.MarkMoved(tile(1, 0), tile(0, 2)); !fits || overTheRim {
		t.Errorf("a move onto the map fits: %v, and one half off it: %v", fits, overTheRim)
	}
	expectTiles(t, "an objective taken off open floor", drawn(",O#").Unmarked(tile(1, 0)), ",,#")
}
