package components

import (
	"iter"

	"crawler/content"
	"crawler/maps"
)

// Route is an enemy's place in its wave and on its lane.
type Route struct {
	Wave int `json:"wave"`
	// Lane indexes the map's lanes, and Leg counts the waypoints passed.
	Lane int `json:"lane"`
	Leg  int `json:"leg,omitzero"`
	// It has gone the distance Along from the centre of From, toward the neighbour at Heading.
	From    maps.Tile      `json:"from"`
	Heading maps.Direction `json:"heading"`
	Along   maps.Fixed     `json:"along"`
	// Left is the distance to the objective from From, as known when the step began.
	Left maps.Fixed `json:"left"`
	// Trail holds the last headings, four bits each and plus one, for a push to retrace.
	Trail uint64 `json:"trail,omitzero"`
	// Crossed counts the tile centres that it has reached in this tick.
	Crossed int `json:"crossed,omitzero"`
	// Slide is what is left of a push. Pushed stays set until the next tile's centre.
	Slide     maps.Fixed `json:"slide,omitzero"`
	Pushed    bool       `json:"pushed,omitzero"`
	TurnBacks int        `json:"turn_backs,omitzero"`
	Enraged   bool       `json:"enraged,omitzero"`
	Arrived   bool       `json:"arrived,omitzero"`
	// Depth counts the summoners between it and the wave's list.
	Depth int `json:"depth,omitzero"`
	// Unpaid enemies were summoned by the living, and give nothing, so that they cannot be farmed.
	Unpaid bool `json:"unpaid,omitzero"`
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
	// LeavesAt is when a summoned NPC goes.
	LeavesAt content.Tick `json:"leaves_at"`
}
