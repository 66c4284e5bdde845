package ui

import (
	"slices"

	"crawler/internal/client/gfx"
)

// A press is the second of a double click if it comes within so many seconds and units of the first.
const (
	doubleClickTime = 0.5
	doubleClickSlop = 8
)

// click is the last press that counted. What it did may have put another widget under the
// pointer, so the second press of a double click counts only on the very widget of the first.
type click struct {
	// on lists the widgets that it went down on.
	on []Spot
	// at is in pixels of a window of that size.
	at, window gfx.Vec
	until      float64
	// withheld is set during a second press that no widget has claimed, and claimable in its first frame.
	withheld, claimable bool
}

// beginClick hides a second press from the whole frame, unless claimPress gives it back.
// The press came after lastFrame, which is all that is known if that frame was slow.
func (u *UI) beginClick(lastFrame float64) {
	in, c, bounds := &u.Input, &u.click, u.Rescaled(1).Bounds()
	window := gfx.V(bounds.W, bounds.H)
	if c.claimable = false; in.Pressed {
		// Going to fullscreen moves the whole window under the pointer.
		if c.withheld = lastFrame < c.until && (u.resting() || window != c.window); c.withheld {
			in.Pressed, u.pressedAt, c.claimable = false, nowhere, true
		} else {
			c.on, u.pressedAt = c.on[:0], in.Cursor
		}
	}
	if !c.withheld && (in.Pressed || in.Released) {
		c.at, c.window, c.until = in.Cursor, window, u.Time+doubleClickTime
	}
}

var nowhere = gfx.V(-1, -1)

// claimPress is called for a widget under the pointer, and reports whether the press is that widget's.
func (u *UI) claimPress(spot Spot) bool {
	c := &u.click
	switch {
	case u.Input.Pressed:
		c.on = append(c.on, spot)
	case c.claimable && slices.Contains(c.on, spot):
		c.withheld, c.claimable, c.until = false, false, u.Time+doubleClickTime
		u.Input.Pressed, u.pressedAt = true, u.Input.Cursor
	}
	// A widget that slides under a held button was not pressed. One that only moves still is.
	return slices.ContainsFunc(c.on, func(pressed Spot) bool { return pressed.Name == spot.Name })
}

// resting reports whether the pointer is where it last clicked.
func (u *UI) resting() bool { return u.Input.Cursor.Sub(u.click.at).Len() <= doubleClickSlop*u.Scale }

// AwaitsDoubleClick reports whether a press now would be the second of a double click.
func (u *UI) AwaitsDoubleClick() bool { return u.Time < u.click.until && u.resting() }
