package systems

import (
	"fmt"
	"slices"

	"crawler/components"
	"crawler/ecs"
	"crawler/internal/work"
	"crawler/maps"
)

func placeTrap(w *ecs.World, c *ecs.Command, commit bool) error {
	if !slices.Contains(w.Map().Kit, c.Trap) {
		return fmt.Errorf("this map's kit has no %q", c.Trap)
	}
	if err := checkTrapSite(w, *c.At); err != nil {
		return err
	}
	cost := w.Library().Traps.Get(c.Trap).Cost
	if err := charge(w, cost, commit); err != nil || !commit {
		return err
	}
	trap := w.Spawn(components.Trap, c.Trap, components.Player, c.At.Centre(), ecs.Unscaled())
	*trap.Building() = components.Building{Spent: cost, Lever: *c.At}
	w.Report(ecs.Built, trap)
	return nil
}

func checkTrapSite(w *ecs.World, at maps.Tile) error {
	switch {
	case w.Grid().At(at) != maps.Road:
		return refusal("traps need a road tile")
	case taken(w, at):
		return refusal("that tile is taken")
	}
	return nil
}

// leverAt returns the trap that is on a tile or has its lever there, or nil.
func leverAt(w *ecs.World, at maps.Tile) *ecs.Entity {
	if trap := standing(w, at, components.Trap); trap != nil {
		return trap
	}
	for _, trap := range w.All(components.Trap) {
		if trap.Building().Lever == at {
			return trap
		}
	}
	return nil
}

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
	return nil
}

func pull(w *ecs.World, c *ecs.Command, commit bool) error {
	trap := leverAt(w, *c.At)
	switch {
	case trap == nil || !trap.Def().Trap.Lever:
		return refusal("there is no lever there")
	case trap.Building().Unarmed:
		return refusal("the trap is not armed")
	case trap.Fighter().Wait > 0:
		return refusal("the trap is still resetting")
	case commit:
		reset(w, trap)
		w.Report(ecs.Attacked, trap).To = trap.At()
		hit := rollBlow(w, trap)
		land(w, &hit, nil, trap.At())
		affectSelf(w, &hit, trap)
	}
	return nil
}

// springTraps lets each ready floor trap hit the ground enemies that have just stepped onto it.
func springTraps(w *ecs.World) { attend(w, components.Enemy, work.Springing, spring) }

func spring(w *ecs.World, e *ecs.Entity) (again bool) {
	if e.Flying() {
		return false
	}
	for tile := range e.Route().Entered() {
		trap := standing(w, tile, components.Trap)
		if trap == nil || !e.Alive() || !underfoot(trap) || trap.Building().Unarmed || trap.Fighter().Wait > 0 || !armed(w, trap) {
			continue
		}
		if trap.Def().Attack.Cooldown > 0 {
			reset(w, trap)
		}
		hit := rollBlow(w, trap)
		strike(w, trap, &hit, e)
		affectSelf(w, &hit, trap)
	}
	return false
}

// reset starts the cooldown of a trap that has been set off.
func reset(w *ecs.World, trap *ecs.Entity) {
	trap.Fighter().Wait = trap.Stats().Cooldown.Exact()
	remind(w, trap, work.Fighting)
}

// waitsToBeSetOff reports whether a fighter is a trap that a step or a lever works.
func waitsToBeSetOff(e *ecs.Entity) bool {
	return e.Kind() == components.Trap && (e.Def().Trap.Lever || underfoot(e))
}

func underfoot(trap *ecs.Entity) bool { return trap.Def().Attack.Range == 0 && !trap.Def().Trap.Lever }
