package content

import (
	"fmt"
	"slices"

	"crawler/content/formula"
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
			if slices.IndexFunc(owner.Abilities, func(e AbilityEntry) bool { return e.Ability != nil && e.Ability.ID == a.ID }) < i {
				l.subject(owner.Definition).refuse(fields{owner.path(i)}, `%s is in "abilities" twice; to replace an inherited one, "remove" it too`, quoted(a.ID))
			}
			l.checkTrigger(owner, i)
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

// sayWhose ends a message about a trigger that never happens to its owner.
const sayWhose = `; to hear what happens to others, say to whom with "of", as in "actor.has('enemy')"`

// checkTrigger refuses what nothing in the owner's section can ever hear. The review of design finds the cases that depend on other definitions.
func (l *loader) checkTrigger(owner Owner, i int) {
	a := owner.Abilities[i].Ability
	actors, why := a.Trigger.actors()
	if !owner.Body || a.Overhears() || actors&bodiesIn(owner.Section) != 0 || !l.nodes[a].Sound() || l.inFirstLanguage(owner, i) {
		return
	}
	// A parent or an heir in another section may hear it, and a saved game no longer shows who was either.
	if l.restoring || !l.nodes[owner.Definition].Owns("abilities") || l.stack.Extended(owner.Section, string(IDOf(owner.Definition))) {
		return
	}
	l.subject(owner.Definition).refuse(fields{owner.path(i)}, "%s", l.neverFires(owner, a, why+sayWhose))
}

func (l *loader) neverFires(owner Owner, a *Ability, why string) string {
	return fmt.Sprintf("the %v ability %s can never fire for %s: %s", a.Trigger, quoted(a.ID), l.describe(owner), why)
}

func (l *loader) describe(owner Owner) string {
	name := fmt.Sprintf("the %s %s", l.library.section(owner.Section).noun, quoted(IDOf(owner.Definition)))
	if owner.Wave > 0 {
		return fmt.Sprintf("wave %d of %s", owner.Wave, name)
	}
	return name
}

// inFirstLanguage reports whether a pack for version 1.0 could give an owner its ability number i. Such a pack must still load.
func (l *loader) inFirstLanguage(owner Owner, i int) bool {
	entry := owner.Abilities[i]
	a := entry.Ability
	switch {
	case l.inBase(l.place(owner.Definition, owner.path(i))):
		return true
	case entry.Inline() || !slices.Contains([]string{"characters", "npcs", "enemies", "items", "weapons", "towers"}, owner.Section):
		return false
	case l.inBase(l.place(a, "trigger")) || l.inBase(l.place(a, "effects")):
		return true
	}
	return a.Trigger <= OnLowHealth && a.Target <= TargetTowers && !a.Of.Computed() && !a.If.Computed() && !a.Only.Computed() &&
		!slices.ContainsFunc(a.Effects, func(e Effect) bool { return e.Kind > EffectStat || e.If.Computed() })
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
	s.unusable("trigger", !t.HasActor(), fmt.Sprintf("the trigger %v happens to nobody, so it has no actor; to choose among targets, use \"only\"", t), fieldUse{"of", a.Of.Computed()},
		fieldUse{"target", a.Target == TargetActor}, fieldUse{"around", a.Around == AroundActor})
	s.unusable("trigger", !t.HasOther(), fmt.Sprintf("the trigger %v has no other party; ON_ATTACK, ON_HIT, ON_HURT, ON_KILL, ON_DEATH and ON_STATUS have one", t),
		fieldUse{"target", a.Target == TargetOther}, fieldUse{"around", a.Around == AroundOther})
	s.unusable("trigger", t != Active, "it is only for an ACTIVE ability", fieldUse{"cost", a.Cost > 0}, fieldUse{"manual", a.Manual})
	s.unusable("trigger", t != OnStatus && t != OnExpire, "it is only for ON_STATUS and ON_EXPIRE", fieldUse{"status", a.Status != ""})
	s.unusable("target", a.Target.Single() || a.Target == TargetGround, fmt.Sprintf("the target %v leaves nothing to choose among", a.Target),
		fieldUse{"max_targets", a.MaxTargets > 0}, fieldUse{"pick", a.Pick != 0})
	s.unusable("target", a.Target.Single(), fmt.Sprintf("the target %v is one alone; for an area, use FOES, ALLIES or ENEMIES", a.Target),
		fieldUse{"around", a.Around != 0}, fieldUse{"radius", a.Radius > 0 && a.Target != TargetSelf})
	for i := range a.Effects {
		e, path := &a.Effects[i], fmt.Sprintf("effects[%d].kind", i)
		s.unusable("target", a.Target == TargetGround, `the target GROUND touches nobody; use FOES, ALLIES or ENEMIES, or give the effect "self": true`, fieldUse{path, e.Kind != 0 && !e.OncePerUse()})
		s.unusable("trigger", t != OnDeath, "REVIVE works only with the trigger ON_DEATH", fieldUse{path, e.Kind == EffectRevive})
	}
	s.checkEffects(a.Effects)
	s.warnOfAbility(a)
}

// unusable refuses each field that is set, if a fault holds that the key cause brings about.
func (s subject) unusable(cause string, fault bool, reason string, given ...fieldUse) {
	for _, field := range given {
		if fault && field.set {
			s.refuse(fields{field.key, cause}, "%s cannot work here: %s", field.name(), reason)
		}
	}
}

func (s subject) checkAura(a *Ability) {
	const reason = "an ALWAYS ability holds for as long as its conditions do; leave this out, or use AUTO"
	s.unusable("trigger", true, reason, fieldUse{"cooldown", a.Cooldown > 0}, fieldUse{"windup", a.Windup > 0},
		fieldUse{"every", a.Every > 0}, fieldUse{"uses", a.Uses > 0}, fieldUse{"pick", a.Pick == PickRandom})
	for i := range a.Effects {
		e, at := &a.Effects[i], fmt.Sprintf("effects[%d].", i)
		s.unusable("trigger", true, "an ALWAYS ability can hold only STAT and STATUS effects; for others, use AUTO with a \"cooldown\"",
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
	if a.Around == 0 && a.Range == 0 && !a.Manual && a.Target != TargetSelf {
		s.ignored("around", reason+`, so the ability reaches the whole field; to centre it on someone, give it "around"`, fieldUse{"radius", a.Radius > 0})
	}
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
		s.ignored("target", advice, at)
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
	for range s.library.forms(e.Into) {
		return
	}
	if into := s.node.Get("into"); into != nil && into.Sound() && !s.reader.Full() {
		s.stack.RefuseID(into, "character, NPC, enemy, tower or trap", formSections())
	}
}
