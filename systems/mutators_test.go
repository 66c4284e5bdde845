package systems_test

import (
	"fmt"
	"testing"

	"crawler/components"
	"crawler/ecs"
)

func TestMutatorsMultiplyTheScoreAndTheGoldAndTheFewestLivesCount(t *testing.T) {
	g := playWith(t, `
		mutators.a {score: 1.5, gold: 2, max_lives: 3}
		mutators.b {score: 2, gold: 0.25, max_lives: 5}
		mutators.c {max_lives: 50}`)
	equal(t, "gold", g.Ledger().Gold, 500)
	equal(t, "lives", g.Ledger().Lives, 3)
	g.do("build pin 3,1", "start_wave").finish()
	equal(t, "score", g.Score(), 3*(1+100+3*10))
	equal(t, "stars", g.Stars(), 3)
}

func TestMutatorsSetTheTowersTogether(t *testing.T) {
	g := playWith(t, "towers.third {}\nmutators.a {towers: [post]}\nmutators.b {towers: [third, post]}")
	equal(t, "towers", fmt.Sprint(g.Buildable()), "[post third]")
	g.refuse("build pin 3,1", "cannot build").do("build third 3,1")
}

func TestSellingMakesRoomUnderAMutatorsLimit(t *testing.T) {
	playWith(t, "mutators.few {max_towers: 1}").do("build post 3,1").refuse("build post 4,1", "no more towers than 1").do("sell 3,1", "build post 4,1")
}

func TestAHeroWhoStaysAwayDoesNothingAndNeverReturns(t *testing.T) {
	g := playWith(t, `
		mutators.away {no_hero: true}
		rules.rules {respite: true, hero: {levels: [1]}}
		characters.hero {damage: 50, abilities: [{trigger: ON_SPAWN, `+pay("1")+`}, {trigger: ON_WAVE_END, `+pay("2")+`},
			{trigger: ALWAYS, target: TOWERS, radius: 50, effects: [{kind: STAT, stat: DAMAGE, amount: 1}]}]}
		waves.waves {list: [{reward: 0, groups: [{enemy: walker}]}, {groups: [{enemy: walker}]}]}`)
	g.do("build pin 3,1", "start_wave").finish().run(300).refuse("move 3,0", "keeps the hero away")
	equal(t, "gold", g.Ledger().Gold, 1000-50+5)
	about(t, "the tower's damage", g.nth(components.Tower, 0).Stats().Damage, 25)
	equal(t, "level", g.Hero().Career().Level, 1)
	restored, err := ecs.Restore(g.Library(), g.Setup(), g.Snapshot())
	if err != nil {
		t.Fatal(err)
	}
	g.World = restored
	equal(t, "alive", g.do("start_wave").finish().Hero().Alive(), false)
	equal(t, "outcome", g.Ledger().Outcome, ecs.Won)
}
