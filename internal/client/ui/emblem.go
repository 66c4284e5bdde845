package ui

import (
	"math"
	"unicode"
	"unicode/utf8"

	"crawler/internal/client/gfx"
)

// ColorOf returns a steady colour for a name, for what a pack gives none.
func ColorOf(name string) gfx.Color {
	palette, sum := [...]gfx.Color{Violet, Green, Blue, Gold, Red, gfx.Hex(0x6fe0cf), gfx.Hex(0xffa8dc), gfx.Hex(0xffa85c)}, uint(0)
	for _, letter := range name {
		sum = sum*31 + uint(letter)
	}
	return palette[sum%uint(len(palette))]
}

// Initial draws a disc with a name's first letter, for what a pack gives no picture.
func Initial(c gfx.Canvas, r gfx.Rect, name string, tint gfx.Color) {
	radius, ink := min(r.W, r.H)/2, Ink
	if 0.3*tint.R+0.6*tint.G+0.1*tint.B < 0.42 {
		ink = Parchment
	}
	c.Pie(r.Centre(), radius, 1, Night)
	c.Pie(r.Centre(), radius*0.86, 1, tint)
	if letter, size := utf8.DecodeRuneInString(name); size > 0 {
		c.Text(string(unicode.ToUpper(letter)), r.Inset(-radius, 0), Strong.Sized(max(1, math.Round(radius*1.25))).In(ink).Aligned(gfx.Centre))
	}
}
