package bot_test

import (
	"testing"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/lab/bot"
	"crawler/systems"
)

// game is a world and the bot that plays it.
type game struct {
	*ecs.World
	player bot.Bot
	// sent counts the commands by action.
	sent map[ecs.Action]int
	// bought holds the towers that it has ever built or upgraded to.
	bought map[content.ID]bool
}

func begin(tb testing.TB, library *content.Library, name string, setup ecs.Setup) *game {
	tb.Helper()
	if setup.Difficulty == "" {
		setup.Difficulty = "normal"
	}
	w, err := systems.Begin(library, setup)
	if err != nil {
		tb.Fatal(err)
	}
	return takeOver(tb, w, name)
}

func takeOver(tb testing.TB, w *ecs.World, name string) *game {
	tb.Helper()
	player, err := bot.New(name, w.Setup().Seed)
	if err != nil {
		tb.Fatal(err)
	}
	return &game{w, player, map[ecs.Action]int{}, map[content.ID]bool{}}
}

// longestGame is far beyond any game that is going to end.
const longestGame = 2 * 3600 * content.TicksPerSecond

// play runs to the game's end or to a tick. A bot must never be refused.
func (g *game) play(tb testing.TB, until content.Tick) *game {
	tb.Helper()
	for g.Ledger().Outcome == ecs.Unfinished && g.Now() < until {
		for _, c := range g.player.Act(g.World) {
			if err := systems.Apply(g.World, c); err != nil {
				tb.Errorf("%+v, tick %d: %v was refused: %v", g.Setup(), g.Now(), c.Do, err)
			}
			g.sent[c.Do]++
			g.bought[c.Tower] = true
		}
		systems.Step(g.World)
	}
	return g
}

func (g *game) finish(tb testing.TB) *game {
	tb.Helper()
	if g.play(tb, longestGame).Ledger().Outcome == ecs.Unfinished {
		tb.Errorf("%+v is stuck in wave %d", g.Setup(), g.Ledger().Wave)
	}
	return g
}

func (g *game) hash() string { return g.Snapshot().Hash() }
