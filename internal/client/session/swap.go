package session

import (
	"errors"
	"fmt"
	"slices"

	"crawler/components"
	"crawler/ecs"
	"crawler/systems"
)

// Swap is a way to wear an item, from the bag, a chest or a pedlar, in the place of a worn one.
type Swap struct {
	Old *ecs.Entity
	// After is a copy of the game in which the hero wears the new item, to compare with.
	After *ecs.World
	// Commands carry it out, unless Err says why they cannot.
	Commands []ecs.Command
	Err      error
}

// Swaps lists the worn items that an item could replace. There are none if it has a free slot, or cannot be worn.
// The list is good until the next command or tick.
func (s *Session) Swaps(item *ecs.Entity) []Swap {
	if swaps, known := s.swaps[item.ID()]; known {
		return swaps
	}
	w := s.World()
	socket, slots := w.Socket(item.Def())
	rivals := w.WornIn(socket)
	var swaps []Swap
	if len(rivals) >= slots && !slices.ContainsFunc(rivals, func(e *ecs.Entity) bool { return e.Def() == item.Def() }) {
		for _, old := range rivals {
			if after := tryOn(w, item, old); after != nil {
				commands, err := swapCommands(w, item, old)
				swaps = append(swaps, Swap{old, after, commands, err})
			}
		}
	}
	s.swaps[item.ID()] = swaps
	return swaps
}

// tryOn returns a copy of the game with the swap made, whatever the purse and the bag hold, or nil if the item cannot be worn.
func tryOn(w *ecs.World, item, old *ecs.Entity) *ecs.World {
	w = w.Fork()
	w.Ledger().Outcome = ecs.Unfinished
	for spare := range w.Items(components.InBag) {
		spare.Loot().Place = components.OnGround
	}
	if systems.Apply(w, ecs.Command{Do: ecs.Unequip, Item: old.Def().ID}) != nil {
		return nil
	}
	if item = w.Get(item.ID()); item == nil {
		return nil
	}
	item.Loot().Place, item.Loot().Holder = components.InBag, 0
	if systems.Apply(w, ecs.Command{Do: ecs.Equip, Item: item.Def().ID}) != nil {
		return nil
	}
	return w
}

// swapCommands rehearses a swap on a copy, so that none stops half way or makes a full bag sell something.
func swapCommands(w *ecs.World, item, old *ecs.Entity) ([]ecs.Command, error) {
	takeOff, wear := ecs.Command{Do: ecs.Unequip, Item: old.Def().ID}, ecs.Command{Do: ecs.Equip, Item: item.Def().ID}
	buy := ecs.Command{Do: ecs.Buy, Item: item.Def().ID}
	// room is the free places in the bag that the commands need. What is taken or bought goes straight into a free slot.
	commands, room := []ecs.Command{takeOff, wear}, 1
	switch weapon, loot := item.Def().Weapon != nil, item.Loot(); {
	case loot.Place == components.InChest:
		commands[1] = ecs.Command{Do: ecs.Pick, Item: item.Def().ID, At: new(w.Get(loot.Holder).Tile())}
	case loot.Place == components.ForSale && weapon && BagRoom(w) < 2:
		commands[0] = buy
	case loot.Place == components.ForSale:
		// A pedlar sells nothing to one whose bag is full.
		commands[1], room = buy, 2
	case weapon:
		commands, room = commands[1:], 0
	}
	switch lacking := room - BagRoom(w); {
	case lacking == 1:
		return nil, errors.New("the bag is too full for a swap; sell a spare first")
	case lacking > 1:
		return nil, fmt.Errorf("the bag is too full for a swap; sell %d spares first", lacking)
	}
	rehearsal := w.Fork()
	for _, c := range commands {
		if err := systems.Apply(rehearsal, c); err != nil {
			return nil, err
		}
	}
	return commands, nil
}

// BagRoom returns how many more spares the bag holds.
func BagRoom(w *ecs.World) int {
	return w.Rules().Hero.Bag - len(slices.Collect(w.Items(components.InBag)))
}
