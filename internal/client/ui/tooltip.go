package ui

import (
	"crawler/internal/client/gfx"
	"crawler/internal/client/words"
)

type tip struct {
	card   words.Card
	beside gfx.Rect
	scale  float64
	docked bool
}

// Tip shows a card beside a rectangle, over everything else.
func (u *UI) Tip(beside gfx.Rect, card words.Card) { u.tip = &tip{card, beside, u.Scale, false} }

// TipOn shows a card in the place of a panel. It is taller only if it must be.
func (u *UI) TipOn(panel gfx.Rect, card words.Card) { u.tip = &tip{card, panel, u.Scale, true} }

// Say is Tip for a title and a sentence.
func (u *UI) Say(beside gfx.Rect, title, text string) {
	u.Tip(beside, words.Card{Title: title, Description: text})
}

func (u *UI) drawTip() {
	if u.tip == nil {
		return
	}
	const pad, gap, maxWidth = 10, 8, 262
	u.Canvas = u.Rescaled(u.tip.scale)
	width := min(maxWidth, u.cardWidth(&u.tip.card)+2*pad)
	if u.tip.docked {
		width = u.tip.beside.W
	}
	screen, beside := u.Bounds().Inset(6, 6), u.tip.beside
	height := u.cardHeight(&u.tip.card, width-2*pad) + 2*pad
	// A long card grows wider, until it fits.
	for height > screen.H && width < screen.W*0.6 {
		width *= 1.25
		height = u.cardHeight(&u.tip.card, width-2*pad) + 2*pad
	}
	r := gfx.Around(beside.Centre(), width, height)
	switch {
	case u.tip.docked:
		r.Y, r.H, screen = beside.Y, max(r.H, beside.H), u.Bounds().Inset(3, 3)
	case beside.Bottom() < screen.H*0.1:
		r.Y = beside.Bottom() + gap
	case beside.Y > screen.H*0.8 && beside.Right() < screen.W*0.8:
		r.Y = beside.Y - gap - r.H
	case beside.X > screen.Right()-maxWidth:
		// From the panel at the right, a tip stands clear of all of that panel.
		r.X = min(beside.X, screen.Right()-maxWidth+2*gap) - gap - width
	case beside.Right()+gap+width < screen.Right():
		r.X = beside.Right() + gap
	default:
		r.X = beside.X - gap - width
	}
	r = r.Within(screen)
	u.Floating(r)
	inside := r.Inset(pad, pad)
	u.Card(&u.tip.card, &inside)
}

// HideTip drops the tooltip of this frame, to make room for something more urgent.
func (u *UI) HideTip() { u.tip = nil }
