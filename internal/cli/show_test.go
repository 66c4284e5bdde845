package cli

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	json "github.com/goccy/go-json"
)

const (
	cookbookPack     = "../../docs/cookbook"
	headsmanSentence = "On a hit, if the target is under 20% health and not a boss: kills it."
)

func TestShowGivesSentences(t *testing.T) {
	for _, args := range [][]string{{"towers"}, {"towers", "headsman"}} {
		if _, stdout, _ := run(append([]string{"show", "--pack", cookbookPack}, args...)...); !strings.Contains(stdout, "\nheadsman:\n  "+headsmanSentence+"\n") {
			t.Errorf("show %v prints:\n%s", args, stdout)
		}
	}
	shown := result[[]struct{ Text []string }](t, "show", "towers", "headsman", "--pack", cookbookPack)
	if !slices.Equal(shown[0].Text, []string{headsmanSentence}) {
		t.Errorf("the text is %q", shown[0].Text)
	}
}

func TestSentencesSurviveARoundTripThroughShow(t *testing.T) {
	show := func(packs ...string) map[string]any {
		all := map[string]any{"id": "shown"}
		for _, section := range []string{"enemies", "abilities", "statuses", "relics", "waves"} {
			definitions := result[[]map[string]any](t, append([]string{"show", section, "--pack", cookbookPack}, packs...)...)
			for _, d := range definitions {
				if d["text"] == nil && (d["abilities"] != nil || section == "abilities") {
					t.Errorf("%s %s has no text", section, d["id"])
				}
			}
			all[section] = definitions
		}
		return all
	}
	first, path := show(), filepath.Join(t.TempDir(), "shown.json")
	data, _ := json.Marshal(first)
	if err := os.WriteFile(path, data, 0o666); err != nil {
		t.Fatal(err)
	}
	for section, again := range show("--pack", path) {
		if !reflect.DeepEqual(again, first[section]) {
			t.Errorf("the %s changed", section)
		}
	}
}
