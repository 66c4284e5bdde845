package systems

import (
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/work"
	"crawler/maps"
)

// impose adds a condition. One just like it is renewed instead, or, if it lasts for good, deepened.
func impose(w *ecs.World, e *ecs.Entity, added components.Condition) {
	status, lasting := e.Status(), added.Until == components.Forever
	work.Of(w).Spend(len(status.Conditions))
	for i := range status.Conditions {
		old := &status.Conditions[i]
		if old.Kind != added.Kind || old.Stat != added.Stat || old.By.ID != added.By.ID || old.Magic != added.Magic || (old.Until == components.Forever) != lasting {
			continue
		}
		if lasting && added.Kind == content.Change {
			old.Amount = old.Amount.Add(added.Amount)
			w.Refresh(e)
			return
		}
		if old.Listed == added.Listed {
			old.Amount, old.By, old.Until = added.Amount, added.By, max(old.Until, added.Until)
			return
		}
	}
	if len(status.Conditions) >= mostConditions {
		dropSoonest(status)
	}
	status.Conditions = append(status.Conditions, added)
	remind(w, e, work.Ageing)
	w.Refresh(e)
}

// dropSoonest makes room, at the cost of the condition that would end first.
func dropSoonest(status *components.Status) {
	soonest := 0
	for i := range status.Conditions {
		if status.Conditions[i].Until < status.Conditions[soonest].Until {
			soonest = i
		}
	}
	status.Conditions = slices.Delete(status.Conditions, soonest, soonest+1)
}

// runConditions ends the conditions and shields whose time is up, and deals out burns.
func runConditions(w *ecs.World) {
	for _, kind := range fighters {
		attend(w, kind, work.Ageing, age)
	}
}

func age(w *ecs.World, e *ecs.Entity) (again bool) {
	now, status, health := w.Now(), e.Status(), e.Health()
	if health != nil && health.Shield > 0 && now > health.ShieldUntil {
		health.Shield = 0
	}
	expired := false
	for i := range status.Conditions {
		if c := &status.Conditions[i]; now > c.Until {
			expired = true
		} else if c.Kind == content.Burn {
			burn(w, e, c)
		}
	}
	if expired {
		dropConditions(w, e, func(c *components.Condition) bool { return now > c.Until })
	}
	return len(status.Conditions) > 0 || health != nil && health.Shield > 0 || e.Route() != nil && e.Route().Slide > 0
}

func burn(w *ecs.World, e *ecs.Entity, c *components.Condition) {
	// Each second's ticks add up to the listed damage exactly.
	const ticks = content.TicksPerSecond
	phase, rest := maps.Fixed(w.Now()%ticks), c.Amount%ticks
	damage := c.Amount/ticks + rest*(phase+1)/ticks - rest*phase/ticks
	if lost := hurt(w, &c.By, e, damage, c.Magic); lost > 0 {
		event := w.Report(ecs.Burned, e)
		event.Other, event.Amount = c.By.ID, lost
	}
}

func dropConditions(w *ecs.World, e *ecs.Entity, over func(*components.Condition) bool) {
	status := e.Status()
	kept := status.Conditions[:0]
	for i := range status.Conditions {
		if !over(&status.Conditions[i]) {
			kept = append(kept, status.Conditions[i])
		}
	}
	status.Conditions = kept
	w.Refresh(e)
}
