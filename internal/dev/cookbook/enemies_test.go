package cookbook

import (
	"testing"

	"crawler/components"
	"crawler/ecs"
	"crawler/maps"
)

var enemyTrials = trials{
	"hidden": func(t *testing.T) {
		g := play(t, "prowler").do("build pin 20,1").send(2 * second).do("cast halt")
		equal(t, "unseen", g.wounds(), "0")
		equal(t, "a watchtower too far off", g.do("build watchtower 10,1").run(second).wounds(), "0")
		equal(t, "2 seconds in view", g.do("build watchtower 8,1").run(2*second).wounds(), "20")
		equal(t, "hidden again, but not from an area", g.do("sell 8,1").run(2*second).do("cast hit_10").wounds(), "30")
	},
	"layers": func(t *testing.T) {
		g := play(t, "great_ooze").send(second)
		equal(t, "one layer down", g.repeat(1, "cast hit_100").ids(components.Enemy), "ooze")
		equal(t, "two", g.repeat(1, "cast hit_100").ids(components.Enemy), "small_ooze small_ooze")
		equal(t, "gold for the layers", g.gold(), 1002)
		g.finish()
		equal(t, "lives", g.Ledger().Lives, 50-2)
	},
	"regrowth": func(t *testing.T) {
		g := play(t, "moss_troll").send(second/2).do("cast halt", "cast hit_100").run(2 * second)
		equal(t, "15 a second", g.health(), "230")
		equal(t, "nothing while it burns for 1 a second", g.do("cast singe").run(3*second).health(), "227")
		g = play(t, "mould").send(second).do("cast hit_100").run(3*second - 1)
		equal(t, "peeled", g.ids(components.Enemy), "mould_core")
		equal(t, "3 seconds later", g.run(1).ids(components.Enemy), "mould")
		for range 9 {
			g.do("cast halt", "cast hit_100").run(3 * second)
		}
		equal(t, "however often it is peeled", g.ids(components.Enemy), "mould")
		equal(t, "gold, paid only for the core", g.repeat(2, "cast hit_100").gold(), 1006)
	},
	"style-immunity": func(t *testing.T) {
		for tower, want := range map[string]string{"pin": "0 20", "wand": "20 0"} {
			g := play(t, "phantom rune_golem").lineUp(5).do("build " + tower + " 20,1").run(2 * second)
			equal(t, "two shots of a "+tower, g.wounds(), want)
		}
	},
	"shield": func(t *testing.T) {
		g := play(t, "acolyte").lineUp(3).repeat(7, "cast hit_10")
		equal(t, "health after 70 damage", g.health(), "90")
		about(t, "the shield just short of 3 seconds after the last hit", g.run(3*second-3).enemy(0).Shield(), 0)
		about(t, "and then", g.run(1).enemy(0).Shield(), 60)
	},
	"healer": func(t *testing.T) {
		g := play(t, "dummy recruit medic").send(31).do("cast halt").repeat(5, "cast hit_10")
		equal(t, "hurt", g.health(), "9950 165 20")
		equal(t, "the worst hurt but itself is healed", g.run(2*second).health(), "9950 195 20")
	},
	"resurrection": func(t *testing.T) {
		g := play(t, "revenant").send(second).repeat(1, "cast hit_100")
		equal(t, "health", g.health(), "50")
		equal(t, "gold for the first death", g.gold(), 1000)
		equal(t, "left after the second", g.repeat(1, "cast hit_100").health(), "")
		equal(t, "gold", g.gold(), 1009)
	},
	"burrower": func(t *testing.T) {
		g := play(t, "burrower").send(5*second+1).do("build pin 20,1", "cast hit_100").refuse("cast halt", "nobody")
		from := column(g.enemy(0))
		equal(t, "wounds underground", g.run(2*second).wounds(), "0")
		about(t, "tiles in those 2 seconds", column(g.enemy(0))-from, 2*2*1.5)
		equal(t, "wounds as it comes up", g.run(1).wounds(), "10")
	},
	"teleporter": func(t *testing.T) {
		g := play(t, "blinker").send(2 * second).do("cast halt")
		about(t, "where two hits leave it", column(g.repeat(2, "cast hit_10").enemy(0)), 4+4)
		about(t, "and one 4 seconds later", column(g.run(4*second).do("cast hit_10").enemy(0)), 4+4+4)
		g = play(t, "blinker").send(17 * second).do("cast hit_10")
		about(t, "it never jumps onto the objective", column(g.enemy(0)), 1+17*1.5)
	},
	"tower-disabler": func(t *testing.T) {
		g := play(t, "dummy saboteur").send(16).do("cast halt", "build pin 2,1", "build dear_pin 3,1").run(12 * second)
		about(t, "12 seconds of the cheaper", g.tower(0).Fighter().Dealt, 120)
		about(t, "the dearer has lost 4 of them", g.tower(1).Fighter().Dealt, 80)
	},
	"boss-phases": func(t *testing.T) {
		g := play(t, "warlord").send(second).repeat(4, "cast hit_100")
		equal(t, "at 1,100 of 1,500", g.ids(components.Enemy), "warlord")
		equal(t, "at 1,000", g.repeat(1, "cast hit_100").ids(components.Enemy), "warlord goblin goblin goblin goblin")
		about(t, "its shield", g.enemy(0).Shield(), 150)
		equal(t, "at 650", g.repeat(5, "cast hit_100").ids(components.Enemy), "warlord")
		equal(t, "at 550", g.repeat(1, "cast hit_100").ids(components.Enemy), "winged_warlord")
		equal(t, "health", g.health(), "550")
		equal(t, "flying", g.enemy(0).Flying(), true)
	},
	"thief": func(t *testing.T) {
		robbed := func() *game { return play(t, "thief").send(second).do("cast hit_100").run(9 * second) }
		g := robbed()
		equal(t, "at the objective", g.ids(components.Enemy), "fleeing_thief")
		equal(t, "its wounds stay", g.health(), "200")
		from := column(g.enemy(0))
		about(t, "tiles back in 2 seconds", from-column(g.run(2*second).enemy(0)), 3)
		equal(t, "lives on its way out", g.Ledger().Lives, 50)
		g.finish()
		equal(t, "lives once it is out", g.Ledger().Lives, 50-3)
		equal(t, "where it left", g.last(ecs.Leaked).At.Tile(), maps.Tile{X: 1, Y: 2})
		g = robbed().repeat(2, "cast hit_100")
		g.finish()
		equal(t, "lives if it is caught", g.Ledger().Lives, 50)
		equal(t, "gold", g.gold(), 1012)
	},
}
