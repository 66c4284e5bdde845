package content

import "crawler/maps"

// Tower is something that the player builds, or that an enemy plants.
type Tower struct {
	Definition
	Look
	// Cost is the gold to build it, or to upgrade to it.
	Cost int `json:"cost" min:"0" max:"1000000"`
	Attack
	// Abilities are used as their triggers say.
	Abilities []ID `json:"abilities,omitempty" ref:"abilities" max:"16"`
	// Upgrades are the towers that it can become, with no cycle. A tower that extends the one below it inherits them, so give it its own.
	Upgrades []ID `json:"upgrades,omitempty" ref:"towers" max:"4"`
	// HP is its health when planted by an enemy or NPC. The player's towers cannot be hurt.
	HP maps.Fixed `json:"hp" default:"100" min:"0.001" max:"1000000000000"`
}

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
}
