package layout

import (
	"slices"

	"crawler/maps"
)

// Limits that a map's routes have.
const (
	maxWaypoints   = 16
	maxEntryRoutes = 4
)

// network is the roads on a lattice. They have no cycle: each leads down to an objective.
type network struct {
	*lattice
	// down lists, for each node, those to which its roads lead.
	down  [][]int
	used  []bool
	goals []int
	gates []gate
	// ways holds each route's nodes, from its gate to its objective.
	ways []way
}

type gate struct {
	node int
	at   maps.Point
}

type way struct {
	gate  int
	nodes []int
}

func newNetwork(l *lattice) *network {
	return &network{lattice: l, down: make([][]int, len(l.nodes)), used: make([]bool, len(l.nodes))}
}

// lay adds a road and its twin. The path is given upward, from the end that is nearer to the objective.
func (n *network) lay(path []int) {
	for i, upper := range path {
		n.used[upper], n.used[n.nodes[upper].twin] = true, true
		if i == 0 {
			continue
		}
		for _, step := range [2][2]int{{upper, path[i-1]}, {n.nodes[upper].twin, n.nodes[path[i-1]].twin}} {
			if !slices.Contains(n.down[step[0]], step[1]) {
				n.down[step[0]] = append(n.down[step[0]], step[1])
			}
		}
	}
}

// open adds a gate and its twin at a node on the rim, on the side that faces away from its road.
func (n *network) open(at int) {
	node, below := &n.nodes[at], n.nodes[n.down[at][0]].at
	side := 0
	for i, g := range node.gates {
		if g.Distance(below)-g.Distance(node.at) > node.gates[side].Distance(below)-node.gates[side].Distance(node.at) {
			side = i
		}
	}
	n.gates = append(n.gates, gate{at, node.gates[side]})
	if twin := &n.nodes[node.twin]; node.twin != at {
		upright := node.gates[side].X == node.at.X
		side = slices.IndexFunc(twin.gates, func(g maps.Point) bool { return (g.X == twin.at.X) == upright })
		n.gates = append(n.gates, gate{node.twin, twin.gates[max(0, side)]})
	}
}

func (n *network) length(path []int) (length maps.Fixed) {
	for i := 1; i < len(path); i++ {
		length += n.nodes[path[i-1]].at.Distance(n.nodes[path[i]].at)
	}
	return length
}

// trace lists the ways, gate by gate, and reports whether they keep to the limits.
func (n *network) trace() bool {
	for i, g := range n.gates {
		if !n.follow(i, []int{g.node}, len(n.ways)+maxEntryRoutes) {
			return false
		}
	}
	return true
}

func (n *network) follow(gate int, path []int, limit int) bool {
	below := n.down[path[len(path)-1]]
	if len(below) == 0 {
		n.ways = append(n.ways, way{gate, slices.Clone(path)})
		return len(n.ways) <= limit
	}
	return len(path) <= maxWaypoints && !slices.ContainsFunc(below, func(next int) bool { return !n.follow(gate, append(path, next), limit) })
}

// junctions counts the places where roads meet or part. A crossroads counts twice.
func (n *network) junctions() (count int) {
	roads := make([]int, len(n.nodes))
	for upper, lower := range n.down {
		for _, i := range lower {
			roads[upper]++
			roads[i]++
		}
	}
	for _, meeting := range roads {
		count += max(0, meeting-2)
	}
	return count
}

// points lists a way's corners, from its gate to its objective.
func (n *network) points(w way) []maps.Point {
	points := []maps.Point{n.gates[w.gate].at}
	for _, i := range w.nodes {
		points = append(points, n.nodes[i].at)
	}
	return points
}

// turns reports whether a road changes its heading by more than about 30° at the second of three points.
func turns(a, b, c maps.Point) bool {
	return a.Distance(c)*100 < (a.Distance(b)+b.Distance(c))*96
}
