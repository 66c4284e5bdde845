package systems_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/maps"
	"crawler/systems"
)

// Each test here is the scenario of a fault that another game shipped.

func TestSwappingTwoGatesEveryTwoSecondsStillEndsTheWave(t *testing.T) {
	g := play(t, `
		###################
		#........O........#
		#,###############,#
		#........1........#
		#H#################`, `maps.field {gold: 100000}`+wave(`{enemy: walker, count: 5, interval: 0.1}`)).do("build post 1,2", "start_wave")
	for shut := 1; !g.run(60).FieldClear() && g.Now() < 9000; shut = 18 - shut {
		_ = g.try(fmt.Sprintf("sell %d,2", shut))          // there is none if the last build was refused
		_ = g.try(fmt.Sprintf("build post %d,2", 18-shut)) // refused while an enemy is on it
	}
	equal(t, "leaks", g.Ledger().Leaks, 5)
	equal(t, "it took rage", g.count(ecs.WaveEnraged), 0)
	within(t, "swaps", g.count(ecs.Sold), 4, 20)
}

func TestTheLastGapAnOccupiedTileAndAnEnemysOnlyWayOutAreRefused(t *testing.T) {
	g := play(t, `
		###########
		#1,..,..,O#
		#.#######.#
		#....,....#
		#H#########`, "")
	g.do("build post 5,3").refuse("build post 5,1", "seal").refuse("build post 5,3", "taken").do("sell 5,3", "start_wave")
	g.run(35).refuse("build post 5,1", "in the way").do("build post 2,1").refuse("build post 8,1", "wall an enemy in")
	equal(t, "gold", g.finish().Ledger().Gold, 990)
}

func TestNoEnemySlipsBetweenWallsThatTouchAtACorner(t *testing.T) {
	g := play(t, `
		########
		#1,,#,O#
		#,,,,,,#
		#,#,,,,#
		#,,,,,,#
		#H######`, `maps.field {lives: 999}`+wave(`{enemy: walker, count: 100, interval: 0.1}`)).do("build post 3,2", "start_wave")
	detoured := map[components.ID]bool{}
	for !g.FieldClear() && g.Now() < 900 {
		for _, e := range g.run(1).All(components.Enemy) {
			if e.Tile() == (maps.Tile{X: 2, Y: 4}) {
				detoured[e.ID()] = true
			}
		}
	}
	equal(t, "went around", len(detoured), 100)
	equal(t, "arrived", g.Ledger().Leaks, 100)
}

func TestEveryShippedTowerFiresAtItsListedRate(t *testing.T) {
	const seconds = 120
	measured := 0
	for _, tower := range testpack.Base(t).Towers.All() {
		if tower.Damage == 0 && len(tower.Effects) == 0 {
			continue
		}
		library := testpack.Library(t, corridor, `enemies.walker {hp: 1e9, speed: 0.01}`)
		// The shipped attack is put on the test's own tower. Its abilities and upgrades name things that are not there.
		library.Towers.Get("pin").Attack = tower.Attack
		g := begin(t, library, testpack.Setup(1)).do("build pin 1,1", "build pin 2,1", "start_wave")
		g.run(seconds * content.TicksPerSecond)
		shots := 0
		for _, event := range g.seen {
			if event.Kind == ecs.Attacked && event.Who == g.tower(1).ID() {
				shots++
			}
		}
		if listed := seconds / maps.Fixed(tower.Cooldown).Float(); math.Abs(float64(shots)-listed) > 1 {
			t.Errorf("%s fired %d times; its cooldown promises %.1f", tower.ID, shots, listed)
		}
		measured++
	}
	within(t, "towers measured", measured, 10, math.MaxInt)
}

func TestAWeakSlowDoesNotKeepAStrongOneAlive(t *testing.T) {
	for _, order := range [][]string{{"build pin 3,1", "build post 4,1"}, {"build post 4,1", "build pin 3,1"}} {
		g := play(t, corridor, `
			towers.pin {damage: 0, cooldown: 600, effects: [{kind: SLOW, amount: 0.5, duration: 2}]}
			towers.post {range: 30, cooldown: 0.5, effects: [{kind: SLOW, amount: 0.2, duration: 1}]}`).do(order...).do("start_wave")
		about(t, "under both", g.run(61).enemy(0).Stats().Speed, 1.5)
		about(t, "under the weak one", g.run(1).enemy(0).Stats().Speed, 2.4)
		about(t, "under none", g.do("sell 4,1").run(30).enemy(0).Stats().Speed, 3)
	}
}

func TestNoChainOfBuyUpgradeEquipAndSellGainsGold(t *testing.T) {
	trades := []ecs.Action{ecs.Build, ecs.Upgrade, ecs.Sell, ecs.PlaceTrap, ecs.Arm, ecs.Equip, ecs.Unequip, ecs.Buy, ecs.SellItem}
	// The most generous rules that load, an item that raises bounties, and nobody who can be killed.
	library := testpack.Library(t, corridor, family+`
		rules.rules {refund: 1, item_refund: 1}
		enemies.walker {hp: 1e9, speed: 0.01}
		items.purse {effects: [{kind: STAT, stat: BOUNTY, amount: 5}]}
		items.ring {price: 33}
		weapons.axe {damage: 1}
		traps.tack {cost: 7}
		npcs.pedlar {hp: 1e9, stock: 3}
		maps.field {kit: [tack], traps: [{trap: tack, at: [9, 2]}], npcs: [{npc: pedlar, at: [9, 3]}]}`)
	for seed := range uint64(10) {
		g, dice, done := begin(t, library, testpack.Setup(seed)).do("start_wave"), content.NewDice(seed, 0), 0
		for range 700 {
			if g.trade(testpack.RandomCommand(g.World, dice.Below), trades) {
				done++
			}
			worth := g.run(dice.Below(2)).Ledger().Gold
			for _, kind := range []components.Kind{components.Tower, components.Trap, components.Item} {
				for _, e := range g.All(kind) {
					if e.Loot() == nil || e.Loot().Place != components.ForSale {
						worth += g.Refund(e)
					}
				}
			}
			within(t, "gold and all that can be sold", worth, 0, 1000)
		}
		within(t, "trades", done, 50, 700)
	}
}

func (g *game) trade(c ecs.Command, trades []ecs.Action) bool {
	return slices.Contains(trades, c.Do) && systems.Apply(g.World, c) == nil
}

func TestTwoHealersAndAPusherTrapStillEndTheWave(t *testing.T) {
	for strength, enraged := range map[string]int{"0.5": 0, "1": 0} {
		g := play(t, corridor, `
			rules.rules {repeat_strength: `+strength+`}
			enemies.walker {hp: 10000, abilities: [mend]}
			abilities.mend {trigger: AUTO, cooldown: 0.1, target: ALLIES, radius: 30, effects: [{kind: HEAL, fraction: 1}]}
			traps.pusher {damage: 1, cooldown: 0, effects: [{kind: PUSH, distance: 3}]}
			maps.field {traps: [{trap: pusher, at: [9, 2]}]}`+wave(`{enemy: walker, count: 2}`)).do("start_wave").finish()
		equal(t, "leaks", g.Ledger().Leaks, 2)
		equal(t, "heals", g.count(ecs.Healed), 0)
		equal(t, "enraged", g.count(ecs.WaveEnraged), enraged)
	}
}

func TestTheLastEnemySplittingOrSummoningIsNoVictory(t *testing.T) {
	// The second summons in the very tick in which it dies.
	for _, trigger := range []string{"ON_DEATH", "ON_SPAWN"} {
		g := play(t, corridor, `
			enemies.slime {extends: walker, hp: 1, abilities: [split]}
			abilities.split {trigger: `+trigger+`, effects: [{kind: SUMMON, enemy: walker, count: 2}]}
			towers.pin {cooldown: 600}`+wave(`{enemy: slime}`)).do("build pin 3,1", "start_wave").run(1)
		equal(t, "kills", g.Ledger().Kills, 1)
		equal(t, "outcome", g.Ledger().Outcome, ecs.Unfinished)
		equal(t, "leaks", g.finish().Ledger().Leaks, 2)
	}
}

func TestEndlessWavesOneThousandAndTenThousandAreSaneAndPlayable(t *testing.T) {
	library := testpack.Base(t)
	for _, field := range library.Maps.All() {
		for _, n := range []int{1000, 10_000} {
			g := begin(t, library, ecs.Setup{Map: field.ID, Difficulty: "hard"})
			l := g.Ledger()
			l.Wave, l.Ended, l.Endless, l.Lives = n-1, n-1, true, 1_000_000
			for g.do("start_wave"); !g.FieldClear() && g.Now() < 9000; {
				systems.Step(g.World)
				for _, e := range g.All(components.Enemy) {
					if h := e.Health(); h.Max < maps.One || h.Max >= maps.MaxFixed || h.Now < 0 || e.Stats().Damage < 0 {
						t.Fatalf("%s, wave %d: %s has %+v", field.ID, n, e.Def().ID, h)
					}
				}
			}
			equal(t, "waves ended", l.Ended, n)
			within(t, "leaks", l.Leaks, 1, 1000)
			if _, err := ecs.Restore(library, g.Setup(), g.Snapshot()); err != nil {
				t.Error(err)
			}
		}
	}
}
