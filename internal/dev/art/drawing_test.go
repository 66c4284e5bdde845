package main

import (
	"bytes"
	"image/png"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
)

func TestEveryDrawingIsBaked(t *testing.T) {
	drawings, err := loadDrawings("svg")
	if err != nil || len(drawings) == 0 {
		t.Fatalf("loaded %d drawings: %v", len(drawings), err)
	}
	baked := os.DirFS("../../../content/base/art")
	for _, d := range drawings {
		data, err := fs.ReadFile(baked, d.fileName())
		if err != nil {
			t.Errorf("%v; run go generate ./internal/dev/art", err)
			continue
		}
		got, err := png.DecodeConfig(bytes.NewReader(data))
		if want := d.bounds().Max; err != nil || got.Width != want.X || got.Height != want.Y {
			t.Errorf("%s is %dx%d (error %v), want %v", d.fileName(), got.Width, got.Height, err, want)
		}
	}
}

func TestFileAndSize(t *testing.T) {
	tests := []struct {
		name, attrs, body, file string
		side                    int
	}{
		{"ui/coin", "", "<path/>", "ui/coin.png", 128},
		{"ui/emblem", `data-size="256"`, "<path/>", "ui/emblem.png", 256},
		{"descent/gate", `data-size="512"`, "<path/>", "descent/gate.png", 512},
		{"props/torch", "", `<g><path data-part="flame"/></g>`, "props/torch.anim.png", 512},
		{"props/torch", `data-anim="still"`, `<path data-part="flame"/>`, "props/torch.png", 128},
		{"traps/tar", "", "<path/>", "traps/tar.anim.png", 512},
		{"figures/lich", `data-size="256"`, "<path/>", "figures/lich.anim.png", 1024},
	}
	for _, test := range tests {
		d, err := parseDrawing(test.name, svgOf(test.attrs, test.body))
		if err != nil {
			t.Fatal(err)
		}
		if d.fileName() != test.file || d.bounds().Dx() != test.side || d.bounds().Dy() != test.side {
			t.Errorf("got %s %v, want %s with side %d", d.fileName(), d.bounds(), test.file, test.side)
		}
	}
}

func TestBadDrawingsNameTheCause(t *testing.T) {
	for want, source := range map[string][]byte{
		`line 2: data-part: unknown role "tail"`: svgOf("", "\n"+`<g data-part="tail"/>`),
		`"2-16" is not a frame`:                  svgOf("", `<g data-frames="2-16"/>`),
		`"-1" is not a frame`:                    svgOf("", `<g data-pose="-1: rotate 1"/>`),
		`"move" with 1 numbers`:                  svgOf("", `<g data-pose="1: move 3"/>`),
		`"rotate" with 0 numbers`:                svgOf("", `<g data-pose="1: rotate NaN"/>`),
		"not FRAMES: STEPS":                      svgOf("", `<g data-pose="rotate 3"/>`),
		"data-pivot":                             svgOf("", `<g data-part="spin" data-pivot="3"/>`),
		"data-anim":                              svgOf(`data-anim="yes"`, ""),
		"data-size":                              svgOf(`data-size="64"`, ""),
		"unexpected </svg>":                      svgOf("", "<g>"),
		"never closed":                           []byte("<svg>"),
		"viewBox":                                []byte(`<svg viewBox="0 0 64 64"/>`),
		"expected one <svg>":                     nil,
	} {
		if _, err := parseDrawing("props/test", source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got error %v, want one with %s", source, err, want)
		}
	}
}

func TestPick(t *testing.T) {
	all := []string{"shots/harpoon", "towers/frost", "towers/frost_2", "towers/harpoon"}
	for names, want := range map[string][]string{
		"":                           all,
		"towers/":                    all[1:],
		"harpoon":                    {"shots/harpoon", "towers/harpoon"},
		"towers/frost.svg frost":     {"towers/frost"},
		"towers/frost_2 shots frost": {"towers/frost_2", "shots/harpoon", "towers/frost"},
	} {
		if got, err := pick(all, strings.Fields(names)); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %v (error %v), want %v", names, got, err, want)
		}
	}
	if _, err := pick(all, []string{"tower"}); err == nil {
		t.Error("an unknown name was accepted")
	}
}
