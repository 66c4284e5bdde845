package shell

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"crawler/internal/client/gfx"
	"crawler/internal/client/ui"
	"crawler/internal/format/jsonfile"
)

// drawBroken lays a broken edit's errors over the game, which goes on under them with the last good content.
func (s *Shell) drawBroken() {
	p := &s.Packs
	if p.cover = (gfx.Rect{}); p.broken == nil {
		return
	}
	const pad, tallest = 14, 380
	width := min(960, s.Bounds().W-76)
	s.Inert = false
	r := gfx.R(38, 56, width, 2*pad+28)
	if !p.folded {
		r.H += min(tallest, problemsHeight(s, p.broken, width-2*pad)+6)
	}
	p.cover = r
	s.Floating(r)
	s.Outline(r, 9, 2, ui.Red, ui.Red.Shade(0.6))
	room, label := r.Inset(pad, pad), "Hide"
	if p.folded {
		label = "Show"
	}
	head := room.CutTop(28, 6)
	if s.Button(label, head.CutRight(80, 8), ui.Plain).Clicked {
		p.folded = !p.folded
	}
	s.Text("That edit has mistakes. The game keeps the last good content.", head, ui.Heading.In(ui.Red))
	if !p.folded {
		drawProblems(s.Clip(room), p.broken, &room)
	}
}

func problemsHeight(s *Shell, err error, width float64) float64 {
	room := gfx.R(0, 0, width, 0)
	drawProblems(s.Clip(gfx.Rect{}), err, &room)
	return room.Y
}

// drawProblems writes an error as the command line does, with each source line and its caret in a fixed font.
func drawProblems(c gfx.Canvas, err error, room *gfx.Rect) {
	const maxLines = 90
	code, lines := gfx.Style{Font: gfx.Mono, Size: 13, Color: ui.Muted}, strings.Split(errorsOnly(err), "\n")
	for _, line := range lines[:min(len(lines), maxLines)] {
		switch {
		case !strings.HasPrefix(line, " "):
			c.Paragraph(line, room, ui.Body)
		case strings.TrimSpace(line) == "^":
			c.Text(line, wide(room.CutTop(14, 2)), code.In(ui.Red))
		default:
			c.Text(line, wide(room.CutTop(18, 0)), code)
		}
	}
	if len(lines) > maxLines {
		c.Paragraph(fmt.Sprintf("… and %d more lines; 'crawler check' lists them all.", len(lines)-maxLines), room, ui.Small)
	}
}

// errorsOnly leaves out the warnings, and all but the end of each path, so that what stops the pack is seen first.
func errorsOnly(err error) string {
	all, ok := errors.AsType[jsonfile.Problems](err)
	if !ok {
		return err.Error()
	}
	text := err.Error()
	kept := slices.DeleteFunc(slices.Clone(all), func(p jsonfile.Problem) bool { return p.Warning })
	for i := range kept {
		kept[i].File = filepath.Join(filepath.Base(filepath.Dir(kept[i].File)), filepath.Base(kept[i].File))
	}
	return strings.Replace(text, all.Error(), kept.Error(), 1)
}

// wide keeps a long line from shrinking, which would move it off its caret.
func wide(r gfx.Rect) gfx.Rect { return gfx.R(r.X, r.Y, 10*r.W, r.H) }

type problems struct {
	title  string
	err    error
	scroll ui.Scroll
}

// Problems returns a dialog that shows all that is wrong with a pack.
func Problems(title string, err error) Dialog { return &problems{title: title, err: err} }

func (d *problems) Draw(s *Shell) {
	const margins, titleAndFoot = 48, 170
	width := min(960, s.Bounds().W-margins)
	room := s.DialogIn(ui.Red, d.title, width, min(520, titleAndFoot+problemsHeight(s, d.err, width-margins)))
	foot := room.CutBottom(40, 12)
	s.Scrolled(&d.scroll, room, func(page *gfx.Rect) { drawProblems(s.Canvas, d.err, page) })
	s.CloseButton("Close", foot.CutRight(180, 0))
}
