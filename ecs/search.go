package ecs

import (
	"iter"
	"math/bits"

	"crawler/components"
	"crawler/maps"
)

// Among says whom a search is for.
type Among uint8

// A search takes these in turn. Between them they hold every character, tower and trap.
const (
	Marchers Among = 1 << marchers // those on a lane
	Fixtures Among = 1 << fixtures // those that cannot be hurt
	Guards   Among = 1 << guards   // the others

	// AnyOrder is for a search whose result does not depend on whom it meets first, and makes it quicker.
	AnyOrder Among = 1 << crowds

	firstSide = crowds + 1
)

// Except leaves a side out of a search.
func (a Among) Except(side components.Side) Among { return a | 1<<firstSide<<side }

// Search appends the living that are within reach of a point to a list. It sees those that queries do,
// in an order that depends only on their places and ids.
func (w *World) Search(found []*Entity, among Among, centre maps.Point, reach maps.Fixed) []*Entity {
	reach = min(reach, 2*maps.MaxSide*maps.One)
	area := w.boxAround(centre, reach)
	for left := among & (AnyOrder - 1); left != 0 && !w.Spent(); left &= left - 1 {
		c := &w.crowds[bits.TrailingZeros8(uint8(left))]
		entities := c.members.entities
		if len(entities) > bandedMembers {
			found = w.searchCells(found, c, among, centre, reach)
			continue
		}
		near := w.banded(c).inside(area)
		for sides := among >> firstSide; sides != 0; sides &= sides - 1 {
			near &^= c.bands.sides[bits.TrailingZeros8(uint8(sides))]
		}
		w.Spend(1 + bits.OnesCount64(near))
		first := len(found)
		for ; near != 0; near &= near - 1 {
			if e := entities[bits.TrailingZeros64(near)]; centre.DistanceSquared(e.body.At) <= int64(reach*reach) && e.Alive() {
				found = append(found, e)
			}
		}
		if len(found)-first > 1 && len(entities) > fewMembers && among&AnyOrder == 0 {
			c.orderByCell(found[first:])
		}
	}
	return found
}

// orderByCell puts a few members that are in id order into the order in which searchCells would meet them.
func (c *crowd) orderByCell(some []*Entity) {
	var cells [bandedMembers]int32
	for i, e := range some {
		cell := spotOf(e.body.At).cell(int32(c.columns))
		for ; i > 0 && cells[i-1] > cell; i-- {
			cells[i], some[i] = cells[i-1], some[i-1]
		}
		cells[i], some[i] = cell, e
	}
}

// NoMarchers is true only if none who follow a lane are within reach of a point. It is much quicker than a search.
func (w *World) NoMarchers(centre maps.Point, reach maps.Fixed) bool {
	return w.banded(&w.crowds[marchers]).inside(w.boxAround(centre, reach)) == 0
}

// NoRivals is NoMarchers for all that can be hurt and are not on a side.
func (w *World) NoRivals(side components.Side, centre maps.Point, reach maps.Fixed) bool {
	area, b := w.boxAround(centre, reach), w.banded(&w.crowds[guards])
	return b.inside(area)&^b.sides[side] == 0 && (side == components.Horde || w.banded(&w.crowds[marchers]).inside(area) == 0)
}

// searchCells is Search in one crowd, cell by cell.
func (w *World) searchCells(found []*Entity, c *crowd, among Among, centre maps.Point, reach maps.Fixed) []*Entity {
	if c.sortedAt != c.members.version {
		c.sort()
	}
	entities, except := c.members.entities, among>>firstSide
	left, right := cellOf(centre.X-reach, c.columns), cellOf(centre.X+reach, c.columns)
	for row, last := cellOf(centre.Y-reach, c.rows)*c.columns, cellOf(centre.Y+reach, c.rows)*c.columns; row <= last; row += c.columns {
		members := c.sorted[c.starts[row+left]:c.starts[row+right+1]]
		w.Spend(1 + len(members))
		w.within = resized(w.within, len(members))
		for _, i := range c.sift(w.within, members, centre, reach) {
			if e := entities[i]; e.Alive() && except>>e.side&1 == 0 {
				found = append(found, e)
			}
		}
	}
	return found
}

// sift copies those of some members' indices that are within reach of a point. It has no branch for the processor to guess at.
func (c *crowd) sift(to, members []int32, centre maps.Point, reach maps.Fixed) []int32 {
	spots, kept := c.spots, 0
	for _, i := range members {
		to[kept] = i
		if centre.DistanceSquared(maps.Point{X: maps.Fixed(spots[i].x), Y: maps.Fixed(spots[i].y)}) <= int64(reach*reach) {
			kept++
		}
	}
	return to[:kept]
}

// visit yields what a search finds. yield may search too, so the world's list is used as a stack.
func (w *World) visit(among Among, centre maps.Point, reach maps.Fixed, yield func(*Entity) bool) {
	below := len(w.found)
	w.found = w.Search(w.found, among, centre, reach)
	for _, e := range w.found[below:] {
		if e.Alive() && !yield(e) {
			break
		}
	}
	w.found = w.found[:below]
}

// Around yields what Search would find.
func (w *World) Around(among Among, centre maps.Point, reach maps.Fixed) iter.Seq[*Entity] {
	return func(yield func(*Entity) bool) { w.visit(among, centre, reach, yield) }
}

// EnemiesNear yields the living that follow a lane, within reach of a point.
func (w *World) EnemiesNear(centre maps.Point, reach maps.Fixed) iter.Seq[*Entity] {
	return w.Around(Marchers, centre, reach)
}

// Near yields all that can be hurt within reach of a point: EnemiesNear, then the hero, NPCs, totems and breakable towers.
func (w *World) Near(centre maps.Point, reach maps.Fixed) iter.Seq[*Entity] {
	return w.Around(Marchers|Guards, centre, reach)
}

// StandingNear yields every character, tower and trap within reach of a point, but for those on a lane.
func (w *World) StandingNear(centre maps.Point, reach maps.Fixed) iter.Seq[*Entity] {
	return w.Around(Fixtures|Guards, centre, reach)
}
