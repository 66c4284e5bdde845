package systems

import (
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// itemsWhere lists the definitions of the items whose place meets a test, the very newest included.
func itemsWhere(w *ecs.World, there func(*components.Loot) bool) (defs []*ecs.Def) {
	for _, list := range [...][]*ecs.Entity{w.All(components.Item), w.Arriving()} {
		w.Spend(len(list))
		for _, e := range list {
			if e.Kind() == components.Item && !e.Gone() && there(e.Loot()) {
				defs = append(defs, e.Def())
			}
		}
	}
	return defs
}

// holdings lists what the hero wears, carries or has lent.
func holdings(w *ecs.World) []*ecs.Def {
	return itemsWhere(w, func(l *components.Loot) bool { return l.Place == components.InBag || l.Place.Borne() })
}

// onOffer reports whether a chest or a pedlar may hold an item in this game at all.
func onOffer(w *ecs.World, d *ecs.Def) bool {
	return (d.Weapon == nil || d.Weapon.Suits(w.Hero().Def().Character.Class)) && (d.Item.Rarity != content.Mythic || w.Map().Dungeon)
}

// narrowed returns those of the choices that meet a test, or all of them if none does.
func narrowed(choices []*ecs.Def, fits func(*ecs.Def) bool) []*ecs.Def {
	if some := slices.DeleteFunc(slices.Clone(choices), func(d *ecs.Def) bool { return !fits(d) }); len(some) > 0 {
		return some
	}
	return choices
}

// missingPieces returns those of the choices that would add to a set that the hero has begun.
func missingPieces(w *ecs.World, choices, held []*ecs.Def) []*ecs.Def {
	return slices.DeleteFunc(slices.Clone(choices), func(d *ecs.Def) bool {
		begun := func(h *ecs.Def) bool { return h.Item.InSet(d.Item.Set.Bonus) }
		return d.Item.Set == nil || !onOffer(w, d) || slices.Contains(held, d) || !slices.ContainsFunc(held, begun)
	})
}

// favourSets leaves only the missing pieces among the choices, if there are any and the luck of that comes up.
func favourSets(w *ecs.World, choices, held []*ecs.Def) []*ecs.Def {
	if pieces := missingPieces(w, choices, held); len(pieces) > 0 && w.Ledger().LootDice.Happens(w.Rules().SetChance) {
		return pieces
	}
	return choices
}

// drawFrom picks a rarity of the choices by the loot table, and then one of that rarity. There must be some.
func drawFrom(w *ecs.World, choices []*ecs.Def) *ecs.Def {
	var weights [content.Mythic + 1]int
	total := 0
	for _, d := range choices {
		if rarity := d.Item.Rarity; weights[rarity] == 0 {
			weights[rarity] = max(1, int(w.Rules().Rarities.Row(rarity).Chance))
			total += weights[rarity]
		}
	}
	dice := &w.Ledger().LootDice
	roll := dice.Below(total)
	if dice.Happens(w.Hero().Stats().Luck) {
		roll = max(roll, dice.Below(total))
	}
	rarity := content.Common
	for ; roll >= weights[rarity]; rarity++ {
		roll -= weights[rarity]
	}
	choices = narrowed(choices, func(d *ecs.Def) bool { return d.Item.Rarity == rarity })
	return choices[dice.Below(len(choices))]
}

// drawPrize returns one more item for a chest that holds some, or nil. Where it can, that is one
// that the hero lacks, that lasts, and that no chest has offered, in that order of importance.
func drawPrize(w *ecs.World, beside []*ecs.Def, least content.Rarity, lead bool) *ecs.Def {
	choices := catalogue(w, func(d *ecs.Def) bool { return onOffer(w, d) && d.Item.Rarity >= least && !slices.Contains(beside, d) })
	if len(choices) == 0 {
		return nil
	}
	l, held := w.Ledger(), holdings(w)
	choices = narrowed(choices, func(d *ecs.Def) bool { return !slices.Contains(held, d) })
	choices = narrowed(choices, func(d *ecs.Def) bool { return !d.Item.Consumable })
	choices = narrowed(choices, func(d *ecs.Def) bool { return !slices.Contains(l.Offered, d.ID) })
	if lead {
		choices = favourSets(w, choices, held)
	}
	prize := drawFrom(w, choices)
	if !slices.Contains(l.Offered, prize.ID) {
		l.Offered = append(l.Offered, prize.ID)
	}
	return prize
}

func leaveChest(w *ecs.World, at maps.Point, guard components.ID, mythic bool) {
	var offer []*ecs.Def
	add := func(prize *ecs.Def) {
		if prize != nil {
			offer = append(offer, prize)
		}
	}
	if mythic {
		add(drawPrize(w, offer, content.Mythic, false))
	}
	for i := range w.Rules().ChestChoices - len(offer) {
		add(drawPrize(w, offer, w.Rules().ChestRarity, i == 0))
	}
	if len(offer) == 0 {
		return
	}
	chest := w.Spawn(components.Chest, "", components.Wild, at, ecs.Unscaled())
	chest.Loot().Holder = guard
	for _, def := range offer {
		spawnItem(w, def.ID, at, components.Loot{Place: components.InChest, Holder: chest.ID()})
	}
	w.Report(ecs.Dropped, chest)
}

// leastWare is the least rarity that a pedlar stocks by now.
func leastWare(w *ecs.World) (least content.Rarity) {
	for _, wave := range w.Rules().RarerAfter {
		if w.Ledger().Ended >= wave {
			least++
		}
	}
	return least
}

// addWare gives a pedlar one more item, if there is any that the hero lacks and nobody sells. A missing piece of a set can be of any rarity.
func addWare(w *ecs.World, pedlar *ecs.Entity, consumable, lead bool) {
	held, sold := holdings(w), itemsWhere(w, func(l *components.Loot) bool { return l.Place == components.ForSale })
	choices := catalogue(w, func(d *ecs.Def) bool { return onOffer(w, d) && !slices.Contains(held, d) && !slices.Contains(sold, d) })
	if len(choices) == 0 {
		return
	}
	if lead {
		choices = favourSets(w, choices, held)
	}
	if w.Rules().StockConsumables > 0 {
		choices = narrowed(choices, func(d *ecs.Def) bool { return d.Item.Consumable == consumable })
	}
	var ware *ecs.Def
	if consumable {
		// By the loot table, the rarer ones would hardly ever be seen.
		ware = choices[w.Ledger().LootDice.Below(len(choices))]
	} else {
		least := leastWare(w)
		ware = drawFrom(w, narrowed(choices, func(d *ecs.Def) bool { return d.Item.Rarity >= least }))
	}
	spawnItem(w, ware.ID, pedlar.At(), components.Loot{Place: components.ForSale, Holder: pedlar.ID()})
}

func restock(w *ecs.World, npc *ecs.Entity) {
	clearStock(w, npc)
	for i, stock := 0, npc.Def().NPC.Stock; i < stock; i++ {
		addWare(w, npc, i >= stock-w.Rules().StockConsumables, i == 0)
	}
}

// withdraw replaces an item that the hero has just come by, wherever it is still on offer.
func withdraw(w *ecs.World, def *ecs.Def) {
	for _, item := range slices.Concat(w.All(components.Item), w.Arriving()) {
		if item.Def() != def || item.Gone() {
			continue
		}
		switch place, holder := item.Loot().Place, w.Get(item.Loot().Holder); {
		case holder == nil:
		case place == components.ForSale:
			w.Despawn(item)
			addWare(w, holder, def.Item.Consumable && w.Rules().StockConsumables > 0, false)
		case place == components.InChest:
			beside := itemsWhere(w, func(l *components.Loot) bool { return l.Place == place && l.Holder == holder.ID() })
			least := w.Rules().ChestRarity
			if def.Item.Rarity == content.Mythic {
				least = content.Mythic
			}
			if prize := drawPrize(w, beside, least, false); prize != nil {
				w.Despawn(item)
				spawnItem(w, prize.ID, holder.At(), components.Loot{Place: place, Holder: holder.ID()})
			}
		}
	}
}

// clearStock removes the items that a pedlar or a chest holds.
func clearStock(w *ecs.World, holder *ecs.Entity) {
	for _, item := range slices.Concat(w.All(components.Item), w.Arriving()) {
		if item.Kind() == components.Item && item.Loot().Holder == holder.ID() && !item.Loot().Place.Borne() {
			w.Despawn(item)
		}
	}
}
