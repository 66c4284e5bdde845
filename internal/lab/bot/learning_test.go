package bot_test

import (
	"slices"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
)

// school is a lane with gold for six towers of 50, and a plain tower that each mechanic has to beat.
const school = `
	towers.bow {cost: 50, damage: 10, range: 3, fighting_style: PH}
	enemies.walker {hp: 3000, speed: 2}
	maps.field {gold: 300, lives: 1000}
	waves.waves {list: [{groups: [{enemy: walker, count: 6}]}, {groups: [{enemy: walker, count: 6}]}]}
`

func taught(t *testing.T, lane, definitions string, loadout ecs.Loadout) *game {
	t.Helper()
	return begin(t, testpack.Library(t, lane, school+definitions), "greedy", ecs.Setup{Seed: 1, Loadout: &loadout}).finish(t)
}

func (g *game) built(id content.ID) (n int) {
	for _, tower := range g.All(components.Tower) {
		if tower.Def().ID == id {
			n++
		}
	}
	return n
}

func TestGreedyBuildsWhatWorksByAnyMechanicAndLeavesWhatDoesNot(t *testing.T) {
	const mark = `towers.odd {cost: 50, range: 3, fighting_style: MH, effects: [{kind: STATUS, status: mark}]}` + "\n"
	for name, c := range map[string]struct {
		definitions string
		wanted      bool
	}{
		"a status that ticks": {mark + `statuses.mark {duration: 3, abilities: [{trigger: AUTO, cooldown: 0.5, effects: [{kind: DAMAGE, amount: 30}]}]}`, true},
		"a status that becomes another, which bursts": {mark + `
			statuses.mark {duration: 0.5, abilities: [{trigger: ON_EXPIRE, effects: [{kind: STATUS, status: fuse}]}]}
			statuses.fuse {duration: 0.4, abilities: [{trigger: ON_EXPIRE, effects: [{kind: DAMAGE, amount: 90}]}]}`, true},
		"a status that does nothing": {mark + `statuses.mark {duration: 3}`, false},
		"a tower that turns into a better one": {`
			towers.odd {cost: 50, range: 3, abilities: [{trigger: ON_WAVE_START, effects: [{kind: TRANSFORM, into: grown}]}]}
			towers.grown {damage: 60, range: 3, fighting_style: PH}`, true},
		"a tower that is made for one kind of enemy": {`towers.odd {cost: 50, damage: 50, range: 3, can_hit: "target.has('walker')"}`, true},
		"great damage that never lands":              {`towers.odd {cost: 50, damage: 500, range: 3, can_hit: "target.hp_share > 2"}`, false},
	} {
		g := taught(t, kitLane, c.definitions, ecs.Loadout{Towers: []content.ID{"bow", "odd"}})
		if built := g.built("odd")+g.built("grown") > 0; built != c.wanted {
			t.Errorf("%s: built is %v", name, built)
		}
	}
}

func TestGreedyBuildsBothHalvesOfACombinationThatDoNothingApart(t *testing.T) {
	g := taught(t, kitLane, `
		statuses.primed {duration: 4}
		towers.primer {cost: 50, range: 3, pulse: true, fighting_style: MH, effects: [{kind: STATUS, status: primed}]}
		towers.spark {cost: 50, range: 3, fighting_style: MH, effects: [{kind: DAMAGE, amount: 120, if: "target.has('primed')"}]}`,
		ecs.Loadout{Towers: []content.ID{"bow", "primer", "spark"}})
	if primers, sparks := g.built("primer"), g.built("spark"); primers == 0 || sparks <= primers {
		t.Errorf("it built %d primers and %d sparks", primers, sparks)
	}
}

func TestGreedyCastsAManualAbilityOnlyIfItHelps(t *testing.T) {
	for effect, wanted := range map[string]bool{
		`{kind: STAT, stat: RATE, amount: 2, duration: 5}`:    true,
		`{kind: GOLD, amount: 10}`:                            true,
		`{kind: STAT, stat: RATE, amount: -0.5, duration: 5}`: false,
		`{kind: LIVES, amount: -1}`:                           false,
	} {
		g := taught(t, kitLane, `towers.bow {abilities: [{id: trick, trigger: ACTIVE, manual: true, cooldown: 8, effects: [`+effect+`]}]}`,
			ecs.Loadout{Towers: []content.ID{"bow"}})
		if cast := g.sent[ecs.Cast] > 0; cast != wanted {
			t.Errorf("%s: cast is %v", effect, cast)
		}
	}
}

func TestGreedySellsATowerToMakeRoomForOneThatCanHit(t *testing.T) {
	g := taught(t, `
		#########
		####_####
		#1.....O#
		#######H#`, `
		towers.club {cost: 50, damage: 100, range: 3, fighting_style: PL}
		enemies.bat {hp: 3000, flying: true}
		waves.waves {list: [{groups: [{enemy: walker}]}, {groups: [{enemy: bat, count: 9}]}, {groups: [{enemy: bat, count: 30}]}]}`,
		ecs.Loadout{Towers: []content.ID{"bow", "club"}})
	if g.sent[ecs.Sell] != 2 || g.built("bow") != 2 {
		t.Errorf("it sold %d, and has %d bows on the two platforms", g.sent[ecs.Sell], g.built("bow"))
	}
}

func TestGreedySellsAFarmThatHasNoTimeLeftToPay(t *testing.T) {
	g := tacticsGame(t, testpack.OnBase(t, []byte(tactics)), "t_long", 1, "t_bow", "t_farm")
	if !g.bought["t_farm"] || g.built("t_farm") != 0 {
		t.Errorf("it sold %d, and ends with %d farms", g.sent[ecs.Sell], g.built("t_farm"))
	}
}

func TestGreedyShutsADoorThatMakesADetour(t *testing.T) {
	g := taught(t, `
		###########
		#1.......O#
		##.#####.##
		##.__H__.##
		##.......##
		###########`, `
		traps.open {abilities: [{id: shut_it, trigger: ACTIVE, manual: true, cooldown: 1, effects: [{kind: TRANSFORM, into: shut}]}]}
		traps.shut {blocks: true}
		maps.field {traps: [{trap: open, at: [5, 1]}]}`, ecs.Loadout{Towers: []content.ID{"bow"}})
	if door := g.All(components.Trap)[0].Def().ID; door != "shut" {
		t.Errorf("the door is %s", door)
	}
}

func TestGreedyLeavesASleeperThatIsNotWorthWaking(t *testing.T) {
	for terms, wanted := range map[string]bool{"as: brute": true, "as: brute, cost: 40": true, "as: idler": false, "as: weakling, cost: 40": false} {
		g := taught(t, kitLane, `
			npcs.sleeper {hp: 100, hostility: TRIGGERED, joins: {`+terms+`}}
			npcs.brute {hp: 1000, hostility: HOSTILE, damage: 60, range: 1.5}
			npcs.weakling {hp: 1, hostility: HOSTILE, damage: 0.1, range: 1.5}
			npcs.idler {hp: 1, hostility: PASSIVE}
			maps.field {gold: 345, npcs: [{npc: sleeper, at: [15, 3]}]}`, ecs.Loadout{Towers: []content.ID{"bow"}})
		if woken := len(g.All(components.NPC)) == 0 || g.All(components.NPC)[0].Walker().Recruited; woken != wanted {
			t.Errorf("%s: woken is %v", terms, woken)
		}
	}
}

func TestGreedyWearsAndLearnsWhatHelpsItsOwnTowers(t *testing.T) {
	const definitions = `
		towers.wand {cost: 50, damage: 10, range: 3, fighting_style: MH}
		abilities.for_bows {trigger: ALWAYS, target: TOWERS, radius: 30, only: "target.has('bow')", effects: [{kind: STAT, stat: DAMAGE, amount: 1}]}
		abilities.for_wands {trigger: ALWAYS, target: TOWERS, radius: 30, only: "target.has('wand')", effects: [{kind: STAT, stat: DAMAGE, amount: 1}]}
		items.bow_charm {abilities: [for_bows]}
		items.wand_charm {abilities: [for_wands]}
		talents.bow_lore {abilities: [for_bows]}
		talents.wand_lore {abilities: [for_wands]}
		rules.rules {hero: {trinkets: 1}}
		characters.hero {talents: [{level: 1, choices: [bow_lore, wand_lore]}]}`
	for _, tower := range []content.ID{"bow", "wand"} {
		const games = 30
		library, apt := testpack.Library(t, kitLane, school+definitions), 0
		loadout := ecs.Loadout{Towers: []content.ID{tower}, Items: []content.ID{"bow_charm", "wand_charm"}}
		for seed := range uint64(games) {
			g := begin(t, library, "greedy", ecs.Setup{Seed: seed, Loadout: &loadout}).play(t, 60)
			if !slices.Equal(g.worn(), []content.ID{tower + "_charm"}) {
				t.Errorf("seed %d: beside a %s, it wears %v", seed, tower, g.worn())
			}
			if g.Knows(tower + "_lore") {
				apt++
			}
		}
		// One choice in three goes by taste, and half of those the other way.
		if apt < games*7/10 {
			t.Errorf("beside a %s, it learned that lore in %d games of %d", tower, apt, games)
		}
	}
}
