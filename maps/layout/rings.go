package layout

import "crawler/maps"

// sectors is the number of nodes on a ring.
const sectors = 12

func (s *Site) rings() look {
	// Each outline gives the first quarter of a ring, in hundredths of its radii.
	outlines := [][4]maps.Tile{
		{{X: 100}, {X: 90, Y: 55}, {X: 52, Y: 92}, {Y: 100}},
		{{X: 100}, {X: 100, Y: 100}, {X: 50, Y: 100}, {Y: 100}},
	}
	form := pick(s, 0, 0, 1, 1)
	l := look{round: form == 0, narrow: form == 1 && s.chance(60), cut: 6 * maps.One, ground: func() {}}
	if form == 1 {
		l.cut = pick(s, 0, 3*maps.One, 4*maps.One)
	}
	if l.narrow {
		l.cut = 0
	}
	inner, outer := maps.Tile{X: s.middle.X * s.between(38, 50) / 100, Y: (s.middle.Y - 3) / 2}, maps.Tile{X: s.middle.X - s.between(4, 6), Y: s.middle.Y - 3}
	l.lattice = func() *lattice { return s.ringLattice(outlines[form], inner, outer, form == 0) }
	l.dress = func() { s.dressRings(inner, outer) }
	return l
}

// ringLattice has two rings, clockwise from the east, and then the middle.
func (s *Site) ringLattice(quarter [4]maps.Tile, inner, outer maps.Tile, round bool) *lattice {
	l := &lattice{nodes: make([]node, 2*sectors+1)}
	if s.Symmetric {
		l.symmetry = pick(s, leftRight, topBottom, halfTurn)
	}
	const centre = 2 * sectors
	l.nodes[centre] = node{at: s.middle.Centre(), twin: centre, home: true}
	for i := range centre {
		ring, sector := i/sectors, i%sectors
		radii, unit := [2]maps.Tile{inner, outer}[ring], quarter[min(sector%6, 6-sector%6)]
		x, y := maps.Whole((radii.X*unit.X+50)/100), maps.Whole((radii.Y*unit.Y+50)/100)
		if s.look.narrow {
			x, y = max(0, x-maps.One/2), max(0, y-maps.One/2)
		}
		outward := [2]maps.Direction{0, 2}
		if sector > 3 && sector < 9 {
			x, outward[0] = -x, 4
		}
		if sector > 6 {
			y, outward[1] = -y, 6
		}
		n := &l.nodes[i]
		n.at = maps.Point{X: s.middle.Centre().X + x, Y: s.middle.Centre().Y + y}
		n.twin = ring*sectors + [...]int{asymmetric: sector, leftRight: 18 - sector, topBottom: 12 - sector, halfTurn: sector + 6}[l.symmetry]%sectors
		l.join(i, ring*sectors+(sector+1)%sectors)
		switch {
		case ring == 0 && sector%3 == 0:
			l.join(i, centre)
			l.join(i, i+sectors)
		case ring == 1 && unit.X >= 90:
			n.gates = []maps.Point{s.edge(n.at, outward[0])}
		case ring == 1 && (round || unit.X == 0):
			n.gates = []maps.Point{s.edge(n.at, outward[1])}
		}
	}
	l.favour = func(maps.Point, maps.Point) int { return 8 }
	return l
}

// dressRings fills the bands between the roads, and carries each ring on as a moat where it has no road.
func (s *Site) dressRings(inner, outer maps.Tile) {
	ring := func(radii maps.Tile, more int, letter byte) {
		if b := around(s.middle, radii.X+more, radii.Y+more); s.look.round {
			s.paint(b.oval(), letter)
		} else {
			s.paint(b.bevelled(s.look.cut.Int()+1), letter)
		}
	}
	moat := func() byte {
		if s.chance(20 + s.Water) {
			return water
		}
		return wall
	}
	if s.chance(s.Water) {
		ring(outer, 4, water)
	}
	ring(outer, 1, moat())
	ring(outer, -2, pick(s, platform, moat()))
	between := maps.Tile{X: (inner.X + outer.X) / 2, Y: inner.Y + 2}
	ring(between, 1, moat())
	ring(inner, 2, pick(s, platform, platform, moat()))
	ring(inner, 0, pick(s, platform, water))
	s.ledges(s.between(24, 28), wall, water)
}
