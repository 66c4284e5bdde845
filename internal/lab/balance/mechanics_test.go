package balance

import (
	"strings"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// oddTowers have no attack that hurts.
const oddTowers = `
	statuses.venom {duration: 4, max_stacks: 5, abilities: [{trigger: AUTO, cooldown: 0.5, effects: [{kind: DAMAGE, amount: "4 * stacks"}]}]}
	towers.viper {cost: 50, range: 3, cooldown: 0.5, effects: [{kind: STATUS, status: venom}]}
	npcs.guard {hp: 500, damage: 15, range: 2, cooldown: 0.5, hostility: HOSTILE}
	towers.camp {cost: 50, abilities: [{trigger: ON_SPAWN, effects: [{kind: SUMMON, npc: guard}]}]}
	traps.embers {damage: 20, cooldown: 0.2}
	towers.kiln {cost: 50, abilities: [{trigger: AUTO, cooldown: 1, target: FOES, range: 3, effects: [{kind: SUMMON, trap: embers, duration: 2}]}]}
	towers.egg {cost: 50, abilities: [{trigger: ON_SPAWN, effects: [{kind: TRANSFORM, into: bow}]}]}
	towers.candle {cost: 50, damage: 10, range: 9, abilities: [{trigger: ON_WAVE_END, effects: [{kind: DISMISS}]}]}
	towers.glass {cost: 50, damage: 10, range: 9, breakable: true, hp: 5, abilities: [{trigger: ON_WAVE_END, effects: [{kind: DAMAGE, amount: 99}]}]}
`

func TestATowerIsCreditedWithAllThatItCauses(t *testing.T) {
	for _, tower := range []content.ID{"viper", "camp", "kiln", "egg", "candle", "glass"} {
		s := study(t, "random", 2, oddTowers)
		s.Setups[0].Loadout = &ecs.Loadout{Towers: []content.ID{tower}}
		run := play(t, s)
		for _, g := range run.sides[0].results[0].Games {
			mine, _ := g.totals(tower, "")
			// What is lost in a tick is not credited with that tick's blow.
			if lost := g.Damage.Towers - mine.Damage; mine.Damage == 0 || lost < 0 || lost > g.Damage.Towers/20 || mine.Gold != 50*mine.Picks {
				t.Errorf("%s has the account %+v, and towers dealt %v", tower, mine, g.Damage.Towers)
			}
		}
		if row := run.Report().Towers[0]; row.DamageShare != 1 || !roleOf(s.Library, ecs.NewDef(s.Library, components.Tower, tower)).hurts {
			t.Errorf("%s is not known to hurt: %+v", tower, row)
		}
	}
}

func TestAnUpgradeBuiltOutrightCostsItsLine(t *testing.T) {
	s := study(t, "greedy", 1, `towers.bow {upgrades: [longbow]}
			towers.longbow {cost: 70, damage: 30, range: 3}
			characters.hero {towers: [longbow]}`)
	if mine, _ := play(t, s).sides[0].results[0].Games[0].totals("longbow", "longbow"); mine.Picks == 0 || mine.Gold != 120*mine.Picks || mine.Invested != mine.Gold {
		t.Errorf("the account is %+v", mine)
	}
}

func TestARunThatRelicsDecideAddsUp(t *testing.T) {
	for trigger, survived := range map[string]int{`ON_WAVE_START, if: "wave == 2"`: 1, `ON_WAVE_END, if: "wave == 2"`: 1, `AUTO, cooldown: 1`: 0} {
		s := study(t, "greedy", 1, `relics.doom {abilities: [{trigger: `+trigger+`, effects: [{kind: LIVES, amount: -99}]},
			{trigger: ON_SPAWN, of: "actor.has('enemy')", target: ACTOR, effects: [{kind: DAMAGE, amount: 1}]}]}`)
		s.Setups[0].Loadout = &ecs.Loadout{Relics: []content.ID{"doom"}}
		run := play(t, s)
		g := run.sides[0].results[0].Games[0]
		if g.Outcome != ecs.Lost || g.Lives != 0 || g.Survived != survived || survived > 0 && g.Damage.Relics < maps.One {
			t.Errorf("%s: the game is %+v", trigger, g)
		}
		data, err := run.Encode()
		if err == nil {
			run, err = Decode(data, nil)
		}
		if err != nil || run.Report().Wins != 0 {
			t.Errorf("%s: %v", trigger, err)
		}
	}
}

func TestWhatLimitsCutShortIsReported(t *testing.T) {
	s := study(t, "greedy", 1, `rules.rules {summon_depth: 1}
			enemies.walker {abilities: [{trigger: ON_DEATH, effects: [{kind: SUMMON, enemy: walker}]}]}`)
	if found := ofKind(play(t, s).Report().Findings, overflowed); len(found) != 1 || !strings.Contains(found[0].Text, "summon_depth") {
		t.Errorf("the findings are %+v", found)
	}
}

// Each of these was worth nothing to a bot that read only plain numbers.
func TestGreedyPrefersWhatANewMechanicMakesBetter(t *testing.T) {
	for _, better := range []string{
		`effects: [{kind: DAMAGE, amount: "target.max_hp / 5"}]`,
		`effects: [{kind: STATUS, status: venom}]`,
		`abilities: [{trigger: ON_HIT, target: OTHER, effects: [{kind: DAMAGE, amount: 15}]}]`,
		`abilities: [{trigger: ON_HIT, target: OTHER, if: "other.hp_share < 0.4", effects: [{kind: DAMAGE, amount: "target.hp", pure: true}]}]`,
		`abilities: [{trigger: ALWAYS, effects: [{kind: STAT, stat: DAMAGE, amount: 3}]}]`,
		`abilities: [{trigger: ALWAYS, target: TOWERS, radius: 9, effects: [{kind: STAT, stat: DAMAGE, amount: 3}]}]`,
		`abilities: [{trigger: ACTIVE, manual: true, cooldown: 1, target: ENEMIES, range: 3, effects: [{kind: DAMAGE, amount: 60}]}]`,
		`pierce: 5, projectile_speed: 10, range: 6}
			towers.plain {range: 6`,
	} {
		s := study(t, "greedy", 4, oddTowers+`characters.hero {towers: [plain, fancy]}
			towers.plain {cost: 50, damage: 6, range: 3, cooldown: 0.5}
			towers.fancy {cost: 50, damage: 5, range: 3, cooldown: 0.5, `+better+`}`)
		for _, row := range play(t, s).Report().Towers {
			if row.ID == "fancy" && (row.PickRate < 1 || row.GoldShare < 0.25) {
				t.Errorf("with %s, it gets %v of the gold", better, row.GoldShare)
			}
		}
	}
}
