package systems_test

import (
	"testing"

	"crawler/ecs"
)

func TestAFloorTrapHitsAGroundEnemyOnceIfReady(t *testing.T) {
	g := play(t, corridor, `
		traps.tack {damage: 10, fighting_style: MH}
		enemies.bat {extends: walker, flying: true}
		maps.field {traps: [{trap: tack, at: [3, 2]}]}`+
		wave(`{enemy: bat}, {enemy: walker, count: 3, interval: 0.5, delay: 0.1}`)).do("start_wave")
	equal(t, "before the step", g.run(22).wounds(), "0 0 0")
	equal(t, "wounds", g.run(60).wounds(), "0 10 0 10")
	about(t, "total", g.Ledger().Damage.Traps, 20)
}

func TestATrapDoesNotHitAgainWhoStandsOnItNorMissWhoRunsOverIt(t *testing.T) {
	const tacks = "maps.field {traps: [{trap: tack, at: [2, 2]}, {trap: tack, at: [3, 2]}]}\ntraps.tack {damage: 10, cooldown: 0"
	equal(t, "standing", play(t, corridor, tacks+`, effects: [{kind: STUN, duration: 9}]}`).do("start_wave").run(200).wounds(), "10")
	equal(t, "running", play(t, corridor, tacks+"}\nenemies.walker {speed: 100}").do("start_wave").run(1).wounds(), "20")
}

func TestAPlacedTrapWithACostMustBeArmed(t *testing.T) {
	const traps = `
		traps.tack {cost: 20, damage: 10}
		traps.darts {cost: 30, damage: 1, range: 2, cooldown: 9}
		maps.field {traps: [{trap: tack, at: [3, 2]}, {trap: darts, at: [5, 0]}]}`
	equal(t, "unarmed", play(t, corridor, traps).do("start_wave").run(90).wounds(), "0")
	g := play(t, corridor, traps+"\ntraps.darts {range: 2.5}").do("arm 3,2", "arm 5,0")
	g.refuse("arm 3,2", "no trap to arm").refuse("sell 3,2", "not yours to sell").refuse("pull 3,2", "no lever")
	equal(t, "armed", g.do("start_wave").run(90).wounds(), "11")
	equal(t, "gold", g.Ledger().Gold, 950)
}

func TestTheKitGoesOntoRoad(t *testing.T) {
	g := play(t, corridor, `
		traps.tack {cost: 20, damage: 10}
		traps.other {}
		maps.field {gold: 30, kit: [tack]}`)
	g.refuse("place_trap other 3,2", "kit").refuse("place_trap tack 3,1", "road").refuse("place_trap tack 1,2", "road")
	g.do("place_trap tack 3,2").refuse("place_trap tack 3,2", "taken").refuse("place_trap tack 4,2", "not enough gold")
	equal(t, "wounds", g.do("start_wave").run(30).wounds(), "10")
	equal(t, "gold", g.do("sell 3,2").Ledger().Gold, 10+14)
}

func TestALeverWaitsForThePull(t *testing.T) {
	g := play(t, corridor, file+`
		traps.bell {lever: true, cost: 5, damage: 10, splash: 1, range: 9, cooldown: 2}
		maps.field {traps: [{trap: bell, at: [7, 2], lever: [2, 3]}]}`)
	g.refuse("pull 2,3", "not armed").refuse("build pin 2,3", "taken").do("arm 2,3", "start_wave").run(70)
	equal(t, "attacks by itself", g.count(ecs.Attacked), 0)
	equal(t, "wounds", g.do("pull 2,3").wounds(), "10 10 10 0")
	g.run(59).refuse("pull 2,3", "resetting").run(1).do("pull 7,2")
}
