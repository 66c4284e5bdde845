package maps

import (
	"math/bits"
	"slices"
)

// Step costs in the ratio 1 : √2. Coarser pairs, such as 100 and 141, give
// paths that are not the shortest on large maps.
const (
	straightCost = 2378
	diagonalCost = 3363
)

var stepCost = [2]int32{straightCost, diagonalCost}

func costToLength(cost int32) Fixed { return Fixed(cost) * One / straightCost }

type node struct {
	// stamp says which search wrote the node, so that nothing is cleared between searches.
	stamp        uint32
	cost         int32
	from         Direction
	closed, goal bool
}

type search struct {
	nodes []node
	stamp uint32
	queue bucketQueue
}

func (s *search) begin(tiles int) {
	if s.stamp++; s.nodes == nil || s.stamp == 0 {
		s.nodes, s.stamp = make([]node, tiles), 1
	}
	s.queue.reset()
}

const unreached int32 = 1<<31 - 1

// box bounds the goals. The distance to it never overestimates the distance to any of them.
type box struct{ left, top, right, bottom int }

func (b box) estimate(x, y int) int32 {
	dx, dy := max(b.left-x, x-b.right, 0), max(b.top-y, y-b.bottom, 0)
	return int32(straightCost*max(dx, dy) + (diagonalCost-straightCost)*min(dx, dy))
}

// Path finds a shortest path to the nearest goal by A*, both ends included, and
// writes it over buffer. It is empty when there is no way.
func (g *Graph) Path(buffer []Tile, from Tile, goals ...Tile) []Tile {
	s := &g.search
	s.begin(len(g.open))
	bounds := box{left: MaxSide, top: MaxSide, right: -1, bottom: -1}
	for _, t := range goals {
		if g.Open(t) {
			s.nodes[g.grid.Index(t)] = node{stamp: s.stamp, cost: unreached, goal: true}
			bounds = box{min(bounds.left, t.X), min(bounds.top, t.Y), max(bounds.right, t.X), max(bounds.bottom, t.Y)}
		}
	}
	if !g.Open(from) || bounds.right < 0 {
		return buffer[:0]
	}
	g.seed(from, bounds)
	end := g.expand(bounds)
	if end < 0 {
		return buffer[:0]
	}
	at := g.grid.tile(int(end))
	path := buffer[:0]
	path = append(path, at)
	for at != from {
		at = at.Step(s.nodes[g.grid.Index(at)].from.Turn(4))
		path = append(path, at)
	}
	slices.Reverse(path)
	return path
}

// flood writes each tile's cost to the nearest goal. It is the same search, run outward with no end.
func (g *Graph) flood(costs []int32, goals []Tile) {
	s := &g.search
	s.begin(len(g.open))
	everywhere := box{right: MaxSide, bottom: MaxSide}
	for _, t := range goals {
		if g.Open(t) {
			g.seed(t, everywhere)
		}
	}
	g.expand(everywhere)
	for i, n := range s.nodes {
		if costs[i] = unreached; n.stamp == s.stamp {
			costs[i] = n.cost
		}
	}
}

func (g *Graph) seed(t Tile, bounds box) {
	s, index := &g.search, g.grid.Index(t)
	n := &s.nodes[index]
	*n = node{stamp: s.stamp, goal: n.stamp == s.stamp && n.goal}
	s.queue.lowest = bounds.estimate(t.X, t.Y) % ringSize
	s.queue.push(s.queue.lowest, int32(index))
}

// expand closes tiles in order of promise, and returns the first goal or -1.
func (g *Graph) expand(bounds box) int32 {
	s, width := &g.search, int32(g.grid.width)
	for s.queue.size > 0 {
		index := s.queue.pop()
		here := &s.nodes[index]
		if here.closed {
			continue
		}
		if here.goal {
			return index
		}
		here.closed = true
		x, y := int(index%width), int(index/width)
		for links := g.links[index]; links != 0; links &= links - 1 {
			d := bits.TrailingZeros8(links) & 7
			next, cost := index+g.offset[d], here.cost+stepCost[d&1]
			n := &s.nodes[next]
			if n.stamp != s.stamp {
				*n = node{stamp: s.stamp}
			} else if cost >= n.cost {
				continue
			}
			n.cost, n.from = cost, Direction(d)
			s.queue.push(cost+bounds.estimate(x+stepX[d], y+stepY[d]), next)
		}
	}
	return -1
}
