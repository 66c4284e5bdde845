package battle

import (
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/play/match"
)

// Host is the descent of which a battle is one floor. Such a battle cannot be rewound, and has no save, score or results of its own.
type Host interface {
	// Place says where the floor is, as in "Act I · Floor 2 of 9".
	Place() string
	// Save writes the whole descent in the background. The message, if any, is shown once it is on disk.
	Save(s *shell.Shell, message string)
	// Menu returns the dialog of the Escape key.
	Menu() shell.Dialog
	// Way returns the dialog that shows the descent so far.
	Way() shell.Dialog
	// Finish leaves a floor that has been won or lost.
	Finish(s *shell.Shell)
}

// NewFloor returns the screen for a floor of a descent.
func NewFloor(s *shell.Shell, m *match.Match, host Host) *Battle {
	b := New(s, m, nil)
	b.host, b.place = host, host.Place()
	if !b.resumed {
		b.showBanner(s, m.World().Map().Name, b.place, ui.Gold)
	}
	return b
}

// awaitFloorEnd lets the last animation play, and then hands back to the descent.
func (b *Battle) awaitFloorEnd(s *shell.Shell, seconds float64) {
	if !b.Match().Over() || s.Top() != nil || b.view.DeathLeft() > 0 {
		return
	}
	if b.floorOverFor += seconds; b.floorOverFor >= floorEndTime {
		b.changed = false // The descent saves itself as it moves on.
		b.host.Finish(s)
	}
}

// A floor stays in view for floorEndTime seconds after its end, and fades out in the last of them.
const floorEndTime, floorFadeTime = 2.4, 0.5

func (b *Battle) drawFloorEnd(s *shell.Shell) {
	if left := floorEndTime - b.floorOverFor; left < floorFadeTime {
		s.Fill(s.Bounds(), gfx.Black.Fade(1-left/floorFadeTime))
	}
}
