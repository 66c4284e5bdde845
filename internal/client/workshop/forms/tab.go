// Package forms is the workshop's tab for any definition: a list of them, and a form that is made from
// the shape of the one in hand. It knows fields by their shapes and tags, so a new field needs no work here.
package forms

import (
	"crawler/content"
	"crawler/internal/author/edit"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/workshop/desk"
	"crawler/internal/format/pack"
)

// Tab is the browser, the form and the tooltip, side by side.
type Tab struct {
	// at is the definition in hand. With no id, its section has none to show.
	at      edit.Place
	browser browser
	side    side
	page    page
	// usual holds, by section, the keys that most of the base game's definitions give.
	usual map[string]map[string]bool
}

// page is what the author has done to the form of one definition, apart from editing it.
type page struct {
	scroll ui.Scroll
	// open holds what has been folded or unfolded, and asked the fields that were added and are still empty. Both go by paths.
	open, asked map[string]bool
	// target is a place to scroll to, and lit is the row that was found for it, at a time.
	target *edit.Place
	lit    string
	litAt  float64
	// mixing is the colour whose sliders show, and adding the list for which a word is being typed.
	mixing, adding string
	mix            [3]float64
	// dragging is set while a drag has a step of undo open, and stop is the number of the campaign's stop that it holds.
	dragging bool
	stop     int
}

// New returns the tab, with the pack's manifest in hand.
func New() *Tab {
	t := &Tab{usual: map[string]map[string]bool{}, browser: browser{section: "towers"}}
	t.turnTo(edit.Manifest)
	return t
}

// Name implements desk.Tab.
func (*Tab) Name() string { return "Definitions" }

// Show implements desk.Tab. It takes every place.
func (t *Tab) Show(_ *desk.Desk, at edit.Place) bool {
	if !same(at.Upto(0), t.at) {
		t.turnTo(at.Upto(0))
	}
	if t.browser.reveal = true; len(at.Path) > 0 {
		t.page.target = &at
	}
	return true
}

func (t *Tab) turnTo(at edit.Place) {
	t.at, t.side.scroll, t.side.help = at, ui.Scroll{}, nil
	t.page = page{open: map[string]bool{}, asked: map[string]bool{}}
	if at.Section != "" {
		t.browser.section = at.Section
	}
}

// turnToSection takes up the first definition of a section.
func (t *Tab) turnToSection(d *desk.Desk, section string) {
	at := edit.At(section, "")
	if all := d.Pack.Definitions(section); len(all) > 0 && (all[0].Own || !d.StandsAlone()) {
		at.ID = all[0].ID
	}
	t.turnTo(at)
}

func same(a, b edit.Place) bool { return a.Holds(b) && b.Holds(a) }

// Draw implements desk.Tab.
func (t *Tab) Draw(s *shell.Shell, d *desk.Desk, room gfx.Rect) {
	const gap = 4
	if e := d.Pack.Entry(t.at.Section, t.at.ID); !e.Own && !e.Inherited && (t.at.ID != "" || len(ownIDs(d, t.at.Section)) > 0) {
		t.turnToSection(d, t.at.Section)
	}
	if t.page.dragging && !s.Input.Down {
		t.page.dragging, t.page.stop = false, 0
		d.Pack.End()
	}
	list, beside := room.CutLeft(min(260, room.W*0.215), gap), room.CutRight(min(300, room.W*0.3), gap)
	for _, panel := range [...]gfx.Rect{list, room, beside} {
		s.Panel(panel)
	}
	t.drawBrowser(s, d, list.Inset(8, 8))
	if t.at.Section != "" && t.at.ID == "" {
		drawEmptySection(s, t.at.Section, room.Inset(40, 40))
		return
	}
	t.side.update(d, t.at)
	f := &form{Shell: s, desk: d, pack: d.Pack, tab: t, page: &t.page, problems: d.ProblemsAt(t.at)}
	f.draw(room.Inset(12, 10))
	t.side.update(d, t.at)
	t.drawSide(s, d, beside.Inset(12, 10))
}

func drawEmptySection(s *shell.Shell, section string, room gfx.Rect) {
	room.CutTop(room.H/3, 0)
	s.Text("No "+section+" yet", room.CutTop(30, 6), ui.Heading.Aligned(gfx.Centre))
	s.Paragraph(sectionHelp(section)+" Press New to make one.", &room, ui.Body.In(ui.Muted).Aligned(gfx.Centre))
}

func ownIDs(d *desk.Desk, section string) (ids []string) {
	for _, e := range d.Pack.Definitions(section) {
		if e.Own {
			ids = append(ids, e.ID)
		}
	}
	return ids
}

// usualKeys are the fields that a form shows even when they are empty.
func (t *Tab) usualKeys(d *desk.Desk, section string) map[string]bool {
	if t.usual[section] == nil {
		all, _ := d.Base.Definitions(section)
		counts, usual := map[string]int{}, map[string]bool{"name": true, "description": true, "extends": true, "abilities": true}
		for _, definition := range all {
			for _, m := range d.Pack.Beneath(edit.At(section, content.IDOf(definition))).Members {
				counts[m.Key]++
				usual[m.Key] = usual[m.Key] || 5*counts[m.Key] > 2*len(all)
			}
		}
		t.usual[section] = usual
	}
	return t.usual[section]
}

// whole reports whether a place is in a definition of few fields, which all show.
func whole(at edit.Place) bool { return at.Section == "" || at.Section == pack.PatchesKey }
