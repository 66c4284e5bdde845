package bot_test

import (
	"testing"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/lab/bot"
	"crawler/internal/play/match"
)

func TestTheExamplePackIsCleanAndCanBeWon(t *testing.T) {
	const pack = "../../../docs/example-pack"
	if problems := content.Check(pack); problems != nil {
		t.Fatal(problems)
	}
	library, err := content.Load(pack)
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]ecs.Outcome{"greedy": ecs.Won, "idle": ecs.Lost} {
		game, err := match.New(library, ecs.Setup{Map: "sunken_tomb", Character: "surveyor", Difficulty: "normal", Seed: 3})
		if err != nil {
			t.Fatal(err)
		}
		player, err := bot.New(name, 3)
		if err != nil {
			t.Fatal(err)
		}
		if game.Play(player, match.NoLimit); game.World().Ledger().Outcome != want {
			t.Errorf("%s: %s, want %s", name, game.Summary().Outcome, want)
		}
	}
}
