package layout

import (
	"slices"

	"crawler/maps"
)

func (s *Site) drawRoads() {
	s.symmetry = s.net.symmetry
	radius := maps.One * 145 / 100
	if s.look.narrow && s.look.cut == 0 {
		radius = maps.One * 115 / 100
	} else if s.look.narrow || s.look.natural {
		radius = maps.One * 135 / 100
	}
	drawn := map[[3]maps.Point]bool{}
	for _, w := range s.net.ways {
		points := s.net.points(w)
		last := len(points) - 1
		s.fix(stroke([]maps.Point{points[0], mix(points[0], points[1], 1, 2)}, radius), road)
		s.fix(stroke([]maps.Point{points[last], mix(points[last], points[last-1], 1, 2)}, radius), road)
		for i := 1; i < last; i++ {
			if corner := [3]maps.Point(points[i-1 : i+2]); !drawn[corner] {
				drawn[corner] = true
				s.fix(stroke(s.bendAt(points, i), radius), road)
			}
		}
	}
	for t := range s.inside.all() { // a junction can leave a speck between its curves
		if s.spare(t) && s.beside(t, road) >= 3 && s.count(around(t, 1, 1), road) >= 7 {
			s.force(t, road)
		}
	}
	for _, g := range s.net.gates {
		s.gates = append(s.gates, s.tileOf(g.at))
		s.drawGate(s.tileOf(g.at), g.at.X == s.net.nodes[g.node].at.X)
	}
	for _, goal := range s.net.goals {
		s.goals = append(s.goals, s.tileOf(s.net.nodes[goal].at))
	}
}

// tileOf rounds toward the middle, so that twin points give twin tiles.
func (s *Site) tileOf(p maps.Point) maps.Tile {
	p, _ = p.Toward(s.middle.Centre(), maps.One/100)
	return p.Tile()
}

func (s *Site) bendAt(points []maps.Point, i int) []maps.Point {
	return bend(points[i-1], points[i], points[i+1], s.look.cut, s.look.round || s.look.natural)
}

// drawGate sets an entry into the wall, with a post on each side.
func (s *Site) drawGate(at maps.Tile, upright bool) {
	for _, offset := range []int{-2, -1, 1, 2} {
		post := maps.Tile{X: at.X, Y: at.Y + offset}
		if upright {
			post = maps.Tile{X: at.X + offset, Y: at.Y}
		}
		if s.spare(post) || abs(offset) == 1 && !s.isWaypoint(post) {
			s.force(post, wall)
		}
	}
}

func (s *Site) isWaypoint(t maps.Tile) bool {
	return slices.ContainsFunc(s.net.ways, func(w way) bool { return slices.Contains(s.waypoints(w), t) })
}

// drawSanctuaries widens the road round each objective, and rings that with platforms.
func (s *Site) drawSanctuaries() {
	cut := pick(s, 1, 2, 2)
	for _, goal := range s.goals {
		if s.Kind == Rings { // the inner ring leaves no room for more
			s.fix(around(goal, 2, 2).all(), road)
			continue
		}
		s.fix(around(goal, 2, 2).bevelled(cut), road)
		s.fix(around(goal, 3, 3).bevelled(2), platform)
	}
	s.measure()
}

func (s *Site) measure() {
	s.depth = s.distances(func(i int) bool { return s.tiles[i] == road || s.tiles[i] == floor })
}

func (s *Site) depthAt(t maps.Tile) int { return s.depth[s.index(t)] }

// waypoints lists the tiles at which a way passes its nodes.
func (s *Site) waypoints(w way) (via []maps.Tile) {
	points := s.net.points(w)
	for i := 1; i < len(points)-1; i++ {
		curve := s.bendAt(points, i)
		via = append(via, s.tileOf(curve[len(curve)/2]))
	}
	return via
}

// routes gives each way its waypoints. Flyers follow an entry's first way loosely, and cut its corners.
func (s *Site) routes() []Route {
	var walks, flights []Route
	for i, w := range s.net.ways {
		via := s.waypoints(w)
		if i == 0 || s.net.ways[i-1].gate != w.gate {
			flight := Route{Entry: w.gate + 1, Flying: true}
			for j := len(via) - 2; j > 0; j -= 2 {
				flight.Via = slices.Insert(flight.Via, 0, via[j])
			}
			flights = append(flights, flight)
		}
		// A waypoint on open floor could be built over.
		walks = append(walks, Route{Entry: w.gate + 1, Via: slices.DeleteFunc(via, func(t maps.Tile) bool { return s.at(t) != road })})
	}
	return append(walks, flights...)
}

func (s *Site) rows() []string {
	tiles := slices.Clone(s.tiles)
	for i, at := range s.gates {
		tiles[s.index(at)] = '1' + byte(i)
	}
	for _, at := range s.goals {
		tiles[s.index(at)] = 'O'
	}
	var rows []string
	for row := range slices.Chunk(tiles, s.width) {
		rows = append(rows, string(row))
	}
	return rows
}

// start is between two fronts if a way runs there, and otherwise on the road a little before the objective.
func (s *Site) start() maps.Tile {
	if s.crossing {
		return s.middle
	}
	points := s.net.points(s.net.ways[0])
	at, _ := points[len(points)-1].Toward(points[len(points)-2], 5*maps.One/2)
	return at.Tile()
}
