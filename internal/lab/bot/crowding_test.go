package bot_test

import (
	"testing"

	"crawler/components"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
)

func TestGreedyBuildsWhereTheMapsRuleSparesItsTowers(t *testing.T) {
	const lane = `
		###################
		#_________________#
		#1...............O#
		#________H________#
		###################`
	for side, cursed := range map[string]func(x int) bool{"<": func(x int) bool { return x < 9 }, ">": func(x int) bool { return x > 9 }} {
		library := testpack.Library(t, lane, `
			characters.hero {towers: [pin]}
			towers.pin {range: 2}
			maps.field {gold: 200, abilities: [{trigger: ALWAYS, target: TOWERS, only: "target.x `+side+` 9", effects: [{kind: STAT, stat: DAMAGE, amount: -0.4}]}]}`)
		towers := begin(t, library, "greedy", ecs.Setup{Seed: 1}).finish(t).All(components.Tower)
		if len(towers) == 0 {
			t.Fatal("it built nothing")
		}
		for _, tower := range towers {
			if cursed(tower.Tile().X) {
				t.Errorf("with the rule on x %s 9, it built at %v", side, tower.Tile())
			}
		}
	}
}

func TestGreedyDoesNotLeaveALaneToATrapThatGoesOffOnce(t *testing.T) {
	library := testpack.Library(t, `
		###########
		#1.......O#
		#_________#
		#####H#####
		#_________#
		#2.......O#
		###########`, `
		characters.hero {towers: [pin]}
		towers.pin {range: 1.5}
		traps.ashes {}
		traps.keg {lever: true, damage: 50, cooldown: 0, splash: 2, effects: [{kind: TRANSFORM, into: ashes, self: true}]}
		maps.field {gold: 200, traps: [{trap: keg, at: [5, 1]}]}`)
	byRow := map[int]int{}
	for _, tower := range begin(t, library, "greedy", ecs.Setup{Seed: 1}).finish(t).All(components.Tower) {
		byRow[tower.Tile().Y]++
	}
	if byRow[2] == 0 || byRow[4] == 0 {
		t.Errorf("towers by row: %v; both lanes need some", byRow)
	}
}
