package maps

import (
	"encoding/binary"
	"math/bits"
)

// stops has a bit for each tile and straight direction, set where a jump must end: at a corner,
// before a wall or on a goal. Each direction numbers the tiles in the order in which it
// passes them, so a jump is a search for the next set bit, many tiles at a time.
type stops struct {
	bits  []byte
	order [4]numbering
}

type numbering struct{ origin, perX, perY int }

func newStops(width, height int) stops {
	tiles := width * height
	// The spare bytes let run read a whole word at the last tile.
	return stops{make([]byte, 4*tiles/8+9), [4]numbering{
		{0, 1, width}, {tiles, height, 1}, {3*tiles - 1, -1, -width}, {4*tiles - 1, -height, -1},
	}}
}

// place returns the number of a tile's bit for a straight direction.
func (s *stops) place(t Tile, d Direction) uint {
	o := &s.order[d/2&3]
	return uint(o.origin + t.X*o.perX + t.Y*o.perY)
}

// stopsAt gives, for a tile's links, the straight directions in which a jump must end on it.
var stopsAt = func() (table [256]uint8) {
	for links := range table {
		for d := 0; d < 8; d += 2 {
			if links>>d&1 == 0 || turns[d][links] != 0 {
				table[links] |= 1 << d
			}
		}
	}
	return table
}()

// mark writes a tile's bits.
func (s *stops) mark(t Tile, links uint8, goal bool) {
	ends := stopsAt[links]
	if goal {
		ends = straights
	}
	for d := Direction(0); d < 8; d += 2 {
		place := s.place(t, d)
		s.bits[place/8] = s.bits[place/8]&^(1<<(place%8)) | ends>>d&1<<(place%8)
	}
}

// run counts the steps from a place to the next stop. The first step must be allowed.
func (s *stops) run(from uint) int {
	for place := from + 1; ; place += 56 {
		if word := binary.LittleEndian.Uint64(s.bits[place/8:]) >> (place % 8); word != 0 {
			return int(place-from) + bits.TrailingZeros64(word)
		}
	}
}
