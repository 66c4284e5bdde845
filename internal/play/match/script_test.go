package match_test

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/play/match"
)

var scriptLibrary = sync.OnceValues(func() (*content.Library, error) {
	return content.Load("../../../content/testdata/proving-ground.json", "testdata/script-waves.json")
})

func readScript(t *testing.T, text string) (*match.Script, error) {
	t.Helper()
	library, err := scriptLibrary()
	if err != nil {
		t.Fatal(err)
	}
	return match.ReadScript("s.json", []byte(text), library)
}

// scriptedGame begins a game in the corridor, and reads a script of some commands for it.
func scriptedGame(t *testing.T, waves content.ID, commands string) (*match.Match, *match.Script) {
	t.Helper()
	script, err := readScript(t, `{"format": 1, "commands": [`+commands+`]}`)
	if err != nil {
		t.Fatal(err)
	}
	library, _ := scriptLibrary()
	game, err := match.New(library, ecs.Setup{Map: "corridor", Character: "bystander", Waves: waves, Difficulty: "normal"})
	if err != nil {
		t.Fatal(err)
	}
	return game, script
}

func TestScriptMistakesAreLocated(t *testing.T) {
	for text, want := range map[string]string{
		`{"format": 2, "new": 1}`:              `1:12: format 2 is newer`,
		`{}`:                                   `1:1: missing required "format"`,
		`[]`:                                   `1:1: a script must be an object`,
		`{"format": 1, "sede": 1}`:             `1:15: unknown key "sede"; did you mean "seed"?`,
		`{"format": 1, "map": "coridor"}`:      `1:22: there is no map "coridor"; did you mean "corridor"?`,
		`{"format": 1, "character": "luky"}`:   `1:28: there is no character "luky"; did you mean "lucky"?`,
		`{"format": 1, "waves": "walkr"}`:      `1:24: there is no wave set "walkr"`,
		`{"format": 1, "difficulty": "crazy"}`: `1:29: there is no difficulty "crazy"`,

		`{"do": "bild"}`:                                   `2:8: unknown value "bild" for "do"; did you mean "build"?`,
		`{"tick": 1}`:                                      `2:1: missing required "do"`,
		`{"tick": -1, "do": "start_wave"}`:                 `2:10: "tick" must be between`,
		`{"do": "sell"}`:                                   `2:1: "sell" needs "at"`,
		`{"do": "sell", "at": 4}`:                          `2:22: "at" must be a tile`,
		`{"do": "target", "at": [1, 1]}`:                   `2:1: "target" needs "mode"`,
		`{"do": "build", "tower": "pinn", "at": [1, 1]}`:   `2:26: there is no tower "pinn"; did you mean "pin"?`,
		`{"do": "place_trap", "trap": "tak", "at": [1,1]}`: `2:30: there is no trap "tak"`,
		`{"do": "cast", "ability": "nil"}`:                 `2:27: there is no ability "nil"`,
		`{"do": "buy", "item": "nil"}`:                     `2:23: there is no item "nil"`,
	} {
		if strings.HasPrefix(want, "2:") {
			text = "{\"format\": 1, \"commands\": [\n" + text + "]}"
		}
		_, err := readScript(t, text)
		if err == nil || !strings.HasPrefix(err.Error(), "s.json:"+want) || strings.Count(err.Error(), "s.json:") != 1 {
			t.Errorf("%s\ngave %v\nwant only %s", text, err, want)
		}
	}
}

func TestScriptMistakesAreReportedTogether(t *testing.T) {
	_, err := readScript(t, `{"format": 1, "sede": 1, "map": "nil", "commands": [{"do": "move"}]}`)
	if err == nil || strings.Count(err.Error(), "s.json:") != 3 {
		t.Errorf("want three problems, got %v", err)
	}
}

func TestScriptCommandsRunInTickOrderThenFileOrder(t *testing.T) {
	game, script := scriptedGame(t, "walker", `
		{"tick": 9, "do": "upgrade", "tower": "big_pin", "at": [3, 1]},
		{"Tick": "5", "Do": "BUILD", "tower": "post", "at": [3, 1]},
		{"tick": 5, "do": "sell", "at": [3, 1]},
		{"tick": 5, "do": "build", "tower": "pin", "at": [3, 1]},`)
	game.PlayScript(script, 10)
	if s := game.Summary(); len(s.Rejected) != 0 || len(s.Towers) != 1 || s.Towers[0].Tower != "big_pin" {
		t.Errorf("got %+v", s)
	}
}

func TestScriptWavesWaitForTheLastCommand(t *testing.T) {
	game, script := scriptedGame(t, "three_walkers", `{"tick": 20, "do": "build", "tower": "big_pin", "at": [3, 1]}`)
	if game.PlayScript(script, 20); game.Summary().Wave != 0 {
		t.Fatal("a wave started while a command was left")
	}
	if game.PlayScript(script, 21); game.Summary().Wave != 1 {
		t.Fatal("no wave started with the last command")
	}
	game.PlayScript(script, match.NoLimit)
	if s := game.Summary(); s.Outcome != "won" || s.Wave != 3 || len(s.Rejected) != 1 || s.Rejected[0].Tick != 20 {
		t.Errorf("want a victory, with the tower that cannot be built rejected; got %+v", s)
	}
}

// endlessCommands win within 100 ticks, and go on.
const endlessCommands = `
	{"tick": 0, "do": "build", "tower": "pin", "at": [10, 1]},
	{"tick": 0, "do": "endless"},
	{"tick": 3, "do": "start_wave"},
	{"tick": 200, "do": "sell", "at": [10, 1]},
	{"tick": 250, "do": "pick", "item": "pebble"},
	{"tick": 300, "do": "endless"},
	{"tick": 300, "do": "build", "tower": "spark", "at": [11, 1]}`

func TestScriptTriesOnlyPickAndEndlessAfterAVictory(t *testing.T) {
	for waves, want := range map[content.ID][]string{"walker": {"endless", "pick", "endless"}, "one_then_more": {"endless", "pick"}} {
		game, script := scriptedGame(t, waves, endlessCommands)
		game.PlayScript(script, 400)
		s := game.Summary()
		var refused []string
		for _, rejection := range s.Rejected {
			refused = append(refused, strings.Split(rejection.Reason, ":")[0])
		}
		goesOn := waves == "one_then_more"
		if !slices.Equal(refused, want) || game.Over() == goesOn || s.Towers[0].Tower != "pin" || (len(s.Towers) == 2) != goesOn {
			t.Errorf("%s: got %+v", waves, s)
		}
	}
}

func TestScriptResumedAtAnyTickEndsAsTheUnbrokenGame(t *testing.T) {
	const end = 420
	unbroken, script := scriptedGame(t, "one_then_more", endlessCommands)
	unbroken.PlayScript(script, end)
	game, _ := scriptedGame(t, "one_then_more", "")
	for tick := content.Tick(0); tick <= end; tick++ {
		game.PlayScript(script, tick)
		var err error
		if game, err = game.Record().Resume(); err != nil {
			t.Fatal(err)
		}
	}
	got, want := game.Summary(), unbroken.Summary()
	if got.Hash != want.Hash || !slices.Equal(got.Rejected, want.Rejected) || want.Wave < 2 {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}
