package forms

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"crawler/internal/author/edit"
	"crawler/internal/client/gfx"
	"crawler/internal/client/ui"
	"crawler/internal/client/workshop/desk"
)

func (f *form) legend(r gfx.Rect) {
	for _, key := range [...]struct {
		word string
		tint gfx.Color
	}{{"Set here", ui.Gold}, {"Inherited", inheritedTint}, {"Default", gfx.Color{}}} {
		f.mark(r.CutLeft(8, 4), key.tint)
		f.Text(key.word, r.CutLeft(f.TextWidth(key.word, ui.Small), 16), ui.Small)
	}
}

// mark says by its shape as well as its colour where a value comes from: a bar, a dot or nothing much.
func (f *form) mark(r gfx.Rect, tint gfx.Color) {
	switch tint {
	case ui.Gold:
		f.Round(gfx.Around(r.Centre(), 3, 15), 1.5, tint, tint)
	case gfx.Color{}:
		f.Fill(gfx.Around(r.Centre(), 4, 1), ui.Muted.Fade(0.6))
	default:
		f.Pie(r.Centre(), 2.6, 1, tint)
	}
}

func (v value) tint() gfx.Color {
	switch {
	case v.written != nil:
		return ui.Gold
	case v.node != nil:
		return inheritedTint
	}
	return gfx.Color{}
}

// style is that of the text in its field.
func (v value) style() gfx.Style {
	switch {
	case given(v.written) != nil:
		return ui.Body.Sized(13.5)
	case v.node != nil:
		return ui.Body.Sized(13.5).In(inheritedTint)
	}
	return ui.Body.Sized(13.5).In(ui.Muted.Fade(0.8))
}

// nested draws what lies within a value, with a line down its side.
func (f *form) nested(v value, draw func()) {
	f.showProblems(v, false)
	top := f.room.Y
	draw()
	f.Fill(gfx.R(f.room.X+float64(v.depth)*indent+16, top-2, 1, f.room.Y-top-rowGap), ui.Muted.Fade(0.22))
}

// cell is the room for a value's widget, were its row drawn now.
func (f *form) cell() gfx.Rect {
	r := *f.room
	r.CutLeft(min(190, r.W*0.36), 0)
	r.CutRight(buttonWidth, 2)
	return r
}

// row draws a value's label and its button, and returns the room for its widget, which is taller than usual by so much.
func (f *form) row(v value, taller float64) gfx.Rect {
	cell := f.cell()
	r := f.room.CutTop(rowHeight+taller, rowGap)
	if cell.H = r.H; f.target != nil && v.at.Holds(*f.target) {
		f.found, f.foundY = &v, r.Y
	}
	if glow := 1 - (f.Time-f.litAt)/1.6; f.lit == v.name() && glow > 0 {
		f.Round(r.Inset(-2, -2), 6, ui.Gold.Fade(0.3*glow), ui.Gold.Fade(0.3*glow))
	}
	if f.InField(v.name()) || f.Over(r) && !f.Typing() {
		f.tab.side.help = &v
	}
	words := gfx.R(r.X+float64(v.depth)*indent, r.Y, cell.X-r.X-float64(v.depth)*indent-4, rowHeight)
	f.mark(words.CutLeft(8, 4), v.tint())
	style := ui.Body.Sized(13.5)
	if v.written == nil {
		style = style.In(ui.Muted)
	}
	if v.folds {
		words.CutLeft(14, 0)
	}
	f.Text(v.label(), words, style)
	f.rowButton(v, gfx.R(r.Right()-buttonWidth, r.Y, buttonWidth, rowHeight), f.Over(r))
	return cell
}

// fold draws a row that opens and closes, and reports whether it is open.
func (f *form) fold(v value, summary string, atFirst bool) bool {
	open, touched := f.open[v.name()]
	if f.target != nil && v.at.Holds(*f.target) && !same(v.at, *f.target) {
		open, f.open[v.name()] = true, true
	} else if !touched {
		open = atFirst
	}
	v.folds = true
	cell, angle := f.row(v, 0), 0.0
	bar := gfx.R(f.room.X+float64(v.depth)*indent+10, cell.Y, 0, cell.H)
	bar.W = cell.Right() - bar.X
	touch, tint := f.Touch(v.name(), bar), ui.Muted
	if touch.Hot {
		tint = ui.Gold
		f.Round(bar, 6, ui.Muted.Fade(0.1), ui.Muted.Fade(0.1))
	}
	if touch.Clicked {
		f.open[v.name()] = !open
	}
	if open {
		angle = math.Pi / 2
	}
	f.Chevron(gfx.V(bar.X+6.5, bar.Centre().Y), 4, angle, tint)
	if v.key() == "" {
		cell.X, cell.W = bar.X+42, bar.W-42
	}
	if !open || v.key() == "" {
		// Text would sooner shrink than be cut short.
		style := v.style().Sized(12.5)
		if lines := f.Wrap(summary[:min(len(summary), 300)], cell.W-18, style); len(lines) > 1 {
			summary = strings.TrimRight(lines[0], " ·,") + "…"
		}
		f.Text(summary, cell.Inset(2, 0), style)
	}
	return open
}

// adder returns the room for a small button under what a value holds.
func (f *form) adder(v value, word string) gfx.Rect {
	r := f.room.CutTop(22, rowGap)
	r.CutLeft(float64(v.depth+1)*indent+8, 0)
	return r.CutLeft(f.TextWidth("+ "+word, ui.Strong.Sized(13))+14, 0)
}

// link draws a quiet button, and reports whether it was clicked.
func (f *form) link(name, caption string, r gfx.Rect) bool {
	touch, tint := f.Touch(name, r), ui.Gold.Mix(ui.Muted, 0.45)
	if touch.Hot {
		tint = ui.Gold
		f.Round(r, 6, ui.Gold.Fade(0.16), ui.Gold.Fade(0.1))
	}
	f.Text(caption, r, ui.Strong.Sized(13).In(tint).Aligned(gfx.Centre))
	return touch.Clicked
}

// showProblems writes out those of a value, or those below it too that no row has shown.
func (f *form) showProblems(v value, below bool) {
	const most = 2
	found := 0
	f.problems = slices.DeleteFunc(f.problems, func(p edit.Problem) bool {
		if !v.at.Holds(p.At) || !below && !same(v.at, p.At) {
			return false
		} else if found++; found > most {
			return true
		}
		words := *f.room
		words.CutLeft(float64(max(0, v.depth))*indent+12, 0)
		icon := words.CutLeft(15, 5)
		f.Picture(desk.ProblemIcon(p), icon.CutTop(17, 0), gfx.White)
		f.Paragraph(desk.Message(p), &words, ui.Small.In(desk.Tint(p)))
		f.room.CutTop(words.Y-f.room.Y, rowGap+2)
		return true
	})
	if found > most {
		r := f.room.CutTop(16, rowGap+2)
		r.CutLeft(float64(max(0, v.depth))*indent+32, 0)
		f.Text(fmt.Sprintf("And %d more, in the list of problems.", found-most), r, ui.Small)
	}
}

// edge is the colour round a field that has a problem.
func (f *form) edge(v value) gfx.Color {
	if i := slices.IndexFunc(f.problems, func(p edit.Problem) bool { return v.at.Holds(p.At) }); i >= 0 {
		return desk.Tint(f.problems[i])
	}
	return gfx.Color{}
}
