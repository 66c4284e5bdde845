package look

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	json "github.com/goccy/go-json"

	"crawler/internal/format/jsonfile"
	"crawler/internal/tavern/connect4"
)

func mustRead(t *testing.T, text string) *Look {
	t.Helper()
	l, problems := Read("default", []byte(text))
	if problems != nil {
		t.Fatalf("%s: %v", text, problems)
	}
	l.BuiltIn = true // Like the name, this lets it equal the default.
	return l
}

func TestTheFrozenFileSetsEveryKey(t *testing.T) {
	const path = "testdata/format1.json"
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	got, problems := Read(path, data)
	if problems != nil || got.Picture.Bounds().Dx() != 96 {
		t.Fatal(problems)
	}
	grey := func(n uint8) Color { return Color{n, n, n, 255} }
	pair := func(a, b uint8) [2]Color { return [2]Color{grey(a), grey(b)} }
	want := &Look{
		1, Board{8, 5, 40, grey(1), grey(2), true, Color{3, 3, 3, 128}, 2.5, -45},
		User{[2]string{"Ann", "Bo"}, pair(0x44, 0x55), pair(6, 6), pair(7, 8), grey(9), grey(10), grey(11), grey(12)},
		Background{"../looks/tile.png", 0.25, true, [2]offset{-3, 4}, grey(13), pair(14, 15), true},
		UI{grey(16), grey(17), pair(18, 19), grey(20), grey(21), grey(22), grey(23)},
		"format1.json", false, got.Picture,
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestBlankOrMissingMeansTheDefault(t *testing.T) {
	texts := []string{`{}`, `{"user": {"playerNames": ",", "playerColors": ["", null], "playerIconColor": [""]}}`}
	for _, blank := range []string{`""`, `"  "`, `null`, `[]`} {
		for _, group := range describe().Fields {
			texts = append(texts, fmt.Sprintf(`{%q: %s}`, group.Key, blank))
			for _, field := range group.Shape.Fields {
				texts = append(texts, fmt.Sprintf(`{%q: {%q: %s}}`, group.Key, field.Key, blank))
			}
		}
	}
	want := Default()
	for _, text := range texts {
		if got := mustRead(t, text); !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %+v", text, got)
		}
	}
}

func TestSpellingsThatMeanTheSame(t *testing.T) {
	for clean, others := range map[string][]string{
		`"user": {"playerColors": ["#112233", "#aabbcc"]}`: {
			`"user": {"playerColors": "112233,aabbcc"}`, `"User": {"Player Colors": " #123 , #ABC "}`, `"user": {"player_colors": [112233, "aabbccff",]}`,
		},
		`"user": {"playerNames": ["Player 1", "Zoë"]}`:     {`"user": {"playerNames": ",Zoë"}`, `"user": {"playerNames": [null, " Zoë "]}`},
		`"user": {"playerIconColor": ["#123", "#123"]}`:    {`"user": {"playerIconColor": "123"}`, `"user": {"playerIconColor": ["#123"]}`},
		`"background": {"imgAlpha": 0.5}`:                  {`"background": {"imgAlpha": "50%"}`, `"background": {"imgAlpha": ".5"}`},
		`"background": {"imgOffsets": [0, -7]}`:            {`"background": {"imgOffsets": ", -7.0"}`},
		`"gameboard": {"rows": 5, "disableShadows": true}`: {`"gameboard": {"rows": "5", "disableShadows": "True"}`},
	} {
		want := mustRead(t, "{"+clean+"}")
		for _, other := range others {
			if got := mustRead(t, "{"+other+"}"); !reflect.DeepEqual(got, want) || reflect.DeepEqual(got, Default()) {
				t.Errorf("%s gives %+v", other, got)
			}
		}
	}
}

func TestMistakesAreLocated(t *testing.T) {
	folder := t.TempDir()
	var wide, photo bytes.Buffer
	if png.Encode(&wide, image.NewGray(image.Rect(0, 0, 4097, 1))) != nil || jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 9, 9)), nil) != nil {
		t.Fatal("cannot make the pictures")
	}
	for name, data := range map[string][]byte{
		"wide.png": wide.Bytes(), "a.jpg": photo.Bytes(), "cut.png": builtInFile("tile.png")[:200], "text.png": []byte("hello"), "huge.png": make([]byte, jsonfile.MaxBytes+1),
	} {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for text, want := range map[string]string{
		`{"gameboard": {"colums": 7}}`:               `s.json:1:16: unknown key "colums"; did you mean "columns"?`,
		`{"gameboard": {"rows": 3}}`:                 `s.json:1:24: "rows" must be between 4 and 20`,
		`{"gameboard": {"boardColor": "blue"}}`:      `s.json:1:30: "boardColor": "blue" is not a colour`,
		`{"gameboard": {"blockSize": "50%"}}`:        `s.json:1:29: "blockSize" must be a number`,
		`{"gameboard": {"blockSize": 90}}`:           `s.json:1:29: warning: 7×6 blocks of 90 do not fit the window, so they shrink to 64`,
		`{"user": {"playerColors": "#f00, #12"}}`:    `s.json:1:34: each of "playerColors": "#12" is not a colour`,
		`{"user": {"playerColors": "#f00"}}`:         `s.json:1:27: "playerColors" takes two values`,
		`{"user": {"playerNames": "a,b,c"}}`:         `s.json:1:26: "playerNames" takes two values`,
		`{"user": {"playerIconColor": [1, 2, 3]}}`:   `s.json:1:30: "playerIconColor" takes one value or two`,
		`{"background": {"imgOffsets": "0, 1e9"}}`:   `s.json:1:35: each of "imgOffsets" must be between -10000 and 10000`,
		`{"background": {"imgAlpha": 50}}`:           `for a percentage, write "50%"`,
		`{"background": {"img": "gone.png"}}`:        `s.json:1:24: warning: there is no picture "gone.png", so the wall is plain`,
		`{"background": {"img": "wide.png"}}`:        `s.json:1:24: cannot use the picture "wide.png": it is 4097×1 pixels; the limit is 4096×4096`,
		`{"background": {"img": "huge.png"}}`:        `too large: the limit is 16 MiB`,
		`{"background": {"img": "cut.png"}}`:         `it is damaged`,
		`{"background": {"img": "text.png"}}`:        `it is not a PNG, a JPEG or a GIF`,
		`{"background": {"img": "."}}`:               `it is a folder, not a file`,
		`{"background": {"img": ".\\a.jpg"}, "x":1}`: `s.json:1:37: unknown key "x"`,
		`{"format": 2}`:                              `s.json:1:12: format 2 is newer than this version of Crawler`,
		`{"ui": 4}`:                                  `s.json:1:8: "ui" must be an object`,
		`[]`:                                         `s.json:1:1: the file must be an object`,
	} {
		l, problems := Read(filepath.Join(folder, "s.json"), []byte(text))
		if len(problems) != 1 || !strings.Contains(problems.Error(), want) || (l == nil) != problems.Failed() {
			t.Errorf("%s: %v\nwant %s", text, problems, want)
		}
	}
}

func TestTheBuiltInLooks(t *testing.T) {
	sizes := []connect4.Size{{Columns: 7, Rows: 6}, {Columns: 10, Rows: 7}, {Columns: 6, Rows: 5}}
	for i, name := range Names() {
		l, problems := read(name, builtInFile(name+".json"), openBuiltIn)
		if problems != nil {
			t.Fatal(problems)
		}
		if block := l.Board.Block(sizes[i], RoomWidth, RoomHeight); l.Board.Size() != sizes[i] || int(block+0.001) != int(l.Board.BlockSize) {
			t.Errorf("%s is %v, with blocks of %v", name, l.Board.Size(), block)
		}
	}
	if tiled := Named("tiled"); tiled.Picture == nil || !tiled.Background.TileTheImg || Named("looks") != nil {
		t.Error("the looks are not those named")
	}
}

func FuzzRead(f *testing.F) {
	for _, name := range Names() {
		f.Add(builtInFile(name + ".json"))
	}
	f.Add([]byte(`{"user": {"playerNames": ",é", "playerIconColor": 123, "playerColors": [[], {}]}, "ui": ""}`))
	f.Add([]byte(`<?xml version="1.0"?><a xmlns:b="c"><user playerNames = 'é,&lt;' b:d=""/><!-- --><ui></ui></a>`))
	f.Fuzz(func(t *testing.T, data []byte) {
		l, problems := read("s.json", data, openBuiltIn)
		for _, p := range problems[:min(len(problems), jsonfile.MaxProblems)] {
			if p.File != "s.json" || p.Line < 1 {
				t.Fatalf("a problem with no place in the file: %v", p)
			}
		}
		if l == nil {
			return
		}
		again, _ := json.Marshal(l)
		if back, problems := read("s.json", again, openBuiltIn); !reflect.DeepEqual(back, l) {
			t.Fatalf("%s came back as %+v, %v", again, back, problems)
		}
	})
}
