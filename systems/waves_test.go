package systems_test

import (
	"fmt"
	"strings"
	"testing"

	"crawler/components"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/systems"
)

const fourWaves = `waves.waves {list: [{reward: 20, groups: [{enemy: walker}]}, {reward: 40, groups: [{enemy: walker}]},
	{groups: [{enemy: walker}]}, {groups: [{enemy: walker}]}]}`

func TestTheBuildPhaseWaitsAndARewardIsPaidLeaksOrNot(t *testing.T) {
	g := play(t, corridor, fourWaves).run(999)
	equal(t, "spawned", g.count(ecs.Spawned), 0)
	equal(t, "gold during the wave", g.do("start_wave").run(199).Ledger().Gold, 1000)
	equal(t, "gold after it", g.run(1).Ledger().Gold, 1020)
	equal(t, "spawned after it", g.run(999).count(ecs.Spawned), 1)
}

func TestCallingEarlyPays(t *testing.T) {
	g := play(t, corridor, fourWaves).do("start_wave").run(10)
	equal(t, "gold", g.do("start_wave").Ledger().Gold, 1000+10+20)
	g.do("start_wave").refuse("start_wave", "finish a wave").run(190).do("start_wave").refuse("start_wave", "no more waves")
	equal(t, "outcome", g.finish().Ledger().Outcome, ecs.Won)
	equal(t, "gold in the end", g.Ledger().Gold, 1000+30+10+10+60)
	g.refuse("endless", "no growth rule")
}

func TestGroupsKeepTheirSchedule(t *testing.T) {
	g := play(t, corridor, wave(`{enemy: walker, count: 3, interval: 0.5, delay: 1}, {enemy: walker}`)).run(7).do("start_wave")
	var ticks []int
	for tick := range 99 {
		if g.run(1).count(ecs.Spawned) > len(ticks) {
			ticks = append(ticks, tick)
		}
	}
	equal(t, "ticks", fmt.Sprint(ticks), "[0 30 45 60]")
}

func TestEndlessPlayFollowsAVictory(t *testing.T) {
	g := play(t, corridor, `waves.waves {count: 1, growth: {pool: [{enemy: walker}], enemies: 4, enemies_growth: 4}}`)
	g.refuse("endless", "follows a victory").do("start_wave").finish().refuse("start_wave", "over")
	equal(t, "score", g.Score(), 100+9*10)
	g.do("endless", "start_wave").finish()
	equal(t, "outcome", g.Ledger().Outcome, ecs.Unfinished)
	equal(t, "outcome in the end", g.do("start_wave").finish().Ledger().Outcome, ecs.Lost)
	equal(t, "score in the end", g.Score(), 2*100+9*10)
	equal(t, "stars are kept", g.Stars(), 3)
}

func TestStarsGoByTheLivesKept(t *testing.T) {
	for leak, stars := range map[int]int{1: 3, 2: 2, 5: 2, 6: 1, 10: 0} {
		equal(t, "stars", play(t, corridor, fmt.Sprintf("enemies.walker {leak: %d}", leak)).do("start_wave").finish().Stars(), stars)
	}
}

func TestDifficultyAndGrowthMultiply(t *testing.T) {
	library := testpack.Library(t, corridor, fourWaves+`
		waves.waves {hp_scale: 1.5, damage_growth: 0.5}
		enemies.walker {damage: 10}
		difficulties.hard {hp: 2, damage: 3, gold: 0.5, lives: 0.7, score: 4}`)
	for difficulty, want := range map[ecs.Setup]string{{Difficulty: "normal"}: "1000 10 150 15 200", {Difficulty: "hard"}: "500 7 300 45 800"} {
		g := begin(t, library, difficulty)
		gold, lives := g.Ledger().Gold, g.Ledger().Lives
		second := g.do("start_wave", "start_wave").run(1).nth(components.Enemy, 1)
		health, damage := second.Health().Max, second.Stats().Damage
		equal(t, "gold, lives, health, damage and score", fmt.Sprint(gold, lives, health, damage, g.finish().Score()), want)
	}
}

func TestAnImpossibleSetupIsNamed(t *testing.T) {
	library := testpack.Library(t, corridor, `waves.wide {list: [{groups: [{enemy: walker, entry: 2}]}]}`)
	for want, setup := range map[string]ecs.Setup{
		`map "x"`: {Map: "x"}, `character "x"`: {Character: "x"}, `wave set "x"`: {Waves: "x"}, `difficulty "x"`: {Difficulty: "x"},
		"entry 2": {Waves: "wide", Difficulty: "normal"},
	} {
		if _, err := systems.Begin(library, setup); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
