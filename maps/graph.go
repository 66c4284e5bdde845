package maps

import "slices"

// Graph is the tiles that one kind of mover can use, some of which may be blocked.
// It keeps scratch space for its searches, so it serves one goroutine at a time.
type Graph struct {
	grid  *Grid
	mover Mover
	open  []bool
	// around has a bit for each direction in which the tile's neighbour is open. It means nothing where the mover cannot cross.
	around []uint8
	// links has a bit for each direction in which a step from the tile is allowed.
	links  []uint8
	offset [8]int32
	stops  stops
	// search is made on first need.
	search *search
	// fronts is the scratch space of floods.
	fronts [2][]frontTile
}

// NewGraph returns the graph of a grid for a mover, with nothing blocked.
func NewGraph(grid *Grid, mover Mover) *Graph {
	shared := &grid.graphs[mover]
	shared.once.Do(func() { shared.graph = buildGraph(grid, mover) })
	return shared.graph.clone()
}

func buildGraph(grid *Grid, mover Mover) *Graph {
	tiles := len(grid.terrain)
	g := &Graph{
		grid: grid, mover: mover, stops: newStops(grid.width, grid.height),
		open: make([]bool, tiles), around: make([]uint8, tiles), links: make([]uint8, tiles),
	}
	for d := range g.offset {
		g.offset[d] = int32(stepY[d]*grid.width + stepX[d])
	}
	for i, terrain := range grid.terrain {
		g.open[i] = mover.Crosses(terrain)
	}
	for i, open := range g.open {
		if t := grid.tile(i); open {
			for d := range Direction(8) {
				if g.Open(t.Step(d)) {
					g.around[i] |= 1 << d
				}
			}
			g.relink(t)
		}
	}
	return g
}

func (g *Graph) clone() *Graph {
	return &Graph{
		grid: g.grid, mover: g.mover, offset: g.offset, stops: stops{slices.Clone(g.stops.bits), g.stops.order},
		open: slices.Clone(g.open), around: slices.Clone(g.around), links: slices.Clone(g.links),
	}
}

// Open reports whether the mover can be on the tile.
func (g *Graph) Open(t Tile) bool { return g.grid.Contains(t) && g.open[g.grid.Index(t)] }

// canStep reports whether one step is allowed.
func (g *Graph) canStep(from Tile, d Direction) bool {
	return g.grid.Contains(from) && g.links[g.grid.Index(from)]>>d&1 == 1
}

// setBlocked closes or reopens a tile, and reports whether that changed anything.
func (g *Graph) setBlocked(t Tile, blocked bool) bool {
	if !g.mover.Crosses(g.grid.At(t)) || g.Open(t) != blocked {
		return false
	}
	g.open[g.grid.Index(t)] = !blocked
	g.relink(t)
	for d := range Direction(8) {
		if next := t.Step(d); g.grid.Contains(next) {
			g.around[g.grid.Index(next)] ^= 1 << d.Turn(4)
			g.relink(next)
		}
	}
	return true
}

func (g *Graph) relink(t Tile) {
	index, links := g.grid.Index(t), uint8(0)
	if around := g.around[index]; g.open[index] {
		links = around&straights | around&(around<<1)&(around>>1|around<<7)&^straights
	}
	if links != g.links[index] {
		g.links[index] = links
		g.stops.mark(t, links, false)
	}
}

const straights = 0b01010101

// mayDivide is false when the tile's neighbours plainly stay joined without it,
// which spares most builds a flood of the whole map.
func (g *Graph) mayDivide(t Tile) bool {
	if !g.Open(t) {
		return false
	}
	around, groups := g.around[g.grid.Index(t)], 0
	for d := Direction(0); d < 8; d += 2 {
		joinsNext := around>>d.Turn(1)&1 == 1 && around>>d.Turn(2)&1 == 1
		if around>>d&1 == 1 && !joinsNext {
			groups++
		}
	}
	return groups > 1
}
