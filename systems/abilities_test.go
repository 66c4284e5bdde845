package systems_test

import (
	"testing"

	"crawler/components"
	"crawler/ecs"
)

func TestEveryTrigger(t *testing.T) {
	// The walker lives for five seconds. It is hit at 0, 1 ... 5 s, and attacks at 0, 2 and 4 s; its second blow kills the hero.
	for trigger, uses := range map[string]int{
		"ACTIVE, cooldown: 2": 2, "AUTO, cooldown: 1.2": 4, "ON_ATTACK": 2, "ON_HURT": 5, "ON_HURT, cooldown: 2.5": 2, "ON_HURT, below: 0.5": 3,
		"ON_KILL": 1, "ON_DEATH": 1, "ON_SPAWN": 1, "ON_LOW_HEALTH, below: 0.5": 1,
	} {
		g := play(t, corridor, `
			characters.hero {hp: 20}
			enemies.walker {hp: 150, speed: 1, hostility: HOSTILE, damage: 10, range: 30, cooldown: 2, abilities: [trick]}
			abilities.trick {trigger: `+trigger+`, effects: [{kind: STAT, stat: BOUNTY, amount: 1}]}`)
		equal(t, trigger, g.do("build pin 3,1", "start_wave").finish().count(ecs.Used), uses)
	}
}

func TestAnAnswerGoesToWhoeverTookPart(t *testing.T) {
	// The hero attacks the first, and is hurt by the second, in the same tick.
	g := play(t, corridor, `
		characters.hero {damage: 1, cooldown: 9, abilities: [echo, thorns]}
		abilities.echo {trigger: ON_ATTACK, target: FOES, effects: [{kind: DAMAGE, amount: 10}]}
		abilities.thorns {trigger: ON_HURT, target: FOES, effects: [{kind: DAMAGE, amount: 20}]}
		enemies.archer {hp: 100, damage: 1, range: 30, cooldown: 9}`+wave(`{enemy: walker}, {enemy: archer}`))
	equal(t, "wounds", g.do("start_wave").run(2).wounds(), "11 20")
}

const slammer = `
	enemies.walker {hostility: HOSTILE, abilities: [slam]}
	abilities.slam {trigger: AUTO, cooldown: 3, windup: 1, target: FOES, range: 30, radius: 1, effects: [{kind: DAMAGE, amount: 70}]}`

func TestAWindupIsAnnouncedAndCanBeDodgedOrBroken(t *testing.T) {
	for answer, taken := range map[string]float64{"move 11,3": 70, "move 14,3": 0, "cast zap": 0} {
		g := play(t, corridor, slammer+caster(`{kind: STUN, duration: 0.1}`)).do("start_wave").run(91)
		equal(t, "announced", g.count(ecs.WoundUp), 1)
		equal(t, "place", g.enemy(0).Caster().Windup.Centre, g.Hero().At())
		at := g.enemy(0).At()
		g.run(5).do(answer).run(24)
		equal(t, "it stood still", g.enemy(0).At() == at, answer != "cast zap")
		about(t, "taken before it lands", g.Hero().Health().Taken, 0)
		about(t, "taken after "+answer, g.run(1).Hero().Health().Taken, taken)
	}
}

func TestPhasesComeOnceEachAndAStunOnlyPutsOneOff(t *testing.T) {
	g := play(t, corridor, caster(`{kind: DAMAGE, amount: 20}, {kind: STUN, duration: 0.2}`)+`
		enemies.walker {speed: 1, abilities: [second, third]}
		abilities.second {trigger: ON_LOW_HEALTH, below: 0.8, effects: [{kind: STAT, stat: SPEED, amount: 1}]}
		abilities.third {trigger: ON_LOW_HEALTH, below: 0.6, windup: 1, effects: [{kind: STAT, stat: SPEED, amount: 1}]}`)
	about(t, "first phase", g.do("start_wave").run(9).enemy(0).Stats().Speed, 1)
	about(t, "second phase", g.do("cast zap").run(9).enemy(0).Stats().Speed, 2)
	about(t, "broken off", g.do("cast zap").run(20).do("cast zap").run(20).enemy(0).Stats().Speed, 2)
	about(t, "third phase", g.run(120).enemy(0).Stats().Speed, 3)
}

func TestCastingIsChecked(t *testing.T) {
	g := play(t, corridor, `
		characters.hero {abilities: [jab, bomb, panic, aura]}
		abilities.jab {cooldown: 2, target: FOES, range: 3, effects: [{kind: DAMAGE, amount: 10}]}
		abilities.bomb {cooldown: 2, windup: 0.5, target: FOES, range: 5, radius: 1, effects: [{kind: DAMAGE, amount: 30}]}
		abilities.panic {cooldown: 2, below: 0.5, effects: [{kind: SHIELD, amount: 1}]}
		abilities.aura {trigger: AUTO, cooldown: 2, effects: [{kind: SHIELD, amount: 1}]}`).do("start_wave").run(65)
	g.refuse("cast aura", "no ability").refuse("cast panic", "not wounded enough").refuse("cast jab", "nobody")
	g.refuse("cast bomb 2,2", "out of reach").refuse("cast jab 9,2", "out of reach")
	g.do("cast bomb 9,2").refuse("cast jab", "cannot act")
	equal(t, "after the bomb", g.run(15).wounds(), "30")
	equal(t, "after the jab", g.do("cast jab").wounds(), "40")
	g.run(44).refuse("cast bomb 9,2", "not ready").run(1).do("cast bomb 9,2")
}

func TestAnAbilityIsNotSpentOnWhatItCannotTouch(t *testing.T) {
	g := play(t, corridor, caster(`{kind: DAMAGE, amount: 10}`)+`
		characters.hero {fighting_style: PL}
		enemies.bat {extends: walker, flying: true}`+wave(`{enemy: bat}, {enemy: walker, delay: 1}`))
	g.do("start_wave").run(10).refuse("cast zap", "nobody")
	equal(t, "wounds", g.run(30).do("cast zap").wounds(), "0 10")
}

func TestHealersMendTheWorstHurtButNoHealer(t *testing.T) {
	g := play(t, corridor, caster(`{kind: DAMAGE, amount: 40}`)+`
		abilities.zap {radius: 5}
		enemies.shaman {extends: walker, hp: 50, abilities: [mend]}
		enemies.giant {extends: walker, hp: 400}
		abilities.mend {trigger: AUTO, cooldown: 1, target: ALLIES, range: 5, effects: [{kind: HEAL, amount: 10}]}`+
		wave(`{enemy: giant}, {enemy: walker}, {enemy: shaman, count: 2, interval: 0}`)).do("start_wave").run(40)
	equal(t, "heals with nobody hurt", g.count(ecs.Used), 0)
	g.do("cast zap").run(1)
	for i, want := range []float64{360, 80, 10, 10} {
		about(t, "health", g.enemy(i).Health().Now, want)
	}
}

func TestAnAuraHelpsTheTowersInItsRadius(t *testing.T) {
	g := play(t, corridor, `
		towers.post {abilities: [rally]}
		abilities.rally {trigger: AUTO, cooldown: 1, target: TOWERS, radius: 2, effects: [{kind: STAT, stat: DAMAGE, amount: 0.2, duration: 2}]}`)
	g.do("build pin 3,1", "build pin 9,1", "build post 4,1", "build post 5,1").run(200)
	about(t, "near two posts", g.tower(0).Stats().Damage, 30)
	about(t, "far", g.tower(1).Stats().Damage, 25)
	about(t, "once they are sold", g.do("sell 4,1", "sell 5,1").run(61).tower(0).Stats().Damage, 25)
}

func TestATotemWorksUntilTheHeroBreaksIt(t *testing.T) {
	g := play(t, corridor, `
		characters.hero {damage: 10, range: 1.5, speed: 30}
		enemies.walker {hp: 1000, speed: 1, hostility: HOSTILE, towers: [totem], plant_delay: 2}
		towers.totem {hp: 30, abilities: [hex]}
		towers.pin {damage: 1, splash: 30}
		abilities.hex {trigger: AUTO, cooldown: 1, target: TOWERS, radius: 3, effects: [{kind: STUN, duration: 1}]}
		rules.rules {repeat_strength: 1}`).do("build pin 3,1", "build pin 20,1", "start_wave")
	equal(t, "totems before the delay", len(g.run(60).All(components.Totem)), 0)
	totem, dealt := g.run(3).nth(components.Totem, 0), g.tower(0).Fighter().Dealt
	equal(t, "totems later", len(g.run(120).All(components.Totem)), 1)
	about(t, "its wounds from towers", totem.Health().Taken, 0)
	equal(t, "the hexed tower's damage", g.tower(0).Fighter().Dealt, dealt)
	equal(t, "totems after the hero's visit", len(g.do("move 3,3").run(90).All(components.Totem)), 0)
	equal(t, "the tower fires again", g.run(60).tower(0).Fighter().Dealt > dealt, true)
}

func TestADyingGiftGoesToTheLivingAndNotToTheGiver(t *testing.T) {
	g := play(t, corridor, `
		enemies.martyr {hp: 1, abilities: [gift]}
		abilities.gift {trigger: ON_DEATH, target: ALLIES, range: 5, effects: [{kind: SHIELD, amount: 30}, {kind: SUMMON, enemy: walker}]}`+
		wave(`{enemy: martyr}, {enemy: walker}`)).do("build pin 3,1", "target weakest 3,1", "start_wave").run(1)
	about(t, "the walker's shield", g.enemy(0).Shield(), 30)
}
