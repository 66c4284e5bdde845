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

// pedlar is the shop before a floor.
type pedlar struct {
	room
	wares []ware
	// shown indexes the ware whose card is held up.
	shown  int
	saying string
	scroll ui.Scroll
}

type ware struct {
	descent.Offer
	card *card
	// soldAt is the age at which it was bought here, or 0.
	soldAt float64
}

func newPedlar(s *shell.Shell, j *journey) *pedlar {
	p := &pedlar{room: newRoom(j), saying: "Hardly used. The last owners hardly had the chance."}
	for _, offer := range j.run.Offers() {
		p.wares = append(p.wares, ware{Offer: offer, card: j.cardOf(offer.Thing)})
	}
	s.Speaker.Play(sound.Chest, 0)
	return p
}

func (p *pedlar) Draw(s *shell.Shell) {
	p.draw(s, func(stage gfx.Rect) {
		drawHeading(s, stage, "The pedlar", "")
		room := gfx.R(stage.X+24, stage.Y+114, stage.W-54, 476)
		p.drawStall(s, room.CutLeft(400, 16))
		held := room.CutRight(300, 22)
		s.Scrolled(&p.scroll, room, func(list *gfx.Rect) {
			const columns, gap = 3, 10
			height := min(190, max(148, (room.H+gap-8)/float64(max(1, (len(p.wares)+columns-1)/columns))-gap))
			list.CutTop(max(4, (room.H+gap-gfx.GridHeight(len(p.wares), columns, height, gap))/2), 0)
			for i := range p.wares {
				p.drawWare(s, i, list.Cell(i, columns, height, gap))
			}
			list.CutTop(gfx.GridHeight(len(p.wares), columns, height, gap)-gap, 0)
		})
		if len(p.wares) > 0 {
			p.marked = p.wares[p.shown].card.synergies
			p.wares[p.shown].card.draw(s, held, p.age, 0)
		}
		if s.Button("On to the floor", gfx.R(held.X, stage.Y+606, held.W, 42), ui.Primary).Clicked {
			p.takeAndLeave(s, descent.Pass, sound.Lever, 0)
		}
	})
}

func (p *pedlar) drawStall(s *shell.Shell, r gfx.Rect) {
	stall := r.CutTop(r.W, 14)
	s.Glow(gfx.V(stall.Centre().X, stall.Bottom()-6), 280, 50, gfx.Black.Fade(0.9))
	s.Picture(art("stall"), stall, gfx.White)
	s.Glow(gfx.V(stall.X+stall.W*0.815, stall.Y+stall.H*0.36), 70, 70, firelight.Light(0.5*flicker(s.Time)))
	style := ui.Body.Sized(16).Aligned(gfx.Centre)
	speech := r.Inset(14, 0)
	speech.H = s.ParagraphHeight("“"+p.saying+"”", speech.W-28, style) + 20
	s.Floating(speech)
	s.Paragraph("“"+p.saying+"”", new(speech.Inset(14, 10)), style)
}

func (p *pedlar) drawWare(s *shell.Shell, i int, r gfx.Rect) {
	w := &p.wares[i]
	touch := s.Touch(fmt.Sprintf("Ware %d: %s", i+1, w.card.Title), r)
	if touch.Hot {
		p.shown = i
	}
	if touch.Clicked || numberKey(s, i) && p.age > fadeTime {
		p.buy(s, i)
	}
	tint, picture := w.card.tint, gfx.White
	if w.Sold {
		tint, picture = ui.Muted.Shade(0.5), gfx.White.Fade(0.25)
	}
	s.Round(r, 8, cardTop.Mix(tint, 0.14), cardBottom)
	if s.Outline(r, 8, 1.5, tint, tint.Shade(0.4)); i == p.shown {
		s.Outline(r, 8, 3, tint.Mix(gfx.White, 0.5), tint)
	}
	room := r.Inset(6, 8)
	price, name := room.CutBottom(28, 2).Inset(14, 0), room.CutBottom(22, 0)
	s.Text(fmt.Sprint(i+1), gfx.R(room.X+3, room.Y, 20, 14), ui.Small)
	if w.card.Rarity != nil {
		s.Picture(ui.Gem(*w.card.Rarity), gfx.R(room.Right()-20, room.Y, 18, 18), picture)
	}
	if len(w.card.synergies) > 0 && !w.Sold {
		s.Picture(gfx.Icon("upgrade"), gfx.R(room.Right()-20, room.Bottom()-18, 18, 18), gfx.White)
	}
	s.Glow(room.Centre(), room.W*0.55, room.H*0.6, tint.Light(0.35))
	s.Picture(w.card.Picture, gfx.Around(room.Centre(), 92, min(92, room.H)), picture)
	s.Text(w.card.Title, name, ui.Strong.Aligned(gfx.Centre))
	s.Well(price)
	style := ui.Strong.Sized(16).In(ui.Gold).Aligned(gfx.Centre)
	switch {
	case w.Sold:
		s.Text("Sold", price, style.In(ui.Muted))
	case w.Price > p.run.Holdings().Coins:
		s.Amount(price, "purse", words.Count(w.Price), style.In(ui.Red))
	default:
		s.Amount(price, "purse", words.Count(w.Price), style)
	}
	if w.soldAt > 0 {
		drawBurst(s, room.Centre(), 110, (p.age-w.soldAt)/0.6, 14, ui.Gold)
	}
}

func (p *pedlar) buy(s *shell.Shell, i int) {
	if p.shown = i; p.run.Check(i) != nil {
		p.saying = words.Sentence(p.run.Check(i).Error()) + "."
		s.Speaker.Play(sound.Refuse, 0)
		return
	}
	if !p.take(s, i) {
		return
	}
	p.wares[i].Sold, p.wares[i].soldAt, p.saying = true, p.age, "A pleasure. No refunds, for the obvious reason."
	s.Speaker.Play(sound.Sell, 0)
	// What is left may combine with what was bought.
	for k := range p.wares {
		p.wares[k].card = p.cardOf(p.wares[k].Thing)
	}
}
