package scenery

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"testing"

	"crawler/content"
	"crawler/maps"
)

var magenta, cyan = color.NRGBA{R: 255, B: 255, A: 255}, color.NRGBA{G: 255, B: 255, A: 255}

// stripOf returns a way to open a strip that has a tile of each colour.
func stripOf(t *testing.T, colors ...color.Color) func(content.Ref) ([]byte, error) {
	t.Helper()
	const side = 16
	picture := image.NewNRGBA(image.Rect(0, 0, side*len(colors), side))
	for i, c := range colors {
		draw.Draw(picture, image.Rect(i*side, 0, (i+1)*side, side), image.NewUniform(c), image.Point{}, draw.Src)
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return func(content.Ref) ([]byte, error) { return file.Bytes(), nil }
}

// unlitTheme is a theme of the base pack in daylight, with no lamps.
func unlitTheme(t *testing.T) *content.Theme {
	theme := *baseThemes(t)[0]
	theme.Ambient, theme.Scatter, theme.Gate.Light, theme.Objective.Light = content.Color{R: 255, G: 255, B: 255}, nil, nil, nil
	theme.Cover, theme.Bridge = new(theme.Wall), new(theme.Road)
	return &theme
}

func TestEachSurfaceShowsItsPictureInTheLight(t *testing.T) {
	m := mapOf(t, sampler...)
	for i, at := range []maps.Tile{{X: 4, Y: 5}, {X: 8, Y: 3}, {X: 3, Y: 3}, {X: 12, Y: 3}, {X: 8, Y: 1}, {X: 19, Y: 3}, {X: 12, Y: 5}} {
		s := dress(m, unlitTheme(t), stripOf(t, magenta))
		s.surfaces()[i].Graphic = "p:a.png"
		there := func(s *Scene) rgb {
			return average(s.Paint(8), s.grid, func(tile maps.Tile) bool { return tile == at })
		}
		day, dusk := there(s), *s.theme
		if day.r < day.g+60 || day.b < day.g+60 {
			t.Errorf("surface %d is %v at %v", i, day, at)
		}
		dusk.Ambient = content.Color{R: 60, G: 60, B: 60}
		if dim := there(dress(m, &dusk, s.open)); dim.r > 0.6*day.r {
			t.Errorf("surface %d is %v by day and %v at dusk", i, day, dim)
		}
	}
}

func TestTilesTakeEveryVariantAndASpanKeepsThemTogether(t *testing.T) {
	m := mapOf(t, sampler...)
	for _, span := range []int{0, 2} {
		theme := unlitTheme(t)
		theme.Bridge, theme.Road.Graphic, theme.Road.Span = nil, "p:a.png", span
		picture := dress(m, theme, stripOf(t, magenta, cyan)).Paint(8)
		red := func(x int) bool { c := picture.RGBAAt(8*x+4, 8*5+4); return c.R > c.G }
		seen, split := map[bool]bool{}, false
		for x := 2; x < 20; x += 2 {
			seen[red(x)], split = true, split || red(x) != red(x+1)
		}
		if len(seen) != 2 || split != (span == 0) {
			t.Errorf("with span %d: %d variants, split %v", span, len(seen), split)
		}
	}
}

func TestThePatternShowsThroughAClearOrMissingPicture(t *testing.T) {
	m, theme := mapOf(t, sampler...), unlitTheme(t)
	bare := dress(m, theme, noPictures).Paint(8)
	theme.Bridge.Graphic = "p:a.png"
	if !bytes.Equal(dress(m, theme, stripOf(t, color.Transparent)).Paint(8).Pix, bare.Pix) {
		t.Error("a clear picture changes the ground")
	}
	if !bytes.Equal(dress(m, theme, noPictures).Paint(8).Pix, bare.Pix) {
		t.Error("a missing picture changes the ground")
	}
}
