package panel

import (
	"fmt"
	"math"

	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/client/workshop/desk"
	"crawler/internal/lab/balance"
	"crawler/internal/lab/evidence"
)

// fewest is the games below which a margin or a change says nothing.
const fewest = 5

// amount words a mean with its margin.
func amount(e balance.Estimate) string {
	if e.Games < fewest {
		return fmt.Sprintf("%.1f", e.Mean)
	}
	return fmt.Sprintf("%.1f ± %.1f", e.Mean, e.Margin)
}

// verdict words how far a change is to be believed, and gives that a colour.
func verdict(c balance.Change) (string, gfx.Color) {
	switch {
	case c.Up+c.Down == 0:
		return "no change", ui.Muted
	case c.Significant:
		return "more than noise", ui.Gold
	}
	return "within noise", ui.Muted
}

// changeNote words the change in a mean for a tooltip, or gives nothing if there are no games to compare.
func changeNote(r *evidence.Report, title string, c balance.Change) []words.Note {
	if r.Pairs < fewest {
		return nil
	}
	text, _ := verdict(c)
	if c.Up+c.Down > 0 {
		text = fmt.Sprintf("from %.1f to %.1f, which is %s. It rose with %s and fell with %d", c.Before, c.After, text, words.Plural(c.Up, "seed", "seeds"), c.Down)
	}
	return []words.Note{{Title: title + " " + since(r), Text: words.Sentence(text) + "."}}
}

func since(r *evidence.Report) string {
	if r.Edits > 1 {
		return fmt.Sprintf("since %d edits ago", r.Edits)
	}
	return "since the edit"
}

func (p *Panel) drawWinRate(s *shell.Shell, room gfx.Rect) {
	s.Well(room)
	r, whole := p.report, room
	if room = room.Inset(9, 5); r == nil || r.Games == 0 {
		s.Text("The first game is on its way.", room, ui.Small.Aligned(gfx.Centre))
		return
	}
	head, rate := room.CutTop(34, 1), r.WinRate
	s.Text(balance.Percent(rate.Mean), head.CutLeft(84, 2), ui.Strong.Sized(28))
	s.Text("of games won", head.CutTop(18, 0), ui.Body.Sized(13))
	s.Text(fmt.Sprintf("likely %.0f%% to %.0f%%", 100*r.Interval[0], 100*r.Interval[1]), head, ui.Small.Sized(12))
	track := room.CutTop(14, 3).Inset(3, 4)
	at := func(share float64) gfx.Vec { return gfx.V(track.X+track.W*share, track.Centre().Y) }
	s.Round(track, 3, ui.Muted.Fade(0.16), ui.Muted.Fade(0.16))
	s.Round(gfx.R(at(r.Interval[0]).X, track.Y, track.W*(r.Interval[1]-r.Interval[0]), track.H), 3, ui.Blue.Fade(0.65), ui.Blue.Fade(0.45))
	if r.Pairs >= fewest {
		s.Arc(at(rate.Change.Before), 5, 1.5, 1, ui.Muted)
	}
	s.Pie(at(rate.Mean), 4.5, 1, ui.Parchment)

	line := func(text string, c balance.Change) {
		row, style := room.CutTop(17, 0), ui.Small.Sized(12)
		if word, tint := verdict(c); r.Pairs >= fewest {
			s.Text(word, row.CutRight(s.TextWidth(word, style)+1, 2), style.In(tint))
		}
		s.Text(text, row, style.In(ui.Parchment))
	}
	card := words.Card{Title: "Win rate", Description: fmt.Sprintf("The bot won %d of %d games. The blue band holds the true rate 95 times in 100.", r.Wins, r.Games)}
	card.Facts = []words.Fact{{Icon: "life", Label: "Lives left", Value: amount(r.Lives.Estimate)}}
	if c := rate.Change; r.Pairs < fewest {
		note := "Edit, and the change shows here."
		if r.Pairs > 0 {
			note = "It is too early to compare."
		}
		line("Lives left: "+amount(r.Lives.Estimate), c)
		s.Text(note, room.CutTop(17, 0), ui.Small.Sized(12))
	} else {
		lives := r.Lives.Change
		line(fmt.Sprintf("Wins %.0f → %.0f%%", 100*c.Before, 100*c.After), c)
		line(fmt.Sprintf("Lives %.1f → %.1f", lives.Before, lives.After), lives)
		card.Notes = append([]words.Note{{Title: "Wins " + since(r), Text: fmt.Sprintf("With the same %s, the rate went from %s (the ring) to %s. Of those games, %d turned to wins and %d to defeats.",
			words.Plural(r.Pairs, "seed", "seeds"), balance.Percent(c.Before), balance.Percent(c.After), c.Up, c.Down)}}, changeNote(r, "Lives left", lives)...)
	}
	if foot := room.CutTop(17, 0); r.Stalled > 0 {
		s.Text(words.Plural(r.Stalled, "game", "games")+" never ended", foot, ui.Small.Sized(12).In(ui.Red))
	} else if r.Pairs >= fewest {
		s.Text(fmt.Sprintf("%s, on %s", since(r), words.Plural(r.Pairs, "seed", "seeds")), foot, ui.Small.Sized(11.5))
	}
	if s.Touch("Win rate", whole).Hot {
		s.Tip(whole, card)
	}
}

// lengthOf returns the number of waves to win a game.
func lengthOf(q evidence.Question) int {
	if set := q.Library.Waves.GetOrFirst(q.Library.Maps.Get(q.Setup.Map).Waves); set != nil {
		return set.Length()
	}
	return 0
}

// drawLosses draws a bar for the lives lost to each wave. A dot shows how far the wave's enemies came, which tells apart waves that cost nothing.
func (p *Panel) drawLosses(s *shell.Shell, d *desk.Desk, room gfx.Rect, q evidence.Question) {
	head := room.CutTop(17, 1)
	s.Text("• how far", head.CutRight(58, 2), ui.Small.Sized(11.5).In(ui.Blue).Aligned(gfx.Right))
	s.Text("Lives lost to each wave", head, ui.Strong.Sized(12.5).In(ui.Red))
	s.Well(room)
	r, plot := p.report, room.Inset(6, 3)
	if r == nil || len(r.Waves) == 0 {
		return
	}
	axis, most := plot.CutBottom(12, 1), 1.0
	plot.CutLeft(14, 0)
	plot.CutTop(9, 0)
	for _, wave := range r.Waves[:min(len(r.Waves), lengthOf(q))] {
		most = max(most, wave.Lost.Mean+min(wave.Lost.Mean, margin(wave.Lost.Estimate)), wave.Lost.Change.Before)
	}
	// A game of very many waves shows those that were reached.
	waves := max(1, min(lengthOf(q), max(len(r.Waves), 60)))
	most, width := math.Ceil(most), plot.W/float64(waves)
	y := func(lives float64) float64 { return plot.Bottom() - plot.H*max(0, min(1, lives/most)) }
	tiny := ui.Small.Sized(10).Aligned(gfx.Centre)
	s.Layer(func() {
		s.Text(fmt.Sprint(most), gfx.R(room.X+1, plot.Y-6, 19, 12), tiny)
		s.Text("0", gfx.R(room.X+1, plot.Bottom()-8, 19, 12), tiny)
		s.Fill(gfx.R(plot.X, plot.Bottom(), plot.W, 1), ui.Muted.Fade(0.4))
		for i := range waves {
			column := gfx.R(plot.X+float64(i)*width, plot.Y, width, plot.H)
			bar := gfx.Around(column.Centre(), min(22, width*0.78), plot.H)
			if every := 5 * int(math.Ceil(4/width)); width > 16 || (i+1)%every == 0 {
				s.Text(fmt.Sprint(i+1), gfx.R(bar.Centre().X-14, axis.Y, 28, axis.H), tiny)
			}
			if i+1 == d.Wave {
				s.Fill(gfx.R(bar.X, plot.Bottom()+1, bar.W, 2), ui.Gold)
			}
			if i < len(r.Waves) {
				drawLoss(s, r.Waves[i], bar, y, r.Pairs >= fewest)
			}
		}
	})
	touch := s.Touch("Lives lost", room)
	if n := 1 + int(math.Floor((s.Cursor().X-plot.X)/width)); touch.Hot && n >= 1 && n <= waves {
		if s.Tip(room, lossCard(r, n)); touch.Clicked {
			d.Wave = n
		}
	}
}

func margin(e balance.Estimate) float64 {
	if e.Games < fewest {
		return 0
	}
	return e.Margin
}

func drawLoss(s *shell.Shell, wave evidence.Wave, bar gfx.Rect, y func(float64) float64, compared bool) {
	lost, middle := wave.Lost, bar.Centre().X
	if lost.Mean > 0 {
		top := min(y(lost.Mean), bar.Bottom()-1.5)
		s.Fill(gfx.R(bar.X, top, bar.W, bar.Bottom()-top), ui.Red.Shade(0.9))
		s.Line(gfx.V(middle, y(lost.Mean-margin(lost.Estimate))), gfx.V(middle, y(lost.Mean+margin(lost.Estimate))), 1.2, ui.Parchment)
	}
	if lost.Games > 0 {
		s.Pie(gfx.V(middle, bar.Bottom()-bar.H*wave.Advance), min(2.2, bar.W/2), 1, ui.Blue)
	}
	if c := lost.Change; compared && c.Up+c.Down > 0 {
		s.Fill(gfx.R(bar.X-1, y(c.Before)-1, bar.W+2, 1.5), ui.Muted)
		if c.Significant {
			tip, wing := gfx.V(middle, bar.Y-5), math.Copysign(2.2, c.After-c.Before)
			s.Line(tip.Up(wing), tip.Add(gfx.V(-3.5, wing)), 1.8, ui.Gold)
			s.Line(tip.Up(wing), tip.Add(gfx.V(3.5, wing)), 1.8, ui.Gold)
		}
	}
}

func lossCard(r *evidence.Report, n int) words.Card {
	card := words.Card{Title: fmt.Sprint("Wave ", n)}
	if n > len(r.Waves) || r.Waves[n-1].Lost.Games == 0 {
		card.Description = "No game has got this far."
		return card
	}
	wave := r.Waves[n-1]
	card.Facts = []words.Fact{
		{Icon: "life", Label: "Lives lost", Value: amount(wave.Lost.Estimate)},
		{Icon: "speed", Label: "How far they came", Value: balance.Percent(wave.Advance)},
		{Icon: "flag", Label: "Games that reached it", Value: words.Count(wave.Lost.Games)},
		{Icon: "skull", Label: "Games that it ended", Value: words.Count(wave.Defeats)},
	}
	card.Notes = changeNote(r, "Lives lost", wave.Lost.Change)
	return card
}
