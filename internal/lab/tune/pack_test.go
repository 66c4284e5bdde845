package tune

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	json "github.com/goccy/go-json"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/must"
)

// family has maps that share waves, extend each other and name no waves, and wave sets that extend each other.
const family = `{"id": "input",
	"waves": [{"id": "own", "extends": "standard"}, {"id": "maps:\"shared\"", "extends": "standard"}, {"id": "spare", "extends": "standard"},
		{"id": "trunk", "extends": "standard"}, {"id": "b_2_tuned", "extends": "trunk"}, {"id": "twig", "extends": "b_2_tuned"}],
	"maps": [{"id": "a", "tiles": ["1.O"], "waves": "own"},
		{"id": "b/2", "tiles": ["1.O"], "waves": "maps:\"shared\""}, {"id": "child", "extends": "b/2"}, {"id": "grandchild", "extends": "child"},
		{"id": "rebel", "extends": "b/2", "waves": "trunk"}, {"id": "cousin", "tiles": ["1.O"], "waves": "twig"},
		{"id": "silent", "tiles": ["1.O"]}, {"id": "mute", "extends": "silent"}]}`

// patches hides two lines of inheritance behind a later pack.
const patches = `{"id": "patches", "maps": [{"id": "child", "extends": "child", "gold": 7}], "waves": [{"id": "b_2_tuned", "extends": "b_2_tuned", "count": 9}]}`

func fileOf(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "pack.json")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func resultOn(library *content.Library, field, waves content.ID) *Result {
	played := must.Get(ecs.New(library, ecs.Setup{Map: field, Waves: waves, Difficulty: "normal"})).Setup()
	return &Result{Setup: played, Bot: "greedy", patch: newPatch(library, played, false, nil),
		Tuning: []content.TuningStep{{From: 2, HP: 1_100_000}, {From: 5, HP: 1_200_000, BossHP: 12_500}}}
}

func TestThePackChangesTheTunedMapAndNothingElse(t *testing.T) {
	inputs := []string{fileOf(t, family), fileOf(t, patches)}
	before := must.Get(content.Load(inputs...))
	same := func(a, b any) bool { return slices.Equal(must.Get(json.Marshal(a)), must.Get(json.Marshal(b))) }
	for _, c := range []struct{ field, waves, written content.ID }{
		{"a", "", "own"},
		{"a", "twig", "a_tuned"},
		{"b/2", "", "b_2_tuned_2"},
		{"b/2", "spare", "spare"},
		{"child", "", "child_tuned"},
		{"child", "own", "child_tuned"},
		{"rebel", "", "rebel_tuned"},
		{"cousin", "", "twig"},
		{"cousin", "b_2_tuned", "cousin_tuned"},
		{"silent", "", "silent_tuned"},
	} {
		r := resultOn(before, c.field, c.waves)
		after, err := content.Load(append(inputs, fileOf(t, string(r.Pack())))...)
		if err != nil || after.Warnings() != nil {
			t.Fatalf("%s: %v", r.Pack(), err)
		}
		for _, m := range before.Maps.All() {
			is := after.Maps.Get(m.ID)
			if m.ID != c.field && (!same(m, is) || !same(before.Waves.GetOrFirst(m.Waves), after.Waves.GetOrFirst(is.Waves))) {
				t.Errorf("%v changes the map %s:\n%s", c, m.ID, r.Pack())
			}
		}
		for _, set := range before.Waves.All() {
			if set.ID != c.written && !same(set, after.Waves.Get(set.ID)) {
				t.Errorf("%v changes the wave set %s:\n%s", c, set.ID, r.Pack())
			}
		}
		// The map must play what was checked, even from a copy with another id.
		checked := must.Get(newGame(Request{Library: before, Setup: r.Setup})).world
		checked.Waves().Tuning = r.Tuning
		played := must.Get(ecs.New(after, ecs.Setup{Map: c.field, Difficulty: "normal"}))
		if played.Waves().ID != c.written || !reflect.DeepEqual(played.PlanWave(5), checked.PlanWave(5)) {
			t.Errorf("%v plays other waves than were checked:\n%s", c, r.Pack())
		}
	}
}

func TestATunedPackIsKnownUntilSomeoneAddsToIt(t *testing.T) {
	written := string(resultOn(must.Get(content.Load(fileOf(t, family))), "silent", "").Pack())
	edited := func(old, with string) string { return strings.Replace(written, old, with, 1) }
	for text, want := range map[string]bool{
		written:              true,
		edited("1.1", "1.3"): true,
		"\ufeff" + strings.ReplaceAll(written, "\n", "\r\n"): true,
		family:                   false,
		written + "// Too hard?": false,
		edited(`"tuning"`, `/* Keep. */ "tuning"`):     false,
		edited(`"tuning"`, `"count": 5, "tuning"`):     false,
		edited(`"maps"`, `"towers": [], "maps"`):       false,
		edited(`"waves": [`, `"waves": [{"id": "x"},`): false,
	} {
		if IsPack([]byte(text)) != want {
			t.Errorf("want %v for %s", want, text)
		}
	}
}
