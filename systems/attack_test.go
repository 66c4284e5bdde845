package systems_test

import (
	"testing"

	"crawler/components"
	"crawler/ecs"
)

// file sends four enemies a tile apart. After 70 ticks they are at x = 8, 7, 6 and 5.
const file = `
	waves.waves {list: [{groups: [{enemy: walker}, {enemy: walker, delay: 0.333, hp_scale: 3},
		{enemy: walker, delay: 0.667, hp_scale: 0.5}, {enemy: walker, delay: 1}]}]}
	towers.pin {damage: 8}
	`

func TestTargetingModes(t *testing.T) {
	for mode, want := range map[string]string{"first": "8 0 0 0", "strongest": "0 8 0 0", "weakest": "0 0 8 0", "last": "0 0 0 8", "closest": "0 8 0 0"} {
		g := play(t, corridor, file).do("start_wave").run(69).do("build pin 7,1", "target "+mode+" 7,1")
		equal(t, mode, g.run(1).wounds(), want)
	}
}

func TestShapesOfAttack(t *testing.T) {
	for fields, want := range map[string]string{
		`range: 1.5`:                    "0 0 8 0",
		`range: 0.9`:                    "0 0 0 0",
		`splash: 2`:                     "8 8 8 0",
		`targets: 2`:                    "8 8 0 0",
		`targets: 2, splash: 1`:         "8 8 8 0",
		`pulse: true, range: 1.5`:       "0 0 8 8",
		`chain: {jumps: 2, keep: 0.5}`:  "8 4 2 0",
		`chain: {jumps: 9}`:             "8 8 8 8",
		`chain: {jumps: 9, range: 0.9}`: "8 0 0 0",
	} {
		g := play(t, corridor, file+"towers.pin {"+fields+"}").do("start_wave").run(69).do("build pin 5,1")
		equal(t, fields, g.run(1).wounds(), want)
	}
}

func TestArmorCutsPhysicalAndResistCutsMagic(t *testing.T) {
	for style, want := range map[string]string{"PL": "12.5", "PH": "12.5", "ML": "18.75", "MH": "18.75"} {
		g := play(t, corridor, "enemies.walker {armor: 0.5, resist: 0.25}\ntowers.pin {fighting_style: "+style+"}")
		equal(t, style, g.do("build pin 3,1", "start_wave").run(1).wounds(), want)
	}
}

func TestOnlyLowPhysicalAndGroundOnlyAttacksMissFlyers(t *testing.T) {
	for _, shape := range []string{"targets: 2", "splash: 3", "pulse: true", "chain: {jumps: 1}"} {
		for style, want := range map[string]string{"PL": "0 25", "PH": "25 25", "ML": "25 25", "MH": "25 25", "MH, ground_only: true": "0 25"} {
			g := play(t, corridor, "enemies.bat {extends: walker, flying: true}\ntowers.pin {"+shape+", fighting_style: "+style+"}"+wave(`{enemy: bat}, {enemy: walker}`))
			equal(t, style+" with "+shape, g.do("build pin 3,1", "start_wave").run(1).wounds(), want)
		}
	}
}

func TestAShotTakesItsTimeAndKeepsItsPunch(t *testing.T) {
	g := play(t, corridor, `
		enemies.walker {speed: 0.01}
		towers.pin {projectile_speed: 10}`).do("build pin 11,1", "start_wave").run(2).do("sell 11,1")
	equal(t, "in flight", g.run(29).wounds(), "0")
	equal(t, "landed", g.run(2).wounds(), "25")
	equal(t, "shots left", len(g.All(components.Shot)), 0)
}

func TestAShotWhoseTargetDiedStillSplashes(t *testing.T) {
	g := play(t, corridor, caster(`{kind: DAMAGE, amount: 100}`)+`
		enemies.walker {speed: 0.01}
		towers.pin {projectile_speed: 10, splash: 1, cooldown: 9}`+wave(`{enemy: walker, count: 2, interval: 0}`))
	equal(t, "wounds", g.do("build pin 11,1", "start_wave").run(5).do("cast zap").run(40).wounds(), "25")
}

func TestRecordsLeaveOutOverkill(t *testing.T) {
	g := play(t, corridor, `towers.pin {damage: 70}`).do("build pin 3,1", "build pin 4,1", "build pin 5,1", "start_wave").finish()
	for i, want := range []float64{70, 30, 0} {
		about(t, "dealt", g.tower(i).Fighter().Dealt, want)
		equal(t, "kills", g.tower(i).Fighter().Kills, i%2)
	}
	about(t, "total", g.Ledger().Damage.Towers, 100)
}

func TestIdleTimeIsNotBankedAndTheHarmlessNeverAttack(t *testing.T) {
	g := play(t, corridor, `towers.post {range: 30}`).do("build pin 3,1", "build post 4,1").run(300).do("start_wave")
	equal(t, "attacks", g.run(30).count(ecs.Attacked), 1)
}

func TestLuckIsTheChanceOfADoubleHit(t *testing.T) {
	g := play(t, corridor, `
		characters.hero {damage: 1, luck: 0.25, cooldown: 0.01}
		enemies.walker {hp: 100000, speed: 0.1, hostility: HOSTILE, damage: 1, range: 30, luck: 1}`).do("start_wave").run(1200)
	// 4,000 hits; the standard deviation is 27.
	within(t, "the hero's damage", g.Hero().Fighter().Dealt.Int(), 4880, 5120)
	about(t, "the enemy's damage", g.Hero().Health().Taken, 80)
}
