package edit

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	json "github.com/goccy/go-json"

	"crawler/content"
	"crawler/internal/dev/must"
	"crawler/internal/format/tiled"
	"crawler/maps"
)

const mill = `// The mill.
{
	"$schema": "./pack.schema.json", "id": "mill",
	"waves": [{"id": "raid", "extends": "standard"}], // Hard-won.
	"Maps": [
		{"id": "yard", "tiles": ["1.O"]},
		{
			"id": "lane", "waves": "raid",
			"Gold": "150", // Enough for two.
			"tiles": [
				"_____", // The bank.
				"1...O", // The road.
				"_____",
			],
			"lights": [
				{"at": [0, 0], "color": "#FF0000"}, // The forge.
				{"at": [1, 0], "color": "#111111"},
				// The door.
				{"at": [2, 0], "color": "#222222", /* Dim. */ "radius": 1.50}
			]
		},
		{"id": "heir", "extends": "lane", "lights": {"add": [{"at": [4, 2], "color": "#333333"}]}}
	]
} // The end.`

func load(t *testing.T, text string) *content.Library {
	t.Helper()
	path := filepath.Join(t.TempDir(), "pack.json")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	library, err := content.Load(path)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return library
}

// throughTiled exports a map with a change, as if that had been made in Tiled.
func throughTiled(library *content.Library, id content.ID, change func(*content.Map)) (*tiled.Draft, *content.Map) {
	m := *library.Maps.Get(id)
	m.Tiles, m.Lights = slices.Clone(m.Tiles), slices.Clone(m.Lights)
	change(&m)
	return must.Get(tiled.Import("x.tmx", must.Get(tiled.ExportTMX(&m, "tiles.png")), nil)), &m
}

func TestOnlyWhatChangedInTiledChangesInTheFile(t *testing.T) {
	library := load(t, mill)
	for _, c := range []struct {
		id        content.ID
		change    func(*content.Map)
		old, with string
	}{
		{"lane", func(*content.Map) {}, "", ""},
		{"heir", func(*content.Map) {}, "", ""},
		{"lane", func(m *content.Map) { m.Tiles[0] = "__#__" }, `"_____", // The bank`, `"__#__", // The bank`},
		{"lane", func(m *content.Map) { m.Gold = 9 }, `"150"`, "9"},
		{"lane", func(m *content.Map) { m.Lives = 3 }, "\t\t\t]\n\t\t},", "\t\t\t],\n\t\t\t\"lives\": 3\n\t\t},"},
		{"lane", func(m *content.Map) { m.Waves = "" }, ` "waves": "raid",`, ""},
		{"lane", func(m *content.Map) { m.Lights = slices.Delete(m.Lights, 1, 2) }, "\n\t\t\t\t{\"at\": [1, 0], \"color\": \"#111111\"},", ""},
		{"heir", func(m *content.Map) { m.Lights = nil }, `{"add": [{"at": [4, 2], "color": "#333333"}]}`, "null"},
		{"heir", func(m *content.Map) { m.Waves = "" }, `"#333333"}]}}`, `"#333333"}]}, "waves": null}`},
	} {
		draft, _ := throughTiled(library, c.id, c.change)
		// A file from Notepad keeps its mark and its line ends.
		for _, saved := range []*strings.Replacer{strings.NewReplacer(), strings.NewReplacer("// The mill", "\ufeff// The mill", "\n", "\r\n")} {
			got := must.Get(ImportMap([]byte(saved.Replace(mill)), draft, library))
			if want := saved.Replace(strings.Replace(mill, c.old, c.with, 1)); string(got.File) != want || got.Added {
				t.Errorf("got\n%s\nwant\n%s", got.File, want)
			}
		}
	}
}

func TestAnyChangeArrivesWholeAndNoCommentIsLost(t *testing.T) {
	dice, comments := rand.New(rand.NewPCG(1, 2)), regexp.MustCompile(`//.*|/\*.*?\*/`)
	for range 15 {
		// A comment may stand after any bracket, comma or colon.
		text := regexp.MustCompile(`[\[\]{},:]`).ReplaceAllStringFunc(comments.ReplaceAllString(mill, ""), func(mark string) string {
			return mark + []string{"", "", "", fmt.Sprintf(" // %d.\n", dice.Int()), fmt.Sprintf("/* %d. */", dice.Int())}[dice.IntN(5)]
		})
		before, id := load(t, text), []content.ID{"yard", "lane", "heir"}[dice.IntN(3)]
		draft, want := throughTiled(before, id, func(m *content.Map) {
			light := before.Maps.Get("lane").Lights[1]
			m.Lights = slices.DeleteFunc(m.Lights, func(content.PlacedLight) bool { return dice.IntN(2) == 0 })
			for range dice.IntN(3) {
				light.At = maps.Tile{X: dice.IntN(3)}
				m.Lights = slices.Insert(m.Lights, dice.IntN(len(m.Lights)+1), light)
			}
			m.Gold, m.Waves = dice.IntN(2)*150, []content.ID{"", "raid"}[dice.IntN(2)]
			m.ID += []content.ID{"", "", "", "_copy"}[dice.IntN(4)]
		})
		for _, library := range []*content.Library{before, nil} {
			got := must.Get(ImportMap([]byte(text), draft, library))
			after := load(t, string(got.File))
			if !bytes.Equal(must.Get(json.Marshal(after.Maps.Get(want.ID))), must.Get(json.Marshal(want))) || after.Waves.Get("raid") == nil || got.Added != (want.ID != id) {
				t.Errorf("want %s in\n%s", must.Get(json.Marshal(want)), got.File)
			}
			for _, comment := range comments.FindAllString(text, -1) {
				if !bytes.Contains(got.File, []byte(comment)) {
					t.Errorf("%s is gone from\n%s", comment, got.File)
				}
			}
		}
	}
}

func TestFieldsThatTheFileHasNoPlaceForStay(t *testing.T) {
	const terrain = `<map orientation="orthogonal" width="2" height="1" tilewidth="1" tileheight="1">
		<layer name="road" width="2" height="1"><data encoding="csv">1,1</data></layer>%s</map>`
	for file, kept := range map[string]string{
		"type octile\nheight 1\nwidth 2\nmap\n..":                                 "waves Gold lights",
		fmt.Sprintf(terrain, ""):                                                  "waves Gold lights",
		fmt.Sprintf(terrain, `<objectgroup name="Lights"/>`):                      "waves Gold",
		fmt.Sprintf(terrain, `<properties><property name="Waves"/></properties>`): "Gold lights",
	} {
		got := must.Get(ImportMap([]byte(mill), must.Get(tiled.Import("lane.x", []byte(file), nil)), load(t, mill)))
		if strings.Join(got.Kept, " ") != kept || bytes.Contains(got.File, []byte("1...O")) {
			t.Errorf("kept %q of\n%s", got.Kept, got.File)
		}
		for key, written := range map[string]string{"waves": `"waves": "raid"`, "Gold": `"Gold": "150"`, "lights": `"#FF0000"`} {
			if bytes.Contains(got.File, []byte(written)) != strings.Contains(kept, key) {
				t.Errorf("wrong about %s in\n%s", key, got.File)
			}
		}
	}
}

func TestAPackWithNoMapsGainsOne(t *testing.T) {
	draft, _ := throughTiled(load(t, mill), "yard", func(*content.Map) {})
	for _, rest := range []string{"", ",", ", // Soon.\n", `, "maps": null`, `, "maps": [/* Soon. */]`} {
		got := string(must.Get(ImportMap([]byte(`{"id": "bare"`+rest+"}"), draft, nil)).File)
		if load(t, got).Maps.Get("yard") == nil || strings.Contains(got, "Soon") != strings.Contains(rest, "Soon") {
			t.Error(got)
		}
	}
}

func TestAFileThatIsNoPackIsRefused(t *testing.T) {
	draft, _ := throughTiled(load(t, mill), "yard", func(*content.Map) {})
	for file, want := range map[string]string{
		"shopping list":                         "not a pack's JSON file",
		"[]":                                    "not a pack's JSON file",
		`{"format": 1, "kind": "crawler-save"}`: `unknown key "kind"`,
		`{"format": 1, "waves": "raid"}`:        "no id and no definitions",
		"{\"id\": \"a\"\n \"maps\": []}":        "line 2",
		`{"id": "a", "maps": {}}`:               "not a list",
	} {
		if _, err := ImportMap([]byte(file), draft, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", file, err, want)
		}
	}
}
