package layout

import "crawler/maps"

// lattice is the places that roads may join, far enough apart to leave room for towers between them.
type lattice struct {
	nodes    []node
	symmetry symmetry
	// xs and ys are the lines of a lattice that is a grid. Its nodes are numbered row by row.
	xs, ys []maps.Fixed
	// gulf is set when the middle is kept clear, to part two fronts.
	gulf bool
	// favour scores a step of road, for a kind that wants its roads somewhere.
	favour func(a, b maps.Point) int
}

type node struct {
	at   maps.Point
	next []int
	twin int
	// gates are where a road from outside could begin. Only a node on the rim has any.
	gates []maps.Point
	// side is -1 on the left, 1 on the right and 0 on the axis.
	side int
	// home is set where an objective may stand.
	home bool
}

func (l *lattice) join(a, b int) {
	l.nodes[a].next, l.nodes[b].next = append(l.nodes[a].next, b), append(l.nodes[b].next, a)
}

// grid makes a lattice with lines about some tiles apart, which keeps a margin from the edge.
// The last arguments are in tenths of a tile.
func (s *Site) grid(margin, pitchX, pitchY int) *lattice {
	l := &lattice{symmetry: s.drawSymmetry()}
	reachX, reachY := s.middle.X-1-margin, s.middle.Y-2-margin
	columns, rows := 1+20*reachX/pitchX, max(3, 1+20*reachY/pitchY)
	if l.gulf = s.TwoFronts && (l.symmetry != halfTurn || s.chance(60)); l.gulf {
		columns = max(columns, 7)
	}
	if l.symmetry == topBottom { // its roads part and meet on the axis, which needs room to be clear
		columns = min(columns, 1+2*reachX/7)
	}
	// One objective must be its own twin, so it needs a line along each axis.
	if l.gulf || l.symmetry == leftRight || l.symmetry == halfTurn && !s.TwoFronts {
		if columns |= 1; 2*reachX/(columns-1) < s.leastPitch() && !l.gulf {
			columns -= 2
		}
	}
	if l.symmetry == topBottom || l.symmetry == halfTurn && !s.TwoFronts {
		if rows |= 1; 2*reachY/(rows-1) < s.leastPitch() {
			rows = max(3, rows-2)
		}
	}
	l.xs = s.lines(s.middle.X, reachX, columns, l.gulf || l.symmetry == leftRight || l.symmetry == halfTurn)
	l.ys = s.lines(s.middle.Y, reachY, rows, l.symmetry == topBottom || l.symmetry == halfTurn)
	s.weave(l)
	return l
}

func (s *Site) drawSymmetry() symmetry {
	switch {
	case !s.Symmetric:
		return asymmetric
	case s.TwoFronts:
		return pick(s, leftRight, halfTurn)
	}
	return pick(s, leftRight, leftRight, leftRight, leftRight, topBottom, halfTurn, halfTurn)
}

// leastPitch leaves three tiles between two roads.
func (s *Site) leastPitch() int {
	if s.look.narrow {
		return 5
	}
	return 6
}

// lines spaces some lines unevenly about a middle. Those of narrow roads run between two tiles.
func (s *Site) lines(middle, reach, count int, mirrored bool) []maps.Fixed {
	at := make([]int, count)
	for i := range at {
		at[i] = -reach + (2*reach*i+(count-1)/2)/(count-1)
	}
	for range count {
		i, shift := s.between(1, count-2), pick(s, -1, 1)
		if onAxis := mirrored && 2*i == count-1; !onAxis && min(at[i]+shift-at[i-1], at[i+1]-at[i]-shift) >= s.leastPitch() {
			if at[i] += shift; mirrored && 2*i == count-2 && -2*at[i] < s.leastPitch() {
				at[i] -= shift
			}
		}
	}
	lines := make([]maps.Fixed, count)
	for i := range lines {
		offset := maps.Whole(at[i])
		if s.look.narrow {
			offset -= maps.One / 2
		}
		switch {
		case mirrored && 2*i == count-1:
			offset = 0
		case mirrored && 2*i >= count:
			offset = maps.Whole(middle) - lines[count-1-i]
		}
		lines[i] = maps.Whole(middle) + offset
	}
	return lines
}

// weave puts a node where each two lines cross.
func (s *Site) weave(l *lattice) {
	columns, rows := len(l.xs), len(l.ys)
	l.nodes = make([]node, columns*rows)
	for i := range l.nodes {
		n, x, y := &l.nodes[i], i%columns, i/columns
		n.at, n.side = maps.Point{X: l.xs[x], Y: l.ys[y]}, max(-1, min(1, 2*x-(columns-1)))
		n.twin = [...]int{asymmetric: i, leftRight: y*columns + columns - 1 - x, topBottom: (rows-1-y)*columns + x, halfTurn: columns*rows - 1 - i}[l.symmetry]
		if n.home = n.twin == i; s.TwoFronts {
			n.home = n.side != 0
		}
		if x > 0 {
			l.join(i, i-1)
		}
		if y > 0 {
			l.join(i, i-columns)
		}
	}
	s.openRim(l)
}

// openRim gives each node on the rim of a grid its gates.
func (s *Site) openRim(l *lattice) {
	columns := len(l.xs)
	for i := range l.nodes {
		n := &l.nodes[i]
		n.gates = nil
		for side, onRim := range [4]bool{i%columns == columns-1, i >= len(l.nodes)-columns, i%columns == 0, i < columns} {
			if onRim {
				n.gates = append(n.gates, s.edge(n.at, maps.Direction(2*side)))
			}
		}
	}
}

// edge returns the last point inside, straight on from another.
func (s *Site) edge(from maps.Point, d maps.Direction) maps.Point {
	switch d {
	case 0:
		from.X = maps.Whole(s.inside.right)
	case 2:
		from.Y = maps.Whole(s.inside.bottom)
	case 4:
		from.X = maps.Whole(s.inside.left)
	default:
		from.Y = maps.Whole(s.inside.top)
	}
	return from
}

// warp bends a grid's lines. It moves rows sideways, those of one group together, and the free columns up or down.
func (s *Site) warp(l *lattice, group func(y int) int, free func(x int) bool) {
	columns, rows := len(l.xs), len(l.ys)
	tenths := func(n int) maps.Fixed { return maps.Fixed(s.between(-n, n)) * maps.One / 10 }
	sways, lifts := make([]maps.Fixed, rows), make([]maps.Fixed, columns)
	for y := range sways {
		sways[y] = tenths(22)
	}
	for x := range lifts {
		if free(x) {
			lifts[x] = tenths(20)
		}
	}
	middle := s.middle.Centre()
	for i := range l.nodes {
		n, x, y := &l.nodes[i], i%columns, i/columns
		n.at.X = max(l.xs[0]-maps.One/2, min(l.xs[columns-1]+maps.One/2, n.at.X+sways[group(y)]))
		n.at.Y = max(l.ys[0]-maps.One/2, min(l.ys[rows-1]+maps.One/2, n.at.Y+lifts[x]))
		if n.twin > i || l.symmetry == asymmetric {
			continue
		}
		mirrored := l.nodes[n.twin].at
		if l.symmetry != topBottom {
			if mirrored.X = 2*middle.X - mirrored.X; n.twin == i {
				mirrored.X = middle.X
			}
		}
		if l.symmetry != leftRight {
			if mirrored.Y = 2*middle.Y - mirrored.Y; n.twin == i {
				mirrored.Y = middle.Y
			}
		}
		n.at = mirrored
	}
	s.openRim(l)
}
