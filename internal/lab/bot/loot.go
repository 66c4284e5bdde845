package bot

import (
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// manageLoot opens a chest, wears something better, or sells a spare.
func (g *greedy) manageLoot(w *ecs.World) []ecs.Command {
	if commands := g.openChest(w); commands != nil {
		return commands
	}
	for item := range w.Items(components.InBag) {
		id := item.Def().ID
		gain, displaced := g.improvement(w, item.Def())
		switch {
		case gain <= 0 && worthKeeping(w, item):
		case gain <= 0:
			return allowed(w, ecs.Command{Do: ecs.SellItem, Item: id})
		case displaced != nil && displaced.Weapon == nil:
			if commands := allowed(w, ecs.Command{Do: ecs.Unequip, Item: displaced.ID}); commands != nil {
				return append(commands, ecs.Command{Do: ecs.Equip, Item: id})
			}
		default:
			return allowed(w, ecs.Command{Do: ecs.Equip, Item: id})
		}
	}
	return nil
}

func (g *greedy) openChest(w *ecs.World) []ecs.Command {
	var best *ecs.Entity
	var most maps.Fixed
	for item := range w.Items(components.InChest) {
		if chest := w.Get(item.Loot().Holder); chest == nil || w.Locked(chest) {
			continue
		}
		// When none is of use, the dearest is best.
		gain, _ := g.improvement(w, item.Def())
		if gain = max(gain, 0) + maps.Fixed(w.Refund(item)); best == nil || gain > most {
			best, most = item, gain
		}
	}
	if best == nil {
		return nil
	}
	return allowed(w, ecs.Command{Do: ecs.Pick, Item: best.Def().ID})
}

// bestWare is the best offer of the pedlar's that it can afford, valued as a tower would be.
func (g *greedy) bestWare(w *ecs.World) *option {
	// doubt is what a trial may add by luck. Only a part of the rest is kept, since better loot will drop.
	const doubt, kept = 2 * percent, 40 * percent
	best := &option{}
	for item := range w.Items(components.ForSale) {
		price := w.Rules().Price(item.Def().Item)
		if price > w.Ledger().Gold {
			continue
		}
		gain, _ := g.improvement(w, item.Def())
		if o := newOption(ecs.Command{Do: ecs.Buy, Item: item.Def().ID}, price, g.defence.total().Mul(gain-doubt).Mul(kept)); o.value > best.value {
			*best = o
		}
	}
	return best
}

// improvement is what wearing an item would add to the defence, and what would have to come off for it.
func (g *greedy) improvement(w *ecs.World, item *ecs.Def) (gain maps.Fixed, displaced *ecs.Def) {
	socket, slots := w.Socket(item)
	if slots == 0 || item.Weapon != nil && !item.Weapon.Suits(w.Hero().Def().Character.Class) {
		return 0, nil
	}
	var least maps.Fixed
	for worn := range w.Items(components.Worn) {
		def := worn.Def()
		if def == item {
			return 0, nil
		}
		if s, _ := w.Socket(def); s != socket {
			continue
		}
		// A piece is worth more for its fellows, so it must not push one of them out.
		if slots--; item.Item.Set != nil && def.Item.InSet(item.Item.Set.Bonus) {
			continue
		}
		if worth := g.itemWorth(w, def); displaced == nil || worth < least {
			displaced, least = def, worth
		}
	}
	if slots > 0 {
		return g.itemWorth(w, item), nil
	}
	if displaced == nil {
		return 0, nil
	}
	return g.itemWorth(w, item) - least, displaced
}

// worthKeeping is true for a spare that will come onto the belt, or that makes the rest of its set likelier, while the bag is half empty.
func worthKeeping(w *ecs.World, spare *ecs.Entity) bool {
	item := spare.Def().Item
	return (item.Consumable || item.Set != nil) && 2*len(slices.Collect(w.Items(components.InBag))) <= w.Rules().Hero.Bag
}

// hoards reports whether an ability is a consumable's, and the need for it has yet to come:
// a hero near death for one that heals, and otherwise a boss or an enemy about to leak.
func hoards(w *ecs.World, slot *components.Slot) bool {
	item := w.Get(slot.Item)
	switch {
	case item == nil || item.Def().Item == nil || !item.Def().Item.Consumable:
		return false
	case has(slot.Ability, content.EffectHeal):
		return w.Hero().Health().Share() > 35*percent
	}
	for e := range w.EnemiesNear(w.Hero().At(), max(slot.Ability.Range, slot.Ability.Radius)) {
		if e.Def().Enemy.Boss || e.Route().Remaining() < lastStretch/2 {
			return false
		}
	}
	return true
}
