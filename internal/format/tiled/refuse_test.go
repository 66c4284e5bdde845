package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"

	json "github.com/goccy/go-json"
	"github.com/klauspost/compress/zstd"

	"crawler/internal/dev/must"
)

// zeros returns so many zero bytes, compressed and in base64.
func zeros(t testing.TB, compression string, size int) string {
	var packed bytes.Buffer
	var w io.WriteCloser
	switch compression {
	case "zlib":
		w = zlib.NewWriter(&packed)
	case "gzip":
		w = gzip.NewWriter(&packed)
	default:
		w = must.Get(zstd.NewWriter(&packed))
	}
	must.Get(w.Write(make([]byte, size)))
	must.Do(t, w.Close())
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}

func packedLayer(side int, compression, data string) string {
	return fmt.Sprintf(`<layer width="%d" height="%[1]d"><data encoding="base64" compression="%s">%s</data></layer>`, side, compression, data)
}

func TestBadFilesAreRefusedWithTheCause(t *testing.T) {
	const head = `{"type": "map", "width": 1, "height": 1, "tilewidth": 1, "tileheight": 1, "layers": `
	const infinite = `<map infinite="1" tilewidth="1" tileheight="1"><layer><data encoding="csv"><chunk width="1" height="1">1</chunk>`
	for _, c := range [][2]string{
		{"", "not a TMX, Tiled JSON or Moving AI map"},
		{"\x89PNG", "not a TMX, Tiled JSON or Moving AI map"},
		{"type octile\nheight 1\nwidth 1\nmap\n?", "5:1: unknown tile"},
		{`{"format": 1, "maps": []}`, "not a Tiled map"},
		{`<tileset/>`, "expected element type <map>"},
		{`<?xml version="1.0"?>`, "ends too soon"},
		{"<map>\n<layer>", "2:7: bad XML"},
		{`<map width="wide"/>`, `"wide" is not a value`},
		{head + `[{"name": "a"`, "bad JSON"},
		{head + "\n" + `[{"name" 1}]}`, "2:10: bad JSON"},
		{head + "\n" + `[{"name": 1}]}`, "not of the type"},
		{head + `[{"width": 1, "height": 1, "data": [-1]}]}`, `"-1" is not the number of a tile`},
		{head + `[{"width": 1, "height": 1, "encoding": "base64", "data": [1]}]}`, "not a string"},
		{`<map orientation="hexagonal"/>`, "only orthogonal"},
		{`<map width="1" height="1"/>`, "0×0 pixels"},
		{`<map width="1025" height="1" tilewidth="1" tileheight="1"/>`, "1025×1 tiles"},
		{tmx(csvLayer("a", "1,2")), `the layer "a": it has 2 cells, but 4×2 needs 8`},
		{tmx(csvLayer("a", "")), "it has 0 cells"},
		{tmx(`<layer width="1" height="1"><data encoding="hex">1</data></layer>`), "unknown encoding"},
		{tmx(packedLayer(1, "lzma", "AAAA")), "unknown compression"},
		{tmx(packedLayer(1, "", "!")), "damaged"},
		{tmx(packedLayer(1, "zlib", "AAAA")), "zlib data is damaged"},
		{tmx(packedLayer(1, "zstd", "AAAAAAAA")), "zstd data is damaged"},
		{tmx(packedLayer(1<<30, "", "AAAA")), "must be from 1×1"},
		{tmx(`<objectgroup><object><polyline points="0"/></object></objectgroup>`), "not a point"},
		{tmx(`<objectgroup><object type="entry"><properties><property name="entry" value="10"/></properties></object></objectgroup>`), "from 1 to 9"},
		{infinite + `<chunk x="5000" width="1" height="1">1</chunk></data></layer></map>`, "5001×1 tiles"},
		{infinite + `<chunk x="2000000000" width="1" height="1">1</chunk></data></layer></map>`, "from the origin"},
		{tmx(strings.Repeat("<group>", 100)), "nested too deeply"},
		{head + strings.Repeat(`[{"layers":`, 100) + "[]" + strings.Repeat("}]", 100) + "}", "nested too deeply"},
		{tmx(strings.Repeat("<a/>", maxParts)), "too many layers"},
		{head + "[" + strings.Repeat("null,", maxParts), "too many layers"},
		{tmx(strings.Repeat(packedLayer(1024, "zstd", zeros(t, "zstd", 4<<20)), 17)), "too many cells"},
	} {
		if _, err := importFrom("a", noFiles{}, []byte(c[0]), nil); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%.120s: got %v, want %s", c[0], err, c[1])
		}
	}
}

func TestAFileThatIsCutShortAnywhereIsRefused(t *testing.T) {
	const source = `{"type": "map", "width": 1, "height": 1, "tilewidth": 1, "tileheight": 1, "other": {"a": [1.5, "\"", null, true]},
		"properties": [{"name": "a", "value": [{"value": "\u00e9"}]}], "layers": [{"width": 1, "height": 1, "data": [1], "layers": []}]}`
	for end := range len(source) + 1 {
		if _, err := importFrom("a", noFiles{}, []byte(source[:end]), nil); (err == nil) != (end == len(source)) {
			t.Errorf("%s: got %v", source[:end], err)
		}
	}
}

func TestBombsAreRefusedInLittleMemory(t *testing.T) {
	const unpacked = 32 << 20
	for _, compression := range []string{"zlib", "gzip", "zstd"} {
		source := []byte(tmx(packedLayer(4, compression, zeros(t, compression, unpacked))))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := importFrom("a", noFiles{}, source, nil)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; err == nil || !strings.Contains(err.Error(), "more cells than") || used > unpacked/8 {
			t.Errorf("%s: %v, after %d bytes", compression, err, used)
		}
	}
}

func FuzzImport(f *testing.F) {
	f.Add(furnished)
	f.Add(tmx(`<tileset firstgid="1" objectalignment="top"/><objectgroup name="road"><object gid="1" rotation="9"/><object width="20" height="9"><ellipse/></object>
		<object><polygon points="0,0 30,9 0,20"/></object><object type="route"><polyline points="-9,5 50,5"/></object></objectgroup>`))
	f.Add(tmx(csvLayer("road", "1,2,3,4,5,6,7,8") + packedLayer(2, "zstd", zeros(f, "zstd", 16))))
	f.Add("type octile\nheight 1\nwidth 2\nmap\n.@")
	f.Add(`{"type":"map","infinite":true,"tilewidth":8,"tileheight":8,"properties":[{"name":"gold","type":"int","value":5}],"tilesets":[{"firstgid":1,"tiles":[{"id":0,"type":"road"}]}],
		"layers":[{"offsetx":8,"layers":[{"chunks":[{"x":-1,"width":2,"height":1,"data":[1,1]}]},{"objects":[{"type":"route","polyline":[{"x":1,"y":2}]}]}]}]}`)
	f.Fuzz(func(t *testing.T, source string) {
		if draft, err := importFrom("a", noFiles{}, []byte(source), nil); err == nil && !json.Valid(draft.Pack()) {
			t.Errorf("the pack is not JSON:\n%s", draft.Pack())
		}
	})
}
