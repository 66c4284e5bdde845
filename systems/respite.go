package systems

import (
	"crawler/components"
	"crawler/content"
	"crawler/ecs"
)

// restore gives the player's side, as the field clears, all that it could have had by waiting.
func restore(w *ecs.World) {
	if career := w.Hero().Career(); career.ReturnsAt != 0 && !w.NoHero() {
		career.ReturnsAt = w.Now()
		returnHero(w)
	}
	for _, e := range w.Each(friends) {
		if e.Side() != components.Player || !e.Alive() {
			continue
		}
		w.DropStatuses(e, func(s *components.Status) bool {
			return s.By.Side == components.Horde && s.Until != components.Forever && s.Held == 0
		})
		if e.Walker() != nil {
			e.SetHealth(e.Health().Max)
		}
		if attack := e.Attack(); attack != nil {
			attack.ReadyAt = min(attack.ReadyAt, w.Now().Exact())
		}
	}
	for _, e := range w.Each(casters) {
		for i := range e.Slots() {
			// What works by itself has its own pace, which this must not quicken.
			if slot := &e.Slots()[i]; e.Side() == components.Player && (commanded(e, slot.Ability) || e.Career() != nil && slot.Ability.Trigger != content.Auto) {
				slot.ReadyAt = min(slot.ReadyAt, w.Now())
			}
		}
	}
}

// holdClocks keeps the hero's return, and the abilities that the hero casts, from coming any nearer between waves.
func holdClocks(w *ecs.World) {
	if !w.InRespite() {
		return
	}
	hero := w.Hero()
	if career := hero.Career(); career.ReturnsAt != 0 {
		career.ReturnsAt++
	}
	for i := range hero.Slots() {
		// The clock has moved on already, so one that is ready now was not a tick ago.
		if slot := &hero.Slots()[i]; slot.ReadyAt >= w.Now() && commanded(hero, slot.Ability) {
			slot.ReadyAt++
		}
	}
}

// unrested reports whether time does nothing for a fighter's wounds just now.
func unrested(w *ecs.World, e *ecs.Entity) bool {
	return w.InRespite() && e.Side() == components.Player && e.Walker() != nil
}
