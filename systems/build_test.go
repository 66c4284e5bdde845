package systems_test

import (
	"strings"
	"testing"

	"crawler/components"
	"crawler/ecs"
	"crawler/systems"
)

func TestBuildingIsChecked(t *testing.T) {
	g := play(t, `
		#######
		#1.,.O#
		#H~__##`, `
		characters.hero {towers: [pin]}
		maps.field {gold: 70}`)
	for _, at := range []string{"0,0", "1,1", "2,1", "5,1", "2,2"} {
		g.refuse("build pin "+at, "platform or open floor")
	}
	g.refuse("build pin 9,9", "off the map").refuse("build post 3,2", "cannot build").refuse("build pin", `needs "at"`)
	g.refuse("sell 3,2", "nothing to sell").refuse("upgrade pin 3,2", "no tower").refuse("target last 3,2", "no tower")
	g.do("build pin 3,2").refuse("build pin 4,2", "not enough gold").refuse("upgrade post 3,2", "cannot become")
	for want, c := range map[string]ecs.Command{"no action": {Do: 99}, "no such way": {Do: ecs.StartWave, Mode: 9}} {
		if err := systems.Apply(g.World, c); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

const family = `
	towers.pin {upgrades: [big, quick]}
	towers.big {cost: 30, damage: 50, range: 30}
	towers.quick {cost: 2000, damage: 5}
	`

func TestAnUpgradeKeepsTheTowersRecordAndOrders(t *testing.T) {
	g := play(t, corridor, family).do("build pin 3,1", "target weakest 3,1", "start_wave").run(1)
	g.refuse("upgrade quick 3,1", "not enough gold").do("upgrade big 3,1")
	about(t, "dealt before its next turn", g.run(29).tower(0).Fighter().Dealt, 25)
	about(t, "dealt", g.run(1).tower(0).Fighter().Dealt, 75)
	equal(t, "targeting", g.tower(0).Fighter().Targeting, components.Weakest)
	equal(t, "gold", g.Ledger().Gold, 920)
}

func TestRefunds(t *testing.T) {
	g := play(t, corridor, family).do("build pin 3,1", "upgrade big 3,1").run(99)
	equal(t, "gold from a tower that saw no wave", g.do("sell 3,1").Ledger().Gold, 1000)
	g.do("build pin 3,1", "upgrade big 3,1", "start_wave").run(1)
	equal(t, "gold from one that did", g.do("sell 3,1").Ledger().Gold, 1000-80+56)
	equal(t, "the tile is free again", g.try("build pin 3,1"), nil)
}
