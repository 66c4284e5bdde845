package content_test

import (
	"math"
	"testing"

	"crawler/content"
	"crawler/internal/dev/testpack"
	"crawler/maps"
)

func TestTwoMillionLootRollsMatchTheTable(t *testing.T) {
	const rolls = 2_000_000
	rules := testpack.Base(t).Rules.GetOrFirst("")
	for _, dungeon := range []bool{true, false} {
		// From the worst to the best: a purse, then the rarities.
		table := []float64{0.03, 0.7, 0.15, 0.08, 0.03, 0.009, 0.001}
		if !dungeon {
			table[0], table[6] = 0.031, 0
		}
		for _, luck := range []content.Luck{0, content.Certain / 4, content.Certain} {
			dice, counts := content.NewDice(7, uint64(luck)), make([]float64, len(table))
			for range rolls {
				if rarity, found := rules.RollLoot(&dice, luck, dungeon); found {
					counts[rarity+1]++
				} else {
					counts[0]++
				}
			}
			worse, twice := 0.0, maps.Fixed(luck).Float()
			for i, once := range table {
				chance := (1-twice)*once + twice*once*(2*worse+once)
				if want := rolls * chance; math.Abs(counts[i]-want) > 4*math.Sqrt(want*(1-chance)) {
					t.Errorf("dungeon %v, luck %v: outcome %d came %.0f times, want about %.0f", dungeon, twice, i, counts[i], want)
				}
				worse += once
			}
		}
	}
}
