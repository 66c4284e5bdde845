package scenery

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"sync"
	"testing"

	"crawler/content"
	"crawler/internal/dev/testpack"
	"crawler/maps"
)

// sampler has every terrain in blocks, and a bridge.
var sampler = []string{
	"######################",
	"######################",
	"##____,,,,,~~~~____###",
	"##____,,,,,~~~~____###",
	"##____,,,,,~~~~____###",
	"#1..................O#",
	"##..................##",
	"##____,,,,,~~~~____###",
	"##____,,,,,~~~~____###",
	"######################",
	"######################",
}

// average is the mean colour of the tiles that pass a test, from 0 to 255.
func average(picture *image.RGBA, grid *maps.Grid, counts func(maps.Tile) bool) rgb {
	side := picture.Rect.Dx() / grid.Width()
	var sum rgb
	var n float64
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if c := picture.RGBAAt(x, y); counts(maps.Tile{X: x / side, Y: y / side}) {
				sum, n = sum.plus(rgb{float64(c.R), float64(c.G), float64(c.B)}), n+1
			}
		}
	}
	return sum.times(1 / n)
}

func apart(a, b rgb) float64 { return math.Hypot(a.r-b.r, math.Hypot(a.g-b.g, a.b-b.b)) }

func TestPaintIsRepeatableFromAnyGoroutine(t *testing.T) {
	m := mapOf(t, sampler...)
	for _, theme := range baseThemes(t) {
		want, shared := dress(m, theme, noPictures).Paint(9), dress(m, theme, noPictures)
		var painters sync.WaitGroup
		for range 2 {
			painters.Go(func() {
				if !bytes.Equal(shared.Paint(9).Pix, want.Pix) {
					t.Errorf("%s: two paintings differ", theme.ID)
				}
			})
		}
		painters.Wait()
	}
}

func TestPaintIsOpaqueAndEndsInTheBackdrop(t *testing.T) {
	m := mapOf(t, "1.~_#", ",,~_#", ",...O")
	for _, theme := range baseThemes(t) {
		backdrop := color.RGBA{theme.Backdrop.R, theme.Backdrop.G, theme.Backdrop.B, 255}
		for tilePixels, size := range map[float64]image.Point{0.1: {1, 1}, 7: {35, 21}, 22.9: {115, 69}} {
			picture := dress(m, theme, noPictures).Paint(tilePixels)
			if picture.Rect.Size() != size || !picture.Opaque() {
				t.Fatalf("%s at %v: size %v, opaque %v", theme.ID, tilePixels, picture.Rect.Size(), picture.Opaque())
			}
			for i := range size.X * size.Y {
				at := image.Pt(i%size.X, i/size.X)
				if got := picture.RGBAAt(at.X, at.Y); !at.In(picture.Rect.Inset(1)) && got != backdrop {
					t.Fatalf("%s at %v: rim pixel %v is %v", theme.ID, tilePixels, at, got)
				}
			}
		}
	}
}

func TestPaintWithNoSizeIsEmpty(t *testing.T) {
	s := dress(mapOf(t, sampler...), baseThemes(t)[0], noPictures)
	for _, tilePixels := range []float64{0, -3, math.NaN(), math.Inf(1)} {
		if !s.Paint(tilePixels).Rect.Empty() {
			t.Errorf("a picture at %v pixels a tile", tilePixels)
		}
	}
}

func TestGroundsDifferInEveryTheme(t *testing.T) {
	m := mapOf(t, sampler...)
	for _, theme := range baseThemes(t) {
		s := dress(m, theme, noPictures)
		picture := s.Paint(8)
		of := func(terrain maps.Terrain) rgb {
			return average(picture, s.grid, func(at maps.Tile) bool { return s.grid.At(at) == terrain })
		}
		road, floor, platform := of(maps.Road), of(maps.Floor), of(maps.Platform)
		if warmer := (road.r - road.b) - (platform.r - platform.b); warmer < 50 {
			t.Errorf("%s: the road is only %.0f warmer than the platforms", theme.ID, warmer)
		}
		if least := min(apart(floor, road), apart(floor, platform)); least < 30 {
			t.Errorf("%s: open floor is only %.0f from other ground", theme.ID, least)
		}
	}
}

func TestEveryPatternPaintsEverySurface(t *testing.T) {
	m := mapOf(t, "#######", "#######", "#__~,,#", "#1...O#", "#__~,,#", "#######")
	surfaces := map[string]func(*content.Theme) *content.Surface{
		"road":     func(th *content.Theme) *content.Surface { return &th.Road },
		"floor":    func(th *content.Theme) *content.Surface { return &th.Floor },
		"platform": func(th *content.Theme) *content.Surface { return &th.Platform },
		"wall":     func(th *content.Theme) *content.Surface { return &th.Wall },
		"water":    func(th *content.Theme) *content.Surface { return &th.Water },
		"cover":    func(th *content.Theme) *content.Surface { th.Cover = new(th.Wall); return th.Cover },
		"bridge":   func(th *content.Theme) *content.Surface { th.Bridge = new(th.Road); return th.Bridge },
	}
	crypt := baseThemes(t)[0]
	for name, pick := range surfaces {
		seen := map[string]content.Pattern{}
		for pattern := content.PatternCobbles; pattern <= content.PatternTiles; pattern++ {
			theme := *crypt
			pick(&theme).Pattern = pattern
			pixels := string(dress(m, &theme, noPictures).Paint(10).Pix)
			if twin, ok := seen[pixels]; ok {
				t.Errorf("%v and %v look the same as a %s", twin, pattern, name)
			}
			seen[pixels] = pattern
		}
	}
}

func TestWallsStopLight(t *testing.T) {
	dark := *mapOf(t,
		"1................",
		"...........##....",
		"...........##....",
		"...........##....",
		"...........##....",
		"...........##....",
		"................O")
	lit := dark
	lit.Lights = []content.PlacedLight{{At: maps.Tile{X: 9, Y: 3}, Light: content.Light{Color: content.Color{R: 255, G: 255, B: 255}, Radius: maps.Whole(12)}}}
	theme := *baseThemes(t)[0]
	theme.Scatter, theme.Gate.Light, theme.Objective.Light = nil, nil, nil
	gain := func(x int) float64 {
		green := func(m *content.Map) float64 {
			s := dress(m, &theme, noPictures)
			return average(s.Paint(6), s.grid, func(at maps.Tile) bool { return at == maps.Tile{X: x, Y: 3} }).g
		}
		return green(&lit) - green(&dark)
	}
	if open, behind := gain(4), gain(14); open < 15 || behind > 2 {
		t.Errorf("five tiles from a lamp, open ground gains %.1f and ground behind a wall %.1f", open, behind)
	}
}

func TestRenderDrawsTheFirstFrameAndSkipsWhatItCannotRead(t *testing.T) {
	red := color.RGBA{R: 255, A: 255}
	sheet := image.NewRGBA(image.Rect(0, 0, 32, 32))
	draw.Draw(sheet, image.Rect(0, 0, 8, 8), image.NewUniform(red), image.Point{}, draw.Src)
	var file bytes.Buffer
	if err := png.Encode(&file, sheet); err != nil {
		t.Fatal(err)
	}
	s := dress(mapOf(t, sampler...), baseThemes(t)[0], noPictures)
	s.Props = []Prop{{X: 8, Y: 5, Size: 1, Graphic: "pack:a.anim.png"}}
	s.open = func(content.Ref) ([]byte, error) { return file.Bytes(), nil }
	picture := s.Render(10)
	if feet, below := picture.RGBAAt(85, 55), picture.RGBAAt(85, 60); feet != red || below == red {
		t.Errorf("the frame should cover its feet and end just below them: %v, %v", feet, below)
	}
	for _, err := range []error{nil, errors.New("missing")} {
		s.open = func(content.Ref) ([]byte, error) { return []byte("no picture"), err }
		if !bytes.Equal(s.Render(10).Pix, s.Paint(10).Pix) {
			t.Errorf("with error %v, something was drawn", err)
		}
	}
}

// BenchmarkPaint dresses each map of the base pack and paints it for the first time, for a 1920x1080 window.
func BenchmarkPaint(b *testing.B) {
	for _, m := range testpack.Base(b).Maps.All() {
		theme := testpack.Base(b).Themes.GetOrFirst(m.Theme)
		b.Run(string(m.ID), func(b *testing.B) {
			for b.Loop() {
				dress(m, theme, noPictures).Paint(35)
			}
		})
	}
}
