package bot

import (
	"fmt"

	"crawler/maps"
)

// Pen is a circle outside which a bot builds, upgrades and arms nothing. The zero value is the whole map.
type Pen struct {
	At     maps.Tile  `json:"at"`
	Radius maps.Fixed `json:"radius"`
}

// Holds reports whether a tile's centre is inside the pen, or on its edge.
func (p Pen) Holds(at maps.Tile) bool {
	return p.Radius == 0 || p.At.Centre().Within(at.Centre(), p.Radius)
}

// String gives the pen as the flag --within takes it.
func (p Pen) String() string { return fmt.Sprintf("%d,%d,%s", p.At.X, p.At.Y, p.Radius) }
