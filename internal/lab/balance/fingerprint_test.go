package balance

import (
	"os"
	"strings"
	"testing"

	"crawler/internal/lab/bot"
)

func TestMergeRefusesPartsWhoseBotsPlayedDifferently(t *testing.T) {
	// This greedy has the same name and the same code, but other tastes.
	changed := Options{newBot: func(name string, seed uint64) (bot.Bot, error) { return bot.New(name, seed+1000) }}
	part, err := wide(t, 5, 1).Play(t.Context(), changed)
	if err != nil {
		t.Fatal(err)
	}
	run := reread(t, play(t, wide(t, 1, 1)))
	if err := run.Merge(reread(t, part)); err == nil || !strings.Contains(err.Error(), `different versions of the bot "greedy"`) || len(run.Seeds()) != 1 {
		t.Errorf("got %v", err)
	}
}

// frozen opens a sample, whose seeds 1 and 2 become 3 and 4 in a later part.
func frozen(t *testing.T, name string, later bool) *Run {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	if later {
		data = []byte(strings.NewReplacer(`"seed":1`, `"seed":3`, `"seed":2`, `"seed":4`).Replace(string(data)))
	}
	run, err := Decode(data, nil)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func TestRunsOfFormat1MergeOnlyWithEachOther(t *testing.T) {
	for _, name := range []string{"format-1.json", "format-2.json"} {
		// Saving a run again must not pass it off as one of this version's.
		run := reread(t, frozen(t, name, false))
		if err := run.Merge(frozen(t, name, true)); err != nil || run.Report().Games != 8 {
			t.Errorf("%s: %v", name, err)
		}
	}
	if err := frozen(t, "format-1.json", false).Merge(frozen(t, "format-2.json", true)); err == nil || !strings.Contains(err.Error(), "versions of the bot") {
		t.Errorf("got %v", err)
	}
}
