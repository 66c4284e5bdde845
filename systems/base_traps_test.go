package systems_test

import (
	"fmt"
	"strings"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/maps"
)

// trapRun is the base pack with a road that has a loop, and some traps written as "id x,y".
// Each of its three waves sends the enemies named, a third of a second apart. They walk a tile in ten ticks.
func trapRun(t *testing.T, enemies string, traps ...string) *game {
	t.Helper()
	var groups, placed []string
	for i, id := range strings.Fields(enemies) {
		groups = append(groups, fmt.Sprintf(`{"enemy": "run_%s", "delay": %.3f}`, id, float64(i)/3))
	}
	for _, trap := range traps {
		id, at, _ := strings.Cut(trap, " ")
		placed = append(placed, fmt.Sprintf(`{"trap": %q, "at": [%s]}`, id, at))
	}
	library := testpack.OnBase(t, fmt.Appendf(nil, `{"format": 1, "id": "trap_run",
		"characters": [{"id": "run_hero", "hp": 100, "speed": 3}],
		"towers": [{"id": "run_match", "tags": ["fire"], "damage": 1, "range": 1.5, "cooldown": 100}],
		"enemies": [{"id": "run_dummy", "hp": 10000, "speed": 3, "hostility": "PASSIVE", "bounty": 0},
			{"id": "run_runt", "extends": "run_dummy", "hp": 20}, {"id": "run_chief", "extends": "run_dummy", "boss": true},
			{"id": "run_outlaw", "extends": "run_dummy", "bounty": 20}, {"id": "run_flyer", "extends": "run_dummy", "flying": true},
			{"id": "run_knight", "extends": "run_dummy", "armor": 0.5}],
		"waves": [{"id": "run", "list": [{"groups": [%[1]s]}, {"groups": [%[1]s]}, {"groups": [%[1]s]}]}],
		"maps": [{"id": "run", "waves": "run", "gold": 1000, "lives": 500, "start": [14, 3], "kit": ["spikes"], "traps": [%[2]s],
			"tiles": ["################", "1..............O", "___.__.__.______", "___.......______"]}]}`,
		strings.Join(groups, ","), strings.Join(placed, ",")))
	g := begin(t, library, ecs.Setup{Map: "run", Character: "run_hero", Difficulty: "normal", Seed: 1, Loadout: &ecs.Loadout{Towers: []content.ID{"run_match"}}})
	for _, trap := range g.All(components.Trap) {
		if at := trap.Tile(); trap.Building().Unarmed {
			g.do(fmt.Sprintf("arm %d,%d", at.X, at.Y))
		}
	}
	return g
}

func (g *game) firstTrap() *ecs.Entity { return g.nth(components.Trap, 0) }

// whoIs gives a 1 for each enemy that has a tag, and a 0 for each other.
func (g *game) whoIs(tag string) (marks string) {
	for _, e := range g.All(components.Enemy) {
		marks += map[bool]string{false: "0", true: "1"}[e.Is(content.NewTags(tag)[0])]
	}
	return marks
}

func TestBaseTrapsLeaveTheirMarks(t *testing.T) {
	for _, c := range []struct{ trap, enemies, tag, want string }{
		{"oil_slick 4,1", "dummy dummy flyer", "oiled", "110"},
		{"puddle 4,1", "dummy dummy flyer", "wet", "110"},
		{"spikes_grove 4,1", "dummy dummy dummy", "bleeding", "111"},
		{"spikes_forge 4,1", "dummy dummy", "ablaze", "10"},
		{"pusher 4,1", "dummy dummy", "dazed", "10"},
		{"pusher_forge 5,1", "dummy", "stunned", "1"},
		{"bear_trap 4,1", "dummy outlaw outlaw", "stunned", "010"},
		{"rune 4,1", "dummy dummy dummy", "cursed", "110"},
		{"alarm_bell 4,1", "dummy dummy dummy", "revealed", "111"},
		{"darts_grove 4,1", "flyer", "poisoned", "1"},
		{"darts_frost 4,1", "flyer", "chilled", "1"},
		{"darts_forge 6,1", "dummy dummy", "skewered", "11"},
		{"flame_wall 4,0", "dummy dummy", "burning", "11"},
	} {
		// A mark may turn into another, as a chill does into ice, so every tick is looked at.
		g, marked := trapRun(t, c.enemies, c.trap).do("start_wave"), []byte(strings.Repeat("0", len(c.want)))
		for range 68 {
			for i, mark := range []byte(g.run(1).whoIs(c.tag)) {
				marked[i] = max(marked[i], mark)
			}
		}
		equal(t, c.trap, string(marked), c.want)
	}
}

func TestSomeBaseTrapsHitOneKindHarder(t *testing.T) {
	for trap, kind := range map[string]string{"tar_forge 4,1": "knight", "pusher_frost 4,1": "flyer"} {
		dealt := func(enemy string) maps.Fixed {
			return trapRun(t, enemy, trap).do("start_wave").run(60).Ledger().Damage.Traps
		}
		if plain, special := dealt("dummy"), dealt(kind); plain == 0 || special < 2*plain {
			t.Errorf("%s deals %v to a %s, and %v to others", trap, special, kind, plain)
		}
	}
}

func TestWallTrapsReachTheRoad(t *testing.T) {
	for trap, hurt := range map[string]int{"saw_wall 4,0": 3, "spear_wall 4,0": 1, "storm_rod 6,0": 3} {
		g := trapRun(t, "dummy dummy dummy", trap).do("start_wave").run(70)
		equal(t, trap, 3-strings.Count(" "+g.wounds(), " 0"), hurt)
	}
}

func TestAMapsTrapOutgrowsOneFromTheKit(t *testing.T) {
	g := trapRun(t, "dummy", "spikes 4,1").do("place_trap spikes 8,1")
	placed, bought := g.firstTrap(), g.nth(components.Trap, 1)
	before := bought.Stats().Damage
	equal(t, "before the first wave", placed.Stats().Damage, before)
	for range 2 {
		if g.do("start_wave").finish(); bought.Stats().Damage <= before || placed.Stats().Damage <= bought.Stats().Damage {
			t.Errorf("the kit's went from %v to %v, and the map's deals %v", before, bought.Stats().Damage, placed.Stats().Damage)
		}
		before = bought.Stats().Damage
	}
}

func TestThePitSwallowsOneSmallEnemyAtATime(t *testing.T) {
	equal(t, "runts", trapRun(t, "runt runt runt", "pit 4,1").do("start_wave").finish().Ledger().Kills, 1)
	equal(t, "a big one climbs out", trapRun(t, "dummy", "pit 4,1").do("start_wave").run(50).whoIs("stunned"), "1")
	g := trapRun(t, "chief runt runt", "ram 6,1", "pit 6,2").do("start_wave").run(95)
	equal(t, "past a ram", g.wounds(), "0 0")
	g = trapRun(t, "dummy", "ram 6,1", "pit 6,2").do("start_wave").run(70)
	equal(t, "where a ram leaves its victim", g.enemy(0).Tile(), maps.Tile{X: 6, Y: 2})
	equal(t, "the credit", g.Ledger().Damage.Traps, g.enemy(0).Health().Taken)
}

func TestDoorsAndCrackedWallsTurnTheRoute(t *testing.T) {
	length := func(g *game) maps.Fixed { return maps.PathLength(g.Ground().Path(0)) }
	g := trapRun(t, "dummy", "door_open 5,1", "door_open 5,3")
	about(t, "open", length(g), 15)
	about(t, "shut", length(g.do("cast shut_the_door from:5,1")), 19)
	g.refuse("cast shut_the_door from:5,3", "seal the way")
	about(t, "open again", length(g.run(90).do("cast open_the_door from:5,1")), 15)
	about(t, "round a wall", length(trapRun(t, "dummy", "cracked_wall 5,1")), 19)
}

func TestABarrelGoesOffOnceAWaveByHandOrByFire(t *testing.T) {
	g := trapRun(t, "dummy", "powder_barrel 5,2").do("start_wave").run(50)
	blast := g.firstTrap().Stats().Damage
	equal(t, "left alone", g.wounds(), "0")
	equal(t, "by hand", g.do("pull 5,2").run(1).enemy(0).Health().Taken, blast)
	g.refuse("pull 5,2", "no lever").finish().do("build run_match 7,2", "start_wave").run(30)
	equal(t, "a wave later", g.firstTrap().Def().ID, "powder_barrel")
	blast = g.firstTrap().Stats().Damage
	equal(t, "by fire", g.run(50).enemy(0).Health().Taken, blast+maps.One)
	equal(t, "what is left", g.firstTrap().Def().ID, "powder_spent")
}

func TestTheSluiceSoaksTheRoad(t *testing.T) {
	equal(t, "wet", trapRun(t, "dummy dummy flyer", "sluice 5,1").do("start_wave").run(50).do("pull 5,1").whoIs("wet"), "110")
}

func TestAReactionCountsForTheTrapThatPreparedIt(t *testing.T) {
	g := trapRun(t, "dummy", "oil_slick 2,1").do("build run_match 4,2", "start_wave").run(120)
	if damage := g.Ledger().Damage; damage.Towers != maps.One || damage.Traps == 0 {
		t.Errorf("%+v", damage)
	}
}

func TestFixturesServeOnlyAHeroWhoComesToThem(t *testing.T) {
	g := trapRun(t, "dummy", "shrine 13,3").run(30)
	about(t, "a shrine between waves", g.Hero().Stats().Power, 1)
	about(t, "in a wave", g.do("start_wave").run(2).Hero().Stats().Power, 1.6)
	about(t, "from afar", trapRun(t, "dummy", "shrine 1,3").do("start_wave").run(30).Hero().Stats().Power, 1)
	about(t, "by a waystone", trapRun(t, "dummy", "waystone 13,3").run(2).Hero().Stats().Speed, 6.6)
	equal(t, "a vein from afar", trapRun(t, "dummy", "gold_vein 1,3").do("start_wave").run(100).Ledger().Gold, 1000)
}

func TestAGoldVeinRunsOutInEachWave(t *testing.T) {
	g := trapRun(t, strings.Repeat("dummy ", 80), "gold_vein 13,3")
	equal(t, "between waves", g.run(100).Ledger().Gold, 1000)
	equal(t, "one long wave", g.do("start_wave").finish().Ledger().Gold, 1032)
	equal(t, "the next", g.do("start_wave").finish().Ledger().Gold, 1064)
}
