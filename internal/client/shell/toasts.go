package shell

import (
	"slices"

	"crawler/internal/client/gfx"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
)

type toast struct {
	text  string
	tint  gfx.Color
	until float64
}

// Notify shows a line for a while, longer for a longer one.
func (s *Shell) Notify(text string, tint gfx.Color) {
	const mostAtOnce, lettersPerSecond = 4, 14
	s.toasts = slices.DeleteFunc(s.toasts, func(t toast) bool { return t.text == text })
	s.toasts = append(s.toasts[max(0, len(s.toasts)+1-mostAtOnce):], toast{text, tint, s.clock + 2 + float64(min(len(text), 200))/lettersPerSecond})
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
	y := 62.0
	for _, t := range s.toasts {
		style := ui.Strong.Aligned(gfx.Centre).In(t.tint)
		width := min(widest, s.TextWidth(t.text, style)+2)
		r := gfx.R((s.Bounds().W-width)/2, y, width, s.ParagraphHeight(t.text, width, style))
		s.Floating(r.Inset(-2*pad, -pad+2))
		y += r.H + 2*pad + 2
		s.Paragraph(t.text, &r, style)
	}
}
