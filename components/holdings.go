package components

import (
	"crawler/content"
	"crawler/maps"
)

// Career is the hero's progress in one game.
type Career struct {
	Level      int        `json:"level"`
	Experience maps.Fixed `json:"experience"`
	// ReturnsAt is when the fallen hero comes back, or 0.
	ReturnsAt content.Tick `json:"returns_at,omitzero"`
}

// Building is on towers and traps.
type Building struct {
	// Spent is the gold that went into it.
	Spent int `json:"spent,omitzero"`
	// Used is set once it has seen a wave.
	Used bool `json:"used,omitzero"`
	// Fixture is a trap that belongs to the map, and cannot be sold.
	Fixture bool `json:"fixture,omitzero"`
	Unarmed bool `json:"unarmed,omitzero"`
	// Lever is the tile of a trap's lever: its own, if it has none apart.
	Lever maps.Tile `json:"lever,omitzero"`
}

// Place is where an item is. Saved games hold these numbers.
type Place uint8

// The places.
const (
	OnGround Place = iota
	InBag
	Worn // by the hero
	ForSale
	InChest
	Lent    // to a tower, which wears it
	Learned // a talent
)

// Borne reports whether what is there works for its holder.
func (p Place) Borne() bool { return p == Worn || p == Lent || p == Learned }

// Loot is on items, talents and chests.
type Loot struct {
	Place Place `json:"place"`
	// Holder is whoever wears, sells or holds an item, or the NPC that guards a chest.
	Holder ID `json:"holder,omitzero"`
	// Fired keeps the uses of each of an item's abilities while it is not worn.
	Fired []int `json:"fired,omitempty"`
}
