package bot

import (
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

const (
	longestFence = 9
	// fenceTries is how many fences are tried out for each purchase, each of which costs a rerouting.
	fenceTries = 10
	// largestMaze is the most tiles of a map on which that is quick enough.
	largestMaze = 128 * 128
)

// bestFence returns the row of towers across a route that makes for the best detour.
func (g *greedy) bestFence(w *ecs.World) *option {
	d := g.defence
	if d.fence != nil {
		return d.fence
	}
	d.fence = &option{}
	block, crossings := cheapestTower(w), g.crossings(w)
	if block == nil || len(crossings) == 0 || w.Grid().Width()*w.Grid().Height() > largestMaze {
		return d.fence
	}
	trial := w.Map().NewNetwork(maps.Walker)
	for _, tower := range w.All(components.Tower) {
		trial.SetBlocked(tower.Tile(), true)
	}
	dice := content.NewDice(g.seed, d.layout+uint64(w.Ledger().Wave))
	for tries, draws := 0, 0; tries < fenceTries && draws < 8*fenceTries; draws++ {
		tiles := g.fenceFrom(w, crossings[dice.Below(len(crossings))], maps.Direction(dice.Below(8)), block.Tower.Cost)
		if len(tiles) == 0 {
			continue
		}
		tries++
		if o := g.tryFence(trial, block, tiles); o.value > d.fence.value {
			*d.fence = o
		}
	}
	return d.fence
}

func cheapestTower(w *ecs.World) (cheapest *ecs.Def) {
	for _, id := range w.Hero().Def().Character.Towers {
		if def := w.Def(components.Tower, id); cheapest == nil || def.Tower.Cost < cheapest.Tower.Cost {
			cheapest = def
		}
	}
	return cheapest
}

// crossings lists the open floor that the threat walks over, once for each lane.
func (g *greedy) crossings(w *ecs.World) (tiles []maps.Tile) {
	for i := range g.survey.lanes {
		l := &g.survey.lanes[i]
		if l.flying || !slices.ContainsFunc(g.threat.streams, func(s stream) bool { return s.lane == i }) {
			continue
		}
		for _, at := range l.path {
			if w.Grid().At(at) == maps.Floor {
				tiles = append(tiles, at)
			}
		}
	}
	return tiles
}

// fenceFrom runs a fence from the nearest obstacle in one direction, through a tile, and on
// to the next obstacle or as far as is sensible. It is empty if it has nothing to lean on.
func (g *greedy) fenceFrom(w *ecs.World, through maps.Tile, toward maps.Direction, each int) []maps.Tile {
	// A fence may cost about as much as two good towers.
	longest := max(1, min(longestFence, 160/max(each, 1)))
	open := func(at maps.Tile) bool {
		return w.Grid().At(at) == maps.Floor && !slices.ContainsFunc(g.defence.pieces, func(p piece) bool { return p.at == at })
	}
	var tiles []maps.Tile
	at := through
	for ; open(at) && len(tiles) <= longest; at = at.Step(toward) {
		tiles = append(tiles, at)
	}
	if len(tiles) > longest || w.Grid().At(at) == maps.Road {
		return nil
	}
	slices.Reverse(tiles)
	away := toward.Turn(4)
	for at = through.Step(away); open(at) && len(tiles) < longest; at = at.Step(away) {
		tiles = append(tiles, at)
	}
	return tiles
}

// tryFence reroutes a copy of the lanes. A fence that would seal one is tried again with a gap at its end.
func (g *greedy) tryFence(trial *maps.Network, block *ecs.Def, tiles []maps.Tile) option {
	for _, at := range tiles {
		trial.SetBlocked(at, true)
	}
	defer func(all []maps.Tile) {
		for _, at := range all {
			trial.SetBlocked(at, false)
		}
	}(tiles)
	gain, open := g.detour(trial, block, tiles)
	if last := len(tiles) - 1; !open && last > 0 {
		trial.SetBlocked(tiles[last], false)
		tiles = tiles[:last]
		gain, open = g.detour(trial, block, tiles)
	}
	if !open {
		return option{}
	}
	o := option{cost: len(tiles) * block.Tower.Cost}
	o.value = gain.Scale(100, int64(max(o.cost, 1)))
	for i := range tiles {
		o.commands = append(o.commands, ecs.Command{Do: ecs.Build, Tower: block.ID, At: &tiles[i]})
	}
	return o
}

// detour is the worth of the trial's lanes over the present ones, and reports whether all are still open.
func (g *greedy) detour(trial *maps.Network, block *ecs.Def, tiles []maps.Tile) (gain maps.Fixed, open bool) {
	d, own := g.defence, g.threat.powerOf(block)
	for i := range g.survey.lanes {
		l := &g.survey.lanes[i]
		steps := l.steps
		if !l.flying {
			path := trial.Path(i)
			if len(path) == 0 {
				return 0, false
			}
			if !slices.Equal(path, l.path) {
				steps = stepsOf(path)
				gain += d.rerouted(i, steps)
			}
		}
		for _, at := range tiles {
			gain += d.yieldsOf(own)[i].worth(covered(steps, at, own.ring))
		}
	}
	return gain, true
}

// rerouted is what a lane's new course is worth to the towers that stand, and to those yet to come.
func (d *defence) rerouted(index int, steps []step) (gain maps.Fixed) {
	var fire maps.Fixed
	for i := range d.pieces {
		if p := &d.pieces[i]; p.worth > 0 {
			y := d.yieldsOf(p.power)[index]
			fire += y.worth(p.cover[index])
			gain += y.worth(covered(steps, p.at, p.power.ring)) - y.worth(p.cover[index])
		}
	}
	before := max(maps.One, d.survey.lanes[index].steps[0].left)
	return gain + fire.Scale(int64(steps[0].left-before), int64(before))
}
