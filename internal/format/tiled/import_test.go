package tiled

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	json "github.com/goccy/go-json"

	"crawler/internal/dev/must"
)

// noFiles has nothing beside a map.
type noFiles struct{}

func (noFiles) exists(string) bool          { return false }
func (noFiles) projects() []string          { return nil }
func (noFiles) ref(name string) string      { return name }
func (noFiles) read(string) ([]byte, error) { return nil, errors.New("it is missing") }

// tmx wraps layers in a map of 4×2 tiles, each 10 pixels wide.
func tmx(inside string) string {
	return `<map orientation="orthogonal" width="4" height="2" tilewidth="10" tileheight="10">` + inside + `</map>`
}

func csvLayer(name, cells string) string {
	return `<layer name="` + name + `" width="4" height="2"><data encoding="csv">` + cells + `</data></layer>`
}

func rowsOf(t *testing.T, d *Draft) []string {
	t.Helper()
	var file struct{ Maps []struct{ Tiles []string } }
	if err := json.Unmarshal(d.Pack(), &file); err != nil {
		t.Fatal(err)
	}
	return file.Maps[0].Tiles
}

func TestEveryPublicMapImports(t *testing.T) {
	root := os.Getenv("CRAWLER_TESTDATA")
	if root == "" {
		t.Skip("CRAWLER_TESTDATA is not set")
	}
	rows := map[string]string{}
	for _, path := range must.Get(filepath.Glob(filepath.Join(root, "tiled", "*.tm[xj]"))) {
		name, assignments := filepath.Base(path), []Assignment{{"Tile Layer 1", road}}
		if strings.Contains(name, "infinite") {
			assignments = []Assignment{{"Background", water}, {"Ground", road}}
		} else if strings.Contains(name, "group_layers") {
			assignments = []Assignment{{"tile-1", road}, {"group-1", water}, {"group-2", platform}}
		}
		data := must.Get(os.ReadFile(path))
		must.Get(Import(path, data, nil))
		rows[name] = strings.Join(rowsOf(t, must.Get(Import(path, data, assignments))), "\n")
	}
	for _, name := range []string{"csv.tmx", "base64.tmx", "base64_external.tmx", "base64_gzip.tmx", "base64_zlib.tmx", "base64_zstandard.tmx", "base64_zstandard.tmj"} {
		if got := rows["tiled_"+name]; strings.Count(got, ".") != 161 || got != rows["tiled_csv.tmx"] {
			t.Errorf("%s has %d cells, or not those of the csv map", name, strings.Count(got, "."))
		}
	}
	for name, want := range map[string]string{"flipped": "..\n..", "group_layers": "...___##\n...___##\n...___##\n###~~~##", "base64_zlib_infinite": strings.Repeat("~", 16)} {
		if got := rows["tiled_"+name+".tmx"]; !strings.HasPrefix(got, want) || got != rows["tiled_"+name+".tmj"] {
			t.Errorf("%s differs from what is wanted, or from its JSON twin:\n%s", name, got)
		}
	}
	if !strings.HasPrefix(rows["tiled_xml.tmx"], "..........##") {
		t.Errorf("the xml map starts %.20s", rows["tiled_xml.tmx"])
	}
}

func TestLayersPaintTerrain(t *testing.T) {
	const pond = `<tileset firstgid="5"><tile id="1"><properties><property name="Terrain" value="Water"/></properties></tile><tile id="2" class="entry 3"/></tileset>`
	for name, c := range map[string]struct {
		source, want string
		assignments  []Assignment
	}{
		"later layers win":           {tmx(csvLayer("Roads", "1,1,1,1,0,0,0,0") + csvLayer("open_floor", "0,0,1,0,1,0,0,0")), "..,. ,###", nil},
		"a flipped nothing is empty": {tmx(csvLayer("road", "2147483648,268435457,0,0,0,0,0,0")), "#.## ####", nil},
		"a tile beats a name":        {tmx(pond + csvLayer("road", "1,6,2147483654,7,0,0,0,0")), ".~~3 ####", nil},
		"an assignment beats both":   {tmx(pond + csvLayer("road", "1,6,0,0,0,0,0,0")), "__## ####", []Assignment{{"ROAD", platform}}},
		"none leaves a layer out":    {tmx(csvLayer("road", "1,1,1,1,1,1,1,1")), "#### ####", []Assignment{{"road", skipped}}},
		"offsets add up": {tmx(`<group name="water" offsetx="14"><group offsetx="4" offsety="10">` +
			csvLayer("a", "1,0,0,1,0,0,0,0") + `</group></group>`), "#### ##~#", nil},
		"an infinite map is cut": {`<map infinite="1" tilewidth="10" tileheight="10"><layer name="road"><data>
			<chunk x="-2" y="-1" width="2" height="1"><tile/><tile gid="1"/></chunk><chunk x="1" y="0" width="1" height="1"><tile gid="1"/></chunk></data></layer>
			<objectgroup><object type="objective" x="5" y="-5"/></objectgroup></map>`, ".O# ##.", nil},
		"objects paint": {tmx(`<objectgroup name="entries"><object name="2" x="1" y="-1" width="9" height="22"/><object class="objective" gid="9" x="30" y="10" width="10" height="10"/>
			<object type="road" x="30" y="10" width="10" height="20" rotation="90"/>
			<object x="15" y="5"><properties><property name="entry" type="int" value="7"/></properties></object></objectgroup>`), "27#O 2..#", nil},
		"JSON with a mark": {"\ufeff" + `{"type": "map", "version": 1.2, "width": 2, "height": 1, "tilewidth": 8, "tileheight": 8,
			"layers": [{"name": "platforms", "width": 2, "height": 1, "data": [0, 3]}]}`, "#_", nil},
	} {
		draft, err := importFrom("a", noFiles{}, []byte(c.source), c.assignments)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := strings.Join(rowsOf(t, draft), " "); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestTilesetsInOtherFilesGiveTerrain(t *testing.T) {
	folder := t.TempDir()
	write(t, folder, "a.tsx", []byte(`<tileset><image source="a.png"/><tile id="0" type="road"/></tileset>`))
	write(t, folder, "b.tsj", []byte(`{"tiles": [{"id": 1, "properties": [{"name": "terrain", "type": "string", "value": "water"}]}]}`))
	source := tmx(`<tileset firstgid="1" source="../a.tsx"/><tileset firstgid="3" source="../b.tsj"/><tileset firstgid="9" source="../"/>` + csvLayer("x", "1,4,0,0,0,0,0,0"))
	draft := must.Get(Import(filepath.Join(folder, "maps", "m.tmx"), []byte(source), nil))
	want := []string{`the tileset picture "a.png" is missing; the import does not need it`, `the tileset ".." is left out: it is a folder, not a file`}
	if got := rowsOf(t, draft)[0]; got != ".~##" || !slices.Equal(draft.Notices, want) {
		t.Errorf("got %s with %q", got, draft.Notices)
	}
}

var furnished = tmx(`<properties><property name="Gold" value="50"/><property name="livs" value="3"/><property name="name">a` + "\u009b" + `b</property></properties>
	<objectgroup name="Traps" offsetx="10">
	 <object id="1" name="tar" x="5" y="5"><properties><property name="lever" type="object" value="8"/></properties></object>
	 <object id="2" type="lever"/><object id="3" type="ligth"/><object id="4" template="a.tx"/><object id="5" type="route"/>
	</objectgroup>
	<objectgroup name="things"><object id="6"/><object name="Start" x="25" y="15"/><object type="entry" name="4"/>
	 <object id="7" type="route" x="5" y="5"><polyline points="0,0 10,10 30,0"/></object></objectgroup>`)

func TestObjectsAreReadOrExplained(t *testing.T) {
	draft := must.Get(importFrom("a", noFiles{}, []byte(furnished), nil))
	for _, want := range []string{`"gold": "50"`, `"name": "a\u009bb"`, `{"trap": "tar", "at": [1, 0]}`, `"start": [2, 1]`, `{"entry": 4, "via": [[1, 1], [3, 0]]}`} {
		if !bytes.Contains(draft.Pack(), []byte(want)) {
			t.Errorf("no %s in\n%s", want, draft.Pack())
		}
	}
	notices := strings.Join(draft.Notices, "\n")
	for _, want := range []string{`did you mean "lives"`, "the lever of object 1", "object 2 is left out: no trap", `did you mean "light"`,
		`its template "a.tx" cannot be read`, "must be a polyline", `"things" has objects with no class (1)`} {
		if !strings.Contains(notices, want) {
			t.Errorf("no %s in\n%s", want, notices)
		}
	}
}
