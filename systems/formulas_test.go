package systems_test

import (
	"strconv"
	"testing"

	"crawler/ecs"
)

func TestEveryNameOfAFormula(t *testing.T) {
	// The pin has been upgraded to a pike, whose hit of 40 has just taken 20 from the king.
	const scene = `
		rules.rules {hero: {levels: [0]}}
		statuses.wet {max_stacks: 9, tags: [water]}
		items.ring {tags: [set]}
		npcs.hound {hp: 1}
		towers.pin {upgrades: [pike]}
		towers.pike {cost: 30, damage: 40, range: 20, tags: [fire], effects: [{kind: STATUS, status: wet, stacks: 3}, {kind: SHIELD, amount: 7}]}
		characters.hero {luck: 0.25, abilities: [{trigger: ON_SPAWN, effects: [{kind: SUMMON, npc: hound, count: 2}, {kind: STAT, stat: DAMAGE, amount: 0.5}]}]}
		enemies.king {hp: 200, speed: 3, armor: 0.5, resist: 0.25, bounty: 9, boss: true, flying: true}
		waves.waves {list: [{groups: [{enemy: king}, {enemy: walker, count: 2, interval: 0}]}]}
		`
	for formula, want := range map[string]float64{
		"gold": 920, "lives": 10, "wave": 1, "waves_running": 1, "hit.damage": 20, "other.hp": 180, "other.max_hp": 200, "other.hp_share": 0.9,
		"other.shield": 7, "other.armor": 0.5, "other.resist": 0.25, "other.speed": 3, "self.damage": 40, "self.range": 20, "hero.luck": 0.25,
		"hero.power": 1.5, "self.level": 2, "hero.level": 1, "self.kills + 1": 1, "self.cost": 30, "other.bounty": 9, "hero.summons": 2,
		"other.way_left": 19.9, "other.wave": 1, "actor.x": 4, "target.y": 1, "self.hp_share": 1, "self.hp + 1": 1,
		"other.stacks('wet')": 3, "other.near('enemy', 1)": 2, "other.near('king', 9) + 1": 1, "self.near('summoned', 99)": 2, "hero.wears('set')": 1,
		"distance(self, hero)": 7.28, "hit.has('fire') and hit.has('physical') and not hit.has('magic') ? 2 : 1": 2,
		"other.has('water') and other.has('wet') and other.has('king') and other.has('boss') and other.has('flying') ? 2 : 1": 2,
		"self.has('tower') and hero.has('hero') and not (self.has('enemy') or hero.has('npc')) and self == actor ? 2 : 1":     2,
		"7 % 4 + 2 ^ 3.9 + 1 / 0 + abs(-1) + floor(1.9) + min(1, 2) + max(1, 2)":                                              16,
	} {
		g := playWith(t, scene+`towers.pike {targeting: STRONGEST, abilities: [{trigger: ON_HIT, `+pay("1000 * ("+formula+")")+`}]}`)
		got, _ := strconv.ParseFloat(g.do("build pin 4,1", "upgrade pike 4,1", "start_wave").run(1).earnings(), 64)
		within(t, formula, int(got), int(want*1000)-1, int(want*1000)+1)
	}
}

func TestPowerMultipliesAPlainNumberAndNeverAFormula(t *testing.T) {
	for amount, want := range map[string]string{`10`: "20", `"10"`: "20", `"10 * wave"`: "10", `"10 * self.power"`: "20", `"-wave"`: "0"} {
		g := playWith(t, "items.ring {effects: [{kind: STAT, stat: DAMAGE, amount: 1}]}"+casting("{kind: DAMAGE, amount: "+amount+"}"))
		equal(t, amount, g.do("start_wave").run(1).do("cast trick").wounds(), want)
	}
}

func TestStacksCountsAndAWavesNumbersAreRoundedDown(t *testing.T) {
	g := playWith(t, `
		statuses.wet {max_stacks: 9}
		waves.waves {hp_scale: "wave + 1", list: [{reward: "wave * 7.9", hp_scale: "wave * 3", groups: [{enemy: walker, count: "wave * 2.9", interval: 0, hp_scale: "wave / 2"}]}]}`+
		casting(`{kind: STATUS, status: wet, stacks: "wave * 3.9"}, {kind: SUMMON, enemy: walker, count: "wave * 1.9"},
			{kind: DAMAGE, amount: 1, chance: "wave"}, {kind: DAMAGE, amount: 9, chance: "wave - 1"}`)).do("start_wave").run(1).do("cast trick")
	equal(t, "wounds", g.wounds(), "1 0 0")
	equal(t, "stacks", g.enemy(0).Statuses().List[0].Count(), 3)
	about(t, "health", g.enemy(0).Health().Max, 300)
	equal(t, "reward", g.finish().earnings(), "7")
}

func TestGoldAndLivesStopAtNothingHaveNoCapAndCarryFractions(t *testing.T) {
	for effect, want := range map[string][2]int{
		"GOLD, amount: 0.4": {1001, 10}, "GOLD, amount: -0.4": {998, 10}, "GOLD, amount: -600": {0, 10},
		"LIVES, amount: 5": {1000, 25}, "LIVES, amount: -3": {1000, 1}, `GOLD, amount: "9 ^ 99"`: {1_000_000_000_000, 10},
	} {
		g := playWith(t, `relics.idol {abilities: [{trigger: AUTO, cooldown: 0.1, uses: 3, target: ENEMIES, effects: [{kind: `+effect+`}]}]}`+dummies(4)).do("start_wave").run(30)
		equal(t, effect, [2]int{g.Ledger().Gold, g.Ledger().Lives}, want)
	}
	g := playWith(t, `relics.curse {abilities: [{trigger: AUTO, cooldown: 1, effects: [{kind: LIVES, amount: -99}]}]}`).run(1)
	equal(t, "lives", g.Ledger().Lives, 0)
	equal(t, "outcome", g.Ledger().Outcome, ecs.Lost)
}
