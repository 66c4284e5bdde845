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
	weapon, free := item.Def().Weapon, w.Rules().Hero.Trinkets
	switch def := wearer.Def(); {
	case def.Tower != nil && def.Tower.Slots == 0:
		return nil, refusal("that tower cannot carry an item")
	case def.Tower != nil && weapon != nil:
		return nil, refusal("a tower cannot wield a weapon")
	case def.Tower != nil:
		free = def.Tower.Slots
	case weapon != nil && !weapon.Suits(def.Character.Class):
		return nil, fmt.Errorf("%s was never trained to wield that", def.Name)
	}
	for worn := range w.Gear(wearer) {
		switch {
		case worn.Def() == item.Def():
			return nil, fmt.Errorf("%s already wears one of those", wearer.Def().Name)
		case worn.Def().Item == nil:
		case worn.Def().Weapon == nil:
			free--
		case weapon != nil:
			displaced = worn
		}
	}
	if weapon == nil && free <= 0 {
		return nil, refusal("there is no room for another trinket; take one off first")
	}
	return displaced, nil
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
	}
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
