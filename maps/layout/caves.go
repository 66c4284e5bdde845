package layout

import "crawler/maps"

func (s *Site) caves() look {
	return look{natural: true, cut: 5 * maps.One, ground: s.fillGulf, dress: s.dressCaves, lattice: func() *lattice {
		l := s.grid(2, pick(s, 63, 70), pick(s, 60, 80, 80))
		s.warp(l)
		return l
	}}
}

func (s *Site) dressCaves() {
	s.pools()
	s.ledges(s.between(24, 30), wall)
	s.shores()
	s.smooth()
}

// shores turns the thin rock between road and water into a bank that can be built on.
func (s *Site) shores() {
	wet := s.distances(func(i int) bool { return s.tiles[i] == water })
	for t := range s.inside.all() {
		if s.at(t) == wall && s.depthAt(t)+wet[s.index(t)] <= 3 {
			s.set(t, platform)
		}
	}
}

// smooth gives each spare tile to the ground that has most of its neighbours.
func (s *Site) smooth() {
	for t := range s.inside.all() {
		near := around(t, 1, 1)
		for _, letter := range []byte{platform, water, wall} {
			if s.spare(t) && s.count(near, letter) > s.count(near, s.at(t))+1 {
				s.set(t, letter)
			}
		}
	}
}

func (s *Site) river() look {
	var course []maps.Point
	l := look{natural: true, cut: 4 * maps.One}
	l.lattice = func() *lattice {
		grid := s.grid(2, pick(s, 63, 75), 80)
		course = s.riverCourse(grid)
		grid.favour = func(a, b maps.Point) int {
			for i := 1; i < len(course); i++ {
				if mix(a, b, 1, 2).Within(mix(course[i-1], course[i], 1, 2), 2*maps.One) {
					return 8
				}
			}
			return 0
		}
		return grid
	}
	l.ground = func() {
		s.fillGulf()
		for i := 1; i < len(course)-1; i++ {
			s.paint(stroke(bend(course[i-1], course[i], course[i+1], 5*maps.One, true), maps.One*maps.Fixed(s.between(19, 28))/10), water)
		}
	}
	l.dress = s.dressCaves
	return l
}

// riverCourse runs between the lines of a grid, from one side of the map to the other, and changes lanes on the way.
func (s *Site) riverCourse(l *lattice) []maps.Point {
	gap := func(lines []maps.Fixed, i int) maps.Fixed { return (lines[i] + lines[i+1]) / 2 }
	lane, turn := s.dice.Below(len(l.ys)-1), s.between(1, len(l.xs)-3)
	course := []maps.Point{{X: -8 * maps.One, Y: gap(l.ys, lane)}, {X: 0, Y: gap(l.ys, lane)}}
	for x := range len(l.xs) - 1 {
		course = append(course, maps.Point{X: gap(l.xs, x), Y: gap(l.ys, lane)})
		if x == turn || s.chance(12) {
			if step := pick(s, -1, 1); lane+step < 0 || lane+step > len(l.ys)-2 {
				lane -= step
			} else {
				lane += step
			}
			course = append(course, maps.Point{X: gap(l.xs, x), Y: gap(l.ys, lane)})
		}
	}
	return append(course, maps.Point{X: maps.Whole(s.width), Y: gap(l.ys, lane)}, maps.Point{X: maps.Whole(s.width + 8), Y: gap(l.ys, lane)})
}
