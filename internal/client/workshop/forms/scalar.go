package forms

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"crawler/content"
	"crawler/internal/author/edit"
	"crawler/internal/client/gfx"
	"crawler/internal/client/ui"
	"crawler/internal/format/jsonfile"
)

// scalar draws a value that takes one row.
func (f *form) scalar(v value) {
	switch form := v.shape.Form(); {
	case v.is(v.at.Section, "id") && v.at.Section != "":
		f.id(v)
	case v.chosen():
		f.choice(v)
	case form == jsonfile.BoolForm:
		cell, on := f.row(v, 0), jsonfile.Fold(spell(v.shown())) == "true"
		if f.Tick(v.name(), cell.CutLeft(24, 0), &on).Clicked {
			f.set(v, truth(on))
		}
	case form == jsonfile.TileForm:
		f.tile(v)
	case v.shape.Type == reflect.TypeFor[content.Color]():
		f.colour(v)
	case form == jsonfile.TextForm || form == jsonfile.EnumForm:
		if typed, changed := f.line(v, spell(v.shown()), ui.FieldOptions{Wrap: true}); changed && typed == "" {
			f.clear(v)
		} else if changed {
			f.set(v, text(typed))
		}
	default:
		f.number(v)
	}
}

func (f *form) set(v value, n *jsonfile.Node) { f.try(f.pack.Set(v.at, n)) }

// line draws a row with a text field across it, and reports whether other text has been handed in.
func (f *form) line(v value, shown string, o ui.FieldOptions) (string, bool) {
	style := v.style()
	style.Font = o.Style.Font
	o.Style, o.Edge = style, f.edge(v)
	typed, done := f.Field(v.name(), f.row(v, f.FieldHeight(v.name(), shown, f.cell().W, o)), shown, o)
	return typed, done && typed != shown
}

func (f *form) id(v value) {
	at := v.at
	if !f.pack.Entry(at.Section, at.ID).Own {
		f.Text(at.ID, f.row(v, 0).Inset(8, 0), v.style())
	} else if typed, changed := f.line(v, at.ID, ui.FieldOptions{Longest: 80}); changed && f.try(f.pack.Rename(at.Section, at.ID, strings.TrimSpace(typed))) {
		if f.tab.at.ID = strings.TrimSpace(typed); same(at.Upto(0), edit.At("maps", f.desk.Map)) {
			f.desk.Map = content.ID(f.tab.at.ID)
		}
	}
}

// json edits a value as its text.
func (f *form) json(v value) {
	shown := ""
	if n := v.shown(); n != nil {
		shown = edit.Text(n)
	}
	if typed, changed := f.line(v, shown, ui.FieldOptions{Wrap: true, Longest: 20_000, Style: gfx.Style{Font: gfx.Mono}}); changed && strings.TrimSpace(typed) == "" {
		f.clear(v)
	} else if changed {
		f.try(f.pack.Set(v.at, edit.JSON(typed)))
	}
}

// number draws a number, or a formula in its place.
func (f *form) number(v value) {
	shown := spell(v.shown())
	inherits := v.partial || !v.inList() && (v.inherited != nil || !f.pack.Entry(v.at.Section, v.at.ID).Own || f.pack.Written(v.at.Upto(0).In("extends")) != nil)
	var typed string
	var changed bool
	_, plain := stepped(shown, 0, v.shape)
	if formula := v.shape.Form() == jsonfile.FormulaForm; formula && (!v.shape.TakesRelative() || shown != "" && !plain && !isRelative(v.written)) {
		typed, changed = f.line(v, shown, ui.FieldOptions{Wrap: true, Longest: 500, Hint: "a condition", Style: gfx.Style{Font: gfx.Mono}})
	} else {
		typed, changed = f.shortNumber(v, shown, formula)
	}
	if changed && strings.TrimSpace(typed) == "" {
		f.clear(v)
	} else if changed {
		f.set(v, parseNumber(typed, v.shape, inherits))
	}
}

func (f *form) shortNumber(v value, shown string, formula bool) (string, bool) {
	cell, note := f.row(v, 0), ""
	box := cell.CutLeft(shortWidth, 8)
	if formula && f.InField(v.name()) {
		box.W, cell.W = cell.Right()-box.X, 0
	}
	typed, done := f.Field(v.name(), box, shown, ui.FieldOptions{Longest: 500, Style: v.style(), Edge: f.edge(v), Replace: true, Spare: ui.StepperWidth})
	if steps := f.Stepper(v.name(), box); steps != 0 {
		if typed == "" {
			typed = "0"
		}
		typed, done = stepped(typed, steps, v.shape)
	}
	switch {
	case isRelative(v.written) && v.node != nil && isScalar(v.node):
		note = "= " + spell(v.node)
	case v.written != nil && v.inherited != nil:
		note = "was " + spell(v.inherited)
	}
	if cell.W > 0 {
		f.Text(strings.TrimSpace(note+" "+f.tab.side.patchNote(v)), cell, ui.Small.In(inheritedTint))
	}
	return typed, done && typed != shown
}

func (f *form) tile(v value) {
	cell, shown := f.row(v, 0), v.shown()
	var xy [2]float64
	for i := range xy {
		xy[i], _ = strconv.ParseFloat(spell(edit.Follow(shown, edit.Path{i})), 64) // What is not there is 0.
	}
	for i, axis := range [...]string{"x", "y"} {
		f.Text(axis, cell.CutLeft(10, 2), ui.Small)
		var changed bool
		if xy[i], changed = f.Number(v.name()+" "+axis, cell.CutLeft(70, 10), xy[i], ui.Range{Max: 1023, Step: 1}); changed {
			f.set(v, list(number(xy[0]), number(xy[1])))
		}
	}
}

// choice draws a named value, an id or a file, with a way to see or hear what it names.
func (f *form) choice(v value) {
	cell, current := f.row(v, 0), spell(v.shown())
	if v.node != nil && len(v.shape.Names) > 0 && v.node.Kind == jsonfile.String {
		current = v.node.Text
	}
	if named, ok := f.named(v, current); ok && f.link("Open "+v.name(), "Open", cell.CutRight(48, 4)) {
		f.desk.Go(named)
	} else if v.tag("asset") == "sound" && v.tag("use") == "" && current != "" && f.link("Hear "+v.name(), "Hear", cell.CutRight(48, 4)) {
		f.Speaker.PlayRef(refIn(f.pack, current), 0)
	}
	if len(v.shape.Names) > 0 {
		cell.W = min(cell.W, 190)
	}
	touch := f.DropFace(v.name(), cell, shownChoice(f.pack, v, current), v.style())
	if edge := f.edge(v); edge != (gfx.Color{}) {
		f.Outline(cell, 7, 1.2, edge, edge)
	}
	picked, ok := f.List(v.name(), cell, touch.Clicked, current, func() []ui.Choice { return choicesFor(f.desk, v) })
	if ok && picked != current {
		f.try(f.pack.Do("Set "+strings.ToLower(v.label()), v.at, func() error { return f.choose(v, picked) }))
	}
}

// named returns the other definition that an id stands for.
func (f *form) named(v value, id string) (edit.Place, bool) {
	at := edit.At(v.tag("ref"), id)
	if v.isExtends() {
		at, _ = f.pack.Parent(v.at.Section, v.at.ID)
	}
	e := f.pack.Entry(at.Section, at.ID)
	return at, at.Section != "" && (e.Own || e.Inherited) && !same(at, v.at.Upto(0))
}

// choose sets a value. An effect that changes its kind drops the fields that it can no longer have, and gains those that it needs.
func (f *form) choose(v value, picked string) error {
	if err := f.pack.Set(v.at, picked); err != nil || v.shape.Type != reflect.TypeFor[content.EffectKind]() || v.key() != "kind" {
		return err
	}
	effect := value{at: v.at.Upto(len(v.at.Path) - 1), shape: v.owner}
	effect.node = f.pack.Written(effect.at)
	for _, field := range effect.shape.Fields {
		var err error
		if inner := effect.in(field); inner.node != nil && field.Key != "kind" && !slices.Contains(effect.kindFields(false), field.Key) {
			err = f.pack.Remove(inner.at)
		} else if inner.node == nil && slices.Contains(effect.kindFields(true), field.Key) {
			err = f.pack.Set(inner.at, blank(f.desk, inner))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
