package layout

import (
	"slices"

	"crawler/maps"
)

// Stamp is a small picture in tiles: # wall, _ platform, ~ water, . where there must be road already, and ? for anything.
type Stamp struct {
	Rows []string
	// Upright lets it be mirrored from left to right, but not turned.
	Upright bool
	// Visits lists platforms of it that the hero must be able to reach.
	Visits []maps.Tile
}

// Placement says where a stamp lies.
type Placement struct {
	// origin is where the stamp's first tile is, and across and down are its steps along a row and to the next.
	origin, across, down maps.Tile
}

// At returns where a tile of the stamp is on the plan.
func (p Placement) At(t maps.Tile) maps.Tile {
	return maps.Tile{X: p.origin.X + t.X*p.across.X + t.Y*p.down.X, Y: p.origin.Y + t.X*p.across.Y + t.Y*p.down.Y}
}

type stampTile struct {
	at     maps.Tile
	letter byte
}

// Fit puts a stamp where it suits best, and never changes a road. It returns no placement
// if there is no room, and two if the plan's symmetry repeats it.
func (s *Site) Fit(stamp Stamp) []Placement {
	var tiles []stampTile
	for y, row := range stamp.Rows {
		for x := range len(row) {
			if t := (stampTile{maps.Tile{X: x, Y: y}, row[x]}); t.letter == road {
				tiles = slices.Insert(tiles, 0, t) // it rules out most places soonest
			} else if t.letter != '?' {
				tiles = append(tiles, t)
			}
		}
	}
	size := maps.Tile{X: len(stamp.Rows[0]) - 1, Y: len(stamp.Rows) - 1}
	best, found := s.bestPlacement(tiles, size, stamp.Upright)
	if !found {
		return nil
	}
	for _, t := range tiles {
		s.force(best.At(t.at), t.letter)
	}
	placed := []Placement{best}
	if covered := spanning(best.origin, best.At(size)); !covered.has(s.twin(covered.middle())) {
		twin := Placement{origin: s.twin(best.origin)}
		across, down := s.twin(best.At(maps.Tile{X: 1})), s.twin(best.At(maps.Tile{Y: 1}))
		twin.across, twin.down = maps.Tile{X: across.X - twin.origin.X, Y: across.Y - twin.origin.Y}, maps.Tile{X: down.X - twin.origin.X, Y: down.Y - twin.origin.Y}
		if !stamp.Upright || twin.down == best.down {
			placed = append(placed, twin)
		}
	}
	for _, p := range placed {
		s.places = append(s.places, spanning(p.origin, p.At(size)).middle())
		for _, t := range stamp.Visits {
			s.visits = append(s.visits, p.At(t))
		}
	}
	return placed
}

func (s *Site) bestPlacement(tiles []stampTile, size maps.Tile, upright bool) (best Placement, found bool) {
	east, west, south, north := maps.Tile{X: 1}, maps.Tile{X: -1}, maps.Tile{Y: 1}, maps.Tile{Y: -1}
	turns := [][2]maps.Tile{{east, south}, {west, south}, {east, north}, {west, north}, {south, east}, {north, east}, {south, west}, {north, west}}
	if upright {
		turns = turns[:2]
	}
	top, luck, taken := 0, s.noise(3), slices.Concat(s.places, s.gates, s.goals)
	for i, turn := range turns {
		for origin := range s.inside.grown(1).all() {
			p := Placement{origin, turn[0], turn[1]}
			if !s.inside.grown(1).has(p.At(size)) {
				continue
			}
			score, fits := s.suit(p, tiles)
			if !fits {
				continue
			}
			covered := spanning(origin, p.At(size))
			score += 12*nearest(covered.middle(), taken, 10) + luck.at(maps.Tile{X: origin.X + 7*i, Y: origin.Y})/3
			if twin := spanning(s.twin(origin), s.twin(p.At(size))); s.symmetry != asymmetric && twin.meets(covered) {
				if score += 60; twin != covered || !s.ownTwin(p, tiles) {
					continue
				}
			}
			if !found || score > top {
				best, top, found = p, score, true
			}
		}
	}
	return best, found
}

// suit likes a stamp to keep its walls off the roadside, and its platforms and water where the ground is like them.
func (s *Site) suit(p Placement, tiles []stampTile) (score int, fits bool) {
	for _, t := range tiles {
		at := p.At(t.at)
		switch under := s.at(at); {
		case t.letter == road:
			if under != road || nearest(at, s.goals, 4) < 4 || nearest(at, s.gates, 4) < 4 || nearest(at, s.places, 4) < 4 {
				return 0, false
			}
		case !s.spare(at) && (t.letter != wall || under != wall):
			return 0, false
		case t.letter == under:
			score += 60
		case t.letter == platform:
			score += 20 * min(3, s.depthAt(at))
		case t.letter == wall:
			score -= 150
		}
	}
	return score / len(tiles), true
}

func (s *Site) ownTwin(p Placement, tiles []stampTile) bool {
	return !slices.ContainsFunc(tiles, func(t stampTile) bool {
		return !slices.ContainsFunc(tiles, func(o stampTile) bool { return o.letter == t.letter && p.At(o.at) == s.twin(p.At(t.at)) })
	})
}

// Lair is a place off the road for somebody to live in.
type Lair struct{ Home, Chest maps.Tile }

// Lairs makes room for one lair, or for two if the plan's symmetry repeats it. It makes none if even a small one does not fit.
func (s *Site) Lairs() (lairs []Lair) {
	for _, rows := range [][]string{
		{"?###?", "#___#", "_____", "_____", "?___?"},
		{"?___?", "_____", "?___?"},
		{"___", "___"},
	} {
		home := maps.Tile{X: len(rows[0]) / 2, Y: len(rows) / 2}
		if len(rows) == 5 && s.Kind == Bridges {
			continue
		}
		for _, p := range s.Fit(Stamp{Rows: rows, Visits: []maps.Tile{home}}) {
			lairs = append(lairs, Lair{p.At(home), p.At(maps.Tile{X: home.X + 1, Y: home.Y - 1})})
		}
		if lairs != nil {
			break
		}
	}
	return lairs
}
