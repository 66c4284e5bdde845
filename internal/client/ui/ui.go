// Package ui is the game's widget set. It is immediate: a screen draws each
// widget every frame, and learns from the same call whether it was used. So a
// screen keeps no copy of the game's state that could go stale.
package ui

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/gfx"
	"crawler/internal/client/sound"
)

// Spot is a widget that could be used in a frame.
type Spot struct {
	Name string
	// Rect is in pixels.
	Rect gfx.Rect
}

// UI draws widgets and routes input to them.
type UI struct {
	gfx.Canvas
	Input Input
	// Time is the seconds since the start, for animation.
	Time float64
	// Inert is set while drawing what lies under a dialog.
	Inert bool
	// Navigable lets the arrow keys, Tab and Enter work the widgets.
	Navigable bool

	play         func(name string, pan float64)
	spots, shown []Spot
	// focus indexes shown, or is -1 while the mouse is in use.
	focus      int
	pressedAt  gfx.Vec
	click      click
	lastCursor gfx.Vec
	hovered    string
	tip        *tip
	scrolling  *scrollArea
	// keyUsed is set once the last key that went down has done something.
	keyUsed bool
	// repeats has a held key as often as it has repeated in this frame.
	repeats    []ebiten.Key
	nextRepeat float64
	typing     typing
	list       list
}

// New returns a UI that plays its sounds through play.
func New(play func(name string, pan float64)) *UI { return &UI{play: play, focus: -1} }

// Begin starts a frame.
func (u *UI) Begin(canvas gfx.Canvas, time float64) {
	lastFrame := u.Time
	u.Canvas, u.Time, u.tip, u.spots, u.repeats = canvas, time, nil, u.spots[:0], u.repeats[:0]
	u.beginClick(lastFrame)
	u.beginKeys()
	u.beginTyping()
	u.beginList()
	if u.Input.Cursor != u.lastCursor {
		u.focus = -1
	}
}

// End draws the tooltip, moves the focus, and forgets the frame's input.
func (u *UI) End() {
	u.endList()
	u.endTyping()
	u.drawTip()
	u.spots, u.shown = u.shown, u.spots
	if u.Navigable {
		u.moveFocus()
	}
	u.lastCursor = u.Input.Cursor
	u.Input = Input{Cursor: u.Input.Cursor, Keys: u.Input.Keys[:0], Typed: u.Input.Typed[:0]}
}

// Reset forgets the focus and any press in progress. Call it when the screen changes.
func (u *UI) Reset() {
	u.focus, u.pressedAt, u.click.on = -1, nowhere, nil
	u.typing.line, u.list.name = nil, ""
}

// Spots lists the last frame's widgets.
func (u *UI) Spots() []Spot { return u.shown }

// Cursor returns the pointer in the canvas's units.
func (u *UI) Cursor() gfx.Vec { return u.Input.Cursor.Mul(1 / u.Scale) }

// Moved returns how far the pointer has gone since the last frame, in pixels.
func (u *UI) Moved() gfx.Vec { return u.Input.Cursor.Sub(u.lastCursor) }

// Dragged returns how far the pointer is from where the button went down, in the canvas's units.
func (u *UI) Dragged() float64 { return u.Input.Cursor.Sub(u.pressedAt).Len() / u.Scale }

// Over reports whether the pointer is on a rectangle.
func (u *UI) Over(r gfx.Rect) bool {
	return !u.Inert && r.Has(u.Cursor()) && u.Bounds().Has(u.Cursor())
}

// PressedIn reports whether the left button last went down in a rectangle.
func (u *UI) PressedIn(r gfx.Rect) bool { return !u.Inert && r.Has(u.pressedAt.Mul(1/u.Scale)) }

// Touch is what the player is doing to a widget.
type Touch struct {
	// Hot is set under the pointer or the keyboard's focus.
	Hot, Focused  bool
	Pressed, Held bool
	Clicked       bool
}

// Touch makes a rectangle a widget. Its name must change when its meaning does, or a double click will do both things.
func (u *UI) Touch(name string, r gfx.Rect) Touch {
	if u.Inert {
		return Touch{}
	}
	t := Touch{Focused: u.Navigable && u.focus == len(u.spots)}
	spot, over := Spot{name, r.Scale(u.Scale)}, u.Over(r) && u.focus < 0
	u.spots = append(u.spots, spot)
	ours := over && u.claimPress(spot)
	t.Hot, t.Pressed, t.Held = over || t.Focused, over && u.Input.Pressed, u.Input.Down && u.PressedIn(r) && u.Bounds().Has(u.pressedAt.Mul(1/u.Scale))
	t.Clicked = ours && u.Input.Released && u.PressedIn(r) || t.Focused && u.Key(ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeySpace)
	if t.Focused && u.scrolling != nil {
		u.scrolling.reveal(r)
	}
	if t.Hot && u.hovered != name {
		u.hovered = name
		u.play(sound.Hover, 0)
	}
	if t.Clicked {
		u.play(sound.Click, 0)
	}
	return t
}

func (u *UI) moveFocus() {
	count := len(u.shown)
	if count == 0 {
		return
	}
	u.focus = min(u.focus, count-1)
	if u.Key(ebiten.KeyTab) {
		if u.focus++; u.Input.Shift {
			u.focus = max(u.focus-1, 0) + count - 1
		}
		u.focus %= count
	}
	for i, key := range [...]ebiten.Key{ebiten.KeyArrowRight, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowUp} {
		if u.Key(key) {
			u.focus = neighbour(u.shown, u.focus, gfx.Polar(float64(i)*math.Pi/2, 1))
		}
	}
}

// neighbour returns the nearest spot in a direction, preferring those in line.
func neighbour(spots []Spot, from int, direction gfx.Vec) int {
	if from < 0 {
		return 0
	}
	best, bestCost, here := from, math.Inf(1), spots[from].Rect
	for i, spot := range spots {
		r := spot.Rect
		gapX, gapY := max(0, r.X-here.Right(), here.X-r.Right()), max(0, r.Y-here.Bottom(), here.Y-r.Bottom())
		offset := r.Centre().Sub(here.Centre())
		ahead := offset.X*direction.X + offset.Y*direction.Y
		beyond := ahead > math.Abs(here.W*direction.X+here.H*direction.Y)/2
		aside := math.Abs(gapY*direction.X + gapX*direction.Y)
		if cost := ahead + 4*aside + offset.Len()/100; beyond && cost < bestCost {
			best, bestCost = i, cost
		}
	}
	return best
}
