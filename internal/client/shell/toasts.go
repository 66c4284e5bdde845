package shell

import (
	"slices"

	"crawler/content"
	"crawler/internal/client/gfx"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
)

type toast struct {
	text    string
	tint    gfx.Color
	until   float64
	picture content.Ref
}

// Notify shows a line for a while, longer for a longer one.
func (s *Shell) Notify(text string, tint gfx.Color) { s.NotifyWith("", text, tint) }

// NotifyWith is Notify with a picture.
func (s *Shell) NotifyWith(picture content.Ref, text string, tint gfx.Color) {
	const maxAtOnce, lettersPerSecond = 3, 14
	s.toasts = slices.DeleteFunc(s.toasts, func(t toast) bool { return t.text == text })
	s.toasts = append(s.toasts[max(0, len(s.toasts)+1-maxAtOnce):], toast{text, tint, s.clock + 2 + float64(min(len(text), 200))/lettersPerSecond, picture})
}

// Report shows notices and an error, if there are any, and reports whether all went well.
func (s *Shell) Report(notices []string, err error) bool {
	for _, notice := range notices {
		s.Notify(words.Sentence(notice), ui.Gold)
	}
	if err != nil {
		s.Notify(words.Sentence(err.Error()), ui.Red)
	}
	return err == nil
}

func (s *Shell) drawToasts() {
	const widest, pad = 620, 9
	s.toasts = slices.DeleteFunc(s.toasts, func(t toast) bool { return s.clock > t.until })
	y := max(58, s.Packs.cover.Bottom()+14)
	if tooled, ok := s.screen.(interface{ NoticesTop() float64 }); ok {
		y = max(y, tooled.NoticesTop())
	}
	for _, t := range s.toasts {
		style := ui.Strong.Aligned(gfx.Centre).In(t.tint)
		width := min(widest, s.TextWidth(t.text, style)+2)
		r := gfx.R((s.Bounds().W-width)/2, y, width, s.ParagraphHeight(t.text, width, style))
		frame := r.Inset(-2*pad, -pad+3)
		if t.picture != "" {
			frame.X, frame.W = frame.X-20, frame.W+20
		}
		if s.Floating(frame); t.picture != "" {
			s.Picture(t.picture, gfx.R(frame.X+8, frame.Y+2, 26, 26), gfx.White)
		}
		y += frame.H + 5
		s.Paragraph(t.text, &r, style)
	}
}
