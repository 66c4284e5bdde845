package systems

import (
	"cmp"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// affect applies one effect to a fighter. from is the definition of its source.
func affect(w *ecs.World, by *components.Source, from *ecs.Def, effect *content.Effect, target *ecs.Entity) {
	if !w.Ledger().CombatDice.Happens(effect.Chance) {
		return
	}
	if effect.Kind == content.Summon {
		summon(w, by, effect, target)
		return
	}
	style := cmp.Or(effect.FightingStyle, from.Attack.FightingStyle)
	harms := effect.Kind == content.Hurt || effect.Kind == content.Burn
	if !target.Alive() || target.Enraged() && hinders(effect.Kind) || harms && style == content.PhysicalLow && target.Flying() {
		return
	}
	status, until := target.Status(), w.Now()+effect.Duration.Ticks()
	if effect.Duration == 0 {
		until = components.Forever
	}
	switch effect.Kind {
	case content.Hurt:
		if lost := hurt(w, by, target, effect.Amount.Mul(by.Power), style.Magic()); lost > 0 {
			event := w.Report(ecs.Hit, target)
			event.Other, event.Amount = by.ID, lost
		}
	case content.Slow, content.Change:
		impose(w, target, components.Condition{Kind: effect.Kind, Stat: effect.Stat, Amount: effect.Amount, Until: until})
	case content.Burn:
		impose(w, target, components.Condition{Kind: content.Burn, Amount: effect.DamagePerSecond.Mul(by.Power), Magic: style.Magic(), Until: until, By: *by})
	case content.Stun:
		if holdFor(w, target, components.Condition{Kind: content.Stun}, effect, &status.Stuns) {
			target.Caster().Windup = components.Windup{}
		}
	case content.Taunt:
		holdFor(w, target, components.Condition{Kind: content.Taunt, By: *by}, effect, &status.Taunts)
	case content.Push:
		if route := target.Route(); route != nil {
			route.Slide += effect.Distance.Mul(weaken(w, &status.Pushes))
		}
	case content.Heal:
		heal(w, by, from, effect, target)
	case content.Shield:
		if health := target.Health(); health != nil && helping(by, effect, health) >= health.Shield {
			health.Shield, health.ShieldUntil = helping(by, effect, health), until
		}
	case content.Summon:
	}
}

// hinders reports whether an effect holds an enemy up. The enraged ignore those.
func hinders(kind content.EffectKind) bool {
	return kind == content.Slow || kind == content.Stun || kind == content.Push || kind == content.Taunt
}

// weaken returns the strength of a stun, push or taunt, and makes the next one weaker.
func weaken(w *ecs.World, repeat *components.Repeat) maps.Fixed {
	strength := maps.One
	if w.Now() < repeat.Until {
		strength = repeat.Strength.Mul(w.Rules().RepeatStrength)
	}
	// A hold too faint to notice does not keep the memory alive, or steady fire would make its target immune for good.
	if strength >= faintest {
		*repeat = components.Repeat{Strength: strength, Until: w.Now() + w.Rules().RepeatMemory.Ticks()}
		return strength
	}
	return 0
}

const faintest = maps.One / 10

func holdFor(w *ecs.World, target *ecs.Entity, hold components.Condition, effect *content.Effect, repeat *components.Repeat) bool {
	ticks := content.Tick(effect.Duration.Exact().Mul(weaken(w, repeat)).Round())
	if hold.Until = w.Now() + ticks; ticks > 0 {
		impose(w, target, hold)
	}
	return ticks > 0
}

// helping is the size of a heal or a shield.
func helping(by *components.Source, effect *content.Effect, health *components.Health) maps.Fixed {
	return effect.Amount.Mul(by.Power).Add(health.Max.Mul(effect.Fraction))
}

func heal(w *ecs.World, by *components.Source, from *ecs.Def, effect *content.Effect, target *ecs.Entity) {
	if !healable(by.ID, from, target) {
		return
	}
	health := target.Health()
	gain := min(helping(by, effect, health), health.Max-health.Now)
	health.Now += gain
	w.Report(ecs.Healed, target).Amount = gain
}

// healable keeps healers from healing each other, which could hold a wave for ever.
func healable(source components.ID, from *ecs.Def, target *ecs.Entity) bool {
	health := target.Health()
	mutual := from.Healer() && target.Def().Healer() && (source != target.ID() || target.Kind() != components.Hero)
	return health != nil && health.Now < health.Max && !mutual
}
