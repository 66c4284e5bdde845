package ui

import (
	"crawler/content"
	"crawler/internal/client/gfx"
	"crawler/internal/client/words"
)

// The palette.
var (
	Night     = gfx.Hex(0x0b0913)
	Ink       = gfx.Hex(0x1c1206)
	Parchment = gfx.Hex(0xf1e7d2)
	Muted     = gfx.Hex(0xaaa1c0)
	Gold      = gfx.Hex(0xffd25e)
	Red       = gfx.Hex(0xff7a6e)
	Green     = gfx.Hex(0x9be06a)
	Blue      = gfx.Hex(0x86ccff)
	Violet    = gfx.Hex(0xc9a2ff)

	panelTop    = gfx.Hex(0x2b2440)
	panelBottom = gfx.Hex(0x1a1529)
	rim         = gfx.Hex(0x675a8c)
	well        = gfx.Hex(0x120e1d)
)

// The text styles.
var (
	Body    = gfx.Style{Size: 14, Color: Parchment}
	Small   = gfx.Style{Size: 12.5, Color: Muted}
	Strong  = gfx.Style{Font: gfx.Bold, Size: 14, Color: Parchment}
	Heading = gfx.Style{Font: gfx.Display, Size: 17, Color: Gold}
	Title   = gfx.Style{Font: gfx.Display, Size: 28, Color: Gold, Align: gfx.Centre, Outlined: true}
	// Label is for short text over pictures.
	Label = gfx.Style{Font: gfx.Bold, Size: 12, Color: Parchment, Align: gfx.Centre, Outlined: true}
)

// RarityColor returns a rarity's colour. Show its Gem with it, so that colour is never the only sign.
func RarityColor(r content.Rarity) gfx.Color {
	return gfx.Hex([...]uint32{0xcfd0d8, 0x7fe06a, 0x62b4ff, 0xc583ff, 0xffa93c, 0xff5570}[r])
}

// Gem returns the icon whose shape stands for a rarity.
func Gem(r content.Rarity) content.Ref { return gfx.Icon(words.Gem(r)) }

const corner = 9

// Panel draws a raised slab.
func (u *UI) Panel(r gfx.Rect) {
	u.Round(r, corner, panelTop, panelBottom)
	u.Outline(r, corner, 1.5, rim, rim.Shade(0.55))
}

// Slab draws a panel within a margin, and blacks out the margin, which nothing else covers.
func (u *UI) Slab(r gfx.Rect, margin float64) {
	u.Outline(r, margin+corner, margin+2, Night, Night)
	for _, x := range [...]float64{r.X, r.Right() - corner} {
		u.Fill(gfx.R(x, r.Y, corner, corner), Night)
		u.Fill(gfx.R(x, r.Bottom()-corner, corner, corner), Night)
	}
	u.Panel(r.Inset(margin, margin))
}

// Well draws a sunken area.
func (u *UI) Well(r gfx.Rect) {
	u.Round(r, corner-2, well, well.Shade(1.3))
	u.Outline(r, corner-2, 1, rim.Shade(0.3), rim.Shade(0.6))
}

// Floating draws a panel with a shadow and a gilt edge, for what lies over the rest.
func (u *UI) Floating(r gfx.Rect) {
	for spread := 2.0; spread <= 6; spread += 2 {
		u.Outline(r.Inset(-spread, -spread).Move(0, 1), corner+spread, spread+1, gfx.Black.Fade(0.2), gfx.Black.Fade(0.2))
	}
	u.Round(r, corner, panelTop.Shade(1.05), panelBottom)
	u.Outline(r, corner, 1.5, gfx.Hex(0xb99a55), gfx.Hex(0x5d4a33))
}

// Rule draws a line that fades to both ends.
func (u *UI) Rule(r gfx.Rect) {
	line := gfx.R(r.X, r.Centre().Y, r.W/2, 1)
	u.Sweep(line, gfx.Color{}, Gold.Fade(0.55))
	u.Sweep(line.Move(line.W, 0), Gold.Fade(0.55), gfx.Color{})
}

// Bar draws a gauge.
func (u *UI) Bar(r gfx.Rect, share float64, tint gfx.Color) {
	u.Round(r, r.H/2, gfx.Black, well)
	fill := r.Inset(1, 1)
	fill.W *= max(0, min(1, share))
	u.Round(fill, fill.H/2, tint, tint.Shade(0.55))
}

// Amount draws an icon and text after it, or the two centred together if the style is.
func (u *UI) Amount(r gfx.Rect, icon, text string, style gfx.Style) {
	side := style.Size * 1.3
	spare := max(0, r.W-side-3-u.TextWidth(text, style))
	r.CutLeft(spare*float64(style.Align)/2, 0)
	u.Picture(gfx.Icon(icon), gfx.Around(r.CutLeft(side, 3).Centre(), side, side), gfx.White)
	u.Text(text, r, style.Aligned(gfx.Left))
}

// Stars draws three stars, of which some are earned.
func (u *UI) Stars(r gfx.Rect, earned int) {
	for i := range 3 {
		icon := "star_empty"
		if i < earned {
			icon = "star"
		}
		u.Picture(gfx.Icon(icon), r.Column(i, 3, 0), gfx.White)
	}
}
