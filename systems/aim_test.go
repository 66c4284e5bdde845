package systems_test

import (
	"testing"

	"crawler/components"
	"crawler/ecs"
	"crawler/maps"
)

// parade has four enemies at x = 3, 7, 10 and 16 after two seconds. The hero is at x = 11.
const parade = `
	enemies.a {hp: 200, speed: 1}
	enemies.b {hp: 400, speed: 3, tags: [marked]}
	enemies.c {hp: 300, speed: 4.5}
	enemies.d {hp: 100, speed: 7.5, tags: [marked]}
	waves.waves {list: [{groups: [{enemy: a}, {enemy: b}, {enemy: c}, {enemy: d}]}]}
	`

const prick = `effects: [{kind: DAMAGE, amount: 1}]`

func TestRangeRadiusOnlyAndPickChooseTheTargets(t *testing.T) {
	for fields, want := range map[string]string{
		`range: 9`: "0 0 1 0", `radius: 4.5`: "0 1 1 0", `range: 2, radius: 3.5`: "0 1 1 0", `range: 9, only: "target.has('marked')"`: "0 1 0 0",
		`radius: 9, only: "target.has('marked')"`: "0 1 0 1", `radius: 9, max_targets: 3`: "0 1 1 1", `max_targets: 2`: "0 1 1 0",
		`range: 2, max_targets: 2`: "0 0 1 0", `pick: FIRST`: "0 0 0 1", `pick: LAST, max_targets: 2`: "1 1 0 0",
		`pick: STRONGEST, radius: 9, max_targets: 2`: "0 1 1 0", `pick: WEAKEST, radius: 9, max_targets: 2`: "1 0 0 1",
		`pick: WEAKEST, max_targets: 1, only: "not target.has('marked')"`: "1 0 0 0", `around: SELF, radius: 4.5`: "0 1 1 0",
	} {
		g := playWith(t, parade+"characters.hero {abilities: [trick]}\nabilities.trick {cooldown: 1, target: ENEMIES, "+fields+", "+prick+"}")
		equal(t, fields, g.do("start_wave").run(60).do("cast trick").wounds(), want)
	}
}

func TestARandomPickIsEvenAndTakesNobodyTwice(t *testing.T) {
	g := playWith(t, "enemies.walker {hp: 1000}\n"+
		`relics.dice {abilities: [{trigger: AUTO, cooldown: 0.1, target: ENEMIES, pick: RANDOM, max_targets: 2, `+prick+`}]}`+dummies(4)).do("start_wave").run(1200)
	for _, e := range g.All(components.Enemy) {
		within(t, "hits", e.Health().Taken.Int(), 165, 235)
	}
	for i := 1; i < len(g.seen); i++ {
		if a, b := g.seen[i-1], g.seen[i]; a.Kind == ecs.Hit && b.Kind == ecs.Hit && a.Who == b.Who {
			t.Fatal("one use hit an enemy twice")
		}
	}
}

func TestWhatHasNoBodyReachesTheWholeField(t *testing.T) {
	for _, c := range []struct{ fields, command, want string }{
		{"", "cast trick", "1 1 1 1"}, {"", "cast trick 3,2", "1 1 1 1"}, {`only: "target.has('marked')",`, "cast trick", "0 1 0 1"},
		{"max_targets: 1,", "cast trick 7,2", "0 1 0 0"}, {"max_targets: 2, pick: FIRST,", "cast trick", "0 0 1 1"}, {"radius: 2.5,", "cast trick 5,2", "1 1 0 0"},
	} {
		g := playWith(t, parade+`enemies.a {hidden: true}
			relics.idol {abilities: [trick]}
			abilities.trick {manual: true, cooldown: 1, target: ENEMIES, `+c.fields+prick+"}")
		equal(t, c.fields+c.command, g.do("start_wave").run(60).do(c.command).wounds(), c.want)
	}
}

func TestATriggersPartiesAreTargetsAndCentres(t *testing.T) {
	// The pin, at x = 3, hits c for 25.
	for fields, want := range map[string]string{
		"target: OTHER": "0 0 26 0", "target: OTHER, range: 5": "0 0 25 0", `target: OTHER, only: "target.hp > 999"`: "0 0 25 0",
		"target: ENEMIES": "0 0 26 0", "target: ENEMIES, max_targets: 1": "1 0 25 0", "target: ENEMIES, around: OTHER, radius: 3.5": "0 1 26 0",
		"target: ENEMIES, around: ACTOR, radius: 4.5": "1 1 25 0", `target: ENEMIES, around: OTHER, radius: 9, max_targets: 1, only: "target != other"`: "0 1 25 0",
	} {
		g := playWith(t, parade+`towers.pin {can_hit: "target.has('c')", abilities: [{trigger: ON_HIT, `+fields+", "+prick+"}]}")
		equal(t, fields, g.do("start_wave").run(59).do("build pin 3,1").run(1).wounds(), want)
	}
}

func TestEachTargetTouchesItsOwn(t *testing.T) {
	for target, want := range map[string]string{
		"SELF": "walker ", "HERO": "hero ", "FOES, radius: 99": "hero monk ", "ALLIES, radius: 99": "walker ", "ENEMIES, radius: 99": "walker ",
		"TOWERS, radius: 99": "post ", "TRAPS, radius: 99": "tack ",
	} {
		g := playWith(t, `
			statuses.touched {}
			npcs.monk {hp: 1}
			traps.tack {damage: 1}
			maps.field {npcs: [{npc: monk, at: [3, 3]}], traps: [{trap: tack, at: [9, 2]}]}
			enemies.walker {hostility: HOSTILE, abilities: [{trigger: ON_SPAWN, target: `+target+`, effects: [{kind: STATUS, status: touched}]}]}`)
		got := ""
		for _, e := range g.do("build post 3,1", "start_wave").run(1).Each(ecs.Query{With: components.HasStatuses}) {
			if e.Afflicted() {
				got += string(e.Def().ID) + " "
			}
		}
		equal(t, target, got, want)
	}
}

func TestAnAnswerWithNoRangeReachesAsFarAsItsOwnersAttack(t *testing.T) {
	for target, want := range map[string]string{"FOES": "0", "ENEMIES": "0", "OTHER": "1", "FOES, range: 20": "1"} {
		for _, owner := range []string{"characters.hero", "items.mail", "talents.spite"} {
			g := playWith(t, "characters.hero {range: 3}\nenemies.walker {hostility: HOSTILE, damage: 1, range: 30}\n"+
				owner+" {abilities: [{trigger: ON_HURT, target: "+target+", "+prick+"}]}")
			equal(t, owner+" "+target, g.do("start_wave").run(1).wounds(), want)
		}
	}
}

func TestAnAimedSummonAppearsWhereItIsAimed(t *testing.T) {
	g := playWith(t, `
		npcs.hound {hp: 1}
		abilities.call {cooldown: 1, target: GROUND, range: 9, effects: [{kind: SUMMON, npc: hound}]}
		characters.hero {abilities: [call]}`).refuse("cast call 21,1", "out of reach").do("cast call 4,1")
	equal(t, "place", g.npc().Tile(), maps.Tile{X: 4, Y: 1})
}

func TestMinRangeCanHitTargetingAndPierce(t *testing.T) {
	for fields, want := range map[string]string{
		"targeting: CLOSEST": "25 0 0 0", "targeting: CLOSEST, min_range: 2": "0 25 0 0", "targeting: STRONGEST": "0 25 0 0",
		`can_hit: "not target.has('marked')"`: "0 0 25 0", `can_hit: "target.has('marked')", splash: 99`: "0 25 0 25",
		`can_hit: "target.has('marked')", chain: {jumps: 3, range: 99}`: "0 25 0 25", `can_hit: "target.has('marked')", pulse: true`: "0 25 0 25",
	} {
		g := playWith(t, parade+"towers.pin {"+fields+"}")
		equal(t, fields, g.do("start_wave").run(59).do("build pin 3,1").run(1).wounds(), want)
	}
	for fields, want := range map[string]string{
		"pierce: 1": "0 0 25 25", "pierce: 2, projectile_speed: 40": "0 25 25 25", "pierce: 9, range: 11": "0 0 25 25", "pierce: 9, projectile_speed: 90, splash: 7": "25 25 25 25",
	} {
		g := play(t, "#H################### 1..................O_", parade+"towers.pin {cooldown: 99, "+fields+"}")
		equal(t, fields, g.do("start_wave").run(59).do("build pin 20,1").run(12).wounds(), want)
	}
}

func TestAShotMissesWhatItCanNoLongerHit(t *testing.T) {
	for _, escape := range []string{"{kind: STATUS, status: burrowed}", "{kind: TRANSFORM, into: moth}"} {
		g := playWith(t, `
			statuses.burrowed {}
			enemies.moth {hp: 100, speed: 0.01, flying: true}
			towers.pin {projectile_speed: 9, ground_only: true, can_hit: "not target.has('burrowed')"}
			enemies.walker {abilities: [{trigger: AUTO, cooldown: 0.5, effects: [`+escape+`]}]}`+dummies(1)).do("build pin 12,1", "start_wave").run(60)
		equal(t, "shots", g.count(ecs.Landed), 1)
		equal(t, escape, g.wounds(), "0")
	}
}

func TestTheHiddenCannotBeAimedAtButSplashFindsThem(t *testing.T) {
	for fields, want := range map[string]string{"splash: 0": "0 0 25 0", "splash: 9": "25 25 25 25", "chain: {jumps: 1, range: 99}": "0 25 25 0"} {
		g := playWith(t, parade+`enemies.d {hidden: "distance(self, other) > 2"}`+"\ntowers.pin {"+fields+"}")
		equal(t, fields, g.do("start_wave").run(59).do("build pin 3,1").run(1).wounds(), want)
	}
}
