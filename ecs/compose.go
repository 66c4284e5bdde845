package ecs

import (
	"slices"

	"crawler/components"
	"crawler/content"
)

const (
	// unit is what every character, tower and trap has.
	unit = components.HasBody | components.HasFighter | components.HasStats | components.HasStatuses
	// shot is what a shot has.
	shot = 1<<components.Shot | components.HasBody | components.HasFlight
)

// compose works out the components and the tags that a definition gives an entity.
// It is the one place where the kind matters: the systems ask only for components.
func (d *Def) compose(kind components.Kind, abilities content.AbilityList) {
	d.abilities, d.components, d.tags = abilities.All(), kind.Tag(), d.OwnTags()
	d.healer = slices.ContainsFunc(d.abilities, healsOthers)
	add := func(has bool, set components.Set, tags ...content.Tag) {
		if has {
			d.components, d.tags = d.components|set, d.tags.With(tags)
		}
	}
	if d.Item != nil || d.Talent != nil || kind == components.Chest {
		add(true, components.HasBody|components.HasLoot)
		return
	}
	add(len(d.abilities) > 0, components.HasCaster)
	if d.Attack == nil {
		add(true, components.HasFighter)
		return
	}
	armed := d.Attack.Damage > 0 || len(d.Attack.Effects) > 0 || d.hears(content.OnHit)
	// Items can bring both an attack and abilities.
	const wearer = components.HasGear | components.HasAttack | components.HasCaster
	add(true, unit)
	add(armed, components.HasAttack)
	add(d.Character != nil, components.HasHealth)
	add(d.NPC != nil && len(d.NPC.Towers) > 0, components.HasPlanter)
	add(kind == components.Hero, components.HasWalker|components.HasCareer|wearer, content.TagHero)
	add(kind == components.NPC, components.HasWalker, content.TagNPC)
	if e := d.Enemy; e != nil {
		add(true, components.HasRoute, content.TagEnemy)
		add(e.Flying, 0, content.TagFlying)
		add(e.Boss, 0, content.TagBoss)
	}
	if t := d.Tower; t != nil {
		built := kind == components.Tower
		add(true, components.HasFooting, content.TagTower)
		add(built, components.HasBuilding|components.HasBlocker)
		add(built && t.Slots > 0, wearer)
		add(!built || t.Breakable, components.HasHealth)
	}
	if t := d.Trap; t != nil {
		placed := kind == components.Trap
		add(true, 0, content.TagTrap)
		add(placed, components.HasBuilding|components.HasFooting)
		add(placed && t.Blocks, components.HasBlocker)
		add(t.Lever, components.HasLever|components.HasAttack)
		add(t.InFloor() && (armed || d.hears(content.OnAttack)), components.HasPlate|components.HasAttack)
	}
}
