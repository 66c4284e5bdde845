package ui

import (
	"math"
	"slices"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/content"
	"crawler/internal/client/gfx"
)

// Look is how a button stands out.
type Look uint8

// The looks.
const (
	Plain Look = iota
	Primary
	Chosen
	// Dimmed still takes clicks, so that the caller can say why it will not do.
	Dimmed
)

// When returns the look if a condition holds, and Plain otherwise.
func (l Look) When(condition bool) Look {
	if condition {
		return l
	}
	return Plain
}

// Face draws an empty button. The caller draws what is on it.
func (u *UI) Face(name string, r gfx.Rect, look Look) Touch {
	t := u.Touch(name, r)
	top, bottom, edge := gfx.Hex(0x443a63), gfx.Hex(0x2a2340), rim.Shade(1.15)
	switch look {
	case Primary:
		top, bottom, edge = gfx.Hex(0xffe488), gfx.Hex(0xd58d20), gfx.Hex(0xfff2bd)
	case Chosen:
		top, bottom, edge = gfx.Hex(0x65502f), gfx.Hex(0x382a2c), Gold
	case Dimmed:
		top, bottom, edge = panelTop.Shade(0.9), panelBottom, rim.Shade(0.6)
	case Plain:
	}
	if t.Held {
		top, bottom = bottom, top
	} else if t.Hot {
		top, bottom, edge = top.Mix(gfx.White, 0.12), bottom.Mix(gfx.White, 0.08), edge.Mix(gfx.White, 0.35)
	}
	width := 1.0
	if look == Chosen {
		width = 2
	}
	u.Round(r, corner-2, top, bottom)
	u.Outline(r, corner-2, width, edge, edge.Shade(0.6))
	u.focusRing(r, t)
	return t
}

func (u *UI) focusRing(r gfx.Rect, t Touch) {
	if t.Focused {
		u.Outline(r.Inset(-3, -3), corner+1, 2, gfx.White, gfx.White)
	}
}

// Caption returns the style of the text on a button.
func (l Look) Caption() gfx.Style {
	return Strong.Aligned(gfx.Centre).In([...]gfx.Color{Parchment, Ink, Gold, Muted}[l])
}

// Tint returns the tint of the picture on a button.
func (l Look) Tint() gfx.Color {
	if l == Dimmed {
		return gfx.White.Shade(0.5)
	}
	return gfx.White
}

// Button draws a button with text.
func (u *UI) Button(label string, r gfx.Rect, look Look) Touch {
	t := u.Face(label, r, look)
	u.Text(label, r.Inset(min(6, r.W/12), 0), look.Caption().Sized(max(13, min(18, r.H*0.4))))
	return t
}

// PictureButton draws a button with a picture.
func (u *UI) PictureButton(name string, picture content.Ref, r gfx.Rect, look Look) Touch {
	t := u.Face(name, r, look)
	u.Picture(picture, r.Inset(4, 4), look.Tint())
	return t
}

// Tool draws a picture button at the left of a bar, which it cuts off, and reports whether it was clicked.
func (u *UI) Tool(bar *gfx.Rect, name string, picture content.Ref, tip string) bool {
	button := bar.CutLeft(bar.H+4, 4)
	touch := u.PictureButton(name, picture, button, Plain)
	if touch.Hot {
		u.Say(button, tip, "")
	}
	return touch.Clicked
}

// Highlight draws a pulsing edge around what the player should use next.
func (u *UI) Highlight(r gfx.Rect) {
	beat := 0.5 + 0.5*math.Sin(u.Time*5)
	u.Outline(r.Inset(-2-2*beat, -2-2*beat), corner+2, 2.5, Gold.Fade(0.5+beat/2), Gold.Fade(0.5+beat/2))
}

// Toggle draws a box with a tick, and reports whether the value changed.
func (u *UI) Toggle(label string, r gfx.Rect, value *bool) Touch {
	t := u.Tick(label, r, value)
	r.CutLeft(20, 8)
	u.Text(label, r, Body)
	return t
}

// Tick is Toggle with no words.
func (u *UI) Tick(name string, r gfx.Rect, value *bool) Touch {
	t := u.Touch(name, r)
	if t.Clicked {
		*value = !*value
	}
	u.focusRing(r, t)
	box := gfx.Around(r.CutLeft(20, 8).Centre(), 20, 20)
	u.Round(box, 5, well, well)
	edge := rim
	if t.Hot {
		edge = Gold
	}
	u.Outline(box, 5, 1.5, edge, edge)
	if c := box.Centre(); *value {
		u.Line(c.Add(gfx.V(-5.5, 0)), c.Add(gfx.V(-1, 5)), 2.6, Gold)
		u.Line(c.Add(gfx.V(-2, 5)), c.Add(gfx.V(5.5, -5)), 2.6, Gold)
	}
	return t
}

// Slider draws a track for a value between two bounds, and reports whether the player is moving it.
func (u *UI) Slider(name string, r gfx.Rect, value *float64, low, high, step float64) bool {
	t, before := u.Touch(name, r), *value
	track := gfx.Around(r.Centre(), r.W-16, 8)
	switch {
	case t.Held || t.Pressed:
		*value = low + (u.Cursor().X-track.X)/track.W*(high-low)
	case t.Focused && u.Key(ebiten.KeyArrowLeft):
		*value -= max(step, (high-low)/100)
	case t.Focused && u.Key(ebiten.KeyArrowRight):
		*value += max(step, (high-low)/100)
	}
	if *value != before {
		*value = max(low, min(high, math.Round(*value/step)/math.Round(1/step*1000)*1000))
	}
	share := (*value - low) / (high - low)
	u.focusRing(r, t)
	u.Bar(track, share, Gold)
	knob := gfx.V(track.X+track.W*share, track.Centre().Y)
	u.Pie(knob, 9, 1, Ink)
	u.Pie(knob, 7.5, 1, Parchment)
	return *value != before
}

// TextField draws a line that takes whatever is typed.
func (u *UI) TextField(r gfx.Rect, text *string, longest int) {
	letters := []rune(*text)
	if !u.Inert {
		for _, letter := range u.Input.Typed {
			if len(letters) < longest && unicode.IsPrint(letter) {
				letters = append(letters, letter)
			}
		}
	}
	for len(letters) > 0 && u.Key(ebiten.KeyBackspace) {
		letters = letters[:len(letters)-1]
	}
	if !u.Inert && slices.Contains(u.repeats, ebiten.KeyBackspace) {
		letters = letters[:max(0, len(letters)-len(u.repeats))]
	}
	*text = string(letters)
	u.Well(r)
	line, style := r.Inset(10, 0), Body.Sized(16)
	u.Text(*text, line, style)
	if math.Mod(u.Time, 1) < 0.6 {
		u.Fill(gfx.R(line.X+min(line.W, u.TextWidth(*text, style))+1, r.Y+8, 2, r.H-16), Gold)
	}
}

// Dialog dims the screen, draws a titled panel in its middle, and returns the room inside.
func (u *UI) Dialog(title string, w, h float64) gfx.Rect { return u.DialogIn(Gold, title, w, h) }

// DialogIn is Dialog with the title in another colour.
func (u *UI) DialogIn(tint gfx.Color, title string, w, h float64) gfx.Rect {
	screen := u.Bounds()
	u.Fill(screen, Night.Fade(0.72))
	r := gfx.Around(screen.Centre(), min(w, screen.W-24), min(h, screen.H-24))
	u.Floating(r)
	inside := r.Inset(24, 18)
	u.Text(title, inside.CutTop(36, 0), Title.In(tint))
	u.Rule(inside.CutTop(14, 6))
	return inside
}
