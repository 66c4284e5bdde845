package systems_test

import (
	"strings"
	"testing"

	"crawler/components"
	"crawler/ecs"
	"crawler/maps"
)

func TestTheBodilessHearFirstThenTheOldestThenAsWritten(t *testing.T) {
	hear := func(amount string) string { return `{trigger: ON_DEATH, of: true, ` + pay(amount) + `}` }
	g := playWith(t, `
		towers.post {abilities: [`+hear("self.x")+`, `+hear("self.x + 1")+`]}
		enemies.walker {hp: 1, abilities: [{trigger: ON_DEATH, `+pay("9")+`}]}
		characters.hero {abilities: [`+hear("3")+`]}
		relics.ear {abilities: [`+hear("1")+`]}
		waves.waves {list: [{groups: [{enemy: walker}], abilities: [`+hear("2")+`]}]}`).do("build post 6,1", "build post 4,1", "start_wave").run(1)
	equal(t, "earnings, the bounty last", g.do("build post 10,1", "build pin 3,1").run(1).earnings(), "1 2 3 6 7 4 5 9 10 11 5")
}

func TestEventsAreHeardFirstInFirstOutAndEachKillIsOne(t *testing.T) {
	g := playWith(t, `
		towers.pin {damage: 100, splash: 1, abilities: [{trigger: ON_KILL, `+pay("3")+`}, {trigger: ON_ATTACK, `+pay("2")+`}]}
		relics.ear {abilities: [{trigger: ON_DEATH, of: true, `+pay("1")+`}]}`+dummies(5))
	equal(t, "earnings", g.do("build pin 3,1", "start_wave").run(1).earnings(), "1 1 1 1 1 2 3 3 3 3 3")
}

func TestEffectsLandAsWrittenOnAnyNumberOfTargets(t *testing.T) {
	for count, want := range map[int]string{1: "100 60", 3: "100 60"} {
		g := playWith(t, `relics.idol {abilities: [{trigger: AUTO, cooldown: 9, target: ENEMIES,
			effects: [{kind: GOLD, amount: "target.hp"}, {kind: DAMAGE, amount: 40}, {kind: GOLD, amount: "target.hp"}]}]}`+dummies(count))
		equal(t, "earnings", g.do("start_wave").run(1).earnings(), want)
	}
}

func TestAnEffectThatComesOnceAsksItsIfOfEachTarget(t *testing.T) {
	g := playWith(t, `
		enemies.king {hp: 700}
		relics.idol {abilities: [{trigger: AUTO, cooldown: 9, target: ENEMIES, effects: [{kind: DAMAGE, amount: 1}, {kind: GOLD, if: "target.has('king')", amount: "target.hp"}]}]}`+
		wave(`{enemy: walker}, {enemy: king, count: 2, interval: 0}`))
	equal(t, "earnings", g.do("start_wave").run(1).earnings(), "699")
}

func TestAnItemsEffectsLandBeforeAnyoneHearsOfTheHit(t *testing.T) {
	g := playWith(t, `
		characters.hero {damage: 10, abilities: [{trigger: ON_HIT, `+pay("other.hp")+`}]}
		relics.ear {abilities: [{trigger: ON_HIT, of: true, `+pay("other.hp")+`}]}
		items.fang {effects: [{kind: DAMAGE, amount: 5}]}`+dummies(1))
	equal(t, "earnings", g.do("start_wave").run(1).earnings(), "85 85")
}

func TestTwoWearersOfThornsTradeOneBlowEach(t *testing.T) {
	g := playWith(t, `
		abilities.thorns {trigger: ON_HURT, target: OTHER, effects: [{kind: DAMAGE, amount: 10}]}
		characters.hero {damage: 1, cooldown: 99, abilities: [thorns]}
		enemies.walker {hostility: HOSTILE, abilities: [thorns]}`+dummies(1)).do("start_wave").run(30)
	equal(t, "the enemy's wounds", g.wounds(), "11")
	about(t, "the hero's", g.Hero().Health().Taken, 10)
}

func TestAWindupDoesNotSetItselfOffAgain(t *testing.T) {
	g := playWith(t, `
		towers.pin {cooldown: 99}
		enemies.walker {abilities: [{trigger: ON_HURT, windup: 0.1, effects: [{kind: DAMAGE, amount: 1}]}]}`+dummies(1))
	equal(t, "wounds", g.do("build pin 3,1", "start_wave").run(30).wounds(), "26")
}

func TestAChainOfExplodingCorpsesRunsToItsEndInOneTick(t *testing.T) {
	for _, definitions := range []string{
		`enemies.walker {abilities: [{trigger: ON_DEATH, target: ALLIES, radius: 1.1, effects: [{kind: DAMAGE, amount: 100}]}]}`,
		`relics.powder {abilities: [{trigger: ON_DEATH, of: true, target: ENEMIES, around: ACTOR, radius: 1.1, effects: [{kind: DAMAGE, amount: 100}]}]}`,
	} {
		// They walk a tile apart.
		g := playWith(t, "towers.pin {damage: 100}\n"+definitions+wave(`{enemy: walker, count: 12, interval: 0.333333}`)).do("start_wave").run(120)
		equal(t, "outcome", g.do("build pin 3,1").run(1).Ledger().Outcome, ecs.Won)
	}
}

func TestTheDeadTheLeakedAndTheSoldAreCentres(t *testing.T) {
	g := playWith(t, `
		relics.mourner {abilities: [{trigger: ON_LEAK, of: true, target: TOWERS, around: ACTOR, radius: 2, effects: [{kind: STAT, stat: LUCK, amount: 0.1}]},
			{trigger: ON_SELL, of: true, target: TOWERS, around: ACTOR, radius: 2, effects: [{kind: STAT, stat: LUCK, amount: 0.3}]}]}`)
	g.do("build post 20,1", "build post 5,1", "build post 4,1", "sell 4,1", "start_wave").finish()
	about(t, "by the objective", maps.Fixed(g.tower(0).Stats().Luck), 0.1)
	about(t, "by the sold one", maps.Fixed(g.tower(1).Stats().Luck), 0.3)
}

func TestPastItsBudgetTheQueueWaitsAndPastItsLengthItDrops(t *testing.T) {
	g := play(t, corridor, uproar(8)).do("build pin 3,1", "start_wave").step(2)
	// One use for each sequence of the other seven, and each hurts all eight.
	equal(t, "nothing is lost", g.wounds(), "13725"+strings.Repeat(" 13700", 7))
	equal(t, "overflow", g.Ledger().Overflow, ecs.Overflow{LateTicks: 1})

	g = play(t, corridor, uproar(30)).do("build pin 3,1", "start_wave").step(1)
	within(t, "waiting", g.Queue().Len(), 90_000, 100_000)
	within(t, "dropped", g.Ledger().Overflow.DroppedEvents, 1, 1<<30)
}

func TestADeathThatFindsTheQueueFullStillCounts(t *testing.T) {
	g := play(t, corridor, uproar(30)+"enemies.walker {hp: 5000}").do("build pin 3,1", "start_wave").step(2)
	equal(t, "kills", g.Ledger().Kills, 30)
	equal(t, "left", len(g.All(components.Enemy)), 0)
}

func TestAnItemsEffectsLandThoughTheHitCostsItsWearersLife(t *testing.T) {
	g := playWith(t, `
		characters.hero {damage: 10}
		enemies.walker {hostility: HOSTILE, abilities: [{trigger: ON_HURT, target: OTHER, effects: [{kind: DAMAGE, amount: 9999}]}]}
		items.fang {effects: [{kind: DAMAGE, amount: 5}]}`+dummies(1))
	equal(t, "wounds", g.do("start_wave").run(1).wounds(), "15")
}
