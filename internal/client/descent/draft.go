package descent

import (
	"fmt"

	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/play/descent"
)

// draft is the choice of one card after a floor, or of one item from a chest.
type draft struct {
	room
	cards             []*card
	title, line, pass string
	// spoils are what the floor has just paid.
	spoils []shelved
}

func newDraft(j *journey) *draft {
	d := &draft{room: newRoom(j), title: "A chest: take one", line: "It goes into the bag if your hero has no free slot.", pass: "Leave them"}
	for i, offer := range j.run.Offers() {
		c := j.cardOf(offer.Thing)
		// A rarer card keeps the player waiting a little longer.
		c.heard, c.turnsAt = false, 0.65+0.2*float64(i)+0.5*c.splendour()
		d.cards = append(d.cards, c)
	}
	if j.run.Phase() == descent.AtChest {
		return d
	}
	d.title, d.line, d.pass = "Take one with you", "", "Take none"
	if coins := j.run.Def().Draft.Skip; coins > 0 {
		d.pass = "Take " + words.Plural(coins, "coin", "coins") + " instead"
	}
	step := j.run.Steps()[j.run.Depth()-1]
	paid := descent.Thing{Kind: descent.Coins, Amount: step.Coins}
	for _, t := range step.Reward {
		if t.Kind == descent.Coins {
			paid.Amount += t.Amount
		} else {
			d.spoils = append(d.spoils, shelved{card: j.book.Thing(t), tint: tintOf(t)})
		}
	}
	if paid.Amount > 0 {
		d.spoils = append(d.spoils, shelved{card: j.book.Thing(paid), tint: tintOf(paid)})
	}
	return d
}

func (d *draft) Draw(s *shell.Shell) {
	d.draw(s, func(stage gfx.Rect) {
		const widest, gap = 300, 36
		drawHeading(s, stage.Move(0, -4), d.title, d.line)
		count := float64(len(d.cards))
		row := gfx.Around(gfx.V(stage.Centre().X, stage.Y+352), min(stage.W-60, count*(widest+gap)-gap), 476)
		for i := range d.cards {
			d.drawCard(s, i, row.Column(i, len(d.cards), gap*min(1, 3/count)))
		}
		foot := gfx.R(row.X, stage.Y+608, row.W, 40)
		if len(d.cards) < 3 {
			foot = gfx.Around(foot.Centre(), 3*(widest+gap)-gap, foot.H)
		}
		if s.Button(d.pass, foot.CutRight(240, 16), ui.Plain).Clicked && d.age > d.cards[0].turnsAt {
			d.takeAndLeave(s, descent.Pass, sound.Coin, 0.1)
		}
		d.drawSpoils(s, foot)
	})
}

func (d *draft) drawCard(s *shell.Shell, i int, r gfx.Rect) {
	c := d.cards[i]
	touch := s.Touch(fmt.Sprintf("Card %d: %s", i+1, c.Title), r)
	if (touch.Clicked || numberKey(s, i)) && c.faceUp(d.age) {
		d.takeAndLeave(s, i, sound.Upgrade, 0.7)
	}
	hot := touch.Hot && c.faceUp(d.age) || d.leaving() && d.chosen == i
	if hot {
		d.marked = c.synergies
	}
	// Each is dealt from below, and those that are passed over sink again.
	away := 1 - eased(d.age-0.08*float64(i), 0.45)
	if d.leaving() && d.chosen != i {
		away = d.sinceChoice(0.45)
	}
	r = c.hover(r, hot, d.step).Move(0, away*s.Bounds().H)
	if foot := c.draw(s, r, d.age, 14); c.faceUp(d.age) {
		s.Text(fmt.Sprint(i+1), foot, ui.Small.Aligned(gfx.Centre))
	}
	if touch.Focused && c.cramped && c.faceUp(d.age) {
		s.Tip(r, c.Card) // The keyboard cannot scroll it.
	}
	if d.leaving() && d.chosen == i {
		drawBurst(s, r.Centre(), 320, (d.age-d.chosenAt)/0.8, 30, c.tint)
	}
}

// drawSpoils says what the floor itself has paid.
func (d *draft) drawSpoils(s *shell.Shell, r gfx.Rect) {
	if len(d.spoils) == 0 {
		return
	}
	const label = 110
	width := label + 14.0
	for _, thing := range d.spoils {
		width += 54 + s.TextWidth(thing.card.Title, ui.Strong)
	}
	r = r.CutLeft(min(r.W, width), 0)
	s.Panel(r)
	r = r.Inset(12, 4)
	s.Text("The floor paid", r.CutLeft(label-10, 0), ui.Small.Sized(14))
	for i := range d.spoils {
		thing := &d.spoils[i]
		cell := r.CutLeft(min(r.W, 42+s.TextWidth(thing.card.Title, ui.Strong)), 12)
		explain(s, cell, thing.card)
		thing.draw(s, cell.CutLeft(cell.H, 6))
		s.Text(thing.card.Title, cell, ui.Strong.In(thing.tint.Mix(gfx.White, 0.25)))
	}
}
