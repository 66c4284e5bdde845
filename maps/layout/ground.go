package layout

import (
	"iter"
	"slices"

	"crawler/maps"
)

// shape is the outline that the plan's look gives to a box.
func (s *Site) shape(b box) iter.Seq[maps.Tile] {
	switch least := min(b.width(), b.height()); {
	case s.look.natural:
		return b.blob(s.noise(3))
	case s.look.round:
		return b.oval()
	case least < 4:
		return b.all()
	case least < 7:
		return b.bevelled(1)
	}
	return b.bevelled(2)
}

// clearing grows a box from a tile, side by side, for as long as all of its tiles pass, and up to a size.
func (s *Site) clearing(from maps.Tile, width, height int, passes func(maps.Tile) bool) box {
	b := around(from, 0, 0)
	fits := func(strip box) bool {
		for t := range strip.all() {
			if !s.inside.has(t) || !passes(t) {
				return false
			}
		}
		return true
	}
	for before := (box{}); before != b; {
		before = b
		if b.width() < width && fits(box{b.left - 1, b.top, b.left - 1, b.bottom}) {
			b.left--
		}
		if b.width() < width && fits(box{b.right + 1, b.top, b.right + 1, b.bottom}) {
			b.right++
		}
		if b.height() < height && fits(box{b.left, b.top - 1, b.right, b.top - 1}) {
			b.top--
		}
		if b.height() < height && fits(box{b.left, b.bottom + 1, b.right, b.bottom + 1}) {
			b.bottom++
		}
	}
	return b
}

// pools puts water in the widest of the spare ground, until the plan has its share.
func (s *Site) pools() {
	spare := 0
	for t := range s.inside.all() {
		if s.spare(t) {
			spare++
		}
	}
	for range 2 + s.Water/35 {
		if s.count(s.inside, water) >= spare*s.Water/220 {
			return
		}
		dry := func(t maps.Tile) bool { return s.spare(t) && s.at(t) != water }
		room := s.distances(func(i int) bool { return !dry(maps.Tile{X: i % s.width, Y: i / s.width}) })
		luck := s.noise(4)
		at, found := s.best(func(t maps.Tile) int { return (room[s.index(t)] - 1) * (100 + luck.at(t)) })
		if !found {
			return
		}
		b := s.clearing(at, s.between(8, 14), s.between(6, 11), dry)
		if b.width()*b.height() < 16 {
			return
		} else if !s.look.natural && min(b.width(), b.height()) >= 6 {
			s.paint(s.shape(b), platform)
			b = b.grown(-1)
		}
		s.paint(s.shape(b), water)
	}
}

// ledges adds patches of platform where they see most of the road, until the roadside has some percent of the
// inside in platforms. A patch is at most so wide and so high.
func (s *Site) ledges(percent, width, height int, over ...byte) {
	const sight = 4
	view, luck := make([]int, len(s.tiles)), s.noise(2)
	for t := range s.inside.all() {
		if d := s.depthAt(t); s.spare(t) && d <= 2 {
			view[s.index(t)] = 40 + s.count(around(t, sight, sight), road) + 12*d + luck.at(t)/3
		}
	}
	takes := func(t maps.Tile) bool { return s.spare(t) && slices.Contains(over, s.at(t)) }
	for range 40 {
		at, found := s.best(func(t maps.Tile) int {
			if view[s.index(t)] == 0 || !takes(t) {
				return 0
			}
			return view[s.index(t)] - 2*s.count(around(t, 3, 3), platform)
		})
		if !found || s.roadside()*100 >= percent*s.inside.width()*s.inside.height() {
			return
		}
		b := s.clearing(at, s.between(width-3, width), s.between(height-2, height), func(t maps.Tile) bool { return s.spare(t) && s.depthAt(t) <= 3 })
		if s.look.natural {
			b = around(at, s.between(2, width/2), s.between(1, height/2))
		}
		s.bay(b, takes)
		for t := range around(at, 1, 1).within(s.inside).all() {
			view[s.index(t)], view[s.index(s.twin(t))] = 0, 0
		}
	}
}

// roadside counts the platforms that are near enough to the road for most towers.
func (s *Site) roadside() (n int) {
	for i, letter := range s.tiles {
		if letter == platform && s.depth[i] <= 3 {
			n++
		}
	}
	return n
}

// bay paints a box with platform. A built one keeps its corners only where they touch the road.
func (s *Site) bay(b box, takes func(maps.Tile) bool) {
	area := b.where(func(t maps.Tile, dx, dy int) bool {
		return dx+dy > 0 || min(b.width(), b.height()) < 3 || s.inside.has(t) && s.depthAt(t) <= 1
	})
	if s.look.natural {
		area = s.shape(b)
	}
	for t := range area {
		if takes(t) {
			s.set(t, platform)
		}
	}
}

// fillGulf fills the middle between two fronts with a lake, and gives the hero a way across it by an island.
func (s *Site) fillGulf() {
	if !s.net.gulf {
		return
	}
	half := (s.net.xs[len(s.net.xs)/2+1] - s.net.xs[len(s.net.xs)/2]).Int() - 2
	lake := around(s.middle, half, s.middle.Y-2)
	if s.chance(35 + s.Water) {
		s.paint(s.shape(lake), water)
	}
	if !s.spare(s.middle) {
		return
	}
	s.crossing, s.visits, s.places = true, append(s.visits, s.middle), append(s.places, s.middle)
	s.stamped = append(s.stamped, around(s.middle, 3, 3))
	s.fix(around(s.middle, 2, 2).bevelled(1), platform)
	for _, d := range []maps.Direction{0, 4} {
		for t := s.middle.Step(d).Step(d).Step(d); s.spare(t) && abs(t.X-s.middle.X) <= half+3; t = t.Step(d) {
			s.pave(t)
			s.keep(around(t, 0, 2).all(), water)
		}
	}
}

// pave makes a way for the hero: a footbridge over water, and a passage through rock.
func (s *Site) pave(t maps.Tile) {
	switch s.at(t) {
	case water:
		s.force(t, road)
		s.planks = append(s.planks, t, s.twin(t))
	case wall:
		s.force(t, platform)
		s.replace(around(t, 1, 1).bevelled(1), wall, platform)
	case platform:
		s.force(t, platform)
	}
}
