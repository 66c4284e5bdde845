package ecs

import (
	"iter"
	"slices"

	"crawler/components"
	"crawler/maps"
)

const (
	// cellSide is the width of a crowd's cell, in tiles. It sets the order in which a splash
	// meets its victims, so a change to it, or to fewMembers, is a change to the rules.
	cellSide = 3
	// fewMembers are looked through in id order, which costs less than sorting them.
	fewMembers = 12
)

// The crowds. Between them they hold every character, tower and trap.
const (
	marchers = iota // those on a lane
	guards          // the others that can be hurt
	fixtures        // those that cannot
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
	// unsorted is scratch space.
	unsorted []member
	// It is up to date for one version of the result, until someone has moved.
	version int
	moved   bool
}

// member is where an entity is, in 32 bits, which the largest map allows, and its index in the result.
type member struct{ x, y, index int32 }

func cellOf(coordinate maps.Fixed, count int) int {
	return min(count-1, int(uint64(max(0, coordinate))/uint64(cellSide*maps.One)))
}

// sort is a counting sort. Each cell is counted two places on, so that filling it leaves the next one's start.
func (c *crowd) sort(grid *maps.Grid) {
	if c.starts == nil {
		c.columns, c.rows = grid.Width()/cellSide+1, grid.Height()/cellSide+1
		c.starts = make([]int32, c.columns*c.rows+2)
	}
	const side = uint32(cellSide * maps.One)
	entities := c.members.entities
	n := len(entities)
	c.sorted, c.unsorted = slices.Grow(c.sorted[:0], n)[:n], slices.Grow(c.unsorted[:0], n)[:n]
	c.version, c.moved = c.members.version, false
	starts, sorted, unsorted, columns, rows := c.starts, c.sorted, c.unsorted, uint32(c.columns), uint32(c.rows)
	clear(starts)
	for i, e := range entities {
		x, y := int32(e.body.At.X), int32(e.body.At.Y)
		cell := min(rows-1, uint32(max(0, y))/side)*columns + min(columns-1, uint32(max(0, x))/side)
		unsorted[i] = member{x, y, int32(cell)}
		starts[cell+2]++
	}
	var total int32
	for i, count := range starts {
		total += count
		starts[i] = total
	}
	for i, m := range unsorted {
		next := &starts[m.index+1]
		sorted[*next] = member{m.x, m.y, int32(i)}
		*next++
	}
}

// visit yields a crowd's living members within reach of a point, and reports whether yield wanted more.
func (w *World) visit(which int, centre maps.Point, reach maps.Fixed, yield func(*Entity) bool) bool {
	c := &w.crowds[which]
	entities := c.members.entities
	if w.Spent() {
		return true
	}
	if len(entities) <= fewMembers {
		w.Spend(len(entities))
		for _, e := range entities {
			if centre.Within(e.body.At, reach) && e.Alive() && !yield(e) {
				return false
			}
		}
		return true
	}
	if c.moved || c.version != c.members.version || c.starts == nil {
		c.sort(w.Grid())
	}
	reach = min(reach, 2*maps.MaxSide*maps.One)
	left, right := cellOf(centre.X-reach, c.columns), cellOf(centre.X+reach, c.columns)
	for row, last := cellOf(centre.Y-reach, c.rows)*c.columns, cellOf(centre.Y+reach, c.rows)*c.columns; row <= last; row += c.columns {
		members := c.sorted[c.starts[row+left]:c.starts[row+right+1]]
		w.Spend(1 + len(members))
		for _, m := range members {
			if centre.DistanceSquared(maps.Point{X: maps.Fixed(m.x), Y: maps.Fixed(m.y)}) > int64(reach*reach) {
				continue
			}
			if e := entities[m.index]; e.Alive() && !yield(e) {
				return false
			}
		}
	}
	return true
}

// Move is for the rules. It puts an entity at a point, where searches will find it. No search may be under way.
func (w *World) Move(e *Entity, to maps.Point) {
	if e.body.At = to; e.Has(components.HasRoute) {
		w.crowds[marchers].moved = true
	} else {
		w.crowds[guards].moved = true
	}
}

// EnemiesNear yields the living that follow a lane, within reach of a point. It sees those
// that queries do, in an order that depends only on their places and ids.
func (w *World) EnemiesNear(centre maps.Point, reach maps.Fixed) iter.Seq[*Entity] {
	return func(yield func(*Entity) bool) { w.visit(marchers, centre, reach, yield) }
}

// OthersNear is EnemiesNear for all else that can be hurt: the hero, NPCs, totems and breakable towers.
func (w *World) OthersNear(centre maps.Point, reach maps.Fixed) iter.Seq[*Entity] {
	return func(yield func(*Entity) bool) { w.visit(guards, centre, reach, yield) }
}

// Near yields all that can be hurt within reach of a point: EnemiesNear, then OthersNear.
func (w *World) Near(centre maps.Point, reach maps.Fixed) iter.Seq[*Entity] {
	return func(yield func(*Entity) bool) {
		_ = w.visit(marchers, centre, reach, yield) && w.visit(guards, centre, reach, yield)
	}
}

// StandingNear yields every character, tower and trap within reach of a point, but for those on a lane.
func (w *World) StandingNear(centre maps.Point, reach maps.Fixed) iter.Seq[*Entity] {
	return func(yield func(*Entity) bool) {
		_ = w.visit(fixtures, centre, reach, yield) && w.visit(guards, centre, reach, yield)
	}
}
