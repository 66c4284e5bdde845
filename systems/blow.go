package systems

import (
	"iter"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/work"
	"crawler/maps"
)

// blow is one attack on its way to landing.
type blow struct {
	by       components.Source
	def      *ecs.Def
	damage   maps.Fixed
	critical bool
}

func rollBlow(w *ecs.World, e *ecs.Entity) blow {
	hit := blow{by: e.Source(), def: e.Def(), damage: e.Stats().Damage}
	if hit.critical = w.Ledger().CombatDice.Happens(e.Stats().Luck); hit.critical {
		hit.damage = hit.damage.Add(hit.damage)
	}
	return hit
}

// land delivers a blow to its target, if there still is one, to those in its splash, and along its chain.
func land(w *ecs.World, hit *blow, target *ecs.Entity, at maps.Point) {
	attack := hit.def.Attack
	w.Emit(ecs.Event{Kind: ecs.Landed, Who: hit.by.ID, Def: hit.def, At: at, Amount: attack.Splash})
	if target != nil {
		deliver(w, hit, target)
	}
	if attack.Splash > 0 {
		for other := range w.Near(at, attack.Splash) {
			if other != target && exposed(&hit.by, other) && reaches(attack, other) {
				deliver(w, hit, other)
			}
		}
	}
	if attack.Chain != nil && target != nil {
		chain(w, *hit, target)
	}
}

// chain jumps on among the first target's own side.
func chain(w *ecs.World, hit blow, first *ecs.Entity) {
	attack := hit.def.Attack
	var room [mostAtOnce + 1]*ecs.Entity
	struck := append(room[:0], first)
	for range attack.Chain.Jumps {
		from := struck[len(struck)-1].At()
		var next *ecs.Entity
		for other := range w.Near(from, attack.Chain.Range) {
			if other.Side() == first.Side() && exposed(&hit.by, other) && reaches(attack, other) && !slices.Contains(struck, other) &&
				(next == nil || prefers(components.Closest, from, other, next)) {
				next = other
			}
		}
		if next == nil {
			return
		}
		w.Emit(ecs.Event{Kind: ecs.Chained, Who: hit.by.ID, Def: hit.def, At: from, Other: next.ID(), To: next.At()})
		hit.damage = hit.damage.Mul(attack.Chain.Keep)
		deliver(w, &hit, next)
		struck = append(struck, next)
	}
}

func deliver(w *ecs.World, hit *blow, target *ecs.Entity) {
	work.Of(w).Spend(hitEffort)
	if lost := hurt(w, &hit.by, target, hit.damage, hit.def.Attack.FightingStyle.Magic()); lost > 0 {
		event := w.Report(ecs.Hit, target)
		event.Other, event.Amount, event.Critical = hit.by.ID, lost, hit.critical
	}
	applyRiders(w, hit, target, false)
}

// affectSelf applies the effects that an attack turns on its own source.
func affectSelf(w *ecs.World, hit *blow, e *ecs.Entity) { applyRiders(w, hit, e, true) }

func applyRiders(w *ecs.World, hit *blow, target *ecs.Entity, self bool) {
	attack := hit.def.Attack
	for i := range attack.Effects {
		if effect := &attack.Effects[i]; effect.Self == self {
			affect(w, &hit.by, hit.def, effect, target)
		}
	}
	if hit.by.Kind == components.Hero {
		work.Of(w).Spend(len(w.All(components.Item)))
		for effect := range wornEffects(w) {
			if effect.Self == self {
				affect(w, &hit.by, hit.def, effect, target)
			}
		}
	}
}

// wornEffects yields the effects that the hero's items add to each hit.
func wornEffects(w *ecs.World) iter.Seq[*content.Effect] {
	return func(yield func(*content.Effect) bool) { visitWornEffects(w, yield) }
}

func visitWornEffects(w *ecs.World, yield func(*content.Effect) bool) {
	for item := range w.Items(components.Worn) {
		effects := item.Def().Item.Effects
		for i := range effects {
			if !effects[i].WhileWorn() && !yield(&effects[i]) {
				return
			}
		}
	}
}
