package gfx

import (
	"image"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

// bitmapFace stretches a 12-pixel font to any size. It is the last resort, for the scripts that the outline fonts lack.
type bitmapFace struct {
	font.Face
	pixels int
}

const bitmapPixels = 12

func newBitmapFace(pixels int) font.Face { return bitmapFace{bitmapfont.FaceSC, pixels} }

func (f bitmapFace) stretch(v fixed.Int26_6) fixed.Int26_6 {
	return v * fixed.Int26_6(f.pixels) / bitmapPixels
}

func (f bitmapFace) Metrics() font.Metrics {
	return font.Metrics{Height: fixed.I(f.pixels), Ascent: fixed.I(f.pixels) * 7 / 8, Descent: fixed.I(f.pixels) / 8}
}

func (f bitmapFace) GlyphAdvance(r rune) (fixed.Int26_6, bool) {
	advance, ok := f.Face.GlyphAdvance(r)
	return f.stretch(advance), ok
}

func (f bitmapFace) GlyphBounds(r rune) (fixed.Rectangle26_6, fixed.Int26_6, bool) {
	b, advance, ok := f.Face.GlyphBounds(r)
	whole := func(v fixed.Int26_6) int { return f.stretch(v).Round() }
	return fixed.R(whole(b.Min.X), whole(b.Min.Y), whole(b.Max.X), whole(b.Max.Y)), f.stretch(advance), ok
}

func (f bitmapFace) Glyph(dot fixed.Point26_6, r rune) (image.Rectangle, image.Image, image.Point, fixed.Int26_6, bool) {
	small, mask, origin, _, ok := f.Face.Glyph(fixed.Point26_6{}, r)
	if !ok {
		return image.Rectangle{}, nil, image.Point{}, 0, false
	}
	b, advance, _ := f.GlyphBounds(r)
	to := image.Rect(b.Min.X.Round(), b.Min.Y.Round(), b.Max.X.Round(), b.Max.Y.Round())
	large := image.NewAlpha(image.Rectangle{Max: to.Size()})
	draw.BiLinear.Scale(large, large.Rect, mask, small.Sub(small.Min).Add(origin), draw.Src, nil)
	return to.Add(image.Pt(dot.X.Round(), dot.Y.Round())), large, image.Point{}, advance, true
}
