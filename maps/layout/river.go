package layout

import (
	"slices"

	"crawler/maps"
)

// river runs along the map, or down it if the roads have one front, in a gap that is left between two lines of the lattice.
func (s *Site) river() look {
	upright := !s.TwoFronts && s.chance(40)
	var banks [2]maps.Fixed
	return look{natural: true, cut: 4 * maps.One, dress: s.dressCaves,
		ground: func() { s.flow(upright, banks) },
		lattice: func() (l *lattice) {
			if upright {
				l, banks = s.acrossRiver()
			} else {
				l, banks = s.alongRiver()
			}
			line := (banks[0] + banks[1]) / 2
			l.favour = func(a, b maps.Point) int {
				if upright && a.X < line != (b.X < line) || !upright && a.Y < line != (b.Y < line) {
					return 9
				}
				return 0
			}
			return l
		}}
}

// alongRiver has two rows on one bank and one on the other.
func (s *Site) alongRiver() (*lattice, [2]maps.Fixed) {
	l := &lattice{gulf: s.TwoFronts}
	if s.Symmetric {
		l.symmetry = leftRight
	}
	columns := 1 + 20*(s.middle.X-4)/pick(s, 60, 75)
	if s.Symmetric || s.TwoFronts {
		columns = max(7, columns|1)
	}
	top, bottom := maps.Whole(s.inside.top+2), maps.Whole(s.inside.bottom-2)
	l.xs, l.ys = s.lines(s.middle.X, s.middle.X-4, columns, s.Symmetric || s.TwoFronts), []maps.Fixed{top, top + 6*maps.One, bottom}
	banks := [2]maps.Fixed(l.ys[1:])
	if s.chance(50) {
		l.ys[1] = bottom - 6*maps.One
		banks = [2]maps.Fixed(l.ys[:2])
	}
	s.weave(l)
	s.warp(l, func(y int) int { // the banks sway together, so that bridges are straight
		if slices.Contains(banks[:], l.ys[y]) {
			return 1
		}
		return y
	}, func(int) bool { return true })
	return l, banks
}

// acrossRiver leaves out one column.
func (s *Site) acrossRiver() (*lattice, [2]maps.Fixed) {
	l, rows := &lattice{}, pick(s, 3, 1+(s.middle.Y-4)/3)
	if s.Symmetric {
		l.symmetry, rows = topBottom, 3
	}
	l.xs, l.ys = s.lines(s.middle.X, s.middle.X-4, 1+(s.middle.X-4)/3, false), s.lines(s.middle.Y, s.middle.Y-4, max(3, rows), s.Symmetric)
	gap := s.between(2, len(l.xs)-3)
	l.xs = slices.Delete(l.xs, gap, gap+1)
	s.weave(l)
	s.warp(l, func(y int) int { return y }, func(x int) bool { return x != gap-1 && x != gap })
	return l, [2]maps.Fixed(l.xs[gap-1:])
}

// flow paints the river, which winds and swells between its banks. Its middle is locked, so that nothing dams it.
func (s *Site) flow(upright bool, banks [2]maps.Fixed) {
	s.wear()
	wind, swell := s.noise(7), s.noise(5)
	line, room := (banks[0]+banks[1])/2, (banks[1]-banks[0])/2-2*maps.One
	for t := range s.inside.all() {
		along, across := maps.Tile{X: t.X}, maps.Whole(t.Y)
		if upright {
			along, across = maps.Tile{X: t.Y}, maps.Whole(t.X)
		}
		half := maps.One*3/2 + maps.One*maps.Fixed(swell.at(along)+s.Water)/100
		off := across - line - max(maps.One, room-half+maps.One)*maps.Fixed(wind.at(along)-50)/50
		if off = max(off, -off); off <= half-maps.One && s.at(t) == wall {
			s.force(t, water)
		} else if off <= half {
			s.set(t, water)
		}
	}
}
