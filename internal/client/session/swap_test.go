package session

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/play/match"
)

func wardenWith(t *testing.T, library *content.Library, items ...content.ID) *Session {
	t.Helper()
	m, err := match.New(library, ecs.Setup{Map: "undercroft", Character: "warden", Difficulty: "normal", Loadout: &ecs.Loadout{Items: items}})
	if err != nil {
		t.Fatal(err)
	}
	return New(m, func(*ecs.World) {})
}

func basePack(t *testing.T) *content.Library {
	t.Helper()
	library, err := content.Load()
	if err != nil {
		t.Fatal(err)
	}
	return library
}

// offered makes an item in the bag, in a chest or at the pedlar.
func offered(w *ecs.World, id content.ID, place components.Place) *ecs.Entity {
	loot := components.Loot{Place: place}
	switch place {
	case components.InChest:
		loot.Holder = w.Spawn(components.Chest, "", components.Wild, w.Hero().At(), ecs.Unscaled()).ID()
	case components.ForSale:
		loot.Holder = w.All(components.NPC)[0].ID()
	default:
	}
	item := w.Spawn(components.Item, id, components.Wild, w.Hero().At(), ecs.Unscaled())
	*item.Loot() = loot
	w.Flush()
	return item
}

func TestASwapIsMadeWholeOrRefusedAndLosesNothing(t *testing.T) {
	library, worn := basePack(t), []content.ID{"rusty_sword", "iron_ring", "whetstone", "leather_boots"}
	for _, c := range []struct {
		item         content.ID
		place        components.Place
		rivals, room int
	}{
		{"dawnblade", components.InBag, 1, 0}, {"dawnblade", components.InChest, 1, 1}, {"dawnblade", components.ForSale, 1, 1},
		{"troll_heart", components.InBag, 3, 1}, {"troll_heart", components.InChest, 3, 1}, {"troll_heart", components.ForSale, 3, 2},
	} {
		for room := range 3 {
			t.Run(fmt.Sprint(c, room), func(t *testing.T) {
				s := wardenWith(t, library, worn...)
				w := s.World()
				w.Ledger().Gold = 10_000
				item := offered(w, c.item, c.place)
				for BagRoom(w) > room {
					offered(w, "spyglass", components.InBag)
				}
				spares, hash := slices.Collect(w.Items(components.InBag)), s.Match().Hash()
				swaps := s.Swaps(item)
				if len(swaps) != c.rivals || s.Match().Hash() != hash {
					t.Fatalf("there are %d swaps, or looking at them changed the game", len(swaps))
				}
				swap := swaps[len(swaps)-1]
				if room < c.room {
					if swap.Err == nil || !strings.Contains(swap.Err.Error(), "bag is too full") || swap.Commands != nil {
						t.Errorf("with too little room, the swap is %+v", swap)
					}
					return
				}
				for _, command := range swap.Commands {
					do(t, s, command)
				}
				if item.Loot().Place != components.Worn || swap.Old.Loot().Place != components.InBag || slices.ContainsFunc(spares, (*ecs.Entity).Gone) {
					t.Errorf("the new item is %v and the old %v, or a spare was sold (%v)", item.Loot().Place, swap.Old.Loot().Place, swap.Err)
				}
				if got, promised := w.Hero(), swap.After.Hero(); *got.Stats() != *promised.Stats() || got.Health().Max != promised.Health().Max {
					t.Errorf("the hero has %+v, and was promised %+v", got.Stats(), promised.Stats())
				}
			})
		}
	}
}

func TestNoSwapIsOfferedOrBegunThatCannotBeFinished(t *testing.T) {
	library := basePack(t)
	s := wardenWith(t, library, "rusty_sword", "iron_ring")
	if swaps := s.Swaps(offered(s.World(), "chainmail", components.InChest)); swaps != nil {
		t.Errorf("a trinket with a free slot has the swaps %+v", swaps)
	}
	s = wardenWith(t, library, "rusty_sword", "iron_ring", "whetstone", "leather_boots")
	for _, id := range []content.ID{"iron_ring", "ember_staff"} {
		if swaps := s.Swaps(offered(s.World(), id, components.InBag)); swaps != nil {
			t.Errorf("%s cannot be worn, and has the swaps %+v", id, swaps)
		}
	}
	s.World().Ledger().Gold = 0
	if swap := s.Swaps(offered(s.World(), "troll_heart", components.ForSale))[0]; swap.Err == nil || swap.Commands != nil || swap.After == nil {
		t.Errorf("with no gold, the swap is %+v", swap)
	}
}
