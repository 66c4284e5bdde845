package maps

import "slices"

// Lane is one way across a map: from a gate, by some waypoints, to the nearest objective.
type Lane struct {
	Gate
	Via []Tile
}

// Network holds the routes that all movers of one kind share. A search finds each
// lane's path, once for each change to the grid. A mover that a change or a push
// has left off those paths follows a distance field, made on first need.
//
// Its answers depend only on which tiles are blocked, never on the order of
// calls, so a restored game walks as the original did.
type Network struct {
	graph *Graph
	lanes []lanePlan
	// ways[0] leads to the objectives, and each other to one waypoint.
	ways    []way
	stale   bool
	scratch []Tile
	reach   []int32
}

type lanePlan struct {
	Lane
	legs []leg
	path []Tile
}

type leg struct {
	// way indexes the network's ways.
	way int
	// skipped is set for a waypoint that is built over or walled in.
	skipped bool
	// cost is this leg's, and after that of all the later ones.
	cost, after int32
}

// way is what is known about getting to one goal.
type way struct {
	goals []Tile
	costs []int32
	// steps holds a direction plus one for the tiles on a lane's path, else 0.
	steps   []uint8
	flooded bool
}

// NewNetwork returns the routes of the lanes for one kind of mover.
func NewNetwork(grid *Grid, mover Mover, lanes []Lane) *Network {
	n := &Network{graph: NewGraph(grid, mover), stale: true}
	home := n.addWay(grid.objectives)
	byWaypoint := map[Tile]int{}
	for _, lane := range lanes {
		plan := lanePlan{Lane: lane}
		for _, via := range lane.Via {
			if byWaypoint[via] == home {
				byWaypoint[via] = n.addWay([]Tile{via})
			}
			plan.legs = append(plan.legs, leg{way: byWaypoint[via]})
		}
		plan.legs = append(plan.legs, leg{way: home})
		n.lanes = append(n.lanes, plan)
	}
	return n
}

func (n *Network) addWay(goals []Tile) int {
	n.ways = append(n.ways, way{goals: goals, costs: make([]int32, len(n.graph.open)), steps: make([]uint8, len(n.graph.open))})
	return len(n.ways) - 1
}

// Clone returns an independent copy, which need not find its routes again. It only reads the original.
func (n *Network) Clone() *Network {
	c := &Network{graph: n.graph.clone(), lanes: slices.Clone(n.lanes), ways: slices.Clone(n.ways), stale: n.stale}
	for i := range c.lanes {
		lane := &c.lanes[i]
		lane.legs, lane.path = slices.Clone(lane.legs), slices.Clone(lane.path)
	}
	for i := range c.ways {
		w := &c.ways[i]
		w.costs, w.steps = slices.Clone(w.costs), slices.Clone(w.steps)
	}
	return c
}

// SetBlocked closes a tile or reopens it, which reroutes every lane.
func (n *Network) SetBlocked(t Tile, blocked bool) {
	if n.graph.setBlocked(t, blocked) {
		n.stale = true
	}
}

// CanStep reports whether one step is allowed. A diagonal needs both tiles beside it open.
func (n *Network) CanStep(from Tile, d Direction) bool { return n.graph.canStep(from, d) }

// Path returns a lane's tiles from its gate to the objective, or none if it has
// no way. The slice is the network's own, and is good until the next change.
func (n *Network) Path(lane int) []Tile {
	n.refresh()
	return n.lanes[lane].path
}

// Move is the next step of a mover that stands on a tile's centre.
type Move struct {
	Heading Direction
	// Leg counts the waypoints that are now behind the mover.
	Leg int
	// Left is the distance to the objective before the step.
	Left Fixed
}

// Next returns the step for a mover on some leg of a lane. It reports false on
// an objective, and where there is no way to one.
func (n *Network) Next(lane, legIndex int, at Tile) (Move, bool) {
	n.refresh()
	if !n.graph.Open(at) {
		return Move{}, false
	}
	legs, index := n.lanes[lane].legs, n.graph.grid.Index(at)
	for ; legIndex < len(legs); legIndex++ {
		if l := &legs[legIndex]; !l.skipped {
			w := &n.ways[l.way]
			if d, ok := n.step(w, index); ok {
				return Move{d, legIndex, costToLength(w.costs[index]) + costToLength(l.after)}, true
			}
		}
	}
	return Move{}, false
}

func (n *Network) step(w *way, index int) (Direction, bool) {
	if known := w.steps[index]; known != 0 {
		return Direction(known - 1), true
	}
	if slices.Contains(w.goals, n.graph.grid.tile(index)) {
		return 0, false
	}
	if !w.flooded {
		n.graph.flood(w.costs, w.goals)
		w.flooded = true
	}
	for d := range Direction(8) {
		if n.graph.links[index]>>d&1 == 1 && w.costs[index+int(n.graph.offset[d])] == w.costs[index]-stepCost[d&1] {
			return d, true
		}
	}
	return 0, false
}

func (n *Network) refresh() {
	if n.stale {
		n.reroute()
	}
}

func (n *Network) reroute() {
	n.stale = false
	for i := range n.ways {
		clear(n.ways[i].steps)
		n.ways[i].flooded = false
	}
	for i := range n.lanes {
		n.plan(&n.lanes[i])
	}
	// Lanes that meet share their steps from there on, so the paths are read back once all are laid.
	for i := range n.lanes {
		n.trace(i)
	}
}

func (n *Network) plan(lane *lanePlan) {
	at := lane.At
	for i := range lane.legs {
		l := &lane.legs[i]
		n.scratch = n.graph.Path(n.scratch, at, n.ways[l.way].goals...)
		if l.skipped, l.cost = len(n.scratch) == 0, 0; !l.skipped {
			l.cost, at = n.lay(&n.ways[l.way], n.scratch), n.scratch[len(n.scratch)-1]
		}
	}
	var after int32
	for i := len(lane.legs) - 1; i >= 0; i-- {
		lane.legs[i].after = after
		after += min(lane.legs[i].cost, unreached-after)
	}
}

// lay writes a path into a way, and returns its cost.
func (n *Network) lay(w *way, path []Tile) (cost int32) {
	for i := len(path) - 2; i >= 0; i-- {
		d, index := heading(path[i], path[i+1]), n.graph.grid.Index(path[i])
		cost += stepCost[d&1]
		w.steps[index], w.costs[index] = uint8(d)+1, cost
	}
	return cost
}

func (n *Network) trace(index int) {
	lane := &n.lanes[index]
	at, legIndex := lane.At, 0
	lane.path = append(lane.path[:0], at)
	for n.graph.grid.At(at) != Objective {
		move, ok := n.Next(index, legIndex, at)
		if !ok {
			lane.path = lane.path[:0]
			return
		}
		at, legIndex = at.Step(move.Heading), move.Leg
		lane.path = append(lane.path, at)
	}
}

// Without says which tiles would lose their way to an objective if t were
// blocked. The answer is good until the next call.
func (n *Network) Without(t Tile) Reach {
	if !n.graph.mayDivide(t) {
		return Reach{}
	}
	if n.reach == nil {
		n.reach = make([]int32, len(n.graph.open))
	}
	n.graph.setBlocked(t, true)
	n.graph.spread(n.reach, n.graph.grid.objectives)
	n.graph.setBlocked(t, false)
	return Reach{n.graph.grid, n.reach}
}

// Reach is the answer of [Network.Without].
type Reach struct {
	grid  *Grid
	costs []int32
}

// CutOff reports whether a tile that has a way now would have none.
func (r Reach) CutOff(t Tile) bool { return r.grid != nil && r.costs[r.grid.Index(t)] == unreached }
