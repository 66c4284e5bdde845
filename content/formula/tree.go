// Package formula reads the formulas that authors write, such as "other.hp_share < 0.2",
// and works them out in fixed point, with no allocation and the same on every processor.
package formula

import (
	"iter"
	"unique"

	"crawler/maps"
)

// Node is a formula, or a part of one. It never changes once compiled.
type Node struct {
	Op Op
	// Value is a constant's. Truth is maps.One, and falsehood 0.
	Value maps.Fixed
	// Who is whom it asks about, and Whom the second of Distance and Same.
	Who, Whom Who
	Variable  Variable
	Property  Property
	// Name is the tag, status or id that a question names.
	Name Tag
	Args []Node
	// Needs is set on some whole formulas. Such a one is false unless the hit has one of these tags.
	Needs []Tag
	// At is the letter of the text at which it is written, and NameAt that of Name.
	At, NameAt int
}

// Walk yields the node and all below it.
func (n *Node) Walk() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { n.walk(yield) }
}

func (n *Node) walk(yield func(*Node) bool) bool {
	if !yield(n) {
		return false
	}
	for i := range n.Args {
		if !n.Args[i].walk(yield) {
			return false
		}
	}
	return true
}

// Op is what a node does with its Args.
type Op uint8

// The operations. Those from Truth on give true or false.
const (
	Constant Op = iota
	Game        // the Variable
	Number      // Who's Property
	Stacks      // Who's stacks of the status Name
	Wears       // how many items and talents with Name Who bears
	Near        // how many others with Name are within Args[0] of Who
	Distance
	Negate
	Add
	Subtract
	Multiply
	Divide
	Remainder
	Power
	Min
	Max
	Abs
	Floor
	Choose // Args[0] ? Args[1] : Args[2]

	Truth // a constant
	Has
	Family // whether Who is the tower Name, or an upgrade of it
	HitHas
	Same
	Less
	AtMost
	Greater
	AtLeast
	Equal
	Unequal
	And
	Or
	Not
)

// Who names someone in a formula.
type Who uint8

// Those whom a formula can name.
const (
	Nobody Who = iota
	Self
	Actor
	Other
	Target
	Hero
	Source
)

var whoNames = []string{"", "self", "actor", "other", "target", "hero", "source"}

func (w Who) String() string { return whoNames[w] }

// Variable is a number of the game, or of the moment.
type Variable uint8

// The variables.
const (
	Gold Variable = iota
	Lives
	Wave
	WavesRunning
	OwnStacks
	HitDamage
)

var variableNames = []string{"gold", "lives", "wave", "waves_running", "stacks", "hit.damage"}

func (v Variable) String() string { return variableNames[v] }

// Property is one of somebody's numbers.
type Property uint8

// The properties.
const (
	HP Property = iota
	MaxHP
	HPShare
	Shield
	Armor
	Resist
	Speed
	Damage
	Range
	Luck
	Strength // "power"
	Level
	Kills
	Cost
	Bounty
	Summons
	WayLeft
	OwnWave // "wave"
	X
	Y
	Streak // its attacks in a row on one target, the latest included
	Spent  // the gold that has gone into a tower or a trap
)

var propertyNames = []string{
	"hp", "max_hp", "hp_share", "shield", "armor", "resist", "speed", "damage", "range", "luck",
	"power", "level", "kills", "cost", "bounty", "summons", "way_left", "wave", "x", "y", "streak", "spent",
}

func (p Property) String() string { return propertyNames[p] }

// Tag is a tag, a status or an id. Comparing two costs no more than comparing numbers.
type Tag struct{ handle unique.Handle[string] }

// NewTag returns the tag with a name.
func NewTag[S ~string](name S) Tag { return Tag{unique.Make(string(name))} }

func (t Tag) String() string {
	if t == (Tag{}) {
		return ""
	}
	return t.handle.Value()
}
