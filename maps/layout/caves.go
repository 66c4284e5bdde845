package layout

import "crawler/maps"

func (s *Site) caves() look {
	return look{natural: true, cut: 5 * maps.One, ground: func() { s.wear(); s.fillGulf() }, dress: s.dressCaves, lattice: func() *lattice {
		l := s.grid(2, pick(s, 63, 70), pick(s, 60, 80, 80))
		s.warp(l, func(y int) int { return y }, func(int) bool { return true })
		return l
	}}
}

func (s *Site) dressCaves() {
	s.pools()
	s.shores()
	s.ledges(s.between(22, 26), 7, 5, wall)
	s.smooth()
}

// shores turns the thin rock between road and water into a bank that can be built on.
func (s *Site) shores() {
	rocks := s.noise(4)
	wet := s.distances(func(i int) bool { return s.tiles[i] == water })
	for t := range s.inside.all() {
		if s.at(t) == wall && s.depthAt(t)+wet[s.index(t)] <= 3 && rocks.at(t) < 60 {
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

// wear keeps the corners and parts of the rim as rock, so that the outline is not a box.
func (s *Site) wear() {
	rim := s.noise(5)
	s.fix(s.inside.where(func(t maps.Tile, dx, dy int) bool {
		return s.at(t) == wall && s.depthAt(t) > 2 && min(dx, dy, (dx+dy-4)/2) < (rim.at(t)-40)/20
	}), wall)
}
