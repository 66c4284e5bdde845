package jsonfile

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Problem is a mistake in a file, or a warning about it.
type Problem struct {
	File string `json:"file"`
	// Line and Column count from 1, and Column counts letters. Both are 0 when the file could not be read.
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Message string `json:"message"`
	Warning bool   `json:"warning"`
	// Source is the line, or the part of a very long one that lies around the column.
	Source string `json:"source"`

	// cut is how many columns the start of Source has lost.
	cut int
}

// Error gives "file:line:column: message", then the source line and a caret.
func (p Problem) Error() string {
	head := p.File
	if p.Line > 0 {
		head = fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
	}
	if p.Warning {
		head += ": warning"
	}
	head = Harmless(head + ": " + p.Message)
	if p.Source == "" {
		return head
	}
	line, cut := window(p.Source, p.Column-p.cut)
	line = Harmless(line)
	return head + "\n    " + line + "\n    " + indent(line, p.Column-p.cut-cut) + "^"
}

// Problems is everything that was found in one run.
type Problems []Problem

// Error gives each problem in turn.
func (ps Problems) Error() string {
	texts := make([]string, len(ps))
	for i, p := range ps {
		texts[i] = p.Error()
	}
	return strings.Join(texts, "\n")
}

// Failed reports whether any problem is more than a warning.
func (ps Problems) Failed() bool {
	return slices.ContainsFunc(ps, func(p Problem) bool { return !p.Warning })
}

// Harmless replaces each letter that could steer a terminal with one that cannot.
func Harmless(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case unicode.IsControl(r), unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp):
			return utf8.RuneError
		}
		return r
	}, text)
}

// windowWidth is the most letters of a line that are shown.
const windowWidth = 160

// window returns the part of a line around a column, and how far that moves the column left.
func window(line string, column int) (part string, cut int) {
	if len(line) <= windowWidth || len(line) <= utf8.UTFMax*windowWidth && utf8.RuneCountInString(line) <= windowWidth {
		return line, 0
	}
	const shown = windowWidth - 2 // leaves room for an ellipsis at each end
	if skip := column - shown/2; skip > 1 {
		line, part, cut = line[letterOffset(line, skip):], "…", skip-1
	}
	end := letterOffset(line, shown)
	if part += line[:end]; end < len(line) {
		part += "…"
	}
	return part, cut
}

// letterOffset returns the length in bytes of the first n letters.
func letterOffset(text string, n int) int {
	for offset := range text {
		if n == 0 {
			return offset
		}
		n--
	}
	return len(text)
}

// indent returns the spaces that bring a caret under a column.
func indent(line string, column int) string {
	cells := 0
	for _, r := range line[:letterOffset(line, max(column-1, 0))] {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.In(r, unicode.Mn, unicode.Cf):
		case kind == width.EastAsianWide, kind == width.EastAsianFullwidth:
			cells += 2
		default:
			cells++
		}
	}
	return strings.Repeat(" ", cells)
}
