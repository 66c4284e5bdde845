package systems

import (
	"fmt"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
)

// cue notes that a trigger has happened. The abilities answer in their own system, so none can set off another without end.
func cue(e *ecs.Entity, trigger content.Trigger, cause components.ID) {
	if caster := e.Caster(); len(caster.Slots) > 0 {
		caster.Cues, caster.Cause = caster.Cues|1<<trigger, cause
	}
}

// useAbilities lands the windups that are due, and uses each ability whose trigger has come.
func useAbilities(w *ecs.World) {
	for _, kind := range fighters {
		for _, e := range w.All(kind) {
			caster := e.Caster()
			if len(caster.Slots) == 0 || !e.Alive() {
				continue
			}
			if windup := caster.Windup; windup.Ability != "" && w.Now() >= windup.LandsAt {
				caster.Windup = components.Windup{}
				release(w, e, w.Library().Abilities.Get(windup.Ability), aim{windup.Centre, w.Get(windup.Target)})
			}
			cues, cause := caster.Cues, caster.Cause
			caster.Cues, caster.Cause = 0, 0
			for i := range caster.Slots {
				if slot := &caster.Slots[i]; ready(w, e, slot) && triggered(e, slot.Ability, cues) {
					tryAbility(w, e, slot, w.Get(cause))
				}
			}
		}
	}
}

func ready(w *ecs.World, e *ecs.Entity, slot *components.Slot) bool {
	health := e.Health()
	return w.Now() >= slot.ReadyAt && (health == nil || health.Now <= health.Max.Mul(slot.Ability.Below))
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

func offensive(e *ecs.Entity, ability *content.Ability) bool {
	return ability.Target == content.Foes || ability.Target == content.Towers && e.Side() == components.Horde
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
			if effect := &ability.Effects[i]; !effect.Self && effect.Kind != content.Summon {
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
		if effect := &ability.Effects[i]; effect.Self || effect.Kind == content.Summon {
			affect(w, &by, e.Def(), effect, e)
		}
	}
}

func cast(w *ecs.World, c *ecs.Command, commit bool) error {
	hero := w.Hero()
	slots := hero.Caster().Slots
	i := slices.IndexFunc(slots, func(s components.Slot) bool { return s.ID == c.Ability && s.Ability.Trigger == content.Active })
	switch {
	case i < 0:
		return fmt.Errorf("%s has no ability %q to cast", hero.Def().Name, c.Ability)
	case !hero.Alive():
		return errHeroFallen
	case busy(hero):
		return refusal("the hero cannot act just now")
	case w.Now() < slots[i].ReadyAt:
		return refusal("that ability is not ready")
	case !ready(w, hero, &slots[i]):
		return refusal("that ability needs the hero to be hurt worse")
	}
	at, err := aimAsOrdered(w, hero, slots[i].Ability, c.At)
	if err == nil && commit {
		use(w, hero, &slots[i], at)
	}
	return err
}
