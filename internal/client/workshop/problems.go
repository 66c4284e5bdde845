package workshop

import (
	"fmt"
	"math"
	"path/filepath"
	"slices"

	"crawler/internal/author/edit"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/client/workshop/desk"
	"crawler/internal/format/jsonfile"
)

// problemList is the strip at the foot of the workshop, which shows the first problem and opens to show them all.
type problemList struct {
	open   bool
	scroll ui.Scroll
}

func (l *problemList) draw(s *shell.Shell, d *desk.Desk, room *gfx.Rect) {
	const strip, listHeight = 30, 150
	height := float64(strip)
	if l.open = l.open && len(d.Problems) > 0; l.open {
		height += min(listHeight, 44*float64(len(d.Problems))+6)
	}
	r := room.CutBottom(height, 4)
	s.Panel(r)
	head := r.CutBottom(strip, 0).Inset(4, 3)
	l.drawSummary(s, d, head.CutLeft(196, 8))
	if l.open {
		s.Text("Click a problem to go to it.", head, ui.Small.Sized(13))
		s.Scrolled(&l.scroll, r.Inset(8, 0).Move(0, 5).Inset(0, 2), func(list *gfx.Rect) {
			for i, p := range d.Problems {
				drawProblem(s, d, i, p, list)
			}
		})
	} else if len(d.Problems) > 0 {
		p := d.Problems[0]
		touch, tint := s.Touch("First problem", head), desk.Tint(p).Mix(gfx.White, 0.3)
		if !d.Checked() {
			tint = ui.Muted.Fade(0.6)
		} else if touch.Hot {
			tint = ui.Parchment
		}
		s.Text(desk.Message(p), head, ui.Body.Sized(13).In(tint))
		if touch.Clicked {
			l.open = !p.Placed
			visit(s, d, p)
		}
	}
}

func (l *problemList) drawSummary(s *shell.Shell, d *desk.Desk, r gfx.Rect) {
	errors := slices.IndexFunc(d.Problems, func(p edit.Problem) bool { return p.Warning })
	if errors < 0 {
		errors = len(d.Problems)
	}
	icon, text, warnings := "error", words.Plural(errors, "error", "errors"), words.Plural(len(d.Problems)-errors, "warning", "warnings")
	switch {
	case len(d.Problems) == 0:
		icon, text = "fine", "No problems"
	case errors == 0:
		icon, text = "warning", warnings
	case errors < len(d.Problems):
		text += ", " + warnings
	}
	if len(d.Problems) > 0 && s.Face("Problems", r, ui.Chosen.When(l.open)).Clicked {
		l.open = !l.open
	}
	r = r.Inset(6, 3)
	if mark := r.CutLeft(r.H, 6); d.Checked() {
		s.Picture(desk.Icon(icon), mark, gfx.White)
		s.Text(text, r, ui.Strong.Sized(13))
	} else {
		s.Arc(mark.Centre(), 6, 2, math.Mod(s.Time, 1), ui.Muted)
		s.Text("Checking…", r, ui.Small.Sized(13))
	}
}

func drawProblem(s *shell.Shell, d *desk.Desk, index int, p edit.Problem, list *gfx.Rect) {
	const icon, source = 26, 220
	text, style := desk.Message(p), ui.Body.Sized(13)
	row := list.CutTop(max(36, s.ParagraphHeight(text, list.W-icon-source-14, style)+6), 2)
	if view := s.Bounds(); row.Bottom() < view.Y || row.Y > view.Bottom() {
		return
	}
	touch := s.Touch(fmt.Sprint("Problem ", index+1), row)
	if touch.Hot {
		s.Well(row)
	}
	if touch.Clicked {
		visit(s, d, p)
	}
	row = row.Inset(4, 2)
	s.Picture(desk.ProblemIcon(p), gfx.Around(row.CutLeft(icon-6, 6).Centre(), 18, 18), gfx.White)
	where := row.CutRight(source-6, 6)
	if p.Placed {
		s.Text(jsonfile.Harmless(p.At.String()), where.CutTop(16, 0), ui.Strong.Sized(12).Aligned(gfx.Right))
	}
	s.Text(fileOf(d, p), where.CutTop(16, 0), ui.Small.Sized(12).Aligned(gfx.Right))
	row.CutTop((row.H-s.ParagraphHeight(text, row.W, style))/2, 0)
	s.Paragraph(text, &row, style)
}

func fileOf(d *desk.Desk, p edit.Problem) string {
	name, err := filepath.Rel(d.Pack.Dir(), p.File)
	if err != nil || !filepath.IsLocal(name) {
		name = p.File
	}
	if p.Line > 0 {
		name = fmt.Sprintf("%s, line %d", name, p.Line)
	}
	return jsonfile.Harmless(name)
}

// visit goes to a problem. For one that no tab can show, it shows the line of the file.
func visit(s *shell.Shell, d *desk.Desk, p edit.Problem) {
	if p.Placed {
		d.Go(desk.PlaceOf(p))
	} else {
		p.Warning = false // The dialog leaves warnings out.
		s.Open(shell.Problems("Mend this in a text editor", jsonfile.Problems{p.Problem}))
	}
}
