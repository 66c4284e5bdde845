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
	Pressed, Down, Released             bool
	RightPressed, RightDown, MiddleDown bool
	Wheel                               float64
	// Ctrl is also the Command key.
	Shift, Ctrl, Alt bool
	// Keys are places on the keyboard, named as in the US. Typed is what the player's layout made of them.
	Keys  []ebiten.Key
	Typed []rune

	// held lists the keys that are down, of those that repeat.
	held []ebiten.Key
}

var repeating = []ebiten.Key{ebiten.KeyBackspace, ebiten.KeyDelete, ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyArrowDown}

// Poll adds this tick's input.
func (in *Input) Poll() {
	x, y := ebiten.CursorPosition()
	_, wheel := ebiten.Wheel()
	in.Cursor, in.Wheel = gfx.V(float64(x), float64(y)), in.Wheel+wheel
	in.Pressed = in.Pressed || inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	in.Released = in.Released || inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft)
	in.RightPressed = in.RightPressed || inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight)
	in.Down, in.MiddleDown = ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft), ebiten.IsMouseButtonPressed(ebiten.MouseButtonMiddle)
	in.RightDown, in.Alt = ebiten.IsMouseButtonPressed(ebiten.MouseButtonRight), ebiten.IsKeyPressed(ebiten.KeyAlt)
	// A key keeps its modifiers, even if they are let go before a slow frame is drawn.
	waiting := slices.ContainsFunc(in.Keys, func(k ebiten.Key) bool { return !isModifier(k) })
	in.Shift = ebiten.IsKeyPressed(ebiten.KeyShift) || in.Shift && waiting
	in.Ctrl = ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta) || in.Ctrl && waiting
	in.held = in.held[:0]
	for _, key := range repeating {
		if ebiten.IsKeyPressed(key) {
			in.held = append(in.held, key)
		}
	}
	in.Keys, in.Typed = inpututil.AppendJustPressedKeys(in.Keys), ebiten.AppendInputChars(in.Typed)
}

func isModifier(key ebiten.Key) bool {
	return slices.ContainsFunc([]string{"Shift", "Control", "Alt", "Meta"}, func(name string) bool { return strings.HasPrefix(key.String(), name) })
}

// beginKeys repeats a held key for the text fields, which Ebitengine does not.
func (u *UI) beginKeys() {
	const repeatDelay, repeatInterval = 0.4, 0.05
	if len(u.Input.Keys) > 0 {
		u.keyUsed = false
	}
	if len(u.Input.held) != 1 || slices.Contains(u.Input.Keys, u.Input.held[0]) {
		u.nextRepeat = u.Time + repeatDelay
	}
	for ; u.nextRepeat <= u.Time; u.nextRepeat += repeatInterval {
		u.repeats = append(u.repeats, u.Input.held[0])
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
