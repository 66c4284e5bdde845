package content

import (
	"fmt"
	"strings"

	"crawler/maps"
)

// ignored warns of each field that is set and that the rules will pass over, for a reason given by the key cause.
func (s subject) ignored(cause, reason string, given ...fieldUse) {
	for _, field := range given {
		if !field.set {
			continue
		}
		if place, fresh := s.node.Blame(field.key, cause); fresh {
			s.reader.Warnf(place, strings.ReplaceAll(`"`+field.key+`" changes nothing here: `+reason, "%", "%%")+"%s", s.whose(place))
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
	if other := s.library.Abilities.Get(a.Replaces); other != nil && (a.Trigger != Active || other.Trigger != Active || other == a) {
		s.ignored("trigger", "only an ACTIVE ability can take the place of another ACTIVE one", fieldUse{"replaces", true})
	}
	if a.Target == TargetSelf {
		s.ignored("target", `the ability touches only its user, unless its "target" is another, such as FOES or ALLIES`,
			fieldUse{"range", a.Range > 0}, fieldUse{"radius", a.Radius > 0})
	}
	if a.Radius > 0 && a.Range == 0 && a.MaxTargets == 0 && !a.Manual && !a.Target.Single() && a.Target != TargetGround {
		s.ignored("radius", `the ability touches all within its "radius", unless it has "max_targets"`, fieldUse{"pick", a.Pick != 0})
	}
}

func (s subject) warnOfEffect(i int, e *Effect) {
	if e.Kind == EffectStatus && e.status != nil && e.status.MaxStacks == 1 {
		s.ignored("effects", `the status can be borne only once; give it "max_stacks"`,
			fieldUse{fmt.Sprintf("effects[%d].stacks", i), e.Stacks.Number() > maps.One})
	}
}

// warnOfUnarmed is for a fighter that no item can give an attack. What it inherits or hands down is no mistake.
func (l *loader) warnOfUnarmed(section string, fighter any) {
	if l.restoring || attackOf(fighter).armed(abilitiesOf(fighter)) || l.stack.Extended(section, string(IDOf(fighter))) {
		return
	}
	s := l.subject(fighter)
	own := func(key string) fieldUse { return fieldUse{key, s.node.Owns(key)} }
	s.ignored("damage", `with no "damage" or "effects" there is no attack`, own("min_range"), own("can_hit"), own("targeting"), own("pierce"))
}
