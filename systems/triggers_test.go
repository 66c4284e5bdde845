package systems_test

import (
	"fmt"
	"strings"
	"testing"

	"crawler/components"
	"crawler/ecs"
)

func TestEveryOwnerCanHaveAbilities(t *testing.T) {
	const abilities = `abilities: [{trigger: ON_WAVE_END, effects: [{kind: GOLD, amount: 7}]}]`
	for owner, definitions := range map[string]string{
		"character":  `characters.hero {%s}`,
		"NPC":        `npcs.monk {hp: 1, %s}` + "\nmaps.field {npcs: [{npc: monk, at: [3, 3]}]}",
		"enemy":      `enemies.late {hp: 1, speed: 0.01, %s}` + "\nwaves.waves {list: [{groups: [{enemy: walker}]}, {groups: [{enemy: late}]}]}",
		"tower":      `towers.post {%s}`,
		"trap":       `traps.tack {%s}` + "\nmaps.field {traps: [{trap: tack, at: [3, 2]}]}",
		"item":       `items.ring {%s}`,
		"weapon":     `weapons.club {damage: 1, %s}`,
		"status":     `statuses.rich {%s}` + "\ncharacters.hero {abilities: [{trigger: ON_SPAWN, effects: [{kind: STATUS, status: rich}]}]}",
		"talent":     `talents.thrift {%s}`,
		"relic":      `relics.idol {%s}`,
		"mutator":    `mutators.plenty {%s}`,
		"map":        `maps.field {%s}`,
		"wave":       `waves.waves {list: [{groups: [{enemy: walker}], %s}]}`,
		"difficulty": `difficulties.normal {%s}`,
	} {
		g := playWith(t, "rules.rules {early_call: 0}\nenemies.walker {bounty: 0}\n"+fmt.Sprintf(definitions, abilities)).do("build post 3,1", "start_wave")
		_ = g.try("start_wave") // only the enemy has a second
		equal(t, owner, g.run(201).earnings(), "7")
	}
}

func TestEveryTriggerNamesItsActorAndOtherToItsOwnerAndToAListener(t *testing.T) {
	// The pin, at x = 3, kills the walker with its fourth hit, at x = 10.1. The runner, which it cannot hit, leaks at x = 21.
	const scene = `
		statuses.wet {duration: 0.5}
		enemies.walker {bounty: 0}
		enemies.runner {hp: 1, speed: 30}
		abilities.splash {manual: true, cooldown: 1, effects: [{kind: STAT, stat: LUCK, amount: -1}]}
		towers.pin {can_hit: "target.has('walker')", effects: [{kind: STATUS, status: wet, if: "target.hp == 75"}]}
		waves.waves {list: [{groups: [{enemy: walker}, {enemy: runner}]}, {groups: [{enemy: walker}]}]}
		`
	for _, c := range []struct{ trigger, owner, asks, want string }{
		{"ON_ATTACK", "towers.pin", "other.hp + 1", "76 51 26 1"},
		{"ON_HIT", "towers.pin", "other.hp + hit.damage + other.stacks('wet')", "101 75 50 25"},
		{"ON_KILL", "towers.pin", "other.x", "10"},
		{"ON_SPAWN", "towers.pin", "actor.x", "3"},
		{"ON_SELL", "towers.pin", "actor.kills", "35 1"},
		{"ON_CAST", "towers.pin", "actor.x", "3"},
		{"ON_HURT", "enemies.walker", "actor.hp + other.x", "78 53 28"},
		{"ON_DEATH", "enemies.walker", "actor.hp + other.x", "3"},
		{"ON_LOW_HEALTH, below: 0.5", "enemies.walker", "actor.hp", "50"},
		{"ON_STATUS, status: wet", "enemies.walker", "other.x", "3"},
		{"ON_EXPIRE, status: wet", "enemies.walker", "actor.x", "2"},
		{"ON_LEAK", "enemies.runner", "actor.x", "21"},
	} {
		_, id, _ := strings.Cut(c.owner, ".")
		own := map[bool]string{true: "splash, "}[id == "pin"]
		for how, definitions := range map[string]string{
			"its own":   fmt.Sprintf(`%s {abilities: [%s{trigger: %s, %s}]}`, c.owner, own, c.trigger, pay(c.asks)),
			"a relic's": fmt.Sprintf(`relics.ear {abilities: [{trigger: %s, of: "actor.has('%s')", %s}]}`, c.trigger, id, pay(c.asks)),
			"a hero's":  fmt.Sprintf(`characters.hero {abilities: [{trigger: %s, of: "actor.has('%s')", %s}]}`, c.trigger, id, pay(c.asks)),
		} {
			g := playWith(t, scene+"towers.pin {abilities: [splash]}\n"+definitions).do("build pin 3,1", "cast splash from:3,1", "start_wave").finish()
			if c.trigger == "ON_SELL" {
				g.do("sell 3,1")
			}
			equal(t, how+" "+c.trigger, g.earnings(), c.want)
		}
	}
}

func TestWithoutOfAnAbilityHearsOnlyItsOwner(t *testing.T) {
	g := playWith(t, `towers.post {damage: 1, range: 1, abilities: [{trigger: ON_KILL, `+pay("1")+`}]}`+dummies(1)).do("build post 19,1", "build pin 3,1", "start_wave")
	equal(t, "earnings", g.finish().earnings(), "")
}

func TestAnAbilitysDamageIsNoHitButItHurtsAndKills(t *testing.T) {
	g := playWith(t, `
		characters.hero {abilities: [{trigger: AUTO, cooldown: 1, target: FOES, effects: [{kind: DAMAGE, amount: 60}]}]}
		relics.ear {abilities: [{trigger: ON_HIT, of: true, `+pay("1")+`}, {trigger: ON_HURT, of: true, `+pay("2")+`}, {trigger: ON_KILL, of: true, `+pay("3")+`}]}`+dummies(1))
	equal(t, "earnings", g.do("start_wave").finish().earnings(), "2 3")
}

func TestWaveTriggersKnowTheirWaveAndComeBetweenRewardAndVictory(t *testing.T) {
	g := playWith(t, `
		rules.rules {early_call: 0, early_call_share: 0}
		enemies.runner {hp: 1, speed: 30, leak: 0}
		relics.ear {abilities: [{trigger: ON_WAVE_START, `+pay("wave")+`}, {trigger: ON_WAVE_END, effects: [{kind: GOLD, amount: "10 * wave"}, {kind: LIVES, amount: 3}]}]}
		waves.waves {list: [{reward: 100, groups: [{enemy: walker}]}, {reward: 200, groups: [{enemy: runner}]}]}`).do("start_wave", "start_wave").finish()
	equal(t, "earnings", g.earnings(), "1 2 200 20 100 10")
	equal(t, "lives at the victory", g.Ledger().VictoryLives, 15)
}

func TestAWavesAbilitiesHoldFromItsCallToItsEnd(t *testing.T) {
	g := playWith(t, `waves.waves {list: [
		{groups: [{enemy: walker}], abilities: [{trigger: ALWAYS, target: HERO, effects: [{kind: STAT, stat: ARMOR, amount: 0.5}]}]}, {groups: [{enemy: walker}]}]}`)
	about(t, "before", g.run(9).Hero().Stats().Armor, 0)
	about(t, "during", g.do("start_wave").Hero().Stats().Armor, 0.5)
	about(t, "after", g.finish().run(6).Hero().Stats().Armor, 0)
}

func TestALeakCanBeForgivenBeforeTheDefeat(t *testing.T) {
	g := playWith(t, "maps.field {lives: 1}\n"+`relics.ankh {abilities: [{trigger: ON_LEAK, of: true, effects: [{kind: LIVES, amount: 1}]}]}`)
	equal(t, "outcome", g.do("start_wave").finish().Ledger().Outcome, ecs.Won)
}

func TestIfEveryUsesAndCooldownCombine(t *testing.T) {
	// The pin's ten hits leave 225, 200 ... 0.
	for fields, want := range map[string]string{
		`if: "other.hp < 60"`: "51 26 1", `every: 4`: "151 51", `uses: 2`: "226 201", `every: 2, uses: 2`: "201 151",
		`every: 2, if: "other.hp < 110"`: "76 26", `cooldown: 3.5`: "226 126 26", `every: 2, cooldown: 2.5`: "201 101 1",
	} {
		g := playWith(t, "enemies.walker {hp: 250}\ntowers.pin {abilities: [{trigger: ON_HIT, "+fields+", "+pay("other.hp + 1")+"}]}"+dummies(1))
		equal(t, fields, g.do("build pin 3,1", "start_wave").finish().earnings(), want)
	}
}

func TestThePlayerPaysForAndCastsOnlyManualAbilities(t *testing.T) {
	g := playWith(t, `
		maps.field {gold: 90}
		abilities.zap {manual: true, cost: 30, cooldown: 1, target: ENEMIES, range: 30, effects: [{kind: DAMAGE, amount: 10}]}
		abilities.leech {cost: 5, cooldown: 99, target: ENEMIES, range: 30, effects: [{kind: DAMAGE, amount: 1}]}
		towers.post {abilities: [zap, leech]}`+dummies(1)).do("build post 3,1").refuse("cast zap from:3,1", "nobody").do("start_wave").run(5)
	equal(t, "only the other has fired", g.wounds(), "1")
	g.refuse("cast leech from:3,1", "no ability").do("cast zap from:3,1").refuse("cast zap from:3,1", "not ready").run(30).do("cast zap").run(30)
	equal(t, "wounds", g.refuse("cast zap", "not enough gold").wounds(), "21")
	equal(t, "gold", g.Ledger().Gold, 15)
}

func TestBelowHoldsForTowersToo(t *testing.T) {
	g := playWith(t, `
		enemies.walker {hostility: HOSTILE, damage: 30, range: 3}
		towers.post {breakable: true, abilities: [{trigger: AUTO, cooldown: 99, below: 0.5, `+pay("self.hp")+`}]}`+dummies(1))
	equal(t, "earnings", g.do("build post 2,1", "start_wave").run(70).earnings(), "40")
}

func TestAPhaseHelpsItsOwnerWithNoFoeNear(t *testing.T) {
	g := playWith(t, `
		enemies.walker {hostility: HOSTILE, damage: 600, range: 30, cooldown: 99}
		items.feather {abilities: [{trigger: ON_LOW_HEALTH, below: 0.5, target: FOES, radius: 2, effects: [{kind: DAMAGE, amount: 9}, {kind: HEAL, amount: 100, self: true}]}]}`)
	about(t, "health", g.do("start_wave").run(3).Hero().Health().Now, 500)
}

func TestAnUnarmedTrapAppearsOnlyOnceArmed(t *testing.T) {
	g := playWith(t, `
		traps.tack {cost: 1, damage: 10}
		maps.field {traps: [{trap: tack, at: [3, 2]}]}
		relics.whetstone {abilities: [{trigger: ON_SPAWN, of: "actor.has('trap')", target: ACTOR, effects: [{kind: STAT, stat: DAMAGE, amount: 1}]}]}`)
	about(t, "damage", g.do("arm 3,2").nth(components.Trap, 0).Stats().Damage, 20)
}

func TestASummonsFirstActFindsItselfAndItsFellows(t *testing.T) {
	g := playWith(t, `
		enemies.walker {hp: 1, abilities: [{trigger: ON_DEATH, effects: [{kind: SUMMON, enemy: child, count: 2}]}]}
		enemies.child {hp: 9, abilities: [{trigger: ON_SPAWN, target: ALLIES, radius: 1, effects: [{kind: STAT, stat: ARMOR, amount: 0.1}]}]}`).do("build pin 3,1", "start_wave").run(1)
	about(t, "the first's armor", g.enemy(0).Stats().Armor, 0.2)
	about(t, "the second's armor", g.enemy(1).Stats().Armor, 0.2)
}
