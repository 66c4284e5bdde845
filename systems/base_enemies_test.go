package systems_test

import (
	"testing"

	"crawler/components"
	"crawler/ecs"
	"crawler/maps"
)

// sturdy has enemies that outlast the towers.
func sturdy(t *testing.T, waves ...string) causeway { return newCauseway(t, 10, 20, waves...) }

func (g *game) reaches(x int) *ecs.Entity {
	g.t.Helper()
	return g.runUntil("it got there", func() bool { return g.enemy(0).Tile().X >= x }).enemy(0)
}

func TestAProwlerIsSeenByAWatchtowerOrFromCloseBy(t *testing.T) {
	a := sturdy(t, "prowler")
	equal(t, "hurt by a tower", a.fight(t, "ranger", "prowler", "build pin 10,3").reaches(20).Health().Taken > 0, false)
	g := a.fight(t, "ranger", "prowler", "build pin 10,3", "build watchtower 10,5")
	g.reaches(20)
	equal(t, "hurt by a tower beside a watchtower", g.tower(0).Fighter().Dealt > 0, true)
	g = a.fight(t, "ranger", "prowler", "move 12,4")
	equal(t, "hurt by a hero who is far", g.reaches(8).Health().Taken > 0, false)
	equal(t, "hurt by a hero who is close", g.reaches(20).Health().Taken > 0, true)
}

func TestABurrowerPassesUnderTheFirstTowersAndNotTheSecond(t *testing.T) {
	g := sturdy(t, "burrower").fight(t, "warden", "burrower", "build pin 10,3", "build pin 19,3")
	g.reaches(26)
	equal(t, "the second dealt double", g.tower(1).Fighter().Dealt > 2*g.tower(0).Fighter().Dealt, true)
}

func TestAHuskShedsTwoShells(t *testing.T) {
	g := newCauseway(t, 100, 1, "husk").fight(t, "warden", "husk", "build pin 10,3")
	for _, inner := range []string{"amber_husk", "husk_grub"} {
		g.runUntil(inner, func() bool { return g.firstWith(components.Enemy, inner) != nil })
	}
	equal(t, "kills", g.finish().Ledger().Kills, 3)
}

func TestAThiefCostsLivesOnlyIfItGetsOut(t *testing.T) {
	a := sturdy(t, "thief")
	for _, caught := range []bool{false, true} {
		g := a.fight(t, "warden", "thief", "move 1,1")
		gold := g.Ledger().Gold
		g.runUntil("the theft", func() bool { return bears(g.enemy(0), "laden_thief") })
		equal(t, "gold taken", gold-g.Ledger().Gold, 10)
		if caught {
			g.enemy(0).SetHealth(maps.One)
			g.do("build pin 40,3")
		}
		equal(t, "lives kept", g.finish().livesLost() == 0, caught)
	}
}

func TestASapperWrecksOneTowerUntilTheHeroComesOrTheWaveEnds(t *testing.T) {
	a := sturdy(t, "sapper")
	for _, mended := range []bool{false, true} {
		g := a.fight(t, "warden", "sapper", "build pin 10,3", "build pin 16,3", "move 10,7")
		g.runUntil("the blast", func() bool { return bears(g.tower(0), "wrecked") })
		dealt := g.tower(0).Fighter().Dealt
		if g.reaches(30); mended {
			g.do("move 10,2").run(90)
		}
		equal(t, "dealt while wrecked", g.tower(0).Fighter().Dealt, dealt)
		equal(t, "the first is wrecked", bears(g.tower(0), "wrecked"), !mended)
		equal(t, "the second is wrecked", bears(g.tower(1), "wrecked"), false)
		equal(t, "wrecked after the wave", bears(g.finish().tower(0), "wrecked"), false)
	}
}

var (
	clump  = []string{"build pin 30,3", "build pin 31,3", "build pin 32,3", "build pin 30,2", "build pin 31,2", "build pin 32,2"}
	spread = []string{"build pin 30,3", "build pin 33,5", "build pin 36,3", "build pin 39,5", "build pin 42,3", "build pin 45,5"}
)

// mostBearing plays a wave out, and returns the most towers that had a status at once.
func (g *game) mostBearing(status string) (most int) {
	for !g.FieldClear() {
		now := 0
		for _, tower := range g.run(1).All(components.Tower) {
			if bears(tower, status) {
				now++
			}
		}
		most = max(most, now)
	}
	return most
}

func TestStormcrowsAndRustMothsPunishAClump(t *testing.T) {
	a := sturdy(t, "stormcrow")
	equal(t, "stunned in a clump", a.fight(t, "warden", "stormcrow", clump...).mostBearing("stunned"), 6)
	equal(t, "stunned when spread", a.fight(t, "warden", "stormcrow", spread...).mostBearing("stunned"), 0)
	const moth = "rust_moth+beetle"
	a = newCauseway(t, 10, 11, moth)
	equal(t, "rusted in a clump", a.fight(t, "warden", moth, clump...).mostBearing("rusted"), 6)
	within(t, "rusted when spread", a.fight(t, "warden", moth, spread...).mostBearing("rusted"), 1, 2)
}

func TestABlinkerJumpsWhenHurtUnlessItIsSlowed(t *testing.T) {
	a := sturdy(t, "blinker")
	for tower, jumps := range map[string]bool{"pin": true, "frost": false} {
		g := a.fight(t, "warden", "blinker", "build "+tower+" 10,3")
		equal(t, "hurt by "+tower, g.reaches(20).Health().Taken > 0, true)
		equal(t, "jumps from "+tower, g.count(ecs.Jumped) > 0, jumps)
	}
}

func TestARevenantRisesOnceUnlessLightOrTheHeroKillsIt(t *testing.T) {
	a := newCauseway(t, 100, 1, "revenant")
	for command, risings := range map[string]int{"build pin 10,3": 1, "build light_pin 10,3": 0, "move 10,4": 0} {
		g := a.fight(t, "warden", "revenant", command).finish()
		equal(t, command+": risings", g.count(ecs.Revived), risings)
		equal(t, command+": kills", g.Ledger().Kills, 1)
	}
}

func TestFireFeedsASalamanderAndStopsATrollHealing(t *testing.T) {
	a := sturdy(t, "salamander", "troll")
	wound := func(tower string) maps.Fixed {
		health := a.fight(t, "warden", "salamander", "build "+tower+" 10,3").reaches(20).Health()
		return health.Max - health.Now
	}
	equal(t, "fire does next to nothing", wound("fire_pin") < wound("pin")/5, true)
	equal(t, "cold does more", wound("cold_pin") > wound("pin"), true)

	g := a.fight(t, "warden", "troll", "build brazier 10,3")
	troll := g.runUntil("it burned", func() bool { return bears(g.enemy(0), "burning") }).enemy(0)
	health := troll.Health().Now
	equal(t, "a burning troll loses health", g.run(60).enemy(0).Health().Now < health-troll.Health().Taken/2, true)
}

func TestAShieldbearerCoversThoseBehindUntilHeavyBlowsSplitTheShield(t *testing.T) {
	const wave = "shieldbearer+skeleton"
	a := sturdy(t, wave)
	for tower, holds := range map[string]bool{"bolt_pin": true, "heavy_pin": false} {
		g := a.fight(t, "warden", wave, "build "+tower+" 10,3")
		equal(t, tower+": it has its shield", bears(g.reaches(14), "shieldbearer"), holds)
		equal(t, tower+": the one behind is covered", bears(g.enemy(1), "covered"), holds)
	}
}

func TestABansheeStunsAHeroWhoDoesNotStepAway(t *testing.T) {
	a := sturdy(t, "banshee")
	for _, stays := range []bool{true, false} {
		g := a.fight(t, "warden", "banshee", "move 20,4")
		g.runUntil("she drew breath", func() bool { return g.enemy(0).Windup() != nil })
		if !stays {
			g.do("move 30,4")
		}
		g.runUntil("she wailed", func() bool { return g.enemy(0).Windup() == nil })
		equal(t, "stunned", g.Hero().Stats().Stunned, stays)
	}
}

func TestAReplanterStartsOnItsTowersAgain(t *testing.T) {
	for replants, want := range map[string]int{"false": 2, "true": 5} {
		g := playWith(t, "enemies.walker {towers: [post, pin], plant_delay: 1, replants: "+replants+"}").do("start_wave").run(160)
		equal(t, "totems with replants "+replants, len(g.All(components.Totem)), want)
	}
}
