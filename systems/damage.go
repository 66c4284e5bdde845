package systems

import (
	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// mitigate returns what gets through a target's "takes" and its armor or resist, and what the last two stopped.
func mitigate(target *ecs.Entity, hit *components.Hit) (through, stopped maps.Fixed) {
	damage := hit.Damage
	if hit.Pure {
		return damage, 0
	}
	for _, defence := range target.Defences() {
		for _, take := range defence.AllTakes() {
			switch {
			case take.Tag != content.TagAll && !hit.Has(take.Tag):
			case defence.Times == 1:
				damage = damage.Mul(take.Factor)
			default:
				damage = damage.Mul(take.Factor.Pow(defence.Times))
			}
		}
	}
	protection := target.Stats().Armor
	if hit.Magic {
		protection = target.Stats().Resist
	}
	stopped = damage.Mul(protection)
	return damage - stopped, stopped
}

// hurt deals a hit: what gets through comes off the shield, and then off health. It
// reports that as a kind of event, and returns the event, or nil if the target lost nothing.
func hurt(w *ecs.World, by *components.Source, target *ecs.Entity, hit *components.Hit, as ecs.EventKind) *ecs.Event {
	health := target.Health()
	if hit.Damage <= 0 || health == nil || !target.Alive() {
		return nil
	}
	through, stopped := mitigate(target, hit)
	if hit.Magic {
		health.Resisted = health.Resisted.Add(stopped)
	} else {
		health.Armored = health.Armored.Add(stopped)
	}
	lost := absorb(w, target, hit, through)
	wound := min(through-lost, health.Now)
	lost += wound
	target.SetHealth(health.Now - wound)
	health.Taken, health.HurtAt = health.Taken.Add(lost), w.Now()
	if by.Side != target.Side() {
		health.Provoked, health.Grudge = true, by.Side
		credit(w, by, target, lost)
	}
	feel(w, by, target, hit, lost)
	if lost == 0 {
		return nil
	}
	event := w.Report(as, target)
	event.Amount = lost
	event.Other, _ = by.Attacker()
	return event
}

func absorb(w *ecs.World, target *ecs.Entity, hit *components.Hit, damage maps.Fixed) maps.Fixed {
	shield := target.Statuses().First(content.EffectShield)
	if shield == nil || hit.Pure {
		return 0
	}
	absorbed := min(damage, shield.Amount)
	if shield.Amount -= absorbed; shield.Amount == 0 {
		w.DropStatuses(target, isShield)
	}
	return absorbed
}

// feel raises what follows from a hit. A killing blow is a death, and no hurt.
func feel(w *ecs.World, by *components.Source, target *ecs.Entity, hit *components.Hit, lost maps.Fixed) {
	health := target.Health()
	attacker, _ := by.Attacker()
	if !target.Alive() {
		if health.Killer, health.KilledFor = attacker, 0; !by.Proxy {
			health.KilledFor = by.For
		}
		if !enqueue(w, components.Cue{Trigger: content.OnDeath, Actor: target.ID(), Other: attacker}) {
			bury(w, target)
		}
		return
	}
	if audible(w, content.OnHurt, target) {
		tell(w, content.OnHurt, target.ID(), attacker, hit, lost)
	}
	// A sliver over a threshold must not round down onto it.
	if share := maps.One - (health.Max - health.Now).Div(health.Max); share < health.Lowest {
		if len(w.Listeners(content.OnLowHealth)) > 0 {
			enqueue(w, components.Cue{Trigger: content.OnLowHealth, Actor: target.ID(), Low: share, High: health.Lowest})
		}
		health.Lowest = share
	}
}

// credit adds damage to the figures of whoever dealt it, of its summoner, and of the ledger.
func credit(w *ecs.World, by *components.Source, target *ecs.Entity, lost maps.Fixed) {
	for _, id := range [...]components.ID{by.ID, by.For} {
		if dealer := w.Get(id); dealer != nil && dealer.Fighter() != nil {
			dealer.Fighter().Dealt = dealer.Fighter().Dealt.Add(lost)
		}
	}
	if target.Has(components.HasRoute) {
		// The troops of a tower or a trap count for it. The hero's are NPCs.
		_, kind := by.Attacker()
		if by.For != 0 && by.ForKind != components.Hero {
			kind = by.ForKind
		}
		total := w.Ledger().Damage.Of(kind)
		*total = total.Add(lost)
	}
}
