package cli

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const tinyPack = `{"id": "tiny", "maps": [{"id": "tiny", "tiles": ["1O"], "waves": "one"}], "waves": [{"id": "one", "list": [{"groups": [{"enemy": "goblin"}]}]}]}`

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func writeFile(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.WriteFile(path, data, 0o666); err != nil {
		t.Fatal(err)
	}
}

func pngOf(t *testing.T, picture image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// sampleFiles returns what 1.0.0's commands wrote, and some files that people make.
func sampleFiles(t *testing.T) map[string][]byte {
	t.Helper()
	files := map[string][]byte{
		"run.json":    readFile(t, "../lab/balance/testdata/format-1.json"),
		"pack":        []byte(tinyPack),
		"script":      []byte(`{"format": 1, "commands": []}`),
		"notes":       []byte("shopping list"),
		"spreadsheet": []byte("kind,price\nbow,5\n"),
		"page":        []byte("<!doctype html>\n<title>My pack</title>"),
		"tileset":     []byte(`<tileset tilewidth="32"/>`),
		"sprite":      pngOf(t, image.NewRGBA(image.Rect(0, 0, 64, 64))),
	}
	frozen, _ := filepath.Glob("testdata/outputs-1.0.0/*")
	for _, path := range frozen {
		files[filepath.Base(path)] = readFile(t, path)
	}
	// A paint program leaves a chunk of its own after the header.
	files["repainted"] = slices.Concat(files["map.png"][:33], []byte("\x00\x00\x00\x01sRGB\x00\xae\xce\x1c\xe9"), files["map.png"][33:])
	return files
}

func TestAnOutputReplacesOnlyItsOwnKind(t *testing.T) {
	samples, alley := sampleFiles(t), readFile(t, spikedPack)
	t.Chdir(t.TempDir())
	writeFile(t, "tiny.json", []byte(tinyPack))
	writeFile(t, "alley.json", alley)
	const tiny, endless = " --pack tiny.json --map tiny --bot idle", "balance --games 100000 --bot planner"
	for _, c := range []struct {
		// long is the call that must be refused. It would outlast the test if it were refused only after its games.
		file, short, long, replaces string
	}{
		{"out", "sim --save out" + tiny, "", "cut-short.save"},
		{"out", "balance --games 1 --save out" + tiny, endless + " --save out", "run.json"},
		{"out", "balance --games 1 --csv out" + tiny, endless + " --csv out", "report.csv"},
		{"out", "balance --games 1 --html out" + tiny, endless + " --html out", "report.html"},
		{"out", "tune --pack alley.json --map alley --character gambler --bot idle --games 200 --win-rate 0.5 --out out",
			"tune --games 100000 --win-rate 0.5 --out out", "tuned.json"},
		{"out.tmx", "map export tiny --pack tiny.json --out out.tmx", "", "map.tmx map.tmj"},
		{"crawler-tiles.png", "map export tiny --pack tiny.json --out out.tmj", "", "crawler-tiles.png"},
		{"out", "map render tiny --pack tiny.json --out out", "", "map.png crawler-tiles.png"},
		{"out", "map import out.tmj --out out", "", "pack tuned.json"},
	} {
		if c.long == "" {
			c.long = c.short
		}
		for name, data := range samples {
			if slices.Contains(strings.Fields(c.replaces), name) {
				continue
			}
			writeFile(t, c.file, data)
			code, stdout, stderr := run(strings.Fields(c.long)...)
			if code != exitFailed || stdout != "" || !strings.Contains(stderr, " "+c.file+": it is not") || !bytes.Equal(readFile(t, c.file), data) {
				t.Errorf("%s over %s: exit %d: %s", c.long, name, code, stderr)
			}
		}
		// An empty file, as mktemp makes, is no loss. After it comes what the command has just written.
		for _, name := range append(strings.Fields(c.replaces), "empty", "own") {
			if name != "own" {
				writeFile(t, c.file, samples[name])
			}
			if _, _, stderr := run(strings.Fields(c.short)...); strings.Contains(stderr, "cannot") || len(readFile(t, c.file)) == 0 {
				t.Errorf("%s over %s: %s", c.short, name, stderr)
			}
		}
	}
}

func TestAFileThatAppearsDuringARunIsNotReplaced(t *testing.T) {
	late := output{filepath.Join(t.TempDir(), "report.csv"), csvReportFile}
	if err := new(app).checkOutputs([]output{late}); err != nil {
		t.Fatal(err)
	}
	if left, _ := os.ReadDir(filepath.Dir(late.path)); len(left) > 0 {
		t.Errorf("the check left %v", left)
	}
	writeFile(t, late.path, []byte("shopping list"))
	if err := late.write([]byte("kind")); err == nil || string(readFile(t, late.path)) != "shopping list" {
		t.Errorf("got %v", err)
	}
}
