package systems

import (
	"cmp"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/work"
	"crawler/maps"
)

// affect applies one effect to a fighter. from is the definition of its source.
func affect(w *ecs.World, by *components.Source, from *ecs.Def, effect *content.Effect, target *ecs.Entity) {
	work.Of(w).Spend(hitEffort)
	if !takesHold(by.ID, by.Side, from, effect, target) || !w.Ledger().CombatDice.Happens(effect.Chance) {
		return
	}
	status, style, until := target.Status(), styleOf(effect, from), w.Now()+effect.Duration.Ticks()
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
		impose(w, target, components.Condition{Kind: effect.Kind, Stat: effect.Stat, Amount: effect.Amount, Listed: effect.Amount, Until: until})
	case content.Burn:
		listed := effect.DamagePerSecond
		impose(w, target, components.Condition{Kind: content.Burn, Amount: listed.Mul(by.Power), Listed: listed, Magic: style.Magic(), Until: until, By: *by})
	case content.Stun:
		if holdFor(w, target, components.Condition{Kind: content.Stun}, effect, &status.Stuns) {
			breakWindup(target)
		}
	case content.Taunt:
		holdFor(w, target, components.Condition{Kind: content.Taunt, By: *by}, effect, &status.Taunts)
	case content.Push:
		target.Route().Slide += effect.Distance.Mul(weaken(w, &status.Pushes))
		remind(w, target, work.Ageing)
	case content.Heal:
		heal(w, by, effect, target)
	case content.Shield:
		if health := target.Health(); helping(by, effect, health) >= health.Shield {
			health.Shield, health.ShieldUntil = helping(by, effect, health), until
			remind(w, target, work.Ageing)
		}
	case content.Summon:
		summon(w, by, effect, target)
	}
}

func styleOf(effect *content.Effect, from *ecs.Def) content.FightingStyle {
	return cmp.Or(effect.FightingStyle, from.Attack.FightingStyle)
}

// takesHold reports whether an effect from a source can do anything to a target. Aiming asks it too.
func takesHold(source components.ID, side components.Side, from *ecs.Def, effect *content.Effect, target *ecs.Entity) bool {
	if effect.Kind == content.Summon {
		return source != target.ID() || !target.Enraged()
	}
	if !target.Alive() || target.Enraged() && hinders(effect.Kind) {
		return false
	}
	switch effect.Kind {
	case content.Hurt, content.Burn:
		return target.Health() != nil && (styleOf(effect, from) != content.PhysicalLow || !target.Flying())
	case content.Taunt:
		return side != target.Side()
	case content.Push:
		return target.Route() != nil
	case content.Heal:
		return healable(source, from, target)
	case content.Shield:
		return target.Health() != nil
	default:
		return true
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

func heal(w *ecs.World, by *components.Source, effect *content.Effect, target *ecs.Entity) {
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
