package forms

import (
	"slices"
	"strings"

	"crawler/content"
	"crawler/internal/author/edit"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/client/workshop/desk"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

// side is the column at the right: what players will see, the way to related definitions, and help with the field under the pointer.
type side struct {
	scroll  ui.Scroll
	help    *value
	preview preview

	// The rest was worked out for made. The definition is the loaded one, or nil.
	made       made
	library    *content.Library
	definition any
	card       words.Card
	heading    string
	links      []link
}

type made struct {
	library     *content.Library
	revision    int
	section, id string
}

type link struct {
	to         edit.Place
	name, note string
}

func (t *Tab) drawSide(s *shell.Shell, d *desk.Desk, room gfx.Rect) {
	side := &t.side
	side.drawHelp(s, &room)
	s.Scrolled(&side.scroll, room, func(page *gfx.Rect) {
		if d.Broken() && side.definition != nil {
			s.Paragraph("As it was before the pack's errors:", page, ui.Small.In(ui.Red))
			page.CutTop(6, 0)
		}
		t.drawWorld(s, d, page)
		side.preview.draw(s, side.library, side.definition, t.at, page)
		s.Card(&side.card, page)
		if len(side.links) > 0 && side.heading != "" {
			s.Text(side.heading, page.CutTop(30, 0).Move(0, 5), ui.Strong.Sized(13).In(ui.Violet))
		}
		for _, l := range side.links {
			row, style := page.CutTop(21, 0), ui.Body.Sized(13)
			if row.Bottom() < room.Y || row.Y > room.Bottom() {
				continue
			}
			touch := s.Touch("Go to "+l.to.String(), row)
			if touch.Hot {
				style = style.In(ui.Gold)
			}
			s.Text(l.note, row.CutRight(s.TextWidth(l.note, ui.Small), 6), ui.Small)
			if s.Text(l.name, row, style); touch.Clicked {
				t.Show(d, l.to)
			}
		}
	})
}

// update works out again what the column shows, if anything has changed.
func (side *side) update(d *desk.Desk, at edit.Place) {
	now := made{d.Library, d.Pack.Revision(), at.Section, at.ID}
	if now == side.made {
		return
	}
	entry := d.Pack.Entry(at.Section, at.ID)
	side.made, side.library, side.links, side.heading = now, d.Library, nil, "Used in this pack by"
	// A game of its own lacks what it does not use.
	if side.definition = loaded(d.Library, at); side.definition == nil && !entry.Own {
		side.library, side.definition = d.Base, loaded(d.Base, at)
	}
	if side.card = (words.Book{Library: side.library, Rules: side.library.Rules.GetOrFirst("")}).Page(side.definition); side.card.Title == "" {
		side.card = words.Card{Title: listingOf(d.Pack, entry).name, Description: desk.Text(d.Pack, at.In("description"))}
	}
	switch at.Section {
	case "":
		side.listSections(d)
	case pack.PatchesKey:
		side.listPatched(d, at)
	default:
		for _, use := range d.Pack.Uses(at.Section, at.ID) {
			if !slices.ContainsFunc(side.links, func(l link) bool { return use.Upto(0).Holds(l.to) }) {
				side.links = append(side.links, link{use, listingOf(d.Pack, d.Pack.Entry(use.Section, use.ID)).name, edit.Noun(use.Section)})
			}
		}
	}
}

func loaded(library *content.Library, at edit.Place) any {
	all, _ := library.Definitions(at.Section)
	if i := slices.IndexFunc(all, func(definition any) bool { return string(content.IDOf(definition)) == at.ID }); i >= 0 {
		return all[i]
	}
	return nil
}

func (side *side) listSections(d *desk.Desk) {
	side.card, side.heading = words.Card{Title: "In this pack"}, ""
	for _, section := range edit.Sections() {
		if own := ownIDs(d, section); own != nil {
			side.links = append(side.links, link{edit.At(section, own[0]), label(section), words.Count(len(own))})
		}
	}
	if side.links == nil {
		side.card.Description = "Nothing yet. Pick a section at the left. Then make something new, or change what the base game has."
	}
}

func (side *side) listPatched(d *desk.Desk, at edit.Place) {
	section, set := jsonfile.Fold(desk.Text(d.Pack, at.In("section"))), d.Pack.Written(at.In("set"))
	all, _ := d.Library.Definitions(section)
	for _, definition := range all {
		if set != nil && slices.ContainsFunc(set.Members, func(m jsonfile.Member) bool { return slices.Contains(patchesOf(d.Library, definition, m.Key), at.ID) }) {
			l := listingOf(d.Pack, d.Pack.Entry(section, string(content.IDOf(definition))))
			side.links = append(side.links, link{to: edit.At(section, l.ID), name: l.name})
		}
	}
	if side.heading = "It changes " + words.Count(len(side.links)) + " of " + words.Count(len(all)); side.links == nil {
		side.card.Hint = "It changes nothing yet."
	}
}

// patchesOf lists the patches that change a field of a loaded definition.
func patchesOf(library *content.Library, definition any, path string) (ids []string) {
	for _, origin := range library.OriginsOf(definition, path) {
		if origin.Section == pack.PatchesKey {
			ids = append(ids, origin.ID)
		}
	}
	return ids
}

// patchNote says that the number in a form is not yet the one in the game.
func (side *side) patchNote(v value) string {
	if side.definition == nil || v.inList() {
		return ""
	} else if ids := patchesOf(side.library, side.definition, v.name()); ids != nil {
		return "then patched by " + strings.Join(ids, ", ")
	}
	return ""
}
