package forms

import (
	"cmp"
	"math"
	"slices"

	"crawler/internal/author/edit"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/workshop/desk"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

// form draws one definition for one frame.
type form struct {
	*shell.Shell
	*page
	tab  *Tab
	desk *desk.Desk
	pack *edit.Pack
	// problems are those that no row has shown yet.
	problems []edit.Problem
	// room is what is left of the page, which starts at top.
	room *gfx.Rect
	top  float64
	// found is the nearest row to the target so far.
	found  *value
	foundY float64
	// next is the next frame's target.
	next *edit.Place
}

const (
	rowHeight, rowGap = 27, 4
	indent            = 14
	buttonWidth       = 22
	// shortWidth is that of a field for a number.
	shortWidth = 120
)

var inheritedTint = ui.Blue.Mix(ui.Muted, 0.35)

func (f *form) draw(room gfx.Rect) {
	at := f.tab.at
	f.header(room.CutTop(46, 2))
	f.Rule(room.CutTop(8, 4))
	foot := room.CutBottom(24, 4)
	f.legend(foot)
	if !same(at, f.tab.at) {
		return
	}
	top := value{at: at, shape: edit.ShapeOf(at), node: f.pack.Get(at), written: f.pack.Written(at), inherited: f.pack.Inherited(at), depth: -1}
	var absent []ui.Choice
	f.Scrolled(&f.scroll, room, func(page *gfx.Rect) {
		f.room, f.top = page, page.Y
		page.CutTop(2, 0)
		f.showProblems(top, false)
		absent = f.fields(top)
		f.showProblems(top, true)
	})
	if len(absent) > 0 {
		button := foot.CutRight(110, 0)
		f.addField(top, absent, button, f.Button("Add a field", button, ui.Plain).Clicked)
	}
	if f.target, f.next = f.next, nil; f.target != nil {
		f.Focus(f.target.Path.String())
	}
	if f.found != nil {
		if f.lit, f.litAt = f.found.name(), f.Time; f.foundY < room.Y || f.foundY > room.Bottom()-3*rowHeight {
			f.scroll.To(f.foundY - f.top - room.H/3)
		}
	}
}

// try shows why an edit could not be made.
func (f *form) try(err error) bool { return f.Report(nil, err) }

// header names the definition, and offers what can be done to the whole of it.
func (f *form) header(r gfx.Rect) {
	at, p := f.tab.at, f.pack
	e := p.Entry(at.Section, at.ID)
	l, where := listingOf(p, e), "In "+e.File
	button := func(label, tip string) bool {
		box := r.CutRight(f.TextWidth(label, ui.Strong.Sized(13))+22, 5).Inset(0, 9)
		touch := f.Button(label, box, ui.Plain)
		if touch.Hot {
			f.Say(box, label, tip)
		}
		return touch.Clicked
	}
	switch {
	case at.Section == "":
		l.name = cmp.Or(l.name, p.ID())
	case !e.Own:
		if where = "Any change overrides it"; button("Override", "Change it for all that use it. The pack writes only the fields that you change.") {
			f.try(p.Override(at.Section, at.ID))
		}
	case e.Inherited:
		if where = "Changed in " + e.File; button("Restore", "Drop all of this pack's changes to it.") {
			f.try(p.Delete(at.Section, at.ID))
		}
	case button("Delete", "Take it out of the pack. Undo brings it back."):
		f.try(p.Delete(at.Section, at.ID))
	}
	if at.Section != "" && button("Copy", "Make another with the same values, which goes its own way.") {
		id := p.FreeID(at.Section, at.ID)
		f.tab.made(f.Shell, edit.At(at.Section, id), p.Copy(at.Section, at.ID, id))
	}
	if l.picture != "" {
		frame := r.CutLeft(r.H, 10)
		f.Well(frame)
		f.Picture(l.picture, frame.Inset(1, 1), gfx.White)
	}
	f.Text(l.name, r.CutTop(27, 0), ui.Heading.Sized(20))
	f.Text(where, r, ui.Small)
}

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

// fields draws those of a struct that have a value or are likely to want one, and returns the others.
func (f *form) fields(v value) (absent []ui.Choice) {
	usable := v.kindFields(false)
	// "extends" is the last of a shape's fields, but is read second.
	fields := slices.DeleteFunc(slices.Clone(v.shape.Fields), func(field *jsonfile.Field) bool { return field.Key == "extends" })
	if extends := v.shape.Field("extends"); extends != nil && !v.partial {
		fields = slices.Insert(fields, 1, extends)
	}
	for _, field := range fields {
		inner := v.in(field)
		if inner.isExtends() || inner.is(v.at.Section, "id") {
			inner.inherited = nil
		}
		switch {
		case inner.written == nil && (field.Shape.Form() == jsonfile.AnyForm && !field.Need || v.partial && field.Key == "id"), inner.is("", "format"):
		case inner.isExtends() && !f.pack.Entry(v.at.Section, v.at.ID).Own:
		case f.wanted(v, inner):
			f.value(inner)
		case usable == nil || slices.Contains(usable, field.Key):
			absent = append(absent, ui.Choice{Value: field.Key, Label: label(field.Key), Note: spell(field.Default()), Help: inner.help.about})
		}
	}
	f.strays(v)
	return absent
}

// addField shows the field that the author picks. The pack does not change until it is given a value.
func (f *form) addField(v value, absent []ui.Choice, button gfx.Rect, clicked bool) {
	if key, ok := f.List("Add field to "+v.name(), button, clicked, "", func() []ui.Choice { return absent }); ok {
		inner := v.in(v.shape.Field(key))
		f.asked[inner.name()], f.open[inner.name()] = true, true
		f.jump(inner.at)
	}
}

// jump scrolls to a place in the next frame, and gives its field the keyboard.
func (f *form) jump(at edit.Place) { f.next = &at }

func (f *form) wanted(owner, v value) bool {
	return v.node != nil || v.written != nil || v.required() || f.asked[v.name()] || slices.Contains(owner.kindFields(true), v.key()) ||
		f.target != nil && v.at.Holds(*f.target) || owner.depth < 0 && (whole(v.at) || f.tab.usualKeys(f.desk, v.at.Section)[v.key()])
}

// strays draws the keys that a struct has no field for, so that they can be taken out.
func (f *form) strays(v value) {
	if v.written == nil || v.at.Section == "" {
		return
	}
	for _, m := range v.written.Members {
		if !slices.ContainsFunc(v.shape.Fields, func(field *jsonfile.Field) bool { return jsonfile.Fold(field.Key) == jsonfile.Fold(m.Key) }) {
			stray := v.under(m.Key, pack.PatchShape().Field("set").Shape)
			stray.help = help{about: "No field has this name."}
			f.value(stray)
		}
	}
}

// value draws the rows of any value.
func (f *form) value(v value) {
	if section := edit.At(jsonfile.Fold(desk.Text(f.pack, v.at.Upto(0).In("section"))), ""); v.is(pack.PatchesKey, "set") && edit.ShapeOf(section) != nil && section.Section != "" {
		v.shape, v.node, v.partial = edit.ShapeOf(section), given(v.written), true
	}
	switch form := v.shape.Form(); {
	case v.misfit():
		f.json(v)
	case form == jsonfile.ListForm:
		f.list(v)
	case form == jsonfile.MapForm:
		f.table(v)
	case form == jsonfile.StructForm && (v.node == nil || v.node.Kind != jsonfile.String):
		if f.fold(v, gist(v.node), v.key() != "") {
			f.nested(v, func() {
				if absent := f.fields(v); len(absent) > 0 {
					button := f.adder(v, "Field")
					f.addField(v, absent, button, f.link("Add field to "+v.name(), "+ Field", button))
				}
			})
		}
	default:
		f.scalar(v)
	}
	f.showProblems(v, true)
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
		f.Text(summary, cell.Inset(2, 0), v.style().Sized(12.5))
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
	f.problems = slices.DeleteFunc(f.problems, func(p edit.Problem) bool {
		if !v.at.Holds(p.At) || !below && !same(v.at, p.At) {
			return false
		}
		words := *f.room
		words.CutLeft(float64(max(0, v.depth))*indent+12, 0)
		icon := words.CutLeft(15, 5)
		f.Picture(desk.ProblemIcon(p), icon.CutTop(17, 0), gfx.White)
		f.Paragraph(desk.Message(p), &words, ui.Small.In(desk.Tint(p)))
		f.room.CutTop(words.Y-f.room.Y, rowGap+2)
		return true
	})
}

// edge is the colour round a field that has a problem.
func (f *form) edge(v value) gfx.Color {
	if i := slices.IndexFunc(f.problems, func(p edit.Problem) bool { return v.at.Holds(p.At) }); i >= 0 {
		return desk.Tint(f.problems[i])
	}
	return gfx.Color{}
}
