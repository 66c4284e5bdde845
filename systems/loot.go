package systems

import (
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// dropLoot makes one loot roll. A rarity with no item, or an item for which there is no room, is a purse too.
func dropLoot(w *ecs.World, at maps.Point) {
	dice := &w.Ledger().LootDice
	if rarity, found := w.Rules().RollLoot(dice, w.Hero().Stats().Luck, w.Map().Dungeon); found && !full(w, components.Item, maxItems) {
		if choices := catalogue(w, rarity, false, nil); len(choices) > 0 {
			w.Report(ecs.Dropped, spawnItem(w, choices[dice.Below(len(choices))], at, components.Loot{}))
			return
		}
	}
	earn(w, maps.Whole(w.Rules().Purse), at)
}

// catalogue lists the items of a rarity. With usable set, it leaves out weapons that the hero cannot wield.
func catalogue(w *ecs.World, rarity content.Rarity, usable bool, except []content.ID) (ids []content.ID) {
	add := func(item *content.Item) {
		if item.Rarity == rarity && !slices.Contains(except, item.ID) {
			ids = append(ids, item.ID)
		}
	}
	for _, item := range w.Library().Items.All() {
		add(item)
	}
	for _, weapon := range w.Library().Weapons.All() {
		if !usable || weapon.Suits(w.Hero().Def().Character.Class) {
			add(&weapon.Item)
		}
	}
	return ids
}

func spawnItem(w *ecs.World, id content.ID, at maps.Point, loot components.Loot) *ecs.Entity {
	item := w.Spawn(components.Item, id, components.Wild, at, ecs.Unscaled())
	*item.Loot() = loot
	return item
}

// drawOffer adds an item that the hero can use to an offer, by the loot table from a rarity up.
func drawOffer(w *ecs.World, offer []content.ID, least content.Rarity) []content.ID {
	var choices [content.Mythic + 1][]content.ID
	var weights [content.Mythic + 1]int
	total := 0
	for rarity := least; rarity < content.Mythic || rarity == content.Mythic && w.Map().Dungeon; rarity++ {
		if choices[rarity] = catalogue(w, rarity, true, offer); len(choices[rarity]) > 0 {
			weights[rarity] = max(1, int(w.Rules().Rarities.Row(rarity).Chance))
			total += weights[rarity]
		}
	}
	if total == 0 {
		return offer
	}
	dice := &w.Ledger().LootDice
	roll := dice.Below(total)
	if dice.Happens(w.Hero().Stats().Luck) {
		roll = max(roll, dice.Below(total))
	}
	rarity := least
	for ; roll >= weights[rarity]; rarity++ {
		roll -= weights[rarity]
	}
	return append(offer, choices[rarity][dice.Below(len(choices[rarity]))])
}

func leaveChest(w *ecs.World, at maps.Point, guard components.ID, mythic bool) {
	var offer []content.ID
	if mythic {
		offer = drawOffer(w, offer, content.Mythic)
	}
	for range w.Rules().ChestChoices - len(offer) {
		offer = drawOffer(w, offer, w.Rules().ChestRarity)
	}
	if len(offer) == 0 {
		return
	}
	chest := w.Spawn(components.Chest, "", components.Wild, at, ecs.Unscaled())
	chest.Loot().Holder = guard
	for _, id := range offer {
		spawnItem(w, id, at, components.Loot{Place: components.InChest, Holder: chest.ID()})
	}
	w.Report(ecs.Dropped, chest)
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

func restock(w *ecs.World, npc *ecs.Entity) {
	clearStock(w, npc)
	var offer []content.ID
	for range npc.Def().NPC.Stock {
		offer = drawOffer(w, offer, content.Common)
	}
	for _, id := range offer {
		spawnItem(w, id, npc.At(), components.Loot{Place: components.ForSale, Holder: npc.ID()})
	}
}

// clearStock removes the items that a pedlar or a chest holds.
func clearStock(w *ecs.World, holder *ecs.Entity) {
	for _, item := range w.All(components.Item) {
		if item.Loot().Holder == holder.ID() && !item.Loot().Place.Borne() {
			w.Despawn(item)
		}
	}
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
