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

// label is the best known way to a tile. From the top, its bits hold the search's stamp, the cost, and the last step.
// Stamps fall, so a label of an earlier search is worse than any of this one, and nothing need be cleared.
type label uint64

const (
	costShift  = 4
	stampShift = costShift + 32
	stepBits   = label(1)<<costShift - 1
	firstStamp = ^label(0) >> stampShift << stampShift
)

func (l label) cost() int32      { return int32(l >> costShift) }
func (l label) unstamped() label { return l & (1<<stampShift - 1) }
func (l label) step() Direction  { return Direction(l & stepBits) }

type search struct {
	labels        []label
	goal          []bool
	columns, rows []share
	strides       [8]stride
	stamp         label
	queue         bucketQueue
}

func newSearch(g *Graph) *search {
	s := &search{
		labels: make([]label, len(g.open)), goal: make([]bool, len(g.open)),
		columns: make([]share, g.grid.width), rows: make([]share, g.grid.height),
	}
	for d := range s.strides {
		s.strides[d] = stride{spotOf(int(g.offset[d]), stepX[d], stepY[d]), label(stepCost[d&1])<<costShift | label(d)}
	}
	return s
}

// estimate returns a distance to the goals that is never too long.
func (s *search) estimate(at spot) int32 {
	column, row := s.columns[at.x()], s.rows[at.y()]
	across, excess := column.across+row.across, column.down+row.down-column.across-row.across
	return across + excess&^(excess>>31) // the greater, with no branch
}

func (g *Graph) beginSearch() *search {
	if g.search == nil {
		g.search = newSearch(g)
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

const unreached int32 = 1<<31 - 1

// box bounds the goals. The distance to it never overestimates the distance to any of them.
type box struct{ left, top, right, bottom int }

// measure writes each column's and row's share of the distance to the box.
func (b box) measure(s *search) {
	for x := range s.columns {
		dx := int32(max(b.left-x, x-b.right, 0))
		s.columns[x] = share{straightCost * dx, (diagonalCost - straightCost) * dx}
	}
	for y := range s.rows {
		dy := int32(max(b.top-y, y-b.bottom, 0))
		s.rows[y] = share{(diagonalCost - straightCost) * dy, straightCost * dy}
	}
}

// share is what a column or a row adds to the distance, if the way is more across than down, and if not.
type share struct{ across, down int32 }

// spot is a tile's index, x and y in one word, so that a step is one addition.
type spot uint64

func spotOf(index, x, y int) spot { return spot(index) + spot(x)<<32 + spot(y)<<48 }
func (s spot) index() uint32      { return uint32(s) }
func (s spot) x() int             { return int(uint16(s >> 32)) }
func (s spot) y() int             { return int(s >> 48) }

// stride is what a step adds to a spot and to a label.
type stride struct {
	spot  spot
	label label
}

// Path finds a shortest path to the nearest goal by A*, both ends included, and
// writes it over buffer. It is empty when there is no way.
func (g *Graph) Path(buffer []Tile, from Tile, goals ...Tile) []Tile {
	s, path := g.beginSearch(), buffer[:0]
	bounds := g.markGoals(goals, true)
	defer g.markGoals(goals, false)
	if !g.Open(from) || bounds.right < 0 {
		return path
	}
	bounds.measure(s)
	at, found := g.expand(spotOf(g.grid.Index(from), from.X, from.Y))
	if !found {
		return path
	}
	for path = append(path, at); at != from; path = append(path, at) {
		at = at.Step(s.labels[g.grid.Index(at)].step().Turn(4))
	}
	slices.Reverse(path)
	return path
}

func (g *Graph) markGoals(goals []Tile, marked bool) box {
	bounds := box{left: MaxSide, top: MaxSide, right: -1, bottom: -1}
	for _, t := range goals {
		if g.Open(t) {
			g.search.goal[g.grid.Index(t)] = marked
			bounds = box{min(bounds.left, t.X), min(bounds.top, t.Y), max(bounds.right, t.X), max(bounds.bottom, t.Y)}
		}
	}
	return bounds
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
				if corner := links>>d.Turn(3*side)&1 == 0; corner && !d.diagonal() {
					worthTrying |= 1 << d.Turn(2*side)
				}
			}
			table[d][links] = uint8(links) & worthTrying
		}
	}
	return table
}()

// expand closes tiles in order of promise, and returns the first goal.
func (g *Graph) expand(at spot) (Tile, bool) {
	s := g.search
	labels, queue := s.labels, &s.queue
	here, priority := s.stamp|label(noStep), s.estimate(at)
	labels[at.index()] = here
	for {
		// A tile that has since been reached by a better way has been closed.
		if labels[at.index()] == here {
			if priority == here.cost() && s.goal[at.index()] {
				return Tile{at.x(), at.y()}, true
			}
			for links := onward[here.step()][g.links[at.index()]]; links != 0; links &= links - 1 {
				step := &s.strides[bits.TrailingZeros8(links)&7]
				to, next := at+step.spot, here&^stepBits+step.label
				if old := &labels[to.index()]; next|stepBits < *old {
					*old = next
					queue.push(next.cost()+s.estimate(to), to, next)
				}
			}
		}
		if queue.empty(priority) {
			if priority = queue.after(priority); priority < 0 {
				return Tile{}, false
			}
		}
		at, here = queue.pop(priority)
		here |= s.stamp
	}
}
