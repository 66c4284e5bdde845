package layout

import (
	"slices"
	"strings"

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

// stampLetters are those that say something of a tile.
const stampLetters = ".#_~"

type stampTile struct {
	at maps.Tile
	// kind is its letter's place in stampLetters.
	kind int
}

// Fit puts a stamp where it suits best, and never changes a road. It returns no placement
// if there is no room, and two if the plan's symmetry repeats it.
func (s *Site) Fit(stamp Stamp) []Placement {
	var tiles []stampTile
	for y, row := range stamp.Rows {
		for x := range len(row) {
			if t := (stampTile{maps.Tile{X: x, Y: y}, strings.IndexByte(stampLetters, row[x])}); row[x] == road {
				tiles = slices.Insert(tiles, 0, t) // it rules out most places soonest
			} else if t.kind >= 0 {
				tiles = append(tiles, t)
			}
		}
	}
	size := maps.Tile{X: len(stamp.Rows[0]) - 1, Y: len(stamp.Rows) - 1}
	best, found := s.bestPlacement(stamp, tiles, size)
	if !found {
		return nil
	}
	for _, t := range tiles {
		s.force(best.At(t.at), stampLetters[t.kind])
	}
	placed, covered := []Placement{best}, spanning(best.origin, best.At(size))
	s.stamped = append(s.stamped, covered.grown(1), s.twinBox(covered).grown(1))
	if s.twinBox(covered) != covered {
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

func (s *Site) bestPlacement(stamp Stamp, tiles []stampTile, size maps.Tile) (best Placement, found bool) {
	east, west, south, north := maps.Tile{X: 1}, maps.Tile{X: -1}, maps.Tile{Y: 1}, maps.Tile{Y: -1}
	turns := [][2]maps.Tile{{east, south}, {west, south}, {east, north}, {west, north}, {south, east}, {north, east}, {south, west}, {north, west}}
	if stamp.Upright {
		turns = turns[:2]
	}
	top, luck, taken := 0, s.noise(3), slices.Concat(s.places, s.gates, s.goals)
	suits, offsets := s.suits(), make([]int, len(tiles))
	for i, turn := range turns {
		p := Placement{across: turn[0], down: turn[1]}
		for j, t := range tiles {
			offsets[j] = s.index(p.At(t.at))
		}
		reach, room := spanning(p.origin, p.At(size)), s.inside.grown(1)
		for p.origin = range (box{room.left - reach.left, room.top - reach.top, room.right - reach.right, room.bottom - reach.bottom}).all() {
			score, origin := 0, s.index(p.origin)
			for j := 0; j < len(tiles) && score > unfit/2; j++ {
				score += suits[origin+offsets[j]][tiles[j].kind]
			}
			if score <= unfit/2 {
				continue
			}
			covered := spanning(p.origin, p.At(size))
			score = score/len(tiles) + 10*nearest(covered.middle(), taken, 10) + luck.at(maps.Tile{X: p.origin.X + 7*i, Y: p.origin.Y})/3
			if len(stamp.Visits) > 0 { // whoever lives there would be off the road, but not far off
				score -= 25 * abs(4-s.depthAt(p.At(stamp.Visits[0])))
			}
			twin := s.twinBox(covered)
			central := s.symmetry != asymmetric && twin.meets(covered.grown(1))
			if central {
				score += 50
			}
			if (!found || score > top) && (!central || twin == covered && s.ownTwin(p, tiles)) {
				best, top, found = p, score, true
			}
		}
	}
	return best, found
}

// unfit is the score of a letter that cannot go on a tile.
const unfit = -1 << 24

// suits scores each of the stampLetters on each tile. A stamp should turn its walls away from the road, leave
// a gap to other stamps, and have its platforms where nobody would build and its water where there is some.
func (s *Site) suits() [][len(stampLetters)]int {
	suits := make([][len(stampLetters)]int, len(s.tiles))
	for t := range s.inside.grown(1).all() {
		onRoad, onWall, onPlatform, onWater := unfit, unfit, unfit, unfit
		switch under, near := s.at(t), s.depthAt(t); {
		case slices.ContainsFunc(s.stamped, func(b box) bool { return b.has(t) }):
		case under == road && nearest(t, s.goals, 4) == 4 && nearest(t, s.gates, 4) == 4 && !slices.Contains(s.planks, t):
			onRoad = 0
		case s.spare(t) && under == water:
			onWall, onPlatform, onWater = -150, -10, 70
		case s.spare(t):
			onWall, onPlatform, onWater = 30*min(4, near)-30, 10*min(3, near), 20
		case under == wall:
			onWall = 40
		}
		suits[s.index(t)] = [...]int{onRoad, onWall, onPlatform, onWater}
	}
	return suits
}

func (s *Site) ownTwin(p Placement, tiles []stampTile) bool {
	return !slices.ContainsFunc(tiles, func(t stampTile) bool {
		return !slices.ContainsFunc(tiles, func(o stampTile) bool { return o.kind == t.kind && p.At(o.at) == s.twin(p.At(t.at)) })
	})
}

// Lair is a place off the road for somebody to live in.
type Lair struct{ Home, Chest maps.Tile }

// Lairs makes room for one lair, or for two if the plan's symmetry repeats it. It makes none if even a small one does not fit.
func (s *Site) Lairs() (lairs []Lair) {
	shapes := [][]string{{"?___?", "_____", "?___?"}, {"___", "___"}}
	if s.Kind == Halls || s.Kind == Open {
		shapes = slices.Insert(shapes, 0, []string{"?#####?", "##___##", "#_____#", "#_____#", "?#___#?"})
	} else if s.Kind != Bridges {
		shapes = slices.Insert(shapes, 0, []string{"?###?", "#___#", "_____", "_____", "?___?"})
	}
	for _, rows := range shapes {
		home := maps.Tile{X: len(rows[0]) / 2, Y: len(rows) / 2}
		for _, p := range s.Fit(Stamp{Rows: rows, Visits: []maps.Tile{home}}) {
			lairs = append(lairs, Lair{p.At(home), p.At(maps.Tile{X: home.X + 1, Y: home.Y - 1})})
		}
		if lairs != nil {
			break
		}
	}
	return lairs
}
