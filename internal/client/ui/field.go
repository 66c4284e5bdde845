package ui

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/gfx"
	"crawler/internal/client/sound"
)

// FieldOptions say how a text field looks and what it takes.
type FieldOptions struct {
	// Hint stands in an empty field.
	Hint string
	// Longest is in letters. With 0 it is 2000.
	Longest int
	// Style is Body if it has no size.
	Style gfx.Style
	// Wrap shows the text on several rows, and lets Shift+Enter break a line. See FieldHeight.
	Wrap bool
	// Replace selects all at the first click, for a short value that is usually typed afresh.
	Replace bool
	// Edge outlines the field, as for a mistake.
	Edge gfx.Color
	// Spare is left free at the right, for the caller's buttons.
	Spare float64
}

const fieldPadding = 8

func (o FieldOptions) style() gfx.Style {
	if o.Style.Size == 0 {
		return Body
	}
	return o.Style
}

func (u *UI) fieldRows(letters []rune, width float64, o FieldOptions) []span {
	if !o.Wrap {
		return []span{{0, len(letters)}}
	}
	return rows(letters, width-2*fieldPadding-o.Spare, func(part []rune) float64 { return u.lettersWidth(part, o) })
}

func (u *UI) lettersWidth(letters []rune, o FieldOptions) float64 {
	return u.TextWidth(strings.NewReplacer("\n", " ", "\t", " ").Replace(string(letters)), o.style())
}

// FieldHeight returns how much taller than one row a field with Wrap must be.
func (u *UI) FieldHeight(name, text string, width float64, o FieldOptions) float64 {
	letters := []rune(text)
	if u.InField(name) {
		letters = u.typing.line.letters
	}
	return float64(len(u.fieldRows(letters, width, o))-1) * o.style().Leading()
}

// Field draws text that a click lets the player edit. It returns the text as typed so far, and reports once that
// it is done: at Enter, Tab or a click elsewhere. Escape gives up. A caller may take the text at once or only then.
func (u *UI) Field(name string, r gfx.Rect, text string, o FieldOptions) (typed string, done bool) {
	t, box := &u.typing, r
	box.W -= o.Spare
	touch := u.Touch(name, box)
	if !u.Inert {
		t.fields = append(t.fields, name)
	}
	fresh := !u.Inert && !u.InField(name) && (touch.Pressed || touch.Focused && touch.Clicked || t.wanted == name && name != "")
	if fresh {
		if t.wanted == name && u.scrolling != nil {
			u.scrolling.reveal(r)
		}
		t.line, t.wanted, t.input, t.leaving = newLine(name, text), "", Input{}, false
	}
	edge := o.Edge
	if u.Well(r); u.InField(name) && !u.Inert {
		edge = Gold
	} else if touch.Hot {
		edge = cmp.Or(edge, rim.Shade(1.2))
	}
	if edge != (gfx.Color{}) {
		u.Outline(r, corner-2, 1.2, edge, edge)
	}
	if u.Inert || !u.InField(name) {
		u.drawLetters(&line{letters: []rune(text)}, r, o, false)
		return text, false
	}
	l := t.line
	if t.box, t.drawn = box.Scale(u.Scale), true; text != l.given && text != string(l.letters) {
		*l = *newLine(name, text) // The caller has changed it.
	}
	before := l.caret
	if !fresh || !o.Replace {
		u.pointInField(l, r, touch, o)
	}
	if done = u.keysInField(l, r, o) || t.leaving; l.caret != before || fresh {
		l.moved = u.Time
	}
	t.leaving = done
	u.drawLetters(l, r, o, true)
	return string(l.letters), done
}

func (u *UI) pointInField(l *line, r gfx.Rect, touch Touch, o FieldOptions) {
	if l.dragging = l.dragging && u.Input.Down; !touch.Pressed && !l.dragging {
		return
	}
	spans, at := u.fieldRows(l.letters, r.W, o), u.Cursor()
	row := int((at.Y-r.Centre().Y)/o.style().Leading() + float64(len(spans))/2)
	i := u.letterAt(l, spans, max(0, min(len(spans)-1, row)), at.X-r.X-fieldPadding+l.shift, o)
	if !touch.Pressed {
		l.moveTo(i, true)
		return
	}
	if twice := u.Time-l.clicked < doubleClickTime && i == l.caret; twice {
		l.moveTo(l.step(1, true), false)
		l.moveTo(l.step(-1, true), true)
	} else {
		l.moveTo(i, u.Input.Shift)
		l.dragging = true
	}
	l.clicked = u.Time
}

// letterAt returns the place in a row that is nearest to a distance from its start.
func (u *UI) letterAt(l *line, spans []span, row int, x float64, o FieldOptions) int {
	s := spans[row]
	if row < len(spans)-1 {
		s.to--
	}
	for i, left := s.from, 0.0; i < s.to; i++ {
		right := u.lettersWidth(l.letters[s.from:i+1], o)
		if x < (left+right)/2 {
			return i
		}
		left = right
	}
	return s.to
}

// keysInField reports whether the typing is done.
func (u *UI) keysInField(l *line, r gfx.Rect, o FieldOptions) (done bool) {
	t, longest := &u.typing, cmp.Or(o.Longest, 2000)
	// A slow frame does not keep the order of keys and letters. Shortcuts most likely came first.
	for _, key := range t.input.Keys {
		if t.input.Ctrl && key >= ebiten.KeyA && key <= ebiten.KeyZ {
			t.shortcut(KeyLabel(key), longest)
		}
	}
	if len(t.input.Typed) > 0 {
		l.write(t.input.Typed, longest)
	}
	for _, key := range t.input.Keys {
		switch key {
		case ebiten.KeyEscape:
			*l = *newLine(l.name, l.given)
			done = true
		case ebiten.KeyTab:
			if t.tab, done = 1, true; t.input.Shift {
				t.tab = -1
			}
		case ebiten.KeyEnter, ebiten.KeyNumpadEnter:
			if done = !o.Wrap || !t.input.Shift; !done {
				l.write([]rune{'\n'}, longest)
			}
		case ebiten.KeyArrowUp, ebiten.KeyArrowDown:
			spans := u.fieldRows(l.letters, r.W, o)
			row := l.rowOf(spans)
			x := u.lettersWidth(l.letters[spans[row].from:l.caret], o)
			if row += vertical(key); row >= 0 && row < len(spans) {
				l.moveTo(u.letterAt(l, spans, row, x, o), t.input.Shift)
			}
		default:
			l.press(key, t.input.Shift, t.input.Ctrl)
		}
	}
	return done
}

// vertical is -1 for the up arrow, 1 for the down arrow, and else 0.
func vertical(key ebiten.Key) int {
	return map[ebiten.Key]int{ebiten.KeyArrowUp: -1, ebiten.KeyArrowDown: 1}[key]
}

func (u *UI) drawLetters(l *line, r gfx.Rect, o FieldOptions, editing bool) {
	spans, style, inside := u.fieldRows(l.letters, r.W, o), o.style(), r.Inset(fieldPadding, 0)
	inside.W -= o.Spare
	if len(l.letters) == 0 {
		u.Text(o.Hint, inside, style.In(Muted.Fade(0.55)))
	}
	canvas, caretRow := u.Canvas, l.rowOf(spans)
	caret := u.lettersWidth(l.letters[spans[caretRow].from:l.caret], o)
	if editing {
		style = style.In(Parchment)
		canvas, l.shift = u.Clip(inside.Inset(-2, 0)), max(0, caret-inside.W, min(l.shift, caret, u.lettersWidth(l.letters, o)-inside.W))
	}
	from, to := l.selection()
	for i, s := range spans {
		row := gfx.R(inside.X-l.shift, r.Centre().Y+(float64(i)-float64(len(spans))/2)*style.Leading(), inside.W, style.Leading())
		if !editing {
			canvas.Text(strings.TrimRight(string(l.letters[s.from:s.to]), " \n"), row, style)
			continue
		}
		if first, last := max(from, s.from), min(to, s.to); first < last {
			canvas.Fill(gfx.R(row.X+u.lettersWidth(l.letters[s.from:first], o), row.Y, u.lettersWidth(l.letters[first:last], o), row.H), Blue.Fade(0.32))
		}
		// Text cuts a very long line short, so it is given pieces.
		x := row.X
		for piece := range slices.Chunk(l.letters[s.from:s.to], 100) {
			width := u.lettersWidth(piece, o)
			canvas.Text(string(piece), gfx.R(x, row.Y, width+10, row.H), style)
			x += width
		}
		if i == caretRow && math.Mod(u.Time-l.moved, 1) < 0.6 {
			canvas.Fill(gfx.R(row.X+caret-0.5, row.Y+1, 1.5, row.H-2), Gold)
		}
	}
}

// StepperWidth is the Spare that a field leaves for a Stepper.
const StepperWidth = 18

// Stepper draws two small arrows at the right of a field. It returns how many steps up they,
// or the arrow keys in that field, have asked for. With Shift each counts as ten.
func (u *UI) Stepper(name string, field gfx.Rect) (steps int) {
	column, shown := gfx.R(field.Right()-StepperWidth, field.Y, StepperWidth, field.H), u.Over(field) || u.InField(name)
	for _, direction := range [...]int{1, -1} {
		half := column.CutTop(field.H/2, 0)
		touch, tint := u.Touch(map[int]string{1: "More ", -1: "Less "}[direction]+name, half), Muted.Fade(0.35)
		if touch.Clicked {
			steps += direction
		}
		if touch.Hot {
			tint = Gold
		} else if shown {
			tint = Muted
		}
		u.Chevron(half.Centre().Add(gfx.V(-2, 1.5*float64(direction))), 3.2, -math.Pi/2*float64(direction), tint)
	}
	for _, key := range u.typing.input.Keys {
		if u.InField(name) {
			steps -= vertical(key)
		}
	}
	if u.Input.Shift {
		steps *= 10
	}
	return steps
}

// Chevron draws an arrowhead that points at an angle, clockwise from the right.
func (u *UI) Chevron(centre gfx.Vec, size, angle float64, tint gfx.Color) {
	tip := centre.Add(gfx.Polar(angle, size/2))
	for _, side := range [...]float64{-1, 1} {
		u.Line(tip.Add(gfx.Polar(angle+side*math.Pi*0.75, size*math.Sqrt2)), tip, 1.7, tint)
	}
}

// Range bounds a number, unless Min and Max are equal. Step is what an arrow adds; with a whole one, the number is whole.
type Range struct{ Min, Max, Step float64 }

// Number draws a field for a number, with arrows, and reports whether it has been given another value.
func (u *UI) Number(name string, r gfx.Rect, value float64, bounds Range) (float64, bool) {
	const places = 1e6
	shown, step := strconv.FormatFloat(math.Round(value*places)/places, 'f', -1, 64), cmp.Or(bounds.Step, 1)
	text, done := u.Field(name, r, shown, FieldOptions{Longest: 16, Replace: true, Spare: StepperWidth})
	steps := u.Stepper(name, r)
	if steps == 0 && (!done || text == shown) {
		return value, false
	}
	number, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		u.play(sound.Refuse, 0)
		return value, false
	}
	if number = math.Round((number+float64(steps)*step)*places) / places; step == math.Trunc(step) {
		number = math.Round(number)
	}
	if bounds.Min < bounds.Max {
		number = max(bounds.Min, min(bounds.Max, number))
	}
	return number, number != value
}
