package systems

import (
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// runStatuses ends the statuses whose time is up, deals out burns, and uses the statuses' own abilities that are due.
func runStatuses(w *ecs.World) {
	if w.Afflicted() == 0 {
		return
	}
	const batch = 256
	now := w.Now()
	for some := range slices.Chunk(w.Each(bearers), batch) {
		if w.Crowded() {
			fetchDue(w, some)
		}
		for _, e := range some {
			if now < e.Idle.Statuses || e.Gone() {
				continue
			}
			if age(w, e); polled(e) {
				pollStatuses(w, e)
			}
			e.Idle.Statuses = nextDue(e.Statuses().List)
		}
	}
}

func fetchDue(w *ecs.World, some []*ecs.Entity) {
	s, now := scratchOf(w), w.Now()
	due := s.targets[:0]
	for _, e := range some {
		if now >= e.Idle.Statuses {
			due = append(due, e)
		}
	}
	s.targets = due
	w.FetchDue(due)
}

// nextDue returns the first tick on which any of some statuses ends, burns, or has an ability to poll.
func nextDue(list []components.Status) content.Tick {
	due := components.Forever
	for i := range list {
		status := &list[i]
		if status.Kind == content.EffectBurn {
			return 0
		}
		due = min(due, status.Until+1)
		for j := 0; status.Polled() && j < len(status.Slots); j++ {
			if slot := &status.Slots[j]; slot.Ability.Trigger.Polled() {
				due = min(due, slot.ReadyAt)
			}
		}
	}
	return due
}

// pollStatuses lists the abilities first, since one may end a status, and the others must not miss their tick.
func pollStatuses(w *ecs.World, e *ecs.Entity) {
	s, list := scratchOf(w), e.Statuses().List
	s.due = s.due[:0]
	for i := range list {
		for j := 0; list[i].Polled() && j < len(list[i].Slots); j++ {
			if slot := &list[i].Slots[j]; w.Now() >= slot.ReadyAt && slot.Ability.Trigger.Polled() {
				s.due = append(s.due, hearer{owner: e, ability: slot.Ability, status: list[i].Def})
			}
		}
	}
	for _, h := range s.due {
		if slot, status := h.find(); slot != nil {
			poll(w, e, slot, status)
		}
	}
}

// burning is one tick of a burn.
type burning struct {
	by  components.Source
	hit components.Hit
}

func age(w *ecs.World, e *ecs.Entity) {
	s, now, list, expired := scratchOf(w), w.Now(), e.Statuses().List, false
	s.burns = s.burns[:0]
	for i := range list {
		switch status := &list[i]; {
		case now > status.Until:
			expired = true
			expire(w, e, status)
		case status.Kind == content.EffectBurn:
			// Each second's ticks add up to the listed damage exactly.
			const ticks = content.TicksPerSecond
			phase, rest := maps.Fixed(now%ticks), status.Amount%ticks
			damage := status.Amount/ticks + rest*(phase+1)/ticks - rest*phase/ticks
			s.burns = append(s.burns, burning{status.By, components.Hit{Damage: damage, Tags: status.Carries, Magic: status.By.Style.Magic()}})
		}
	}
	if expired {
		w.DropStatuses(e, func(status *components.Status) bool { return now > status.Until })
		w.Refresh(e)
	}
	// They are dealt only now, since a burn can break a shield, and so change the list.
	for i := range s.burns {
		hurt(w, &s.burns[i].by, e, &s.burns[i].hit, ecs.Burned)
	}
	if expired || len(s.burns) > 0 {
		settle(w)
	}
}

// expire ends the stacks that a status was given. One that an aura holds stays.
func expire(w *ecs.World, e *ecs.Entity, status *components.Status) {
	switch {
	case status.Def == nil:
	case status.Held > 0:
		status.Stacks, status.Until = 0, components.Forever
	case audible(w, content.OnExpire, e):
		enqueue(w, components.Cue{Trigger: content.OnExpire, Actor: e.ID(), Status: status.ID, Stacks: status.Stacks, Giver: status.By})
	}
}

// addStatus makes room for a status, at the cost of the one that would end first, and returns it blank.
func addStatus(w *ecs.World, e *ecs.Entity) *components.Status {
	list := e.Statuses().List
	if w.Spend(len(list)); len(list) >= maxStatuses {
		soonest := &list[0]
		for i := range list {
			if list[i].Until < soonest.Until {
				soonest = &list[i]
			}
		}
		soonest.Until = -1
		w.DropStatuses(e, func(s *components.Status) bool { return s.Until < 0 })
	}
	return e.AddStatus()
}

// newStatus adds one with a definition and no stacks yet. Its clocks start now.
func newStatus(w *ecs.World, e *ecs.Entity, def *content.Status) *components.Status {
	status := addStatus(w, e)
	status.Kind, status.ID, status.Def, status.Until = content.EffectStatus, def.ID, def, components.Forever
	status.Slots = slices.Grow(status.Slots, len(def.AllAbilities()))
	for _, ability := range def.AllAbilities() {
		slot := components.NewSlot(ability)
		if ability.Trigger.Timed() && !commanded(e, ability) {
			slot.ReadyAt = w.Now() + ability.Cooldown.Ticks()
		}
		status.Slots = append(status.Slots, slot)
	}
	return status
}

func (a *act) give(effect *content.Effect, target *ecs.Entity) {
	w, def, stacks, until := a.w, effect.StatusDef(), a.whole(effect.Stacks, content.MaxStacks), a.until(effect)
	if effect.Duration.IsZero() && def.Duration > 0 {
		until = w.Now() + def.Duration.Ticks()
	}
	if stacks == 0 {
		return
	}
	status := target.Statuses().Of(def)
	if status == nil {
		status = newStatus(w, target, def)
	}
	before, sooner := status.Count(), until < status.Until
	status.Stacks, status.Until, status.By = min(status.Stacks+stacks, def.MaxStacks), until, a.by
	if sooner && status.Count() <= before {
		w.Refresh(target)
	}
	noteGain(w, target, status, before, &a.by)
}

// noteGain refreshes an entity whose status has more stacks than before, and tells of it.
func noteGain(w *ecs.World, e *ecs.Entity, status *components.Status, before int, by *components.Source) {
	if status.Count() <= before {
		return
	}
	w.Refresh(e)
	giver, _ := by.Attacker()
	event := w.Report(ecs.Gained, e)
	event.Status, event.Other, event.Amount = status.Def, giver, maps.Whole(status.Count())
	if audible(w, content.OnStatus, e) {
		enqueue(w, components.Cue{Trigger: content.OnStatus, Actor: e.ID(), Other: giver, Status: status.ID})
	}
}

// impose adds a status that is written the short way. One just like it is renewed instead, or, if it is a lasting STAT, deepened.
func (a *act) impose(effect *content.Effect, target *ecs.Entity, added components.Status) {
	w, list, lasting := a.w, target.Statuses().List, added.Until == components.Forever
	added.Kind, added.Stat, added.Tags, added.By = effect.Kind, effect.Stat, effect.OwnTags(), a.by
	added.By.Style = a.style(effect)
	w.Spend(len(list))
	var slot *components.Status
	for i := 0; i < len(list) && slot == nil; i++ {
		if old := &list[i]; old.Kind == added.Kind && old.Stat == added.Stat && old.Held == 0 && (old.Until == components.Forever) == lasting && renews(&added, old, target) {
			slot = old
		}
	}
	switch {
	case slot == nil:
		slot = addStatus(w, target)
	case lasting && added.Kind == content.EffectStat:
		added.Amount = added.Amount.Add(slot.Amount)
	case slot.Listed == added.Listed:
		added.Until = max(added.Until, slot.Until)
	}
	changed := slot.Kind == 0 || slot.Amount != added.Amount || added.Until < slot.Until || !slices.Equal(slot.Tags, added.Tags)
	added.Slots = slot.Slots
	if *slot = added; changed {
		w.Refresh(target)
	}
}

// renews reports whether a status takes the place of an old one of the same kind, or stands beside it.
func renews(added, old *components.Status, target *ecs.Entity) bool {
	giver, _ := added.By.Attacker()
	earlier, _ := old.By.Attacker()
	alike := added.Listed == old.Listed && slices.Equal(added.Tags, old.Tags)
	// What a building does for its own side is kept apart, since it ends when that is sold.
	gift := func(s *components.Status) bool { return s.By.Building && s.By.Side == target.Side() }
	switch {
	case added.Kind == content.EffectBurn:
		upgraded := added.By.ID == old.By.ID && added.By.Def != old.By.Def
		return upgraded || giver == earlier && alike && added.By.Style.Magic() == old.By.Style.Magic()
	case giver != earlier && (added.Kind == content.EffectTaunt || gift(added) || gift(old)):
		return false
	case added.Until == components.Forever:
		return slices.Equal(added.Tags, old.Tags)
	}
	return alike
}

func (a *act) slow(effect *content.Effect, target *ecs.Entity) {
	if share := min(maps.One, a.value(effect.Amount)); share > 0 {
		a.impose(effect, target, components.Status{Amount: share, Listed: share, Until: a.until(effect)})
	}
}

func (a *act) changeStat(effect *content.Effect, target *ecs.Entity) {
	if change := a.value(effect.Amount); change != 0 {
		a.impose(effect, target, components.Status{Amount: change, Listed: change, Until: a.until(effect)})
	}
}

func (a *act) burn(effect *content.Effect, target *ecs.Entity) {
	listed := effect.DamagePerSecond
	a.impose(effect, target, components.Status{Amount: listed.Mul(a.by.Power), Listed: listed, Carries: a.hitOf(effect, 0).Tags, Until: a.until(effect)})
}

// shield replaces one that has no more left.
func (a *act) shield(effect *content.Effect, target *ecs.Entity) {
	if size, until := a.points(effect, target), a.until(effect); size > 0 && size >= target.Shield() {
		a.w.DropStatuses(target, isShield)
		a.impose(effect, target, components.Status{Amount: size, Until: until})
	}
}

func isShield(s *components.Status) bool { return s.Kind == content.EffectShield }

func removes(effect *content.Effect, s *components.Status) bool {
	if def := effect.StatusDef(); def != nil {
		return s.Def == def
	}
	return s.Has(effect.Named())
}

func (a *act) canRemove(effect *content.Effect, target *ecs.Entity) bool {
	for i, list := 0, target.Statuses().List; i < len(list); i++ {
		if removes(effect, &list[i]) {
			return true
		}
	}
	return false
}

func (a *act) remove(effect *content.Effect, target *ecs.Entity) {
	a.w.DropStatuses(target, func(s *components.Status) bool { return removes(effect, s) })
}
