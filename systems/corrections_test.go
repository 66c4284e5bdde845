package systems_test

import (
	"fmt"
	"strings"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
)

// The sample cases have one example of each of these rules. Here each must hold for other owners and effects.

func TestAPushedEnemyWalksThroughItsWaypointAgain(t *testing.T) {
	g := play(t, "1.....O ##.#### ##.#### ##H####", "maps.field {routes: [{entry: 1, via: [[2, 2]]}]}"+casting(`{kind: PUSH, distance: 4}`))
	g.do("start_wave").run(65).do("cast trick").run(20)
	equal(t, "waypoints behind it", g.enemy(0).Route().Leg, 0)
	within(t, "ticks: 10 tiles, 4 again, and the slide", g.finish().Now(), 159, 161)
}

func TestEveryAttackerPrefersWhomItCanHurtAndWhoIsNotDoomed(t *testing.T) {
	for _, mode := range components.First.Names() {
		for _, proof := range []string{"armor: 1", "takes: {physical: 0}"} {
			for _, attacker := range []string{"towers.post", "characters.hero", "npcs.archer", "traps.darts"} {
				g := playWith(t, `
					npcs.archer {hp: 1, hostility: HOSTILE, fighting_style: PH, speed: 0}
					traps.darts {}
					maps.field {npcs: [{npc: archer, at: [5, 3]}], traps: [{trap: darts, at: [9, 2]}]}
					enemies.golem {hp: 100, speed: 0.01, `+proof+"}\n"+
					attacker+` {damage: 100, range: 30, cooldown: 0.1, projectile_speed: 2, can_hit: "target.has('enemy')", targeting: `+strings.ToUpper(mode)+"}"+dummies(1)+
					wave(`{enemy: golem}, {enemy: walker, count: 2, interval: 0}`)).do("build post 9,1", "start_wave").run(4)
				for i, want := range []float64{0, 100, 100} {
					about(t, mode+" "+proof+" "+attacker, g.enemy(i).Health().Incoming, want)
				}
			}
		}
	}
}

func TestAnEnemyIsFreeAFifthOfTheTimeUnderAnyMixOfHolds(t *testing.T) {
	holds := []string{"STUN, duration: 0.1", "STUN, duration: 7", "TAUNT, duration: 2", "PUSH, distance: 0.5", "PUSH, distance: 6"}
	for _, strength := range []string{"0.5", "1"} {
		for i, first := range holds {
			for _, second := range holds[i:] {
				g := playWith(t, "rules.rules {repeat_strength: "+strength+`}
					towers.post {range: 30, cooldown: 0.2, effects: [{kind: `+first+`}]}
					relics.idol {abilities: [{trigger: AUTO, cooldown: 0.7, target: ENEMIES, effects: [{kind: `+second+`}]}]}`).do("build post 3,1", "start_wave")
				// Five times its 200 ticks of walking, and one spell that it is not there to be paid back for.
				within(t, strength+": "+first+" with "+second, g.finish().Now(), 201, 1000+14*content.TicksPerSecond)
			}
		}
	}
}

func TestWhatADeathLeavesBehindCostsAtMostItsLeakThroughAllGenerations(t *testing.T) {
	const split = `effects: [{kind: SUMMON, enemy: child, count: 3}]`
	for _, definitions := range []string{
		`enemies.walker {abilities: [{trigger: ON_DEATH, ` + split + `}]}`,
		`relics.rot {abilities: [{trigger: ON_DEATH, of: true, target: ACTOR, ` + split + `}]}`,
		`towers.pin {abilities: [{trigger: ON_KILL, target: OTHER, ` + split + `}]}`,
		`statuses.eggs {abilities: [{trigger: ON_DEATH, ` + split + `}]}
		relics.rot {abilities: [{trigger: ON_SPAWN, of: "actor.has('enemy')", target: ACTOR, effects: [{kind: STATUS, status: eggs}]}]}`,
	} {
		g := playWith(t, "towers.pin {damage: 100}\nenemies.walker {leak: 3}\nenemies.child {hp: 1, speed: 9, leak: 2}\n"+definitions)
		g.do("build pin 3,1", "start_wave").run(31).do("sell 3,1").finish()
		within(t, "leaks", g.Ledger().Leaks, 2, 5)
		equal(t, definitions, g.Ledger().Lives, 7)
	}
}

func TestAnUpgradeKeepsItsCooldownsItsUsesAndItsWindup(t *testing.T) {
	for _, c := range []struct{ old, upgrade, want string }{
		{"{trigger: AUTO, cooldown: 9, " + pay("1") + "}", "{trigger: AUTO, cooldown: 9, " + pay("2") + "}", "1"},
		{"once", "once", "3"}, {"slow", "slow", "4"},
	} {
		g := playWith(t, `
			abilities.once {trigger: AUTO, cooldown: 0.1, uses: 1, `+pay("3")+`}
			abilities.slow {trigger: AUTO, cooldown: 9, windup: 1, `+pay("4")+`}
			towers.post {upgrades: [pin], abilities: [`+c.old+`]}
			towers.pin {abilities: [`+c.upgrade+`]}`)
		equal(t, c.old, g.do("build post 3,1").run(5).do("upgrade pin 3,1").run(200).earnings(), c.want)
	}
}

func TestSellingEndsEveryKindOfSummonAndBuff(t *testing.T) {
	for _, effect := range []string{
		"STAT, stat: ARMOR, amount: 0.1", "STAT, stat: ARMOR, amount: 0.1, duration: 99", "SHIELD, amount: 9", "STATUS, status: blessed", "SUMMON, npc: monk", "SUMMON, trap: embers",
	} {
		for _, seller := range []string{"build post 3,1|sell 3,1", "place_trap shrine 3,2|sell 3,2"} {
			g := playWith(t, `
				statuses.blessed {}
				traps.embers {damage: 1}
				npcs.monk {hp: 1, abilities: [{trigger: ON_SPAWN, target: HERO, effects: [{kind: STATUS, status: blessed}]}]}
				abilities.gift {trigger: ON_SPAWN, target: HERO, effects: [{kind: `+effect+`}]}
				towers.post {abilities: [gift]}
				traps.shrine {cost: 1, abilities: [gift]}
				maps.field {kit: [shrine]}`)
			left := func() int {
				return len(g.Hero().Statuses().List) + len(g.Each(ecs.Query{With: components.HasSummoned}))
			}
			build, sell, _ := strings.Cut(seller, "|")
			g.do(build)
			within(t, effect+" given", left(), 1, 2)
			g.do(sell)
			equal(t, effect+" left", left(), 0)
		}
	}
}

func TestOneAttackHitsEachEnemyOnceWhateverItsShape(t *testing.T) {
	shapes := []string{"splash: 2", "targets: 3", "chain: {jumps: 5}", "pierce: 5", "projectile_speed: 9"}
	for mix := 1; mix < 1<<len(shapes); mix++ {
		fields := ""
		for i, shape := range shapes {
			if mix>>i&1 == 1 {
				fields += shape + ", "
			}
		}
		g := playWith(t, "towers.pin {"+fields+"cooldown: 99, damage: 10, effects: [{kind: DAMAGE, amount: 1}], abilities: [{trigger: ON_HIT, target: OTHER, "+prick+"}]}"+dummies(3))
		want := map[bool]string{true: "12 0 0", false: "12 12 12"}[fields == "projectile_speed: 9, "]
		equal(t, fields, g.do("build pin 3,1", "start_wave").run(60).wounds(), want)
	}
}

func TestNothingFromAFloorTrapTouchesFlyers(t *testing.T) {
	for _, fields := range []string{
		"splash: 9, effects: [{kind: SLOW, amount: 0.5, duration: 9}]", "chain: {jumps: 1, range: 9}",
		"abilities: [{trigger: ON_HIT, target: ENEMIES, radius: 9, effects: [{kind: DAMAGE, amount: 1}, {kind: STUN, duration: 1}]}]",
		"abilities: [{trigger: ALWAYS, target: ENEMIES, radius: 9, effects: [{kind: STAT, stat: SPEED, amount: -0.1}]}]",
		"effects: [{kind: STATUS, status: plague}]",
	} {
		g := playWith(t, `
			statuses.plague {abilities: [{trigger: ON_STATUS, target: ENEMIES, radius: 9, effects: [{kind: DAMAGE, amount: 1}]}]}
			enemies.bat {hp: 9, speed: 3, flying: true}
			maps.field {traps: [{trap: tack, at: [2, 2]}]}
			traps.tack {damage: 1, fighting_style: MH, `+fields+"}"+wave(`{enemy: walker}, {enemy: bat}`)).do("start_wave").run(15)
		equal(t, "the walker is hit", g.enemy(0).Health().Taken > 0, true)
		equal(t, fields, g.enemy(1).Health().Taken > 0 || g.enemy(1).Afflicted(), false)
	}
}

func TestWhatTheLivingSummonScoresNothingAndTheDepthIsCounted(t *testing.T) {
	g := playWith(t, `
		rules.rules {summon_depth: 1}
		towers.pin {damage: 100, splash: 9}
		relics.horn {abilities: [{trigger: ON_WAVE_START, effects: [{kind: SUMMON, enemy: walker}]}]}
		enemies.walker {abilities: [{trigger: ON_SPAWN, effects: [{kind: SUMMON, enemy: walker, count: 2}]}]}`).do("build pin 3,1", "start_wave").finish()
	equal(t, "kills", g.Ledger().Kills, 4)
	equal(t, "earnings", g.earnings(), "5")
	equal(t, "score", g.Score(), 1+100+100)
	equal(t, "too deep", g.Ledger().Overflow.DeepSummons, 6)
}

func TestAWavesHealthIsWhatItTakesToKillIt(t *testing.T) {
	g := playWith(t, `
		difficulties.normal {hp: 2, damage: 3}
		towers.pin {damage: 7, cooldown: 0.01}
		enemies.child {hp: 30, speed: 0.1}
		enemies.walker {abilities: [{trigger: ON_SPAWN, effects: [{kind: SHIELD, amount: 10, fraction: 0.1}]},
			{trigger: ON_DEATH, effects: [{kind: SUMMON, enemy: child, count: 2}]}]}`+wave(`{enemy: walker, count: 2, hp_scale: 1.5}`))
	plan := g.PlanWave(1)
	equal(t, "health", g.Census(&plan).HP, g.do("build pin 3,1", "start_wave").finish().Ledger().Damage.Towers)
}

func TestPlantersLeftAloneCostNoMoreLaterThanEarlier(t *testing.T) {
	library := testpack.Base(t)
	work := func(ticks content.Tick) (entities, totems int) {
		g := playWith(t, fmt.Sprintf(`
			maps.field {lives: 1e9}
			enemies.walker {towers: [post], plant_delay: 1}
			rules.rules {max_totems: %d}`, library.Rules.All()[0].MaxTotems)+wave(`{enemy: walker, count: 1000, interval: 0.2}`)).do("start_wave")
		for g.step(1).Now() < ticks {
			entities += len(g.Each(ecs.Query{}))
		}
		return entities, len(g.All(components.Totem))
	}
	short, _ := work(900)
	long, totems := work(3600)
	equal(t, "totems", totems, library.Rules.All()[0].MaxTotems)
	within(t, "the work of four times the ticks", long, 4*short, 9*short/2)
}
