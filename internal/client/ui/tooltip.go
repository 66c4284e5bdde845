package ui

import (
	"crawler/internal/client/gfx"
	"crawler/internal/client/words"
)

type tip struct {
	card   words.Card
	beside gfx.Rect
	scale  float64
	under  bool
}

// Tip shows a card beside a rectangle, over everything else.
func (u *UI) Tip(beside gfx.Rect, card words.Card) { u.tip = &tip{card, beside, u.Scale, false} }

// TipUnder is Tip for a card that must stay off what lies to either side.
func (u *UI) TipUnder(above gfx.Rect, card words.Card) { u.tip = &tip{card, above, u.Scale, true} }

// Say is Tip for a title and a sentence.
func (u *UI) Say(beside gfx.Rect, title, text string) {
	u.Tip(beside, words.Card{Title: title, Description: text})
}

func (u *UI) drawTip() {
	if u.tip == nil {
		return
	}
	const pad, gap = 11, 8
	width := 262.0
	if u.tip.under {
		width = u.tip.beside.W + 2*pad
	}
	u.Canvas = u.Rescaled(u.tip.scale)
	screen, beside := u.Bounds().Inset(6, 6), u.tip.beside
	height := u.cardHeight(&u.tip.card, width-2*pad) + 2*pad
	// A long card grows wider, until it fits.
	for height > screen.H && width < screen.W*0.6 {
		width *= 1.25
		height = u.cardHeight(&u.tip.card, width-2*pad) + 2*pad
	}
	r := gfx.Around(beside.Centre(), width, height)
	switch {
	case u.tip.under || beside.Bottom() < screen.H*0.1:
		r.Y = beside.Bottom() + gap
	case beside.Y > screen.H*0.8 && beside.Right() < screen.W*0.8:
		r.Y = beside.Y - gap - r.H
	case beside.X > screen.Right()-width:
		// From the panel at the right, a tip stands clear of all of that panel.
		r.X = min(beside.X, screen.Right()-width+2*gap) - gap - width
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
