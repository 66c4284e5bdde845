package connect4

import (
	"math"

	"crawler/internal/client/gfx"
	"crawler/internal/client/tavern/connect4/paint"
	"crawler/internal/client/ui"
	"crawler/internal/tavern/connect4/look"
)

// The least contrast ratios that WCAG 2 allows for text, and for large or bold text.
const textContrast, boldContrast = 4.5, 3

// turnTint is the most of its player's colour that a lit sign has behind its text.
const turnTint = 0.25

// signColors are those of a player's sign.
type signColors struct{ plate, name, outline, score gfx.Color }

// signColorsOf keeps a look's text colours where it can, by hanging a pale sign behind a dark score.
func signColorsOf(l *look.Look, player gfx.Color) signColors {
	wall, score := opaque(paint.Tint(l.Background.Color), ui.Night), opaque(paint.Tint(l.UI.ScoreColor), ui.Parchment)
	plate := ui.Night.Mix(wall, 0.25)
	if pale := ui.Parchment.Mix(wall, 0.1); contrast(score, pale) > contrast(score, plate) {
		plate = pale
	}
	onSign := func(c look.Color) gfx.Color {
		return legible(paint.Tint(c), textContrast, plate, plate.Mix(opaque(player, plate), turnTint))
	}
	name := onSign(l.UI.TitleColor)
	// An outline that is too like its letters would fill them in.
	return signColors{plate, name, legible(paint.Tint(l.UI.TitleStrokeColor), textContrast, name), onSign(l.UI.ScoreColor)}
}

// verdictColors are those of the dialog that ends a round.
type verdictColors struct{ plate, text, buttonText gfx.Color }

func verdictColorsOf(l *look.Look) verdictColors {
	plate := opaque(paint.Tint(l.UI.DialogColor), opaque(paint.Tint(l.Background.Color), ui.Night))
	button := opaque(paint.Tint(l.UI.ButtonColors[0]).Mix(paint.Tint(l.UI.ButtonColors[1]), 0.5), plate)
	return verdictColors{plate, legible(paint.Tint(l.UI.DialogTextColor), textContrast, plate), legible(paint.Tint(l.UI.ButtonTextColor), boldContrast, button)}
}

// legible moves a colour towards white or black, no further than it must to stand out from some opaque backgrounds.
func legible(ink gfx.Color, ratio float64, backgrounds ...gfx.Color) gfx.Color {
	worst := func(c gfx.Color) float64 {
		least := math.Inf(1)
		for _, background := range backgrounds {
			least = min(least, contrast(opaque(c, background), background))
		}
		return least
	}
	extreme := gfx.White
	if worst(gfx.Black) > worst(gfx.White) {
		extreme = gfx.Black
	}
	for share := 0.0; share < 1; share += 1.0 / 16 {
		if c := ink.Mix(extreme, share); worst(c) >= ratio {
			return c
		}
	}
	return extreme
}

// opaque lays a colour over an opaque one.
func opaque(c, under gfx.Color) gfx.Color {
	k := 1 - c.A
	return gfx.Color{R: c.R + under.R*k, G: c.G + under.G*k, B: c.B + under.B*k, A: 1}
}

// contrast is WCAG's ratio, from 1 for equal colours to 21 for black and white.
func contrast(a, b gfx.Color) float64 {
	x, y := luminance(a)+0.05, luminance(b)+0.05
	return max(x/y, y/x)
}

func luminance(c gfx.Color) float64 {
	linear := func(v float32) float64 {
		if v <= 0.04045 {
			return float64(v) / 12.92
		}
		return math.Pow((float64(v)+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}
