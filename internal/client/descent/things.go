package descent

import (
	"cmp"
	"fmt"
	"strings"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/play/descent"
	"crawler/maps"
)

var familyColor = gfx.Hex(0x6fe0cf)

// tintOf returns the colour of a thing's frame and name.
func tintOf(t descent.Thing) gfx.Color {
	switch t.Kind {
	case descent.Relic, descent.Change, descent.Item:
		return ui.RarityColor(t.Rarity)
	case descent.Family:
		return familyColor
	case descent.Curse, descent.Lives:
		return ui.Red
	default:
		return ui.Gold
	}
}

// cardOf returns a thing's card, with how it combines with what the player owns.
func (j *journey) cardOf(t descent.Thing) *card {
	l := j.run.Library()
	c := &card{Card: j.book.Thing(t), tint: tintOf(t), heard: true, turnsAt: -turnTime - burstTime}
	switch t.Kind {
	case descent.Family:
		first := l.Towers.Get(t.ID)
		c.kind, c.Facts, c.synergies = "Tower family · "+strings.ToLower(c.Subtitle), keyFacts(c.Facts), j.book.Synergies(first, j.owned())
		// A tower's description says what it is for, so that leads, and its rules are the small print.
		c.Notes, c.Description = []words.Note{{Text: c.Description}}, (&words.Card{Notes: c.Notes}).Gist()
		for _, tower := range l.Family(first)[1:] {
			c.upgrades = append(c.upgrades, j.book.Definition(ecs.NewDef(l, components.Tower, tower.ID), ecs.Unscaled()))
		}
	case descent.Relic, descent.Change:
		relic := l.Relics.Get(t.ID)
		if c.kind, c.synergies = "Relic", j.book.Synergies(relic, j.owned()); relic.Family != "" {
			c.kind = "Change to your " + l.Towers.Get(relic.Family).Name
		}
	case descent.Item:
		c.kind = c.Subtitle + ", for your hero"
	case descent.Lives:
		c.Description = fmt.Sprintf("You have %d now. Nothing heals you past %d.", j.run.Holdings().Lives, j.run.FullLives())
	default:
	}
	return c
}

// keyFacts keeps those by which towers are compared.
func keyFacts(facts []words.Fact) (kept []words.Fact) {
	for _, fact := range facts {
		if fact.Icon == "coin" || fact.Icon == "upgrade" || fact.Icon == "range" {
			kept = append(kept, fact)
		}
	}
	return kept
}

// groups names the parts of a build, in order.
var groups = [...]string{"Towers", "Relics", "Talents", "Items", "Curses"}

// shelved is one part of the player's build.
type shelved struct {
	// group indexes groups.
	group int
	card  words.Card
	tint  gfx.Color
	// definition is that of a family or a relic.
	definition any
}

// shelve lists the build. On a floor, it has the items and talents that the hero has gained there.
func (j *journey) shelve() (all []shelved) {
	l, summary := j.run.Library(), j.run.Summary()
	add := func(group int, t descent.Thing, definition any) {
		card := j.book.Thing(t)
		t.Rarity = *cmp.Or(card.Rarity, new(content.Common))
		all = append(all, shelved{group, card, tintOf(t), definition})
	}
	for _, id := range summary.Towers {
		add(0, descent.Thing{Kind: descent.Family, ID: id}, l.Towers.Get(id))
	}
	for _, id := range summary.Relics {
		add(1, descent.Thing{Kind: descent.Relic, ID: id}, l.Relics.Get(id))
	}
	for _, id := range summary.Talents {
		all = append(all, shelved{group: 2, card: j.book.Talent(l.Talents.Get(id)), tint: ui.Violet})
	}
	for _, id := range summary.Items {
		add(3, descent.Thing{Kind: descent.Item, ID: id}, nil)
	}
	for _, id := range summary.Curses {
		add(4, descent.Thing{Kind: descent.Curse, ID: id}, nil)
	}
	return all
}

func (t *shelved) draw(s *shell.Shell, r gfx.Rect) { drawToken(s, r, t.card.Picture, t.tint) }

// drawToken draws a picture in a small frame.
func drawToken(s *shell.Shell, r gfx.Rect, picture content.Ref, tint gfx.Color) {
	s.Round(r, 7, ui.Night.Mix(tint, 0.08), ui.Night.Mix(tint, 0.24))
	s.Outline(r, 7, 1, tint.Fade(0.8), tint.Fade(0.4))
	if gfx.IsSheet(picture) {
		s.Figure(picture, r.Inset(r.W/10, r.H/10), gfx.White)
	} else {
		s.Picture(picture, r.Inset(1.5, 1.5), gfx.White)
	}
}

// explain makes a rectangle a widget that only shows a card, so that the keyboard can reach that too.
func explain(s *shell.Shell, r gfx.Rect, card words.Card) (hot bool) {
	touch := s.Touch(card.Title, r)
	if touch.Hot {
		s.Outline(r.Inset(-2, -2), 8, 1.5, gfx.White.Fade(0.8), gfx.White.Fade(0.5))
		s.Tip(r, card)
	}
	return touch.Hot
}

var entryStyle = ui.Body.Sized(12.5)

// drawEntry draws a card in a row: its picture, its name, what it is here, and as much of what it does as fits.
func drawEntry(s *shell.Shell, r gfx.Rect, card *words.Card, tint gfx.Color, aside string) (hot bool) {
	hot = explain(s, r, *card)
	const side = 44
	drawToken(s, gfx.Around(r.CutLeft(side, 8).Centre(), side, side), card.Picture, tint)
	r = r.Inset(0, max(0, r.H-19-s.ParagraphHeight(card.Gist(), r.W, entryStyle))/2)
	line := r.CutTop(19, 0)
	if card.Rarity != nil {
		aside = strings.TrimSpace(words.Name(*card.Rarity) + " " + strings.ToLower(aside))
		s.Amount(line.CutRight(s.TextWidth(aside, ui.Small)+21, 4), words.Gem(*card.Rarity), aside, ui.Small.In(tint))
	} else {
		s.Text(aside, line.CutRight(s.TextWidth(aside, ui.Small)+1, 4), ui.Small)
	}
	s.Text(card.Title, line, ui.Strong.In(tint.Mix(gfx.White, 0.25)))
	drawLines(s, card.Gist(), r, entryStyle)
	return hot
}

// drawLines draws as many whole lines of a paragraph as fit, and marks where it is cut short.
func drawLines(s *shell.Shell, text string, r gfx.Rect, style gfx.Style) {
	lines, fit := s.Wrap(text, r.W, style), int((r.H+2)/style.Leading())
	for i, line := range lines[:max(0, min(fit, len(lines)))] {
		if i == fit-1 && fit < len(lines) {
			line = s.Wrap(line, r.W-12, style)[0] + "…"
		}
		s.Text(line, r.CutTop(style.Leading(), 0), style)
	}
}

// perilText says what one level of peril adds, apart from the score.
func perilText(l *content.Library, peril *content.Peril) string {
	hardship := *peril
	hardship.Score = maps.One
	return strings.Join(words.PerilRules(l, &hardship), " ")
}

// perilCard lists what all the levels of peril up to one add.
func perilCard(l *content.Library, def *content.Descent, level int) words.Card {
	card := words.Card{Title: fmt.Sprint("Peril ", level), Subtitle: "Score " + words.Multiplier(def.PerilAt(level).Score), Picture: art("peril")}
	sum := def.PerilAt(level)
	sum.Score = maps.One
	for _, rule := range words.PerilRules(l, &sum) {
		card.Notes = append(card.Notes, words.Note{Text: rule})
	}
	return card
}
