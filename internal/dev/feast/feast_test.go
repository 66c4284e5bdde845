package main

import (
	"strings"
	"testing"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/lab/bot"
	"crawler/internal/play/match"
)

func TestTheFeastIsCleanStandsAloneAndCanBeWon(t *testing.T) {
	const pack = "../../../docs/midnight-feast"
	if problems := content.Check(pack); problems != nil {
		t.Fatal(problems)
	}
	library, err := content.Load(pack)
	if err != nil {
		t.Fatal(err)
	}
	for section, want := range map[string]int{
		"characters": 1, "towers": 6, "enemies": 5, "maps": 2, "campaigns": 1, "items": 2, "weapons": 1, "npcs": 0, "traps": 0, "relics": 0,
	} {
		if all, _ := library.Definitions(section); len(all) != want {
			t.Errorf("the game has %d %s, and the pack %d", len(all), section, want)
		}
	}
	for _, m := range library.Maps.All() {
		// The waves are fitted so that greedy loses some games, so it has a few tries.
		if !wins(t, library, m.ID, "greedy", 4) || wins(t, library, m.ID, "idle", 1) {
			t.Errorf("%s should be won by greedy, and lost by idle", m.ID)
		}
	}
}

func wins(t *testing.T, library *content.Library, field content.ID, name string, tries uint64) bool {
	t.Helper()
	for seed := uint64(1); seed <= tries; seed++ {
		game, err := match.New(library, ecs.Setup{Map: field, Difficulty: "normal", Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		player, err := bot.New(name, seed)
		if err != nil {
			t.Fatal(err)
		}
		if game.Play(player, match.NoLimit); game.World().Ledger().Outcome == ecs.Won {
			return true
		}
	}
	return false
}

func TestEveryBarOfAPieceIsAsLongAsTheFirst(t *testing.T) {
	for _, p := range pieces() {
		want := len(strings.Fields(p.voices[0].line)[0])
		for _, v := range p.voices {
			bars := strings.Fields(v.line)
			for _, bar := range bars {
				if len(bar) != want || len(bars) != 1 && len(bars) != len(roots) {
					t.Errorf("%s: the bar %q is one of %d", p.name, bar, len(bars))
				}
			}
		}
	}
}
