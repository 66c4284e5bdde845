package forms

import (
	"cmp"

	"crawler/internal/author/edit"
	"crawler/internal/client/gfx"
	"crawler/internal/client/ui"
)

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
	case l.override:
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
