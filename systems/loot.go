package systems

import (
	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// dropLoot makes one loot roll. A rarity with no item, or an item for which there is no room, is a purse too.
func dropLoot(w *ecs.World, at maps.Point) {
	dice := &w.Ledger().LootDice
	if rarity, found := w.Rules().RollLoot(dice, w.Hero().Stats().Luck, w.Map().Dungeon); found && !full(w, components.Item, maxItems) {
		if choices := catalogue(w, func(d *ecs.Def) bool { return d.Item.Rarity == rarity }); len(choices) > 0 {
			choices = favourSets(w, choices, holdings(w))
			w.Report(ecs.Dropped, spawnItem(w, choices[dice.Below(len(choices))].ID, at, components.Loot{}))
			return
		}
	}
	earn(w, maps.Whole(w.Rules().Purse), at)
}

// catalogue lists the items and weapons that a test lets through.
func catalogue(w *ecs.World, fits func(*ecs.Def) bool) (defs []*ecs.Def) {
	add := func(id content.ID) {
		if def := w.Def(components.Item, id); fits(def) {
			defs = append(defs, def)
		}
	}
	for _, item := range w.Library().Items.All() {
		add(item.ID)
	}
	for _, weapon := range w.Library().Weapons.All() {
		add(weapon.ID)
	}
	return defs
}

func spawnItem(w *ecs.World, id content.ID, at maps.Point, loot components.Loot) *ecs.Entity {
	item := w.Spawn(components.Item, id, components.Wild, at, ecs.Unscaled())
	*item.Loot() = loot
	return item
}

// lastBossWave returns the last wave before the victory that has a boss, or 0.
func lastBossWave(w *ecs.World) int {
	n := w.Waves().Length()
	for ; n > 0; n-- {
		if g := w.Waves().Growth; n > len(w.Waves().List) && (len(g.Bosses) == 0 || n%g.BossEvery != 0) {
			continue
		}
		if plan := w.PlanWave(n); w.Census(&plan).BossHP > 0 {
			break
		}
	}
	return n
}

// gatherLoot hands the hero what lies near, and everything once the field is clear.
func gatherLoot(w *ecs.World) {
	hero, found := w.Hero(), false
	for item := range w.Items(components.OnGround) {
		if w.FieldClear() || hero.Alive() && hero.At().Within(item.At(), w.Rules().Hero.PickUp) {
			obtain(w, item)
			found = true
		}
	}
	// What is put on works at once, as it does by a command.
	if found {
		holdAuras(w)
	}
}
