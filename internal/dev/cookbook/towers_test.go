package cookbook

import (
	"strings"
	"testing"

	"crawler/components"
	"crawler/ecs"
	"crawler/maps"
)

var towerTrials = trials{
	"barracks": func(t *testing.T) {
		g := play(t, "dummy").do("build barracks 10,1").run(second)
		troops := func() int { return len(g.All(components.NPC)) }
		atPoint := func() (count int) {
			for _, e := range g.All(components.NPC) {
				if e.At().Within(maps.Tile{X: 13, Y: 2}.Centre(), maps.One*3/2) {
					count++
				}
			}
			return count
		}
		equal(t, "troops", troops(), 3)
		equal(t, "at the point before the order", atPoint(), 0)
		g.refuse("cast rally_point 15,2", "out of reach").do("cast rally_point 13,2").run(3 * second)
		equal(t, "at the point", atPoint(), 3)
		g.do("cast betray").run(8 * second)
		equal(t, "troops just short of 8 seconds after two fell", troops(), 1)
		g.run(3)
		equal(t, "troops after 8 seconds", troops(), 2)
		g.run(30 * second)
		equal(t, "troops long after", troops(), 3)
		equal(t, "at the point, recruits included", atPoint(), 3)
		if g.send(5 * second); column(g.enemy(0)) > maps.Whole(14) {
			t.Errorf("the troops did not hold up a dummy, which is at %v; alone it would be at 16", column(g.enemy(0)))
		}
		g.do("sell 10,1")
		equal(t, "troops once it is sold", troops(), 0)
	},
	"ramping-beam": func(t *testing.T) {
		g := play(t, "dummy dummy").lineUp(10).do("build sunbeam 10,1")
		// next lists the hits of the coming fifths of a second.
		next := func(fifths int) string { g.seen = nil; return g.run(fifths * second / 5).hits() }
		equal(t, "the ramp", next(14), "2 4 6 8 10 12 14 16 18 20 22 24 24 24")
		g.do("build sunbeam 8,1", "target last 8,1")
		equal(t, "beside a second beam, on another", next(2), "24 2 24 4")
		g.do("target last 10,1")
		equal(t, "on a new target, which that one holds", next(2), "2 6 4 8")
		g.do("sell 8,1", "cast jam").run(second)
		equal(t, "on the same target, after a stun", next(2), "2 4")
	},
	"piercing-shot": func(t *testing.T) {
		g := playWith(t, "dummy dummy dummy dummy dummy", "bend", ecs.Loadout{}).lineUp(8).do("build skewer 9,0").run(second)
		equal(t, "along the road, the first and three more", g.wounds(), "25 25 25 25 0")
		g = play(t, "dummy dummy").lineUp(10).do("build skewer 10,0").run(second)
		equal(t, "across it, only the one on the line", g.wounds(), "25 0")
	},
	"air-only": func(t *testing.T) {
		g := play(t, "dummy flyer").lineUp(10).do("build sky_bow 10,1").run(2 * second)
		equal(t, "four arrows, all at the flyer", g.wounds(), "0 80")
	},
	"minimum-range": func(t *testing.T) {
		g := play(t, "dummy dummy dummy dummy dummy").lineUp(10).do("build howitzer 10,1").run(2 * second)
		equal(t, "the first that is 4 tiles away", g.wounds(), "0 0 0 50 0")
	},
	"farm": func(t *testing.T) {
		g := play(t, "dummy").do("build farm 3,1", "build farm 4,1").send(second)
		equal(t, "gold in mid-wave", g.gold(), 1000-2*100)
		g.finish()
		equal(t, "gold after the wave", g.gold(), 1000-2*100+2*30)
	},
	"aura": func(t *testing.T) {
		g := play(t, "dummy").lineUp(10).do("build pin 5,1", "build pin 10,1", "build metronome 3,1", "build metronome 4,1").run(8 * second)
		about(t, "8 seconds in two auras", g.tower(0).Fighter().Dealt, 8*1.25*10)
		about(t, "8 seconds outside", g.tower(1).Fighter().Dealt, 8*10)
		g.do("sell 3,1", "sell 4,1")
		about(t, "the cooldown once they are sold", maps.Fixed(g.tower(0).Stats().Cooldown), 1)
	},
	"neighbours": func(t *testing.T) {
		g := play(t, "dummy").do("build phalanx 3,1", "build phalanx 4,1", "build phalanx 5,0", "build pin 4,0", "build phalanx 7,0")
		equal(t, "damage", g.damages(), "13 16 13 10 10")
		equal(t, "without the middle one", g.do("sell 4,1").damages(), "10 10 10 10")
	},
	"experience": func(t *testing.T) {
		g := play(t, strings.Repeat("weakling ", 5)).lineUp(10).do("build veteran 7,1")
		g.finish()
		equal(t, "50 experience is rank 2", g.run(6).damages(), "30")
		g = play(t, strings.Repeat("weakling ", 7)).do("build veteran 7,1")
		for range 2 {
			g.lineUp(11).finish()
		}
		equal(t, "140 experience is rank 5", g.run(6).damages(), "45")
		about(t, "range", g.tower(0).Stats().Range, 5*1.25)
	},
	"tower-items": func(t *testing.T) {
		g := playWith(t, "dummy", "bench", ecs.Loadout{Items: ids("frost_sight")}).do("build arsenal 5,1", "equip frost_sight 5,1")
		about(t, "range", g.tower(0).Stats().Range, 4*1.5)
		about(t, "the speed of whom it hits", g.send(second).enemy(0).Stats().Speed, 3*0.7)
		about(t, "range without it", g.do("unequip frost_sight 5,1").tower(0).Stats().Range, 4)
	},
	"two-paths": func(t *testing.T) {
		g := play(t, "dummy").do("build workshop 5,1").repeat(3, "cast sharpen").refuse("cast sharpen", "no uses left")
		g.repeat(2, "cast gear_up").refuse("cast gear_up", "moment is not right")
		equal(t, "damage", g.damages(), "40")
		about(t, "cooldown", maps.Fixed(g.tower(0).Stats().Cooldown), 0.5)
		equal(t, "gold", g.gold(), 1000-70-5*50)
		g.send(1).do("sell 5,1")
		equal(t, "gold with 70% of it all back", g.gold(), 1000-(70+5*50)*3/10)
	},
	"merge": func(t *testing.T) {
		g := play(t, "dummy").do("build shard 3,1", "build shard 4,1", "build pin 4,0", "build shard 8,1")
		equal(t, "two that touch", g.ids(components.Tower), "shard shard pin shard")
		equal(t, "three in a row", g.do("build shard 5,1").ids(components.Tower), "monolith pin shard")
		equal(t, "where it stands", g.tower(0).Tile(), maps.Tile{X: 4, Y: 1})
		equal(t, "three in a corner", g.do("build shard 9,1", "build shard 9,0").ids(components.Tower), "monolith pin monolith")
		before := g.send(1).gold()
		equal(t, "70% of three shards", g.do("sell 4,1").gold()-before, 105)
	},
	"aimed-ability": func(t *testing.T) {
		g := play(t, "dummy dummy dummy dummy").lineUp(10).do("build signal_gun 12,1").run(second)
		equal(t, "left alone", g.wounds(), "0 0 0 0")
		equal(t, "within 2 tiles of x = 6", g.do("cast barrage 6,2").wounds(), "0 0 150 150")
		equal(t, "gold", g.gold(), 1000-120-10)
		g.run(10*second-1).refuse("cast barrage 6,2", "not ready").run(1).do("cast barrage 6,2")
	},
	"execute": func(t *testing.T) {
		g := play(t, "recruit").lineUp(10).do("build headsman 10,1").run(6 * second)
		equal(t, "35 of 215 is under a fifth", g.hits(), "30 30 30 30 30 30 35")
		equal(t, "a boss is spared", play(t, "chief").lineUp(10).do("build headsman 10,1").run(7*second).health(), "5")
	},
	"share-of-health": func(t *testing.T) {
		equal(t, "a tenth of 10,000", play(t, "dummy").lineUp(10).do("build leveller 10,1").run(2*second).hits(), "1000 1000")
		equal(t, "a fiftieth of a boss's 215", play(t, "chief").lineUp(10).do("build leveller 10,1").run(2*second).hits(), "4.3 4.3")
	},
	"chance": func(t *testing.T) {
		// Of 300 hits, 75 ± 7.5 are critical and 30 ± 5.2 stun. The bounds are three times that.
		g, stuns, stunned := play(t, "dummy").lineUp(10).do("build gambler 10,1"), 0, false
		for range 150 * second {
			was := stunned
			if stunned = g.run(1).enemy(0).Stats().Stunned; stunned && !was {
				stuns++
			}
		}
		critical := strings.Count(g.hits(), "30")
		within(t, "critical hits", critical, 53, 97)
		about(t, "damage", g.enemy(0).Health().Taken, float64(15*(300+critical)))
		within(t, "stuns", stuns, 15, 45)
	},
	"chain": func(t *testing.T) {
		g := play(t, "dummy dummy dummy dummy dummy").lineUp(10).do("build arc_lamp 10,1").run(1)
		equal(t, "wounds", g.wounds(), "40 20 10 5 0")
	},
}
