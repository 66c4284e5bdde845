package ecs

import (
	"slices"

	"crawler/components"
	"crawler/maps"
)

const (
	// cellSide is the width of a crowd's cell, in tiles. It sets the order in which a splash
	// meets its victims, so a change to it, or to fewMembers, is a change to the rules.
	cellSide = 3
	// fewMembers are met in id order, which costs less than sorting them.
	fewMembers = 12
)

// The crowds, as Among names them.
const (
	marchers = iota
	fixtures
	guards
	crowds
)

var crowdQueries = [crowds]Query{
	marchers: {With: components.HasRoute},
	guards:   {With: components.HasHealth, Without: components.HasRoute},
	fixtures: {With: components.HasStats, Without: components.HasHealth},
}

// crowd is a query's result sorted into a coarse grid, so that a search costs what is near and not what exists.
type crowd struct {
	members       *result
	columns, rows int
	// The members of cell i are sorted[starts[i]:starts[i+1]], in id order.
	starts []int32
	sorted []member
	// places holds the members in id order, each with its cell in the place of its index. March fills it as it goes.
	places []member
	// sorted and places are each up to date for one version of the result, or for none.
	sortedAt, placedAt int
	bands              bands
}

// moved notes that some members are no longer where they were.
func (c *crowd) moved() { c.sortedAt, c.placedAt, c.bands.placedAt = outdated, outdated, outdated }

const outdated = -1

// member is where an entity is, in 32 bits, which the largest map allows, and its index in the result.
type member struct{ x, y, index int32 }

func cellOf(coordinate maps.Fixed, count int) int {
	return min(count-1, int(uint64(max(0, coordinate))/uint64(cellSide*maps.One)))
}

func newCrowd(members *result, grid *maps.Grid) crowd {
	return crowd{
		members: members, columns: grid.Width()/cellSide + 1, rows: grid.Height()/cellSide + 1,
		sortedAt: outdated, placedAt: outdated, bands: bands{filledAt: outdated, placedAt: outdated},
	}
}

// place needs no upper bound, since whoever has a body is on the map.
func place(at maps.Point, columns int) member {
	const side = uint32(cellSide * maps.One)
	x, y := int32(at.X), int32(at.Y)
	return member{x, y, int32(uint32(max(0, y))/side*uint32(columns) + uint32(max(0, x))/side)}
}

// sort is a counting sort. Each cell is counted two places on, so that filling it leaves the next one's start.
func (c *crowd) sort() {
	entities := c.members.entities
	if c.starts == nil {
		c.starts = make([]int32, c.columns*c.rows+2)
	}
	if c.placedAt != c.members.version {
		c.places = c.places[:0]
		for _, e := range entities {
			c.places = append(c.places, place(e.body.At, c.columns))
		}
	}
	c.sorted, c.sortedAt = slices.Grow(c.sorted[:0], len(entities))[:len(entities)], c.members.version
	starts, sorted := c.starts, c.sorted
	clear(starts)
	for _, m := range c.places {
		starts[m.index+2]++
	}
	var total int32
	for i, count := range starts {
		total += count
		starts[i] = total
	}
	for i, m := range c.places {
		next := &starts[m.index+1]
		sorted[*next] = member{m.x, m.y, int32(i)}
		*next++
	}
}

// Move is for the rules. It puts an entity at a point, where searches will find it. No search may be under way.
func (w *World) Move(e *Entity, to maps.Point) {
	c := &w.crowds[guards]
	if e.Has(components.HasRoute) {
		c = &w.crowds[marchers]
	}
	e.body.At = to
	c.moved()
}

// March is for the rules. It hands step all that follow a lane, a few at a time and in id order, and then
// puts each where its Route says that it is. step must not move any by Move.
func (w *World) March(step func(some []*Entity)) {
	const batch = 64
	c := &w.crowds[marchers]
	all, columns, longest := c.members.entities, c.columns, int32(0)
	c.places = slices.Grow(c.places[:0], len(all))[:len(all)]
	c.sortedAt = outdated // A formula may search meanwhile, and must find what it would in a restored game.
	for first := 0; first < len(all); first += batch {
		some := all[first:min(first+batch, len(all))]
		// In a short loop the processor fetches many enemies from memory at once. A long one would wait for each in turn.
		for _, e := range some {
			e.body.Was, e.route.Crossed, longest = e.body.At, 0, max(longest, e.reach)
		}
		step(some)
		places := c.places[first:][:len(some)]
		for i, e := range some {
			at := e.route.Heading.From(e.route.From, e.route.Along)
			e.body.At, places[i] = at, place(at, columns)
		}
	}
	c.moved()
	c.placedAt, w.longestReach = c.members.version, longest
}

// LongestReach returns a distance that the range of none who follow a lane exceeds. It holds from March to the end of the tick.
func (w *World) LongestReach() maps.Fixed { return maps.Fixed(w.longestReach) }
