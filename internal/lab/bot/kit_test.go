package bot_test

import (
	"slices"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
)

const kitLane = `
	#######################
	#_____________________#
	#1...................O#
	#_________________H___#
	#######################`

func kitted(t *testing.T, definitions string, items ...content.ID) *game {
	t.Helper()
	return begin(t, testpack.Library(t, kitLane, definitions), "greedy", ecs.Setup{Seed: 1, Loadout: &ecs.Loadout{Items: items}})
}

func (g *game) worn() (ids []content.ID) {
	for item := range g.Items(components.Worn) {
		ids = append(ids, item.Def().ID)
	}
	return ids
}

func TestGreedyCompletesASet(t *testing.T) {
	g := kitted(t, `
		characters.hero {damage: 10}
		statuses.pair {stats: {DAMAGE: 1}}
		items.left {set: {bonus: pair}}
		items.right {set: {bonus: pair}}
		items.ring {effects: [{kind: STAT, stat: DAMAGE, amount: 0.1}]}`, "left", "ring", "right").finish(t)
	if worn := g.worn(); !slices.Equal(worn, []content.ID{"left", "right"}) {
		t.Errorf("it wears %v", worn)
	}
}

func TestGreedyKeepsAConsumableForAnEmergency(t *testing.T) {
	for gold, left := range map[string]int{"1000": 1, "0": 0} {
		g := kitted(t, `
			rules.rules {hero: {belt: 1}}
			maps.field {gold: `+gold+`}
			towers.pin {damage: 500}
			items.bomb {consumable: true, abilities: [{trigger: ACTIVE, cooldown: 1, uses: 1, target: ENEMIES, range: 30, radius: 2, effects: [{kind: DAMAGE, amount: 500}]}]}
			waves.waves {list: [{groups: [{enemy: walker, count: 6, interval: 0.1}]}]}`, "bomb").finish(t)
		if len(g.worn()) != left {
			t.Errorf("with %s gold for towers, it is left with %v", gold, g.worn())
		}
	}
}

func TestGreedyFetchesARecruit(t *testing.T) {
	g := kitted(t, `
		npcs.idler {hp: 100, joins: {as: fighter}}
		npcs.fighter {hp: 100, hostility: HOSTILE, damage: 1}
		maps.field {npcs: [{npc: idler, at: [12, 1]}]}
		waves.waves {count: 6, growth: {budget: 100, pool: [{enemy: walker}]}}`).finish(t)
	if !g.All(components.NPC)[0].Walker().Recruited {
		t.Error("it left the recruit at home")
	}
}
