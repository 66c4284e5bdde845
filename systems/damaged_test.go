package systems_test

import (
	"flag"
	"regexp"
	"slices"
	"strings"
	"testing"

	json "github.com/goccy/go-json"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/systems"
)

var damages = flag.Int("damages", 100, "how many damaged states to try")

var jsonValue = regexp.MustCompile(`[:\[,](-?[\d.]+|true|"[^"]*")[,\]}]`)

// damage changes one value of a state: to an odd number, or to another of its values.
func damage(state []byte, dice *content.Dice) []byte {
	values := jsonValue.FindAllSubmatchIndex(state, -1)
	at, other := values[dice.Below(len(values))], values[dice.Below(len(values))]
	for (state[at[2]] == '"') != (state[other[2]] == '"') {
		other = values[dice.Below(len(values))]
	}
	value := state[other[2]:other[3]]
	if odd := strings.Fields("0 0 -1 1 2 3 7 200 -99999 1000000000000 4611686018427387904"); state[at[2]] == 't' {
		value = []byte("false")
	} else if state[at[2]] != '"' && dice.Below(4) > 0 {
		value = []byte(odd[dice.Below(len(odd))])
	}
	return slices.Concat(state[:at[2]], value, state[at[3]:])
}

func TestADamagedStateIsRefusedOrPlaysOn(t *testing.T) {
	t.Parallel()
	g, dice, refused := begin(t, testpack.Language(t), testpack.LanguageSetup(1)), content.NewDice(1, 0), 0
	wander := func(w *ecs.World, turns int) {
		for range turns {
			_ = systems.Apply(w, testpack.RandomCommand(w, dice.Below)) // many are refused
			systems.Step(w)
		}
	}
	for i := range *damages {
		for wander(g.World, 1); len(g.All(components.Enemy)) == 0 || g.Ledger().Outcome != ecs.Unfinished; wander(g.World, 1) {
			if g.Ledger().Outcome != ecs.Unfinished {
				g = begin(t, g.Library(), testpack.LanguageSetup(uint64(i)))
			}
		}
		var snapshot ecs.Snapshot
		if json.Unmarshal(damage(damage(stateOf(t, g.World), &dice), &dice), &snapshot) != nil {
			continue
		}
		if w, err := ecs.Restore(g.Library(), g.Setup(), &snapshot); err != nil {
			refused++
		} else {
			wander(w, 30)
			w.Fork().Snapshot().Hash()
		}
	}
	within(t, "refused", refused, *damages/10, *damages*9/10)
}
