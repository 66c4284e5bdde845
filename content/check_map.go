package content

import (
	"fmt"
	"slices"
	"strings"

	"crawler/internal/format/jsonfile"
	"crawler/maps"
)

// Limits on what routing a map can cost.
const (
	// maxMarkedTiles is the most entry tiles, and the most objective tiles.
	maxMarkedTiles = 256
	// maxWaypointTiles bounds tiles × distinct waypoints, as each waypoint keeps a field over the whole map.
	maxWaypointTiles = 16 << 20
	// maxLegTiles bounds tiles × legs, as each leg of each lane is a search and a stored path.
	maxLegTiles = 128 << 20
)

// mapCheck is the checks on one map.
type mapCheck struct {
	subject
	*Map
	// regions is filled for each mover on first need.
	regions map[maps.Mover][]int32
}

func (l *loader) checkMaps() {
	uses := map[*WaveSet][]entryUse{}
	for _, set := range l.library.Waves.All() {
		uses[set] = set.entryUses()
	}
	for _, m := range l.library.Maps.All() {
		l.checkMap(m, uses)
	}
}

func (l *loader) checkMap(m *Map, uses map[*WaveSet][]entryUse) {
	c := mapCheck{l.subject(m), m, map[maps.Mover][]int32{}}
	c.checkKit()
	c.checkDefences(&m.Defences)
	if !c.parseTiles() || !c.checkEnds() {
		return
	}
	c.checkRoutes()
	c.checkCost()
	c.checkDwellers()
	c.checkPatrols()
	c.checkTraps()
	c.checkBlocks()
	c.checkScenery()
	if set := l.library.Waves.GetOrFirst(m.Waves); set != nil {
		c.checkWaveEntries(set, l.nodes[set], uses[set])
	} else if !l.reader.Failed() {
		c.refuse(fields{"waves"}, "there is no wave set to play on this map")
	}
}

func (c mapCheck) parseTiles() bool {
	tiles := c.node.Get("tiles")
	if !tiles.Sound() {
		return false
	}
	// Lanes multiply gates by routes, so the gates are counted before any lane is made.
	if gates := countLetters(c.Tiles, "123456789"); gates > maxMarkedTiles {
		c.refuse(fields{"tiles"}, "the map has %d entry tiles; the limit is %d", gates, maxMarkedTiles)
		return false
	}
	mistakes := c.prepare()
	for _, mistake := range mistakes {
		c.refuseTile(mistake.At, "%s", mistake.Message)
	}
	return mistakes == nil
}

func countLetters(rows []string, letters string) (count int) {
	for _, row := range rows {
		for _, letter := range letters {
			count += strings.Count(row, string(letter))
		}
	}
	return count
}

// refuseTile reports a problem at a tile's own letter.
func (c mapCheck) refuseTile(at maps.Tile, format string, args ...any) {
	place := c.node.Get("tiles").Place
	if rows := c.node.Get("tiles").Items; at.Y < len(rows) {
		place = rows[at.Y].Letter(at.X)
	}
	c.reader.Errorf(place, format, args...)
}

// checkEnds reports whether the map has somewhere to come from and to go to.
func (c mapCheck) checkEnds() bool {
	gates, objectives := c.grid.Gates(), c.grid.Objectives()
	if len(gates) == 0 {
		c.refuse(fields{"tiles"}, "the map has no entry; mark one with a digit from 1 to 9")
	}
	if len(objectives) == 0 {
		c.refuse(fields{"tiles"}, "the map has no objective; mark one with the letter O")
	} else if len(objectives) > maxMarkedTiles {
		c.refuse(fields{"tiles"}, "the map has %d objective tiles; the limit is %d", len(objectives), maxMarkedTiles)
	}
	if len(gates) == 0 || len(objectives) == 0 {
		return false
	}
	for _, gate := range gates {
		if !c.joined(gate.At, maps.Walker) {
			c.refuseTile(gate.At, "entry %d at %v has no way to the objective", gate.Entry, gate.At)
		}
	}
	return true
}

// joined reports whether a mover can get from a tile to an objective.
func (c mapCheck) joined(t maps.Tile, mover maps.Mover) bool { return c.region(t, mover) != 0 }

// region is the same for tiles that a mover can go between, and 0 for those with no way to an objective.
func (c mapCheck) region(t maps.Tile, mover maps.Mover) int32 {
	if !c.grid.Contains(t) {
		return 0
	}
	if c.regions[mover] == nil {
		c.regions[mover] = floodRegions(c.grid, mover, c.grid.Objectives(), nil)
	}
	return c.regions[mover][c.grid.Index(t)]
}

// floodRegions numbers the tiles that can be reached from some starts, around those that are closed.
// It takes straight steps only: a diagonal needs both tiles beside it open, so it joins nothing more.
func floodRegions(grid *maps.Grid, mover maps.Mover, starts []maps.Tile, closed map[maps.Tile]bool) []int32 {
	regions := make([]int32, grid.Width()*grid.Height())
	open := func(t maps.Tile) bool { return mover.Crosses(grid.At(t)) && regions[grid.Index(t)] == 0 && !closed[t] }
	for i, start := range starts {
		if !open(start) {
			continue
		}
		region := int32(i + 1)
		regions[grid.Index(start)] = region
		for pending := []maps.Tile{start}; len(pending) > 0; pending = pending[1:] {
			for d := maps.Direction(0); d < 8; d += 2 {
				if next := pending[0].Step(d); open(next) {
					regions[grid.Index(next)], pending = region, append(pending, next)
				}
			}
		}
	}
	return regions
}

// reaches reports whether a mover can get to a tile from each of an entry's gates that has a way at all.
func (c mapCheck) reaches(entry int, t maps.Tile, mover maps.Mover) bool {
	return !slices.ContainsFunc(c.grid.Gates(), func(gate maps.Gate) bool {
		return gate.Entry == entry && c.joined(gate.At, mover) && c.region(gate.At, mover) != c.region(t, mover)
	})
}

func (c mapCheck) checkRoutes() {
	for i, route := range c.Routes {
		path := fmt.Sprintf("routes[%d]", i)
		if !slices.Contains(c.grid.Entries(), route.Entry) {
			c.refuse(fields{path + ".entry", "tiles"}, "the map %s has no entry %d; its entries are %v", c.quotedID(), route.Entry, c.grid.Entries())
			continue
		}
		mover := maps.Walker
		if route.Flying {
			mover = maps.Flyer
		}
		for j, via := range route.Via {
			about := fmt.Sprintf("%s.via[%d]", path, j)
			if c.checkGround(about, "the waypoint", via, mover) && !c.reaches(route.Entry, via, mover) {
				c.refuse(fields{about, "tiles", path + ".flying"}, "the waypoint %v cannot be reached from entry %d of the map %s", via, route.Entry, c.quotedID())
			}
		}
	}
}

func (c mapCheck) checkCost() {
	waypoints, legs := map[maps.Tile]bool{}, 0
	for _, route := range c.Routes {
		for _, via := range route.Via {
			waypoints[via] = true
		}
	}
	for _, lane := range c.lanes {
		legs += len(lane.Via) + 1
	}
	tiles := c.grid.Width() * c.grid.Height()
	if limit := maxWaypointTiles / tiles; len(waypoints) > limit {
		c.refuse(fields{"routes", "tiles"}, "the routes have %d different waypoints; the limit on a map of this size is %d", len(waypoints), limit)
	} else if limit := maxLegTiles / tiles; legs > limit {
		c.refuse(fields{"routes", "tiles"}, "the routes from all entry tiles have %d legs; the limit on a map of this size is %d", legs, limit)
	}
}

func (c mapCheck) checkWaveEntries(set *WaveSet, node *jsonfile.Node, uses []entryUse) {
	for _, use := range uses {
		if !slices.Contains(c.grid.Entries(), use.entry) {
			group, _ := node.Find(fmt.Sprintf("list[%d].groups[%d].entry", use.wave, use.group))
			c.refuse(fields{"waves", "tiles"}, "the map %s has no entry %d, which wave %d of %s uses at %v",
				c.quotedID(), use.entry, use.wave+1, jsonfile.Quote(string(set.ID)), group.Place)
		}
	}
}

func (c mapCheck) quotedID() string { return jsonfile.Quote(string(c.ID)) }
