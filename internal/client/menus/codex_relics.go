package menus

import (
	"slices"

	"crawler/content"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
)

// shelf is some pages in a row under one heading.
type shelf struct {
	title string
	tint  gfx.Color
	size  int
}

// relicChapter lists the relics by rarity, and then the changes to each family.
func relicChapter(book words.Book) chapter {
	c := chapter{name: "Relics"}
	shelve := func(title string, tint gfx.Color, belongs func(*content.Relic) bool) {
		before := len(c.pages)
		for _, relic := range book.Library.Relics.All() {
			if !belongs(relic) {
				continue
			}
			card := book.Relic(relic)
			if needs := book.Needs(relic); needs != "" {
				card.Notes = append(slices.Clip(card.Notes), words.Note{Title: "Needs", Text: needs})
			}
			c.pages = append(c.pages, card)
		}
		if size := len(c.pages) - before; size > 0 {
			c.shelves = append(c.shelves, shelf{title, tint, size})
		}
	}
	for rarity := content.Common; rarity <= content.Mythic; rarity++ {
		shelve(words.Name(rarity), ui.RarityColor(rarity), func(r *content.Relic) bool { return r.Family == "" && r.Rarity == rarity })
	}
	for _, tower := range book.Library.Towers.All() {
		shelve(tower.Name+" family", ui.Gold, func(r *content.Relic) bool { return r.Family == tower.ID })
	}
	return c
}

// drawShelves gives each shelf rows of its own, except that short ones of one size stand side by side.
func (d *codex) drawShelves(s *shell.Shell, list *gfx.Rect, view gfx.Rect, c *chapter) {
	const heading = 26
	page, column := 0, 0
	for i, shelf := range c.shelves {
		grid := list.Move(0, heading)
		if title := list.Cell(column, entryColumns, heading, entryGap); title.Bottom() > view.Y && title.Y < view.Bottom() {
			title.W *= float64(min(shelf.size, entryColumns))
			s.Text(shelf.title, title, ui.Heading.Sized(15).In(shelf.tint))
		}
		for range shelf.size {
			if r := grid.Cell(column, entryColumns, entryHeight, entryGap); r.Bottom() > view.Y-2*entryHeight && r.Y < view.Bottom()+2*entryHeight {
				d.drawEntry(s, page, &c.pages[page], r)
			}
			page, column = page+1, column+1
		}
		if i+1 == len(c.shelves) || c.shelves[i+1].size != shelf.size || c.shelves[i+1].tint != shelf.tint || column+shelf.size > entryColumns {
			list.CutTop(heading+gfx.GridHeight(column, entryColumns, entryHeight, entryGap), entryGap)
			column = 0
		}
	}
}
