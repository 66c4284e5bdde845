package systems

import (
	"fmt"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/work"
	"crawler/maps"
)

// cue notes that a trigger has happened. The abilities answer in their own system, so none can set off another without end.
func cue(e *ecs.Entity, trigger content.Trigger, other components.ID) {
	// The definition answers for most of a crowd, and is nearer to hand.
	caster := e.Caster()
	if e.Kind() != components.Hero && len(e.Def().Abilities()) == 0 || len(caster.Slots) == 0 {
		return
	}
	caster.Cues |= 1 << trigger
	switch trigger {
	case content.OnHurt:
		caster.Attacker = other
	case content.OnAttack:
		caster.Victim = other
	default:
	}
}

// useAbilities lands the windups that are due, and uses each ability whose trigger has come.
func useAbilities(w *ecs.World) {
	for _, kind := range fighters {
		attend(w, kind, work.Casting, useAbilitiesOf)
	}
}

func useAbilitiesOf(w *ecs.World, e *ecs.Entity) (again bool) {
	able := len(e.Caster().Slots) > 0
	if able && e.Alive() && !work.Of(w).Spent() {
		finishWindup(w, e)
		answerCues(w, e)
	}
	return able
}

func finishWindup(w *ecs.World, e *ecs.Entity) {
	if caster := e.Caster(); caster.Windup.Ability != "" && w.Now() >= caster.Windup.LandsAt {
		windup := caster.Windup
		caster.Windup = components.Windup{}
		release(w, e, w.Library().Abilities.Get(windup.Ability), aim{windup.Centre, w.Get(windup.Target)})
	}
}

// breakWindup wastes an announced ability. A phase is only put off.
func breakWindup(e *ecs.Entity) {
	caster := e.Caster()
	for i := range caster.Slots {
		if slot := &caster.Slots[i]; slot.ID == caster.Windup.Ability && slot.ReadyAt == components.Forever {
			slot.ReadyAt = 0
		}
	}
	caster.Windup = components.Windup{}
}

func answerCues(w *ecs.World, e *ecs.Entity) {
	caster := e.Caster()
	cues, attacker, victim := caster.Cues, caster.Attacker, caster.Victim
	caster.Cues, caster.Attacker, caster.Victim = 0, 0, 0
	for i := range caster.Slots {
		slot := &caster.Slots[i]
		if !ready(w, e, slot) || !triggered(e, slot.Ability, cues) {
			continue
		}
		var cause *ecs.Entity
		switch slot.Ability.Trigger {
		case content.OnHurt:
			cause = w.Get(attacker)
		case content.OnAttack:
			cause = w.Get(victim)
		default:
		}
		tryAbility(w, e, slot, cause)
	}
}

func ready(w *ecs.World, e *ecs.Entity, slot *components.Slot) bool {
	health, below := e.Health(), slot.Ability.Below
	return w.Now() >= slot.ReadyAt && (health == nil || below == maps.One || health.Now <= health.Max.Mul(below))
}

func triggered(e *ecs.Entity, ability *content.Ability, cues uint16) bool {
	if ability.Windup > 0 && busy(e) {
		return false
	}
	switch ability.Trigger {
	case content.Active:
		return e.Kind() != components.Hero && !busy(e)
	case content.Auto:
		return !busy(e)
	case content.OnLowHealth:
		return e.Health() != nil
	default:
		return cues>>ability.Trigger&1 == 1
	}
}

func tryAbility(w *ecs.World, e *ecs.Entity, slot *components.Slot, cause *ecs.Entity) {
	ability := slot.Ability
	if offensive(e, ability) && !willing(e) {
		return
	}
	// A phase begins whether or not anyone is there to feel it.
	if at, found := takeAim(w, e, ability, cause); found || ability.Trigger == content.OnLowHealth {
		use(w, e, slot, at)
	}
}

// offensive reports whether an ability counts as an attack. One on towers does, unless a friend of the player uses it.
func offensive(e *ecs.Entity, ability *content.Ability) bool {
	return ability.Target == content.Foes || ability.Target == content.Towers && allegiance(e) != components.Player
}

func useDyingAbilities(w *ecs.World, e *ecs.Entity) {
	for i := range e.Caster().Slots {
		slot := &e.Caster().Slots[i]
		if ability := slot.Ability; ability.Trigger == content.OnDeath && ready(w, e, slot) && (!offensive(e, ability) || willing(e)) {
			slot.ReadyAt = w.Now() + ability.Cooldown.Ticks()
			at, _ := takeAim(w, e, ability, w.Get(e.Health().Killer))
			release(w, e, ability, at)
		}
	}
}

func use(w *ecs.World, e *ecs.Entity, slot *components.Slot, at aim) {
	ability := slot.Ability
	if slot.ReadyAt = w.Now() + max(1, ability.Cooldown.Ticks()); ability.Trigger == content.OnLowHealth {
		slot.ReadyAt = components.Forever
	}
	if ability.Windup == 0 {
		release(w, e, ability, at)
		return
	}
	windup := components.Windup{Ability: ability.ID, LandsAt: w.Now() + ability.Windup.Ticks(), Centre: at.centre}
	if at.target != nil {
		windup.Target = at.target.ID()
	}
	e.Caster().Windup = windup
	event := w.Report(ecs.WoundUp, e)
	event.Ability, event.To = ability, at.centre
}

// release lands an ability's effects.
func release(w *ecs.World, e *ecs.Entity, ability *content.Ability, at aim) {
	event := w.Report(ecs.Used, e)
	event.Ability, event.To = ability, at.centre
	by := e.Source()
	touch := func(target *ecs.Entity) {
		for i := range ability.Effects {
			if effect := &ability.Effects[i]; !onUser(effect) {
				affect(w, &by, e.Def(), effect, target)
			}
		}
	}
	if ability.Radius > 0 && ability.Target != content.Self {
		visitTargets(w, e, ability, at.centre, ability.Radius, touch)
	} else if at.target != nil && at.target.Fighter() != nil {
		touch(at.target)
	}
	for i := range ability.Effects {
		if effect := &ability.Effects[i]; onUser(effect) {
			affect(w, &by, e.Def(), effect, e)
		}
	}
}

func cast(w *ecs.World, c *ecs.Command, commit bool) error {
	hero := w.Hero()
	slot := activeSlot(hero, c.Ability)
	switch {
	case slot == nil:
		return fmt.Errorf("%s has no ability %q to cast", hero.Def().Name, c.Ability)
	case !hero.Alive():
		return errHeroFallen
	case busy(hero):
		return refusal("the hero cannot act just now")
	case w.Now() < slot.ReadyAt:
		return refusal("that ability is not ready")
	case !ready(w, hero, slot):
		return refusal("that ability needs the hero to be hurt worse")
	}
	at, err := aimAsOrdered(w, hero, slot.Ability, c.At)
	if err == nil && commit {
		use(w, hero, slot, at)
	}
	return err
}

// activeSlot returns the hero's slot for an ACTIVE ability: the readiest, if an item grants it again.
func activeSlot(hero *ecs.Entity, id content.ID) (best *components.Slot) {
	for i := range hero.Caster().Slots {
		slot := &hero.Caster().Slots[i]
		if slot.ID == id && slot.Ability.Trigger == content.Active && (best == nil || slot.ReadyAt < best.ReadyAt) {
			best = slot
		}
	}
	return best
}
