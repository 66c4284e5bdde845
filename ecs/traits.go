package ecs

import (
	"cmp"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/maps"
)

// triggers has a bit for each content.Trigger.
type triggers uint32

// steady stands, among the triggers that are listened for, for the auras that are Steady.
const steady = content.Always + 1

// traits is what Refresh gathers from an entity's definition, gear and statuses. It is never saved.
type traits struct {
	// listens is what it must be told of even when it is not the actor.
	listens triggers
	// steadyParts counts its Steady auras and their effects.
	steadyParts      int32
	tags, attackTags content.Tags
	defences         []Defence
}

// Defence is the defences of a definition, an item, a status or the map, and how many times over they count.
type Defence struct {
	*content.Defences
	Times int
}

// Defences lists those that have anything to say. The caller must not change the slice.
func (e *Entity) Defences() []Defence {
	if !e.defended {
		return nil
	}
	return e.traits.defences
}

// Hears reports whether it has an ability with a trigger.
func (e *Entity) Hears(t content.Trigger) bool { return e.hears>>t&1 == 1 }

// Tags lists those that the hits of its abilities carry. The caller must not change the slice.
func (e *Entity) Tags() content.Tags { return e.traits.tags }

// AttackTags is Tags with its weapon's, which the hits of its attack carry.
func (e *Entity) AttackTags() content.Tags { return e.traits.attackTags }

// Is reports whether a fighter has a tag, a status or an id.
func (e *Entity) Is(tag content.Tag) bool {
	if e.traits.tags.Has(tag) {
		return true
	}
	for i := range e.statuses.List {
		if e.statuses.List[i].Has(tag) {
			return true
		}
	}
	return tag == content.TagBuiltIn && e.Building() != nil && e.Building().Fixture
}

var summonedTags = content.Tags{content.TagSummoned}

// deriveTraits returns the damage of the entity's weapon.
func (w *World) deriveTraits(e *Entity) (weapon maps.Fixed) {
	t := &e.traits
	e.hears, e.sustained, t.tags, t.defences, t.steadyParts = 0, false, e.def.tags, t.defences[:0], 0
	var listens triggers
	hear := func(slots []components.Slot) {
		for i := range slots {
			a := slots[i].Ability
			e.unchecked = e.unchecked && a.Windup == 0
			if e.hears |= 1 << a.Trigger; a.Steady() {
				listens, t.steadyParts = listens|1<<steady, t.steadyParts+1+int32(len(a.Effects))
			} else if a.Overhears() || a.Trigger == content.Always {
				listens |= 1 << a.Trigger
			}
		}
	}
	defend := func(d *content.Defences, times int) {
		if d != nil && d.Any() {
			t.defences = append(t.defences, Defence{d, times})
		}
	}
	if e.Has(components.HasSummoned) {
		t.tags = w.Join(t.tags, summonedTags)
	}
	t.attackTags = t.tags
	e.unchecked = e.parts.Caster == nil || e.parts.Caster.Windup.Ability == nil
	hear(e.Slots())
	if defend(e.def.Defences, 1); e.def.Enemy != nil {
		defend(&w.field.Defences, 1)
	}
	for item := range w.Gear(e) {
		if defend(item.def.Defences, 1); item.def.Weapon != nil {
			weapon, t.attackTags = item.def.Weapon.Damage, w.Join(t.tags, item.def.tags)
		}
	}
	for i := range e.statuses.List {
		s := &e.statuses.List[i]
		e.unchecked = e.unchecked && s.Kind != content.EffectStun && s.Kind != content.EffectTaunt
		if e.sustained = e.sustained || s.Held > 0; s.Def != nil {
			hear(s.Slots)
			defend(&s.Def.Defences, s.Count())
		}
	}
	e.defended, e.Idle, e.Settled, e.clear = len(t.defences) > 0, Idle{}, 0, false
	w.listen(e, listens)
	w.countAfflicted(e, len(e.statuses.List) > 0)
	return weapon
}

func (w *World) countAfflicted(e *Entity, now bool) {
	if now && !e.afflicted {
		w.afflicted++
	} else if !now && e.afflicted {
		w.afflicted--
	}
	e.afflicted = now
}

// Afflicted counts the entities that bear a status.
func (w *World) Afflicted() int { return w.afflicted }

// HearingOrder puts owners with no body first, and then the oldest.
func HearingOrder(a, b *Entity) int {
	return cmp.Or(cmp.Compare(a.set&components.HasBody, b.set&components.HasBody), byID(a, b))
}

// listen keeps the index behind Listeners.
func (w *World) listen(e *Entity, now triggers) {
	changed := e.traits.listens ^ now
	for t := 0; changed>>t != 0; t++ {
		if changed>>t&1 == 0 {
			continue
		}
		if i, found := slices.BinarySearchFunc(w.listeners[t], e, HearingOrder); found {
			w.listeners[t] = slices.Delete(w.listeners[t], i, i+1)
		} else {
			w.listeners[t] = slices.Insert(w.listeners[t], i, e)
		}
	}
	e.traits.listens = now
}

// Listeners lists, in HearingOrder, the owners that hear a trigger whoever its actor is. For ALWAYS, those are
// all that have such an ability that is not Steady. The slice is good until the next Refresh, and the caller must not change it.
func (w *World) Listeners(t content.Trigger) []*Entity { return w.listeners[t] }

// SteadyOwners is Listeners for the auras that are Steady.
func (w *World) SteadyOwners() []*Entity { return w.listeners[steady] }

// SteadyParts counts an entity's Steady auras and their effects.
func (e *Entity) SteadyParts() int { return int(e.traits.steadyParts) }

// Join returns two lists of tags as one. It allocates only the first time that it meets a pair.
func (w *World) Join(a, b content.Tags) content.Tags {
	if len(a) == 0 {
		return b
	} else if len(b) == 0 {
		return a
	}
	key := [2]*content.Tag{&a[0], &b[0]}
	if key != w.lastJoin.of {
		if w.joined[key] == nil {
			w.joined[key] = a.With(b)
		}
		w.lastJoin = join{key, w.joined[key]}
	}
	return w.lastJoin.tags
}

// join is the result of a Join. The same pair often comes many times in a row.
type join struct {
	of   [2]*content.Tag
	tags content.Tags
}

// AddStatus is for the rules. It appends a blank status to those of an entity, for the caller to fill in and Refresh.
func (e *Entity) AddStatus() *components.Status { return grow(&e.statuses) }

// DropStatuses is for the rules. It takes away the statuses that are over, and refreshes the entity if there were any.
func (w *World) DropStatuses(e *Entity, over func(*components.Status) bool) {
	list, kept := e.statuses.List, 0
	for i := range list {
		if !over(&list[i]) {
			// Swapping leaves each one's room for slots in the list, for the next to use.
			if kept != i {
				list[kept], list[i] = list[i], list[kept]
			}
			kept++
		}
	}
	if e.statuses.List = list[:kept]; kept < len(list) {
		w.Refresh(e)
	}
}
