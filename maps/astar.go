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
	cost int32
	// stamp says which search wrote the node, so that nothing is cleared between searches.
	stamp uint16
	from  Direction
	state nodeState
}

type nodeState uint8

const (
	unclosed nodeState = iota
	closed
	goal
)

type search struct {
	nodes []node
	stamp uint16
	queue bucketQueue
}

func (g *Graph) beginSearch() *search {
	if g.search == nil {
		g.search = &search{nodes: make([]node, len(g.open))}
	}
	s := g.search
	if s.stamp++; s.stamp == 0 {
		clear(s.nodes)
		s.stamp = 1
	}
	s.queue.reset()
	return s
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
	s := g.beginSearch()
	bounds := box{left: MaxSide, top: MaxSide, right: -1, bottom: -1}
	for _, t := range goals {
		if g.Open(t) {
			s.nodes[g.grid.Index(t)] = node{stamp: s.stamp, cost: unreached, state: goal}
			bounds = box{min(bounds.left, t.X), min(bounds.top, t.Y), max(bounds.right, t.X), max(bounds.bottom, t.Y)}
		}
	}
	if !g.Open(from) || bounds.right < 0 {
		return buffer[:0]
	}
	at, found := g.expand(from, bounds)
	if !found {
		return buffer[:0]
	}
	path := buffer[:0]
	path = append(path, at)
	for at != from {
		at = at.Step(s.nodes[g.grid.Index(at)].from.Turn(4))
		path = append(path, at)
	}
	slices.Reverse(path)
	return path
}

// noStep stands for the step that led to the start.
const noStep Direction = 8

// onward gives, for the step that led to a tile and the tile's links, those that can be part of a shortest path.
// No such path bends by more than an eighth of a turn, except round a corner.
var onward = func() (table [noStep + 1][256]uint8) {
	for links := range 256 {
		table[noStep][links] = uint8(links)
		for d := range noStep {
			worthTrying := uint8(1)<<d | 1<<d.Turn(1) | 1<<d.Turn(-1)
			for _, side := range []int{1, -1} {
				if corner := links>>d.Turn(3*side)&1 == 0; corner && !d.Diagonal() {
					worthTrying |= 1 << d.Turn(2*side)
				}
			}
			table[d][links] = uint8(links) & worthTrying
		}
	}
	return table
}()

// expand closes tiles in order of promise, and returns the first goal.
func (g *Graph) expand(from Tile, bounds box) (Tile, bool) {
	nodes, stamp, queue, width := g.search.nodes, g.search.stamp, &g.search.queue, g.grid.width
	start := &nodes[g.grid.Index(from)]
	if start.stamp == stamp {
		return from, true
	}
	*start = node{stamp: stamp, from: noStep}
	queue.lowest = bounds.estimate(from.X, from.Y) % ringSize
	queue.push(queue.lowest, from.X, from.Y)
	for queue.size > 0 {
		x, y := queue.pop()
		index := y*width + x
		here := &nodes[index]
		if here.state == closed {
			continue
		}
		if here.state == goal {
			return Tile{x, y}, true
		}
		here.state = closed
		for links := onward[here.from][g.links[index]]; links != 0; links &= links - 1 {
			d := bits.TrailingZeros8(links) & 7
			n, cost := &nodes[index+int(g.offset[d])], here.cost+stepCost[d&1]
			if n.stamp != stamp {
				n.stamp, n.state = stamp, unclosed
			} else if cost >= n.cost {
				continue
			}
			n.cost, n.from = cost, Direction(d)
			queue.push(cost+bounds.estimate(x+stepX[d], y+stepY[d]), x+stepX[d], y+stepY[d])
		}
	}
	return Tile{}, false
}
