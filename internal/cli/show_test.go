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
	show := func(section string, packs ...string) []map[string]any {
		return result[[]map[string]any](t, append([]string{"show", section, "--pack", cookbookPack}, packs...)...)
	}
	compared := []string{"enemies", "abilities", "statuses", "relics", "waves"}
	first, path := map[string]any{"id": "shown"}, filepath.Join(t.TempDir(), "shown.json")
	// An ability is worded for its owners, and only a copy of an owner has the copy of the ability.
	for _, section := range append(compared, "characters", "npcs", "towers", "traps", "talents") {
		first[section] = show(section)
	}
	data, _ := json.Marshal(first)
	if err := os.WriteFile(path, data, 0o666); err != nil {
		t.Fatal(err)
	}
	for _, section := range compared {
		// The base pack's newer definitions now stand beside their copies, so there are more than before.
		again := map[any]map[string]any{}
		for _, d := range show(section, "--pack", path) {
			again[d["id"]] = d
		}
		for _, d := range first[section].([]map[string]any) {
			if d["text"] == nil && (d["abilities"] != nil || section == "abilities") {
				t.Errorf("%s %s has no text", section, d["id"])
			}
			if !reflect.DeepEqual(again[d["id"]], d) {
				t.Errorf("%s: %v became %v", section, d, again[d["id"]])
			}
		}
	}
}
