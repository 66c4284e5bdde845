package menus

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/maps"
)

// heroDetails is what a hero can do and build.
type heroDetails struct {
	book   words.Book
	hero   *content.Character
	towers []content.ID
}

// HeroDetails draws a hero's abilities and talents in a room that scrolls.
func HeroDetails(s *shell.Shell, hero *content.Character, room gfx.Rect, scroll *ui.Scroll) {
	heroDetails{book: words.Book{Library: s.Library, Rules: s.Library.Rules.GetOrFirst("")}, hero: hero}.draw(s, room, scroll)
}

func (p heroDetails) draw(s *shell.Shell, room gfx.Rect, scroll *ui.Scroll) {
	s.Scrolled(scroll, room, func(list *gfx.Rect) {
		p.drawAbilities(s, list)
		p.drawTalents(s, list)
		if len(p.towers) > 0 {
			p.drawTowers(s, list)
		}
	})
}

func (p heroDetails) drawAbilities(s *shell.Shell, room *gfx.Rect) {
	s.Text("Abilities", room.CutTop(24, 2), ui.Heading.Sized(19))
	// What has no name of its own is told with the hero's attack and defences.
	rest := *p.hero
	rest.Talents, rest.Abilities = nil, slices.DeleteFunc(slices.Clone(rest.Abilities), func(e content.AbilityEntry) bool { return e.Ability.Name != "" })
	for _, ability := range p.hero.Abilities.All() {
		if ability.Name == "" {
			continue
		}
		card, row := p.book.Ability(ability, p.hero.FightingStyle, maps.One), room.CutTop(38, 1)
		if touch := s.Touch(card.Title, row); touch.Hot || touch.Focused {
			s.Well(row)
			s.Tip(row, card)
		}
		s.Picture(card.Picture, row.CutLeft(row.H, 8).Inset(1, 1), gfx.White)
		line := row.CutTop(20, 0)
		s.Text(card.Subtitle, line.CutRight(160, 0).Inset(6, 0), ui.Small.Aligned(gfx.Right))
		s.Text(card.Title, line, ui.Strong)
		s.Text(cmp.Or(card.Description, card.Notes[0].Text), row.CutTop(16, 0), ui.Small.Sized(13))
	}
	if notes := p.book.Notes(&rest); len(notes) > 0 {
		s.CardBody(&words.Card{Notes: notes}, room)
	}
	room.CutTop(6, 0)
}

// drawTalents gives each choice a column.
func (p heroDetails) drawTalents(s *shell.Shell, room *gfx.Rect) {
	const columns, height, gap = 3, 36, 4
	if len(p.hero.Talents) > 0 {
		s.Text("Talents", room.CutTop(24, 0), ui.Heading.Sized(19))
	}
	for choices := range slices.Chunk(p.hero.Talents, columns) {
		bottom := room.Y
		for i, choice := range choices {
			column := room.Column(i, columns, 10)
			s.Text(fmt.Sprintf("Choose one at level %d", choice.Level), column.CutTop(18, 1), ui.Small.In(ui.Violet))
			for _, id := range choice.Choices {
				talent, r := s.Library.Talents.Get(id), column.CutTop(height, gap)
				if touch := s.Face(talent.Name, r, ui.Plain); touch.Hot || touch.Focused {
					s.Tip(r, p.book.TalentFor(talent, p.hero.FightingStyle, maps.One))
				}
				r = r.Inset(3, 2)
				s.Picture(words.Picture(talent.Graphic), r.CutLeft(r.H, 6), gfx.White)
				s.Text(talent.Name, r, ui.Strong.Sized(13))
			}
			bottom = max(bottom, column.Y)
		}
		room.CutTop(bottom-room.Y, 4)
	}
}

func (p heroDetails) drawTowers(s *shell.Shell, room *gfx.Rect) {
	const columns, height, gap = 8, 86, 4
	s.Text("Towers", room.CutTop(24, 3), ui.Heading.Sized(19))
	for i, id := range p.towers {
		def, r := ecs.NewDef(s.Library, components.Tower, id), room.Cell(i, columns, height, gap)
		if touch := s.Face(def.Name, r, ui.Plain); touch.Hot || touch.Focused {
			s.Tip(r, p.book.Definition(def, ecs.Unscaled()))
		}
		r = r.Inset(3, 2)
		style := ui.Strong.Sized(11).Aligned(gfx.Centre)
		name := s.Wrap(def.Name, r.W, style)
		if len(name) != 2 || !strings.Contains(def.Name, " ") {
			name = []string{def.Name}
		}
		s.Picture(def.Look.Graphic, r.CutTop(62-12*float64(len(name)), 2), gfx.White)
		for _, line := range name {
			s.Text(line, r.CutTop(12, 0.5), style)
		}
		s.Amount(r, "coin", words.Count(def.Tower.Price()), ui.Strong.Sized(12).In(ui.Gold).Aligned(gfx.Centre))
	}
	room.CutTop(gfx.GridHeight(len(p.towers), columns, height, gap), 0)
}
