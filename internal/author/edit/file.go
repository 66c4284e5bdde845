package edit

import (
	"bytes"
	"fmt"
	"slices"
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
	// values counts those in the tree.
	values int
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
	} else if values, crowded := measure(tree); crowded != nil {
		_, line, _ := crowded.Place.Position()
		f.mistake = fmt.Errorf("line %d: an object has more keys than the limit of %d", line, maxKeys)
	} else if root, err := parseTree(f.text); err != nil {
		f.mistake = err
	} else {
		f.root, f.values = &root, values
	}
	return f
}

// maxKeys is far more than any object of a pack has. Keys are looked for one by one, in any spelling.
const maxKeys = 256

// measure counts the values of a tree, unless it finds an object with too many keys.
func measure(n *jsonfile.Node) (values int, crowded *jsonfile.Node) {
	if len(n.Members) > maxKeys {
		return 0, n
	}
	children := slices.Clip(n.Items)
	for _, m := range n.Members {
		children = append(children, m.Value)
	}
	for _, child := range children {
		below, crowded := measure(child)
		if values += below; crowded != nil {
			return 0, crowded
		}
	}
	return values + 1, nil
}

// size counts the values of a file. One that is not there, or not sound, has none.
func (f *file) size() int {
	if f == nil {
		return 0
	}
	return f.values
}

// bytes returns nil for a file that is not there.
func (f *file) bytes() []byte {
	if f == nil {
		return nil
	}
	return f.data
}

func (f *file) sound() bool { return f != nil && f.root != nil }

// reading returns a cursor at the root, through which nothing is written, so that it need not look for the starts of lines.
func (f *file) reading() cursor { return cursor{Value: f.root, style: style{flat: true}} }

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
