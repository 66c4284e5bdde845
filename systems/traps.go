package systems

import (
	"fmt"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

func placeTrap(w *ecs.World, c *ecs.Command, commit bool) error {
	if !slices.Contains(w.Map().Kit, c.Trap) {
		return fmt.Errorf("this map's kit has no %q", c.Trap)
	}
	if err := checkTrapSite(w, *c.At, w.Library().Traps.Get(c.Trap)); err != nil {
		return err
	}
	cost := w.Library().Traps.Get(c.Trap).Cost
	if err := charge(w, cost, commit); err != nil || !commit {
		return err
	}
	trap := w.Spawn(components.Trap, c.Trap, components.Player, c.At.Centre(), ecs.Unscaled())
	*trap.Building() = components.Building{Spent: cost, Lever: *c.At}
	w.Report(ecs.Built, trap)
	raise(w, content.OnSpawn, trap, 0)
	return nil
}

func checkTrapSite(w *ecs.World, at maps.Tile, trap *content.Trap) error {
	switch {
	case w.Grid().At(at) != maps.Road:
		return refusal("traps need a road tile")
	case taken(w, at):
		return refusal("that spot is taken")
	case trap.Blocks:
		return checkBlock(w, at)
	}
	return nil
}

// leverAt returns the trap that is on a tile or has its lever there, or nil.
func leverAt(w *ecs.World, at maps.Tile) *ecs.Entity {
	if trap := standing(w, at, components.Trap); trap != nil {
		return trap
	}
	for _, trap := range w.All(components.Trap) {
		if trap.Building().Lever == at && !trap.Gone() {
			return trap
		}
	}
	return nil
}

// unarmed reports whether an entity is a trap that has yet to be paid for.
func unarmed(e *ecs.Entity) bool { return e.Building() != nil && e.Building().Unarmed }

func arm(w *ecs.World, c *ecs.Command, commit bool) error {
	trap := leverAt(w, *c.At)
	if trap == nil || !trap.Building().Unarmed {
		return refusal("there is no trap to arm there")
	}
	cost := trap.Def().Trap.Cost
	if err := charge(w, cost, commit); err != nil || !commit {
		return err
	}
	trap.Building().Unarmed, trap.Building().Spent = false, cost
	w.Report(ecs.Built, trap)
	raise(w, content.OnSpawn, trap, 0)
	return nil
}

func pull(w *ecs.World, c *ecs.Command, commit bool) error {
	trap := leverAt(w, *c.At)
	switch {
	case trap == nil || !trap.Has(components.HasLever):
		return refusal("there is no lever there")
	case trap.Building().Unarmed:
		return whyUnarmed
	case w.Wait(trap) > 0:
		return refusal("the trap is still resetting")
	case busy(trap):
		return refusal("the trap is jammed")
	case commit:
		reset(w, trap)
		w.Report(ecs.Attacked, trap).To = trap.At()
		hit := rollBlow(w, trap)
		hit.burst(nil, trap.At())
		hit.finish(trap, nil)
	}
	return nil
}

var (
	plates = ecs.Query{With: components.HasPlate}
	// loosePlates are the patches of ground among them, which take no tile.
	loosePlates = ecs.Query{With: components.HasPlate, Without: components.HasFooting}
)

// springTraps lets each ready floor trap hit the ground enemies that have just stepped onto it.
func springTraps(w *ecs.World) {
	if len(w.Each(plates)) == 0 {
		return
	}
	for _, e := range w.Each(marchers) {
		route := e.Route()
		if route.Crossed == 0 && !route.Thrown || e.Flying() {
			continue
		}
		if route.Thrown {
			route.Thrown = false
			stepOn(w, e, route.From)
		}
		for tile := range route.Entered() {
			stepOn(w, e, tile)
		}
	}
}

func stepOn(w *ecs.World, e *ecs.Entity, tile maps.Tile) {
	if trap := w.Standing(tile); trap != nil {
		spring(w, trap, e)
	}
	patches := w.Each(loosePlates)
	for i := 0; i < len(patches) && !w.Spent(); i++ {
		if w.Spend(1); patches[i].Tile() == tile {
			spring(w, patches[i], e)
		}
	}
}

func spring(w *ecs.World, trap, e *ecs.Entity) {
	if !trap.Has(components.HasPlate) || !e.Alive() || trap.Side() == e.Side() || unarmed(trap) || w.Wait(trap) > 0 || busy(trap) || !reaches(w, trap.Def(), trap, e) {
		return
	}
	if trap.Def().Attack.Cooldown > 0 {
		reset(w, trap)
	}
	hit := rollBlow(w, trap)
	strike(w, trap, &hit, []*ecs.Entity{e})
	hit.finish(trap, e)
	settle(w)
}

// reset starts the cooldown of a trap that has been set off.
func reset(w *ecs.World, trap *ecs.Entity) {
	trap.Attack().ReadyAt = w.Now().Exact() + trap.Stats().Cooldown.Exact()
}
