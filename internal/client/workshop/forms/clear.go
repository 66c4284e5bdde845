package forms

import (
	"strings"

	"crawler/internal/author/edit"
	"crawler/internal/client/gfx"
	"crawler/internal/client/ui"
	"crawler/internal/client/workshop/desk"
	"crawler/internal/format/jsonfile"
)

// rowButton ends a row with the way back to the inherited value, the way to the default, or an entry's menu.
func (f *form) rowButton(v value, r gfx.Rect, over bool) {
	if v.list != nil {
		touch, tint := f.Touch("Menu of "+v.name(), r), ui.Muted.Fade(0.7)
		if touch.Hot {
			tint = ui.Gold
		}
		for i := range 3 {
			f.Pie(r.Centre().Up(float64(i-1)*5), 1.6, 1, tint)
		}
		f.entryMenu(v, r, touch.Clicked)
		return
	}
	back := v.written != nil && v.inherited != nil
	if !back && (v.required() || v.written == nil && v.node == nil) {
		return
	}
	touch, tint := f.Touch("Clear "+v.name(), r), ui.Muted.Fade(0.3)
	if touch.Hot {
		tint = ui.Gold
	} else if over {
		tint = ui.Muted
	}
	title, tip := "Clear", ""
	if c := r.Centre(); back {
		title, tip = "Inherit again", gist(v.inherited)
		f.Picture(desk.Icon("undo"), gfx.Around(c, 17, 17), gfx.White.Fade(0.6+0.4*float64(tint.A)))
	} else if v.written != nil || over {
		f.Line(c.Add(gfx.V(-4, -4)), c.Add(gfx.V(4, 4)), 1.6, tint)
		f.Line(c.Add(gfx.V(-4, 4)), c.Add(gfx.V(4, -4)), 1.6, tint)
		if v.fallback() != nil {
			tip = "The default is " + gist(v.fallback()) + "."
		}
	}
	if touch.Hot {
		f.Say(r, title, tip)
	}
	if touch.Clicked {
		f.clear(v)
	}
}

// clear takes out what the pack writes, so that the value is inherited again. One that is inherited already goes back to its default.
func (f *form) clear(v value) {
	if v.list != nil {
		f.removeEntry(v)
		return
	}
	f.try(f.pack.Do("Clear "+strings.ToLower(v.label()), v.at, func() error {
		if v.written == nil && !v.inList() {
			return f.pack.Set(v.at, nil)
		}
		return f.prune(v.at)
	}))
}

// prune removes a value, and any object or "add" around it that then changes nothing.
func (f *form) prune(at edit.Place) error {
	if err := f.pack.Remove(at); err != nil || len(at.Path) < 2 {
		return err
	}
	around := at.Upto(len(at.Path) - 1)
	left, last := f.pack.Written(around), around.Path[len(around.Path)-1]
	if left == nil || len(left.Items)+len(left.Members) > 0 {
		return nil
	}
	_, isKey := last.(string)
	shape := edit.ShapeOf(around)
	if last == "add" || last == "remove" || isKey && left.Kind == jsonfile.Object && (shape != nil && shape.Form() != jsonfile.StructForm || f.pack.Inherited(around) != nil) {
		return f.prune(around)
	}
	return nil
}
