package battle

import (
	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/menus"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/play/match"
)

// trial is an author's try of a pack in the workshop. It is never saved, and sets no score.
type trial struct {
	start *match.Record
	back  func()
}

// Try goes to a game that ends in a call of back.
func Try(s *shell.Shell, m *match.Match, back func()) {
	m.SetCredit(match.Credit{})
	b := New(s, m, nil)
	b.trial, b.guide.putOff = &trial{m.Record(), back}, true
	s.Go(b)
}

func (t *trial) again(s *shell.Shell) {
	if m, err := t.start.Resume(); s.Report(nil, err) {
		Try(s, m, t.back)
	}
}

type trialMenu struct{ battle *Battle }

func (d *trialMenu) Draw(s *shell.Shell) {
	b, room := d.battle, s.Dialog("Paused", 340, 343)
	room.CutTop(4, 0)
	if s.Button("Resume", room.CutTop(41, 8), ui.Primary).Clicked || s.Key(ebiten.KeyEscape) {
		s.Close()
	}
	if s.Button("Rewind", room.CutTop(41, 8), ui.Plain).Clicked {
		s.Open(&rewindDialog{battle: b})
	}
	if s.Button("Restart", room.CutTop(41, 8), ui.Plain).Clicked {
		b.trial.again(s)
	}
	if s.Button("Settings", room.CutTop(41, 8), ui.Plain).Clicked {
		s.Open(menus.Settings())
	}
	if s.Button("Back to the workshop", room.CutTop(41, 8), ui.Plain).Clicked {
		b.trial.back()
	}
}
