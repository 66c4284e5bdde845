package layout

import "crawler/maps"

// sectors is the number of nodes on a ring.
const sectors = 12

// ringPlan is two rings about the objective, which need not be in the middle of the map.
type ringPlan struct {
	symmetry symmetry
	centre   maps.Tile
	// bounds holds the inner ring and the outer one.
	bounds [2]box
	// quarter is the outline from the east to the south, in hundredths of the radii.
	quarter [4]maps.Tile
}

func (s *Site) rings() look {
	r := ringPlan{centre: s.middle, quarter: [4]maps.Tile{{X: 100}, {X: 100, Y: 100}, {X: 50, Y: 100}, {Y: 100}}}
	l := look{narrow: true, ground: func() { s.moats(&r) }, lattice: func() *lattice { return s.ringLattice(&r) }}
	switch s.dice.Below(3) {
	case 0:
		l.round, l.cut, r.quarter = true, 6*maps.One, [4]maps.Tile{{X: 100}, {X: 92, Y: 58}, {X: 54, Y: 94}, {Y: 100}}
	case 1:
		l.cut = pick(s, 2*maps.One, 3*maps.One)
	}
	if s.Symmetric {
		r.symmetry = pick(s, leftRight, topBottom, topBottom, halfTurn)
	}
	inner, near := s.between(s.middle.X*3/10, s.middle.X*45/100), s.middle.X-s.between(4, 6)
	left, right := near, near
	if r.symmetry == asymmetric || r.symmetry == topBottom {
		shift := pick(s, -1, 1) * s.between(2, near-inner-5)
		r.centre.X, left, right = r.centre.X+shift, near+shift, near-shift
	}
	reach := s.middle.Y - 3
	r.bounds = [2]box{around(r.centre, inner, (reach+1)/2), {r.centre.X - left, r.centre.Y - reach, r.centre.X + right, r.centre.Y + reach}}
	l.dress = func() {
		s.pools()
		s.ledges(s.between(20, 23), 6, 4, wall, water)
	}
	return l
}

// ringLattice has the two rings, clockwise from the east, and then the centre.
func (s *Site) ringLattice(r *ringPlan) *lattice {
	const centre = 2 * sectors
	l := &lattice{nodes: make([]node, centre+1), symmetry: r.symmetry, favour: func(maps.Point, maps.Point) int { return 10 }}
	l.nodes[centre] = node{at: r.centre.Centre(), twin: centre, home: true}
	for i := range centre {
		ring, sector := i/sectors, i%sectors
		b, unit := r.bounds[ring], r.quarter[min(sector%6, 6-sector%6)]
		corner, outward := maps.Tile{X: b.right, Y: b.bottom}, [2]maps.Direction{0, 2}
		if sector > 3 && sector < 9 {
			corner.X, outward[0] = b.left, 4
		}
		if sector > 6 {
			corner.Y, outward[1] = b.top, 6
		}
		n := &l.nodes[i]
		n.at = maps.Point{X: ringOffset(r.centre.X, corner.X, unit.X), Y: ringOffset(r.centre.Y, corner.Y, unit.Y)}
		n.twin = ring*sectors + [...]int{asymmetric: sector, leftRight: 18 - sector, topBottom: 12 - sector, halfTurn: sector + 6}[l.symmetry]%sectors
		l.join(i, ring*sectors+(sector+1)%sectors)
		switch {
		case ring == 0 && sector%3 == 0:
			l.join(i, centre)
			l.join(i, i+sectors)
		case ring == 1 && unit.X > 90:
			n.gates = []maps.Point{s.edge(n.at, outward[0])}
		case ring == 1:
			n.gates = []maps.Point{s.edge(n.at, outward[1])}
		}
	}
	return l
}

// ringOffset goes some percent of the way from the centre to an edge, and stops between two tiles, as a narrow road does.
func ringOffset(centre, edge, percent int) maps.Fixed {
	offset := max(0, maps.Whole((abs(edge-centre)*percent+50)/100)-maps.One/2)
	if edge < centre {
		offset = -offset
	}
	return maps.Whole(centre) + offset
}

// moats fills the bands between the rings. One of them is water or a wall that only the roads cross.
func (s *Site) moats(r *ringPlan) {
	within := func(ring, more int) func(maps.Tile) bool {
		return func(t maps.Tile) bool {
			// Each side has its own radius, so the ring is judged by a box that is mirrored about the centre.
			b, reach := r.bounds[ring], r.bounds[ring].right-r.centre.X
			if t.X < r.centre.X {
				reach = r.centre.X - b.left
			}
			b = around(r.centre, reach+more, b.bottom-r.centre.Y+more)
			if s.look.round {
				return b.radial(t) <= 108
			}
			return b.has(t) && min(t.X-b.left, b.right-t.X)+min(t.Y-b.top, b.bottom-t.Y) >= s.look.cut.Int()
		}
	}
	band := func(outer, inner func(maps.Tile) bool, letter byte, locked bool) {
		area := s.inside.where(func(t maps.Tile, _, _ int) bool { return outer(t) && !inner(t) })
		if s.paint(area, letter); locked {
			s.fix(area, letter)
		}
	}
	barrier, nowhere := wall, func(maps.Tile) bool { return false }
	if s.chance(15 + s.Water) {
		barrier = water
	}
	switch s.dice.Below(3) {
	case 0: // an island
		band(within(0, 0), nowhere, water, true)
		band(within(0, 3), within(0, 0), platform, false)
		band(within(1, 0), within(0, 3), barrier, false)
	case 1: // a keep inside a moat or a wall
		band(within(0, 0), nowhere, platform, false)
		band(within(0, 2), within(0, 0), barrier, true)
		band(within(1, 0), within(1, -3), platform, false)
	default: // terraces in a lake
		band(within(0, 0), nowhere, platform, false)
		band(within(1, 4), within(0, 0), barrier, false)
	}
}
