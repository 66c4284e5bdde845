package edit

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/tailscale/hujson"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"crawler/internal/format/jsonfile"
)

// file is one state of a JSON file. It is never changed, so goroutines may share it. A nil one is a file that is not there.
type file struct {
	data []byte
	// text is what the parser sees, and root is its tree.
	text string
	root *hujson.Value
	// mistake says why there is no tree.
	mistake error
}

// newFile returns nil for nil.
func newFile(data []byte) *file {
	if data == nil {
		return nil
	}
	f := &file{data: data, text: jsonfile.Text(data)}
	// Our own parser comes first, since it holds a file to the limits and words its mistakes.
	reader := jsonfile.NewReader()
	if tree := reader.Parse("", data); tree == nil || !reader.Expect(tree, jsonfile.Object, "a pack's file") {
		first := reader.Problems()[0]
		f.mistake = fmt.Errorf("line %d: %s", first.Line, first.Message)
	} else if root, err := parseTree(f.text); err != nil {
		f.mistake = err
	} else {
		f.root = &root
	}
	return f
}

// bytes returns nil for a file that is not there.
func (f *file) bytes() []byte {
	if f == nil {
		return nil
	}
	return f.data
}

func (f *file) sound() bool { return f != nil && f.root != nil }

func sameBytes(a, b []byte) bool { return (a == nil) == (b == nil) && bytes.Equal(a, b) }

// changed returns the file with a change made to a copy of its tree.
func (f *file) changed(change func(root cursor) error) (*file, error) {
	root, _ := parseTree(f.text) // It has parsed before. hujson's Clone would drop trailing commas.
	if err := change(cursor{Value: &root, style: styleOf(f)}); err != nil {
		return nil, err
	}
	text := textOfTree(&root)
	if text == f.text {
		return f, nil
	}
	result := newFile(savedLike(f.data, text))
	return result, result.mistake
}

// parseTree adds the line's end that hujson wants after a last comment, and textOfTree takes it off again.
func parseTree(text string) (hujson.Value, error) { return hujson.Parse([]byte(text + "\n")) }

func textOfTree(root *hujson.Value) string { return strings.TrimSuffix(string(root.Pack()), "\n") }

// savedLike gives new text the encoding and the byte-order mark that a file had.
// The lines around the change keep their own ends, and those within it take the file's usual one.
func savedLike(old []byte, text string) []byte {
	code := encoding.Nop
	if bytes.HasPrefix(old, []byte{0xff, 0xfe}) {
		code = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	} else if bytes.HasPrefix(old, []byte{0xfe, 0xff}) {
		code = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	decoded, _ := code.NewDecoder().String(string(old)) // Neither decoding nor encoding can fail.
	raw, plain := strings.TrimLeft(decoded, "\ufeff"), jsonfile.Text(old)
	head, tail, shorter := 0, 0, min(len(plain), len(text))
	for head < shorter && plain[head] == text[head] {
		head++
	}
	for head+tail < shorter && plain[len(plain)-1-tail] == text[len(text)-1-tail] {
		tail++
	}
	middle := strings.ReplaceAll(text[head:len(text)-tail], "\n", lineEnd(raw))
	data, _ := code.NewEncoder().String(decoded[:len(decoded)-len(raw)] + raw[:rawOffset(raw, head)] + middle + raw[rawOffset(raw, len(plain)-tail):])
	return []byte(data)
}

// lineEnd returns the end that most lines of a text have.
func lineEnd(raw string) string {
	both := strings.Count(raw, "\r\n")
	switch feeds, returns := strings.Count(raw, "\n")-both, strings.Count(raw, "\r")-both; {
	case both > feeds && both >= returns:
		return "\r\n"
	case returns > feeds:
		return "\r"
	}
	return "\n"
}

// rawOffset turns an offset that counts each line's end as one byte into a true one.
func rawOffset(raw string, offset int) int {
	for i := 0; i < offset; i++ {
		if strings.HasPrefix(raw[i:], "\r\n") {
			offset++
		}
	}
	return offset
}
