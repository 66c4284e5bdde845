package tiled

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	json "github.com/goccy/go-json"

	"crawler/content"
	"crawler/internal/dev/must"
)

// awkward has what no shipped map does: every entry, waypoints on both ends, odd text and a lit prop.
const awkward = `{"id": "odd", "maps": [{"id": "odd <one>", "name": "Склеп & \"co\"", "description": "Two\n\tlines ",
	"link": "https://example.org/?a=1&b=2", "rules": "standard", "gold": 0, "lives": 1000000000,
	"tiles": ["123456789", ".,,,,,,,.", "O_~#....O"],
	"routes": [{"entry": 2, "via": [[1, 0], [8, 2]], "share": 0.333333}, {"entry": 9}, {"entry": 1, "via": [[2, 2]], "flying": true}],
	"props": [{"at": [3, 2], "graphic": "base:art/props/anvil.png", "size": 1.25, "flame": 0.4, "light": {"color": "#010203", "radius": 2.5}}]}]}`

func write(t *testing.T, folder, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(folder, name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// roundTrip exports every map in both formats, passes each file through convert, and wants the same map back.
func roundTrip(t *testing.T, convert func(t *testing.T, path string) string) {
	folder := t.TempDir()
	library := must.Get(content.Load(write(t, folder, "odd.json", []byte(awkward))))
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, len(Palette()[0])*TileSide, len(Palette())*TileSide))); err != nil {
		t.Fatal(err)
	}
	write(t, folder, "tiles.png", picture.Bytes())
	for name, export := range map[string]func(*content.Map, string) ([]byte, error){"map.tmx": ExportTMX, "map.tmj": ExportJSON} {
		imported := t.TempDir()
		write(t, imported, "pack.json", []byte(`{"id": "imported"}`))
		for i, m := range library.Maps.All() {
			path := convert(t, write(t, folder, name, must.Get(export(m, "tiles.png"))))
			draft := must.Get(Import(path, must.Get(os.ReadFile(path)), nil))
			if len(draft.Notices) > 0 {
				t.Errorf("%s as %s: %q", m.ID, name, draft.Notices)
			}
			write(t, imported, string(rune('a'+i))+".json", draft.Part())
		}
		back := must.Get(content.Load(imported))
		for _, m := range library.Maps.All() {
			want, got := must.Get(json.Marshal(m)), must.Get(json.Marshal(back.Maps.Get(m.ID)))
			if !bytes.Equal(got, want) {
				t.Errorf("%s as %s came back as\n%s\nnot\n%s", m.ID, name, got, want)
			}
		}
		// The base pack's own maps would pass too, so each must have been replaced, or else moved aside to another id.
		movedAside := len(back.Maps.All()) - len(library.Maps.All())
		if replaced := movedAside + bytes.Count([]byte(back.Warnings().Error()), []byte("warning: this replaces the map")); replaced != len(library.Maps.All())-1 {
			t.Errorf("%d shipped maps were replaced: %v", replaced, back.Warnings())
		}
	}
}

func TestEveryMapSurvivesExportAndImport(t *testing.T) {
	roundTrip(t, func(_ *testing.T, path string) string { return path })
}

func TestEveryMapSurvivesConversionByTiled(t *testing.T) {
	program, err := exec.LookPath("tiled")
	if err != nil && os.Getenv("CI") != "" {
		t.Fatalf("CI must install tiled: %v", err)
	} else if err != nil {
		t.Skip("tiled is not installed")
	}
	home := t.TempDir()
	roundTrip(t, func(t *testing.T, path string) string {
		format, converted := "json", filepath.Join(filepath.Dir(path), "converted.tmj")
		if filepath.Ext(path) == ".tmj" {
			format, converted = "tmx", filepath.Join(filepath.Dir(path), "converted.tmx")
		}
		command := exec.CommandContext(t.Context(), program, "--export-map", format, path, converted)
		command.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_DATA_HOME="+home, "XDG_RUNTIME_DIR="+home)
		if output, err := command.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, output)
		}
		return converted
	})
}
