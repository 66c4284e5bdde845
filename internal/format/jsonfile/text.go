package jsonfile

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// file is a name, and text in UTF-8 with plain line ends.
type file struct {
	name, text string
	// order is how many files its Reader had parsed before it.
	order int
	// starts holds each line's offset, once a problem has needed it.
	starts  []int32
	started sync.Once
}

// Place is a position in a file.
type Place struct {
	file *file
	// offset is negative for the file as a whole.
	offset int
}

// WholeFile returns the place for a problem that has no line, such as a file that cannot be read.
func WholeFile(name string) Place { return Place{&file{name: name}, -1} }

// StartOf returns the first place in a file that was found but not parsed.
func StartOf(name string) Place { return Place{file: &file{name: name}} }

// FileOrder is how many files were parsed before the place's own.
func (p Place) FileOrder() int { return p.file.order }

// String gives "file:line:column".
func (p Place) String() string {
	line, column, _ := p.locate()
	return fmt.Sprintf("%s:%d:%d", p.file.name, line, column)
}

// Position returns the file's name, and the line and column, which count from 1.
func (p Place) Position() (file string, line, column int) {
	line, column, _ = p.locate()
	return p.file.name, line, column
}

func (p Place) locate() (line, column int, source string) {
	if p.offset < 0 {
		return 0, 0, ""
	}
	f := p.file
	f.started.Do(func() {
		start := 0
		for text := range strings.SplitSeq(f.text, "\n") {
			f.starts = append(f.starts, int32(start))
			start += len(text) + 1
		}
	})
	line, _ = slices.BinarySearch(f.starts, int32(p.offset)+1)
	start := int(f.starts[line-1])
	source, _, _ = strings.Cut(f.text[start:], "\n")
	return line, utf8.RuneCountInString(f.text[start:p.offset]) + 1, source
}

func (p Place) problem(message string, warning bool) Problem {
	line, column, source := p.locate()
	source, cut := window(source, column)
	return Problem{File: p.file.name, Line: line, Column: column, Message: Harmless(message),
		Warning: warning, Source: Harmless(source), cut: cut}
}

// Text returns a file's contents as the parser sees them: with no byte-order mark, turned
// from UTF-16 if the mark says so, and with each line ended by a line feed.
func Text(data []byte) string {
	if len(data) > 0 && data[0] >= utf8.RuneSelf {
		data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data) // neither of its decoders fails
	}
	text := strings.TrimLeft(string(data), "\ufeff")
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// firstBadByte returns the offset at which text stops being UTF-8, or -1. No text holds a zero byte.
func firstBadByte(text string) int {
	for offset, r := range text {
		if r == 0 || r == utf8.RuneError && !strings.HasPrefix(text[offset:], string(utf8.RuneError)) {
			return offset
		}
	}
	return -1
}
