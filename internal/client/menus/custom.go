package menus

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/content"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
)

// customGame offers any map with any mutators.
type customGame struct {
	plan
	previews        previews
	briefing        briefing
	scroll, details ui.Scroll
	// shown is set once the list has been scrolled to the first choice.
	shown bool
}

func (p *customGame) Draw(s *shell.Shell) {
	room := p.page(s, "Custom game")
	foot := room.CutBottom(46, 16)
	side := room.CutRight(300, 20)
	s.Scrolled(&p.scroll, room, func(list *gfx.Rect) {
		// Three rows fill the page, so that twelve maps need no scrolling.
		const gap, rows = 10, 3
		height, all := (room.H-(rows-1)*gap-8)/rows, s.Library.Maps.All()
		columns := max(4, int(room.W/(1.45*height)))
		if !p.shown {
			p.shown = true
			p.scroll.To(float64(max(0, slices.Index(all, p.chosen)/columns-(rows-1))) * (height + gap))
		}
		list.CutTop(4, 0)
		for i, m := range all {
			if r := list.Cell(i, columns, height, gap); r.Bottom() > room.Y-height && r.Y < room.Bottom()+height {
				p.drawMap(s, m, r)
			}
		}
		list.CutTop(gfx.GridHeight(len(all), columns, height, gap)-gap, 0)
	})
	p.drawDetails(s, side)

	if s.Button("Back", foot.CutLeft(130, 20), ui.Plain).Clicked || s.Key(ebiten.KeyEscape) {
		p.goBack(s)
	}
	next := foot.CutRight(300, 20)
	if len(s.Library.Mutators.All()) > 0 {
		p.drawMutators(s, foot.CutLeft(350, 20))
	}
	all := s.Library.Difficulties.All()
	foot = foot.CutRight(min(foot.W, 130*float64(len(all))), 0)
	for i, d := range all {
		cell := foot.Column(i, len(all), 8)
		s.Text(d.Name, cell.Inset(6, 0), p.drawDifficulty(s, d, cell).Caption())
	}
	if s.Button("Choose a hero", next, ui.Primary).Clicked {
		p.chooseHero(s, p)
	}
}

func (p *customGame) goBack(s *shell.Shell) {
	if len(s.Library.Campaigns.All()) == 0 {
		s.Go(&title{stage: p.stage})
	} else {
		s.Go(newWorldMap(s, plan{stage: p.stage, difficulty: p.difficulty}))
	}
}

func (p *customGame) drawMap(s *shell.Shell, m *content.Map, r gfx.Rect) {
	if s.Face(m.Name, r, ui.Chosen.When(m == p.chosen)).Clicked {
		p.chosen, p.details = m, ui.Scroll{}
	}
	inside := r.Inset(6, 6)
	p.previews.draw(s, m, inside.CutTop(inside.H-44, 4))
	inside = inside.Inset(4, 0)
	line := inside.CutTop(22, 0)
	s.Stars(line.CutRight(51, 2).Inset(0, 2), s.Scores.Stars(m.ID))
	s.Text(m.Name, line, ui.Heading.Sized(16))
	s.Text(traits(m), inside, ui.Small.Sized(12))
}

func (p *customGame) drawMutators(s *shell.Shell, r gfx.Rect) {
	look := ui.Chosen.When(len(p.mutators) > 0)
	if s.Face("Mutators", r, look).Clicked {
		s.Open(&mutatorPicker{plan: &p.plan, library: s.Library})
	}
	r = r.Inset(14, 7)
	s.Text("Mutators", r.CutLeft(84, 4), look.Caption().Aligned(gfx.Left))
	if len(p.mutators) == 0 {
		s.Text("None chosen", r, ui.Small.Sized(14).Aligned(gfx.Right))
		return
	}
	s.Text(words.Multiplier(content.ScoreOf(p.mutators)), r.CutRight(60, 6), ui.Strong.Sized(16).In(ui.Gold).Aligned(gfx.Right))
	drawMutatorIcons(s, p.setup(s).Loadout.Mutators, r)
}

func (p *customGame) drawDetails(s *shell.Shell, r gfx.Rect) {
	s.Panel(r)
	inside := r.Inset(16, 14)
	s.Text(p.chosen.Name, inside.CutTop(28, 4), ui.Heading.Sized(22))
	s.Scrolled(&p.details, inside, func(room *gfx.Rect) {
		s.Paragraph(p.chosen.Description, room, ui.Body)
		room.CutTop(8, 0)
		s.CardBody(p.briefing.of(s, &p.plan), room)
		if len(p.mutators) > 0 {
			room.CutTop(6, 0)
			s.Paragraph("A game with mutators earns no stars.", room, ui.Small.Sized(13).In(ui.Gold))
		}
		s.Rule(room.CutTop(20, 0))
		drawTopScores(s, p.chosen.ID, room)
	})
}
