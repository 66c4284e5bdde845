package systems_test

import (
	"fmt"
	"slices"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/maps"
)

// heirs are the challenges that do what a mutator does, and so have its trial.
var heirs = map[content.ID]content.ID{
	"standing_room": "last_rites", "thin_ice": "one_life", "drinking_water": "one_life", "night_shift": "day_off",
	"formal_garden": "elbow_room", "vow_of_poverty": "flat_pack",
}

// builds expects the towers on offer, in place of the Ranger's.
func builds(towers string) func(trial) {
	return func(m trial) {
		equal(m, "towers", fmt.Sprint(m.with(oneWolf).refuse("build pin 10,3", "cannot build").Buildable()), "["+towers+"]")
	}
}

func allows(m trial, towers int) *game {
	g := m.with(oneWolf)
	for x := range towers {
		g.do(fmt.Sprintf("build post %d,3", 2+x))
	}
	return g.refuse("build post 60,3", "no more towers")
}

func trapDamage(m trial) maps.Fixed {
	g := m.with(oneWolf)
	trap := g.Spawn(components.Trap, "spikes", components.Player, maps.Tile{X: 9, Y: 4}.Centre(), ecs.Unscaled())
	g.run(7)
	return trap.Stats().Damage
}

var challengeTrials = map[content.ID]func(trial){
	"close_quarters": builds("blades brazier frost barracks"),
	"cold_iron":      builds("obelisk sunbeam frost fountain barricade watchtower"),
	"quenching":      builds("fountain coil frost mortar"),
	"heavy_plant":    builds("mortar skewer obelisk barricade"),
	"the_old_guard":  builds("barracks banner ballista watchtower"),
	"hallowed_floor": func(m trial) { allows(m, 16) },
	"skeleton_staff": func(m trial) { allows(m, 15).refuse("sell 2,3", "no selling") },
	"storm_drain": func(m trial) {
		builds("coil frost blades ballista")(m)
		mutatorTrials["downpour"](m)
	},
	"woodcraft": func(m trial) {
		builds("skewer cauldron watchtower")(m)
		m.ratio("a trap's damage", 1.5, trapDamage)
	},
	"rising_damp": func(m trial) {
		m.ratio("damage in the west", 1, stat(damageOf, "build pin 26,3"))
		m.ratio("damage in the east", 0.4, stat(damageOf, "build pin 28,3"))
	},
	"bat_country": func(m trial) {
		equal(m, "eight wolves and four bats", len(m.with(someWolves, "start_wave").run(120).All(components.Enemy)), 12)
	},
	"whiteout": func(m trial) { m.ratio("range", 0.65, stat(rangeOf, "build pin 10,3")) },
	"fairy_gold": func(m trial) {
		equal(m, "gold once the wave is called", m.with(oneWolf, "build pin 10,3", "start_wave").refuse("sell 10,3", "no selling").Ledger().Gold, 0)
	},
	"jealous_gods": func(m trial) {
		m.ratio("damage far from the hero", 0.65, stat(damageOf, "build pin 50,3"))
		m.ratio("damage nearer", 1.2, stat(damageOf, "build pin 58,3"))
	},
	"mind_the_gap": func(m trial) {
		m.ratio("a tower's damage", 0.7, stat(damageOf, "build pin 10,3"))
		m.ratio("a trap's", 2.5, trapDamage)
	},
	"lowest_bidder": func(m trial) {
		g := begin(m.T, m.library, ecs.Setup{Map: "breach", Difficulty: "normal", Loadout: &ecs.Loadout{Mutators: []content.ID{m.mutator}}})
		equal(m, "walls at first", g.firstWith(components.Trap, "cracked_wall") != nil, true)
		equal(m, "walls in wave 1", g.do("start_wave").run(1).firstWith(components.Trap, "cracked_wall") != nil, false)
	},
	"quick_learners": func(m trial) {
		g := m.with(oneWolf, "start_wave").run(1)
		early := speedOf(g.reaches(10))
		within(m, "speed gained in 40 tiles", speedOf(g.reaches(50)).Div(early), maps.One*109/100, maps.One*115/100)
	},
	"private_means": func(m trial) {
		m.ratio("bounty", 0.5, bounty)
		equal(m, "interest on a fortune", wages(m, 1000), 200)
	},
}

func TestEveryShippedChallengeDoesWhatItSays(t *testing.T) {
	road := newCauseway(t, 10, 20, oneWolf, someWolves)
	for _, stop := range testpack.Base(t).Campaigns.GetOrFirst("").Stops {
		for _, id := range stop.Challenges {
			try := challengeTrials[id]
			if heirs[id] != "" {
				try = mutatorTrials[heirs[id]]
			}
			if try == nil || !slices.Equal(road.library.Mutators.Get(id).Tags, []string{"challenge"}) {
				t.Fatalf("%s has no trial, or is not tagged as a challenge alone", id)
			}
			t.Run(string(id), func(t *testing.T) { try(trial{t, road, id}) })
		}
	}
}

func TestEveryBossCanBeKilledOnTheHerosDayOff(t *testing.T) {
	var bosses []string
	for _, e := range testpack.Base(t).Enemies.All() {
		if e.Boss {
			bosses = append(bosses, string(e.ID))
		}
	}
	day := trial{t, newCauseway(t, 100, 1, bosses...), "day_off"}
	for _, boss := range bosses {
		equal(t, "lives lost to "+boss, day.with(boss, "build pin 20,1", "build pin 30,1", "build pin 40,1", "build pin 50,1", "start_wave").finish().livesLost(), 0)
	}
}
