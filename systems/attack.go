package systems

import (
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// maxAtOnce is the most targets that one attack can have.
const maxAtOnce = 32

// defenders look for their own targets, and go before those on a lane.
var defenders = ecs.Query{With: components.HasAttack, Without: components.HasRoute | components.HasPlate | components.HasLever}

// attack lets those that are ready attack.
func attack(w *ecs.World) {
	now := w.Now().Exact()
	for _, e := range w.Each(defenders) {
		if e.Attack().ReadyAt <= now && !undisturbed(w, e) {
			fight(w, e)
		}
	}
	for _, e := range raiders(w) {
		fight(w, e)
	}
}

// raiders lists, in id order, those on a lane who have a guard in range. It looks from the guards, who are few.
func raiders(w *ecs.World) []*ecs.Entity {
	s := scratchOf(w)
	s.newStamp(w)
	s.raiders = s.raiders[:0]
	for _, guard := range w.Each(guards) {
		if guard.Side() == components.Horde || !guard.Alive() || w.NoMarchers(guard.At(), w.LongestReach()) {
			continue
		}
		s.foes = w.Search(s.foes[:0], ecs.Marchers|ecs.AnyOrder, guard.At(), w.LongestReach())
		for _, e := range s.foes {
			if _, reach := e.Pace(); e.Has(components.HasAttack) && e.At().Within(guard.At(), reach) && e.Mark != s.stamp {
				e.Mark, s.raiders = s.stamp, append(s.raiders, e)
			}
		}
	}
	slices.SortFunc(s.raiders, ecs.HearingOrder)
	return s.raiders
}

func fight(w *ecs.World, e *ecs.Entity) {
	now := w.Now().Exact()
	for clock := e.Attack(); clock.ReadyAt <= now && mayAttack(e); settle(w) {
		first := chooseTarget(w, e, nil)
		if first == nil {
			return
		}
		// Time spent with nothing to attack is not banked.
		if clock.ReadyAt <= now-maps.One {
			clock.ReadyAt, clock.Streak = now, 0
		}
		if clock.Target != first.ID() {
			clock.Target, clock.Streak = first.ID(), 0
		}
		clock.Streak++
		clock.ReadyAt += e.Stats().Cooldown.Exact()
		attackFrom(w, e, first)
	}
}

func mayAttack(e *ecs.Entity) bool {
	walking := e.Walker() != nil && len(e.Walker().Path) > 0
	return willing(e) && !walking && !unarmed(e) && !busy(e) && armed(e)
}

// attackFrom makes one attack, on the best target and on as many more as the attack has.
func attackFrom(w *ecs.World, e, first *ecs.Entity) {
	def := e.Def().Attack
	var room [maxAtOnce]*ecs.Entity
	chosen := append(room[:0], first)
	for len(chosen) < min(maxAtOnce, e.Stats().Targets) && !def.Pulse {
		next := chooseTarget(w, e, chosen)
		if next == nil {
			break
		}
		chosen = append(chosen, next)
	}
	hit := rollBlow(w, e)
	if def.Pulse {
		reportAttack(w, e, first)
		hit.pulse(e, first)
	} else {
		strike(w, e, &hit, chosen)
	}
	hit.finish(e, first)
}

// strike sends a shot at each target, or lands the blow on them at once.
func strike(w *ecs.World, e *ecs.Entity, hit *blow, targets []*ecs.Entity) {
	def := hit.def.Attack
	for _, target := range targets {
		reportAttack(w, e, target)
	}
	if def.ProjectileSpeed > 0 && !full(w, components.Shot, maxShots-len(targets)+1) {
		launch(w, e, hit, targets)
		return
	}
	for _, target := range targets {
		if def.Pierce == 0 {
			hit.claim(target) // so that no splash or chain takes its own blow from it
		}
	}
	for _, target := range targets {
		if hit.Against = target.Side(); def.Pierce > 0 {
			hit.pierce(e.At(), e.At(), lineEnd(w, e, target), 1+def.Pierce)
		} else {
			hit.land(target, target.At())
		}
	}
}

func reportAttack(w *ecs.World, e, target *ecs.Entity) {
	event := w.Report(ecs.Attacked, e)
	event.Other, event.To = target.ID(), target.At()
}

// armed reports whether a fighter's attack would do anything.
func armed(e *ecs.Entity) bool {
	if !e.Has(components.HasAttack) {
		return false
	}
	// An item's effects are its wearer's attack's, even those that it turns on the wearer.
	rides := func(s components.Slot) bool { return s.Ability.Implied() && s.Ability.Trigger == content.OnAttack }
	return e.Stats().Damage > 0 || len(e.Def().Attack.Effects) > 0 || e.Hears(content.OnHit) || slices.ContainsFunc(e.Slots(), rides)
}
