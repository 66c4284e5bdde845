package ecs

import (
	"slices"

	"crawler/components"
	"crawler/internal/work"
	"crawler/maps"
)

// cellSide is the width of a crowd's cell, in tiles. It sets the order in which a splash
// meets its victims, so a change to it is a change to the rules.
const cellSide = 3

// crowd is the enemies sorted into a coarse grid, so that targeting costs what is near and not what exists.
type crowd struct {
	columns, rows int
	// The members of cell i are sorted[starts[i]:starts[i+1]], in id order.
	starts []int32
	sorted []member
	// cells is scratch space.
	cells []int32
	stale bool
}

// place is a point in 32 bits, which the largest map allows.
type place struct{ x, y int32 }

func placeOf(p maps.Point) place { return place{int32(p.X), int32(p.Y)} }

// member is where an enemy is, and its index in the roster.
type member struct {
	place
	index int32
}

func newCrowd(grid *maps.Grid) crowd {
	columns, rows := grid.Width()/cellSide+1, grid.Height()/cellSide+1
	return crowd{columns: columns, rows: rows, starts: make([]int32, columns*rows+2)}
}

func cellOf(coordinate maps.Fixed, count int) int {
	return min(count-1, int(uint64(max(0, coordinate))/uint64(cellSide*maps.One)))
}

// sort is a counting sort. Each cell is counted two places on, so that filling it leaves the next one's start.
func (c *crowd) sort(places []place) {
	const side = uint32(cellSide * maps.One)
	n := len(places)
	c.sorted, c.cells, c.stale = slices.Grow(c.sorted[:0], n)[:n], slices.Grow(c.cells[:0], n)[:n], false
	starts, sorted, cells, columns, rows := c.starts, c.sorted, c.cells, uint32(c.columns), uint32(c.rows)
	clear(starts)
	for i, p := range places {
		cell := min(rows-1, uint32(max(0, p.y))/side)*columns + min(columns-1, uint32(max(0, p.x))/side)
		cells[i] = int32(cell)
		starts[cell+2]++
	}
	var total int32
	for i, count := range starts {
		total += count
		starts[i] = total
	}
	for i, p := range places {
		next := &starts[cells[i]+1]
		sorted[*next] = member{p, int32(i)}
		*next++
	}
}

func (w *World) visitEnemies(centre maps.Point, reach maps.Fixed, yield func(*Entity) bool) bool {
	c, enemies := &w.crowd, &w.store.rosters[components.Enemy]
	if len(enemies.places) == 0 || work.Of(w).Spent() {
		return true
	}
	if c.stale {
		c.sort(enemies.places)
	}
	left, right := cellOf(centre.X-reach, c.columns), cellOf(centre.X+reach, c.columns)
	for row, last := cellOf(centre.Y-reach, c.rows)*c.columns, cellOf(centre.Y+reach, c.rows)*c.columns; row <= last; row += c.columns {
		members := c.sorted[c.starts[row+left]:c.starts[row+right+1]]
		work.Of(w).Spend(1 + len(members))
		for _, m := range members {
			if !centre.Within(maps.Point{X: maps.Fixed(m.x), Y: maps.Fixed(m.y)}, reach) {
				continue
			}
			e, doubtful := enemies.entities[m.index], enemies.MayNeed(int(m.index), work.Dying|work.Leaving)
			if (!doubtful || e.Alive()) && !yield(e) {
				return false
			}
		}
	}
	return true
}
