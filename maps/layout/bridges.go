package layout

import "crawler/maps"

func (s *Site) bridges() look {
	return look{narrow: true, ground: s.flood, dress: s.dressBridges, lattice: func() *lattice {
		return s.grid(3, pick(s, 55, 62, 72), pick(s, 53, 53, 80))
	}}
}

// flood makes a lake of all but an uneven shore, and keeps some land round each gate.
func (s *Site) flood() {
	shore, reach := s.noise(4), 7-s.Water/30
	s.paint(s.inside.where(func(t maps.Tile, dx, dy int) bool {
		return min(dx, dy, (dx+dy-3)/2) >= (shore.at(t)-35)*reach/65 && nearest(t, s.gates, 9) > 3
	}), water)
	s.fillGulf()
}

func (s *Site) dressBridges() {
	s.ledges(s.between(16, 19), 5, 4, water, wall)
	for range s.between(0, 3) { // stacks of rock, in the widest water
		room := s.distances(func(i int) bool { return s.tiles[i] != water })
		if at, found := s.best(func(t maps.Tile) int { return room[s.index(t)] - 3 }); found {
			s.paint(around(at, s.between(1, 2), 1).bevelled(1), wall)
		}
	}
}
