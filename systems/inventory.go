package systems

import (
	"fmt"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/work"
)

const errBagFull = refusal("the bag is full")

// obtain puts an item in a free slot, or else in the bag. With the bag full, the cheapest spare is sold.
func obtain(w *ecs.World, item *ecs.Entity) {
	w.Report(ecs.Obtained, item)
	*item.Loot() = components.Loot{Place: components.InBag}
	if displaced, err := slotFor(w, item); err == nil && displaced == nil {
		wear(w, item)
	} else if inBag(w) > w.Rules().Hero.Bag {
		spares := slices.Collect(w.Items(components.InBag))
		sellOff(w, slices.MinFunc(spares, func(a, b *ecs.Entity) int { return w.Refund(a) - w.Refund(b) }))
	}
}

func inBag(w *ecs.World) (n int) {
	for range w.Items(components.InBag) {
		n++
	}
	return n
}

// slotFor says whether the hero can wear an item, and which weapon it would replace.
func slotFor(w *ecs.World, item *ecs.Entity) (displaced *ecs.Entity, err error) {
	weapon, class := item.Def().Weapon, w.Hero().Def().Character.Class
	if weapon != nil && !weapon.Suits(class) {
		return nil, fmt.Errorf("the %v class cannot wield that", class)
	}
	trinkets := 0
	for worn := range w.Items(components.Worn) {
		switch {
		case worn.Def() == item.Def():
			return nil, refusal("the hero already wears one of those")
		case worn.Def().Weapon == nil:
			trinkets++
		case weapon != nil:
			displaced = worn
		}
	}
	if weapon == nil && trinkets >= w.Rules().Hero.Trinkets {
		return nil, refusal("every trinket slot is taken; take one off first")
	}
	return displaced, nil
}

func wear(w *ecs.World, item *ecs.Entity) {
	hero := w.Hero()
	item.Loot().Place = components.Worn
	for _, ability := range item.Def().Abilities() {
		// It starts cooling down, or taking it off and on would skip the wait.
		slot := components.Slot{ID: ability.ID, Ability: ability, Item: item.ID(), ReadyAt: w.Now() + ability.Cooldown.Ticks()}
		if ability.Trigger == content.OnLowHealth && item.Loot().Spent {
			slot.ReadyAt = components.Forever
		}
		hero.Caster().Slots = append(hero.Caster().Slots, slot)
	}
	remind(w, hero, work.Casting)
	w.Refresh(hero)
	w.Report(ecs.Equipped, item)
}

func takeOff(w *ecs.World, item *ecs.Entity) {
	caster := w.Hero().Caster()
	item.Loot().Place = components.InBag
	caster.Slots = slices.DeleteFunc(caster.Slots, func(s components.Slot) bool {
		if s.Item != item.ID() {
			return false
		}
		if s.ID == caster.Windup.Ability {
			caster.Windup = components.Windup{}
		}
		item.Loot().Spent = item.Loot().Spent || s.ReadyAt == components.Forever
		return true
	})
	w.Refresh(w.Hero())
	w.Report(ecs.Equipped, item)
}

func findItem(w *ecs.World, place components.Place, id content.ID) *ecs.Entity {
	for item := range w.Items(place) {
		if item.Def().ID == id {
			return item
		}
	}
	return nil
}

func equip(w *ecs.World, c *ecs.Command, commit bool) error {
	item := findItem(w, components.InBag, c.Item)
	if item == nil {
		return fmt.Errorf("the bag holds no %q", c.Item)
	}
	displaced, err := slotFor(w, item)
	if err != nil || !commit {
		return err
	}
	if displaced != nil {
		takeOff(w, displaced)
	}
	wear(w, item)
	return nil
}

func unequip(w *ecs.World, c *ecs.Command, commit bool) error {
	switch item := findItem(w, components.Worn, c.Item); {
	case item == nil:
		return fmt.Errorf("the hero wears no %q", c.Item)
	case inBag(w) >= w.Rules().Hero.Bag:
		return errBagFull
	case commit:
		takeOff(w, item)
	}
	return nil
}

func sellItem(w *ecs.World, c *ecs.Command, commit bool) error {
	item := findItem(w, components.InBag, c.Item)
	if item == nil {
		return fmt.Errorf("the bag holds no %q", c.Item)
	}
	if commit {
		item.Body().At = w.Hero().At()
		sellOff(w, item)
	}
	return nil
}

func buy(w *ecs.World, c *ecs.Command, commit bool) error {
	item := findItem(w, components.ForSale, c.Item)
	if item == nil {
		return fmt.Errorf("nobody is selling %q", c.Item)
	}
	if inBag(w) >= w.Rules().Hero.Bag {
		return errBagFull
	}
	if err := charge(w, w.Rules().Price(item.Def().Item), commit); err != nil || !commit {
		return err
	}
	obtain(w, item)
	return nil
}

func pick(w *ecs.World, c *ecs.Command, commit bool) error {
	var err error = refusal("no chest offers that")
	for item := range w.Items(components.InChest) {
		chest := w.Get(item.Loot().Holder)
		if item.Def().ID != c.Item || chest == nil || chest.Loot() == nil || c.At != nil && chest.Tile() != *c.At {
			continue
		}
		if w.Locked(chest) {
			err = refusal("the chest's guard still lives")
			continue
		}
		if commit {
			obtain(w, item)
			clearStock(w, chest)
			w.Despawn(chest)
		}
		return nil
	}
	return err
}
