package menus

import (
	"fmt"
	"slices"

	"crawler/content"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
)

// talentChapter lists the talents hero by hero, and then those that no hero can learn.
func talentChapter(book words.Book) chapter {
	c, offered := chapter{name: "Talents"}, map[content.ID]bool{}
	for _, hero := range book.Library.Characters.All() {
		isNew := func(choice content.TalentChoice) bool {
			return slices.ContainsFunc(choice.Choices, func(id content.ID) bool { return !offered[id] })
		}
		// A hero that only inherits another's talents gets no tree of its own.
		if !slices.ContainsFunc(hero.Talents, isNew) {
			continue
		}
		c.pupils = append(c.pupils, hero)
		for _, choice := range hero.Talents {
			mark(offered, choice.Choices, true)
			for _, id := range choice.Choices {
				c.pages = append(c.pages, book.Talent(book.Library.Talents.Get(id)))
			}
		}
	}
	for _, talent := range book.Library.Talents.All() {
		if !offered[talent.ID] {
			c.pages = append(c.pages, book.Talent(talent))
		}
	}
	return c
}

// drawTalentTrees gives each hero a band, with a column for each choice. It returns how many pages those hold.
func (d *codex) drawTalentTrees(s *shell.Shell, list *gfx.Rect, view gfx.Rect, c *chapter) (page int) {
	const columns, height, gap, portrait = 3, 40, 4, 92
	for _, hero := range c.pupils {
		if list.Y < view.Bottom() {
			s.Picture(hero.Graphic, gfx.R(list.X, list.Y, portrait, 82), gfx.White)
			s.Text(hero.Name, gfx.R(list.X, list.Y+82, portrait, 20), ui.Heading.Sized(14).Aligned(gfx.Centre))
		}
		top := list.Y
		for choices := range slices.Chunk(hero.Talents, columns) {
			band, bottom := *list, list.Y
			band.CutLeft(portrait, 8)
			for i, choice := range choices {
				column := band.Column(i, columns, 10)
				s.Text(fmt.Sprint("Level ", choice.Level), column.CutTop(18, 1), ui.Small.In(ui.Violet))
				for range choice.Choices {
					if r := column.CutTop(height, gap); r.Bottom() > view.Y-4*height && r.Y < view.Bottom()+4*height {
						d.entryButton(s, page, &c.pages[page], r)
						r = r.Inset(4, 3)
						s.Picture(c.pages[page].Picture, r.CutLeft(r.H, 6), gfx.White)
						s.Text(c.pages[page].Title, r, ui.Strong.Sized(13))
					}
					page++
				}
				bottom = max(bottom, column.Y)
			}
			list.CutTop(bottom-list.Y, 0)
		}
		list.CutTop(max(0, top+104-list.Y), 8)
	}
	return page
}
