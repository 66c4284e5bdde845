package battle

import (
	"fmt"
	"slices"

	"crawler/content"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/play/match"
	"crawler/maps"
)

// forecastText is a forecast in words. It states as a fact only what every roll shows.
type forecastText struct {
	// verdict is short enough for the button.
	verdict, leaks, hero string
	tint                 gfx.Color
}

func describeForecast(f *match.Forecast, livesLeft int) forecastText {
	if f == nil {
		f = &match.Forecast{}
	}
	cost := words.Plural(f.MaxLives, "life", "lives")
	if f.MinLives != f.MaxLives {
		cost = words.Count(f.MinLives) + "–" + words.Count(f.MaxLives) + " lives"
	}
	var t forecastText
	switch f.Verdict() {
	case match.Undecided:
		t = forecastText{verdict: "Looking…", leaks: fmt.Sprintf("Playing the wave: %d of %d rolls.", f.Rolls, match.ForesightRolls), tint: ui.Parchment}
		if f.Leaky > 0 {
			t.leaks += " The worst so far leaks:"
		}
		return t
	case match.Holds:
		t = forecastText{verdict: "You hold", leaks: fmt.Sprintf("Nothing leaks in any of %d rolls.", f.Rolls), tint: ui.Green}
		if f.Leaky > 0 {
			t.leaks = fmt.Sprintf("None of %d rolls costs a life.", f.Rolls)
		}
	case match.CostsLives:
		t = forecastText{verdict: "Costs " + cost, leaks: fmt.Sprintf("Leaks cost %s in each of %d rolls.", cost, f.Rolls), tint: ui.Gold}
		if f.Leaky < f.Rolls {
			t.leaks = fmt.Sprintf("%d of %d rolls leak, for up to %s.", f.Leaky, f.Rolls, words.Plural(f.MaxLives, "life", "lives"))
			if f.Leaky == 1 {
				t.leaks = fmt.Sprintf("1 of %d rolls leaks, for %s.", f.Rolls, words.Plural(f.MaxLives, "life", "lives"))
			}
		}
	case match.MayLose:
		t = forecastText{verdict: "You may lose", leaks: fmt.Sprintf("You lose in %d of %d rolls. Leaks cost %s, and you have %d.", f.Defeats, f.Rolls, cost, livesLeft), tint: ui.Red}
	case match.Loses:
		t = forecastText{verdict: "You lose", leaks: fmt.Sprintf("You lose in all %d rolls. Leaks cost %s, and you have %d.", f.Rolls, cost, livesLeft), tint: ui.Red}
	}
	if f.Leaky > 0 {
		t.leaks += " The worst lets these through:"
	}
	if f.HeroFalls == f.Rolls {
		t.hero = "The hero falls."
	} else if f.HeroFalls > 0 {
		t.hero = fmt.Sprintf("The hero falls in %d of %d rolls.", f.HeroFalls, f.Rolls)
	}
	return t
}

// showsForecast reports whether foresight is on and has a wave to look at.
func (b *Battle) showsForecast() bool { return b.Foreseeing() && match.CanForesee(b.World()) == nil }

func (b *Battle) drawForesightButton(s *shell.Shell, r gfx.Rect) {
	err, look := match.CanForesee(b.World()), ui.Chosen.When(b.Foreseeing())
	if err != nil && !b.Foreseeing() {
		look = ui.Dimmed
	}
	touch := s.Face("Foresight", r, look)
	label, style := "Foresight", look.Caption()
	if b.showsForecast() {
		text := describeForecast(b.Forecast(), b.World().Ledger().Lives)
		label, style = text.verdict, style.Sized(13).In(text.tint)
	}
	if room := r.Inset(4, 0); s.TextWidth(label, style)+room.H < room.W {
		s.Amount(room, "eye", label, style)
	} else {
		s.Text(label, room, style)
	}
	b.guide.point(s, foreseeStep, r)
	if touch.Hot {
		s.Say(r, s.Keyed("Foresight", shell.Foresight), fmt.Sprintf(
			"Plays the next wave with %d rolls of the dice and no help from you. Skulls mark where enemies fall in the worst, and a red line each way that leaks.", match.ForesightRolls))
	}
	switch {
	case !touch.Clicked && !s.Pressed(shell.Foresight):
	case look == ui.Dimmed:
		b.refuse(err)
	default:
		b.Select(0)
		b.Foresee(!b.Foreseeing())
	}
}

func (b *Battle) drawForecast(s *shell.Shell, room *gfx.Rect) {
	if !b.showsForecast() {
		return
	}
	forecast, line := b.Forecast(), ui.Body.Sized(13)
	text := describeForecast(forecast, b.World().Ledger().Lives)
	s.Amount(room.CutTop(22, 4), "eye", "Foresight", ui.Heading.Sized(16))
	s.Paragraph(text.leaks, room, line.In(text.tint))
	if next := b.nextWave(); forecast != nil && next != nil {
		var leaks []enemyCount
		for _, leak := range forecast.Leaks {
			scale := maps.One
			if i := slices.IndexFunc(next.Groups, func(g content.PlannedGroup) bool { return g.Enemy == leak.Enemy }); i >= 0 {
				scale = next.Groups[i].HPScale
			}
			leaks = tally(leaks, enemyCount{b.World().Library().Enemies.Get(leak.Enemy), 1, scale})
		}
		b.drawChips(s, room.CutTop(float64(chipRows(leaks))*chipHeight, 2), leaks, next.Power)
		if slices.ContainsFunc(leaks, func(c enemyCount) bool { return words.Demand(c.enemy) != "" }) {
			s.Paragraph("This boss asks something of your hero, and foresight gives no orders.", room, line.In(ui.Muted))
		}
	}
	if text.hero != "" {
		s.Paragraph(text.hero, room, line.In(ui.Red))
	}
	s.Rule(room.CutTop(14, 0))
}
