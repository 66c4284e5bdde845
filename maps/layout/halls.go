package layout

import (
	"slices"

	"crawler/maps"
)

func (s *Site) halls() look {
	l := look{narrow: s.chance(50) || s.TwoFronts, ground: s.canal, dress: s.dressHalls}
	pitchX, pitchY := pick(s, 60, 70), pick(s, 53, 60, 80)
	if !l.narrow {
		if l.cut = pick(s, 0, 2*maps.One, 3*maps.One); l.cut > 0 {
			pitchX, pitchY = 70, 80
		}
	}
	l.lattice = func() *lattice { return s.grid(pick(s, 2, 3), pitchX, pitchY) }
	return l
}

// canal may run a straight channel between two lines of the lattice, from wall to wall.
func (s *Site) canal() {
	if s.fillGulf(); s.net.gulf || !s.chance(s.Water) {
		return
	}
	upright := s.chance(60)
	lines, channel := s.net.ys, s.inside
	if upright {
		lines = s.net.xs
	}
	if len(lines) < 3 {
		return
	}
	i := s.between(1, len(lines)-2) - s.dice.Below(2)
	low, high := (lines[i]+lines[i+1]-2*maps.One).Int()/2, (lines[i]+lines[i+1]+3*maps.One).Int()/2
	if upright {
		channel.left, channel.right = low, high
	} else {
		channel.top, channel.bottom = low, high
	}
	s.paint(channel.all(), water)
}

func (s *Site) dressHalls() {
	for _, room := range s.rooms() {
		cut := pick(s, 1, 2, 3)
		inside, walls := room.bevelled(cut), room.grown(1).bevelled(cut+1)
		if s.chance(35) {
			inside, walls = room.notched(2), room.grown(1).notched(2)
		}
		s.replace(inside, wall, platform)
		s.keep(walls, wall)
	}
	s.pools()
	s.ledges(s.between(22, 26), 7, 5, wall)
	s.pillars()
}

// rooms picks boxes round the road's corners, with a wall between each two.
func (s *Site) rooms() (rooms []box) {
	for range 24 {
		from := s.dice.Below(len(s.net.nodes))
		if len(s.net.down[from]) == 0 {
			continue
		}
		a, to := s.net.nodes[from].at.Tile(), pick(s, s.net.down[from]...)
		if len(s.net.down[to]) > 0 && s.chance(50) {
			to = pick(s, s.net.down[to]...)
		}
		room := spanning(a, s.net.nodes[to].at.Tile()).grown(3).within(s.inside)
		if len(rooms) < 8 && room.width() <= 16 && room.height() <= 15 && !slices.ContainsFunc(rooms, room.grown(1).meets) {
			rooms = append(rooms, room, s.twinBox(room))
		}
	}
	return slices.Compact(rooms)
}

// pillars breaks up the widest platforms, with a pillar or a basin in the middle of each.
func (s *Site) pillars() {
	isPlatform := func(t maps.Tile) bool { return s.spare(t) && s.at(t) == platform }
	for t := range s.inside.all() {
		if !isPlatform(t) || s.count(around(t, 2, 1), platform) < 15 && s.count(around(t, 1, 2), platform) < 15 {
			continue
		}
		switch b := s.clearing(t, 11, 11, isPlatform); {
		case min(b.width(), b.height()) < 4:
		case min(b.width(), b.height()) > 4 && s.chance(s.Water):
			s.paint(s.shape(b.grown(-1)), water)
		default:
			s.paint(b.grown(-1).where(func(_ maps.Tile, dx, dy int) bool { return dx%3 == 0 && dy%3 == 0 }), wall)
		}
	}
}
