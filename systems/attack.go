package systems

import (
	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/work"
	"crawler/maps"
)

// mostAtOnce is the most targets, or jumps, that the loader lets one attack have.
const mostAtOnce = 32

// attack runs every fighter's cooldown, and lets those that are ready attack.
func attack(w *ecs.World) {
	for _, kind := range fighters {
		attend(w, kind, work.Fighting, fight)
	}
}

func fight(w *ecs.World, e *ecs.Entity) (again bool) {
	fighter := e.Fighter()
	if fighter.Wait > 0 {
		if fighter.Wait -= maps.One; fighter.Wait > 0 {
			return true
		}
	}
	for fighter.Wait <= 0 && mayAttack(w, e) && attackOnce(w, e) {
		fighter.Wait += e.Stats().Cooldown.Exact()
	}
	// Time spent with nothing to attack is not banked.
	fighter.Wait = max(fighter.Wait, 0)
	return fighter.Wait > 0 || keepsWatch(e)
}

// keepsWatch reports whether an idle fighter must look for a target in every tick.
func keepsWatch(e *ecs.Entity) bool {
	switch e.Kind() {
	case components.Enemy:
		return false // march reminds those that come near someone.
	case components.Tower:
		return e.Def().Attack.Damage > 0 || len(e.Def().Attack.Effects) > 0
	default:
		return !waitsToBeSetOff(e)
	}
}

func mayAttack(w *ecs.World, e *ecs.Entity) bool {
	if waitsToBeSetOff(e) || e.Kind() == components.Trap && e.Building().Unarmed {
		return false
	}
	walking := e.Walker() != nil && len(e.Walker().Path) > 0
	return willing(e) && !walking && !busy(e) && armed(w, e)
}

// attackOnce reports whether there was anyone to attack.
func attackOnce(w *ecs.World, e *ecs.Entity) bool {
	first := chooseTarget(w, e, nil)
	if first == nil {
		return false
	}
	hit := rollBlow(w, e)
	if def := e.Def().Attack; def.Pulse {
		pulse(w, e, &hit, first)
	} else {
		var room [mostAtOnce]*ecs.Entity
		chosen := append(room[:0], first)
		for len(chosen) < def.Targets {
			next := chooseTarget(w, e, chosen)
			if next == nil {
				break
			}
			chosen = append(chosen, next)
		}
		for _, target := range chosen {
			strike(w, e, &hit, target)
		}
	}
	affectSelf(w, &hit, e)
	cue(e, content.OnAttack, first.ID())
	return true
}

func pulse(w *ecs.World, e *ecs.Entity, hit *blow, first *ecs.Entity) {
	reportAttack(w, e, first)
	w.Report(ecs.Landed, e).Amount = e.Stats().Range
	for other := range w.Near(e.At(), e.Stats().Range) {
		if (other == first || wants(e, other)) && reaches(hit.def.Attack, other) {
			deliver(w, hit, other)
		}
	}
}

// strike sends a shot at the target, or lands the blow at once.
func strike(w *ecs.World, e *ecs.Entity, hit *blow, target *ecs.Entity) {
	reportAttack(w, e, target)
	if hit.def.Attack.ProjectileSpeed == 0 || full(w, components.Shot, mostShots) {
		land(w, hit, target, target.At())
		return
	}
	w.SpawnShot(e, components.Flight{By: hit.by, Damage: hit.damage, Critical: hit.critical, Target: target.ID(), From: e.At(), Aim: target.At()})
}

func reportAttack(w *ecs.World, e, target *ecs.Entity) {
	event := w.Report(ecs.Attacked, e)
	event.Other, event.To = target.ID(), target.At()
}

// fly moves each shot toward its target. One whose target has gone lands where that last was.
func fly(w *ecs.World) {
	for _, shot := range w.All(components.Shot) {
		flight := shot.Flight()
		target := w.Get(flight.Target)
		if target != nil && target.Alive() {
			flight.Aim = target.At()
		} else {
			target, flight.Target = nil, 0
		}
		stride := max(shot.Def().Attack.ProjectileSpeed, maps.One/100) / content.TicksPerSecond
		if shot.Body().At, _ = shot.At().Toward(flight.Aim, stride); shot.At() == flight.Aim && !work.Of(w).Spent() {
			land(w, &blow{flight.By, shot.Def(), flight.Damage, flight.Critical}, target, flight.Aim)
			w.Despawn(shot)
		}
	}
}
