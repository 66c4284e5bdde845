package content_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	json "github.com/goccy/go-json"

	"crawler/content"
	"crawler/internal/dev/testpack"
)

// The samples in this folder stand for packs that authors have written, so they are never edited.
const frozenPacks = "testdata/format-1/"

func readFrozen(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(frozenPacks + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestEveryFieldOfEachReleaseOpensWhole(t *testing.T) {
	for _, name := range []string{"every-field-1.0.json", "every-field-2.0.json"} {
		data := readFrozen(t, name)
		lost := slices.DeleteFunc(testpack.Lost(t, data, savedForm(t, restored(t, data, nil))), func(line string) bool {
			// The saved form has a manifest of its own, and no inheritance left.
			return strings.HasPrefix(line, ".id ") || strings.HasPrefix(line, ".name ") || strings.Contains(line, ".extends ")
		})
		expectEqual(t, "lost of "+name, strings.Join(lost, "\n"), "")
	}
}

func expectHolds(t *testing.T, definition any, want string) {
	t.Helper()
	got, err := json.Marshal(definition)
	if err != nil {
		t.Fatal(err)
	}
	expectEqual(t, "lost", strings.Join(testpack.Lost(t, []byte(want), got), "\n"), "")
}

func TestEveryWayToChangeAPackKeepsItsMeaning(t *testing.T) {
	l, err := content.LoadAlone(frozenPacks+"changes-2.0.json", frozenPacks+"every-field-2.0.json")
	if err != nil {
		t.Fatal(err)
	}
	expectHolds(t, l.Packs()[1], `{"id": "changes", "version": "1.2", "author": "Nobody", "base": true, "requires": ["every_field"]}`)
	expectHolds(t, l.Towers.Get("spire"), `{"cost": 16, "chain": {"jumps": 3}, "takes": {"fire": 0.5}, "abilities": [],
		"effects": [{"kind": "BURN", "duration": 4}, {"kind": "STUN", "duration": "1 + wave"}]}`)
	expectHolds(t, l.Enemies.All(), `[{"id": "imp", "hp": 14}, {"id": "chief", "hp": 7}, {"id": "hawker", "hp": 12, "hostility": "TRIGGERED"}]`)
	expectHolds(t, l.Waves.Get("raid"), `{"tuning": [{"from": 2, "hp": 6}]}`)
	expectHolds(t, l.Mutators.Get("rain"), `{"abilities": [{"effects": [{"amount": "(wave) + 2"}]}]}`)
	expectHolds(t, l.Items.Get("ring"), `{"price": 10, "tags": ["dear"]}`)
}

// Version 1.0.0 wrote the sample, with 'crawler new'. It leans on that version's base pack for a hero, enemies, a theme and pictures.
func TestTheFirstStarterPackStillPassesCheck(t *testing.T) {
	const starter = frozenPacks + "starter-1.0.zip"
	expectEqual(t, "problems", content.Check(starter), nil)
	l := loadPacks(t, starter)
	expectHolds(t, l.Towers.Get("salt_thrower"), `{"cost": 55, "splash": 0.8, "effects": [{"kind": "BURN", "damage_per_second": 3}]}`)
	expectHolds(t, l.Enemies.Get("toadstool"), `{"hp": 70, "drop": 0.05, "graphic": "starter:art/toadstool.png"}`)
	expectHolds(t, l.Maps.Get("glade"), `{"theme": "grove", "waves": "sprouting", "kit": ["spikes"]}`)
	expectEqual(t, "the warden builds it", slices.Contains(l.Characters.Get("warden").Towers, "salt_thrower"), true)
}
