package panel

import (
	"fmt"

	"crawler/content"
	"crawler/internal/author/waveset"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/client/workshop/desk"
	"crawler/internal/lab/balance"
	"crawler/internal/lab/evidence"
	"crawler/internal/lab/tune"
	"crawler/internal/play/variant"
)

// fitGames is the budget of a fit. Its check has a fifth of them.
const fitGames = 600

// fit is the fitting of the waves to a win rate.
type fit struct {
	// winRate is in percent.
	winRate float64
	task    *evidence.Task[*tune.Result]
	of      evidence.Question
	began   float64
	// same tells whether library, which is the latest, still has the game that is being fitted.
	library *content.Library
	same    desk.Job[bool]
}

func (f *fit) stop() {
	if f.task != nil {
		f.task.Cancel()
	}
	f.task = nil
}

// tendFit writes the fit to the pack when it is done, unless an edit has made it the fit of another game.
func (p *Panel) tendFit(s *shell.Shell, d *desk.Desk) {
	f := &p.fit
	if f.task == nil || !d.Fresh() {
		return
	}
	if library, of := d.Library, f.of; library != f.library {
		f.library = library
		f.same.Start(func() bool { return variant.Key(library, of.Setup) == variant.Key(of.Library, of.Setup) })
	}
	if same, known := f.same.Take(); known && !same {
		f.stop()
		s.Notify("The fit has stopped, since the edit changed the game.", ui.Gold)
		return
	}
	// A stroke that is under way would take the fit into its own step of undo.
	if !f.task.Done() || f.same.Busy() || s.Input.Down {
		return
	}
	result, err := f.task.Result()
	if f.stop(); err != nil {
		s.Report(nil, fmt.Errorf("the waves were not fitted: %s", firstLine(err)))
		return
	}
	wins := fmt.Sprintf("the bot wins %s of %d new games (likely %.0f%% to %.0f%%)", balance.Percent(result.WinRate), result.Games, 100*result.Interval[0], 100*result.Interval[1])
	if result.Verdict == tune.OutOfReach {
		s.Notify(fmt.Sprintf("Health alone cannot bring it to %s, so nothing was changed. Even with it moved %d times over, %s.", balance.Percent(result.Target), tune.MaxFactor, wins), ui.Red)
	} else if s.Report(nil, waveset.Read(d.Pack, d.Library, f.of.Setup.Map).Tune(result.Tuning)) {
		text, tint := "The waves are fitted: "+wins+". Undo takes it back.", ui.Green
		if result.Verdict == tune.Missed {
			text, tint = "The fit missed: "+wins+". Fit again to come closer, or undo it.", ui.Gold
		}
		s.Notify(text, tint)
	}
}

func (p *Panel) drawFit(s *shell.Shell, d *desk.Desk, r gfx.Rect, q evidence.Question) {
	f := &p.fit
	if f.task != nil {
		text, share := "Fitting", f.task.Progress()
		// The first games say too little about the pace.
		if share >= 0.04 {
			text += ": " + words.Clock(content.Tick((s.Time-f.began)*(1-share)/share*content.TicksPerSecond)) + " left"
		}
		if drawProgress(s, r, text, share) {
			f.stop()
		}
		return
	}
	s.Text("%", r.CutRight(12, 3), ui.Strong)
	f.winRate, _ = s.Number("Wins to fit", r.CutRight(72, 4).Inset(0, 2), f.winRate, ui.Range{Min: 1, Max: 99, Step: 5})
	tip := fmt.Sprintf("Plays %d games, and scales each wave's health so that this bot wins as often as that, and loses late. Undo takes it back.", fitGames)
	if button(s, "Fit the waves to", r, ui.Dimmed.When(d.Broken()), tip) && ready(s, d) {
		q.Games = fitGames
		*f = fit{winRate: f.winRate, task: evidence.Fit(q, f.winRate/100), of: q, began: s.Time, library: q.Library}
	}
}

// ready reports whether the pack has no errors, and says so if it has.
func ready(s *shell.Shell, d *desk.Desk) bool {
	if d.Broken() {
		s.Notify("The pack has errors. Mend them first.", ui.Red)
	}
	return !d.Broken()
}

// drawProgress draws a task's bar, and reports whether it is to be cancelled.
func drawProgress(s *shell.Shell, r gfx.Rect, text string, share float64) bool {
	cancel := r.CutRight(68, gap)
	s.Text(text, r.CutTop(19, 2), ui.Body.Sized(13))
	s.Bar(r.CutTop(9, 0), share, ui.Gold)
	return s.Button("Cancel", cancel, ui.Plain).Clicked
}
