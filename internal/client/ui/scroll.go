package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/gfx"
)

// Scroll remembers how far a list has been scrolled.
type Scroll struct{ offset, drawnAt, height float64 }

// To scrolls to an offset, or as near as the list allows.
func (s *Scroll) To(offset float64) { s.offset = max(0, offset) }

type scrollArea struct {
	*Scroll
	view gfx.Rect
}

func (a *scrollArea) reveal(r gfx.Rect) {
	const margin = 4
	a.offset += max(0, r.Bottom()+margin-a.view.Bottom()) - max(0, a.view.Y+margin-r.Y)
}

// Scrolled shows what draw lays out from the top of its room, with a bar if that is more than fits.
func (u *UI) Scrolled(s *Scroll, view gfx.Rect, draw func(room *gfx.Rect)) {
	const wheelStep, barWidth = 44, 6
	excess, content := s.height-view.H, view
	if excess > 0 {
		if u.Over(view) {
			s.offset -= u.Input.Wheel * wheelStep
			if u.Key(ebiten.KeyPageDown) {
				s.offset += view.H
			} else if u.Key(ebiten.KeyPageUp) {
				s.offset -= view.H
			}
		}
		track := content.CutRight(barWidth, 5)
		thumb := max(24, track.H*view.H/s.height)
		if u.Input.Down && u.PressedIn(track.Inset(-4, 0)) {
			s.offset = (u.Cursor().Y - track.Y - thumb/2) / (track.H - thumb) * excess
		}
		u.Round(track, 3, well, well)
		u.Round(gfx.R(track.X, track.Y+(track.H-thumb)*max(0, min(1, s.offset/excess)), barWidth, thumb), 3, rim.Shade(1.3), rim)
	}
	if limit := excess; s.height > 0 {
		// A list that a click has shortened stays put until the pointer moves on.
		if u.Over(view) && u.resting() && u.Input.Wheel == 0 {
			limit = max(limit, s.drawnAt)
		}
		s.offset = max(0, min(s.offset, limit))
	}
	s.drawnAt = s.offset

	outer, room := u.Canvas, content.Move(0, -s.offset)
	top := room.Y
	u.Canvas, u.scrolling = u.Clip(view.Inset(-4, 0)), &scrollArea{s, view}
	draw(&room)
	u.Canvas, u.scrolling, s.height = outer, nil, room.Y-top
}
