package forms

import (
	"strings"

	"crawler/internal/client/gfx"
	"crawler/internal/client/ui"
	"crawler/internal/format/jsonfile"
)

// chips draws a list of ids or words side by side. A click on one opens its menu.
func (f *form) chips(v value) {
	const gap, padding, typingWidth = 4, 8, 130
	shown, boxes, width := make([]ui.Choice, len(v.items())), []gfx.Rect(nil), f.cell().W
	var at gfx.Vec
	place := func(w float64) {
		if at.X > 0 && at.X+w > width {
			at = gfx.V(0, at.Y+rowHeight+gap)
		}
		boxes, at.X = append(boxes, gfx.R(at.X, at.Y, min(w, width), rowHeight)), at.X+w+gap
	}
	for i := range shown {
		entry := v.entry(i)
		shown[i] = shownChoice(f.pack, entry, spell(entry.shown()))
		w := f.TextWidth(shown[i].Title(), entry.style()) + 2*padding
		if shown[i].Picture != "" {
			w += rowHeight - padding
		}
		place(w)
	}
	if f.adding == v.name() {
		place(typingWidth)
	} else if !v.full() {
		place(56)
	}
	cell := f.row(v, at.Y)
	for i, c := range shown {
		entry, box := v.entry(i), boxes[i].Move(cell.X, cell.Y)
		touch, inside := f.Face(entry.name(), box, ui.Plain), box.Inset(padding, 0)
		if edge := f.edge(entry); edge != (gfx.Color{}) {
			f.Outline(box, 7, 1.2, edge, edge)
		}
		if c.Picture != "" {
			f.Picture(c.Picture, gfx.R(box.X+2, box.Y+2, rowHeight-4, rowHeight-4), gfx.White)
			inside.CutLeft(rowHeight-padding, 0)
		}
		f.Text(c.Title(), inside, entry.style())
		f.entryMenu(entry, box, touch.Clicked)
	}
	if len(boxes) == len(shown) {
		return
	}
	if last := boxes[len(shown)].Move(cell.X, cell.Y); v.entry(0).chosen() {
		f.addEntry(v, last)
	} else if word, ok := f.askWord(v, last); ok {
		f.append(v, text(word))
	}
}

// askWord draws a button that turns into a field, and reports the word that is typed there.
func (f *form) askWord(v value, r gfx.Rect) (string, bool) {
	name := "Word for " + v.name()
	if f.adding != v.name() {
		if f.link("Add to "+v.name(), "+ Add", r) {
			f.adding = v.name()
			f.Focus(name)
		}
		return "", false
	}
	r.W = max(r.W, 130)
	word, done := f.Field(name, r, "", ui.FieldOptions{Longest: 80})
	if done {
		f.adding = ""
	}
	return strings.TrimSpace(word), done && strings.TrimSpace(word) != ""
}

// table draws an object whose keys the author chooses.
func (f *form) table(v value) {
	var keys []string
	if v.node != nil {
		for _, m := range v.node.Members {
			keys = append(keys, m.Key)
		}
	}
	if len(keys) == 0 {
		cell := f.row(v, 0)
		f.addKey(v, cell.CutLeft(56, 0))
	} else if f.fold(v, gist(v.node), true) {
		f.nested(v, func() {
			for _, key := range keys {
				f.value(v.under(key, v.shape.Elem()))
			}
			f.addKey(v, f.adder(v, "Add"))
		})
	}
}

func (f *form) addKey(v value, button gfx.Rect) {
	var key string
	var ok bool
	if name := "Add to " + v.name(); len(v.shape.Key().Names) == 0 {
		key, ok = f.askWord(v, button)
	} else {
		key, ok = f.List(name, button, f.link(name, "+ Add", button), "", func() (choices []ui.Choice) {
			for _, key := range v.shape.Key().Names {
				choices = append(choices, ui.Choice{Value: key, Help: v.help.names[key]})
			}
			return choices
		})
	}
	if !ok {
		return
	}
	inner := v.under(key, v.shape.Elem())
	if f.jump(inner.at); inner.node == nil || inner.node.Kind == jsonfile.Spoiled {
		f.set(inner, blank(f.desk, inner))
	}
}
