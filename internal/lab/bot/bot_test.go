package bot_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/internal/lab/bot"
	"crawler/maps"
)

const minute = 60 * content.TicksPerSecond

func TestNewNamesTheBots(t *testing.T) {
	for _, name := range bot.Names() {
		if _, err := bot.New(name, 1); err != nil {
			t.Error(err)
		}
	}
	if _, err := bot.New("gready", 1); err == nil || !strings.Contains(err.Error(), "idle, random, greedy, planner") {
		t.Errorf("an unknown name gave %v", err)
	}
}

func TestIdleLosesByWaveFive(t *testing.T) {
	for _, field := range testpack.Base(t).Maps.All() {
		for _, hero := range testpack.Base(t).Characters.All() {
			g := begin(t, testpack.Base(t), "idle", ecs.Setup{Map: field.ID, Character: hero.ID, Seed: 1}).finish(t)
			if l := g.Ledger(); l.Outcome != ecs.Lost || l.Wave > 5 || len(g.sent) != 1 {
				t.Errorf("%s on %s: %q in wave %d, after %v", hero.ID, field.ID, l.Outcome, l.Wave, g.sent)
			}
		}
	}
}

func TestTheForgeNeedsATowerFromItsFirstWave(t *testing.T) {
	for _, hero := range testpack.Base(t).Characters.All() {
		g := begin(t, testpack.Base(t), "idle", ecs.Setup{Map: "forge", Character: hero.ID, Seed: 1}).finish(t)
		if first := g.Ledger().Leaked[0]; first.Wave != 1 {
			t.Errorf("%s holds the Forge alone until wave %d", hero.ID, first.Wave)
		}
	}
}

func TestALuckyHeroAloneStillLosesByWaveFive(t *testing.T) {
	for _, setup := range []ecs.Setup{
		{Map: "undercroft", Seed: 93},
		{Map: "ossuary", Seed: 4},
		{Map: "ossuary", Seed: 252},
		{Map: "forge", Seed: 52},
		{Map: "forge", Seed: 193},
	} {
		if l := begin(t, testpack.Base(t), "idle", setup).finish(t).Ledger(); l.Outcome != ecs.Lost || l.Wave > 5 {
			t.Errorf("seed %d on %s: %q in wave %d", setup.Seed, setup.Map, l.Outcome, l.Wave)
		}
	}
}

func TestGreedyWinsTheFirstMapWithAllThatAPlayerHas(t *testing.T) {
	for seed := uint64(1); seed <= 8; seed++ {
		g := begin(t, testpack.Base(t), "greedy", ecs.Setup{Seed: seed}).finish(t)
		if g.Ledger().Outcome != ecs.Won {
			continue
		}
		for _, action := range []ecs.Action{ecs.Build, ecs.Upgrade, ecs.Move, ecs.Cast, ecs.Pull, ecs.Equip, ecs.SellItem, ecs.Pick} {
			if g.sent[action] == 0 {
				t.Errorf("seed %d won without one %v", seed, action)
			}
		}
		return
	}
	t.Error("greedy lost on every seed")
}

// openings is one game on each map, each with another character.
func openings(t *testing.T) (setups []ecs.Setup) {
	heroes := testpack.Base(t).Characters.All()
	for i, field := range testpack.Base(t).Maps.All() {
		setups = append(setups, ecs.Setup{Map: field.ID, Character: heroes[i%len(heroes)].ID, Seed: uint64(i + 1)})
	}
	return setups
}

func TestParallelGamesGiveTheHashesThatTheyGiveAlone(t *testing.T) {
	setups := openings(t)
	together := make([]string, len(setups))
	var all sync.WaitGroup
	for i, setup := range setups {
		g := begin(t, testpack.Base(t), "greedy", setup)
		all.Go(func() { together[i] = g.play(t, 4*minute).hash() })
	}
	all.Wait()
	for i, setup := range setups {
		if alone := begin(t, testpack.Base(t), "greedy", setup).play(t, 4*minute).hash(); alone != together[i] {
			t.Errorf("%+v: %s alone, and %s in parallel", setup, alone, together[i])
		}
	}
}

func TestTheSeedDecidesTheGame(t *testing.T) {
	layouts := map[string]bool{}
	for seed := range uint64(4) {
		first, again := begin(t, testpack.Base(t), "greedy", ecs.Setup{Seed: seed}), begin(t, testpack.Base(t), "greedy", ecs.Setup{Seed: seed})
		if first.play(t, 2*minute).hash() != again.play(t, 2*minute).hash() {
			t.Errorf("seed %d gave two games", seed)
		}
		layout := ""
		for _, tower := range first.All(components.Tower) {
			layout += fmt.Sprint(tower.Def().ID, tower.Tile())
		}
		layouts[layout] = true
	}
	if len(layouts) < 3 {
		t.Errorf("four seeds built only %d layouts", len(layouts))
	}
}

func TestANewBotCarriesAGameOnExactly(t *testing.T) {
	for _, setup := range openings(t) {
		handOn(t, testpack.Base(t), "greedy", setup, 907)
		handOn(t, testpack.Base(t), "random", setup, 907)
	}
	handOn(t, loadTrials(t), "planner", ecs.Setup{Map: "hall", Character: "builder", Waves: "ambush"}, 307)
}

// handOn gives a game to a new bot every so many ticks.
func handOn(t *testing.T, library *content.Library, name string, setup ecs.Setup, every content.Tick) {
	t.Helper()
	unbroken, relay := begin(t, library, name, setup), begin(t, library, name, setup)
	for until := content.Tick(7); until < 4*minute; until += every {
		relay = takeOver(t, relay.play(t, until).Fork(), name)
	}
	if unbroken.play(t, 4*minute).hash() != relay.play(t, 4*minute).hash() {
		t.Errorf("%+v went another way when handed from %s to %[2]s", setup, name)
	}
}

// trials is a pack in which each wave set and character asks one question of a bot.
const trials = `{"format": 1, "id": "trials", "name": "Trials",
"enemies": [
  {"id": "walker", "hp": 200, "hostility": "PASSIVE"},
  {"id": "plated", "extends": "walker", "armor": 0.8},
  {"id": "warded", "extends": "walker", "resist": 0.8},
  {"id": "winged", "extends": "walker", "flying": true, "resist": 0.2},
  {"id": "planter", "extends": "walker", "towers": ["stone"], "plant_delay": 1}],
"towers": [
  {"id": "axe", "fighting_style": "PL", "cost": 50, "damage": 20, "range": 3},
  {"id": "wand", "extends": "axe", "fighting_style": "MH"},
  {"id": "block", "cost": 5},
  {"id": "stone", "cost": 0, "hp": 1000000000},
  {"id": "gift", "extends": "axe", "cost": 0, "range": 2000, "damage": 1000000000, "cooldown": 0.01}],
"characters": [
  {"id": "builder", "hp": 100, "towers": ["axe", "wand", "block"]},
  {"id": "heir", "hp": 100, "damage": 1, "towers": ["gift"]},
  {"id": "pauper", "hp": 100, "speed": 0, "damage": 1}],
"maps": [
  {"id": "lane", "gold": 50, "tiles": ["#____________#", "#1..........O#", "#____________#"]},
  {"id": "hall", "gold": 400, "tiles": [
    "##############", "#,,,,,,,,,,,,#", "#,,,,,,,,,,,,#", "#1,,,,,,,,,,O#", "#,,,,,,,,,,,,#", "#,,,,,,,,,,,,#", "##############"]},
  {"id": "brink", "extends": "lane", "lives": 1},
  {"id": "slot", "tiles": ["1O"]}],
"waves": [
  {"id": "plated", "list": [{"groups": [{"enemy": "plated", "count": 5}]}]},
  {"id": "warded", "list": [{"groups": [{"enemy": "warded", "count": 5}]}]},
  {"id": "winged", "list": [{"groups": [{"enemy": "winged", "count": 5}]}]},
  {"id": "ambush", "list": [{"groups": [{"enemy": "walker", "hp_scale": 0.1}]}, {"groups": [{"enemy": "winged", "count": 5, "hp_scale": 0.15, "interval": 6}]}]},
  {"id": "planters", "list": [{"groups": [{"enemy": "planter", "interval": 0}]}, {"groups": [{"enemy": "walker", "count": 3, "interval": 0}]}]}]}`

func loadTrials(t *testing.T) *content.Library {
	t.Helper()
	return testpack.OnBase(t, []byte(trials))
}

func TestGreedyAnswersTheNextWave(t *testing.T) {
	library := loadTrials(t)
	for waves, answer := range map[content.ID]content.ID{"plated": "wand", "warded": "axe", "winged": "wand"} {
		for seed := range uint64(5) {
			g := begin(t, library, "greedy", ecs.Setup{Map: "lane", Character: "builder", Waves: waves, Seed: seed}).play(t, 1)
			if towers := g.All(components.Tower); len(towers) != 1 || towers[0].Def().ID != answer {
				t.Errorf("seed %d did not meet the %s wave with one %s", seed, waves, answer)
			}
		}
	}
}

// The first wave is met as well by either tower, and the second only by the one that reaches flyers.
func TestThePlannerSeesPastTheNextWave(t *testing.T) {
	library, wins := loadTrials(t), map[string]int{}
	const games = 12
	for seed := range uint64(games) {
		for _, name := range []string{"greedy", "planner"} {
			g := begin(t, library, name, ecs.Setup{Map: "brink", Character: "builder", Waves: "ambush", Seed: seed})
			if g.finish(t).Ledger().Outcome == ecs.Won {
				wins[name]++
			}
		}
	}
	if wins["planner"] < games-1 || wins["greedy"] > games*3/4 {
		t.Errorf("of %d games: %v", games, wins)
	}
}

func TestThePlannerTakesOverAnothersGame(t *testing.T) {
	g := begin(t, loadTrials(t), "idle", ecs.Setup{Map: "brink", Character: "builder", Waves: "ambush"}).play(t, 5)
	if g = takeOver(t, g.World, "planner").finish(t); g.Ledger().Outcome != ecs.Won {
		t.Errorf("it lost in wave %d", g.Ledger().Wave)
	}
}

func TestGreedyMazesOpenFloor(t *testing.T) {
	library := loadTrials(t)
	for seed := range uint64(5) {
		g := begin(t, library, "greedy", ecs.Setup{Map: "hall", Character: "builder", Waves: "plated", Seed: seed})
		before := maps.PathLength(g.Ground().Path(0))
		if after := maps.PathLength(g.finish(t).Ground().Path(0)); after < before*3/2 {
			t.Errorf("seed %d: the way of %v tiles is now %v", seed, before, after)
		}
	}
}

func TestEveryBotFinishesOnAnyPack(t *testing.T) {
	library := loadTrials(t)
	for _, field := range []content.ID{"lane", "hall", "slot"} {
		for _, hero := range []content.ID{"builder", "heir", "pauper", library.Characters.All()[0].ID} {
			for _, name := range bot.Names() {
				begin(t, library, name, ecs.Setup{Map: field, Character: hero, Waves: "planters"}).finish(t)
			}
		}
	}
}

// BenchmarkGreedyGame reports how many times faster than real time whole games run, rules included.
func BenchmarkGreedyGame(b *testing.B) {
	for _, field := range testpack.Base(b).Maps.All() {
		b.Run(string(field.ID), func(b *testing.B) {
			var played content.Tick
			for seed := uint64(1); b.Loop(); seed++ {
				played += begin(b, testpack.Base(b), "greedy", ecs.Setup{Map: field.ID, Seed: seed}).finish(b).Now()
			}
			b.ReportMetric(float64(played)/content.TicksPerSecond/b.Elapsed().Seconds(), "x-real-time")
		})
	}
}
