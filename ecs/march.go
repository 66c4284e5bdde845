package ecs

import (
	"math/bits"

	"crawler/components"
	"crawler/maps"
)

// marchBatch is as many as a word has bits, and so few that they stay in the processor's nearest cache.
const marchBatch = 64

// March is for the rules. It moves on all who follow a lane and have only to walk straight ahead, with no rival in range.
// It hands the others to step, in id order, and then puts each where its Route says that it is.
// Only one that is wary can have a rival in range. step must not move any by Move.
func (w *World) March(step func(e *Entity, wary bool)) {
	c := &w.crowds[marchers]
	w.watch()
	c.locate()
	// A formula may search meanwhile, and must find what it would in a restored game.
	c.stirred()
	all, longest := c.members.entities, int32(0)
	for first := 0; first < len(all); first += marchBatch {
		some := all[first:min(first+marchBatch, len(all))]
		longest = max(longest, depart(some))
		busy := stroll(some, c.spots[first:])
		var wary uint64
		for left := busy; left != 0; left &= left - 1 {
			i := bits.TrailingZeros64(left)
			if e := some[i]; w.wary(e) {
				wary |= 1 << i
			} else if along := e.route.Along + maps.Fixed(e.stride); along < e.route.Heading.Length() && e.unhindered() {
				e.route.Along, busy = along, busy&^(1<<i)
				w.arrive(e, first+i)
			}
		}
		for ; busy != 0; busy &= busy - 1 {
			i := bits.TrailingZeros64(busy)
			step(some[i], wary>>i&1 == 1)
			w.arrive(some[i], first+i)
		}
	}
	c.stirred()
	w.longestReach = longest
}

// depart returns the longest reach among some who are about to step. In so short a loop
// the processor fetches many of them from memory at once, where a long one would wait for each in turn.
func depart(some []*Entity) (longest int32) {
	for _, e := range some {
		e.route.Crossed, longest = 0, max(longest, e.reach)
	}
	return longest
}

// stroll moves those whose way is known to be clear, and returns a bit for each of the others.
// That is most of a crowd's cost, and with no call in it the loop stays in the processor's registers.
func stroll(some []*Entity, spots []spot) (others uint64) {
	spots = spots[:len(some)]
	for i, e := range some {
		route := &e.route
		e.body.Was = e.body.At
		along := route.Along + maps.Fixed(e.stride)
		if along >= route.Heading.Length() || !e.clear || route.Slide != 0 {
			others |= 1 << (i % marchBatch)
			continue
		}
		at := route.Heading.From(route.From, along)
		route.Along, e.body.At, spots[i] = along, at, spotOf(at)
	}
	return others
}

// arrive puts the marcher with an index where its Route says that it is, and sees whether the rest of its step is clear.
// The edges of cells run through the centres of tiles, so one that has left the centre keeps its cell until the next.
func (w *World) arrive(e *Entity, index int) {
	const offCentre = 2
	at := e.route.Heading.From(e.route.From, e.route.Along)
	e.body.At, e.clear = at, e.route.Along >= offCentre && e.unhindered() && !w.watched.near(at, maps.Fixed(e.reach)+maps.One)
	w.crowds[marchers].place(index, spotOf(at))
}

func (e *Entity) unhindered() bool {
	return e.unchecked && e.Alive() && e.route.Slide == 0 && !e.route.Arrived
}

// wary is false only if a marcher has no rival in range.
func (w *World) wary(e *Entity) bool {
	return w.watched.near(e.body.At, maps.Fixed(e.reach)) && !w.NoRivals(components.Horde, e.body.At, maps.Fixed(e.reach))
}

// area is a rectangle, with its edges.
type area struct{ low, high maps.Point }

// near is false only if no part of it is within reach of a point. It has one test and not four, whose outcomes a processor could not guess.
func (a *area) near(at maps.Point, reach maps.Fixed) bool {
	return (at.X+reach-a.low.X)|(a.high.X+reach-at.X)|(at.Y+reach-a.low.Y)|(a.high.Y+reach-at.Y) >= 0
}

// watch finds a rectangle around all whom marchers can fight. Its edges are coarse, since no way is clear after they have moved.
func (w *World) watch() {
	const far, grain = 4 * maps.MaxSide * maps.One, 1<<21 - 1
	low, high := maps.Point{X: far, Y: far}, maps.Point{X: -far, Y: -far}
	for _, e := range w.crowds[guards].members.entities {
		if at := e.body.At; e.side != components.Horde {
			low, high = maps.Point{X: min(low.X, at.X), Y: min(low.Y, at.Y)}, maps.Point{X: max(high.X, at.X), Y: max(high.Y, at.Y)}
		}
	}
	if now := (area{maps.Point{X: low.X &^ grain, Y: low.Y &^ grain}, maps.Point{X: high.X | grain, Y: high.Y | grain}}); now != w.watched {
		w.watched = now
		for _, e := range w.crowds[marchers].members.entities {
			e.clear = false
		}
	}
}

// LongestReach returns a distance that the range of none who follow a lane exceeds. It holds from March to the end of the tick.
func (w *World) LongestReach() maps.Fixed { return maps.Fixed(w.longestReach) }
