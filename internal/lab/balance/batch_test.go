package balance

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"testing"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/internal/lab/bot"
	"crawler/internal/play/match"
	"crawler/maps"
)

const lane = `
	_____H______
	1..........O
	____________`

// skirmish is a short game that bots win or lose by their seed.
const skirmish = `
	maps.field {gold: 100, lives: 3}
	towers.pin {damage: 10, range: 2.5}
	waves.waves {list: [{groups: [{enemy: walker, hp_scale: 0.3}], reward: 50}, {groups: [{enemy: walker, count: 6, hp_scale: 0.45}]}]}`

// scripted gives fixed commands at fixed ticks.
type scripted map[content.Tick][]ecs.Command

func (s scripted) Act(w *ecs.World) []ecs.Command { return s[w.Now()] }

func playedBy(player bot.Bot) Options {
	return Options{newBot: func(string, uint64) (bot.Bot, error) { return player, nil }}
}

func playScripted(t *testing.T, definitions string, player bot.Bot) Result {
	t.Helper()
	result, err := Play(t.Context(), Batch{Library: testpack.Library(t, lane, definitions), Setup: testpack.Setup(1), Games: 1}, playedBy(player))
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func at(x, y int) *maps.Tile { return &maps.Tile{X: x, Y: y} }

var call = ecs.Command{Do: ecs.StartWave}

func TestParallelGamesGiveTheSameResultForAnyJobs(t *testing.T) {
	batch := Batch{Library: testpack.Library(t, lane, skirmish), Setup: testpack.Setup(5), Bot: "greedy", Games: 24}
	alone, err := Play(t.Context(), batch, Options{Jobs: 1})
	if err != nil || len(alone.Games) != batch.Games {
		t.Fatal(len(alone.Games), err)
	}
	for _, jobs := range []int{0, 2, 7, 100} {
		done := 0
		got, err := Play(t.Context(), batch, Options{Jobs: jobs, Progress: func(n, _ int) { done = n }})
		if err != nil || !reflect.DeepEqual(got, alone) || done != batch.Games {
			t.Errorf("%d jobs give another result, after %d games: %v", jobs, done, err)
		}
	}
}

func TestABatchPlaysTheGamesThatSimPlays(t *testing.T) {
	library := testpack.Library(t, lane, skirmish)
	result, err := Play(t.Context(), Batch{Library: library, Setup: testpack.Setup(5), Bot: "greedy", Games: 6}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	for i, got := range result.Games {
		seed := uint64(5 + i)
		m, _ := match.New(library, testpack.Setup(seed))
		player, _ := bot.New("greedy", seed)
		m.Play(player, match.NoLimit)
		if l := m.World().Ledger(); got.Seed != seed || got.Outcome != l.Outcome || got.Ticks != l.Tick || got.Lives != l.Lives || got.Damage != l.Damage {
			t.Errorf("seed %d: got %+v, and sim %+v", seed, got, l)
		}
	}
}

func TestOverlappingWavesAnswerForTheirOwnEnemies(t *testing.T) {
	// The slow first wave takes the last life after the second has come and gone, and the third is called.
	game := playScripted(t, `
		maps.field {lives: 3}
		enemies.snail {hp: 100, speed: 1, leak: 5, hostility: PASSIVE}
		waves.waves {list: [{groups: [{enemy: snail}]}, {groups: [{enemy: walker}]}, {groups: [{enemy: snail}]}]}`,
		scripted{0: {call}, 10: {call}, 180: {call}}).Games[0]
	first, second, third := game.Waves[0], game.Waves[1], game.Waves[2]
	if game.Outcome != ecs.Lost || game.Survived != 0 || first.LivesLost != 2 || second.LivesLost != 1 || third.Leaks != 0 {
		t.Errorf("got %+v", game)
	}
	if first.Advance != maps.One || second.Ticks != 110 || third.Ticks != 0 || third.Advance.Scale(100, 1).Round() != 45 || first.Gold != 1000 {
		t.Errorf("got %+v", game.Waves)
	}
}

func TestDamageIsBookedToTheLevelThatDealtIt(t *testing.T) {
	result := playScripted(t, `
		towers.pin {damage: 10, cooldown: 1, upgrades: [nail]}
		towers.nail {cost: 30, damage: 20, range: 30, cooldown: 1}
		towers.tack {cost: 50, damage: 5, range: 30, cooldown: 1}`,
		scripted{
			0:  {{Do: ecs.Build, Tower: "pin", At: at(1, 0)}, {Do: ecs.Build, Tower: "tack", At: at(2, 0)}, call},
			45: {{Do: ecs.Upgrade, Tower: "nail", At: at(1, 0)}, {Do: ecs.Sell, At: at(2, 0)}},
		})
	want := []Account{
		{ID: "pin", Family: "pin", Picks: 1, Gold: 50, Invested: 50, Damage: 20 * maps.One, Attacks: 2, Own: 10 * maps.One, Par: 5 * maps.One},
		{ID: "tack", Family: "tack", Picks: 1, Gold: 50, Invested: 50, Damage: 10 * maps.One, Attacks: 2, Own: 5 * maps.One, Par: 10 * maps.One},
		{ID: "nail", Family: "pin", Picks: 1, Gold: 30, Invested: 80, Damage: 40 * maps.One, Attacks: 2},
	}
	if got := result.Games[0].Accounts; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	if heat := result.Heat; len(heat) != 12 || heat[11] != (HeatTile{At: *at(11, 1), Leaks: 1}) {
		t.Errorf("the leak's route is %+v", heat)
	}
}

func TestAGameThatNeverEndsIsUnfinished(t *testing.T) {
	if game := playScripted(t, "", scripted{}).Games[0]; game.Outcome != ecs.Unfinished || game.Ticks != StallLimit || game.Survived != 0 {
		t.Errorf("got %+v", game)
	}
}

type crashing struct{}

func (crashing) Act(*ecs.World) []ecs.Command { panic("out of cheese") }

func TestAGameThatPanicsNamesItsSeed(t *testing.T) {
	options := Options{newBot: func(name string, seed uint64) (bot.Bot, error) {
		if seed == 13 {
			return crashing{}, nil
		}
		return bot.New(name, seed)
	}}
	_, err := Play(t.Context(), Batch{Library: testpack.Library(t, lane, ""), Setup: testpack.Setup(10), Bot: "idle", Games: 50}, options)
	if err == nil || !strings.Contains(err.Error(), "seed 13 crashed") || !strings.Contains(err.Error(), "out of cheese") {
		t.Errorf("got %v", err)
	}
}

func TestAnInterruptedParallelBatchKeepsItsFirstGames(t *testing.T) {
	batch := Batch{Library: testpack.Library(t, lane, skirmish), Setup: testpack.Setup(1), Bot: "greedy", Games: 100_000}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	got, err := Play(ctx, batch, Options{Jobs: 3, Progress: func(done, _ int) {
		if done == 20 {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) || len(got.Games) > 22 {
		t.Fatal(len(got.Games), err)
	}
	batch.Games = len(got.Games)
	if want, _ := Play(t.Context(), batch, Options{}); !reflect.DeepEqual(got, want) {
		t.Errorf("the %d games differ from a batch of as many", batch.Games)
	}
}
