package systems_test

import (
	"slices"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/maps"
)

// The waves on which mutators are tried. Wolves have no armour, and walk past the hero.
const (
	oneWolf    = "wolf"
	fourRats   = "rat+rat+rat+rat"
	someWolves = "wolf+wolf+wolf+wolf+wolf+wolf+wolf+wolf"
)

// trial plays the causeway with one mutator, and with none.
type trial struct {
	*testing.T
	causeway
	mutator content.ID
}

func (m trial) with(wave string, commands ...string) *game {
	m.Helper()
	setup := ecs.Setup{Map: causewayID(wave), Character: "ranger", Difficulty: "normal", Seed: 1}
	if m.mutator != "" {
		setup.Loadout = &ecs.Loadout{Mutators: []content.ID{m.mutator}}
	}
	return begin(m.T, m.library, setup).do(commands...)
}

// ratio expects the mutator to multiply some measure of a game.
func (m trial) ratio(what string, want float64, measure func(trial) maps.Fixed) {
	m.Helper()
	about(m, what, measure(m).Div(measure(trial{m.T, m.causeway, ""})), want)
}

// stat measures the first tower after some builds.
func stat(of func(*components.Stats) maps.Fixed, builds ...string) func(trial) maps.Fixed {
	return func(m trial) maps.Fixed { return of(m.with(oneWolf, builds...).tower(0).Stats()) }
}

func rangeOf(s *components.Stats) maps.Fixed  { return s.Range }
func damageOf(s *components.Stats) maps.Fixed { return s.Damage }
func rateOf(s *components.Stats) maps.Fixed   { return maps.Whole(100).Div(maps.Fixed(s.Cooldown)) }

func wolfAt(x int, of func(*ecs.Entity) maps.Fixed) func(trial) maps.Fixed {
	return func(m trial) maps.Fixed { return of(m.with(oneWolf, "start_wave").run(1).reaches(x)) }
}

func speedOf(e *ecs.Entity) maps.Fixed { return e.Stats().Speed }

// firstHit measures the first hit of a tower, in a wave's first or second coming.
func firstHit(build string, second bool) func(trial) maps.Fixed {
	return func(m trial) maps.Fixed {
		g := m.with(oneWolf)
		if second {
			g.do("start_wave").finish()
		}
		g.do(build, "start_wave").runUntil("a hit", func() bool { return g.tower(0).Fighter().Dealt > 0 })
		return g.tower(0).Fighter().Dealt
	}
}

// slay has a tower finish the first enemy, and returns on the tick of the blow.
func (g *game) slay(x int) *game {
	g.t.Helper()
	victim := g.reaches(x)
	victim.SetHealth(maps.One / 100)
	id, at := victim.ID(), victim.Tile()
	g.do("build pin " + maps.Whole(at.X+1).String() + ",3")
	return g.runUntil("the blow", func() bool { return g.Get(id) == nil || g.Get(id).Health().Taken > 0 })
}

// bounty measures the gold for one kill by a tower, whose price is 1.
func bounty(m trial) maps.Fixed {
	g := m.with(someWolves, "start_wave").run(1)
	before := g.Ledger().Gold - 1
	return maps.Whole(g.slay(10).Ledger().Gold-before) + g.Ledger().Change
}

// wages measures what the end of a wave adds to the gold, beyond the wave's reward.
func wages(m trial, gold int, builds ...string) int {
	after := func(m trial) int {
		g := m.with(oneWolf, builds...).do("start_wave")
		g.Ledger().Gold = gold
		return g.finish().Ledger().Gold
	}
	return after(m) - after(trial{m.T, m.causeway, ""})
}

func startingGold(m trial) maps.Fixed { return maps.Whole(m.with(oneWolf).Ledger().Gold) }

var mutatorTrials = map[content.ID]func(trial){
	"pea_soup": func(m trial) {
		m.ratio("range far from the hero", 0.75, stat(rangeOf, "build pin 10,3"))
		m.ratio("range beside the hero", 1, stat(rangeOf, "build pin 68,1"))
	},
	"stage_fright": func(m trial) {
		m.ratio("rate far from the hero", 1, stat(rateOf, "build pin 10,3"))
		m.ratio("rate beside the hero", 0.65, stat(rateOf, "build pin 68,1"))
		m.ratio("the hero's damage", 1.3, func(m trial) maps.Fixed { return m.with(oneWolf).Hero().Stats().Damage })
	},
	"home_stretch": func(m trial) {
		m.ratio("speed early on", 1, wolfAt(50, speedOf))
		m.ratio("speed near the end", 1.6, wolfAt(62, speedOf))
	},
	"fresh_legs": func(m trial) {
		m.ratio("a hit by the gate", 0.3, firstHit("build pin 8,3", false))
		m.ratio("a later hit", 1, firstHit("build pin 40,3", false))
	},
	"elbow_room": func(m trial) {
		m.ratio("rate in company", 0.75, stat(rateOf, "build pin 10,3", "build pin 12,3"))
		m.ratio("damage alone", 1.15, stat(damageOf, "build pin 10,3", "build pin 13,3"))
	},
	"afraid_of_the_dark": func(m trial) {
		m.ratio("rate of a pair", 0.65, stat(rateOf, "build pin 10,3", "build pin 12,3"))
		m.ratio("rate of three", 1, stat(rateOf, "build pin 10,3", "build pin 12,3", "build pin 8,3"))
	},
	"close_ranks": func(m trial) {
		m.ratio("a hit on one alone", 1, firstHit("build pin 20,3", false))
		g := m.with(fourRats, "start_wave").run(60)
		for _, e := range g.All(components.Enemy) {
			g.Move(e, g.enemy(0).At())
			*e.Route() = *g.enemy(0).Route()
		}
		equal(m, "a crowd is in ranks", bears(g.run(6).enemy(0), "in_ranks"), true)
	},
	"last_words": func(m trial) {
		g := m.with(someWolves, "build post 10,7", "start_wave").run(1).slay(10)
		equal(m, "the near tower is stunned", bears(g.tower(1), "stunned"), true)
		equal(m, "the far one is", bears(g.tower(0), "stunned"), false)
	},
	"next_of_kin": func(m trial) {
		g := m.with(fourRats, "start_wave").run(60)
		heir := g.enemy(1)
		heir.SetHealth(maps.One)
		g.slay(10)
		about(m, "the heir's health", heir.Health().Now, 1+0.15*heir.Health().Max.Float())
	},
	"walk_it_off": func(m trial) {
		g := m.with(oneWolf, "build pin 10,3", "start_wave").run(1)
		health := g.reaches(18).Health()
		equal(m, "it heals under fire", health.Max-health.Now < health.Taken, false)
		equal(m, "it heals in a gap", g.reaches(40).HealthShare(), maps.One)
	},
	"short_fuses": func(m trial) {
		m.ratio("health", 1.25, wolfAt(5, func(e *ecs.Entity) maps.Fixed { return e.Health().Max }))
		g := m.with(fourRats, "start_wave").run(60)
		next := g.enemy(1)
		g.Move(next, g.enemy(0).At())
		*next.Route() = *g.enemy(0).Route()
		g.slay(10)
		about(m, "the blast", next.Health().Taken, 0.2*next.Health().Max.Float())
	},
	"piecework": func(m trial) {
		m.ratio("a tower's bounty", 0.5, bounty)
		m.ratio("the hero's", 2, func(m trial) maps.Fixed {
			g := m.with(someWolves, "start_wave").run(1)
			g.reaches(60).SetHealth(maps.One)
			g.Ledger().Gold = 0
			return maps.Whole(g.runUntil("the kill", func() bool { return g.Ledger().Kills > 0 }).Ledger().Gold)
		})
	},
	"usury": func(m trial) {
		m.ratio("bounty", 0.65, bounty)
		equal(m, "interest on a fortune", wages(m, 1000), 90)
		within(m, "interest on 100 and the reward", wages(m, 100), 30, 50)
	},
	"union_rates": func(m trial) {
		equal(m, "wages of two towers and a fence", wages(m, 100, "build banner 10,3", "build banner 20,3", "build barricade 30,3"), -10)
	},
	"dry_rot": func(m trial) {
		aged := func(then ...string) func(trial) maps.Fixed {
			return func(m trial) maps.Fixed {
				return m.with(oneWolf, "build ballista 10,1", "start_wave").finish().do(then...).tower(0).Stats().Damage
			}
		}
		m.ratio("damage after a wave", 0.93, aged())
		m.ratio("damage after an upgrade", 1, aged("upgrade ballista_2 10,1"))
	},
	"eggshells": func(m trial) {
		g := m.with(oneWolf, "build pin 10,3", "start_wave").run(1)
		g.runUntil("the shell breaks", func() bool { return !bears(g.enemy(0), "shelled") })
		about(m, "three hits of 5", g.enemy(0).Health().Taken, 3*5*0.25)
	},
	"changing_fashions": func(m trial) {
		m.ratio("a physical hit in wave 1", 0.6, firstHit("build pin 10,3", false))
		m.ratio("a physical hit in wave 2", 1.2, firstHit("build pin 10,3", true))
	},
	"officer_class": func(m trial) {
		g := m.with(someWolves, "start_wave").run(120)
		equal(m, "the seventh's health", g.enemy(6).Health().Max, g.enemy(0).Health().Max)
		equal(m, "the eighth's health", g.enemy(7).Health().Max, 3*g.enemy(0).Health().Max)
	},
	"stowaways": func(m trial) {
		g := m.with(someWolves, "start_wave").run(1).slay(10).slay(20)
		equal(m, "rats after two deaths", g.firstWith(components.Enemy, "rat") != nil, false)
		equal(m, "five wolves and two rats", len(g.slay(30).run(1).All(components.Enemy)), 7)
	},
	"last_rites": func(m trial) {
		g := m.with(someWolves, "start_wave").run(1).slay(10)
		about(m, "health on rising", g.enemy(0).HealthShare(), 0.35)
		g = m.with(someWolves, "move 11,7").run(900).do("start_wave").run(1)
		g.reaches(10).SetHealth(maps.One)
		equal(m, "risings beside the hero", g.runUntil("a kill", func() bool { return g.Ledger().Kills > 0 }).count(ecs.Revived), 0)
	},
	"blind_panic": func(m trial) {
		m.ratio("speed when whole", 1, wolfAt(5, speedOf))
		m.ratio("speed when wounded", 1.5, func(m trial) maps.Fixed {
			g := m.with(fourRats, "start_wave").run(1)
			g.enemy(0).SetHealth(maps.One)
			return speedOf(g.run(6).enemy(0))
		})
	},
	"gremlins": func(m trial) {
		g := m.with(oneWolf, "build ballista 10,1", "build ballista 20,1", "upgrade ballista_2 20,1", "start_wave")
		g.runUntil("a stun", func() bool { return bears(g.tower(1), "stunned") })
		equal(m, "the plain tower is stunned", bears(g.tower(0), "stunned"), false)
	},
	"hobnails": func(m trial) {
		m.ratio("speed", 0.88, wolfAt(5, speedOf))
		g := m.with(oneWolf, "build frost 10,3", "start_wave").run(1)
		g.runUntil("a hit", func() bool { return g.enemy(0).Health().Taken > 0 })
		equal(m, "slowed", bears(g.enemy(0), "slowed"), false)
	},
	"poachers_moon": func(m trial) {
		m.ratio("a tower's damage", 0.75, stat(damageOf, "build pin 10,3"))
		m.ratio("a trap's", 2.5, trapDamage)
	},
	"glass_crown": func(m trial) {
		m.ratio("damage", 1.75, func(m trial) maps.Fixed { return m.with(oneWolf).Hero().Stats().Damage })
		g := m.with("orc", "move 8,4").run(900).do("start_wave")
		g.runUntil("the fall", func() bool {
			g.Hero().SetHealth(min(g.Hero().Health().Now, maps.One))
			return !g.Hero().Alive()
		})
		equal(m, "lives lost", g.livesLost(), 2)
	},
	"belfry": func(m trial) {
		equal(m, "eight wolves and two bats", len(m.with(someWolves, "start_wave").run(120).All(components.Enemy)), 10)
	},
	"downpour": func(m trial) {
		m.ratio("speed", 1.2, wolfAt(5, speedOf))
		equal(m, "wet", bears(m.with(oneWolf, "start_wave").run(1).reaches(40), "wet"), true)
	},
	"paid_in_advance": func(m trial) {
		m.ratio("gold", 5, startingGold)
		m.ratio("bounty", 0.3, bounty)
	},
	"one_life": func(m trial) {
		equal(m, "outcome of one leak", m.with(oneWolf, "start_wave").finish().Ledger().Outcome, ecs.Lost)
	},
	"day_off": func(m trial) {
		equal(m, "the hero's damage", m.with(oneWolf).refuse("move 60,4", "keeps the hero away").do("start_wave").finish().Ledger().Damage.Hero, 0)
	},
	"flat_pack":           func(m trial) { m.with(oneWolf, "build ballista 10,3").refuse("upgrade ballista_2 10,3", "no upgrades") },
	"listed_buildings":    func(m trial) { m.with(oneWolf, "build ballista 10,3").refuse("sell 10,3", "no selling") },
	"planning_permission": func(m trial) { allows(m, 10) },
	"rich_aunt":           func(m trial) { m.ratio("gold", 3, startingGold) },
	"sore_feet":           func(m trial) { m.ratio("speed", 0.75, wolfAt(5, speedOf)) },
}

func TestEveryShippedMutatorDoesWhatItSays(t *testing.T) {
	road, floors := newCauseway(t, 10, 20, oneWolf, fourRats, someWolves, "orc"), 0
	for _, mutator := range testpack.Base(t).Mutators.All() {
		if slices.Contains(mutator.Tags, "challenge") {
			continue // The challenges have a test of their own.
		}
		if slices.Contains(mutator.Tags, "floor") {
			floors++
		}
		t.Run(string(mutator.ID), func(t *testing.T) {
			if mutatorTrials[mutator.ID] == nil {
				t.Fatal("it has no trial")
			}
			mutatorTrials[mutator.ID](trial{t, road, mutator.ID})
		})
	}
	within(t, "mutators for a floor", floors, 16, 99)
}
