package content_test

import (
	"testing"

	"crawler/content"
	"crawler/maps"
)

const brood = `"enemies": [
	{"id": "mite", "hp": 10},
	{"id": "warded", "hp": 100, "abilities": [{"trigger": "ON_SPAWN", "effects": [{"kind": "SHIELD", "amount": 30, "fraction": 0.5}]}]},
	{"id": "mother", "hp": 100, "abilities": [{"trigger": "ON_DEATH", "effects": [{"kind": "SUMMON", "enemy": "warded", "count": 2}]}]},
	{"id": "slime", "hp": 10, "abilities": [{"trigger": "ON_DEATH", "effects": [{"kind": "SUMMON", "enemy": "slime", "count": 2}]}]},
	{"id": "gambler", "hp": 10, "abilities": [{"trigger": "ON_DEATH", "effects": [{"kind": "SUMMON", "enemy": "mite", "count": "wave + 3", "chance": 0.5}]}]},
	{"id": "undying", "hp": 100, "abilities": [{"trigger": "ON_DEATH", "uses": 2, "effects": [{"kind": "REVIVE", "fraction": 0.25}]}]},
	{"id": "caller", "hp": 100, "abilities": [{"cooldown": 1, "effects": [{"kind": "SUMMON", "enemy": "mite"}, {"kind": "SHIELD", "amount": 9}]}]},
	{"id": "queen", "extends": "mother", "boss": true}], `

func TestTheCensusCountsShieldsAndWhatDeathsLeaveBehind(t *testing.T) {
	l := loadPacks(t, packOf(t, "t", brood))
	for enemy, want := range map[content.ID]int{
		"mite": 20, "warded": 200 + 100 + 30, "mother": 200 + 2*330, "slime": 20 * (1 + 2 + 4 + 8 + 16),
		"gambler": 20 + 2*20, "undying": 200 + 2*50, "caller": 200,
	} {
		plan := content.Plan{Number: 1, Power: maps.One, Groups: []content.PlannedGroup{{Enemy: enemy, Count: 3, HPScale: 2 * maps.One}}}
		expectEqual(t, string(enemy), l.Census(&plan, l.Rules.GetOrFirst("")), content.Census{Wave: 1, Enemies: 3, Kinds: 1, HP: maps.Whole(3 * want)})
	}
}

func TestGeneratedWavesMeetTheirBudgetWithAllThatTheyLeaveBehind(t *testing.T) {
	l := loadPacks(t, packOf(t, "t", brood+wavesWith(`"growth": {"budget": 10000, "budget_growth": 2, "kinds": 3, "bosses": ["queen"], "boss_every": 1,
		"pool": [{"enemy": "warded"}, {"enemy": "mother"}, {"enemy": "slime"}, {"enemy": "gambler"}, {"enemy": "undying"}]}`)))
	for n, budget := 1, maps.Whole(10_000); n <= 10; n, budget = n+1, 2*budget {
		plan := planOf(l, l.Waves.Get("t"), 1, n)
		c := l.Census(&plan, l.Rules.GetOrFirst(""))
		if c.HP.Round() != budget.Round() || c.BossHP.Round() != budget.Round()/2 {
			t.Errorf("%+v, for a budget of %v", c, budget)
		}
	}
}

func TestAWavesFormulasKnowItsNumber(t *testing.T) {
	const wave = `{"reward": "wave * 2.6", "hp_scale": "1 + wave", "groups": [{"enemy": "rat", "count": "wave * 1.5", "hp_scale": "2 ^ wave"}, {"enemy": "bat", "count": "wave - 1"}]},`
	l := loadPacks(t, packOf(t, "t", wavesWith(`"hp_scale": "wave", "list": [`+wave+wave+wave+`]`)))
	first, third := planOf(l, l.Waves.Get("t"), 1, 1), planOf(l, l.Waves.Get("t"), 1, 3)
	expectEqual(t, "a group of none is left out", len(first.Groups), 1)
	expectEqual(t, "rounded down", []int{third.Reward, third.Groups[0].Count, third.Groups[1].Count}, []int{7, 4, 2})
	expectEqual(t, "every scale", third.Groups[0].HPScale, maps.Whole(3*4*8))
}
