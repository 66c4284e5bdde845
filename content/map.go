package content

import (
	"slices"

	"crawler/maps"
)

// Map is a battlefield.
type Map struct {
	Definition
	// Tiles holds one string a row: `#` wall, `.` road, `,` open floor, `_` platform, `~` water, `1` to `9` entries, `O` objective.
	Tiles []string `json:"tiles" need:"yes"`
	// Dungeon lets MYTHIC items occur on it.
	Dungeon bool `json:"dungeon,omitzero"`
	// Theme gives the look and the ambience. Without one, the first theme does.
	Theme ID `json:"theme,omitzero" ref:"themes"`
	// Rules names the global rules. Without one, the first set counts.
	Rules ID `json:"rules,omitzero" ref:"rules"`
	// Gold is the purse at the start.
	Gold int `json:"gold" default:"200" min:"0" max:"1000000000"`
	// Lives is how many leaks the objective can take.
	Lives int `json:"lives" default:"20" min:"1" max:"1000000000"`
	// Start is where the hero begins and returns. Without one, it is the objective.
	Start *maps.Tile `json:"start,omitzero"`
	// Waves names the wave set. Without one, the first set is played.
	Waves ID `json:"waves,omitzero" ref:"waves"`
	// Routes send an entry's enemies by waypoints. An entry with none takes the shortest way.
	Routes []Route `json:"routes,omitempty" max:"64"`
	// Traps are in place from the start.
	Traps []PlacedTrap `json:"traps,omitempty" max:"4096"`
	// Kit lists the traps that can be bought onto any road tile.
	Kit []ID `json:"kit,omitempty" ref:"traps" max:"8"`
	// NPCs live on the map.
	NPCs []PlacedNPC `json:"npcs,omitempty" max:"256"`
	// Lights add to those that the theme scatters.
	Lights []PlacedLight `json:"lights,omitempty" max:"1024"`
	// Props add to those that the theme scatters.
	Props []PlacedProp `json:"props,omitempty" max:"4096"`
	Defences
	// Abilities hold on this map. They have no body.
	Abilities AbilityList `json:"abilities,omitempty" ref:"abilities" max:"24"`

	grid  *maps.Grid
	lanes []Lane
}

// Route is one of an entry's ways to the objective.
type Route struct {
	// Entry is the digit of the entry.
	Entry int `json:"entry" need:"yes" min:"1" max:"9"`
	// Via lists waypoints in order, each with a way to it from the entry. One that is built over or walled in is skipped.
	Via []maps.Tile `json:"via,omitempty" max:"16"`
	// Share weighs it against the entry's other routes.
	Share maps.Fixed `json:"share" default:"1" min:"0.001" max:"1000000" percent:"fraction"`
	// Flying makes it a route for flyers, who otherwise take the shortest way.
	Flying bool `json:"flying,omitzero"`
}

// PlacedTrap is a trap on a map.
type PlacedTrap struct {
	// Trap names the definition.
	Trap ID `json:"trap" need:"yes" ref:"traps"`
	// At is its tile, one trap to a tile. A floor trap lies on road; any other may stand anywhere.
	At maps.Tile `json:"at" need:"yes"`
	// Lever is where its lever stands. Without one, the trap itself is clicked.
	Lever *maps.Tile `json:"lever,omitzero"`
}

// PlacedNPC is an NPC on a map.
type PlacedNPC struct {
	// NPC names the definition.
	NPC ID `json:"npc" need:"yes" ref:"npcs"`
	// At is its home, not on wall or water.
	At maps.Tile `json:"at" need:"yes"`
	// Chest is the tile of a chest that opens when it dies.
	Chest *maps.Tile `json:"chest,omitzero"`
	// Patrol lists tiles that it walks to in turn, and then home again, for as long as it has nobody to fight.
	Patrol []maps.Tile `json:"patrol,omitempty" max:"16"`
}

// PlacedLight is a pool of light on a map.
type PlacedLight struct {
	// At is its centre.
	At maps.Tile `json:"at" need:"yes"`
	Light
}

// PlacedProp is scenery on a map. It changes nothing in the rules.
type PlacedProp struct {
	// At is its tile.
	At maps.Tile `json:"at" need:"yes"`
	Prop
}

// Lane is a route from one gate, with the defaults filled in.
type Lane struct {
	maps.Lane
	Share  maps.Fixed
	Flying bool
}

// HasRules reports whether it has abilities or defences of its own.
func (m *Map) HasRules() bool { return len(m.Abilities) > 0 || m.Any() }

// Grid returns the parsed tiles.
func (m *Map) Grid() *maps.Grid { return m.grid }

// Lanes lists every way across the map, by gate. Each gate has at least one for walkers and one for flyers.
func (m *Map) Lanes() []Lane { return m.lanes }

// Fronts counts the objectives, taking those whose tiles touch as one.
func (m *Map) Fronts() (count int) {
	left := slices.Clone(m.grid.Objectives())
	for ; len(left) > 0; count++ {
		group := []maps.Tile{left[0]}
		for left = left[1:]; len(group) > 0; group = group[1:] {
			for d := maps.Direction(0); d < 8; d += 2 {
				if i := slices.Index(left, group[0].Step(d)); i >= 0 {
					group, left = append(group, left[i]), slices.Delete(left, i, i+1)
				}
			}
		}
	}
	return count
}

// HeroStart returns the tile on which the hero begins.
func (m *Map) HeroStart() maps.Tile {
	if m.Start != nil {
		return *m.Start
	}
	return m.grid.Objectives()[0]
}

// NewNetwork returns fresh routes over the map for one kind of mover, numbered as in Lanes.
func (m *Map) NewNetwork(mover maps.Mover) *maps.Network {
	lanes := make([]maps.Lane, len(m.lanes))
	for i, lane := range m.lanes {
		lanes[i].Gate = lane.Gate
		if lane.Flying == (mover == maps.Flyer) {
			lanes[i].Via = lane.Via
		}
	}
	return maps.NewNetwork(m.grid, mover, lanes)
}

// OpeningRoutes is NewNetwork with the traps in place that block the way from the start.
func (l *Library) OpeningRoutes(m *Map, mover maps.Mover) *maps.Network {
	network := m.NewNetwork(mover)
	for _, placed := range m.Traps {
		if mover == maps.Walker && l.Traps.Get(placed.Trap).Blocks {
			network.SetBlocked(placed.At, true)
		}
	}
	return network
}

// NewRetreat is NewNetwork for those that go back: the one waypoint of each lane is its gate.
func (m *Map) NewRetreat(mover maps.Mover) *maps.Network {
	lanes := make([]maps.Lane, len(m.lanes))
	for i, lane := range m.lanes {
		lanes[i] = maps.Lane{Gate: lane.Gate, Via: []maps.Tile{lane.At}}
	}
	return maps.NewNetwork(m.grid, mover, lanes)
}

// prepare parses the tiles and works out the lanes.
func (m *Map) prepare() []maps.RowError {
	var mistakes []maps.RowError
	if m.grid, mistakes = maps.ParseGrid(m.Tiles); mistakes != nil {
		return mistakes
	}
	m.lanes = nil
	for _, flying := range []bool{false, true} {
		for _, gate := range m.grid.Gates() {
			routes := slices.DeleteFunc(slices.Clone(m.Routes), func(r Route) bool { return r.Entry != gate.Entry || r.Flying != flying })
			if len(routes) == 0 {
				routes = []Route{{Share: maps.One}}
			}
			for _, r := range routes {
				m.lanes = append(m.lanes, Lane{maps.Lane{Gate: gate, Via: r.Via}, r.Share, flying})
			}
		}
	}
	return nil
}
