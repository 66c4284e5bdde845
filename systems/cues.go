package systems

import (
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// audible reports whether any ability could hear of a trigger, so that one which nobody waits for costs nothing.
func audible(w *ecs.World, trigger content.Trigger, actor *ecs.Entity) bool {
	return actor != nil && actor.Hears(trigger) || len(w.Listeners(trigger)) > 0
}

// raise tells abilities that a trigger has happened to an actor. other may be 0.
func raise(w *ecs.World, trigger content.Trigger, actor *ecs.Entity, other components.ID) {
	if audible(w, trigger, actor) {
		enqueue(w, components.Cue{Trigger: trigger, Actor: actor.ID(), Other: other})
	}
}

// tell raises a trigger that has a hit, by which its victim lost so much.
func tell(w *ecs.World, trigger content.Trigger, actor, other components.ID, hit *components.Hit, lost maps.Fixed) {
	if cue := newCue(w); cue != nil {
		cue.Trigger, cue.Actor, cue.Other = trigger, actor, other
		cue.Hit.Damage, cue.Hit.Tags, cue.Hit.Magic, cue.Hit.Pure = lost, hit.Tags, hit.Magic, hit.Pure
	}
}

// enqueue reports whether there was room.
func enqueue(w *ecs.World, cue components.Cue) bool {
	added := newCue(w)
	if added != nil {
		cue.Cause = added.Cause
		*added = cue
	}
	return added != nil
}

// newCue adds one to the queue, with only its cause filled in. It returns nil if there is no room.
func newCue(w *ecs.World) *components.Cue {
	q := w.Queue()
	if q.Len() >= maxWaiting || len(q.Causes) >= maxCauses {
		w.Ledger().Overflow.DroppedEvents++
		return nil
	}
	q.Cues = append(q.Cues, components.Cue{})
	added := &q.Cues[len(q.Cues)-1]
	added.Cause = scratchOf(w).cause
	return added
}

// settle lets abilities hear the cues that wait, and those that they raise in turn, as far as the tick's budget goes.
// The systems call it after each thing that someone does, and never from within an effect or a search.
func settle(w *ecs.World) {
	q := w.Queue()
	if len(q.Cues)+len(q.Causes) == 0 {
		return
	}
	s := scratchOf(w)
	for ; q.Len() > 0 && s.heard < maxHeard && !w.Spent(); s.heard++ {
		cue := q.Cues[q.Next]
		q.Next++
		hear(w, s, &cue)
	}
	s.cause = 0
	if q.Len() == 0 {
		q.Causes = q.Causes[:0]
	}
	if q.Next >= q.Len() {
		q.Cues, q.Next = slices.Delete(q.Cues, 0, q.Next), 0
	}
}

// hearer names a slot in a way that outlasts changes to its owner's lists.
type hearer struct {
	owner   *ecs.Entity
	ability *content.Ability
	item    components.ID
	status  *content.Status
	// expired is set for an ability of a status that has just run out, and so has no slot left.
	expired bool
}

func (h *hearer) turn() int {
	if h.ability.Implied() {
		return 0
	}
	return 1
}

func hear(w *ecs.World, s *scratch, cue *components.Cue) {
	actor := w.Find(cue.Actor)
	if cue.Trigger == content.OnSpawn && actor != nil && !actor.Listed() {
		// A summon's first act must find it, and those that came with it. The next search sorts the crowd again.
		w.AdmitArrivals()
		w.Spend(len(w.Each(marchers)))
	}
	s.hearers = s.hearers[:0]
	waiting := actor
	for _, owner := range w.Listeners(cue.Trigger) {
		if waiting != nil && ecs.HearingOrder(waiting, owner) <= 0 {
			if waiting = nil; owner != actor {
				s.addHearers(w, actor, cue)
			}
		}
		s.addHearers(w, owner, cue)
	}
	if waiting != nil {
		s.addHearers(w, actor, cue)
	}
	// An item's effects are part of the hit, and so land before any ability hears of it.
	if len(s.hearers) > 1 && (cue.Trigger == content.OnHit || cue.Trigger == content.OnAttack) {
		slices.SortStableFunc(s.hearers, func(a, b hearer) int { return a.turn() - b.turn() })
	}
	for i := range s.hearers {
		h := &s.hearers[i]
		if slot, status := h.find(); slot != nil {
			s.cause = cue.Cause
			try(w, h.owner, slot, status, cue)
		} else if h.expired {
			s.cause = cue.Cause
			slot := components.NewSlot(h.ability)
			try(w, h.owner, &slot, &components.Status{Def: h.status, Stacks: cue.Stacks, By: cue.Giver}, cue)
		}
	}
	if s.cause = cue.Cause; cue.Trigger == content.OnDeath && actor != nil {
		bury(w, actor)
	}
}

// addHearers adds an owner's abilities that wait for a cue: as written, and then those of its statuses.
func (s *scratch) addHearers(w *ecs.World, owner *ecs.Entity, cue *components.Cue) {
	own, slots, list := owner.ID() == cue.Actor, owner.Slots(), owner.Statuses().List
	w.Spend(1 + len(slots) + len(list))
	for i := range slots {
		if a := slots[i].Ability; a.Trigger == cue.Trigger && s.waitsFor(a, nil, own, cue) {
			s.hearers = append(s.hearers, hearer{owner: owner, ability: a, item: slots[i].Item})
		}
	}
	for i := range list {
		if list[i].Def == nil {
			continue
		}
		for _, a := range list[i].Def.AllAbilities() {
			if a.Trigger == cue.Trigger && s.waitsFor(a, list[i].Def, own, cue) {
				s.hearers = append(s.hearers, hearer{owner: owner, ability: a, status: list[i].Def})
			}
		}
	}
	if !own || cue.Trigger != content.OnExpire {
		return
	}
	if status := w.Library().Statuses.Get(cue.Status); owner.Statuses().Of(status) == nil {
		for _, a := range status.AllAbilities() {
			if a.Trigger == cue.Trigger && s.waitsFor(a, status, own, cue) {
				s.hearers = append(s.hearers, hearer{owner: owner, ability: a, status: status, expired: true})
			}
		}
	}
}

// waitsFor reports whether an ability that has a cue's trigger should hear it. status is the one that it belongs to, or nil.
func (s *scratch) waitsFor(a *content.Ability, status *content.Status, own bool, cue *components.Cue) bool {
	// Its owner's own low health is looked at in every tick instead, since a stun may put it off.
	if !a.Overhears() && (!own || a.Trigger == content.OnLowHealth) {
		return false
	}
	if named := cue.Status; named != "" && named != a.Status && (a.Status != "" || status == nil || named != status.ID) {
		return false
	}
	return s.tracer != nil || suits(a, &cue.Hit)
}

// suits is false if an ability's "if" asks for a kind of hit that this is not.
func suits(a *content.Ability, hit *components.Hit) bool {
	return a.NeededTags() == nil || slices.ContainsFunc(a.NeededTags(), hit.Has)
}

// find returns the slot, and the status that holds it, if they are still there.
func (h *hearer) find() (*components.Slot, *components.Status) {
	slots := h.owner.Slots()
	var status *components.Status
	if h.status != nil {
		if status = h.owner.Statuses().Of(h.status); status == nil || h.expired {
			return nil, nil
		}
		slots = status.Slots
	}
	for i := range slots {
		if slots[i].Ability == h.ability && slots[i].Item == h.item {
			return &slots[i], status
		}
	}
	return nil, nil
}

// echoes reports whether a cue is a consequence of the same ability's use for the same actor.
func echoes(w *ecs.World, ability *content.Ability, cue *components.Cue) bool {
	causes := w.Queue().Causes
	for n := cue.Cause; n > 0; n = causes[n-1].Parent {
		if w.Spend(1); causes[n-1].Actor == cue.Actor && causes[n-1].Ability == ability.Key() {
			return true
		}
	}
	return false
}

// becomeCause makes all that is raised from now on a consequence of an ability's answer to a cue.
func becomeCause(w *ecs.World, ability *content.Ability, cue *components.Cue) {
	q := w.Queue()
	if len(q.Causes) < maxCauses {
		q.Causes = append(q.Causes, components.Cause{Ability: ability.Key(), Actor: cue.Actor, Parent: cue.Cause})
		scratchOf(w).cause = len(q.Causes)
	}
}
