package content

import (
	"fmt"
	"slices"
	"strings"

	"crawler/content/formula"
	"crawler/internal/format/jsonfile"
	"crawler/maps"
)

// maxTakes is the most entries that one definition's "takes" may have.
const maxTakes = 32

// checkAbilities checks each ability by itself, and then against each kind of owner that has it.
func (l *loader) checkAbilities() {
	type pairing struct {
		ability *Ability
		section string
	}
	checked, owned := map[pairing]bool{}, map[*Ability]bool{}
	for owner := range l.library.Owners() {
		for i, entry := range owner.Abilities {
			a := entry.Ability
			if a == nil {
				continue
			}
			if slices.IndexFunc(owner.Abilities, func(e AbilityEntry) bool { return e.Ability == a }) < i {
				l.subject(owner.Definition).refuse(fields{owner.path(i)}, `%s is in "abilities" twice`, quoted(a.ID))
			}
			if pair := (pairing{a, owner.Section}); !checked[pair] {
				checked[pair], owned[a] = true, true
				l.subject(a).checkAbilityFormulas(a, !owner.Body, owner.Section == "statuses")
				l.subject(a).checkOwned(a, owner)
			}
		}
	}
	for _, a := range l.library.everyAbility {
		if a.implied {
			continue
		}
		if l.subject(a).checkAbility(a); !owned[a] {
			l.subject(a).checkAbilityFormulas(a, false, true)
		}
	}
}

func (s subject) checkAbility(a *Ability) {
	t := a.Trigger
	switch {
	case t.Timed() && a.Cooldown < minAbilityCooldown:
		s.refuse(fields{"cooldown", "trigger"}, `an %v ability needs a "cooldown" of at least %v`, t, maps.Fixed(minAbilityCooldown))
	case t == OnLowHealth && a.Below >= maps.One:
		s.refuse(fields{"below", "trigger"}, `an %v ability needs a "below" that is under 1`, t)
	case t == Always:
		s.checkAura(a)
	}
	s.unusable("trigger", !t.HasActor(), fmt.Sprintf("the trigger %v has no actor", t), fieldUse{"of", a.Of.Computed()},
		fieldUse{"target", a.Target == TargetActor}, fieldUse{"around", a.Around == AroundActor})
	s.unusable("trigger", !t.HasOther(), fmt.Sprintf("the trigger %v has no other party", t),
		fieldUse{"target", a.Target == TargetOther}, fieldUse{"around", a.Around == AroundOther})
	s.unusable("trigger", t != Active, "it is only for an ACTIVE ability", fieldUse{"cost", a.Cost > 0}, fieldUse{"manual", a.Manual})
	s.unusable("trigger", t != OnStatus && t != OnExpire, "it is only for ON_STATUS and ON_EXPIRE", fieldUse{"status", a.Status != ""})
	s.unusable("target", a.Target.Single() || a.Target == TargetGround, fmt.Sprintf("the target %v leaves nothing to choose among", a.Target),
		fieldUse{"max_targets", a.MaxTargets > 0}, fieldUse{"pick", a.Pick != 0})
	s.unusable("target", a.Target.Single(), fmt.Sprintf("the target %v is one alone; for an area, use FOES, ALLIES or ENEMIES", a.Target),
		fieldUse{"around", a.Around != 0}, fieldUse{"radius", a.Radius > 0 && a.Target != TargetSelf})
	for i := range a.Effects {
		e, path := &a.Effects[i], fmt.Sprintf("effects[%d].kind", i)
		s.unusable("target", a.Target == TargetGround, "the target GROUND touches nobody", fieldUse{path, e.Kind != 0 && !e.OncePerUse()})
		s.unusable("trigger", t != OnDeath, "REVIVE works only with the trigger ON_DEATH", fieldUse{path, e.Kind == EffectRevive})
	}
	s.checkEffects(a.Effects)
	s.warnOfAbility(a)
}

// unusable refuses each field that is set, if a fault holds that the key cause brings about.
func (s subject) unusable(cause string, fault bool, reason string, given ...fieldUse) {
	for _, field := range given {
		if fault && field.set {
			s.refuse(fields{field.key, cause}, "this cannot work: %s", reason)
		}
	}
}

func (s subject) checkAura(a *Ability) {
	const reason = "an ALWAYS ability holds for as long as its conditions do"
	s.unusable("trigger", true, reason, fieldUse{"cooldown", a.Cooldown > 0}, fieldUse{"windup", a.Windup > 0},
		fieldUse{"every", a.Every > 0}, fieldUse{"uses", a.Uses > 0}, fieldUse{"pick", a.Pick == PickRandom})
	for i := range a.Effects {
		e, at := &a.Effects[i], fmt.Sprintf("effects[%d].", i)
		s.unusable("trigger", true, "an ALWAYS ability can hold only STAT and STATUS effects",
			fieldUse{at + "kind", e.Kind != 0 && e.Kind != EffectStat && e.Kind != EffectStatus})
		s.unusable("trigger", true, reason, fieldUse{at + "duration", !e.Duration.IsZero()},
			fieldUse{at + "chance", e.Chance != Plain(maps.One)}, fieldUse{at + "tags", len(e.Tags) > 0})
	}
}

// checkOwned refuses what an ability cannot do for its kind of owner.
func (s subject) checkOwned(a *Ability, owner Owner) {
	inStatus, whose := owner.Section == "statuses", quoted(IDOf(owner.Definition))
	if (a.Trigger == OnStatus || a.Trigger == OnExpire) && a.Status == "" && !inStatus {
		s.refuse(fields{"status", "trigger"}, `outside a status, an %v ability needs a "status" to wait for`, a.Trigger)
	}
	s.unusable("trigger", inStatus, "the status "+whose+" cannot make its bearer wind up", fieldUse{"windup", a.Windup > 0})
	s.unusable("trigger", owner.Section == "enemies" || owner.Section == "npcs", "the player does not command "+whose,
		fieldUse{"manual", a.Manual}, fieldUse{"cost", a.Cost > 0})
	if owner.Body {
		return
	}
	reason := whose + " has no body"
	s.unusable("trigger", true, reason, fieldUse{"windup", a.Windup > 0}, fieldUse{"around", a.Around == AroundSelf},
		fieldUse{"below", a.Below < maps.One && a.Trigger != OnLowHealth})
	if a.Trigger.HasActor() && !a.Of.Computed() && a.Trigger != OnKill && a.Trigger != OnCast {
		s.refuse(fields{"trigger", "of"}, `%s, so this can never fire; say whose %v it hears with "of", as in "actor.has('enemy')"`, reason, a.Trigger)
	}
	idle := func(e Effect) bool { return e.Kind != 0 && !e.Kind.Placed() && (e.Self || a.Target == TargetSelf) }
	advice := reason + `, so the effect touches nobody; give the ability a "target"`
	if i := slices.IndexFunc(a.Effects, idle); i < 0 {
		return
	} else if at := (fieldUse{fmt.Sprintf("effects[%d]", i), true}); slices.ContainsFunc(a.Effects, func(e Effect) bool { return !idle(e) }) {
		s.ignored("target", strings.ReplaceAll(advice, "%", "%%"), at)
	} else {
		s.unusable("target", true, advice, at)
	}
}

func (s subject) checkDefences(d *Defences) {
	if len(d.Takes) > maxTakes {
		s.refuse(fields{"takes"}, `"takes" has %d entries, but must have at most %d`, len(d.Takes), maxTakes)
	}
	s.checkFormula("hidden", d.Hidden, formula.Logical, scope{where: `in "hidden"`, other: true})
}

// checkInto refuses a TRANSFORM into something that no fighter can be.
func (s subject) checkInto(e *Effect) {
	var ids []string
	for _, section := range []string{"characters", "npcs", "enemies", "towers", "traps"} {
		if s.library.has(section, e.Into) {
			return
		}
		if !s.reader.Full() {
			ids = append(ids, s.library.ids(section)...)
		}
	}
	s.refuse(fields{"into"}, "no character, NPC, enemy, tower or trap has the id %s%s", quoted(e.Into), jsonfile.DidYouMean(string(e.Into), ids))
}
