// Package components holds the plain data that an entity carries. Definitions
// are immutable and shared; components hold what changes.
//
// Reach them through the methods of an ecs.Entity, which say what each kind carries.
// Read them freely; only the rules write to them. Their JSON is part of a saved game.
// Later releases may add fields and kinds, so name the fields in a literal.
package components

import (
	"crawler/content"
	"crawler/maps"
)

// ID names an entity within one game. IDs rise and are never reused; 0 is nobody.
type ID int64

// Kind says which components an entity has. Saved games hold these numbers, so new kinds go last.
type Kind uint8

// The kinds of entity.
const (
	Hero Kind = iota
	Enemy
	NPC
	Tower
	Totem // a tower that an enemy or NPC has planted
	Trap
	Shot
	Item
	Chest
)

// Side says for whom an entity fights.
type Side uint8

// The sides.
const (
	Wild Side = iota // the map's own dwellers
	Player
	Horde
)

// Identity is on every entity.
type Identity struct {
	ID   ID         `json:"id"`
	Kind Kind       `json:"kind"`
	Def  content.ID `json:"def,omitzero"`
	Side Side       `json:"side,omitzero"`
}

// Body is where an entity is, and where it was a tick ago, so that it can be drawn between the two.
type Body struct {
	At  maps.Point `json:"at"`
	Was maps.Point `json:"was"`
}

// Source is who caused a hit. It outlives the entity, as shots and burns do.
type Source struct {
	Identity
	// Power multiplies the amounts of its effects.
	Power maps.Fixed `json:"power"`
}
