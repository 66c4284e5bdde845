package bot

import (
	"slices"

	"crawler/ecs"
	"crawler/maps"
)

const (
	// Coverage is kept for every half tile of range up to farthest; the last ring holds the whole lane.
	farthest = 10
	rings    = 2*farthest + 2
	// maxSites and maxSteps bound the work on a huge map, where only a sample is looked at.
	maxSites = 900
	maxSteps = 160
	// nearby is how far from a route a site is still worth a look.
	nearby = 4
)

// survey knows where things can be built, and how much of each lane they would cover.
type survey struct {
	sites  []site
	siteAt map[maps.Tile]int
	lanes  []lane
	// walked marks the sites on which a tower would move a lane.
	walked []bool
	// ringAt gives the ring for a squared distance in tiles.
	ringAt [farthest*farthest + 1]uint8
	// covers holds what coverAt has found since a lane last moved.
	covers map[spot][]int32
	// These are scratch space, so only one defence and one support are good at a time.
	bonds    []bond
	options  []option
	free     vacancies
	partners []partner
	fires    [2][]maps.Fixed
}

// spot is a tile and a ring around it.
type spot struct {
	x, y int16
	ring int32
}

type site struct {
	at      maps.Tile
	terrain maps.Terrain
	// fancy is how much the bot likes it.
	fancy maps.Fixed
}

type lane struct {
	flying bool
	path   []maps.Tile
	steps  []step
	// cover is the lane's length within each ring of each site, in tenths of a tile. It is made on first need.
	cover *[rings][]int32
	// plots and roads list, for each ring, the sites for towers and for traps that have any cover. Each list is made on first need.
	plots, roads [rings][]view
	// needs holds the tiles that walkers need open: the path, and those beside its diagonals.
	needs map[maps.Tile]bool
	// trial is the lane alone, for trying out fences. Its blocked tiles are those of the game, unless it is stale.
	trial   *maps.Network
	blocked []maps.Tile
	stale   bool
}

func (l *lane) needsAny(tiles []maps.Tile) bool {
	return slices.ContainsFunc(tiles, func(at maps.Tile) bool { return l.needs[at] })
}

// step is a stretch of a lane.
type step struct {
	at maps.Tile
	// length is in tenths of a tile. It counts for less near the objective, where a mistake cannot be mended.
	length int32
	// left is the distance to the objective.
	left maps.Fixed
}

func newSurvey(w *ecs.World, t temper) *survey {
	s := &survey{sites: findSites(w), lanes: make([]lane, len(w.Map().Lanes()))}
	s.walked, s.siteAt = make([]bool, len(s.sites)), make(map[maps.Tile]int, len(s.sites))
	for i, site := range s.sites {
		s.siteAt[site.at], s.sites[i].fancy = i, t.fancy(site.at)
	}
	for square := range s.ringAt {
		for ring := 0; ring*ring < 4*square; ring++ {
			s.ringAt[square] = uint8(ring + 1)
		}
	}
	for i, l := range w.Map().Lanes() {
		s.lanes[i].flying = l.Flying
	}
	return s
}

// findSites lists the open floor, and the platforms and road near the routes of the bare map.
func findSites(w *ecs.World) []site {
	grid, bare := w.Grid(), w.Map().NewNetwork(maps.Walker)
	near := make([]bool, grid.Width()*grid.Height())
	for i := range w.Map().Lanes() {
		for _, on := range slices.Concat(bare.Path(i), w.Air().Path(i)) {
			for y := max(0, on.Y-nearby); y <= min(grid.Height()-1, on.Y+nearby); y++ {
				for x := max(0, on.X-nearby); x <= min(grid.Width()-1, on.X+nearby); x++ {
					near[y*grid.Width()+x] = true
				}
			}
		}
	}
	var sites []site
	for at, terrain := range grid.Tiles() {
		if near[grid.Index(at)] && (terrain.Buildable() || terrain == maps.Road && len(w.Map().Kit) > 0) {
			sites = append(sites, site{at: at, terrain: terrain})
		}
	}
	if len(sites) <= maxSites {
		return sites
	}
	sample := make([]site, maxSites)
	for i := range sample {
		sample[i] = sites[i*len(sites)/maxSites]
	}
	return sample
}

// follow notes the lanes that building has moved.
func (s *survey) follow(w *ecs.World) {
	moved := false
	for i := range s.lanes {
		l, routes := &s.lanes[i], w.Ground()
		if l.stale = true; l.flying {
			routes = w.Air()
		}
		if path := routes.Path(i); !slices.Equal(path, l.path) {
			moved, l.plots, l.roads = true, [rings][]view{}, [rings][]view{}
			l.path, l.steps, l.cover, l.needs = slices.Clone(path), stepsOf(path), nil, map[maps.Tile]bool{}
			for j := 1; j < len(path) && !l.flying; j++ {
				from, to := path[j-1], path[j]
				l.needs[to], l.needs[maps.Tile{X: from.X, Y: to.Y}], l.needs[maps.Tile{X: to.X, Y: from.Y}] = true, true, true
			}
		}
	}
	if moved {
		s.covers = map[spot][]int32{}
	}
	for i := 0; moved && i < len(s.sites); i++ {
		s.walked[i] = false
		for j := 0; j < len(s.lanes) && s.sites[i].terrain == maps.Floor; j++ {
			s.walked[i] = s.walked[i] || s.lanes[j].needs[s.sites[i].at]
		}
	}
}

func stepsOf(path []maps.Tile) []step {
	stride, left := len(path)/maxSteps+1, maps.PathLength(path)
	steps := make([]step, 0, len(path)/stride+1)
	for i := 0; i < len(path); i += stride {
		length := maps.PathLength(path[i:min(i+stride+1, len(path))])
		counted := length.Mul(min(maps.One, 55*percent+left/60))
		steps = append(steps, step{path[i], int32(counted / (maps.One / 10)), left})
		left -= length
	}
	return steps
}

// coverOf returns how much of a lane is within a ring of each site.
func (s *survey) coverOf(index, ring int) []int32 {
	l := &s.lanes[index]
	if l.cover == nil {
		l.cover = s.measure(l.steps)
	}
	return l.cover[ring]
}

// coverAt returns how much of each lane is within a ring of any tile. The caller must not change the slice.
func (s *survey) coverAt(at maps.Tile, ring int) []int32 {
	key := spot{int16(at.X), int16(at.Y), int32(ring)}
	cover := s.covers[key]
	if cover == nil {
		cover = make([]int32, len(s.lanes))
		site, surveyed := s.siteAt[at]
		for i := range cover {
			if surveyed {
				cover[i] = s.coverOf(i, ring)[site]
			} else {
				cover[i] = covered(s.lanes[i].steps, at, ring)
			}
		}
		s.covers[key] = cover
	}
	return cover
}

// view is a site, and how much of a lane it covers.
type view struct{ site, tenths int32 }

// reaching lists the sites for towers, or those for traps, that have some of a lane within a ring.
func (s *survey) reaching(index, ring int, towers bool) []view {
	views := &s.lanes[index].roads[ring]
	if towers {
		views = &s.lanes[index].plots[ring]
	}
	if *views == nil {
		*views = []view{}
		for i, tenths := range s.coverOf(index, ring) {
			if tenths != 0 && s.sites[i].terrain.Buildable() == towers {
				*views = append(*views, view{int32(i), tenths})
			}
		}
	}
	return *views
}

func (s *survey) measure(steps []step) *[rings][]int32 {
	var cover [rings][]int32
	for ring := range cover {
		cover[ring] = make([]int32, len(s.sites))
	}
	for i := range s.sites {
		var byRing [rings]int32
		for j := range steps {
			if square := squared(s.sites[i].at, steps[j].at); square < len(s.ringAt) {
				byRing[s.ringAt[square]] += steps[j].length
			} else {
				byRing[rings-1] += steps[j].length
			}
		}
		var within int32
		for ring, length := range byRing {
			within += length
			cover[ring][i] = within
		}
	}
	return &cover
}

// ringOf returns the ring nearest to a range.
func ringOf(reach maps.Fixed) int { return min((2 * reach).Round(), rings-1) }

// covered is one entry of a lane's cover, for any tile and any steps.
func covered(steps []step, at maps.Tile, ring int) (length int32) {
	for i := range steps {
		if ring == rings-1 || 4*squared(at, steps[i].at) <= ring*ring {
			length += steps[i].length
		}
	}
	return length
}

func squared(a, b maps.Tile) int { return (a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y) }
