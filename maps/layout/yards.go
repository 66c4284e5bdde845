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
	cut, patterns := pick(s, 2, 3, 4), [2]int{s.dice.Below(obstaclePatterns), s.dice.Below(obstaclePatterns)}
	for _, yard := range s.pickYards() {
		for t := range yard.bevelled(cut) {
			if nearest(t, s.goals, 9) > 4 && nearest(t, s.gates, 9) > 3 && nearest(t, pads, 9) > 1 {
				s.openTile(t)
			}
		}
		s.obstacles(yard, patterns)
		s.enclose(yard, cut)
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

// enclose locks the wall round a yard, but for bays of platform along it.
func (s *Site) enclose(yard box, cut int) {
	for t := range yard.grown(1).bevelled(cut + 1) {
		along := abs(2*t.X - yard.left - yard.right)
		if t.X < yard.left || t.X > yard.right {
			along = abs(2*t.Y - yard.top - yard.bottom)
		}
		if s.at(t) == wall && s.beside(t, floor) > 0 && s.beside(t, road) == 0 && (along+5)/10%2 == 1 {
			s.force(t, wall)
		}
	}
}

// pickYards takes the blocks of the lattice that hold most road, until they cover enough, with room between each two.
func (s *Site) pickYards() (yards []box) {
	xs, ys := s.net.xs, s.net.ys
	wide, left := pick(s, 1, 2, 2, 3, 4), s.inside.width()*s.inside.height()*58/100
	for range 3 {
		var best []box
		top := 0
		for range 30 {
			x, y := s.dice.Below(len(xs)-1), s.dice.Below(len(ys)-1)
			far := maps.Point{X: xs[min(len(xs)-1, x+s.between(1, wide))], Y: ys[min(len(ys)-1, y+s.between(1, 2))]}
			yard := spanning(maps.Point{X: xs[x], Y: ys[y]}.Tile(), far.Tile()).grown(2)
			pair := slices.Compact([]box{yard, s.twinBox(yard)})
			if len(pair) == 2 && pair[1].meets(yard.grown(2)) || slices.ContainsFunc(yards, yard.grown(2).meets) ||
				len(pair)*yard.width()*yard.height() > left || s.net.gulf && yard.left <= s.middle.X && yard.right >= s.middle.X {
				continue
			}
			score := len(pair) * s.count(yard, road)
			if slices.ContainsFunc(s.goals, yard.has) {
				score /= 3
			}
			if score > top {
				best, top = pair, score
			}
		}
		for _, yard := range best {
			yards, left = append(yards, yard), left-yard.width()*yard.height()
		}
	}
	return yards
}

// obstacles stands something in each cell of the lattice within a yard, for a maze to be built out from.
// Two patterns alternate, like the squares of a chessboard.
func (s *Site) obstacles(yard box, patterns [2]int) {
	xs, ys := s.net.xs, s.net.ys
	for i := range (len(xs) - 1) * (len(ys) - 1) {
		x, y := i%(len(xs)-1), i/(len(xs)-1)
		cell := spanning(maps.Point{X: xs[x], Y: ys[y]}.Tile(), maps.Point{X: xs[x+1], Y: ys[y+1]}.Tile())
		if core := cell.grown(-2); cell.within(yard) == cell && s.spare(core.middle()) {
			s.obstacle(core, patterns[(x+y)%2])
			for t := range core.all() { // or its twin cell would lay another pattern over it
				s.force(t, s.at(t))
			}
		}
	}
}

// obstaclePatterns is the number of patterns that obstacle knows.
const obstaclePatterns = 6

func (s *Site) obstacle(core box, pattern int) {
	squat := core
	if core.height() > 3 {
		squat.top, squat.bottom = core.top+1, core.bottom-1
	}
	switch pattern {
	case 0: // a dais
		s.paint(squat.all(), platform)
	case 1: // a block on a plinth
		s.paint(core.bevelled(1), platform)
		s.paint(core.grown(-1).all(), wall)
	case 2: // a basin, or on dry ground a block
		if s.Water >= 25 {
			s.paint(squat.all(), water)
		} else {
			s.paint(squat.all(), wall)
		}
	case 3: // two low walls
		s.paint(core.where(func(_ maps.Tile, _, dy int) bool { return dy == 0 }), wall)
	case 4: // a wall with a hook at each end
		s.paint(core.where(func(t maps.Tile, _, dy int) bool {
			return t.X == core.middle().X || dy == 0 && t.Y == core.top == (t.X < core.middle().X)
		}), wall)
	default: // a pillar
		s.paint(spanning(core.middle(), core.middle().Step(1)).all(), wall)
	}
}

func (s *Site) dressYards() {
	s.pools()
	s.ledges(s.between(15, 18), 7, 4, wall)
}
