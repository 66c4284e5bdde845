package cookbook

import (
	"testing"

	"crawler/components"
	"crawler/ecs"
	"crawler/maps"
)

var gameTrials = trials{
	"interest": func(t *testing.T) {
		g := playWith(t, "dummy", "bench", ecs.Loadout{Relics: ids("ledger")})
		g.send(0).finish()
		equal(t, "the most that it pays", g.gold(), 1050)
		for _, at := range []string{"1,0", "2,0", "3,0", "4,0", "5,0"} {
			g.do("build signal_gun " + at)
		}
		g.send(0).finish()
		equal(t, "a tenth of 450", g.gold(), 495)
	},
	"wave-modifiers": func(t *testing.T) {
		g := begin(t, ecs.Setup{Map: "bench", Waves: "weather", Loadout: &ecs.Loadout{Mutators: ids("forced_march")}}).do("build wand 30,0")
		about(t, "range in the fog", g.send(1).tower(0).Stats().Range, 40*0.7)
		about(t, "speed in wave 1", g.enemy(0).Stats().Speed, 2.3)
		g.do("move 30,3").finish()
		about(t, "range after it", g.send(1).tower(0).Stats().Range, 40)
		about(t, "speed in wave 2", g.enemy(0).Stats().Speed, 2.3*1.5)
	},
	"set-bonus": func(t *testing.T) {
		g := playWith(t, "dummy", "bench", ecs.Loadout{Items: ids("wolf_fang", "wolf_paw", "wolf_heart")})
		bonus := func() string { return g.Hero().Stats().Speed.String() + " " + g.Hero().Stats().Power.String() }
		equal(t, "speed and power with three", bonus(), "5 1.5")
		g.do("unequip wolf_fang")
		equal(t, "with two", bonus(), "5 1")
		g.do("unequip wolf_heart")
		equal(t, "with one", bonus(), "4 1")
	},
	"consumables": func(t *testing.T) {
		g := playWith(t, "dummy", "bench", ecs.Loadout{Items: ids("grenades")}).lineUp(10).do("cast throw_grenade 10,2")
		g.do("unequip grenades", "equip grenades").run(second).do("cast throw_grenade 10,2").run(second)
		equal(t, "hits", g.hits(), "100 100")
		equal(t, "items left", g.refuse("cast throw_grenade 10,2", "no ability").ids(components.Item), "")
	},
	"send-enemies": func(t *testing.T) {
		g := playWith(t, "dummy", "bench", ecs.Loadout{Relics: ids("war_bond")}).refuse("cast send_orcs", "moment is not right").do("move 31,0")
		g.send(second).do("cast send_orcs")
		equal(t, "where they come in", g.enemy(1).Tile(), maps.Tile{X: 1, Y: 2})
		equal(t, "enemies", g.run(2*second).do("cast send_orcs").ids(components.Enemy), "dummy orc orc orc orc")
		g.repeat(2, "cast hit_100").finish()
		equal(t, "gold, with no bounty for the orcs", g.gold(), 1000-2*50+2*20)
		g.send(0).finish()
		equal(t, "a wave later", g.gold(), 1000-2*50+2*2*20)
	},
}
