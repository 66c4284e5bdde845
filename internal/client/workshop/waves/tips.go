package waves

import (
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
)

// tips holds tooltips back while the author is at work, since they would cover the timeline.
type tips struct {
	// movedAt is when the pointer last moved, and shownUntil when it must rest again before a tooltip shows.
	movedAt, shownUntil float64
	// usedAt is where a button or the wheel was last used. There is no tooltip until the pointer leaves it.
	usedAt gfx.Vec
}

// wanted must be called once in each frame.
func (t *tips) wanted(s *shell.Shell) bool {
	const rest, linger, near = 0.4, 0.6, 8
	if s.Moved() != (gfx.Vec{}) {
		t.movedAt = s.Time
	}
	if s.Input.Down || s.Input.Released || s.Input.RightPressed || s.Input.Wheel != 0 {
		t.usedAt, t.shownUntil = s.Cursor(), 0
	}
	if s.Time-t.movedAt >= rest && s.Cursor().Sub(t.usedAt).Len() > near {
		t.shownUntil = s.Time + linger
	}
	return s.Time < t.shownUntil
}
