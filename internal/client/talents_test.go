package client

import (
	"slices"
	"testing"

	"crawler/content"
	"crawler/internal/client/ui"
)

func TestATalentWaitsAndIsLearnedWithMouseAndKeys(t *testing.T) {
	d := newDriver(t, 640, 360, 1)
	d.open("play", "--map", "undercroft", "--character", "warden", "--seed", "1", "--level", "5")
	shows := func(name string) bool {
		return slices.ContainsFunc(d.Spots, func(s ui.Spot) bool { return s.Name == name })
	}
	bash := d.spot("Shield bash")
	d.click("New talent", "Later")
	d.keys("space")
	d.until("the wave runs with the choice unmade", func() bool { return d.Ledger.Wave == 1 && d.Dialog == "" && shows("New talent") })

	d.keys("n")
	d.click("Level 7", "Learn Bastion", "Level 3", "Learn Iron rim", "Learn Call the watch")
	d.until("both choices are made", func() bool {
		return slices.Equal(d.Talents, []content.ID{"iron_rim", "call_the_watch"}) && d.Dialog == "" && !shows("New talent")
	})
	if d.spot("Iron rim") != bash || shows("Shield bash") {
		t.Errorf("the new ability has not taken the old one's place: %+v", d.Spots)
	}
	d.keys("e")
	d.clickAt(d.tile(d.HeroPost.X, d.HeroPost.Y+2))
	d.until("the ability that was added is cast by its key", func() bool {
		return slices.ContainsFunc(d.Things, func(e thing) bool { return e.Def == "soldier" })
	})
	d.keys("h")
	d.click("Talent of level 3", "Learn Riposte", "Close")
	if len(d.Talents) != 2 {
		t.Errorf("a choice was made again: %v", d.Talents)
	}
}
