package content_test

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"crawler/content"
	"crawler/internal/dev/testpack"
	"crawler/maps"
)

func growingWaves(t *testing.T, growth string) *content.Library {
	t.Helper()
	return testpack.Library(t, "1.O", `
		enemies.rat {hp: 7}
		enemies.ogre {hp: 900, rarity: RARE}
		enemies.bat {hp: 20}
		enemies.king {hp: 500, boss: true}
		enemies.queen {extends: king}
		waves.waves {list: null, growth: {budget: 100, bosses: [king, queen],
			pool: [{enemy: walker}, {enemy: ogre}, {enemy: rat, from: 3}, {enemy: bat, from: 3}]}}
		waves.waves {growth: {`+growth+`}}`)
}

func planOf(l *content.Library, set *content.WaveSet, seed uint64, n int) content.Plan {
	return l.PlanWave(set, l.Rules.GetOrFirst(""), l.Difficulties.Get("normal"), seed, n)
}

func planSends(plan content.Plan, enemy content.ID) bool {
	return slices.ContainsFunc(plan.Groups, func(g content.PlannedGroup) bool { return g.Enemy == enemy })
}

func TestAWaveDependsOnlyOnTheConfigTheSeedAndItsNumber(t *testing.T) {
	one, other, differ := growingWaves(t, ""), growingWaves(t, ""), 0
	var forward []content.Plan
	for n := 1; n <= 40; n++ {
		forward = append(forward, planOf(one, one.Waves.Get("waves"), 5, n))
	}
	for n, set := 40, other.Waves.Get("waves"); n >= 1; n-- {
		if !reflect.DeepEqual(planOf(other, set, 5, n), forward[n-1]) {
			t.Errorf("wave %d depends on what was planned before it", n)
		}
		if !reflect.DeepEqual(planOf(other, set, 6, n), forward[n-1]) {
			differ++
		}
	}
	if differ < 10 {
		t.Errorf("another seed changes only %d waves of 40", differ)
	}
}

func expectRisingWaves(t *testing.T, l *content.Library, set *content.WaveSet) {
	t.Helper()
	for _, span := range [][2]int{{1, 400}, {995, 1005}, {9995, 10_005}, {999_999, 1_000_001}} {
		var last content.Census
		for n := span[0]; n <= span[1]; n++ {
			plan := planOf(l, set, uint64(span[0]), n)
			c := l.Census(&plan, l.Rules.GetOrFirst(""))
			if c.HP <= last.HP || c.HP.Add(c.BossHP) >= maps.MaxFixed || c.Enemies < 1 || c.Enemies > content.MaxWaveEnemies || plan.Reward < 0 || plan.Power <= 0 {
				t.Fatalf("%s: %+v follows %+v", set.ID, c, last)
			}
			if n > len(set.List) && plan.LastSpawn() > set.Growth.Duration.Ticks() {
				t.Fatalf("%s: wave %d spawns for longer than its duration", set.ID, n)
			}
			last = c
		}
	}
}

func TestEachGeneratedWaveHasMoreHitPointsThanTheLast(t *testing.T) {
	for _, growth := range []string{"", "budget_growth: 1.001", "budget_growth: 10, enemies_growth: 50000, max_enemies: 49000", "max_budget: 1, enemies: 1, max_enemies: 1"} {
		l := growingWaves(t, growth)
		expectRisingWaves(t, l, l.Waves.Get("waves"))
	}
}

func TestKindsDoNotFallAfterAWaveThatUnlocksSeveral(t *testing.T) {
	l := loadPacks(t, packOf(t, "t", `"waves": [{"id": "t", "growth": {"budget": 99, "enemies": 1, "enemies_growth": 0, "kinds_growth": 0,
		"pool": [{"enemy": "rat"}, {"enemy": "bat", "from": 3}, {"enemy": "orc", "from": 3}, {"enemy": "wolf", "from": 3}]}}]`))
	for n, want := range []int{1, 1, 3, 3, 3} {
		plan := planOf(l, l.Waves.Get("t"), 1, n+1)
		census := l.Census(&plan, l.Rules.GetOrFirst(""))
		expectEqual(t, "enemies and kinds", [2]int{census.Enemies, census.Kinds}, [2]int{want, want})
	}
}

func TestShippedWavesRiseWithoutEnd(t *testing.T) {
	base := testpack.Base(t)
	for _, set := range base.Waves.All() {
		expectRisingWaves(t, base, set)
	}
}

func TestThePoolUnlocksByWaveAndIsWeightedByRarity(t *testing.T) {
	l, ogres := growingWaves(t, "max_kinds: 1"), 0
	set := l.Waves.Get("waves")
	for seed := range uint64(2000) {
		second, third := planOf(l, set, seed, 2), planOf(l, set, seed, 3)
		if planSends(second, "rat") || !planSends(third, "rat") || !planSends(third, "bat") {
			t.Fatalf("seed %d: rats and bats must first come in wave 3: %+v, %+v", seed, second, third)
		}
		if planSends(second, "ogre") {
			ogres++
		}
	}
	// 8 against 70 is 205 in 2,000, with a standard deviation of 14.
	if ogres < 150 || ogres > 260 {
		t.Errorf("the RARE enemy came in %d waves of 2,000", ogres)
	}
}

func TestBossesTakeTurnsWithAnEscortAndCountsRiseToTheirCaps(t *testing.T) {
	l := growingWaves(t, "max_enemies: 30, max_kinds: 3")
	for n := 4; n <= 30; n++ {
		plan := planOf(l, l.Waves.Get("waves"), 1, n)
		want := content.Census{Enemies: min(8+2*(n-1), 30), Kinds: max(2, min(1+(n-1)/4, 3))} // wave 3 unlocks two
		if n%5 == 0 {
			want.Enemies, want.Kinds = want.Enemies+1, want.Kinds+1
		}
		c := l.Census(&plan, l.Rules.GetOrFirst(""))
		if c.Enemies != want.Enemies || c.Kinds != want.Kinds || planSends(plan, "king") != (n%10 == 5) || planSends(plan, "queen") != (n%10 == 0) {
			t.Errorf("wave %d is %+v", n, plan)
		}
		if share := c.BossHP.Div(c.HP).Float(); n%5 == 0 && (share < 0.499 || share > 0.501) {
			t.Errorf("the boss of wave %d has %v of the budget", n, share)
		}
	}
}

func TestTuningScalesListedAndGeneratedWavesAndItsLastStepHolds(t *testing.T) {
	const waves = `
		enemies.king {hp: 500, boss: true}
		waves.waves {hp_scale: 2, list: [{groups: [{enemy: walker}]}, {groups: [{enemy: walker, count: 2}, {enemy: king}]}],
			growth: {budget_growth: 2, max_budget: 1000, pool: [{enemy: walker}], bosses: [king], boss_every: 1}}`
	plain := testpack.Library(t, "1.O", waves)
	tuned := testpack.Library(t, "1.O", waves+`
		waves.waves {tuning: [{from: 2, hp: 3}, {from: 4, boss_hp: 0.5}, {from: 5, hp: 2, boss_hp: 4}]}`)
	for n, want := range map[int][2]float64{1: {1, 1}, 2: {3, 3}, 3: {3, 3}, 4: {1, 0.5}, 5: {2, 4}, 500: {2, 4}} {
		before, after := planOf(plain, plain.Waves.Get("waves"), 1, n), planOf(tuned, tuned.Waves.Get("waves"), 1, n)
		was, is := plain.Census(&before, plain.Rules.GetOrFirst("")), tuned.Census(&after, tuned.Rules.GetOrFirst(""))
		if math.Abs(is.HP.Float()-want[0]*was.HP.Float()) > 0.01 || math.Abs(is.BossHP.Float()-want[1]*was.BossHP.Float()) > 0.01 {
			t.Errorf("wave %d went from %+v to %+v, not by %v", n, was, is, want)
		}
	}
}
