package ecs

import (
	"crawler/components"
	"crawler/content"
	"crawler/internal/work"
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

// Spawn is for the rules. It builds an entity from its definition, which must exist. Get finds it at
// once, and All after the next Flush.
func (w *World) Spawn(kind components.Kind, def content.ID, side components.Side, at maps.Point, might Might) *Entity {
	e := w.create(kind, at)
	e.parts.Identity.Def, e.parts.Identity.Side = def, side
	e.define(w.Def(kind, def))
	w.occupy(e, true)
	if e.Fighter() == nil {
		return e
	}
	e.Fighter().Power = might.Power
	if e.Health() != nil {
		e.Health().Scale = might.HP
	}
	if e.Walker() != nil {
		*e.Walker() = components.Walker{Post: at.Tile(), LeavesAt: components.Forever}
	}
	if e.Career() != nil {
		e.Career().Level = 1
	}
	if npc := e.def.NPC; npc != nil {
		e.Fighter().Targeting = components.Closest
		e.Caster().PlantAt = w.Now() + npc.PlantDelay.Ticks()
	}
	w.takeAbilities(e)
	return e
}

// SpawnShot is for the rules. It sends a shot from a fighter.
func (w *World) SpawnShot(shooter *Entity, flight components.Flight) {
	e := w.create(components.Shot, shooter.At())
	e.def, *e.Flight() = shooter.def, flight
}

func (w *World) create(kind components.Kind, at maps.Point) *Entity {
	w.store.lastID++
	e := w.store.create(kind, w.store.lastID)
	*e.Body() = components.Body{At: at, Was: at}
	return e
}

// Transform is for the rules. It gives a tower another definition, and keeps its record.
func (w *World) Transform(e *Entity, def content.ID) {
	e.def, e.parts.Identity.Def = w.Def(e.Kind(), def), def
	w.takeAbilities(e)
	w.remind(e, work.Casting|work.Fighting)
}

func (w *World) takeAbilities(e *Entity) {
	caster := e.Caster()
	caster.Slots, caster.Windup = caster.Slots[:0], components.Windup{}
	for _, ability := range e.def.abilities {
		caster.Cues = 1 << content.OnSpawn
		slot := components.Slot{ID: ability.ID, Ability: ability}
		// An enemy starts cooling down, or it would spend its tricks in the doorway.
		if e.Kind() == components.Enemy && ability.Trigger <= content.Auto {
			slot.ReadyAt = w.Now() + ability.Cooldown.Ticks()
		}
		caster.Slots = append(caster.Slots, slot)
	}
	w.Refresh(e)
}
