package ui

import (
	"slices"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
)

// line is the text of the field that has the keyboard.
type line struct {
	name    string
	letters []rune
	// given is the text that the caller last had.
	given string
	// The selection runs from anchor to caret.
	caret, anchor int
	// shift is how far the text has slid left to keep the caret in view.
	shift float64
	// moved is when the caret last did, and clicked when the field last was.
	moved, clicked float64
	dragging       bool
}

func newLine(name, text string) *line {
	l := &line{name: name, letters: []rune(text), given: text}
	l.selectAll()
	return l
}

func (l *line) selectAll() { l.anchor, l.caret = 0, len(l.letters) }

func (l *line) selection() (from, to int) { return min(l.anchor, l.caret), max(l.anchor, l.caret) }

func (l *line) moveTo(i int, selecting bool) {
	if l.caret = max(0, min(len(l.letters), i)); !selecting {
		l.anchor = l.caret
	}
}

// write puts letters in the selection's place, as many as fit.
func (l *line) write(letters []rune, longest int) {
	from, to := l.selection()
	letters = letters[:max(0, min(len(letters), longest-len(l.letters)+to-from))]
	l.letters = slices.Replace(l.letters, from, to, letters...)
	l.moveTo(from+len(letters), false)
}

// step returns the place one letter or one word from the caret, in a direction of -1 or 1.
func (l *line) step(direction int, word bool) int {
	i := l.caret
	inWord := func() (is, there bool) {
		next := i + min(direction, 0)
		there = next >= 0 && next < len(l.letters)
		return there && (unicode.IsLetter(l.letters[next]) || unicode.IsDigit(l.letters[next]) || l.letters[next] == '_'), there
	}
	if !word {
		return i + direction
	}
	for _, passing := range [...]bool{false, true} {
		for is, there := inWord(); there && is == passing; is, there = inWord() {
			i += direction
		}
	}
	return i
}

// press works a key that moves the caret or deletes.
func (l *line) press(key ebiten.Key, shift, ctrl bool) {
	from, to := l.selection()
	direction := 1
	if key == ebiten.KeyArrowLeft || key == ebiten.KeyBackspace {
		direction, to = -1, from
	}
	switch selected := l.anchor != l.caret; key {
	case ebiten.KeyArrowLeft, ebiten.KeyArrowRight:
		if shift || !selected {
			to = l.step(direction, ctrl)
		}
		l.moveTo(to, shift)
	case ebiten.KeyBackspace, ebiten.KeyDelete:
		if !selected {
			l.moveTo(l.step(direction, ctrl), true)
		}
		l.write(nil, 0)
	case ebiten.KeyHome:
		l.moveTo(0, shift)
	case ebiten.KeyEnd:
		l.moveTo(len(l.letters), shift)
	default:
	}
}

// span is the letters of one row on the screen.
type span struct{ from, to int }

// rows breaks letters into rows that fit a width. A row keeps the space or the line break that ends it.
func rows(letters []rune, width float64, measure func([]rune) float64) []span {
	spans, start, fits := []span(nil), 0, 0
	for i := 0; i <= len(letters); i++ {
		if i < len(letters) && !unicode.IsSpace(letters[i]) {
			continue
		}
		if fits > start && measure(letters[start:i]) > width {
			spans, start = append(spans, span{start, fits}), fits
		}
		if fits = i + 1; i < len(letters) && letters[i] == '\n' {
			spans, start = append(spans, span{start, fits}), fits
		}
	}
	return append(spans, span{start, len(letters)})
}

// rowOf returns the row that the caret is in.
func (l *line) rowOf(spans []span) int {
	return max(0, slices.IndexFunc(spans, func(s span) bool { return l.caret < s.to || s == spans[len(spans)-1] }))
}
