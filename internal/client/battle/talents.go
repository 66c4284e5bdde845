package battle

import (
	"cmp"
	"fmt"
	"slices"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
)

// talentCard describes a talent with the hero's present strength.
func (a *arena) talentCard(id content.ID) words.Card {
	hero := a.book.World.Hero()
	return a.book.TalentFor(a.book.Library.Talents.Get(id), hero.Def().Attack.FightingStyle, hero.Stats().Power)
}

// announceTalent tells of a choice that a new level brings. The fight goes on, since the choice can wait.
func (b *Battle) announceTalent(w *ecs.World, level int) {
	brought := func(c content.TalentChoice) bool { return c.Level == level && !w.Chosen(&c) }
	if !b.Piloted() && !w.NoHero() && slices.ContainsFunc(w.TalentChoices(), brought) {
		b.shell.NotifyWith(gfx.Icon("star"), b.shell.Keyed(w.Hero().Def().Name+" can learn a talent", shell.Talents), ui.Gold)
	}
}

// offerTalent draws a glowing button while a choice waits, and reports whether it did.
func (b *Battle) offerTalent(s *shell.Shell, r gfx.Rect) bool {
	if b.World().OpenChoice() == nil || b.Match().Over() || b.World().NoHero() {
		return false
	}
	r = r.Inset(2, 2)
	if s.Face("New talent", r, ui.Primary).Clicked {
		b.openTalents(s, nil)
	}
	s.Highlight(r)
	s.Amount(r.Inset(4, 0), "star", s.Keyed("New talent", shell.Talents), ui.Primary.Caption())
	return true
}

// drawLearned shows on the hero's sheet how each choice stands. A click opens it.
func (b *Battle) drawLearned(s *shell.Shell, room *gfx.Rect) {
	const columns = 4
	w, choices := b.World(), b.World().TalentChoices()
	for i := range choices {
		choice, r := &choices[i], room.Cell(i, columns, rowHeight+6, rowGap)
		learned, due := slices.IndexFunc(choice.Choices, w.Knows), choice.Level <= w.Hero().Career().Level
		touch := s.Face(fmt.Sprint("Talent of level ", choice.Level), r, ui.Dimmed.When(learned < 0 && !due))
		card := words.Card{Title: fmt.Sprint("A talent at level ", choice.Level), Hint: "Click to see the choice."}
		if learned >= 0 {
			card = b.talentCard(choice.Choices[learned])
			s.Picture(card.Picture, r.Inset(3, 3), gfx.White)
		} else {
			s.Text(fmt.Sprint(choice.Level), r, ui.Heading.Sized(20).In(ui.Muted).Aligned(gfx.Centre))
		}
		if learned < 0 && due {
			s.Highlight(r.Inset(4, 4))
		}
		if touch.Hot {
			s.Tip(r, card)
		}
		if touch.Clicked {
			b.openTalents(s, choice)
		}
	}
	if len(choices) > 0 {
		room.CutTop(gfx.GridHeight(len(choices), columns, rowHeight+6, rowGap), 6)
	}
}

// talentDialog sets the talents of one choice side by side.
type talentDialog struct {
	battle *Battle
	choice *content.TalentChoice
	cards  []words.Card
	pages  []ui.Scroll
}

// openTalents opens a choice. Without one, that is the first that has not been made, or else the last.
func (b *Battle) openTalents(s *shell.Shell, choice *content.TalentChoice) {
	w, choices := b.World(), b.World().TalentChoices()
	if len(choices) == 0 {
		return
	}
	next := slices.IndexFunc(choices, func(c content.TalentChoice) bool { return !w.Chosen(&c) })
	if next < 0 {
		next = len(choices) - 1
	}
	d := &talentDialog{battle: b}
	d.turnTo(cmp.Or(choice, &choices[next]))
	s.Open(d)
}

func (d *talentDialog) turnTo(choice *content.TalentChoice) {
	d.choice, d.cards, d.pages = choice, nil, make([]ui.Scroll, len(choice.Choices))
	for _, id := range choice.Choices {
		d.cards = append(d.cards, d.battle.talentCard(id))
	}
}

func (d *talentDialog) Draw(s *shell.Shell) {
	w := d.battle.World()
	room := s.Dialog(w.Hero().Def().Name+"'s talents", max(780, 48+290*float64(len(d.cards))), 600)
	foot, tabs, choices := room.CutBottom(40, 12), room.CutTop(34, 10), w.TalentChoices()
	// The cards come first, so that the keyboard's focus starts on them.
	for i, choice, columns := 0, d.choice, len(d.cards); i < columns && d.choice == choice; i++ {
		d.drawTalent(s, room.Column(i, columns, 14), i)
	}
	for i := range choices {
		if s.Button(fmt.Sprint("Level ", choices[i].Level), tabs.Column(i, len(choices), 6), ui.Chosen.When(&choices[i] == d.choice)).Clicked {
			d.turnTo(&choices[i])
		}
	}
	label := "Later"
	if w.OpenChoice() == nil {
		label = "Close"
	}
	s.CloseButton(label, foot.CutRight(150, 12))
	s.Text("You keep the one that you learn for the rest of this game.", foot, ui.Small.Sized(14))
	if s.Pressed(shell.Talents) {
		s.Close()
	}
	d.battle.drawRefusal(s)
}

func (d *talentDialog) drawTalent(s *shell.Shell, r gfx.Rect, i int) {
	b, w, card := d.battle, d.battle.World(), &d.cards[i]
	command := ecs.Command{Do: ecs.Learn, Talent: d.choice.Choices[i]}
	label, look, tint := "Learn", ui.Primary, ui.Violet
	switch {
	case w.Knows(command.Talent):
		label, look, tint = "Learned", ui.Chosen, ui.Gold
	case w.Chosen(d.choice):
		label, look, tint = "Passed over", ui.Dimmed, ui.Muted.Shade(0.5)
	case !b.allows(command):
		label, look = fmt.Sprint("At level ", d.choice.Level), ui.Dimmed
	}
	s.Well(r)
	s.Outline(r, 7, 1.5, tint, tint.Shade(0.4))
	room := r.Inset(16, 12)
	stand, button := room.CutTop(84, 4), room.CutBottom(38, 8)
	s.Clip(r).Glow(stand.Centre(), 130, 70, tint.Light(0.35))
	s.Picture(card.Picture, stand, gfx.White)
	s.Text(card.Title, room.CutTop(26, 4), ui.Heading.Sized(20).Aligned(gfx.Centre))
	s.Scrolled(&d.pages[i], room, func(page *gfx.Rect) {
		s.Paragraph(card.Description, page, ui.Small.Sized(14))
		page.CutTop(4, 0)
		s.CardBody(card, page)
	})
	touch := s.Face("Learn "+card.Title, button, look)
	s.Text(label, button, look.Caption().Sized(16))
	if !touch.Clicked || !b.do(command) {
		return
	}
	s.Speaker.Play(sound.LevelUp, 0)
	if next := w.OpenChoice(); next != nil {
		d.turnTo(next)
	} else {
		s.Close()
	}
}
