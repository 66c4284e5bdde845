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

// side is the column at the right: the tooltip that players will see, and help with the field under the pointer.
type side struct {
	scroll ui.Scroll
	help   *value

	// card and users were worked out for made.
	card  *words.Card
	users []edit.Place
	made  made
}

type made struct {
	library     *content.Library
	revision    int
	section, id string
}

func (t *Tab) drawSide(s *shell.Shell, d *desk.Desk, room gfx.Rect) {
	side := &t.side
	if now := (made{d.Library, d.Pack.Revision(), t.at.Section, t.at.ID}); now != side.made {
		side.made, side.card, side.users = now, cardOf(d, t.at), nil
		for _, use := range d.Pack.Uses(t.at.Section, t.at.ID) {
			if !slices.ContainsFunc(side.users, use.Upto(0).Holds) {
				side.users = append(side.users, use)
			}
		}
	}
	side.drawHelp(s, &room)
	s.Scrolled(&side.scroll, room, func(page *gfx.Rect) {
		switch {
		case d.Broken():
			s.Paragraph("The pack has errors, so this is how it last loaded.", page, ui.Small.In(ui.Red))
			page.CutTop(8, 0)
		case side.card == nil && !d.Checked():
			s.Paragraph("Loading…", page, ui.Small)
		}
		if side.card != nil {
			s.Card(side.card, page)
		}
		if len(side.users) > 0 {
			s.Text("Used in this pack by", page.CutTop(34, 0).Move(0, 6), ui.Strong.Sized(13).In(ui.Violet))
		}
		for _, use := range side.users {
			row, style := page.CutTop(20, 0), ui.Body.Sized(13)
			touch := s.Touch("Used by "+use.String(), row)
			if touch.Hot {
				style = style.In(ui.Gold)
			}
			s.Text(edit.Noun(use.Section), row.CutRight(64, 4), ui.Small.Aligned(gfx.Right))
			if s.Text(listingOf(d.Pack, d.Pack.Entry(use.Section, use.ID)).name, row, style); touch.Clicked {
				d.Go(use)
			}
		}
	})
}

// cardOf returns nil for a definition that has not loaded yet.
func cardOf(d *desk.Desk, at edit.Place) *words.Card {
	switch at.Section {
	case "":
		return packCard(d)
	case pack.PatchesKey:
		return &words.Card{Title: "Patch", Description: sectionHelp(at.Section) + " The forms show values before any patch, and the tooltips after."}
	}
	all, _ := d.Library.Definitions(at.Section)
	i := slices.IndexFunc(all, func(definition any) bool { return string(content.IDOf(definition)) == at.ID })
	library := d.Library
	if i < 0 && !d.Pack.Entry(at.Section, at.ID).Own {
		// A game of its own lacks what it does not use.
		all, _ = d.Base.Definitions(at.Section)
		library, i = d.Base, slices.IndexFunc(all, func(definition any) bool { return string(content.IDOf(definition)) == at.ID })
	}
	if i < 0 {
		return nil
	}
	card := words.Book{Library: library, Rules: library.Rules.GetOrFirst("")}.Page(all[i])
	if card.Title == "" {
		card.Title, card.Description = listingOf(d.Pack, d.Pack.Entry(at.Section, at.ID)).name, desk.Text(d.Pack, at.In("description"))
	}
	return &card
}

func packCard(d *desk.Desk) *words.Card {
	var counts []string
	for _, section := range edit.Sections() {
		if own := len(ownIDs(d, section)); own > 0 {
			counts = append(counts, label(section)+": "+words.Count(own))
		}
	}
	card := &words.Card{Title: "In this pack", Description: "Nothing yet. Pick a section at the left, and press New, or change one of the base game's."}
	if counts != nil {
		card.Description = strings.Join(counts, "\n")
	}
	return card
}

// drawHelp takes as much off the bottom of the room as it needs.
func (side *side) drawHelp(s *shell.Shell, room *gfx.Rect) {
	const padding = 9
	title, paragraphs := "Help", []string{"Point at a field to read about it."}
	if v := side.help; v != nil {
		title, paragraphs = v.explain()
	}
	styles := [...]gfx.Style{ui.Body.Sized(13), ui.Small}
	height := 22.0 + 2*padding
	for i, paragraph := range paragraphs {
		height += s.ParagraphHeight(paragraph, room.W+8-2*padding, styles[min(i, 1)]) + 5
	}
	box := room.CutBottom(min(max(height, 130), room.H*0.7), 8).Inset(-4, 0)
	s.Well(box)
	inside := box.Inset(padding, padding)
	s.Text(title, inside.CutTop(18, 4), ui.Strong.Sized(13).In(ui.Gold))
	for i, paragraph := range paragraphs {
		if s.ParagraphHeight(paragraph, inside.W, styles[min(i, 1)]) <= inside.H+1 {
			s.Paragraph(paragraph, &inside, styles[min(i, 1)])
			inside.CutTop(5, 0)
		}
	}
}

// explain returns the key that a value has in the file, and what there is to say of it.
func (v value) explain() (title string, paragraphs []string) {
	tip := ""
	switch {
	case v.tag("asset") != "":
		tip = "Files that you put in the pack's folder join the list."
	case v.is(v.at.Section, "id") && v.at.Section != "":
		tip = "The fields of this pack that name it follow a change."
	case v.shape.Form() == jsonfile.FormulaForm && !v.shape.TakesRelative():
		tip = "For example: target.hp_share < 0.5 and not target.has('boss')"
	case v.shape.TakesRelative() && (v.inherited != nil || v.partial):
		tip = "Type x1.2, +10 or +-10 to build on the inherited number."
	}
	paragraphs = []string{v.help.about, v.help.names[spell(v.shown())], v.help.takes, tip}
	if v.list != nil {
		v = *v.list
	}
	return v.key(), slices.DeleteFunc(paragraphs, func(p string) bool { return p == "" })
}
