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

const unreached int32 = 1<<31 - 1

// label is the best known way to a tile. From the top, its bits hold the search's stamp, the cost, and the last step.
// Stamps fall, so a label of an earlier search is worse than any of this one, and nothing need be cleared.
type label uint64

const (
	costShift  = 4
	stampShift = costShift + 32
	stepBits   = label(1)<<costShift - 1
	firstStamp = ^label(0) >> stampShift << stampShift
)

// noStep stands for the step that led to the start.
const noStep Direction = 8

func (l label) cost() int32     { return int32(l >> costShift) }
func (l label) step() Direction { return Direction(l & stepBits) }

// after returns the label at the end of some steps in one direction.
func (l label) after(steps int, d Direction) label {
	return l&^stepBits + label(steps*int(stepCost[d&1]))<<costShift | label(d)
}

// search is the scratch space of Path.
type search struct {
	labels []label
	goal   []bool
	bounds box
	stamp  label
	queue  queue
}

func (g *Graph) beginSearch() *search {
	if g.search == nil {
		g.search = &search{labels: make([]label, len(g.open)), goal: make([]bool, len(g.open))}
	}
	s := g.search
	if s.stamp == 0 {
		s.stamp = firstStamp
		for i := range s.labels {
			s.labels[i] = firstStamp
		}
	}
	s.stamp -= 1 << stampShift
	s.queue.reset()
	return s
}

// box bounds the goals. The distance to it never overestimates the distance to any of them.
type box struct{ left, top, right, bottom int }

func (b *box) distance(t Tile) int {
	dx, dy := max(b.left-t.X, t.X-b.right, 0), max(b.top-t.Y, t.Y-b.bottom, 0)
	return straightCost*max(dx, dy) + (diagonalCost-straightCost)*min(dx, dy)
}

// Path finds a shortest path to the nearest goal, both ends included, and
// writes it over buffer. It is empty when there is no way.
//
// This is Harabor and Grastien's jump point search: A* that queues only the corners at which a path may have to turn.
func (g *Graph) Path(buffer []Tile, from Tile, goals ...Tile) []Tile {
	s, path := g.beginSearch(), buffer[:0]
	s.bounds = g.markGoals(goals, true)
	defer g.markGoals(goals, false)
	if !g.Open(from) || s.bounds.right < 0 {
		return path
	}
	g.reach(from, s.stamp|label(noStep))
	for !s.queue.empty() {
		at, here := s.queue.pop()
		switch index := g.grid.Index(at); {
		case s.labels[index] != here: // A better way has been found since.
		case s.goal[index]:
			return g.settle(g.readBack(path, at))
		default:
			g.expand(at, here)
		}
	}
	return path
}

// markGoals makes the goals stop every jump, or undoes that.
func (g *Graph) markGoals(goals []Tile, marked bool) box {
	bounds := box{left: MaxSide, top: MaxSide, right: -1, bottom: -1}
	for _, t := range goals {
		if g.Open(t) {
			index := g.grid.Index(t)
			g.search.goal[index] = marked
			g.stops.mark(t, g.links[index], marked)
			bounds = box{min(bounds.left, t.X), min(bounds.top, t.Y), max(bounds.right, t.X), max(bounds.bottom, t.Y)}
		}
	}
	return bounds
}

// turns gives, for a straight step to a tile and the tile's links, the turns that the search must try there.
// It makes diagonal steps before straight ones, so it turns off a straight line only to round a corner.
var turns = func() (table [8][256]uint8) {
	for links := range 256 {
		for d := Direction(0); d < 8; d += 2 {
			for _, side := range []int{1, -1} {
				if corner := links>>d.Turn(3*side)&1 == 0; corner {
					table[d][links] |= uint8(links) & (1<<d.Turn(side) | 1<<d.Turn(2*side))
				}
			}
		}
	}
	return table
}()

// expand jumps from a tile in each direction that a shortest path may take.
func (g *Graph) expand(at Tile, here label) {
	links := g.links[g.grid.Index(at)]
	if d := here.step(); d != noStep {
		links = links&(1<<d) | turns[d][links]
	}
	for ; links != 0; links &= links - 1 {
		if d := Direction(bits.TrailingZeros8(links)); d.diagonal() {
			g.sweep(at, here, d)
		} else {
			g.land(at, here, d, g.stops.run(g.stops.place(at, d)))
		}
	}
}

// sweep goes along a diagonal, and jumps from each of its tiles in the two straight directions beside it.
func (g *Graph) sweep(at Tile, here label, d Direction) {
	s, index := g.search, g.grid.Index(at)
	for links := g.links[index]; links>>d&1 == 1; {
		at, index, here = at.Step(d), index+int(g.offset[d]), here.after(1, d)
		if here|stepBits >= s.labels[index] {
			return
		}
		if s.goal[index] {
			g.reach(at, here)
			return
		}
		s.labels[index], links = here, g.links[index]
		for _, side := range [...]Direction{d.Turn(-1), d.Turn(1)} {
			if links>>side&1 == 1 {
				g.land(at, here, side, g.stops.run(g.stops.place(at, side)))
			}
		}
	}
}

// land ends a straight jump. A tile that is neither a corner nor a goal is a dead end.
func (g *Graph) land(from Tile, here label, d Direction, steps int) {
	index := g.grid.Index(from) + steps*int(g.offset[d])
	if turns[d][g.links[index]] != 0 || g.search.goal[index] {
		g.reach(Tile{from.X + steps*stepX[d], from.Y + steps*stepY[d]}, here.after(steps, d))
	}
}

// reach queues a tile, unless as good a way to it is known.
func (g *Graph) reach(t Tile, by label) {
	s := g.search
	if known := &s.labels[g.grid.Index(t)]; by|stepBits < *known {
		*known = by
		s.queue.push(int(by.cost())+s.bounds.distance(t), t, by)
	}
}

// readBack lists the tiles from the start to one that was reached. The tiles within a jump have no labels,
// so it keeps its direction until it meets a label of the right cost.
func (g *Graph) readBack(path []Tile, at Tile) []Tile {
	labels := g.search.labels
	here := labels[g.grid.Index(at)]
	for path = append(path, at); here.step() != noStep; path = append(path, at) {
		at, here = at.Step(here.step().Turn(4)), here.after(-1, here.step())
		if known := labels[g.grid.Index(at)]; known|stepBits == here|stepBits {
			here = known
		}
	}
	slices.Reverse(path)
	return path
}

// settle chooses among the equally short paths that differ only in the order of their steps. The search
// makes every diagonal step at once, even one that leads away from the goals, so here each is put off
// for as long as a straight step is the more promising.
func (g *Graph) settle(path []Tile) []Tile {
	bounds := &g.search.bounds
	for i := len(path) - 2; i > 0; i-- {
		slant := heading(path[i-1], path[i])
		if !slant.diagonal() {
			continue
		}
		for j := i; j < len(path)-1; j++ {
			straight := heading(path[j], path[j+1])
			other := path[j-1].Step(straight)
			if straight.diagonal() || g.links[g.grid.Index(other)]>>slant&1 == 0 {
				break
			}
			gain := diagonalCost + bounds.distance(path[j]) - straightCost - bounds.distance(other)
			if gain < 0 || gain == 0 && straight < slant {
				break
			}
			path[j] = other
		}
	}
	return path
}
