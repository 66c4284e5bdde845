package menus

import (
	"cmp"

	"crawler/content"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/play/store"
)

// stopPanel is the state of the panel beside the world.
type stopPanel struct {
	tab      int
	scroll   ui.Scroll
	previews previews
	briefing briefing
}

func (w *worldMap) drawPanel(s *shell.Shell, r gfx.Rect) {
	s.Floating(r)
	room, lock := r.Inset(14, 12), w.lock(s, w.stop)
	line := room.CutTop(28, 0)
	s.Stars(line.CutRight(63, 4).Inset(0, 3), s.Scores.Stars(w.chosen.ID))
	s.Text(w.chosen.Name, line, ui.Heading.Sized(22))
	s.Text(traits(w.chosen), room.CutTop(18, 5), ui.Small)
	w.panel.previews.draw(s, w.chosen, room.CutTop(room.W*9/16, 8))

	next, difficulties := room.CutBottom(44, 8), room.CutBottom(46, 8)
	var challenges gfx.Rect
	if n := len(w.stop.Challenges); n > 0 {
		challenges = room.CutBottom(22+float64(n)*(challengeHeight+challengeGap), 4)
	}
	w.drawTabs(s, room)
	w.drawChallenges(s, challenges)
	for i, d := range s.Library.Difficulties.All() {
		cell := difficulties.Column(i, len(s.Library.Difficulties.All()), 5)
		look := w.drawDifficulty(s, d, cell)
		cell = cell.Inset(4, 4)
		s.Text(d.Name, cell.CutTop(21, 0), look.Caption().Sized(14))
		s.Stars(gfx.Around(cell.Centre(), min(cell.W, 48), 15), s.Scores.StarsOf(w.play("", d.ID)))
	}
	label, look := "Choose a hero", ui.Primary
	if lock != "" {
		label, look = "Locked", ui.Dimmed
	}
	if s.Button(label, next, look).Clicked {
		w.goOn(s)
	}
}

// play picks out the games on the plan's map with its challenge, or with none.
func (p *plan) play(hero, difficulty content.ID) store.Play {
	play := store.Play{Map: p.chosen.ID, Character: hero, Difficulty: difficulty}
	if len(p.mutators) > 0 {
		play.Mutator = p.mutators[0].ID
	}
	return play
}

func (w *worldMap) drawTabs(s *shell.Shell, room gfx.Rect) {
	tabs := []struct {
		name string
		draw func(*shell.Shell, *gfx.Rect)
	}{
		{"Story", w.drawStory}, {"Rules", w.drawRules}, {"Stars", w.drawStars},
		{"Scores", func(s *shell.Shell, page *gfx.Rect) { drawTopScores(s, w.chosen.ID, page) }},
	}
	row := room.CutTop(26, 7)
	for i, tab := range tabs {
		cell, look := row.Column(i, len(tabs), 4), ui.Chosen.When(i == w.panel.tab)
		if s.Face(tab.name, cell, look).Clicked {
			w.panel.tab, w.panel.scroll = i, ui.Scroll{}
		}
		s.Text(tab.name, cell, look.Caption().Sized(13))
	}
	s.Scrolled(&w.panel.scroll, room, func(page *gfx.Rect) { tabs[w.panel.tab].draw(s, page) })
}

// drawStory keeps a stop's story back until it is open, and its ending until it has been won.
func (w *worldMap) drawStory(s *shell.Shell, page *gfx.Rect) {
	progress := s.Progress()
	if lock := w.lock(s, w.stop); lock != "" {
		s.Paragraph(lock, page, ui.Strong.In(ui.Gold))
		page.CutTop(6, 0)
		s.Paragraph(w.chosen.Description, page, ui.Body.In(ui.Muted))
	} else {
		s.Paragraph(cmp.Or(w.stop.Intro, w.chosen.Description), page, ui.Body)
	}
	if progress.Won(w.stop.Map) && w.stop.Outro != "" {
		s.Rule(page.CutTop(14, 0))
		s.Paragraph(w.stop.Outro, page, ui.Body)
	}
	page.CutTop(8, 0)
	for _, id := range w.stop.Unlocks {
		hero := s.Library.Characters.Get(id)
		if !progress.HeroNeed(hero, s.Library.Rules.GetOrFirst(w.chosen.Rules)).Met() {
			row := page.CutTop(40, 3)
			s.Well(row)
			s.Picture(words.Picture(hero.Graphic), row.CutLeft(row.H+6, 2), gfx.White)
			s.Text("A victory unlocks the "+hero.Name, row.Inset(2, 0), ui.Strong.Sized(13).In(ui.Green))
		}
	}
}

func (w *worldMap) drawRules(s *shell.Shell, page *gfx.Rect) {
	s.Paragraph(w.chosen.Description, page, ui.Body.Sized(13))
	page.CutTop(6, 0)
	s.CardBody(w.panel.briefing.of(s, &w.plan), page)
}

// drawStars tables the stars by hero and difficulty.
func (w *worldMap) drawStars(s *shell.Shell, page *gfx.Rect) {
	const nameWidth = 92
	difficulties, head := s.Library.Difficulties.All(), page.CutTop(18, 1)
	head.CutLeft(nameWidth, 0)
	for i, d := range difficulties {
		s.Text(d.Name, head.Column(i, len(difficulties), 0), ui.Small.Aligned(gfx.Centre))
	}
	for _, hero := range s.Library.Characters.All() {
		row := page.CutTop(22, 0)
		s.Text(hero.Name, row.CutLeft(nameWidth, 0), ui.Body.Sized(13))
		for i, d := range difficulties {
			cell := row.Column(i, len(difficulties), 0)
			s.Stars(gfx.Around(cell.Centre(), min(cell.W, 48), 15), s.Scores.StarsOf(w.play(hero.ID, d.ID)))
		}
	}
	if all := s.Scores.Stars(w.chosen.ID); len(w.mutators) == 0 && all > s.Scores.StarsOf(w.play("", "")) {
		s.Paragraph("An older victory, whose hero and difficulty were not kept, earned "+words.Plural(all, "star", "stars")+".", page, ui.Small)
	}
}

const challengeHeight, challengeGap = 36, 4

func (w *worldMap) drawChallenges(s *shell.Shell, room gfx.Rect) {
	if len(w.stop.Challenges) == 0 {
		return
	}
	progress, head := s.Progress(), room.CutTop(22, 0)
	open := progress.Won(w.stop.Map)
	s.Text("Challenges", head, ui.Heading.Sized(15))
	if !open {
		s.Text("Win the map first", head, ui.Small.Aligned(gfx.Right))
	}
	for _, id := range w.stop.Challenges {
		m, r := s.Library.Mutators.Get(id), room.CutTop(challengeHeight, challengeGap)
		look := cmp.Or(ui.Chosen.When(w.has(m)), ui.Dimmed.When(!open))
		touch := s.Face(m.Name, r, look)
		if touch.Hot {
			s.Tip(r, words.Book{Library: s.Library}.Mutator(m))
		}
		switch {
		case !touch.Clicked:
		case !open:
			s.Speaker.Play(sound.Refuse, 0)
		case w.has(m):
			w.mutators = nil
		default:
			w.mutators = []*content.Mutator{m}
		}
		r = r.Inset(4, 3)
		s.Picture(words.Picture(m.Graphic), r.CutLeft(r.H, 8), look.Tint())
		note, style := r.CutRight(70, 0).Move(-4, 0), ui.Strong.Sized(13).Aligned(gfx.Right)
		if progress.Beaten(w.stop.Map, id) {
			s.Amount(note, "crown", "Won", style.In(ui.Green))
		} else {
			s.Text(words.Multiplier(m.Score), note, style.In(ui.Muted))
		}
		s.Text(m.Name, r, look.Caption().Sized(14).Aligned(gfx.Left))
	}
}
