package match_test

import (
	"bytes"
	"flag"
	"fmt"
	"strings"
	"testing"

	"crawler/content"
	"crawler/internal/client/words"
	"crawler/internal/dev/testpack"
	"crawler/internal/format/pack"
	"crawler/internal/lab/bot"
	"crawler/internal/play/match"
)

var checkedPacks = flag.Uint64("checked-packs", 2, "how many packs of random abilities to check, word and play")

// checked drops the abilities that 'crawler check' refuses, until it passes the pack as a game of its own.
func checked(t *testing.T, g *testpack.Generated) *content.Library {
	for {
		text := bytes.Replace(g.JSON(t), []byte("{"), []byte(`{"base": false, `), 1)
		library, problems := content.Inspect(func(name string) (*pack.Source, error) { return pack.Text(name, text), nil }, "generated.json")
		if !problems.Failed() {
			return library
		}
		dropped := false
		for _, p := range problems {
			dropped = !p.Warning && g.Drop(p.Message) || dropped
		}
		if !dropped {
			t.Fatal(problems)
		}
	}
}

// The tests in systems play many more such packs, with random commands. This one adds the check, the tooltips, the bots and the file.
func TestCheckedPacksOfRandomAbilitiesAreWordedPlayedAndSaved(t *testing.T) {
	for seed := *firstPack; seed < *firstPack+*checkedPacks; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			g := testpack.Generate(t, seed)
			defer func() {
				if t.Failed() {
					t.Log(g)
				}
			}()
			library := checked(t, g)
			for owner := range library.Owners() {
				if text := strings.Join(words.Sentences(library, owner.Definition), " "); strings.Contains(text, "%!") {
					t.Errorf("a tooltip says %s", text)
				}
			}
			player, err := bot.New([]string{"random", "greedy"}[seed%2], seed)
			if err != nil {
				t.Fatal(err)
			}
			g.Setup.Map, g.Setup.Character = "field", "hero"
			m, err := match.New(library, g.Setup)
			if err != nil {
				t.Fatal(err)
			}
			m.Play(&fidget{player, g.Dice}, content.Tick(1+g.Dice.Below(40)))
			wantTheSameAfterASave(t, m)
			playWarily(t, m, player)
		})
	}
}
