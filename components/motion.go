package components

import (
	"iter"

	"crawler/maps"
)

// Route is an enemy's place in its wave and on its lane.
type Route struct {
	// What walking needs comes first, and is small, since a crowd's cost is in the memory that it touches.

	// It has gone the distance Along from the centre of From, toward the neighbour at Heading.
	From  maps.Tile  `json:"from"`
	Along maps.Fixed `json:"along"`
	// Left is the distance to the end of its way from From, as known when the step began.
	Left maps.Fixed `json:"left"`
	// Slide is what is left of a push.
	Slide maps.Fixed `json:"slide,omitzero"`
	// Trail holds the last headings, four bits each and plus one, for a push to retrace.
	// Passed holds, in the same way, how many waypoints each of those steps put behind it.
	Trail  uint64 `json:"trail,omitzero"`
	Passed uint64 `json:"passed,omitzero"`
	// Lane indexes the map's lanes, and Leg counts the waypoints passed.
	Lane      int32 `json:"lane"`
	Leg       int16 `json:"leg,omitzero"`
	TurnBacks int16 `json:"turn_backs,omitzero"`
	// Crossed counts the tile centres that it has reached in this tick, as far as the trail goes.
	Crossed uint8          `json:"crossed,omitzero"`
	Heading maps.Direction `json:"heading"`
	Enraged bool           `json:"enraged,omitzero"`
	Arrived bool           `json:"arrived,omitzero"`
	// Thrown is set from a shove until the floor has felt it land on From.
	Thrown bool `json:"thrown,omitzero"`
	// Pushed stays set from a push until the next tile's centre.
	Pushed bool `json:"pushed,omitzero"`
	// Retreating is set while it heads back to its entry.
	Retreating bool `json:"retreating,omitzero"`
	// Unpaid enemies were summoned by the living, and give nothing, so that they cannot be farmed.
	Unpaid bool `json:"unpaid,omitzero"`

	Wave int `json:"wave"`
	// Depth counts the summoners between it and the wave's list.
	Depth int `json:"depth,omitzero"`
	// Brood is the number, from 1, of the wave's brood that it belongs to, and Heirs that of the one that its death leaves.
	Brood int `json:"brood,omitzero"`
	Heirs int `json:"heirs,omitzero"`
}

// TrailLength is how many steps a Trail holds.
const TrailLength = 16

// Next returns its step from a tile, by some routes.
func (r *Route) Next(routes *maps.Network, from maps.Tile) (maps.Move, bool) {
	return routes.Next(int(r.Lane), int(r.Leg), from)
}

// To is the tile that the enemy is stepping onto.
func (r *Route) To() maps.Tile { return r.From.Step(r.Heading) }

// Remaining is the distance still to walk.
func (r *Route) Remaining() maps.Fixed { return r.Left - r.Along }

// Entered yields the tiles whose centres it has reached in this tick, the latest first.
func (r *Route) Entered() iter.Seq[maps.Tile] {
	return func(yield func(maps.Tile) bool) {
		at, trail := r.From, r.Trail
		for n := r.Crossed; n > 0 && trail != 0 && yield(at); n-- {
			at, trail = at.Step(maps.Direction(trail&15-1).Turn(4)), trail>>4
		}
	}
}

// Walker is on the hero and NPCs, who hold a post.
type Walker struct {
	Post maps.Tile `json:"post"`
	// Path is the tiles still to visit.
	Path []maps.Tile `json:"path,omitempty"`
	// Astray is set on the hero from when it steps out of its own accord until it is back, or is given an order.
	Astray bool `json:"astray,omitzero"`
	// Placed is the number, from 1, of the map's NPC that it is, and Stop counts the stops of that one's patrol that it has left.
	Placed int `json:"placed,omitzero"`
	Stop   int `json:"stop,omitzero"`
	// Recruited is set while it follows the hero, and WavesLeft counts down to its going home, if it ever does.
	Recruited bool `json:"recruited,omitzero"`
	WavesLeft int  `json:"waves_left,omitzero"`
}
