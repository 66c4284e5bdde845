package workshop

import (
	"strings"

	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
)

var question = ui.Body.Sized(15).Aligned(gfx.Centre)

// leaveDialog asks what is to become of unsaved work.
type leaveDialog struct {
	workshop *Workshop
	leave    func()
}

func (d *leaveDialog) Draw(s *shell.Shell) {
	room := s.Dialog("Save your work?", 520, 210)
	foot := room.CutBottom(40, 12)
	room.CutTop(10, 0)
	s.Paragraph("The pack has changes that are not in its files yet.", &room, question)
	switch {
	case s.CloseButton("Cancel", foot.Column(0, 3, 12)):
	case s.Button("Discard", foot.Column(1, 3, 12), ui.Plain).Clicked:
		s.Close()
		d.workshop.desk.Pack.Discard()
		d.leave()
	case s.Button("Save", foot.Column(2, 3, 12), ui.Primary).Clicked:
		if s.Close(); d.workshop.save(s) {
			d.leave()
		}
	}
}

// conflictDialog asks, file by file, whose change stands.
type conflictDialog struct {
	workshop *Workshop
	scroll   ui.Scroll
}

func (d *conflictDialog) Draw(s *shell.Shell) {
	pack := d.workshop.desk.Pack
	if len(pack.Conflicts()) == 0 {
		s.Close()
		return
	}
	c := pack.Conflicts()[0]
	room := s.Dialog("Changed in two places", 640, 330)
	foot := room.CutBottom(40, 10)
	s.Text("Whichever you choose, Undo gives you the other.", room.CutBottom(20, 8), ui.Small.Sized(13).Aligned(gfx.Centre))
	s.Scrolled(&d.scroll, room, func(page *gfx.Rect) {
		s.Paragraph(c.Why, page, question)
		page.CutTop(10, 0)
		s.Paragraph(strings.Join(c.Places, ", "), page, gfx.Style{Font: gfx.Mono, Size: 13, Color: ui.Gold, Align: gfx.Centre})
	})
	switch {
	case s.CloseButton("Decide later", foot.Column(0, 3, 12)):
		d.workshop.postponed = true
	case s.Button("Take theirs", foot.Column(1, 3, 12), ui.Plain).Clicked:
		pack.Resolve(c.File, false)
	case s.Button("Keep mine", foot.Column(2, 3, 12), ui.Plain).Clicked:
		pack.Resolve(c.File, true)
	}
}
