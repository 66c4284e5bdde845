package layout

import (
	"slices"

	"crawler/maps"
)

// Bounds on the search for roads.
const (
	lattices = 12 // lattices to try
	attempts = 80 // networks to try on each
	rivals   = 14 // sound networks to choose among
	strides  = 80 // steps in the search for one road
)

// planner makes one attempt at a network.
type planner struct {
	*Site
	*network
	// least is the length that every way must have.
	least maps.Fixed
	// trunks holds each objective's main road, from the objective up.
	trunks [][]int
}

// planRoads takes the best of a few random networks. Each lattice that yields none lowers its demands.
func (s *Site) planRoads() *network {
	for round := range lattices {
		l := s.look.lattice()
		var best *network
		for try, found, top := 0, 0, 0; try < attempts && found < rivals; try++ {
			p := planner{Site: s, network: newNetwork(l), least: s.leastLength(l).Scale(int64(100-2*round), 100)}
			if !p.attempt(max(2, s.Entries-round/2)) {
				continue
			}
			if score := p.score(); best == nil || score > top {
				best, top = p.network, score
			}
			found++
		}
		if best != nil {
			return best
		}
	}
	return s.plainRoads()
}

// leastLength is shorter where the enemies are shared among roads that have half of the map each.
func (s *Site) leastLength(l *lattice) maps.Fixed {
	percent := 80
	if s.TwoFronts {
		percent = 60
	} else if l.symmetry != asymmetric {
		percent = 70
	}
	return maps.Whole(min(s.Width+s.Height, 84) * percent / 100)
}

// plainRoads is a network that fits any map, for dice that find no other.
func (s *Site) plainRoads() *network {
	s.TwoFronts = false
	l := &lattice{xs: s.lines(s.middle.X, s.middle.X-4, 5, true), ys: s.lines(s.middle.Y, s.middle.Y-5, 3, true)}
	s.weave(l)
	n := newNetwork(l)
	n.goals = []int{14}
	n.lay([]int{14, 9, 4, 3, 8, 13, 12, 7, 6, 1, 0})
	n.lay([]int{12, 11, 6})
	n.lay([]int{6, 5, 10})
	n.open(0)
	n.open(10)
	n.trace()
	return n
}

func (p *planner) attempt(entries int) bool {
	sides := []int{0}
	if p.gulf && p.lattice.symmetry == asymmetric {
		sides = []int{-1, 1}
	}
	for _, side := range sides {
		if !p.addTrunk(side) {
			return false
		}
	}
	for _, trunk := range p.trunks {
		for range p.between(1, 2) {
			p.addFork(trunk)
		}
	}
	for try := 0; try < 8 && len(p.network.gates) < entries; try++ {
		p.addBranch(p.trunks[try%len(p.trunks)], p.Entries-len(p.network.gates))
	}
	// Symmetry may leave an odd number out of reach.
	return len(p.network.gates) >= max(2, entries&^1) && p.trace() &&
		!slices.ContainsFunc(p.ways, func(w way) bool { return p.length(w.nodes) < p.least }) && p.forks()
}

// forks reports whether two ways of some entry part so far that their roads do not run into one.
func (p *planner) forks() bool {
	const wide = 9 * maps.One / 2
	for i := 1; i < len(p.ways); i++ {
		if p.ways[i].gate != p.ways[i-1].gate {
			continue
		}
		other := p.course(p.ways[i-1])
		for _, at := range p.course(p.ways[i]) {
			if !slices.ContainsFunc(other, func(near maps.Point) bool { return at.Within(near, wide) }) {
				return true
			}
		}
	}
	return false
}

// course lists points along the middle of a way's road.
func (p *planner) course(w way) (course []maps.Point) {
	points := p.points(w)
	for i := 1; i < len(points)-1; i++ {
		course = append(course, p.bendAt(points, i)...)
	}
	return course
}

func (p *planner) addTrunk(side int) bool {
	var homes []int
	for i, n := range p.nodes {
		if n.home && (side == 0 || n.side == side) {
			homes = append(homes, i)
		}
	}
	goal, want := pick(p.Site, homes...), p.least.Scale(int64(p.between(100, 125)), 100)
	trunk := p.search([]int{goal}, false, func(path []int) bool { return p.length(path) >= want && p.suitsGate(path[len(path)-1], goal) })
	if trunk == nil {
		return false
	}
	p.lay(trunk)
	p.open(trunk[len(trunk)-1])
	p.trunks, p.network.goals = append(p.trunks, trunk), slices.Compact(append(p.network.goals, goal, p.nodes[goal].twin))
	return true
}

// addFork adds a second way round some part of a trunk, about as long as the first.
func (p *planner) addFork(trunk []int) {
	for range 6 {
		low, high := p.between(1, len(trunk)-2), 0
		path := p.search([]int{trunk[low]}, false, func(path []int) bool {
			for _, next := range p.nodes[path[len(path)-1]].next {
				if high = slices.Index(trunk, next); high > low && len(path) > 1 {
					own, other := p.length(append(path, next)), p.length(trunk[low:high+1])
					if own*10 >= other*7 && own*10 <= other*21 {
						return true
					}
				}
			}
			return false
		})
		if path != nil {
			p.lay(append(path, trunk[high]))
			return
		}
	}
}

// addBranch adds an entry whose road joins a trunk, and its twin if there is room for two.
func (p *planner) addBranch(trunk []int, room int) {
	join := p.between(len(trunk)/3, len(trunk)-2)
	rest := p.length(trunk[:join+1])
	path := p.search([]int{trunk[join]}, true, func(path []int) bool {
		end := path[len(path)-1]
		return rest+p.length(path) >= p.least && (room > 1 || p.nodes[end].twin == end) && p.suitsGate(end, trunk[0])
	})
	if path != nil {
		p.lay(path)
		p.open(path[len(path)-1])
	}
}

// suitsGate reports whether a node is on the rim, and well away from the objective and the other gates.
func (p *planner) suitsGate(at, goal int) bool {
	const fromGoal, fromGate = 11 * maps.One, 9 * maps.One
	n := &p.nodes[at]
	return len(n.gates) > 0 && !n.at.Within(p.nodes[goal].at, fromGoal) && !n.at.Within(p.nodes[p.nodes[goal].twin].at, fromGoal) &&
		!slices.ContainsFunc(p.network.gates, func(g gate) bool { return n.at.Within(p.nodes[g.node].at, fromGate) })
}

// search extends a path over free nodes, depth first and at random, until it is done. It returns nil if it tires first.
// Only a branch may go into the gulf between two fronts, which then share its entry.
func (p *planner) search(path []int, branch bool, done func([]int) bool) []int {
	left, side := strides, p.nodes[path[0]].side
	free := func(path []int, i int) bool {
		n := &p.nodes[i]
		barred := p.gulf && n.side != side && (n.side != 0 || !branch || n.twin != i || p.lattice.symmetry != leftRight)
		return !p.used[i] && !barred && !slices.Contains(path, i) && !slices.Contains(path, n.twin) && (!p.TwoFronts || p.gulf || n.twin != i)
	}
	var extend func(path []int) []int
	extend = func(path []int) []int {
		if done(path) {
			return path
		}
		next := p.nodes[path[len(path)-1]].next
		first, step := p.dice.Below(len(next)), pick(p.Site, 1, len(next)-1)
		for i := range next {
			if to := next[(first+i*step)%len(next)]; left > 0 && len(path) < maxWaypoints && free(path, to) {
				left--
				if found := extend(append(path, to)); found != nil {
					return found
				}
			}
		}
		return nil
	}
	return extend(append(make([]int, 0, maxWaypoints+2), path...))
}

// score likes roads that turn often and leave room, but leave no large part of the map empty, and are not a tangle.
func (p *planner) score() (score int) {
	free := 0
	for i, n := range p.nodes {
		if p.used[i] {
			for _, below := range p.down[i] {
				if p.favour != nil {
					score += p.favour(n.at, p.nodes[below].at)
				}
			}
			continue
		} else if p.gulf && n.side == 0 {
			continue
		}
		free++
		if !slices.ContainsFunc(n.next, func(next int) bool { return p.used[next] }) {
			score -= 25
		}
	}
	score -= 6 * abs(free-len(p.nodes)*2/9)
	score -= 7 * max(0, p.junctions()-5)
	shape := 0
	for _, w := range p.ways {
		shape += p.windingScore(p.points(w))
	}
	return score + shape/len(p.ways)
}

// windingScore counts a way's turns for it, and its long straights against it.
func (p *planner) windingScore(points []maps.Point) int {
	bends, dull, from := 0, 0, points[0]
	for i := 1; i < len(points); i++ {
		if i == len(points)-1 || turns(points[i-1], points[i], points[i+1]) {
			bends, dull, from = bends+1, dull+max(0, from.Distance(points[i]).Int()-p.width*2/5), points[i]
		}
	}
	return 4*min(8, bends) - 2*dull
}
