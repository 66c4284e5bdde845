package ui

import (
	"cmp"
	"slices"
	"strings"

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
	// Keys are places on the keyboard, named as in the US. Typed is what the player's layout made of them.
	Keys  []ebiten.Key
	Typed []rune

	backspaceDown bool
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
	in.Shift, in.backspaceDown = ebiten.IsKeyPressed(ebiten.KeyShift), ebiten.IsKeyPressed(ebiten.KeyBackspace)
	in.Keys, in.Typed = inpututil.AppendJustPressedKeys(in.Keys), ebiten.AppendInputChars(in.Typed)
}

// beginKeys repeats a held Backspace, which Ebitengine does not.
func (u *UI) beginKeys() {
	const repeatDelay, repeatInterval = 0.4, 0.05
	if len(u.Input.Keys) > 0 {
		u.keyUsed = false
	}
	if !u.Input.backspaceDown || slices.Contains(u.Input.Keys, ebiten.KeyBackspace) {
		u.nextRepeat = u.Time + repeatDelay
	}
	for ; u.nextRepeat <= u.Time; u.nextRepeat += repeatInterval {
		u.repeats++
	}
}

// Key reports whether one of the keys was just pressed, and uses that press up.
func (u *UI) Key(keys ...ebiten.Key) bool {
	i := slices.IndexFunc(u.Input.Keys, func(k ebiten.Key) bool { return slices.Contains(keys, k) })
	if u.Inert || i < 0 {
		return false
	}
	u.Input.Keys, u.keyUsed = slices.Delete(u.Input.Keys, i, i+1), true
	return true
}

// Typed reports whether one of the characters was just typed, wherever the layout has it.
// A key that has already worked as a hotkey does not count, so ask after those.
func (u *UI) Typed(characters string) bool {
	return !u.Inert && !u.keyUsed && strings.ContainsAny(string(u.Input.Typed), characters)
}

// KeyLabel returns what is printed on a key in the player's layout.
func KeyLabel(key ebiten.Key) string {
	name := key.String()
	// Where the top row needs Shift for its digits, as in France, it still shows them.
	if digit, is := strings.CutPrefix(name, "Digit"); is {
		return digit
	}
	local := strings.TrimSpace(ebiten.KeyName(key))
	if rest, is := strings.CutPrefix(name, "Numpad"); is {
		return "Num " + cmp.Or(local, rest)
	}
	return cmp.Or(strings.ToUpper(local), strings.TrimPrefix(name, "Arrow"))
}
