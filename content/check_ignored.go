package content

import (
	"fmt"
	"slices"
)

// ignored warns of each field that is set and that the rules will pass over, for a reason given by the key cause.
func (s subject) ignored(cause, reason string, given ...fieldUse) {
	for _, field := range given {
		if !field.set {
			continue
		}
		if place, fresh := s.node.Blame(field.key, cause); fresh {
			s.reader.Warnf(place, `"`+field.key+`" changes nothing here: `+reason)
		}
	}
}

func (s subject) warnOfAttack(a *Attack) {
	if a.Pulse {
		s.ignored("pulse", "a pulse hits everything in range at once", fieldUse{"splash", a.Splash > 0},
			fieldUse{"chain", a.Chain != nil}, fieldUse{"targets", a.Targets > 1}, fieldUse{"projectile_speed", a.ProjectileSpeed > 0},
			fieldUse{"pierce", a.Pierce > 0})
	}
}

func (s subject) warnOfTrap(t *Trap) {
	many := []fieldUse{{"targets", t.Targets > 1}, {"pulse", t.Pulse}, {"pierce", t.Pierce > 0}, {"min_range", t.MinRange > 0}, {"targeting", t.Targeting != 0}}
	if t.Lever {
		s.ignored("lever", "a lever trap hits all within its splash at once", append(many,
			fieldUse{"range", t.Range > 0}, fieldUse{"chain", t.Chain != nil}, fieldUse{"projectile_speed", t.ProjectileSpeed > 0})...)
	} else {
		s.ignored("range", "a trap with no range hits whoever steps on it", many...)
	}
}

func (s subject) warnOfAbility(a *Ability) {
	if a.Target == TargetSelf {
		s.ignored("target", `the ability touches only its user, unless its "target" is FOES, ALLIES or TOWERS`,
			fieldUse{"range", a.Range > 0}, fieldUse{"radius", a.Radius > 0})
	}
	if a.Target != TargetTowers || slices.ContainsFunc(s.library.Towers.All(), func(t *Tower) bool { return t.Breakable }) {
		return
	}
	for i := range a.Effects {
		e := &a.Effects[i]
		bodily := e.Kind == EffectStat && slices.Contains([]Stat{StatSpeed, StatHP, StatArmor, StatResist}, e.Stat)
		if !e.Self && (bodily || slices.Contains([]EffectKind{EffectDamage, EffectBurn, EffectSlow, EffectPush, EffectHeal, EffectShield}, e.Kind)) {
			s.ignored("target", "towers have no health and do not move; a STUN, or a STAT of DAMAGE, RATE or RANGE, works on them",
				fieldUse{fmt.Sprintf("effects[%d]", i), true})
		}
	}
}
