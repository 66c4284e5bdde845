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
	// The members of cell i have the indices sorted[starts[i]:starts[i+1]], in id order.
	starts, sorted []int32
	// sortedAt is the version of the result for which that holds.
	sortedAt int
	// spots and cells say where the first so many members are, so that sorting need not fetch them. March fills both as it goes.
	spots []spot
	cells []int32
	bands bands
}

const outdated = -1

// spot is a point in 32 bits, which the largest map allows.
type spot struct{ x, y int32 }

func spotOf(p maps.Point) spot { return spot{int32(p.X), int32(p.Y)} }

func cellOf(coordinate maps.Fixed, count int) int {
	return min(count-1, int(uint64(max(0, coordinate))/uint64(cellSide*maps.One)))
}

func (c *crowd) follow(members *result, grid *maps.Grid) {
	c.members, c.columns, c.rows, members.crowd = members, grid.Width()/cellSide+1, grid.Height()/cellSide+1, c
	c.bands.filledAt = outdated
	c.moved()
}

// moved notes that any of the members may be somewhere else.
func (c *crowd) moved() {
	c.sortedAt, c.bands.placedAt, c.spots, c.cells = outdated, outdated, c.spots[:0], c.cells[:0]
}

// drop forgets the members at some rising indices.
func (c *crowd) drop(leaving []int) {
	if known, _ := slices.BinarySearch(leaving, len(c.spots)); known > 0 {
		c.spots, c.cells = without(c.spots, leaving[:known]), without(c.cells, leaving[:known])
	}
}

// cell needs no upper bound, since whoever has a body is on the map. Division rounds toward zero, which takes care of its first edges.
func (s spot) cell(columns int32) int32 {
	const side = int32(cellSide * maps.One)
	return s.y/side*columns + s.x/side
}

// sort is a counting sort. Each cell is counted two places on, so that filling it leaves the next one's start.
func (c *crowd) sort() {
	entities := c.members.entities
	if c.starts == nil {
		c.starts = make([]int32, c.columns*c.rows+2)
	}
	for _, e := range entities[len(c.spots):] {
		at := spotOf(e.body.At)
		c.spots, c.cells = append(c.spots, at), append(c.cells, at.cell(int32(c.columns)))
	}
	c.sorted, c.sortedAt = resized(c.sorted, len(entities)), c.members.version
	starts, sorted := c.starts, c.sorted
	clear(starts)
	for _, cell := range c.cells {
		starts[cell+2]++
	}
	var total int32
	for i, count := range starts {
		total += count
		starts[i] = total
	}
	for i, cell := range c.cells {
		next := starts[cell+1]
		sorted[next], starts[cell+1] = int32(i), next+1
	}
}

func resized[T any](list []T, length int) []T { return slices.Grow(list[:0], length)[:length] }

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
	all, longest := c.members.entities, int32(0)
	// A formula may search meanwhile, and must find what it would in a restored game.
	c.moved()
	spots, cells := resized(c.spots, len(all)), resized(c.cells, len(all))
	c.spots, c.cells = spots[:0], cells[:0]
	for first := 0; first < len(all); first += batch {
		some := all[first:min(first+batch, len(all))]
		longest = max(longest, depart(some))
		step(some)
		arrive(some, spots[first:], cells[first:], int32(c.columns))
	}
	c.moved()
	c.spots, c.cells, w.longestReach = spots, cells, longest
}

// depart returns the longest reach among some who are about to step. In so short a loop
// the processor fetches many of them from memory at once, where a long one would wait for each in turn.
func depart(some []*Entity) (longest int32) {
	for _, e := range some {
		e.body.Was, e.route.Crossed, longest = e.body.At, 0, max(longest, e.reach)
	}
	return longest
}

func arrive(some []*Entity, spots []spot, cells []int32, columns int32) {
	spots, cells = spots[:len(some)], cells[:len(some)]
	for i, e := range some {
		at := e.route.Heading.From(e.route.From, e.route.Along)
		e.body.At, spots[i], cells[i] = at, spotOf(at), spotOf(at).cell(columns)
	}
}

// LongestReach returns a distance that the range of none who follow a lane exceeds. It holds from March to the end of the tick.
func (w *World) LongestReach() maps.Fixed { return maps.Fixed(w.longestReach) }
