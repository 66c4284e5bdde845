// Package layout generates the ground plan of a map: its tiles, and the routes across them.
// It uses whole numbers only, so the same dice give the same plan on every processor.
//
// [New] plans the roads on a coarse lattice and draws them. [Site.Fit] and [Site.Lair] then claim
// room beside them, and [Site.Finish] fills the rest with platforms, water and walls.
package layout

import "crawler/maps"

// Dice is a source of random numbers.
type Dice interface {
	// Below returns a number from 0 to n-1, or 0 if there is none.
	Below(n int) int
}

// Kind is a family of ground plans.
type Kind uint8

// The kinds.
const (
	Halls   Kind = iota // straight passages through built rooms
	Caves               // winding ways among ledges and pools
	Bridges             // causeways and islands in a lake
	Open                // yards of open floor
	River               // a road that crosses a river again and again
	Rings               // roads that circle the objective
)

// Spec says what to plan.
type Spec struct {
	Kind Kind
	// Width is from 40 to 64, and Height from 23 to 36.
	Width, Height int
	// Entries is the most entries, from 2 to 4. A plan has as many if they fit, and never fewer than two.
	Entries int
	// TwoFronts asks for two objectives, each with its own roads. Rings has one in any case.
	TwoFronts bool
	// Symmetric has one half repeat the other.
	Symmetric bool
	// Water is how much of the spare ground is water, from 0 to 100.
	Water int
}

// Route is one way from an entry to an objective.
type Route struct {
	Entry int
	// Via holds at most 16 waypoints.
	Via    []maps.Tile
	Flying bool
}

// Plan is a finished ground plan. Every entry has a way for walkers and one for flyers, and some way forks.
type Plan struct {
	// Rows holds the tiles, as [maps.ParseGrid] reads them.
	Rows   []string
	Routes []Route
	// Start is a place for the hero, who can walk from it to each objective, lair and stamp.
	Start maps.Tile
	// Twin returns the tile that repeats one, or that tile itself if the roads are not symmetrical.
	Twin func(maps.Tile) maps.Tile
}

// Site is a plan in the making.
type Site struct {
	Spec
	canvas
	dice Dice
	look look
	net  *network
	// gates holds the tile of each entry, and goals that of each objective.
	gates, goals []maps.Tile
	// depth is each tile's distance from the road, in king's moves.
	depth []int
	// places holds the middle of each stamp, and visits the tiles that the hero must be able to reach.
	places, visits []maps.Tile
	// planks holds the tiles of the hero's footbridges.
	planks []maps.Tile
	// stamped holds the ground on which no further stamp may lie.
	stamped []box
	// crossing is set when a way for the hero runs across the middle, between two fronts.
	crossing bool
}

// look is what a kind of plan decides for itself.
type look struct {
	// natural ground is ragged, and only its roads are symmetrical.
	natural bool
	// narrow roads are two tiles wide, and others three.
	narrow bool
	// cut is how far before a corner the road begins to turn. It curves if the ground is natural or round is set.
	cut   maps.Fixed
	round bool
	// lattice makes the places that roads may join.
	lattice func() *lattice
	// ground comes before the stamps, and dress after them.
	ground, dress func()
}

// New plans the roads of a map. It does a bounded amount of work, and never fails.
func New(spec Spec, dice Dice) *Site {
	spec.TwoFronts = spec.TwoFronts && spec.Kind != Rings
	s := &Site{Spec: spec, dice: dice, canvas: newCanvas(spec.Width, spec.Height)}
	s.look = [...]func() look{Halls: s.halls, Caves: s.caves, Bridges: s.bridges, Open: s.yards, River: s.river, Rings: s.rings}[spec.Kind]()
	s.net = s.planRoads()
	s.drawRoads()
	if s.look.natural {
		s.symmetry = asymmetric
	}
	s.measure()
	s.drawSanctuaries()
	s.look.ground()
	return s
}

// Finish fills the ground that is left, and returns the plan.
func (s *Site) Finish() Plan {
	s.look.dress()
	s.guardRoads()
	s.tidy()
	s.bank()
	s.join()
	s.symmetry = s.net.symmetry
	return Plan{Rows: s.rows(), Routes: s.routes(), Start: s.start(), Twin: s.twin}
}

// between rolls a number from low to high.
func (s *Site) between(low, high int) int { return low + s.dice.Below(high-low+1) }

// chance rolls against a percentage.
func (s *Site) chance(percent int) bool { return s.dice.Below(100) < percent }

func pick[T any](s *Site, choices ...T) T { return choices[s.dice.Below(len(choices))] }
