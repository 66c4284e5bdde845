package ui

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"crawler/internal/client/gfx"
)

// Input is what the mouse and keys have done since the last frame.
type Input struct {
	// Cursor is in pixels.
	Cursor gfx.Vec
	// Pressed, Down and Released are the left button's.
	Pressed, Down, Released  bool
	RightPressed, MiddleDown bool
	Wheel                    float64
	Shift                    bool
	Keys                     []ebiten.Key
	Typed                    []rune
}

// Poll adds this tick's input.
func (in *Input) Poll() {
	x, y := ebiten.CursorPosition()
	_, wheel := ebiten.Wheel()
	in.Cursor, in.Wheel = gfx.V(float64(x), float64(y)), in.Wheel+wheel
	in.Pressed = in.Pressed || inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	in.Released = in.Released || inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft)
	in.RightPressed = in.RightPressed || inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight)
	in.Down, in.MiddleDown = ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft), ebiten.IsMouseButtonPressed(ebiten.MouseButtonMiddle)
	in.Shift = ebiten.IsKeyPressed(ebiten.KeyShift)
	in.Keys, in.Typed = inpututil.AppendJustPressedKeys(in.Keys), ebiten.AppendInputChars(in.Typed)
	const repeatAfter, repeatEvery = 24, 3
	if held := inpututil.KeyPressDuration(ebiten.KeyBackspace); held > repeatAfter && held%repeatEvery == 0 {
		in.Keys = append(in.Keys, ebiten.KeyBackspace)
	}
}

// Key reports whether one of the keys was just pressed, and uses that press up.
func (u *UI) Key(keys ...ebiten.Key) bool {
	i := slices.IndexFunc(u.Input.Keys, func(k ebiten.Key) bool { return slices.Contains(keys, k) })
	if u.Inert || i < 0 {
		return false
	}
	u.Input.Keys = slices.Delete(u.Input.Keys, i, i+1)
	return true
}
