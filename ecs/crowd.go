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
	// spots and cells say where the first so many members are, so that sorting need not fetch them. March keeps both up to date.
	spots []spot
	cells []int32
	// counts says how many of those each cell has.
	counts []int32
	bands  bands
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
	c.bands.filledAt, c.counts = outdated, make([]int32, c.columns*c.rows)
	c.moved()
}

// moved notes that any of the members may be somewhere else.
func (c *crowd) moved() {
	c.stirred()
	for _, cell := range c.cells {
		c.counts[cell] = 0
	}
	c.spots, c.cells = c.spots[:0], c.cells[:0]
}

// stirred is moved for one who keeps the spots and cells up to date.
func (c *crowd) stirred() { c.sortedAt, c.bands.placedAt = outdated, outdated }

// drop forgets the members at some rising indices.
func (c *crowd) drop(leaving []int) {
	if known, _ := slices.BinarySearch(leaving, len(c.spots)); known > 0 {
		for _, i := range leaving[:known] {
			c.counts[c.cells[i]]--
		}
		c.spots, c.cells = without(c.spots, leaving[:known]), without(c.cells, leaving[:known])
	}
}

// cell needs no upper bound, since whoever has a body is on the map. Division rounds toward zero, which takes care of its first edges.
func (s spot) cell(columns int32) int32 {
	const side = int32(cellSide * maps.One)
	return s.y/side*columns + s.x/side
}

// locate fills in the spots and cells that are not known.
func (c *crowd) locate() {
	for _, e := range c.members.entities[len(c.spots):] {
		at := spotOf(e.body.At)
		cell := at.cell(int32(c.columns))
		c.spots, c.cells = append(c.spots, at), append(c.cells, cell)
		c.counts[cell]++
	}
}

// place notes where a member is that has been located before.
func (c *crowd) place(index int, at spot) {
	cell := at.cell(int32(c.columns))
	c.counts[c.cells[index]]--
	c.counts[cell]++
	c.spots[index], c.cells[index] = at, cell
}

// sort is a counting sort. Each cell's start is written one place on, so that filling it leaves the next one's there.
func (c *crowd) sort() {
	c.locate()
	c.starts, c.sorted, c.sortedAt = resized(c.starts, len(c.counts)+1), resized(c.sorted, len(c.cells)), c.members.version
	ends, sorted := c.starts[1:], c.sorted
	var total int32
	for i, count := range c.counts {
		ends[i] = total
		total += count
	}
	for i, cell := range c.cells {
		next := ends[cell]
		sorted[next], ends[cell] = int32(i), next+1
	}
}

func resized[T any](list []T, length int) []T { return slices.Grow(list[:0], length)[:length] }

// Move is for the rules. It puts an entity at a point, where searches will find it. No search may be under way.
func (w *World) Move(e *Entity, to maps.Point) {
	c := &w.crowds[guards]
	if e.Has(components.HasRoute) {
		c = &w.crowds[marchers]
	}
	e.body.At, e.clear = to, false
	c.moved()
}
