package menus

import (
	"slices"

	"crawler/content"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
)

// mutatorPicker is the dialog in which a custom game's mutators are switched on and off.
type mutatorPicker struct {
	plan *plan
	// library is the content from which the plan was made.
	library *content.Library
	// about is the one that was last pointed at.
	about      *content.Mutator
	list, card ui.Scroll
}

func (d *mutatorPicker) Draw(s *shell.Shell) {
	if s.Library != d.library { // The packs have been read again, and the plan is gone.
		s.Close()
		return
	}
	room := s.Dialog("Mutators", 1200, 690)
	foot, side := room.CutBottom(42, 12), room.CutRight(280, 14)
	challenges := map[content.ID]bool{}
	for _, c := range s.Library.Campaigns.All() {
		for _, stop := range c.Stops {
			for _, id := range stop.Challenges {
				challenges[id] = true
			}
		}
	}
	those := func(challenge bool) []*content.Mutator {
		return slices.DeleteFunc(slices.Clone(s.Library.Mutators.All()), func(m *content.Mutator) bool { return challenges[m.ID] != challenge })
	}
	s.Scrolled(&d.list, room, func(list *gfx.Rect) {
		list.CutTop(4, 0)
		d.drawGrid(s, those(false), list)
		if len(challenges) > 0 {
			s.Text("The campaign's challenges, each made for one map", list.CutTop(28, 2), ui.Heading)
			d.drawGrid(s, those(true), list)
		}
	})
	s.Well(side)
	s.Scrolled(&d.card, side.Inset(12, 12), func(page *gfx.Rect) {
		if d.about == nil {
			s.Paragraph("Choose as many as you like. Each changes the rules of the whole game, and multiplies its score.", page, ui.Small.Sized(14))
			return
		}
		s.Card(new(words.Book{Library: s.Library}.Mutator(d.about)), page)
	})
	if s.Button("Clear", foot.CutLeft(150, 0), ui.Dimmed.When(len(d.plan.mutators) == 0)).Clicked {
		d.plan.mutators = nil
	}
	s.CloseButton("Done", foot.CutRight(side.W, 20))
	total := words.Plural(len(d.plan.mutators), "mutator", "mutators") + " · score " + words.Multiplier(content.ScoreOf(d.plan.mutators))
	s.Text(total, foot, ui.Heading.Sized(20).Aligned(gfx.Right))
}

func (d *mutatorPicker) drawGrid(s *shell.Shell, mutators []*content.Mutator, room *gfx.Rect) {
	const columns, height, gap = 4, 46, 5
	for i, m := range mutators {
		r := room.Cell(i, columns, height, gap)
		touch := s.Face(m.Name, r, ui.Chosen.When(d.plan.has(m)))
		if touch.Hot && d.about != m {
			d.about, d.card = m, ui.Scroll{}
		}
		if touch.Clicked {
			d.toggle(s.Library, m)
		}
		r = r.Inset(4, 4)
		s.Picture(words.Picture(m.Graphic), r.CutLeft(r.H, 7), gfx.White)
		s.Text(m.Name, r.CutTop(21, 0), ui.Strong)
		if d.plan.has(m) {
			s.Text("On", r.CutRight(30, 0).Move(-4, 0), ui.Strong.Sized(12.5).In(ui.Gold).Aligned(gfx.Right))
		}
		s.Text("Score "+words.Multiplier(m.Score), r, ui.Small)
	}
	room.CutTop(gfx.GridHeight(len(mutators), columns, height, gap), 0)
}

// toggle keeps the library's order, so that the same choice always makes the same game.
// Of two that say the same, only one can be on, or the score would count the rule twice.
func (d *mutatorPicker) toggle(l *content.Library, m *content.Mutator) {
	rules := words.Sentences(l, m)
	d.plan.mutators = slices.DeleteFunc(slices.Clone(l.Mutators.All()), func(other *content.Mutator) bool {
		if other == m {
			return d.plan.has(m)
		}
		return !d.plan.has(other) || slices.Equal(words.Sentences(l, other), rules)
	})
}
