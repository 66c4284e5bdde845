package cookbook

import (
	"testing"

	"crawler/components"
	"crawler/maps"
)

var statusTrials = trials{
	"elements": func(t *testing.T) {
		for enemy, want := range map[string]string{"ember_imp": "5 40", "snow_beast": "40 5", "dummy": "20 20"} {
			equal(t, "fire and ice on "+enemy, play(t, enemy).do("build torch 2,1", "build icicle 3,1").send(second/2).hits(), want)
		}
	},
	"poison": func(t *testing.T) {
		g := play(t, "dummy").lineUp(10).do("build stinger 10,1").run(12*second + 15).do("sell 10,1").run(10 * second)
		equal(t, "a stack more each second up to 10, and 5 seconds on", g.hits(), "3 6 9 12 15 18 21 24 27 30 30 30 30 30 30 30 30")
	},
	"vulnerability": func(t *testing.T) {
		g := play(t, "dummy").lineUp(10).do("cast hit_10", "build evil_eye 10,1").run(2*second).do("cast hit_10", "sell 10,1")
		equal(t, "before, under and after the curse", g.run(4*second).do("cast hit_10").hits(), "10 15 10")
	},
	"armor-shred": func(t *testing.T) {
		g := play(t, "plated").lineUp(10).do("build rasp 10,1").run(7 * second / 2)
		equal(t, "60% armor falls to 10%", g.hits(), "4 5 6 7 8 9 9")
		about(t, "armor 4 seconds later", g.do("sell 10,1").run(4*second).enemy(0).Stats().Armor, 0.6)
	},
	"reactions": func(t *testing.T) {
		g := play(t, "dummy").lineUp(10).do("build fountain 9,1", "build lighter 11,1", "build sparker 10,1").run(second / 2)
		equal(t, "stunned", g.enemy(0).Stats().Stunned, true)
		equal(t, "fire and shock while wet, and then dry", g.run(second).hits(), "15 30 15 15")
		g = play(t, "dummy").lineUp(10).do("build oil_vat 9,1", "build sparker 10,1").run(1).do("sell 9,1", "sell 10,1")
		equal(t, "oil and shock", g.run(second).wounds(), "15")
		g.do("build lighter 10,1").run(5 * second)
		equal(t, "then five flames, and one burn of 3 seconds at 20", g.wounds(), "150")
	},
	"slow-immunity": func(t *testing.T) {
		g := play(t, "juggernaut dummy").send(second).do("cast halt", "cast hit_10")
		about(t, "its speed", g.enemy(0).Stats().Speed, 1.8)
		about(t, "another's", g.enemy(1).Stats().Speed, 0)
		equal(t, "wounds", g.wounds(), "10 10")
	},
	"burning-ground": func(t *testing.T) {
		g := play(t, "dummy dummy").lineUp(10).do("build firepot 10,1").run(second)
		equal(t, "where it lies", g.nth(components.Patch, 0).Tile(), maps.Tile{X: 10, Y: 2})
		equal(t, "3 seconds of it, at 12 each half second", g.run(3*second).wounds(), "72 0")
		equal(t, "patches left", g.ids(components.Patch), "")
		about(t, "credited to the tower", g.tower(0).Fighter().Dealt, 72)
		// The flames lie at x = 3, and a flyer of the next wave is within their tile from tick 10 to 30.
		g = play(t, "flyer dummy").send(35).do("cast halt", "build firepot 3,1").run(second).send(second)
		equal(t, "a flyer that passes over", g.enemy(2).Health().Taken, 0)
	},
}
