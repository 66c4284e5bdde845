package ecs

import (
	"slices"

	"crawler/components"
	"crawler/content"
)

// Def is an entity's definition, seen through whichever types apply to it; the others are nil.
// An enemy has Enemy, NPC and Character, for instance. Every fighter has Look and Attack.
type Def struct {
	*content.Definition
	Look      *content.Look
	Attack    *content.Attack
	Character *content.Character
	NPC       *content.NPC
	Enemy     *content.Enemy
	Tower     *content.Tower
	Trap      *content.Trap
	Item      *content.Item
	Weapon    *content.Weapon

	abilities []*content.Ability
	healer    bool
}

// Healer reports whether it heals others.
func (d *Def) Healer() bool { return d.healer }

type defKey struct {
	kind components.Kind
	id   content.ID
}

// Def returns the definition with an id for a kind of entity, or nil.
func (w *World) Def(kind components.Kind, id content.ID) *Def {
	key := defKey{kind, id}
	def := w.defs[key]
	if def == nil {
		if def = NewDef(w.library, kind, id); def != nil {
			w.defs[key] = def
		}
	}
	return def
}

// NewDef is [World.Def] for when there is no game.
func NewDef(l *content.Library, kind components.Kind, id content.ID) *Def {
	var d Def
	var abilities []content.ID
	switch kind {
	case components.Hero:
		d.Character = l.Characters.Get(id)
	case components.NPC:
		d.NPC = l.NPCs.Get(id)
	case components.Enemy:
		if d.Enemy = l.Enemies.Get(id); d.Enemy != nil {
			d.NPC = &d.Enemy.NPC
		}
	case components.Tower, components.Totem:
		if d.Tower = l.Towers.Get(id); d.Tower != nil {
			d.Definition, d.Look, d.Attack, abilities = &d.Tower.Definition, &d.Tower.Look, &d.Tower.Attack, d.Tower.Abilities
		}
	case components.Trap:
		if d.Trap = l.Traps.Get(id); d.Trap != nil {
			d.Definition, d.Look, d.Attack = &d.Trap.Definition, &d.Trap.Look, &d.Trap.Attack
		}
	case components.Item:
		if d.Item, d.Weapon = l.Loot(id); d.Item != nil {
			d.Definition, abilities = &d.Item.Definition, d.Item.Abilities
		}
	case components.Chest, components.Shot:
		return &Def{Definition: &content.Definition{}}
	}
	if d.NPC != nil {
		d.Character = &d.NPC.Character
	}
	if c := d.Character; c != nil {
		d.Definition, d.Look, d.Attack, abilities = &c.Definition, &c.Look, &c.Attack, c.Abilities
	}
	if d.Definition == nil {
		return nil
	}
	for _, id := range abilities {
		ability := l.Abilities.Get(id)
		d.abilities = append(d.abilities, ability)
		d.healer = d.healer || ability.Target == content.Allies && slices.ContainsFunc(ability.Effects, healsOthers)
	}
	return &d
}

// Abilities lists its abilities. The caller must not change the slice.
func (d *Def) Abilities() []*content.Ability { return d.abilities }

func healsOthers(e content.Effect) bool { return e.Kind == content.Heal && !e.Self }
