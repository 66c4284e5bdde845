package systems

import (
	"fmt"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
)

// slotFor says whether the hero or a tower can wear an item, and which weapon it would replace.
func slotFor(w *ecs.World, wearer, item *ecs.Entity) (displaced *ecs.Entity, err error) {
	weapon, tower := item.Def().Weapon, wearer.Def().Tower
	socket, free := w.Socket(item.Def())
	switch def := wearer.Def(); {
	case tower != nil && tower.Slots == 0:
		return nil, refusal("that tower cannot carry an item")
	case tower != nil && weapon != nil:
		return nil, refusal("a tower cannot wield a weapon")
	case tower != nil:
		free = tower.Slots
	case weapon != nil && !weapon.Suits(def.Character.Class):
		return nil, fmt.Errorf("%s was never trained to wield that", def.Name)
	}
	for worn := range w.Gear(wearer) {
		if worn.Def() == item.Def() {
			return nil, fmt.Errorf("%s already wears one of those", wearer.Def().Name)
		} else if worn.Def().Item == nil {
			continue
		}
		if taken, _ := w.Socket(worn.Def()); taken == socket || tower != nil {
			free, displaced = free-1, worn
		}
	}
	switch {
	case weapon != nil:
		return displaced, nil
	case free > 0:
		return nil, nil
	case socket == ecs.BeltSocket && tower == nil:
		return nil, refusal("there is no room on the belt; take something off it first")
	}
	return nil, refusal("there is no room for another trinket; take one off first")
}

// lacksPieces reports whether the ability holds the bonus of a set of which too little is worn.
func (a *act) lacksPieces() bool {
	if a.item == nil || a.item.Def().Item == nil {
		return false
	}
	set := a.item.Def().Item.Set
	return set != nil && set.Holder() == a.ability && a.w.PiecesWorn(a.self, set.Bonus) < set.Pieces
}

// wear gives an entity the abilities and defences of an item or a talent.
func wear(w *ecs.World, wearer, item *ecs.Entity, place components.Place) {
	loot, caster := item.Loot(), wearer.Caster()
	var implied []*content.Ability
	if def := item.Def().Item; def != nil {
		implied = def.Implied()
	}
	for i, ability := range slices.Concat(item.Def().Abilities(), implied) {
		slot := components.NewSlot(ability)
		// It starts cooling down, or taking it off and on would skip the wait.
		if slot.Item, slot.ReadyAt = item.ID(), w.Now()+ability.Cooldown.Ticks(); i < len(loot.Fired) {
			slot.Fired = loot.Fired[i]
		}
		if ability.Uses == 1 && onBelt(w, item) {
			slot.ReadyAt = 0 // With one use, it has no wait to skip.
		}
		caster.Slots = append(caster.Slots, slot)
	}
	*loot = components.Loot{Place: place, Holder: wearer.ID()}
	w.Refresh(wearer)
	w.Report(ecs.Equipped, item)
}

// keepUses leaves with an item how often its abilities have fired.
func keepUses(wearer, item *ecs.Entity) {
	var fired []int
	for _, slot := range wearer.Slots() {
		if slot.Item == item.ID() {
			fired = append(fired, slot.Fired)
		}
	}
	if slices.ContainsFunc(fired, func(n int) bool { return n > 0 }) {
		item.Loot().Fired = fired
	}
}

// takeOff puts a worn item into the bag.
func takeOff(w *ecs.World, wearer, item *ecs.Entity) {
	caster := wearer.Caster()
	keepUses(wearer, item)
	item.Loot().Place, item.Loot().Holder = components.InBag, 0
	caster.Slots = slices.DeleteFunc(caster.Slots, func(s components.Slot) bool { return s.Item == item.ID() })
	if caster.Windup.Item == item.ID() {
		caster.Windup = components.Windup{}
	}
	w.Refresh(wearer)
	w.Report(ecs.Equipped, item)
}

// shed hands back the items of a tower that it will have no slot for.
func shed(w *ecs.World, tower *ecs.Entity, slots int) {
	for item := range w.Gear(tower) {
		if slots--; slots < 0 {
			takeOff(w, tower, item)
			obtain(w, item)
		}
	}
}

// consume removes a consumable that has been used up.
func consume(w *ecs.World, wearer, item *ecs.Entity) {
	usedUp := func(s components.Slot) bool { return s.Item == item.ID() && s.Ability.Uses > 0 && s.Spent() }
	if consumable(item) && item.Loot().Holder == wearer.ID() && slices.ContainsFunc(wearer.Slots(), usedUp) {
		takeOff(w, wearer, item)
		w.Despawn(item)
		refillBelt(w)
	}
}

// refillBelt moves the oldest consumable that fits from the bag to the belt.
func refillBelt(w *ecs.World) {
	for spare := range w.Items(components.InBag) {
		if !onBelt(w, spare) {
			continue
		}
		if _, err := slotFor(w, w.Hero(), spare); err == nil {
			wear(w, w.Hero(), spare, components.Worn)
			return
		}
	}
}

func onBelt(w *ecs.World, item *ecs.Entity) bool {
	if !consumable(item) {
		return false
	}
	socket, _ := w.Socket(item.Def())
	return socket == ecs.BeltSocket
}

func consumable(item *ecs.Entity) bool {
	return item != nil && item.Def().Item != nil && item.Def().Item.Consumable
}

// renewUses begins a new life for the hero's abilities, but for those of consumables.
func renewUses(w *ecs.World, hero *ecs.Entity) {
	for i := range hero.Slots() {
		if slot := &hero.Slots()[i]; !consumable(w.Get(slot.Item)) {
			slot.Fired = 0
		}
	}
	for _, status := range hero.Statuses().List {
		for i := range status.Slots {
			status.Slots[i].Fired = 0
		}
	}
	for item := range w.Items(components.InBag) {
		if !consumable(item) {
			item.Loot().Fired = nil
		}
	}
}
