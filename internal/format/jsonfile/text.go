package jsonfile

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// file is a name, and text in UTF-8 with plain line ends.
type file struct {
	name, text string
	// order is how many files its Reader had parsed before it.
	order int
	// starts holds each line's offset, once a problem has needed it.
	starts []int32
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

func (p Place) locate() (line, column int, source string) {
	if p.offset < 0 {
		return 0, 0, ""
	}
	f := p.file
	if f.starts == nil {
		start := 0
		for text := range strings.SplitSeq(f.text, "\n") {
			f.starts = append(f.starts, int32(start))
			start += len(text) + 1
		}
	}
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

// Text returns a file's contents as the parser sees them: in UTF-8, with no
// byte-order mark, and with each line ended by a line feed.
func Text(data []byte) string {
	if wide := wideEncoding(data); wide != nil {
		if decoded, err := wide.NewDecoder().Bytes(data); err == nil {
			data = decoded
		}
	}
	text := strings.TrimLeft(string(data), "\ufeff")
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// wideEncoding knows UTF-16 and UTF-32 by their marks, or by the zeros in a first letter that is ASCII.
func wideEncoding(data []byte) encoding.Encoding {
	switch {
	case len(data) < 2:
		return nil
	case bytes.HasPrefix(data, []byte{0xff, 0xfe, 0, 0}), bytes.HasPrefix(data[1:], []byte{0, 0, 0}):
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case bytes.HasPrefix(data, []byte{0, 0}):
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), data[0] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

// firstBadByte returns the offset at which text stops being UTF-8, or -1.
func firstBadByte(text string) int {
	if utf8.ValidString(text) {
		return -1
	}
	for offset, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[offset:], string(utf8.RuneError)) {
			return offset
		}
	}
	return -1
}
