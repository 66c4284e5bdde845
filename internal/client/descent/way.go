package descent

import (
	"fmt"
	"math"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/play/descent"
)

// drawWay draws the dungeon in section, with a band of rock for each act. The way winds to and fro through them.
func (c *chronicle) drawWay(s *shell.Shell, r gfx.Rect) {
	const label = 116
	acts := c.run.Def().Acts
	s.Well(r)
	r = r.Inset(3, 3)
	s.Scrolled(&c.wayList, r, func(list *gfx.Rect) {
		var stops []gfx.Rect
		for a, act := range acts {
			band := list.CutTop(math.Floor(max(92, r.H/float64(len(acts)))), 0)
			rock := gfx.Hex(0x35405a).Mix(gfx.Hex(0x4c1c22), float64(a)/float64(max(1, len(acts)-1)))
			s.Round(band, 5, rock, rock.Shade(0.45))
			name := band.CutLeft(label, 0).Inset(10, band.H/2-26)
			s.Text("Act "+words.Roman(a+1), name.CutTop(18, 0), ui.Small.Sized(13))
			drawLines(s, act.Name, gfx.R(name.X, name.Y, name.W, 42), ui.Heading.Sized(15))
			for f := range act.Floors {
				column := f
				if a%2 == 1 {
					column = len(act.Floors) - 1 - f
				}
				drop := (band.H - 76) * float64(f) / float64(max(1, len(act.Floors)-1))
				stops = append(stops, gfx.R(band.X, band.Y+6+drop, band.W-6, 64).Column(column, len(act.Floors), max(14, band.W/4-160)))
			}
		}
		for i := 1; i < len(stops); i++ {
			tint := ui.Muted.Fade(0.35)
			if i < c.run.Depth() {
				tint = ui.Gold
			}
			drawStairs(s, stops[i-1], stops[i], tint)
		}
		for i, stop := range stops {
			c.drawStop(s, i+1, stop)
		}
	})
}

// drawStairs joins two stops: straight down if one is under the other, and else by a step.
func drawStairs(s *shell.Shell, from, to gfx.Rect, tint gfx.Color) {
	a, b := from.Centre(), to.Centre()
	bend := (a.X + b.X) / 2
	s.Line(a, gfx.V(bend, a.Y), 3, tint)
	s.Line(gfx.V(bend, a.Y), gfx.V(bend, b.Y), 3, tint)
	s.Line(gfx.V(bend, b.Y), b, 3, tint)
}

func (c *chronicle) drawStop(s *shell.Shell, depth int, r gfx.Rect) {
	sign, title, tint := art("floor"), fmt.Sprint("Floor ", depth), ui.Muted.Shade(0.6)
	if c.run.Def().BossAt(depth) {
		sign = art("boss")
	}
	s.Round(r, 8, cardTop.Shade(0.8), cardBottom)
	room, here := r.Inset(5, 4), depth == c.run.Depth() && c.run.Phase() != descent.Over
	stand := room.CutLeft(min(46, room.W/3), 2)
	if here {
		s.Highlight(r.Inset(2, 2))
	}
	if depth > len(c.summary.Floors) {
		s.Outline(r, 8, 1, tint, tint.Shade(0.6))
		s.Picture(sign, stand.Inset(4, 4), ui.Dimmed.When(!here).Tint())
		if here {
			title += ": you are here"
		}
		s.Text(title, room, ui.Strong.In(ui.Muted))
		return
	}
	step := &c.summary.Floors[depth-1]
	outcome, tint := "Under way", ui.Parchment
	switch {
	case step.Outcome == ecs.Lost:
		outcome, tint = fmt.Sprint("Fell on wave ", step.Wave), ui.Red
	case step.Outcome == ecs.Won && step.LivesLost > 0:
		outcome, tint = "Lost "+words.Plural(step.LivesLost, "life", "lives"), ui.Gold
	case step.Outcome == ecs.Won:
		outcome, tint = "No life lost", ui.Green
	}
	if sign = doorLooks[step.Kind].sign; step.Boss != "" {
		sign = c.run.Library().Enemies.Get(step.Boss).Graphic
	}
	s.Outline(r, 8, 1.5, tint.Fade(0.8), tint.Fade(0.35))
	s.Picture(sign, stand, gfx.White)
	s.Text(fmt.Sprintf("%d. %s", depth, step.Map), room.CutTop(17, 0), ui.Strong.Sized(13))
	s.Text(step.Door+" · "+outcome, room.CutTop(15, 1), ui.Small.Sized(12).In(tint))
	for _, gain := range c.gains[depth-1] {
		if room.W >= room.H {
			gain.draw(s, room.CutLeft(room.H, 2))
		}
	}
	if here && step.Outcome != ecs.Won && len(step.Reward) > 0 {
		s.Text("For "+c.book.ThingNames(step.Reward), room.Inset(2, 0), ui.Small.Sized(12))
	}
	if touch := s.Touch(title, r); touch.Hot {
		s.Outline(r, 8, 2, gfx.White, gfx.White.Fade(0.6))
		s.Tip(r, c.stepCard(depth, sign))
	}
}

func (c *chronicle) stepCard(depth int, sign content.Ref) words.Card {
	step := &c.summary.Floors[depth-1]
	card := words.Card{Title: step.Map, Subtitle: fmt.Sprintf("Floor %d · %s", depth, step.Door), Picture: sign, Facts: []words.Fact{
		{Icon: "flag", Label: "Waves", Value: fmt.Sprintf("%d of %d", step.Wave, step.Waves)}, {Icon: "life", Label: "Lives left", Value: words.Count(step.Lives)},
		{Icon: "skull", Label: "Kills", Value: words.Count(step.Kills)}, {Icon: "star", Label: "Points", Value: words.Count(step.Score)},
	}}
	var mutators []descent.Thing
	for _, id := range step.Mutators {
		mutators = append(mutators, descent.Thing{Kind: descent.Curse, ID: id})
	}
	for _, part := range []struct {
		title  string
		things []descent.Thing
	}{{"Mutator", mutators}, {"Gained on the way in", step.Bought}, {"Paid to the shrine", step.Paid}, {"Reward", step.Reward}, {"Taken afterwards", step.Drafted}} {
		if len(part.things) > 0 {
			card.Notes = append(card.Notes, words.Note{Title: part.title, Text: c.book.ThingNames(part.things)})
		}
	}
	return card
}
