package systems_test

import (
	"testing"

	"crawler/components"
	"crawler/ecs"
	"crawler/maps"
)

func TestAnEnemysHostility(t *testing.T) {
	for by, hurt := range map[string]func(*game){
		"nobody":   func(*game) {},
		"a tower":  func(g *game) { g.do("build pin 3,1") },
		"a trap":   func(g *game) { g.do("place_trap tack 5,2") },
		"the hero": func(g *game) { g.do("cast zap") },
	} {
		for hostility, fights := range map[string]bool{"PASSIVE": false, "TRIGGERED": by != "nobody", "HOSTILE": true} {
			g := play(t, corridor, caster(`{kind: DAMAGE, amount: 1}`)+`
				traps.tack {damage: 1}
				maps.field {kit: [tack]}
				enemies.walker {hp: 9000, damage: 1, hostility: `+hostility+`}`).do("start_wave").run(1)
			hurt(g)
			equal(t, hostility+" hurt by "+by+" attacks", g.run(250).Hero().Health().Taken > 0, fights)
			equal(t, hostility+" hurt by "+by+" is held", g.Ledger().Leaks == 0, fights)
		}
	}
}

func TestATauntRousesAllButThePassive(t *testing.T) {
	for hostility, taken := range map[string]float64{"PASSIVE": 0, "TRIGGERED": 2} {
		g := play(t, corridor, caster(`{kind: TAUNT, duration: 2}`)+`enemies.walker {damage: 1, range: 30, hostility: `+hostility+`}`)
		about(t, hostility, g.do("start_wave").run(1).do("cast zap").finish().Hero().Health().Taken, taken)
	}
}

const sleeper = `
	npcs.golem {hp: 500, hostility: TRIGGERED, damage: 50, speed: 3}
	maps.field {npcs: [{npc: golem, at: [12, 3]}]}
	waves.waves {list: [{groups: [{enemy: walker}]}, {groups: [{enemy: walker}]}]}
	`

func TestASleeperIsLeftAlone(t *testing.T) {
	g := play(t, corridor, sleeper+`
		characters.hero {damage: 1}
		enemies.walker {hp: 9000, hostility: HOSTILE, damage: 1}`).do("build pin 12,1", "start_wave").run(300)
	about(t, "taken", g.npc().Health().Taken, 0)
	about(t, "dealt", g.npc().Fighter().Dealt, 0)
}

func TestASleeperTurnsOnTheEnemiesWhoseSplashWokeIt(t *testing.T) {
	g := play(t, corridor, sleeper+`enemies.walker {hostility: HOSTILE, damage: 1, splash: 1}`).do("start_wave").finish()
	about(t, "damage by NPCs", g.Ledger().Damage.NPCs, 100)
	about(t, "all that it dealt", g.npc().Fighter().Dealt, 100)
	equal(t, "at home afterwards", g.run(90).npc().At(), maps.Tile{X: 12, Y: 3}.Centre())
	equal(t, "asleep again", g.npc().Health().Provoked, false)
}

func TestASleeperTurnsOnThePlayerWhoseSplashWokeIt(t *testing.T) {
	g := play(t, corridor, sleeper+`towers.pin {damage: 1, splash: 2}`).do("build pin 3,1", "start_wave").finish()
	equal(t, "the hero is hurt", g.Hero().Health().Taken > 0, true)
	about(t, "damage to enemies", g.Ledger().Damage.NPCs, 0)
}

func TestABeastAttacksBothSidesAndGuardsItsChest(t *testing.T) {
	g := play(t, corridor, `
		characters.hero {damage: 10, range: 1.5}
		npcs.yeti {hp: 30, hostility: HOSTILE, damage: 100}
		items.ring {rarity: RARE}
		maps.field {npcs: [{npc: yeti, at: [4, 1], chest: [5, 1]}]}
		waves.waves {list: [{groups: [{enemy: walker}]}, {groups: [{enemy: walker}]}]}`)
	g.refuse("build pin 5,1", "taken").refuse("build pin 4,1", "taken").do("start_wave").finish()
	equal(t, "kills", g.Ledger().Kills, 1)
	g.do("build pin 3,1").run(60).refuse("pick ring", "guard")
	about(t, "its wounds from towers", g.npc().Health().Taken, 0)
	equal(t, "the hero is hurt", g.do("move 5,2").run(200).Hero().Health().Taken > 0, true)
	equal(t, "worn", g.do("pick ring").items(components.Worn), "ring")
}

func TestABeastKeepsToItsLeash(t *testing.T) {
	g := play(t, corridor, `
		npcs.yeti {hp: 30, hostility: HOSTILE, damage: 1, range: 1, speed: 6}
		maps.field {npcs: [{npc: yeti, at: [8, 3]}]}`).run(30)
	within(t, "x while the hero is near", g.npc().Tile().X, 10, 10)
	g.do("move 20,3")
	for range 120 {
		within(t, "x", g.run(1).npc().Tile().X, 8, 12)
	}
	equal(t, "x in the end", g.npc().Tile().X, 8)
}

func TestAPedlarNeverFightsAndNorDoesItsTotem(t *testing.T) {
	g := play(t, corridor, `
		npcs.pedlar {hp: 500, damage: 50, range: 30, abilities: [bomb], towers: [well], plant_delay: 0}
		abilities.bomb {trigger: ON_HURT, target: FOES, radius: 30, effects: [{kind: DAMAGE, amount: 50}]}
		abilities.mend {trigger: AUTO, cooldown: 1, target: ALLIES, radius: 9, effects: [{kind: HEAL, amount: 9}]}
		towers.well {abilities: [mend]}
		maps.field {npcs: [{npc: pedlar, at: [12, 3]}]}
		enemies.walker {hostility: HOSTILE, damage: 1, splash: 2}`).do("start_wave").run(300)
	equal(t, "it is hurt", g.npc().Health().Taken > 0, true)
	about(t, "dealt", g.npc().Fighter().Dealt, 0)
	equal(t, "its well heals the hero", g.count(ecs.Healed) > 0, true)
}

func TestASleeperLeavesTowersAlone(t *testing.T) {
	g := play(t, corridor, sleeper+`
		npcs.golem {abilities: [quake], towers: [post], plant_delay: 0}
		abilities.quake {trigger: AUTO, cooldown: 1, target: TOWERS, radius: 9, effects: [{kind: STUN, duration: 1}]}`)
	equal(t, "abilities used", g.do("build pin 12,1").run(90).count(ecs.Used), 0)
	equal(t, "totems", len(g.All(components.Totem)), 0)
}
