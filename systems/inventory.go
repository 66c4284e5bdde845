package systems

import (
	"fmt"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

const errBagFull = refusal("the bag is full")

// obtain puts an item in a free slot, or else in the bag. With the bag full, the cheapest spare is sold.
func obtain(w *ecs.World, item *ecs.Entity) {
	w.Report(ecs.Obtained, item)
	item.Loot().Place, item.Loot().Holder = components.InBag, 0
	if displaced, err := slotFor(w, w.Hero(), item); err == nil && displaced == nil {
		wear(w, w.Hero(), item, components.Worn)
	} else if inBag(w) > w.Rules().Hero.Bag {
		spares := slices.Collect(w.Items(components.InBag))
		sellOff(w, slices.MinFunc(spares, func(a, b *ecs.Entity) int { return w.Refund(a) - w.Refund(b) }))
	}
	if !item.Gone() {
		withdraw(w, item.Def())
	}
}

func inBag(w *ecs.World) (n int) {
	for range w.Items(components.InBag) {
		n++
	}
	return n
}

func findItem(w *ecs.World, place components.Place, id content.ID) *ecs.Entity {
	for item := range w.Items(place) {
		if item.Def().ID == id {
			return item
		}
	}
	return nil
}

// wearerAt returns the tower on a tile, or with no tile the hero, and the place of what that wears.
func wearerAt(w *ecs.World, at *maps.Tile) (*ecs.Entity, components.Place) {
	// A command of the hero's may name a tile that means nothing.
	if at != nil && standing(w, *at, components.Tower) != nil {
		return w.Standing(*at), components.Lent
	}
	return w.Hero(), components.Worn
}

func equip(w *ecs.World, c *ecs.Command, commit bool) error {
	wearer, place := wearerAt(w, c.At)
	item := findItem(w, components.InBag, c.Item)
	if item == nil && place == components.Lent {
		item = findItem(w, components.Worn, c.Item)
	}
	if item == nil {
		return fmt.Errorf("the bag holds no %q", c.Item)
	}
	displaced, err := slotFor(w, wearer, item)
	if err != nil || !commit {
		return err
	}
	if item.Loot().Place == components.Worn {
		takeOff(w, w.Hero(), item)
	}
	if displaced != nil {
		takeOff(w, wearer, displaced)
	}
	wear(w, wearer, item, place)
	return nil
}

func unequip(w *ecs.World, c *ecs.Command, commit bool) error {
	wearer, _ := wearerAt(w, c.At)
	for item := range w.Gear(wearer) {
		switch {
		case item.Def().ID != c.Item || item.Def().Item == nil:
			continue
		case inBag(w) >= w.Rules().Hero.Bag:
			return errBagFull
		case commit:
			takeOff(w, wearer, item)
		}
		return nil
	}
	return fmt.Errorf("%s wears no %q", wearer.Def().Name, c.Item)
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
			item.Loot().Holder = 0
			clearStock(w, chest)
			w.Despawn(chest)
			obtain(w, item)
		}
		return nil
	}
	return err
}
