package systems

import (
	"fmt"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

const errNoTower = refusal("there is no tower there")

func build(w *ecs.World, c *ecs.Command, commit bool) error {
	hero := w.Hero().Def()
	if !slices.Contains(w.Buildable(), c.Tower) {
		return fmt.Errorf("%s cannot build %q", hero.Name, c.Tower)
	}
	if err := checkSite(w, *c.At); err != nil {
		return err
	}
	cost := w.Library().Towers.Get(c.Tower).Price()
	if err := charge(w, cost, commit); err != nil || !commit {
		return err
	}
	tower := w.Spawn(components.Tower, c.Tower, components.Player, c.At.Centre(), ecs.Unscaled())
	tower.Building().Spent = cost
	w.Report(ecs.Built, tower)
	raise(w, content.OnSpawn, tower, 0)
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
		return refusal("that spot is taken")
	}
	return checkBlock(w, at)
}

// checkBlock says why a tile cannot be closed to ground enemies, or nil.
func checkBlock(w *ecs.World, at maps.Tile) error {
	if !maps.Walker.Crosses(w.Grid().At(at)) {
		return nil
	}
	reach := w.Ground().Without(at)
	for _, gate := range w.Grid().Gates() {
		if gate.At == at || reach.CutOff(gate.At) {
			return refusal("that would seal the way: enemies must have a path")
		}
	}
	for _, list := range [...][]*ecs.Entity{w.Each(marchers), w.Arriving()} {
		for _, e := range list {
			switch route := e.Route(); {
			case route == nil || e.Flying() || e.Gone():
			case touches(route, at):
				return refusal("an enemy is in the way")
			case !route.Arrived && w.Blockable(e) && reach.CutOff(route.To()):
				return refusal("that would wall an enemy in")
			}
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
	guarded := func(e *ecs.Entity) bool { return e.Tile() == at && w.Locked(e) }
	dwells := func(e *ecs.Entity) bool {
		home, placed := homeOf(w, e)
		return placed && home == at && !e.Gone()
	}
	return w.Standing(at) != nil || leverAt(w, at) != nil ||
		slices.ContainsFunc(w.All(components.Chest), guarded) || slices.ContainsFunc(w.Each(npcs), dwells)
}

func standing(w *ecs.World, at maps.Tile, kind components.Kind) *ecs.Entity {
	if e := w.Standing(at); e != nil && e.Has(kind.Tag()) {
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
	relieveTroops(w, tower, w.Def(components.Tower, c.Tower))
	become(w, tower, w.Def(components.Tower, c.Tower))
	w.Report(ecs.Upgraded, tower)
	return nil
}

// relieveTroops sends away a tower's lasting NPCs if its upgrade summons others in their place.
func relieveTroops(w *ecs.World, tower *ecs.Entity, next *ecs.Def) {
	var troops []content.ID
	for _, ability := range next.Abilities() {
		for i := range ability.Effects {
			if id := ability.Effects[i].NPC; id != "" {
				troops = append(troops, id)
			}
		}
	}
	if len(troops) == 0 {
		return
	}
	for e := range summons(w) {
		if by := e.Summoned(); by.By == tower.ID() && by.LeavesAt == components.Forever && e.Kind() == components.NPC && !slices.Contains(troops, e.Def().ID) {
			vanish(w, e)
		}
	}
}

func sell(w *ecs.World, c *ecs.Command, commit bool) error {
	e := w.Standing(*c.At)
	switch {
	case e == nil || e.Building() == nil:
		return refusal("there is nothing to sell there")
	case e.Building().Fixture:
		return refusal("that trap is not yours to sell")
	case commit:
		sellOff(w, e)
		raise(w, content.OnSell, e, 0)
	}
	return nil
}

// sellOff turns a tower, trap or item into gold.
func sellOff(w *ecs.World, e *ecs.Entity) {
	w.Report(ecs.Sold, e)
	earn(w, maps.Whole(w.Refund(e)), e.At())
	remove(w, e)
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

var buildings = ecs.Query{With: components.HasBuilding}

// markUsed ends the full refund of whatever sees a wave.
func markUsed(w *ecs.World) {
	if w.FieldClear() {
		return
	}
	for _, e := range slices.Backward(w.Each(buildings)) {
		if e.Building().Used {
			return // So are all the older ones.
		}
		e.Building().Used = true
	}
}

// earn changes the gold, which never goes under 0. A fraction is carried over to the next time.
func earn(w *ecs.World, gold maps.Fixed, from maps.Point) {
	l := w.Ledger()
	before, total := l.Gold, max(0, min(maxPurse, maps.Whole(l.Gold).Add(l.Change).Add(gold)))
	if l.Gold, l.Change = total.Int(), total%maps.One; l.Gold != before {
		w.Emit(ecs.Event{Kind: ecs.Earned, At: from, Amount: maps.Whole(l.Gold - before)})
	}
}
