package descent

import (
	"fmt"
	"math"

	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/client/ui"
	"crawler/internal/play/descent"
)

// shrine is the choice of a bargain before a floor.
type shrine struct {
	room
	bargains []*bargain
}

type bargain struct {
	descent.Bargain
	gives, takes []*card
	// lit goes from 0 to 1 while the player points at it.
	lit    float64
	scroll ui.Scroll
}

var spiritLight = gfx.Hex(0x6fd8ff)

func newShrine(s *shell.Shell, j *journey) *shrine {
	sh := &shrine{room: newRoom(j)}
	sh.torches = 0.35
	for _, offered := range j.run.Bargains() {
		b := &bargain{Bargain: offered}
		for _, t := range offered.Gives {
			b.gives = append(b.gives, j.cardOf(t))
		}
		for _, t := range offered.Takes {
			b.takes = append(b.takes, j.cardOf(t))
		}
		sh.bargains = append(sh.bargains, b)
	}
	s.Speaker.Play(sound.LootRare, 0)
	return sh
}

func (sh *shrine) Draw(s *shell.Shell) {
	sh.draw(s, func(stage gfx.Rect) {
		line := "It will strike one bargain."
		if len(sh.bargains) == 0 {
			line = "You have nothing that it wants."
		}
		row := gfx.R(stage.X+40, stage.Y+124, stage.W-80, 470)
		idol := gfx.Around(row.Centre(), 450, 450)
		places := []gfx.Rect{gfx.R(row.X, row.Y, 360, row.H), gfx.R(row.Right()-360, row.Y, 360, row.H)}
		if len(sh.bargains) > len(places) {
			idol = gfx.Around(row.CutLeft(270, 10).Centre(), 300, 300)
			places = []gfx.Rect{row.Column(0, 3, 12), row.Column(1, 3, 12), row.Column(2, 3, 12)}
		}
		drawHeading(s, stage, "The shrine", line)
		sh.drawIdol(s, idol)
		for i := range sh.bargains {
			sh.drawBargain(s, i, places[i])
		}
		if s.Button("Walk on", gfx.Around(gfx.V(stage.Centre().X, stage.Y+627), 240, 42), ui.Primary.When(len(sh.bargains) == 0)).Clicked {
			sh.takeAndLeave(s, descent.Pass, sound.Lever, 0)
		}
	})
}

// drawIdol lights the bowl on the side of the bargain that the player points at.
func (sh *shrine) drawIdol(s *shell.Shell, r gfx.Rect) {
	at := func(x, y float64) gfx.Vec { return gfx.V(r.X+r.W*x/400, r.Y+r.H*y/400) }
	s.Glow(at(200, 150), r.W*0.8, r.W*0.8, spiritLight.Light(0.3+0.05*math.Sin(s.Time*1.5)))
	drawRays(s.Canvas, at(200, 92), r.W*0.5, s.Time, spiritLight.Light(0.1))
	s.Glow(at(200, 392), r.W*0.65, r.W*0.1, gfx.Black.Fade(0.9))
	s.Picture(art("idol"), r, gfx.White)
	for i, x := range [...]float64{58, 342} {
		lit := 0.0
		if i < len(sh.bargains) {
			lit = sh.bargains[i].lit
		}
		s.Glow(at(x, 172-14*lit), r.W*(0.09+0.03*lit), r.W*(0.1+0.08*lit), spiritLight.Light((0.7+0.4*lit)*flicker(s.Time+x)))
		drawMotes(s, gfx.Around(at(x, 130), r.W*0.1, r.W*0.32), 8, spiritLight.Light(1))
		s.Glow(at(x, 352), r.W*0.15, r.W*0.15, firelight.Light(0.35*flicker(s.Time+x)))
	}
	if sh.leaving() && sh.chosen != descent.Pass {
		drawBurst(s, at(200, 104), r.W, (sh.age-sh.chosenAt)/0.9, 36, spiritLight)
	}
	drawMotes(s, r, 20, spiritLight.Light(0.8))
}

func (sh *shrine) drawBargain(s *shell.Shell, i int, r gfx.Rect) {
	b := sh.bargains[i]
	s.Round(r, 8, cardTop.Mix(spiritLight, 0.08+0.06*b.lit), cardBottom)
	edge := spiritLight.Shade(0.6 + 0.4*b.lit)
	s.Outline(r, 8, 2.5, edge, edge.Shade(0.5))
	drawCorners(s, r, edge)
	room := r.Inset(20, 16)
	button := room.CutBottom(40, 8).Inset(20, 0)
	touch := s.Face(fmt.Sprintf("Bargain %d: %s", i+1, b.Name), button, ui.Primary)
	s.Text(fmt.Sprintf("Strike the bargain (%d)", i+1), button, ui.Primary.Caption().Sized(16))
	if touch.Clicked || numberKey(s, i) && sh.age > fadeTime {
		sh.takeAndLeave(s, i, sound.LevelUp, 0.8)
	}
	if b.lit = approach(b.lit, touch.Hot || s.Over(r) || sh.leaving() && sh.chosen == i, sh.step/0.2); b.lit > 0.5 {
		for _, c := range b.gives {
			sh.marked = append(sh.marked, c.synergies...)
		}
	}
	s.Text(b.Name, room.CutTop(36, 0), ui.Title.Sized(24).In(ui.Parchment))
	s.Paragraph(b.Description, &room, ui.Small.Sized(14).Aligned(gfx.Centre))
	height := max(52, min(130, (room.H-84)/float64(len(b.gives)+len(b.takes))-6))
	s.Scrolled(&b.scroll, room, func(list *gfx.Rect) {
		drawSide(s, list, "You gain", ui.Green, b.Gives, b.gives, height)
		drawSide(s, list, "You pay", ui.Red, b.Takes, b.takes, height)
	})
	if sh.leaving() && sh.chosen != i {
		s.Round(r, 8, gfx.Black.Fade(0.7*sh.sinceChoice(0.3)), gfx.Black.Fade(0.7*sh.sinceChoice(0.3)))
	}
}

func drawSide(s *shell.Shell, list *gfx.Rect, title string, tint gfx.Color, things []descent.Thing, cards []*card, height float64) {
	list.CutTop(8, 0)
	band := list.CutTop(24, 8)
	s.Sweep(band.Column(0, 2, 0), gfx.Color{}, tint.Fade(0.22))
	s.Sweep(band.Column(1, 2, 0), tint.Fade(0.22), gfx.Color{})
	s.Text(title, band, ui.Heading.Sized(16).In(tint).Aligned(gfx.Centre))
	for i, c := range cards {
		aside := ""
		if things[i].Kind == descent.Curse {
			aside = "A lasting curse"
		}
		drawEntry(s, list.CutTop(min(height, max(48, 21+s.ParagraphHeight(c.Gist(), list.W-52, entryStyle))), 6), &c.Card, c.tint, aside)
	}
}
