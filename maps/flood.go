package maps

import "math/bits"

type frontTile struct{ index, cost int32 }

// flood writes each tile's cost to the nearest goal. It is Dijkstra's search with no heap: tiles
// that were reached by steps of one length come in order of cost, so two plain queues will do.
func (g *Graph) flood(costs []int32, goals []Tile) {
	fronts := g.startFlood(costs, goals)
	for straight, diagonal := 0, 0; straight < len(fronts[0]) || diagonal < len(fronts[1]); {
		var here frontTile
		if diagonal == len(fronts[1]) || straight < len(fronts[0]) && fronts[0][straight].cost <= fronts[1][diagonal].cost {
			here, straight = fronts[0][straight], straight+1
		} else {
			here, diagonal = fronts[1][diagonal], diagonal+1
		}
		if here.cost != costs[here.index] {
			continue
		}
		for links := g.links[here.index]; links != 0; links &= links - 1 {
			d := bits.TrailingZeros8(links) & 7
			if next := (frontTile{here.index + g.offset[d], here.cost + stepCost[d&1]}); next.cost < costs[next.index] {
				costs[next.index], fronts[d&1] = next.cost, append(fronts[d&1], next)
			}
		}
	}
}

// spread leaves unreached only the tiles with no way to a goal. It takes straight
// steps only: a diagonal needs both tiles beside it open, so it joins nothing more.
func (g *Graph) spread(costs []int32, goals []Tile) {
	front := g.startFlood(costs, goals)[0]
	for i := 0; i < len(front); i++ {
		here := front[i].index
		for links := g.links[here] & straights; links != 0; links &= links - 1 {
			if next := here + g.offset[bits.TrailingZeros8(links)&7]; costs[next] == unreached {
				costs[next], front = 0, append(front, frontTile{index: next})
			}
		}
	}
	g.fronts[0] = front
}

func (g *Graph) startFlood(costs []int32, goals []Tile) *[2][]frontTile {
	for i := range costs {
		costs[i] = unreached
	}
	g.fronts[0], g.fronts[1] = g.fronts[0][:0], g.fronts[1][:0]
	for _, t := range goals {
		if index := g.grid.Index(t); g.Open(t) {
			costs[index], g.fronts[0] = 0, append(g.fronts[0], frontTile{index: int32(index)})
		}
	}
	return &g.fronts
}
