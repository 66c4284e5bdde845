package tiled

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"crawler/internal/dev/must"
)

func wantInPack(t *testing.T, d *Draft, wants ...string) {
	t.Helper()
	pack := strings.Join(strings.Fields(string(d.Pack())), " ")
	for _, want := range wants {
		if !strings.Contains(pack, want) {
			t.Errorf("no %s in\n%s\n%q", want, pack, d.Notices)
		}
	}
}

// importBeside writes files into a new folder, and imports the one that is named. It wants no notices.
func importBeside(t *testing.T, name string, files map[string]string) *Draft {
	t.Helper()
	folder := t.TempDir()
	for name, data := range files {
		must.Do(t, os.MkdirAll(filepath.Join(folder, filepath.Dir(name)), 0o700))
		write(t, folder, name, []byte(strings.ReplaceAll(data, "FOLDER", filepath.ToSlash(folder))))
	}
	path := filepath.Join(folder, name)
	draft := must.Get(Import(path, must.Get(os.ReadFile(path)), nil))
	if len(draft.Notices) > 0 {
		t.Errorf("%s: %q", name, draft.Notices)
	}
	return draft
}

func props(pairs ...string) string {
	all := "<properties>"
	for i := 0; i < len(pairs); i += 2 {
		name, kind, _ := strings.Cut(pairs[i], ":")
		all += fmt.Sprintf(`<property name=%q type=%q value=%q/>`, name, kind, pairs[i+1])
	}
	return all + "</properties>"
}

func TestMapsAsPeopleDrawThem(t *testing.T) {
	for name, want := range map[string]string{
		"aligned-tile.tmx":      `"traps": [ {"trap": "tar", "at": [3, 2]} ]`,
		"turned-rectangle.tmx":  `"..,.....", "...,....", "1...,..O", ".....,..", "........", "........"`,
		"route-off-the-map.tmx": `"routes": [ {"entry": 1, "via": [[2, 2], [2, 0], [5, 0], [5, 2]]} ]`,
	} {
		path := filepath.Join("testdata", name)
		wantInPack(t, must.Get(Import(path, must.Get(os.ReadFile(path)), nil)), want)
	}
}

func TestObjectsMeanWhatTiledShows(t *testing.T) {
	const ends = `<object id="1" type="entry" x="5" y="5"/><object id="2" type="entry 2" x="5" y="15"/><object type="objective" x="35" y="5"/>`
	group := func(objects string) string { return tmx(`<objectgroup>` + objects + `</objectgroup>`) }
	route := func(inside, points string) string {
		return `<object type="route">` + inside + `<polyline points="` + points + `"/></object>`
	}
	tiles := func(attributes, inside, objects string) string {
		return tmx(`<tileset firstgid="1" tilewidth="20" tileheight="20" ` + attributes + `>` + inside + `</tileset><objectgroup>` + objects + `</objectgroup>`)
	}
	tar := `<tile id="0" type="trap">` + props("trap", "tar", "other", "x") + `</tile>`
	for name, c := range map[string][2]string{
		"a tile's size is the default":    {tiles("", "", `<object type="start" gid="1" x="10" y="15"/>`), `"start": [2, 0]`},
		"or its own picture's":            {tiles("", `<tile id="0"><image width="4" height="4"/></tile>`, `<object type="start" gid="1" x="10" y="15"/>`), `"start": [1, 1]`},
		"a drawing offset is scaled":      {tiles("", `<tileoffset x="40" y="20"/>`, `<object type="start" gid="1" y="10" width="10" height="10"/>`), `"start": [2, 1]`},
		"a tile turns about its anchor":   {tiles(`objectalignment="top"`, "", `<object type="start" gid="1" x="25" y="5" rotation="90"/>`), `"start": [1, 0]`},
		"a flipped tile is inherited":     {tiles("", tar, `<object gid="2147483649" y="20"/>`), `{"trap": "tar", "at": [1, 1]}`},
		"an object overrides its tile":    {tiles("", tar, `<object gid="1" y="20">`+props("Trap", "spikes")+`</object>`), `{"trap": "spikes"`},
		"even with nothing":               {tiles("", tar, `<object name="net" gid="1" y="20">`+props("trap", "")+`</object>`), `{"trap": "net"`},
		"a tile's terrain beats a class":  {tiles("", `<tile id="0" type="Grass">`+props("terrain", "floor")+`</tile>`, `<object gid="1" y="20"/>`), `",,##", ",,##"`},
		"a tile numbers its entry":        {tmx(`<tileset firstgid="1"><tile id="0" type="entry">` + props("entry:int", "3") + `</tile></tileset>` + csvLayer("a", "1,0,0,0,0,0,0,0")), `"3###"`},
		"a tileset ends at the next":      {tmx(`<tileset firstgid="1"><tile id="1" type="water"/></tileset><tileset firstgid="2"/>` + csvLayer("road", "2,0,0,0,0,0,0,0")), `".###"`},
		"a layer's class beats its name":  {tmx(`<layer name="road" class="Water" width="4" height="2"><data encoding="csv">1,0,0,0,0,0,0,0</data></layer>`), `"~###"`},
		"a group's class reaches objects": {tmx(`<group class="trap"><objectgroup name="North"><object name="tar"/></objectgroup></group>`), `{"trap": "tar"`},
		"text is only a note":             {tmx(`<objectgroup name="road"><object width="40" height="20"><text>To do</text></object></objectgroup>`), `"####", "####"`},
		"an ellipse":                      {group(`<object type="road" width="40" height="40"><ellipse/></object>`), `"#..#", "...."`},
		"a capsule":                       {group(`<object type="road" x="1" y="2" width="80" height="30"><capsule/></object>`), `"#...", "...."`},
		"a polygon with a notch":          {group(`<object type="road" x="10"><polygon points="0,0 30,0 30,20 20,20 20,10 10,10 10,20 0,20"/></object>`), `"#...", "#.#."`},
		"a polygon stands on its middle":  {group(`<object type="start"><polygon points="0,0 39,0 39,19"/></object>`), `"start": [1, 0]`},
		"a point on the far corner":       {group(`<object type="objective" x="40" y="20"><point/></object>`), `"###O"`},
		"ground spares an entry":          {group(`<object type="entry"/><object type="road" width="40" height="10"/>`), `"1..."`},
		"objects widen an infinite map":   {`<map infinite="1" tilewidth="10" tileheight="10"><objectgroup><object type="road" width="20" height="10"/><object type="entry" x="-5"/></objectgroup></map>`, `[ "1.." ]`},
		"a route comes in aslant":         {group(ends + route("", "-90,-90 -15,40 15,5 500,5")), `{"entry": 2, "via": [[1, 0]]}`},
		"a route crosses the whole map":   {group(ends + route("", "-5,5 45,5")), `{"entry": 1, "via": []}`},
		"a corner is just off the map":    {group(ends + route("", "5,5 25,20 35,5")), `{"entry": 1, "via": [[2, 1]]}`},
		"a route is drawn backwards":      {group(ends + route("", "35,5 25,5 15,15 5,15")), `{"entry": 2, "via": [[1, 1], [2, 0]]}`},
		"a route points at its entry":     {group(`<object id="1" type="entry 7" x="25"/><object id="2" type="entry"/>` + route(props("entry:object", "1"), "15,5 15,15")), `{"entry": 7, "via": [[1, 0], [1, 1]]}`},
		"a route takes the only entry":    {group(`<object type="entry 4"/>` + route("", "15,5 15,15")), `{"entry": 4, "via": [[1, 0], [1, 1]]}`},
		"a list in TMX":                   {tmx("<properties><property name=\"kit\" type=\"list\">\n <item value=\"tar\"/>\n <item value=\"net\"/>\n</property></properties>"), `"kit": ["tar", "net"]`},
		"a list and text in JSON": {`{"type": "map", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
			"properties": [{"name": "kit", "type": "list", "value": [{"type": "string", "value": "tar"}, {"type": "string", "value": "net"}]}],
			"layers": [{"name": "road", "objects": [{"text": {"text": "To do", "wrap": true}}]}]}`, `"kit": ["tar", "net"], "tiles": [ "#" ]`},
	} {
		t.Run(name, func(t *testing.T) {
			draft := must.Get(importFrom("a", noFiles{}, []byte(c[0]), nil))
			wantInPack(t, draft, c[1])
			if len(draft.Notices) > 0 && !strings.Contains(draft.Notices[0], "is infinite") {
				t.Error(draft.Notices)
			}
		})
	}
}

func TestEveryAlignmentAnchorsATileObject(t *testing.T) {
	for alignment, want := range map[string]string{
		"topleft": "[2, 2]", "top": "[1, 2]", "topright": "[0, 2]", "left": "[2, 1]", "center": "[1, 1]", "right": "[0, 1]",
		"bottomleft": "[2, 0]", "bottom": "[1, 0]", "bottomright": "[0, 0]", "unspecified": "[2, 0]",
	} {
		source := tmx(`<tileset firstgid="1" objectalignment="` + alignment + `"/><objectgroup><object type="start" gid="1" x="15" y="15" width="20" height="20"/></objectgroup>`)
		wantInPack(t, must.Get(importFrom(alignment, noFiles{}, []byte(source), nil)), `"start": `+want)
	}
}

// The importer fills rows of a polygon; this turns each tile's centre back into the shape instead.
func TestATurnedShapePaintsTheTilesWhoseCentresItCovers(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for round := range 200 {
		x, y, angle := 120*dice.Float64(), 96*dice.Float64(), 720*dice.Float64()-360
		width, height := 20+70*dice.Float64(), 20+70*dice.Float64()
		shape := []string{"", "<ellipse/>"}[round%2]
		source := fmt.Sprintf(`<map width="12" height="12" tilewidth="10" tileheight="8"><objectgroup>
			<object type="road" x="%g" y="%g" width="%g" height="%g" rotation="%g">%s</object></objectgroup></map>`, x, y, width, height, angle, shape)
		sin, cos := math.Sincos(angle * math.Pi / 180)
		for i, letter := range strings.Join(rowsOf(t, must.Get(importFrom("a", noFiles{}, []byte(source), nil))), "") {
			dx, dy := float64(i%12)*10+5-x, float64(i/12)*8+4-y
			u, v := 2*(dx*cos+dy*sin)/width-1, 2*(dy*cos-dx*sin)/height-1
			reach := max(math.Abs(u), math.Abs(v))
			if shape != "" {
				reach = math.Hypot(u, v)
			}
			if math.Abs(reach-1) > 0.001 && (letter == '.') != (reach < 1) {
				t.Fatalf("%s: [%d, %d] is %c, at %g of the way to the rim", source, i%12, i/12, letter, reach)
			}
		}
	}
}

func TestTemplatesFillInTheirObjects(t *testing.T) {
	draft := importBeside(t, "maps/m.tmx", map[string]string{
		"Pack.json": "{}",
		"art/set.tsx": `<tileset tilewidth="10" tileheight="10" objectalignment="topleft"><tile id="3" type="prop">` +
			props("graphic:file", "anvil.png", "size:float", "1", "flame:float", "1") + `</tile></tileset>`,
		"maps/kit/anvil.tx": `<template><tileset firstgid="1" source="../../art/set.tsx"/><object gid="4" width="10" height="10">` + props("size:float", "2") + `</object></template>`,
		"maps/kit/pond.tj":  `{"type": "template", "object": {"type": "water", "width": 20, "height": 10, "rotation": 90}}`,
		"maps/m.tmx": tmx(`<tileset firstgid="1"><tile id="3" type="wall"/></tileset><tileset firstgid="9" source="FOLDER/art/set.tsx"/><objectgroup>
			<object template="kit/anvil.tx" x="10" y="10"/><object template="kit\anvil.tx">` + props("size:float", "3") + `</object><object gid="12" x="30"/>
			<object template="kit/pond.tj" x="10"/><object template="kit/pond.tj" x="20" rotation="0"/></objectgroup>`),
	})
	wantInPack(t, draft, `"~#~~", "~###"`, `{"at": [1, 1], "graphic": "art/anvil.png", "size": 2, "flame": 1}`,
		`{"at": [0, 0], "graphic": "art/anvil.png", "size": 3, "flame": 1}`, `{"at": [3, 0], "graphic": "art/anvil.png", "size": 1, "flame": 1}`)
}

func TestAProjectGivesTheDefaultsOfClassesAndTheValuesOfEnums(t *testing.T) {
	draft := importBeside(t, "maps/m.tmx", map[string]string{
		"game.tiled-project": `{"objectTypesFile": "types.xml", "propertyTypes": [
			{"name": "Trap", "type": "enum", "storageType": "int", "values": ["tar", "net", "pit"]},
			{"name": "Kit", "type": "enum", "storageType": "int", "values": ["tar", "net", "pit"], "valuesAsFlags": true},
			{"name": "Level", "type": "class", "members": [{"name": "lives", "type": "int", "value": 5}, {"name": "gold", "type": "int", "value": 0}]},
			{"name": "Pond", "type": "class", "members": [{"name": "terrain", "type": "string", "value": "water"}]},
			{"name": "trap", "type": "class", "members": [{"name": "trap", "type": "int", "propertyType": "Trap", "value": 0}]}]}`,
		"types.xml": `<objecttypes><objecttype name="light"><property name="radius" type="float" default="2.5"/></objecttype></objecttypes>`,
		"maps/m.tmx": `<map class="Level" width="4" height="2" tilewidth="10" tileheight="10">
			<properties><property name="kit" type="int" propertytype="Kit" value="5"/></properties>
			<tileset firstgid="1"><tile id="0" type="Pond"/></tileset>` + csvLayer("a", "1,0,0,0,0,0,0,0") + `<objectgroup><object type="light"/><object type="trap"/>
			<object type="trap" x="10"><properties><property name="trap" type="int" propertytype="Trap" value="1"/></properties></object></objectgroup></map>`,
	})
	wantInPack(t, draft, `"id": "m", "lives": 5, "kit": ["tar", "pit"], "tiles": [ "~###"`, `{"at": [0, 0], "radius": 2.5}`,
		`{"trap": "tar", "at": [0, 0]}, {"trap": "net", "at": [1, 0]}`)
}

func TestManyObjectsCannotInheritOneHugeValue(t *testing.T) {
	source := tmx(`<tileset firstgid="1"><tile id="0" type="prop">` + props("graphic", strings.Repeat("a", 1<<20)) + `</tile></tileset><objectgroup>` +
		strings.Repeat(`<object gid="1"/>`, 1000) + `</objectgroup>`)
	if _, err := importFrom("a", noFiles{}, []byte(source), nil); err == nil || !strings.Contains(err.Error(), "too much data") {
		t.Errorf("got %v", err)
	}
}
