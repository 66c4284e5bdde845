package ecs

import (
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/maps"
)

// Might multiplies a definition's health and damage.
type Might struct{ HP, Power maps.Fixed }

// Unscaled leaves a definition's numbers as they are.
func Unscaled() Might { return Might{maps.One, maps.One} }

// Might returns the multipliers that an entity passes on to what it summons or plants.
func (e *Entity) Might() Might {
	might := Might{maps.One, e.Fighter().Power}
	if e.Health() != nil {
		might.HP = e.Health().Scale
	}
	return might
}

// Spawn is for the rules. It builds an entity from its definition, which must exist.
// Get finds it at once, and queries after the next Admit.
func (w *World) Spawn(kind components.Kind, def content.ID, side components.Side, at maps.Point, might Might) *Entity {
	return w.Summon(kind, def, side, at, might, components.Summoned{})
}

// Summon is Spawn for what an effect brings.
func (w *World) Summon(kind components.Kind, id content.ID, side components.Side, at maps.Point, might Might, by components.Summoned) *Entity {
	def := w.Def(kind, id)
	set := def.components
	if by.By != 0 {
		set |= components.HasSummoned
	}
	e := w.create(components.Identity{Kind: kind, Def: id, Side: side}, set, at)
	w.define(e, def)
	if by.By != 0 {
		*e.Summoned() = by
	}
	if e.Fighter() == nil {
		return e
	}
	e.Fighter().Power, e.Fighter().Targeting = might.Power, startingMode(e)
	if e.Health() != nil {
		e.Health().Scale, e.Health().Lowest = might.HP, maps.One
	}
	if e.Walker() != nil {
		e.Walker().Post = at.Tile()
	}
	if e.Career() != nil {
		e.Career().Level = 1
	}
	w.fit(e, nil)
	return e
}

// Enlist is for the rules. It puts an NPC on another side.
func (w *World) Enlist(npc *Entity, side components.Side) {
	npc.parts.Identity.Side, npc.side = side, side
	w.crowds[guards].bands.filledAt = outdated
	w.crowds[guards].moved()
	npc.Health().Provoked, npc.Health().Grudge = false, components.Wild
}

func startingMode(e *Entity) components.Targeting {
	switch {
	case e.def.Attack != nil && e.def.Attack.Targeting != 0:
		return components.TargetingOf(e.def.Attack.Targeting)
	case e.def.NPC != nil || e.def.Tower != nil && e.Building() == nil:
		return components.Closest
	}
	return components.First
}

// SpawnShot is for the rules. It sends a shot from a fighter, and returns it for the caller to aim.
func (w *World) SpawnShot(shooter *Entity) *Entity {
	e := w.create(components.Identity{Kind: components.Shot}, shot, shooter.At())
	e.def = shooter.def
	return e
}

func (w *World) create(identity components.Identity, set components.Set, at maps.Point) *Entity {
	w.store.lastID++
	identity.ID = w.store.lastID
	e := w.store.create(identity, set)
	e.body = components.Body{At: at, Was: at}
	return e
}

// define gives a new entity its definition and its tile.
func (w *World) define(e *Entity, def *Def) {
	e.def, e.flying = def, e.Has(components.HasRoute) && def.Enemy.Flying
	if e.Has(components.HasCareer) {
		w.hero = e
	}
	w.occupy(e, true)
}

// Transform is for the rules. It gives an entity another definition of its section, and the components that go
// with it. The entity keeps its id, its record, its statuses, its share of health and its running cooldowns.
func (w *World) Transform(e *Entity, def *Def) {
	old, mode := e.def, startingMode(e)
	w.occupy(e, false)
	w.store.reshape(e, def.components|e.set&components.HasSummoned)
	e.parts.Identity.Def = def.ID
	w.define(e, def)
	if e.Fighter().Targeting == mode {
		e.Fighter().Targeting = startingMode(e)
	}
	if health := e.Health(); health != nil && health.Scale == 0 {
		health.Scale, health.Lowest = maps.One, maps.One
	}
	w.fit(e, old)
	if attack := e.Attack(); attack != nil {
		attack.ReadyAt = min(attack.ReadyAt, w.Now().Exact()+e.Stats().Cooldown.Exact())
	}
}

// fit gives an entity what its definition says it starts with. old is the one that it had before, or nil.
func (w *World) fit(e *Entity, old *Def) {
	if e.Has(components.HasPlanter) && (old == nil || !slices.Equal(old.NPC.Towers, e.def.NPC.Towers)) {
		*e.Planter() = components.Planter{PlantAt: w.Now() + e.def.NPC.PlantDelay.Ticks()}
	}
	if caster := e.Caster(); caster != nil {
		var room [16]components.Slot
		before := room[:0]
		if old != nil {
			before = append(before, caster.Slots[:len(old.abilities)]...)
		}
		caster.Slots = slices.Delete(caster.Slots, 0, len(before))
		for i, ability := range e.def.abilities {
			caster.Slots = slices.Insert(caster.Slots, i, w.slotFor(e, ability, before))
		}
		if !slices.ContainsFunc(caster.Slots, func(s components.Slot) bool { return s.Ability == caster.Windup.Ability }) {
			caster.Windup = components.Windup{}
		}
	}
	w.Refresh(e)
}

// slotFor goes on from the same ability's slot, or else takes the clock of one with its trigger that it replaces.
func (w *World) slotFor(e *Entity, ability *content.Ability, before []components.Slot) components.Slot {
	if i := slices.IndexFunc(before, func(s components.Slot) bool { return s.Ability == ability }); i >= 0 {
		return before[i]
	}
	slot := components.NewSlot(ability)
	for i, s := range before {
		if s.Ability != nil && s.Ability.Trigger == ability.Trigger && !slices.Contains(e.def.abilities, s.Ability) {
			slot.ReadyAt, before[i].Ability = min(s.ReadyAt, w.Now()+ability.Cooldown.Ticks()), nil
			return slot
		}
	}
	// An enemy starts cooling down, or it would spend its tricks in the doorway.
	if e.Has(components.HasRoute) && ability.Trigger.Timed() {
		slot.ReadyAt = w.Now() + ability.Cooldown.Ticks()
	}
	return slot
}
