package systems_test

import (
	"fmt"
	"strings"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/systems"
)

// step runs ticks and keeps none of their events, which here are legion.
func (g *game) step(ticks int) *game {
	for range ticks {
		systems.Step(g.World)
	}
	return g
}

func TestASummonLoopOfHealersFillsTheFieldAndStillEnds(t *testing.T) {
	g := play(t, "1.....O H______", `
		rules.rules {summon_depth: 16, enrage_after: 0.4}
		maps.field {lives: 1e9}
		enemies.walker {speed: 20, abilities: [breed, bless]}
		abilities.breed {trigger: ON_SPAWN, effects: [{kind: SUMMON, enemy: walker, count: 100}]}
		abilities.bless {trigger: AUTO, cooldown: 0.1, target: ALLIES, radius: 2000, effects: [{kind: SHIELD, amount: 1}]}
		waves.waves {list: [{groups: [{enemy: walker}]}, {groups: [{enemy: walker}]}]}`).do("start_wave").step(4)
	equal(t, "enemies", len(g.All(components.Enemy)), content.MaxWaveEnemies)
	if err := g.try("start_wave"); err == nil || !strings.Contains(err.Error(), "too crowded") {
		t.Errorf("calling another wave: %v", err)
	}
	// Every healer touching every other would be 2,500 million effects in each of these ticks.
	equal(t, "the field is clear", g.step(20).FieldClear(), true)
}

func TestAnOverloadedTickGoesAlikeInARestoredGame(t *testing.T) {
	g := play(t, corridor, `
		characters.hero {hp: 1e9}
		enemies.walker {hp: 1e9, hostility: HOSTILE, damage: 1, range: 9.5, abilities: [bless]}
		abilities.bless {trigger: AUTO, cooldown: 0.1, target: ALLIES, radius: 9, effects: [{kind: HEAL, amount: 1}, {kind: SHIELD, amount: 1}]}
		towers.pin {cooldown: 0.01, splash: 9}`+wave(`{enemy: walker, count: 3000, interval: 0}`))
	for x := range 19 {
		g.do(fmt.Sprintf("build pin %d,1", x+1))
	}
	g.do("start_wave").step(5)
	restored, err := ecs.Restore(g.Library(), g.Setup(), g.Snapshot())
	if err != nil {
		t.Fatal(err)
	}
	for range 3 {
		systems.Step(restored)
	}
	equal(t, "hash", restored.Snapshot().Hash(), g.step(3).Snapshot().Hash())
	within(t, "events", len(g.Events()), 1<<17, 1<<17+3000)
}

func TestShotsThatNeverArriveDoNotPileUp(t *testing.T) {
	g := play(t, corridor, `
		enemies.walker {hp: 1e9, speed: 0.01}
		towers.pin {cooldown: 0.01, targets: 32, projectile_speed: 0.01}`+wave(`{enemy: walker, count: 32, interval: 0}`))
	for _, x := range "123456789" {
		g.do("build pin 1" + string(x) + ",1")
	}
	equal(t, "shots", len(g.do("start_wave").step(60).All(components.Shot)), 50_000/32*32)
	equal(t, "the rest land at once", g.enemy(0).Health().Taken > 0, true)
}

func TestBurnsFromACrowdDoNotPileUp(t *testing.T) {
	g := play(t, corridor, `
		characters.hero {hp: 1e9}
		enemies.walker {hostility: HOSTILE, range: 30, effects: [{kind: BURN, damage_per_second: 1, duration: 1000}]}`+
		wave(`{enemy: walker, count: 500, interval: 0}`)).do("start_wave").step(2)
	equal(t, "burns", len(g.Hero().Statuses().List), 64)
}

func TestLootBeyondAllRoomIsPaidInGold(t *testing.T) {
	g := play(t, corridor, `
		enemies.walker {hp: 1, drop: 1, bounty: 0, boss: true}
		items.ring {}
		items.crown {rarity: RARE}
		towers.pin {splash: 5}`+wave(`{enemy: walker, count: 5000, interval: 0}, {enemy: walker, delay: 60}`)).do("build pin 3,1", "start_wave").step(2)
	within(t, "items and chests", len(g.All(components.Item))+len(g.All(components.Chest)), 2000, 2060)
	within(t, "gold", g.Ledger().Gold, 200_000, 300_000)
}

func TestPlantersStopAtTheLimitOfTotems(t *testing.T) {
	g := play(t, "1"+strings.Repeat(".", 198)+"O "+strings.Repeat(strings.Repeat("_", 200)+" ", 2), `
		enemies.walker {speed: 30, plant_delay: 0, towers: [post]}
		rules.rules {max_totems: 512}
		maps.field {lives: 1e9}`+wave(`{enemy: walker, count: 700, interval: 0}`)).do("start_wave").step(199)
	equal(t, "totems", len(g.All(components.Totem)), 512)
}

func TestAWaveThatTakesDaysToComeInIsRefused(t *testing.T) {
	_, err := content.Restore(testpack.JSON(t, corridor, wave(`{enemy: walker, count: 50000, interval: 3600}`)), nil)
	if err == nil || !strings.Contains(err.Error(), "more than 24 hours") {
		t.Errorf("got %v", err)
	}
}
