package descent

import (
	"fmt"

	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
)

// drawPeril has a button for each level, and lists what each adds. Those up to the chosen one all hold.
func (st *start) drawPeril(s *shell.Shell, r gfx.Rect) {
	const columns = 11
	perils := st.def.Perils
	if len(perils) == 0 {
		return
	}
	s.Floating(r)
	room := r.Inset(14, 10)
	head := room.CutTop(36, 4)
	s.Picture(art("peril"), head.CutLeft(head.H, 4), ui.Dimmed.When(st.peril == 0).Tint())
	s.Text("Score "+words.Multiplier(st.def.PerilAt(st.peril).Score), head.CutRight(100, 0), ui.Strong.In(ui.Gold).Aligned(gfx.Right))
	s.Text(fmt.Sprint("Peril ", st.peril), head, ui.Heading.Sized(22))
	for level := range len(perils) + 1 {
		st.drawLevel(s, level, room.Cell(level, columns, 30, 2))
	}
	room.CutTop(gfx.GridHeight(len(perils)+1, columns, 30, 2), 6)
	if st.progress.Peril < len(perils) {
		s.Text(fmt.Sprintf("Win at peril %d to unlock the next.", st.progress.Peril), room.CutBottom(20, 2), ui.Body.Sized(13).In(ui.Violet).Aligned(gfx.Centre))
	}
	s.Scrolled(&st.perilList, room, func(list *gfx.Rect) {
		for i := range perils {
			number, text := ui.Strong.Sized(13).In(ui.Muted.Shade(0.6)), ui.Body.Sized(13).In(ui.Muted.Shade(0.7))
			if i < st.peril {
				number, text = number.In(ui.Red), text.In(ui.Parchment)
			}
			s.Text(fmt.Sprint(i+1), gfx.R(list.X, list.Y, 18, text.Leading()), number.Aligned(gfx.Right))
			line := gfx.R(list.X+26, list.Y, list.W-26, 0)
			s.Paragraph(perilText(s.Library, &perils[i]), &line, text)
			list.CutTop(line.Y-list.Y+3, 0)
		}
	})
}

func (st *start) drawLevel(s *shell.Shell, level int, r gfx.Rect) {
	locked, look := level > st.topPeril(), ui.Chosen.When(level == st.peril)
	if locked {
		look = ui.Dimmed
	}
	touch := s.Face(fmt.Sprintf("Peril %d.", level), r, look)
	if locked {
		s.Picture(gfx.Icon("lock"), r.Inset(5, 5), look.Tint())
	} else {
		s.Text(fmt.Sprint(level), r, look.Caption())
	}
	if touch.Hot && level > 0 {
		peril := &st.def.Perils[level-1]
		card := words.Card{Title: fmt.Sprintf("Peril %d: %s", level, peril.Name), Description: peril.Description, Notes: []words.Note{{Text: perilText(s.Library, peril)}}}
		if locked {
			card.Hint = fmt.Sprintf("Win at peril %d to unlock it.", level-1)
		}
		s.Tip(r, card)
	}
	switch {
	case touch.Clicked && locked:
		s.Speaker.Play(sound.Refuse, 0)
	case touch.Clicked && level != st.peril:
		st.setPeril(s, level)
	}
}
