package bot

import (
	"cmp"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
	"crawler/systems"
)

const (
	longestFence = 9
	// Of so many fences sketched for each purchase, the most promising few are tried out by rerouting.
	fenceSketches = 40
	fenceTries    = 5
	// largestMaze is the most tiles of a map on which rerouting is quick enough.
	largestMaze = 96 * 96
)

// fence is a straight row of towers across a route, from the end that leans on something.
type fence struct {
	tiles []maps.Tile
	// promise is a guess at its worth for each tile.
	promise maps.Fixed
}

// shutDoor casts what turns a trap into an obstacle, if the detour is worth having.
func (g *greedy) shutDoor(w *ecs.World) []ecs.Command {
	if g.defence.barred || !w.FieldClear() {
		return nil
	}
	for _, trap := range w.All(components.Trap) {
		for _, castable := range systems.Castables(trap) {
			shut, at := castable.Becomes(w), trap.Tile()
			if shut == nil || shut.Components()&components.HasBlocker == 0 || trap.Has(components.HasBlocker) || !g.pen.Holds(at) {
				continue
			}
			if gain, open := g.detour(w, shut, []maps.Tile{at}); open && gain > maps.One {
				if commands := allowed(w, ecs.Command{Do: ecs.Cast, Ability: castable.Slot.Ability.ID, From: &at}); commands != nil {
					return commands
				}
			}
		}
	}
	g.defence.barred = true
	return nil
}

// bestFence returns the fence that makes for the best detour.
func (g *greedy) bestFence(w *ecs.World) *option {
	d := g.defence
	if d.fence != nil {
		return d.fence
	}
	d.fence = &option{}
	block := cheapestTower(w)
	if block == nil || w.Grid().Width()*w.Grid().Height() > largestMaze {
		return d.fence
	}
	for _, f := range g.sketchFences(w, block.Tower.Price()) {
		if o := g.tryFence(w, block, f.tiles); o.value > d.fence.value {
			*d.fence = o
		}
	}
	return d.fence
}

func cheapestTower(w *ecs.World) (cheapest *ecs.Def) {
	for _, id := range w.Buildable() {
		if def := w.Def(components.Tower, id); cheapest == nil || def.Tower.Price() < cheapest.Tower.Price() {
			cheapest = def
		}
	}
	return cheapest
}

func (g *greedy) sketchFences(w *ecs.World, each int) (fences []fence) {
	// A fence may cost about as much as two good towers.
	longest := max(1, min(longestFence, 160/max(each, 1)))
	crossings, dice := g.crossings(w), content.NewDice(g.seed, g.defence.layout+uint64(w.Ledger().Wave))
	for range min(fenceSketches, 4*len(crossings)) {
		through := crossings[dice.Below(len(crossings))]
		f := g.fenceFrom(w, through, maps.Direction(dice.Below(8)), longest)
		if f.tiles != nil && g.pen.Holds(f.tiles[0]) && g.pen.Holds(f.tiles[len(f.tiles)-1]) &&
			!slices.ContainsFunc(fences, func(other fence) bool { return slices.Equal(other.tiles, f.tiles) }) {
			f.promise = f.promise.Mul(g.defence.heatAt(through) + g.defence.total()/4 + maps.One)
			fences = append(fences, f)
		}
	}
	slices.SortStableFunc(fences, func(a, b fence) int { return cmp.Compare(b.promise, a.promise) })
	return fences[:min(len(fences), fenceTries)]
}

// crossings lists the open floor that the threat walks over, once for each lane.
func (g *greedy) crossings(w *ecs.World) (tiles []maps.Tile) {
	for i := range g.survey.lanes {
		l := &g.survey.lanes[i]
		if l.flying || !slices.ContainsFunc(g.threat.streams, func(s stream) bool { return s.lane == i }) {
			continue
		}
		for _, at := range l.path {
			if w.Grid().At(at) == maps.Floor && g.pen.Holds(at) {
				tiles = append(tiles, at)
			}
		}
	}
	return tiles
}

// fenceFrom runs a fence from the nearest obstacle in one direction, through a tile, and on
// to the next obstacle or to its longest. It has no tiles if there is nothing to lean on.
func (g *greedy) fenceFrom(w *ecs.World, through maps.Tile, toward maps.Direction, longest int) fence {
	open := func(at maps.Tile) bool {
		standing := w.Standing(at)
		return w.Grid().At(at) == maps.Floor && (standing == nil || standing.Kind() != components.Tower)
	}
	var tiles []maps.Tile
	at := through
	for ; open(at) && len(tiles) <= longest; at = at.Step(toward) {
		tiles = append(tiles, at)
	}
	if len(tiles) > longest || w.Grid().At(at) == maps.Road {
		return fence{}
	}
	slices.Reverse(tiles)
	// The further it reaches past the route, the wider the detour, and closing a gap is better still.
	aside, away := 1, toward.Turn(4)
	for at = through.Step(away); open(at) && len(tiles) < longest; at = at.Step(away) {
		tiles, aside = append(tiles, at), aside+1
	}
	if !open(at) && w.Grid().At(at) != maps.Road {
		aside++
	}
	return fence{tiles, maps.Whole(aside*aside) / maps.Fixed(len(tiles)+2)}
}

// tryFence values a fence. One that would seal a lane is tried again with a gap at its end.
func (g *greedy) tryFence(w *ecs.World, block *ecs.Def, tiles []maps.Tile) option {
	gain, open := g.detour(w, block, tiles)
	if !open && len(tiles) > 1 {
		tiles = tiles[:len(tiles)-1]
		gain, open = g.detour(w, block, tiles)
	}
	if !open {
		return option{}
	}
	o := option{cost: len(tiles) * block.Tower.Price()}
	// A detour serves whichever towers it likes best.
	favourite := maps.One
	for _, id := range w.Buildable() {
		favourite = max(favourite, g.style(id))
	}
	o.value = valueFor(o.cost, gain.Mul(g.mazing).Mul(favourite))
	for i := range tiles {
		o.then = append(o.then, ecs.Command{Do: ecs.Build, Tower: block.ID, At: &tiles[i]})
	}
	o.first, o.then = o.then[0], o.then[1:]
	return o
}

// detour is the worth of a fence's own fire and of the lanes that it moves, and reports whether all stay open.
func (g *greedy) detour(w *ecs.World, block *ecs.Def, tiles []maps.Tile) (gain maps.Fixed, open bool) {
	d, own := g.defence, g.threat.powerOf(block, false)
	future := max(0, maps.One-maps.One.Scale(int64(w.Ledger().Wave), int64(w.Waves().Length())))
	for i := range g.survey.lanes {
		steps := g.survey.lanes[i].steps
		if g.survey.lanes[i].needsAny(tiles) {
			if steps = g.survey.stepsAround(w, i, tiles); len(steps) == 0 {
				return 0, false
			}
			gain += d.rerouted(i, steps, future)
		}
		for _, at := range tiles {
			gain += d.yieldsOf(own)[i].worth(covered(steps, at, own.ring))
		}
	}
	return gain, true
}

var blockers = ecs.Query{With: components.HasBlocker}

// stepsAround returns the course that a lane would take with some more tiles built on.
func (s *survey) stepsAround(w *ecs.World, index int, tiles []maps.Tile) []step {
	l := &s.lanes[index]
	if l.trial == nil {
		l.trial = maps.NewNetwork(w.Grid(), maps.Walker, []maps.Lane{w.Map().Lanes()[index].Lane})
	}
	block := func(tiles []maps.Tile, blocked bool) {
		for _, at := range tiles {
			l.trial.SetBlocked(at, blocked)
		}
	}
	if l.stale {
		var now []maps.Tile
		for _, e := range w.Each(blockers) {
			now = append(now, e.Tile())
		}
		block(slices.DeleteFunc(l.blocked, func(at maps.Tile) bool { return blocked(w, at) }), false)
		block(now, true)
		l.blocked, l.stale = now, false
	}
	tiles = slices.DeleteFunc(slices.Clone(tiles), func(at maps.Tile) bool { return blocked(w, at) })
	block(tiles, true)
	defer block(tiles, false)
	return stepsOf(l.trial.Path(0))
}

func blocked(w *ecs.World, at maps.Tile) bool {
	e := w.Standing(at)
	return e != nil && e.Has(components.HasBlocker)
}

// rerouted is what a lane's new course is worth to the towers that stand. Sheer length counts too, and
// more so with a greater share of the game in the future, since it serves every tower yet to come.
func (d *defence) rerouted(index int, steps []step, future maps.Fixed) (gain maps.Fixed) {
	for i := range d.pieces {
		if p := &d.pieces[i]; p.worth > 0 {
			y := d.yieldsOf(p.power)[index]
			gain += y.worth(covered(steps, p.at, p.power.ring)) - y.worth(p.cover[index])
		}
	}
	before := max(maps.One, d.survey.lanes[index].steps[0].left)
	// A long way with no towers on it stops nobody.
	manned := min(maps.One, 30*percent+d.total().Scale(10, 1).Div(whole))
	return gain + d.laneWorth[index].Mul(maps.One+2*future).Mul(manned).Scale(int64(steps[0].left-before), int64(before))
}
