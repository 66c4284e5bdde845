package panel

import (
	"fmt"
	"strings"

	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/client/workshop/desk"
	"crawler/internal/lab/evidence"
)

// trial is a game that a bot plays up to a wave, for the author to take over.
type trial struct {
	// wave is the one that was asked for, or 0. The bot begins once the pack has loaded.
	wave int
	task *evidence.Task[evidence.Opening]
	of   evidence.Question
}

func (t *trial) stop() {
	if t.task != nil {
		t.task.Cancel()
	}
	*t = trial{}
}

func (p *Panel) tendTrial(s *shell.Shell, d *desk.Desk) {
	t, wave := &p.trial, p.trial.wave
	q, playable := p.question(d)
	switch {
	case wave == 0:
	case !playable || d.Broken():
		t.stop()
	case !d.Fresh():
	case t.task == nil || q != t.of:
		t.stop()
		*t = trial{wave, evidence.PlayUpTo(q, wave), q}
	case t.task.Done() && !s.Input.Down && s.Top() == nil:
		opening, err := t.task.Result()
		if t.stop(); err != nil {
			s.Notify(words.Sentence(firstLine(err)), ui.Red)
			return
		}
		if d.Play(s, opening.Match); opening.Revived {
			s.Notify(fmt.Sprintf("The bot would have lost before wave %d. You have its towers and gold, and all your lives.", wave), ui.Gold)
		} else if wave > 1 {
			s.Notify(fmt.Sprintf("The bot has built for wave %d. The game is yours.", wave), ui.Green)
		}
	}
}

func (p *Panel) drawTrial(s *shell.Shell, d *desk.Desk, r gfx.Rect, q evidence.Question) {
	t := &p.trial
	if t.wave > 0 {
		share := 0.0
		if t.task != nil {
			share = t.task.Progress()
		}
		if drawProgress(s, r, fmt.Sprint("Playing to wave ", t.wave), share) {
			t.stop()
		}
		return
	}
	wave := max(1, d.Wave)
	if set := q.Library.Waves.GetOrFirst(q.Library.Maps.Get(d.Map).Waves); set != nil && !set.Has(wave) && d.Fresh() {
		wave = set.Length()
	}
	tip := "The bot plays up to the selected wave, and you take over with its towers and gold. Nothing is saved or scored. Click a wave in the chart or the list to choose it."
	if !button(s, fmt.Sprint("Play from wave ", wave), r, ui.Dimmed.When(d.Broken() || p.fit.task != nil), tip) || !ready(s, d) {
		return
	}
	if p.fit.task != nil {
		s.Notify("The waves are being fitted. Wait for that, or cancel it.", ui.Gold)
	} else {
		t.wave = wave
	}
}

// firstLine leaves out the stack of a crash.
func firstLine(err error) string {
	line, _, _ := strings.Cut(err.Error(), "\n")
	return line
}
