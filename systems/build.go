package systems

import (
	"fmt"
	"slices"

	"crawler/components"
	"crawler/ecs"
	"crawler/maps"
)

const errNoTower = refusal("there is no tower there")

func build(w *ecs.World, c *ecs.Command, commit bool) error {
	hero := w.Hero().Def()
	if !slices.Contains(hero.Character.Towers, c.Tower) {
		return fmt.Errorf("%s cannot build %q", hero.Name, c.Tower)
	}
	if err := checkSite(w, *c.At); err != nil {
		return err
	}
	cost := w.Library().Towers.Get(c.Tower).Cost
	if err := charge(w, cost, commit); err != nil || !commit {
		return err
	}
	tower := w.Spawn(components.Tower, c.Tower, components.Player, c.At.Centre(), ecs.Unscaled())
	tower.Building().Spent = cost
	w.Report(ecs.Built, tower)
	return nil
}

func checkSite(w *ecs.World, at maps.Tile) error {
	terrain := w.Grid().At(at)
	switch {
	case !w.Grid().Contains(at):
		return refusal("that is off the map")
	case !terrain.Buildable():
		return refusal("towers need a platform or open floor")
	case taken(w, at):
		return refusal("that tile is taken")
	case terrain == maps.Platform:
		return nil
	}
	reach := w.Ground().Without(at)
	for _, gate := range w.Grid().Gates() {
		if reach.CutOff(gate.At) {
			return refusal("that would seal the way from an entry")
		}
	}
	for _, e := range w.All(components.Enemy) {
		switch route := e.Route(); {
		case e.Flying():
		case touches(route, at):
			return refusal("an enemy is in the way")
		case w.RoutesOf(e) == w.Ground() && reach.CutOff(route.To()):
			return refusal("that would wall an enemy in")
		}
	}
	return nil
}

// touches reports whether a step needs the tile. A diagonal needs the two beside it as well.
func touches(route *components.Route, t maps.Tile) bool {
	from, to := route.From, route.To()
	return (t.X == from.X || t.X == to.X) && (t.Y == from.Y || t.Y == to.Y)
}

// taken reports whether a tile has a tower, trap, totem or lever on it, a guarded chest, or a dweller's home.
func taken(w *ecs.World, at maps.Tile) bool {
	has := func(kind components.Kind, there func(*ecs.Entity) bool) bool {
		return slices.ContainsFunc(w.All(kind), there)
	}
	return w.Standing(at) != nil || leverAt(w, at) != nil ||
		has(components.Chest, func(e *ecs.Entity) bool { return e.Tile() == at && w.Locked(e) }) ||
		has(components.NPC, func(e *ecs.Entity) bool { return e.Side() == components.Wild && e.Walker().Post == at })
}

func standing(w *ecs.World, at maps.Tile, kind components.Kind) *ecs.Entity {
	if e := w.Standing(at); e != nil && e.Kind() == kind {
		return e
	}
	return nil
}

func upgrade(w *ecs.World, c *ecs.Command, commit bool) error {
	tower := standing(w, *c.At, components.Tower)
	if tower == nil {
		return errNoTower
	}
	if !slices.Contains(tower.Def().Tower.Upgrades, c.Tower) {
		return fmt.Errorf("%s cannot become %q", tower.Def().Name, c.Tower)
	}
	cost := w.Library().Towers.Get(c.Tower).Cost
	if err := charge(w, cost, commit); err != nil || !commit {
		return err
	}
	tower.Building().Spent += cost
	w.Transform(tower, c.Tower)
	tower.Fighter().Wait = min(tower.Fighter().Wait, tower.Stats().Cooldown.Exact())
	w.Report(ecs.Upgraded, tower)
	return nil
}

func sell(w *ecs.World, c *ecs.Command, commit bool) error {
	e := w.Standing(*c.At)
	switch {
	case e == nil || e.Building() == nil:
		return refusal("there is nothing to sell there")
	case e.Building().Fixture:
		return refusal("that trap belongs to the map")
	case commit:
		sellOff(w, e)
	}
	return nil
}

// sellOff turns a tower, trap or item into gold.
func sellOff(w *ecs.World, e *ecs.Entity) {
	w.Report(ecs.Sold, e)
	earn(w, w.Refund(e), e.At())
	w.Despawn(e)
}

func retarget(w *ecs.World, c *ecs.Command, commit bool) error {
	tower := standing(w, *c.At, components.Tower)
	switch {
	case tower == nil:
		return errNoTower
	case commit:
		tower.Fighter().Targeting = c.Mode
	}
	return nil
}

// markUsed ends the full refund of whatever sees a wave.
func markUsed(w *ecs.World) {
	if w.FieldClear() {
		return
	}
	for _, trap := range w.All(components.Trap) {
		trap.Building().Used = true
	}
	for _, tower := range slices.Backward(w.All(components.Tower)) {
		if tower.Building().Used {
			return // So are all the older ones.
		}
		tower.Building().Used = true
	}
}

func earn(w *ecs.World, gold int, from maps.Point) {
	if gold > 0 {
		w.Ledger().Gold += gold
		w.Emit(ecs.Event{Kind: ecs.Earned, At: from, Amount: maps.Whole(gold)})
	}
}
