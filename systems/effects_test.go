package systems_test

import (
	"cmp"
	"strings"
	"testing"

	"crawler/components"
	"crawler/ecs"
)

// sources each land EFFECTS once on the walker, as tick 20 ends and it stands at x = 3.
var sources = map[string]struct {
	definitions string
	land        func(*game)
}{
	"tower": {`towers.pin {damage: 0, cooldown: 600, effects: [EFFECTS]}`,
		func(g *game) { g.run(19).do("build pin 3,1").run(1) }},
	"trap": {"traps.tack {cooldown: 600, effects: [EFFECTS]}\nmaps.field {traps: [{trap: tack, at: [3, 2]}]}",
		func(g *game) { g.run(20) }},
	"ability": {"abilities.zap {cooldown: 600, target: FOES, range: 30, effects: [EFFECTS]}\ncharacters.hero {abilities: [zap]}",
		func(g *game) { g.run(20).do("cast zap 3,2") }},
	"item": {"items.ring {effects: [EFFECTS]}\ncharacters.hero {cooldown: 600}",
		func(g *game) { g.run(18).give("ring").run(1) }},
}

func TestEveryEffectWorksAlikeFromEverySource(t *testing.T) {
	// Left alone, the walker is at x = 9 two seconds later, whole and by itself.
	for name, want := range map[string]struct {
		effects       string
		x, health     float64
		enemies, npcs int
	}{
		"damage":     {effects: `{kind: DAMAGE, amount: 30}`, health: 70},
		"slow":       {effects: `{kind: SLOW, amount: 0.5, duration: 1}`, x: 7.5},
		"burn":       {effects: `{kind: BURN, damage_per_second: 10, duration: 1}`, health: 90},
		"stun":       {effects: `{kind: STUN, duration: 1}`, x: 6},
		"push":       {effects: `{kind: PUSH, distance: 1}`, x: 7.5},
		"heal":       {effects: `{kind: DAMAGE, amount: 50}, {kind: HEAL, amount: 10, fraction: 0.1}`, health: 70},
		"shield":     {effects: `{kind: SHIELD, amount: 10, fraction: 0.1}, {kind: DAMAGE, amount: 30}`, health: 90},
		"summon":     {effects: `{kind: SUMMON, enemy: walker, count: 2}`, enemies: 3},
		"summon npc": {effects: `{kind: SUMMON, npc: dog, count: 2}`, npcs: 2},
		"taunt":      {effects: `{kind: TAUNT, duration: 1}`, x: 6},
		"stat":       {effects: `{kind: STAT, stat: SPEED, amount: 1, duration: 1}`, x: 12},
		"no chance":  {effects: `{kind: DAMAGE, amount: 30, chance: 0}`},
	} {
		for from, source := range sources {
			t.Run(name+" from "+from, func(t *testing.T) {
				g := play(t, corridor, "npcs.dog {hp: 1}\n"+strings.ReplaceAll(source.definitions, "EFFECTS", want.effects)).do("start_wave")
				source.land(g)
				g.run(60)
				about(t, "x", g.enemy(0).At().X, cmp.Or(want.x, 9))
				about(t, "health", g.enemy(0).Health().Now, cmp.Or(want.health, 100))
				equal(t, "enemies", len(g.All(components.Enemy)), cmp.Or(want.enemies, 1))
				equal(t, "NPCs", len(g.All(components.NPC)), want.npcs)
			})
		}
	}
}

// caster gives the hero an ability, zap, that can be cast on a foe anywhere at any time.
func caster(effects string) string {
	return "\ncharacters.hero {abilities: [zap]}\nabilities.zap {cooldown: 0.1, target: FOES, range: 30, effects: [" + effects + "]}\n"
}

func TestHoldsWeakenByTheTimeSpentHeldAndRecover(t *testing.T) {
	for _, kind := range []string{"STUN", "TAUNT"} {
		g := play(t, corridor, caster(`{kind: `+kind+`, duration: 1}`)+`enemies.walker {speed: 0.3}`).do("start_wave").run(1)
		// A second held halves the next. Then 3 s of freedom forget half of 1.5 s, and 6 s forget all.
		for _, step := range []struct{ held, wait float64 }{{30, 30}, {15, 105}, {19, 199}, {30, 30}} {
			before := g.enemy(0).At().X
			g.do("cast zap").run(int(step.wait))
			about(t, kind+": distance walked", g.enemy(0).At().X-before, (step.wait-step.held)/100)
		}
	}
}

func TestRepeatedPushesWeaken(t *testing.T) {
	g := play(t, corridor, caster(`{kind: PUSH, distance: 4}`)).do("start_wave").run(150)
	about(t, "after the first", g.do("cast zap").run(20).enemy(0).At().X, 12)
	about(t, "after the second", g.do("cast zap").run(10).enemy(0).At().X, 10)
}

func TestPushStopsAtTheEntry(t *testing.T) {
	g := play(t, corridor, caster(`{kind: PUSH, distance: 16}`)).do("start_wave").run(15)
	about(t, "x", g.do("cast zap").run(8).enemy(0).At().X, 1)
	equal(t, "leaks", g.finish().Ledger().Leaks, 1)
}

func TestStatChanges(t *testing.T) {
	var effects []string
	for _, stat := range []string{"DAMAGE", "RATE", "RANGE", "SPEED", "HP", "ARMOR", "RESIST", "LUCK", "BOUNTY"} {
		effects = append(effects, `{kind: STAT, stat: `+stat+`, amount: 0.25, duration: 1, self: true}`)
	}
	g := play(t, corridor, caster(strings.Join(effects, ","))+`characters.hero {damage: 8, range: 4, armor: 0.7}`).do("start_wave").run(1)
	plain := *g.Hero().Stats()
	g.do("cast zap").run(30)
	equal(t, "stats", *g.Hero().Stats(), components.Stats{
		Power: 1_250_000, Damage: 10_000_000, Range: 5_000_000, Speed: 3_750_000, Cooldown: 800_000, Targets: 1,
		Armor: 800_000, Resist: 250_000, Luck: 250_000, Bounty: 250_000,
	})
	about(t, "health", g.Hero().Health().Now, 1250)
	equal(t, "stats afterwards", *g.run(1).Hero().Stats(), plain)
	about(t, "health afterwards", g.Hero().Health().Now, 1000)
}

func TestLastingChangesAddUpAndPassingOnesDoNot(t *testing.T) {
	g := play(t, corridor, caster(`{kind: STAT, stat: SPEED, amount: 0.1}, {kind: STAT, stat: SPEED, amount: 0.5, duration: 9},
		{kind: STAT, stat: SPEED, amount: 0.3, duration: 9}, {kind: STAT, stat: SPEED, amount: -0.2, duration: 9}`))
	g.do("start_wave").run(1).do("cast zap").run(3).do("cast zap")
	about(t, "speed", g.enemy(0).Stats().Speed, 3*(1+0.1+0.1+0.5-0.2))
}

func TestShieldRunsOut(t *testing.T) {
	g := play(t, corridor, caster(`{kind: SHIELD, amount: 40, duration: 1}`)).do("start_wave").run(1).do("cast zap")
	about(t, "shield", g.run(30).enemy(0).Shield(), 40)
	about(t, "shield afterwards", g.run(1).enemy(0).Shield(), 0)
}

func TestBurnsStackByTowerAndABuffDoesNotDoubleOne(t *testing.T) {
	g := play(t, corridor, `
		towers.pin {damage: 0, effects: [{kind: BURN, damage_per_second: 10, duration: 9}]}
		enemies.walker {hp: 1000, resist: 1}
		characters.hero {abilities: [bless]}
		abilities.bless {cooldown: 9, target: TOWERS, radius: 30, effects: [{kind: STAT, stat: DAMAGE, amount: 1, duration: 9}]}`)
	g.do("build pin 3,1", "build pin 4,1", "start_wave").run(30).do("cast bless").run(1)
	about(t, "after a second", g.enemy(0).Health().Taken, 20)
	about(t, "after a blessed second", g.run(30).enemy(0).Health().Taken, 60)
}

func TestAnEffectMayHaveItsOwnStyle(t *testing.T) {
	g := play(t, corridor, caster(`{kind: DAMAGE, amount: 10}, {kind: DAMAGE, amount: 20, fighting_style: ML},
		{kind: BURN, damage_per_second: 8, duration: 1, fighting_style: MH}`)+`enemies.walker {armor: 1, resist: 0.5}`)
	about(t, "taken", g.do("start_wave").run(1).do("cast zap").run(40).enemy(0).Health().Taken, 14)
}

func TestNobodyTauntsItself(t *testing.T) {
	g := play(t, corridor, caster(`{kind: TAUNT, duration: 9, self: true}, {kind: SLOW, amount: 0.1, duration: 1}`)+`characters.hero {damage: 5, range: 1}`)
	about(t, "taken", g.do("start_wave").run(1).do("cast zap").run(30).Hero().Health().Taken, 0)
}

func TestSummonsOfTheLivingPayNothing(t *testing.T) {
	g := play(t, corridor, `
		enemies.witch {extends: walker, hp: 50, bounty: 0, abilities: [call]}
		abilities.call {trigger: ON_SPAWN, effects: [{kind: SUMMON, enemy: walker, count: 2}]}
		towers.pin {damage: 100}`+wave(`{enemy: witch}`)).do("build pin 3,1", "start_wave").finish()
	equal(t, "kills", g.Ledger().Kills, 3)
	equal(t, "gold", g.Ledger().Gold, 950)
}

func TestEndlessSplittingStopsAtTheDepthLimit(t *testing.T) {
	g := play(t, corridor, `
		enemies.walker {abilities: [split]}
		abilities.split {trigger: ON_DEATH, effects: [{kind: SUMMON, enemy: walker, count: 2}]}
		towers.pin {damage: 100, pulse: true, cooldown: 0.1}`).do("build pin 3,1", "start_wave").finish()
	equal(t, "kills", g.Ledger().Kills, 1+2+4+8+16)
}

func TestAFlyerOverWaterDropsItsWalkersOnLand(t *testing.T) {
	g := play(t, `
		#########
		#1~~~~~O#
		#.~~~~~.#
		#.......#
		####H####`, caster(`{kind: DAMAGE, amount: 500}`)+`
		enemies.bat {extends: walker, flying: true, abilities: [drop]}
		abilities.drop {trigger: ON_DEATH, effects: [{kind: SUMMON, enemy: walker}]}`+wave(`{enemy: bat, hp_scale: 2}`))
	g.do("start_wave").run(30).do("cast zap").run(1)
	about(t, "y", g.enemy(0).At().Y, 3)
	about(t, "inherited health", g.enemy(0).Health().Max, 200)
	equal(t, "leaks", g.finish().Ledger().Leaks, 1)
}

func TestASummonedNPCFightsAndLeavesWithItsWares(t *testing.T) {
	g := play(t, corridor, `
		characters.hero {abilities: [call]}
		abilities.call {cooldown: 60, effects: [{kind: SUMMON, npc: dog, duration: 5}]}
		npcs.dog {hp: 10, hostility: HOSTILE, damage: 100, stock: 1}
		items.ring {}
		waves.waves {list: [{groups: [{enemy: walker}]}, {groups: [{enemy: walker}]}]}`).do("cast call", "start_wave").finish()
	about(t, "damage by NPCs", g.Ledger().Damage.NPCs, 100)
	equal(t, "for sale", g.items(components.ForSale), "ring")
	equal(t, "vanished early", g.run(149-int(g.Now())).count(ecs.Vanished), 0)
	equal(t, "vanished", g.run(1).count(ecs.Vanished), 1)
	equal(t, "for sale afterwards", g.items(components.ForSale), "")
}

func TestALoopOfSummonedNPCsIsBounded(t *testing.T) {
	g := play(t, corridor, `
		npcs.rabbit {hp: 1, abilities: [breed]}
		abilities.breed {trigger: ON_SPAWN, effects: [{kind: SUMMON, npc: rabbit, count: 100}]}
		maps.field {npcs: [{npc: rabbit, at: [5, 3]}]}`).run(9)
	equal(t, "NPCs", len(g.All(components.NPC)), 512)
}

func TestASoldTowersShotStillSummons(t *testing.T) {
	g := play(t, corridor, `towers.pin {projectile_speed: 9, effects: [{kind: SUMMON, enemy: walker}]}`)
	equal(t, "leaks", g.do("build pin 9,1", "start_wave").run(1).do("sell 9,1").finish().Ledger().Leaks, 2)
}

func TestTheEnragedDoNotSplit(t *testing.T) {
	g := play(t, corridor, `
		rules.rules {enrage_after: 1}
		enemies.walker {abilities: [split]}
		abilities.split {trigger: ON_DEATH, effects: [{kind: SUMMON, enemy: walker, count: 2}]}`)
	equal(t, "spawned", g.do("build pin 9,1", "start_wave").finish().count(ecs.Spawned), 1)
	equal(t, "kills", g.Ledger().Kills, 1)
}
