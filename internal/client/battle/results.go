package battle

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/menus"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/play/match"
	"crawler/internal/play/progress"
	"crawler/internal/play/store"
	"crawler/maps"
)

// ending is what a game that is over keeps for its results.
type ending struct {
	// overFor is the seconds since the game ended.
	overFor  float64
	unlocked progress.Gains
	review   *review
}

// watchForEnd lets the last animation play, and then shows the results.
func (b *Battle) watchForEnd(s *shell.Shell, seconds float64) {
	const wait = 2.2
	if !b.Match().Over() {
		b.overFor = 0
		return
	}
	if b.review == nil && b.World().Ledger().Outcome == ecs.Lost {
		b.review = startReview(b.Match())
	}
	if s.Top() != nil || b.overFor >= wait || b.view.DeathLeft() > 0 {
		return
	}
	if b.overFor += seconds; b.overFor >= wait {
		b.TakeOver()
		b.openResults(s)
	}
}

func (b *Battle) openResults(s *shell.Shell) {
	if b.teacher != nil {
		b.openMenu(s)
	} else {
		s.Open(&results{battle: b, openedAt: s.Time})
	}
}

// results is the end screen: the stars of a victory, or the report of a defeat.
type results struct {
	battle   *Battle
	openedAt float64
	scroll   ui.Scroll
}

func (d *results) Draw(s *shell.Shell) {
	b, w := d.battle, d.battle.World()
	var foot gfx.Rect
	column, columns := 0, 4
	button := func() gfx.Rect {
		column++
		return foot.Column(column-1, columns, 10)
	}
	if b.trial != nil {
		columns--
	}
	if l := w.Ledger(); l.Outcome == ecs.Won && b.trial != nil {
		foot, columns = d.drawVictory(s), 2
	} else if l.Outcome == ecs.Won {
		endless := b.allows(ecs.Command{Do: ecs.Endless})
		if foot = d.drawVictory(s); endless {
			columns++
		}
		if d.drawNextMap(s, button()); endless {
			d.drawEndless(s, button())
		}
	} else {
		room := s.DialogIn(ui.Red, fmt.Sprintf("Defeat on wave %d", l.Wave), 1100, 690)
		foot = room.CutBottom(44, 14)
		d.drawScore(s, &room)
		d.drawReport(s, room)
		if s.Button("Rewind", button(), ui.Primary.When(b.trial == nil)).Clicked {
			s.Open(&rewindDialog{battle: b})
		}
	}
	switch {
	case b.trial != nil:
		if s.Button("Play again", button(), ui.Plain).Clicked {
			b.trial.again(s)
		} else if s.Button("Back to the workshop", button(), ui.Primary).Clicked || s.Key(ebiten.KeyEscape) {
			b.trial.back()
		}
	case s.Button("Play again", button(), ui.Plain).Clicked:
		b.restart(s)
	case s.Button("Watch replay", button(), ui.Plain).Clicked:
		s.Watch(b.Match().Record())
	case s.Button("Title", button(), ui.Plain).Clicked:
		s.Go(menus.Title(s))
	case s.Key(ebiten.KeyEscape):
		s.Close()
	}
}

func (d *results) drawEndless(s *shell.Shell, r gfx.Rect) {
	touch := s.Button("Play on", r, ui.Plain)
	if touch.Hot {
		s.Say(r, "Endless play", "The waves keep growing until you fall. Your stars are safe, and the score goes on rising.")
	}
	if touch.Clicked {
		d.battle.do(ecs.Command{Do: ecs.Endless})
		s.Close()
		// The last boss's chest is of use only now.
		for _, chest := range d.battle.World().All(components.Chest) {
			if chest.Loot().Holder == 0 {
				s.Open(&offer{battle: d.battle, holder: chest.ID()})
			}
		}
	}
}

func (d *results) drawScore(s *shell.Shell, room *gfx.Rect) {
	w := d.battle.World()
	note := fmt.Sprintf("%s · %s · %s", w.Map().Name, w.Hero().Def().Name, w.Difficulty().Name)
	if mutators := w.Mutators(); len(mutators) > 0 {
		note += " · mutators " + words.Multiplier(content.ScoreOf(mutators))
	}
	note += d.standing(s)
	s.Text("Score "+words.Count(w.Score()), room.CutTop(30, 0), ui.Heading.Sized(22).In(ui.Parchment).Aligned(gfx.Centre))
	s.Text(note, room.CutTop(20, 14), ui.Small.Sized(14).Aligned(gfx.Centre))
}

// standing says how a game's score counts.
func (d *results) standing(s *shell.Shell) (note string) {
	m := d.battle.Match()
	credit, w := m.Credit(), m.World()
	switch {
	case d.battle.trial != nil:
		return " · not scored: tried in the workshop"
	case m.Reloaded():
		return " · not scored: the packs were edited in play"
	case credit.By == match.Computer:
		return " · not scored: played by a bot or a script"
	case !m.Scored():
		return " · not scored: the save does not say who played"
	}
	if m.Assisted() {
		note += " · assisted"
	}
	if credit.Modded {
		note += " · modded"
	}
	rivals := s.Scores.Top(w.Map().ID)
	if len(w.Mutators()) > 0 {
		rivals = s.Scores.TopMutated(w.Map().ID)
	}
	rivals = slices.DeleteFunc(rivals, func(score store.Score) bool { return score.Modded != credit.Modded })
	if len(rivals) > 0 && rivals[0].Points <= w.Score() {
		note += " · your best here"
	}
	return note
}

func (d *results) drawRecord(s *shell.Shell, room gfx.Rect) {
	w := d.battle.World()
	l := w.Ledger()
	total := max(1, l.Damage.Hero.Add(l.Damage.Towers).Add(l.Damage.Traps).Add(l.Damage.NPCs))
	share := func(part maps.Fixed) string { return words.Percent(part.Div(total)) }
	s.Well(room)
	for i, fact := range []words.Fact{
		{Icon: "life", Label: "Lives kept", Value: fmt.Sprintf("%d of %d", l.Lives, w.FullLives())}, {Icon: "upgrade", Label: "Damage by towers", Value: share(l.Damage.Towers)},
		{Icon: "skull", Label: "Kills", Value: words.Count(l.Kills)}, {Icon: "crown", Label: "Damage by the hero", Value: share(l.Damage.Hero)},
		{Icon: "rate", Label: "Time", Value: words.Clock(l.Tick)}, {Icon: "gear", Label: "By traps and allies", Value: share(l.Damage.Traps.Add(l.Damage.NPCs))},
	} {
		s.Fact(fact, room.Inset(24, 0).Column(i%2, 2, 48).Inset(0, (room.H-84)/2).Cell(i/2, 1, 28, 0))
	}
}
