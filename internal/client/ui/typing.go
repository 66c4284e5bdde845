package ui

import (
	"slices"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/gfx"
)

// typing routes the keyboard to the field that has it, ahead of every hotkey.
type typing struct {
	line *line
	// box is the field's, in pixels, and drawn is set once it has been in this frame.
	box   gfx.Rect
	drawn bool
	// input is what the frame has for the field. With leaving set, the field is to hand its text in.
	input   Input
	leaving bool
	// deferred is the click or the shortcut that ended the typing. It waits a frame, so that it finds the text handed in.
	deferred Input
	// wanted is the field that is to get the keyboard, and tab is the way to the next one, if Tab was pressed.
	wanted string
	// patience is how many more frames may end before that field is drawn.
	patience int
	tab      int
	fields   []string
	// clipboard is the game's own, since Ebitengine cannot reach the system's.
	clipboard []rune
}

// Typing reports whether a field or a list has the keyboard.
func (u *UI) Typing() bool { return u.typing.line != nil || u.list.name != "" }

// Focus gives the keyboard to a field that is drawn in this frame or the next.
func (u *UI) Focus(name string) { u.typing.wanted, u.typing.patience = name, 1 }

// InField reports whether a field has the keyboard.
func (u *UI) InField(name string) bool { return u.typing.line != nil && u.typing.line.name == name }

func (u *UI) beginTyping() {
	t, in := &u.typing, &u.Input
	in.Pressed, in.Released, in.RightPressed = in.Pressed || t.deferred.Pressed, in.Released || t.deferred.Released, in.RightPressed || t.deferred.RightPressed
	in.Keys, in.Ctrl, in.Shift = append(in.Keys, t.deferred.Keys...), in.Ctrl || t.deferred.Ctrl, in.Shift || t.deferred.Shift
	t.input, t.deferred, t.leaving, t.drawn, t.fields = Input{}, Input{}, false, false, t.fields[:0]
	if t.line == nil {
		return
	}
	if (in.Pressed || in.RightPressed) && !t.box.Has(in.Cursor) {
		t.deferred = Input{Pressed: in.Pressed, Released: in.Released, RightPressed: in.RightPressed}
		t.leaving, in.Pressed, in.Released, in.RightPressed = true, false, false, false
	}
	t.input = Input{Shift: in.Shift, Ctrl: in.Ctrl && !in.Alt, Typed: slices.DeleteFunc(slices.Clone(in.Typed), func(r rune) bool { return !unicode.IsPrint(r) })}
	for _, key := range slices.Concat(in.Keys, u.repeats) {
		if t.isShortcut(key) {
			t.deferred.Keys, t.deferred.Ctrl, t.deferred.Shift, t.leaving = append(t.deferred.Keys, key), in.Ctrl, in.Shift, true
		} else {
			t.input.Keys = append(t.input.Keys, key)
		}
	}
	in.Keys, in.Typed = in.Keys[:0], in.Typed[:0]
}

// isShortcut reports whether a key is meant for the screen and not for the field.
func (t *typing) isShortcut(key ebiten.Key) bool {
	if key >= ebiten.KeyF1 && key <= ebiten.KeyF12 {
		return true
	} else if !t.input.Ctrl || key < ebiten.KeyA || key > ebiten.KeyZ {
		return false
	}
	letter := KeyLabel(key)
	return !slices.Contains([]string{"A", "C", "V", "X"}, letter) && (letter != "Z" || string(t.line.letters) == t.line.given)
}

func (u *UI) endTyping() {
	t := &u.typing
	if t.line != nil && t.tab != 0 {
		if i := slices.Index(t.fields, t.line.name); i >= 0 {
			u.Focus(t.fields[(i+t.tab+len(t.fields))%len(t.fields)])
		}
	}
	if t.patience--; t.patience < 0 {
		t.wanted = ""
	}
	if !t.drawn || t.leaving {
		t.line = nil
	}
	t.tab = 0
}

// shortcut works Ctrl with a letter.
func (t *typing) shortcut(letter string, longest int) {
	l := t.line
	from, to := l.selection()
	switch letter {
	case "A":
		l.selectAll()
	case "C", "X":
		if from < to {
			t.clipboard = slices.Clone(l.letters[from:to])
		}
		if letter == "X" {
			l.write(nil, 0)
		}
	case "V":
		l.write(t.clipboard, longest)
	case "Z":
		*l = *newLine(l.name, l.given)
	}
}
