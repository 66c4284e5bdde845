package layout

import (
	"slices"

	"crawler/maps"
)

// tidy removes slivers of water and rock, and platforms that lead nowhere.
func (s *Site) tidy() {
	for range 2 {
		for t := range s.inside.all() {
			switch here := s.at(t); {
			case here == platform && s.depthAt(t) > 4 && s.count(around(t, 1, 1), water) == 0 && nearest(t, s.places, 5) == 5:
				s.set(t, wall)
			case here == water && !s.inSquare(t), here == platform && s.beside(t, wall) >= 3, here == platform && s.beside(t, water) >= 3:
				s.set(t, s.commonest(t))
			case here == wall && !s.inSquare(t) && (s.look.natural || s.Kind == Bridges || s.Kind == Rings):
				s.set(t, s.commonest(t))
			}
		}
	}
	seen := make([]bool, len(s.tiles))
	for t := range s.inside.all() {
		if letter := s.at(t); !seen[s.index(t)] && (letter == platform || letter == water) {
			patch := s.region(t, seen, func(other byte) bool { return other == letter })
			useful := slices.ContainsFunc(patch, func(t maps.Tile) bool { return !s.spare(t) || s.depthAt(t) <= 1 })
			if letter == platform && (!useful || len(patch) < 3) || letter == water && len(patch) < 6 && !useful {
				for _, t := range patch {
					s.set(t, wall)
				}
			}
		}
	}
}

// bank keeps bridges straight: where road between two waters bends, or is too short to bridge, the water gives way to a platform.
func (s *Site) bank() {
	for changed := true; changed; {
		changed = false
		for t := range s.inside.all() {
			for _, d := range []maps.Direction{0, 2} {
				far, bridged := s.span(t, d)
				if !bridged || s.straight(t, far, d) {
					continue
				}
				for _, end := range []maps.Tile{t, far} {
					if s.spare(end) {
						s.set(end, platform)
						changed = true
						break
					}
				}
			}
		}
	}
}

// span follows the road from a tile of water to the water on its other side, if that is near enough for a bridge.
func (s *Site) span(from maps.Tile, d maps.Direction) (far maps.Tile, bridged bool) {
	const widest = 4
	if s.at(from) != water {
		return from, false
	}
	far = from.Step(d)
	for n := 0; n < widest && s.at(far) == road; n++ {
		far = far.Step(d)
	}
	return far, s.at(far) == water && far != from.Step(d)
}

// straight reports whether a span has its like beside it, and the road runs straight on at both ends.
func (s *Site) straight(from, far maps.Tile, d maps.Direction) bool {
	alike := false
	for _, side := range []maps.Direction{d.Turn(2), d.Turn(-2)} {
		next, end := from.Step(side), far.Step(side)
		if other, bridged := s.span(next, d); bridged && other == end {
			alike = true
		} else if s.count(spanning(next, end), road) < apart(from, far)-1 || s.at(next.Step(d)) != road || s.at(end.Step(d.Turn(4))) != road {
			return false
		}
	}
	return alike
}

// inSquare reports whether a tile is part of two by two of its kind.
func (s *Site) inSquare(t maps.Tile) bool {
	for d := maps.Direction(1); d < 8; d += 2 {
		if s.count(spanning(t, t.Step(d)), s.at(t)) == 4 {
			return true
		}
	}
	return false
}

// commonest is the other spare ground that most of a tile's neighbours have.
func (s *Site) commonest(t maps.Tile) (letter byte) {
	most := -1
	for _, other := range []byte{platform, wall, water} {
		if n := s.beside(t, other); other != s.at(t) && n > most {
			letter, most = other, n
		}
	}
	return letter
}

// guardRoads adds platforms beside each waypoint that has too few for a tower or two.
func (s *Site) guardRoads() {
	const reach, least = 3, 6
	for _, w := range s.net.ways {
		for _, at := range s.waypoints(w)[1:] {
			near := around(at, reach, reach)
			for try := 0; try < 2 && s.count(near, platform)+s.count(near, floor) < least; try++ {
				takes := func(t maps.Tile) bool { return s.spare(t) && s.at(t) != platform }
				spot, found := s.best(func(t maps.Tile) int {
					if !near.has(t) || !takes(t) {
						return 0
					}
					return s.count(around(t, 2, 2), road) + 2*s.count(around(t, 1, 1), s.at(t)) + 20 - 3*apart(t, at)
				})
				if found {
					s.bay(s.clearing(spot, 4, 3, s.spare), takes)
				}
			}
		}
	}
}

// join gives the hero a way from the first objective to each other place that matters.
func (s *Site) join() {
	walks := func(letter byte) bool { return letter != wall && letter != water }
	for _, place := range slices.Concat(s.visits, s.goals) {
		reached := make([]bool, len(s.tiles))
		if s.region(s.goals[0], reached, walks); reached[s.index(place)] {
			continue
		}
		for _, t := range s.tunnel(place, reached) {
			s.pave(t)
		}
	}
	// Where a footbridge lacks water on both sides, it would look like a road that leads nowhere.
	for _, t := range s.planks {
		if s.count(around(t, 1, 0), water) < 2 && s.count(around(t, 0, 1), water) < 2 {
			s.force(t, platform)
		}
	}
}

// tunnel finds the cheapest way from a tile to any that is reached. It seldom turns, and cuts locked ground only if it must.
func (s *Site) tunnel(from maps.Tile, reached []bool) []maps.Tile {
	type step struct {
		at, before maps.Tile
	}
	came, queues := make([]*maps.Tile, len(s.tiles)), [][]step{{{from, from}}}
	for cost := 0; cost < len(queues); cost++ {
		for _, here := range queues[cost] {
			if came[s.index(here.at)] != nil {
				continue
			}
			if came[s.index(here.at)] = &here.before; reached[s.index(here.at)] {
				var path []maps.Tile
				for t := here.before; t != from; t = *came[s.index(t)] {
					path = append(path, t)
				}
				return path
			}
			for d := maps.Direction(0); d < 8; d += 2 {
				if next := here.at.Step(d); s.inside.has(next) {
					total := cost + s.toll(next)
					if here.before.Step(d) != here.at {
						total += 2
					}
					queues = append(queues, make([][]step, max(0, total+1-len(queues)))...)
					queues[total] = append(queues[total], step{next, here.at})
				}
			}
		}
	}
	return nil
}

func (s *Site) toll(t maps.Tile) int {
	switch letter := s.at(t); {
	case letter != wall && letter != water:
		return 1
	case s.spare(t):
		return 5
	}
	return 25
}
