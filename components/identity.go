// Package components holds the plain data that an entity carries. Definitions
// are immutable and shared; components hold what changes.
//
// An entity's definition decides which it has, and a [Set] names some of them. Reach them through the
// methods of an ecs.Entity. Read them freely; only the rules write to them. Their JSON is part of a saved game.
package components

import (
	"crawler/content"
	"crawler/maps"
)

// ID names an entity within one game. IDs rise and are never reused; 0 is nobody.
type ID int64

// Kind is a tag component that says where an entity came from, and so in which section its definition is.
// It decides no behaviour. Saved games hold these numbers, so new kinds go last.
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
	Patch // a trap that has been summoned
	Talent
	Relic
	Mutator
	Map // the owner of the map's abilities
	Wave
	Difficulty

	// Kinds is one more than the last.
	Kinds
)

// Tag returns the set that holds only the kind.
func (k Kind) Tag() Set { return 1 << k }

// Set is some components.
type Set uint64

// The components, with what has each. Those from HasFooting on are tags, which carry no data.
const (
	HasBody     Set = 1 << (iota + Kinds) // whatever is somewhere
	HasHealth                             // whatever can be hurt
	HasFighter                            // whatever can deal damage, and so keeps a record
	HasStats                              // whatever stands on the field: characters, towers and traps
	HasStatuses                           // the same
	HasAttack                             // whatever attacks
	HasCaster                             // whatever has abilities, or can be given some
	HasRoute                              // whatever follows a lane
	HasWalker                             // whatever holds a post
	HasCareer                             // whatever gains levels
	HasBuilding                           // whatever gold has gone into
	HasFlight                             // shots
	HasLoot                               // items, talents and chests
	HasPlanter                            // whatever plants towers
	HasSummoned                           // whatever an effect has brought
	HasFooting                            // whatever takes a tile for itself
	HasBlocker                            // whatever closes its tile to ground enemies
	HasPlate                              // whatever attacks when it is stepped on
	HasLever                              // whatever attacks when the player pulls
	HasGear                               // whatever can wear items

	lastComponent = HasGear
	// Everything is the set of all components.
	Everything = lastComponent<<1 - 1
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
	Def  content.ID `json:"def,omitzero"`
	Kind Kind       `json:"kind"`
	Side Side       `json:"side,omitzero"`
}

// Body is where an entity is, and where it was a tick ago, so that it can be drawn between the two.
type Body struct {
	At  maps.Point `json:"at"`
	Was maps.Point `json:"was"`
}

// Source is who caused a hit. It outlives the entity, as shots and statuses do.
type Source struct {
	Identity
	// Power multiplies the plain amounts of its effects.
	Power maps.Fixed `json:"power"`
	// For is the first of a summon's summoners, whose figures it adds to, and ForKind says what that is.
	For     ID                    `json:"for,omitzero"`
	ForKind Kind                  `json:"for_kind,omitzero"`
	Style   content.FightingStyle `json:"style,omitzero"`
	// Proxy is set for a patch of ground, whose hits and kills are For's own.
	Proxy bool `json:"proxy,omitzero"`
	// Grounded is set for a floor trap, from which nothing touches flyers.
	Grounded bool `json:"grounded,omitzero"`
	// Building is set for a tower or trap of the player's, which leaves totems to the hero.
	Building bool `json:"building,omitzero"`
}

// Attacker returns who counts as having dealt its hits, and what that is.
func (s *Source) Attacker() (ID, Kind) {
	if s.Proxy {
		return s.For, s.ForKind
	}
	return s.ID, s.Kind
}

// Root returns whose figures it adds to in the end: its first summoner's, or its own.
func (s *Source) Root() (ID, Kind) {
	if s.For != 0 {
		return s.For, s.ForKind
	}
	return s.ID, s.Kind
}

// Summoned is on whatever an effect has brought onto the field.
type Summoned struct {
	// By is its summoner. For, ForKind and Proxy are as in a Source.
	By      ID   `json:"by"`
	For     ID   `json:"for"`
	ForKind Kind `json:"for_kind,omitzero"`
	Proxy   bool `json:"proxy,omitzero"`
	// LeavesAt is when it goes, or Forever.
	LeavesAt content.Tick `json:"leaves_at"`
}
