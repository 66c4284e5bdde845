package forms

import (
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
