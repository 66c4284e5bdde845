package ecs

import (
	"slices"
	"strconv"

	"crawler/components"
	"crawler/content"
)

// Def is an entity's definition, seen through whichever types apply to it; the others are nil.
// An enemy has Enemy, NPC and Character, for instance. Whatever has Stats has Look, Attack and Defences.
type Def struct {
	*content.Definition
	Look      *content.Look
	Attack    *content.Attack
	Defences  *content.Defences
	Character *content.Character
	NPC       *content.NPC
	Enemy     *content.Enemy
	Tower     *content.Tower
	Trap      *content.Trap
	Item      *content.Item
	Weapon    *content.Weapon
	Talent    *content.Talent
	Relic     *content.Relic
	Mutator   *content.Mutator

	abilities  []*content.Ability
	components components.Set
	tags       content.Tags
	healer     bool
}

// Abilities lists its abilities. The caller must not change the slice.
func (d *Def) Abilities() []*content.Ability { return d.abilities }

// AllTags lists its id, its own tags and those that the rules give it. The caller must not change the slice.
func (d *Def) AllTags() content.Tags { return d.tags }

// Components returns those that it composes an entity of.
func (d *Def) Components() components.Set { return d.components }

// Healer reports whether it heals others.
func (d *Def) Healer() bool { return d.healer }

type defKey struct {
	kind components.Kind
	id   content.ID
}

// Def returns the definition with an id for a kind of entity, or nil. A wave's id is its number.
func (w *World) Def(kind components.Kind, id content.ID) *Def {
	key := defKey{kind, id}
	def := w.defs[key]
	if def != nil {
		return def
	}
	if n, _ := strconv.Atoi(string(id)); kind == components.Wave && n >= 1 && n <= len(w.waves.List) {
		def = &Def{Definition: &content.Definition{ID: id, Name: "Wave " + string(id)}}
		def.compose(kind, w.waves.List[n-1].Abilities)
	} else if def = NewDef(w.library, kind, id); def == nil {
		return nil
	}
	w.defs[key] = def
	return def
}

// NewDef is [World.Def] for when there is no game. It knows no waves.
func NewDef(l *content.Library, kind components.Kind, id content.ID) *Def {
	var d Def
	abilities := d.find(l, kind, id)
	if d.Enemy != nil {
		d.NPC = &d.Enemy.NPC
	}
	if d.NPC != nil {
		d.Character = &d.NPC.Character
	}
	if c := d.Character; c != nil {
		d.Definition, d.Look, d.Attack, d.Defences, abilities = &c.Definition, &c.Look, &c.Attack, &c.Defences, c.Abilities
	} else if t := d.Tower; t != nil {
		d.Definition, d.Look, d.Attack, d.Defences, abilities = &t.Definition, &t.Look, &t.Attack, &t.Defences, t.Abilities
	} else if t := d.Trap; t != nil {
		d.Definition, d.Look, d.Attack, d.Defences, abilities = &t.Definition, &t.Look, &t.Attack, &t.Defences, t.Abilities
	} else if i := d.Item; i != nil {
		d.Definition, d.Defences, abilities = &i.Definition, &i.Defences, i.Abilities
	} else if t := d.Talent; t != nil {
		d.Definition, d.Defences, abilities = &t.Definition, &t.Defences, t.Abilities
	} else if r := d.Relic; r != nil {
		d.Definition, abilities = &r.Definition, r.Abilities
	} else if m := d.Mutator; m != nil {
		d.Definition, abilities = &m.Definition, m.Abilities
	}
	if d.Definition == nil {
		return nil
	}
	d.compose(kind, abilities)
	return &d
}

// find looks in the kind's section. It returns the abilities of what has no field of its own in a Def.
func (d *Def) find(l *content.Library, kind components.Kind, id content.ID) content.AbilityList {
	switch kind {
	case components.Hero:
		d.Character = l.Characters.Get(id)
	case components.NPC:
		d.NPC = l.NPCs.Get(id)
	case components.Enemy:
		d.Enemy = l.Enemies.Get(id)
	case components.Tower, components.Totem:
		d.Tower = l.Towers.Get(id)
	case components.Trap, components.Patch:
		d.Trap = l.Traps.Get(id)
	case components.Item:
		d.Item, d.Weapon = l.Loot(id)
	case components.Talent:
		d.Talent = l.Talents.Get(id)
	case components.Relic:
		d.Relic = l.Relics.Get(id)
	case components.Mutator:
		d.Mutator = l.Mutators.Get(id)
	case components.Chest:
		d.Definition = &content.Definition{}
	case components.Map:
		if m := l.Maps.Get(id); m != nil {
			d.Definition = &m.Definition
			return m.Abilities
		}
	case components.Difficulty:
		if difficulty := l.Difficulties.Get(id); difficulty != nil {
			d.Definition = &difficulty.Definition
			return difficulty.Abilities
		}
	default:
	}
	return nil
}

func (d *Def) hears(trigger content.Trigger) bool {
	return slices.ContainsFunc(d.abilities, func(a *content.Ability) bool { return a.Trigger == trigger && !a.Overhears() })
}

func healsOthers(a *content.Ability) bool {
	return (a.Target == content.TargetAllies || a.Target == content.TargetEnemies) &&
		slices.ContainsFunc(a.Effects, func(e content.Effect) bool { return e.Kind == content.EffectHeal && !e.Self })
}
