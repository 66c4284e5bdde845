package client

import (
	"slices"
	"strings"
	"testing"

	"crawler/internal/client/ui"
)

func TestTowersItemsAndRelicsAreWorkedWithMouseAndKeys(t *testing.T) {
	d := newDriver(t, 640, 360, 1)
	d.open("play", "--pack", "testdata/workshop.json", "--map", "workshop", "--seed", "1",
		"--relic", "comet", "--item", "red_vial", "--item", "blue_vial", "--item", "whetstone", "--tower", "forge")
	// The loadout comes through the menus.
	d.click("New game", "Choose a hero", "Begin", "Skip")
	gold := d.Ledger.Gold
	spends := func(what string, cost int) {
		t.Helper()
		gold -= cost
		d.until(what, func() bool { return d.Ledger.Gold == gold })
	}
	shows := func(name string) bool {
		return slices.ContainsFunc(d.Spots, func(s ui.Spot) bool { return strings.HasPrefix(s.Name, name) })
	}

	blue := d.spot("Blue vial")
	d.click("Red vial")
	spends("the red vial is drunk", -100)
	if d.keys("a"); shows("Red vial") || d.spot("Blue vial") != blue || d.Ledger.Gold != gold {
		t.Fatalf("the blue vial took the red one's place or key: %+v", d.Spots)
	}
	d.keys("s")
	spends("the blue vial is drunk by its key", -1000)
	d.click("Comet")
	d.clickAt(d.tile(3, 4))
	spends("the relic is aimed", 20)

	d.keys("1")
	d.clickAt(d.tile(5, 3))
	spends("the tower is built", 10)
	d.clickAt(d.tile(5, 3))
	cinders := d.spot("Cinders")
	d.click("Foundry")
	if spends("it is upgraded", 10); d.spot("Cinders") != cinders {
		t.Error("the tower's ability moved toward the upgrade that was just used")
	}
	d.keys("j")
	d.clickAt(d.tile(14, 4))
	d.clickAt(d.tile(6, 4))
	spends("its ability is refused out of reach, and cast within it", 7)

	d.click("Item slot 1", "Whetstone", "Give to the tower")
	d.until("the tower has the hero's trinket", func() bool { return d.Worn == 0 && d.Bag == 0 && shows("Take back") })
	d.click("Take back")
	d.until("it is in the bag", func() bool { return d.Bag == 1 })
	d.keys("Escape", "k")
	d.until("the tower has dismissed itself", func() bool { return !isTower(d.at(5, 3)) && d.Selected == 0 })

	d.keys("Escape")
	d.click("Restart")
	d.until("it asks", func() bool { return !shows("Resume") })
	d.click("Restart")
	d.until("the loadout is back", func() bool { return shows("Red vial") && shows("Relic Comet") })
}
