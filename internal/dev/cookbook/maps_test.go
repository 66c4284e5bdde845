package cookbook

import (
	"math"
	"testing"

	"crawler/components"
	"crawler/ecs"
	"crawler/maps"
)

// A dummy takes 150 ticks over the 15 tiles of the straight way, and 60 more by the loop of 3 down and 3 up.
var mapTrials = trials{
	"wall-trap": func(t *testing.T) {
		g := playWith(t, "dummy", "gallery", ecs.Loadout{}).do("arm 8,1").send(140)
		equal(t, "what it is set in", g.Grid().At(maps.Tile{X: 8, Y: 1}), maps.Wall)
		equal(t, "one jet and its burn, from the one that is armed", g.wounds(), "35")
		if x := g.last(ecs.Hit).At.X - (maps.Tile{X: 8}).Centre().X; math.Abs(x.Float()) > 0.5 {
			t.Errorf("it fired %v tiles to the side", x)
		}
	},
	"pit": func(t *testing.T) {
		g := playWith(t, "dummy dummy flyer", "ledge", ecs.Loadout{}).do("place_trap shover 5,2").send(100)
		equal(t, "past a ram that must reset", g.ids(components.Enemy), "dummy flyer")
		equal(t, "hits", g.hits(), "10000")
		equal(t, "where it died", g.last(ecs.Died).At.Tile(), maps.Tile{X: 5, Y: 3})
		equal(t, "a boss", playWith(t, "chief", "ledge", ecs.Loadout{}).do("place_trap shover 5,2").send(100).wounds(), "0")
		equal(t, "with no pit near", playWith(t, "dummy", "ledge", ecs.Loadout{}).do("place_trap shover 2,2").send(100).wounds(), "0")
	},
	"door": func(t *testing.T) {
		g := playWith(t, "dummy", "gatehouse", ecs.Loadout{})
		equal(t, "ticks with it open", g.send(0).finish(), 150)
		equal(t, "shut in mid-wave", 20+g.send(20).do("cast shut_door").finish(), 210)
		equal(t, "open again", g.do("cast open_up").send(0).finish(), 150)
	},
	"wave-event": func(t *testing.T) {
		g := playWith(t, "dummy", "thaw", ecs.Loadout{})
		for _, want := range []int{210, 150, 150} {
			equal(t, "ticks", g.send(0).finish(), want)
		}
	},
}
