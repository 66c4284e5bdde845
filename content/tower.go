package content

import "crawler/maps"

// Tower is something that the player builds, or that an enemy plants.
type Tower struct {
	Definition
	Look
	// Cost is the gold to build it, or to upgrade to it. Building an upgrade outright costs its whole line.
	Cost int `json:"cost" min:"0" max:"1000000"`
	Attack
	Defences
	// Abilities are used as their triggers say.
	Abilities AbilityList `json:"abilities,omitempty" ref:"abilities" max:"24"`
	// Upgrades are the towers that it can become, with no cycle. A tower that extends the one below it inherits them, so give it its own.
	Upgrades []ID `json:"upgrades,omitempty" ref:"towers" max:"4"`
	// HP is its health when it is `breakable`, or planted by an enemy or NPC.
	HP maps.Fixed `json:"hp" default:"100" min:"0.001" max:"1000000000000"`
	// Breakable lets enemies attack and destroy the player's tower.
	Breakable bool `json:"breakable,omitzero"`
	// Slots is how many trinkets from the hero's bag it can wear.
	Slots int `json:"slots,omitzero" min:"0" max:"4"`

	price, tier int
	first       *Tower
	line        Tags
}

// Price returns the gold to build it outright: its cost, and that of the cheapest line of upgrades to it.
func (t *Tower) Price() int { return t.price }

// Tier counts the towers in that line, itself included.
func (t *Tower) Tier() int { return t.tier }

// First returns the tower with which that line begins.
func (t *Tower) First() *Tower { return t.first }

// Line lists the ids and tags of the tower and of all that can become it. The caller must not change the slice.
func (t *Tower) Line() Tags { return t.line }

// Trap is a part of a map that hurts enemies. With no range it lies in the floor
// and hits a ground enemy that steps on it; with one, it shoots like a tower.
type Trap struct {
	Definition
	Look
	// Cost is the gold to arm it or to buy it from the kit. A placed trap with no cost starts armed.
	Cost int `json:"cost" min:"0" max:"1000000"`
	Attack
	// Lever makes it wait for the player's pull, and then hit everything within its splash, which it must have. It cannot be in a kit.
	Lever bool `json:"lever,omitzero"`
	// Blocks closes its tile to ground enemies, as a tower does: a door, or a wall that can fall.
	Blocks bool `json:"blocks,omitzero"`
	Defences
	// Abilities are used as their triggers say, once it is armed.
	Abilities AbilityList `json:"abilities,omitempty" ref:"abilities" max:"24"`
}

// InFloor reports whether it is a floor trap, from which nothing touches flyers.
func (t *Trap) InFloor() bool { return t.Range == 0 && !t.Lever }
