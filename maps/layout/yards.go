package layout

import (
	"slices"

	"crawler/maps"
)

func (s *Site) yards() look {
	return look{ground: s.openYards, dress: s.dressYards, lattice: func() *lattice { return s.grid(3, pick(s, 62, 72), 80) }}
}

// openYards turns large parts of the map into open floor, roads and all. A little road is left where
// a way turns, so that its waypoint cannot be built over.
func (s *Site) openYards() {
	var pads []maps.Tile
	for _, w := range s.net.ways {
		points := s.net.points(w)
		for i, at := range s.waypoints(w) {
			if turns(points[i], points[i+1], points[i+2]) || len(s.net.down[w.nodes[i]]) > 1 {
				pads = append(pads, at)
			}
		}
	}
	cut, pattern := pick(s, 2, 3, 4), s.dice.Below(4)
	for _, yard := range s.pickYards() {
		for t := range yard.bevelled(cut) {
			if nearest(t, s.goals, 9) > 4 && nearest(t, s.gates, 9) > 3 && nearest(t, pads, 9) > 1 {
				s.openTile(t)
			}
		}
		s.obstacles(yard, pattern)
	}
	for i, letter := range s.tiles {
		s.locked[i] = s.locked[i] || letter == floor
	}
	s.measure()
	s.fillGulf()
}

// openTile leaves what was road locked, so that no obstacle closes a way.
func (s *Site) openTile(t maps.Tile) {
	if s.at(t) == road {
		s.force(t, floor)
	}
	s.set(t, floor)
}

// pickYards takes the blocks of the lattice that hold most road, and leaves a wall between each two.
func (s *Site) pickYards() (yards []box) {
	xs, ys := s.net.xs, s.net.ys
	wide := pick(s, 1, 1, 2, 3)
	for range 3 {
		var best box
		top := 0
		for range 24 {
			x, y := s.dice.Below(len(xs)-1), s.dice.Below(len(ys)-1)
			far := maps.Point{X: xs[min(len(xs)-1, x+s.between(1, wide))], Y: ys[min(len(ys)-1, y+s.between(1, 2))]}
			yard := spanning(maps.Point{X: xs[x], Y: ys[y]}.Tile(), far.Tile()).grown(2)
			twin := spanning(s.twin(maps.Tile{X: yard.left, Y: yard.top}), s.twin(maps.Tile{X: yard.right, Y: yard.bottom}))
			clashes := slices.ContainsFunc(yards, yard.grown(1).meets) || twin != yard && twin.meets(yard.grown(1)) || s.net.gulf && yard.left <= s.middle.X && yard.right >= s.middle.X
			if score := s.count(yard, road) - 30*len(slices.DeleteFunc(slices.Clone(s.goals), func(t maps.Tile) bool { return !yard.has(t) })); !clashes && score > top {
				best, top = yard, score
			}
		}
		if top > 0 {
			yards = append(yards, best, spanning(s.twin(maps.Tile{X: best.left, Y: best.top}), s.twin(maps.Tile{X: best.right, Y: best.bottom})))
		}
	}
	return slices.Compact(yards)
}

// obstacles stands something in each cell of the lattice within a yard, for a maze to be built out from.
func (s *Site) obstacles(yard box, pattern int) {
	xs, ys := s.net.xs, s.net.ys
	for i := range (len(xs) - 1) * (len(ys) - 1) {
		x, y := i%(len(xs)-1), i/(len(xs)-1)
		cell := spanning(maps.Point{X: xs[x], Y: ys[y]}.Tile(), maps.Point{X: xs[x+1], Y: ys[y+1]}.Tile())
		if cell.within(yard) != cell {
			continue
		}
		switch core := cell.grown(-2); (pattern + (x+y)%2*s.dice.Below(2)) % 4 {
		case 0: // a pillar at each corner
			s.fix(core.where(func(_ maps.Tile, dx, dy int) bool { return dx == 0 && dy == 0 }), wall)
			s.fix(core.grown(-1).all(), platform)
		case 1: // a block on a plinth
			s.fix(core.grown(-1).all(), wall)
			s.fix(core.bevelled(1), platform)
		case 2:
			if s.chance(s.Water + 30) {
				s.fix(core.bevelled(1), water)
			} else {
				s.fix(core.bevelled(1), wall)
			}
		default: // two hedges
			s.fix(core.where(func(_ maps.Tile, _, dy int) bool { return dy == 0 }), wall)
		}
	}
}

func (s *Site) dressYards() {
	s.pools()
	s.ledges(s.between(15, 19), wall)
}
