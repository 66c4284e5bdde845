package jsonfile

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/tailscale/hujson"
)

// Parse turns a file into a tree. It reports a mistake of syntax and returns nil.
func (r *Reader) Parse(name string, data []byte) *Node {
	r.noteFile(name)
	if len(data) > r.MaxBytes {
		r.Errorf(StartOf(name), "the file is larger than the limit of %d MiB", r.MaxBytes>>20)
		return nil
	}
	f := &file{name: name, text: Text(data)}
	if bad := firstBadByte(f.text); bad >= 0 {
		r.Errorf(Place{f, bad}, "this is not UTF-8 text; save the file as UTF-8")
		return nil
	}
	if !r.measure(f) {
		return nil
	}
	// The line feed ends a comment on the last line.
	value, err := hujson.Parse([]byte(f.text + "\n"))
	if err != nil {
		offset, message := explain(f.text, err)
		r.Errorf(Place{f, offset}, "%s", message)
		return nil
	}
	return f.node(&value)
}

// measure checks nesting and the number of values before the parser, which recurses, builds anything.
func (r *Reader) measure(f *file) bool {
	depth := 0
	for i := 0; i < len(f.text); i++ {
		switch f.text[i] {
		case '"', '/':
			i += skipped(f.text[i:])
		case '[', '{':
			r.values++
			depth++
		case ']', '}':
			depth--
		case ',':
			r.values++
		}
		if depth > MaxDepth {
			r.Errorf(Place{f, i}, "nesting is deeper than the limit of %d", MaxDepth)
			return false
		}
		if r.values > r.MaxValues {
			r.Errorf(Place{f, min(i, len(f.text))}, "there are more values than the limit of %d", r.MaxValues)
			return false
		}
	}
	return true
}

// skipped returns the offset of the last byte of the string or comment with which text starts.
func skipped(text string) int {
	if text[0] == '"' {
		i := 1
		for ; i < len(text) && text[i] != '"'; i++ {
			if text[i] == '\\' {
				i++
			}
		}
		return i
	}
	for _, marks := range [...][2]string{{"//", "\n"}, {"/*", "*/"}} {
		if rest, ok := strings.CutPrefix(text, marks[0]); ok {
			_, after, _ := strings.Cut(rest, marks[1])
			return len(text) - len(after) - 1
		}
	}
	return 0
}

func (f *file) node(v *hujson.Value) *Node {
	n := &Node{Place: Place{f, v.StartOffset}}
	switch value := v.Value.(type) {
	case *hujson.Object:
		n.Kind, n.Members = Object, make([]Member, len(value.Members))
		for i := range value.Members {
			m := &value.Members[i]
			n.Members[i] = Member{Key: f.unquote(&m.Name), Place: Place{f, m.Name.StartOffset}, Value: f.node(&m.Value)}
		}
	case *hujson.Array:
		n.Kind, n.Items = List, make([]*Node, len(value.Elements))
		for i := range value.Elements {
			n.Items[i] = f.node(&value.Elements[i])
		}
	default:
		n.Text = f.text[v.StartOffset:v.EndOffset]
		switch value.Kind() {
		case '"':
			n.Kind, n.Text = String, f.unquote(v)
		case '0':
			n.Kind = Number
		case 'n':
			n.Kind = Null
		default:
			n.Kind = Bool
		}
	}
	return n
}

func (f *file) unquote(v *hujson.Value) string {
	quoted := f.text[v.StartOffset:v.EndOffset]
	if strings.Contains(quoted, `\`) {
		return hujson.Literal(quoted).String()
	}
	return quoted[1 : len(quoted)-1]
}

// explain finds the place of a hujson error, and words it for someone who does not program.
func explain(text string, err error) (offset int, message string) {
	cause := errors.Unwrap(err).Error()
	if errors.Is(err, io.ErrUnexpectedEOF) && !strings.HasPrefix(cause, "parsing comment") {
		if offset = len(strings.TrimRight(text, " \t\n")); offset == 0 {
			return 0, "the file is empty"
		}
		return offset, "the file ends too soon; a closing quote, ] or } is missing"
	}
	offset = errorOffset(text, err)
	found, _ := utf8.DecodeRuneInString(text[offset:])
	switch {
	case strings.HasPrefix(cause, "parsing comment"):
		return offset, "this comment is never closed with */"
	case strings.HasPrefix(cause, `invalid literal: "`):
		return offset, explainString(cause)
	case strings.HasPrefix(cause, "invalid literal: "):
		word := clip(strings.TrimPrefix(cause, "invalid literal: "))
		return offset, word + " is not a number, true, false or null; keys and text need double quotes"
	case strings.HasPrefix(text[offset:], "```"):
		return offset, "this is a Markdown code fence; delete the lines that start with ```"
	case strings.ContainsRune("'“”‘’„", found):
		return offset, fmt.Sprintf(`found %c, but keys and text need straight double quotes (")`, found)
	case strings.Contains(cause, "after object value"):
		return offset, fmt.Sprintf("found %q, but expected a comma or }", found)
	case strings.Contains(cause, "after array value"):
		return offset, fmt.Sprintf("found %q, but expected a comma or ]", found)
	case strings.Contains(cause, "after object name"):
		return offset, fmt.Sprintf("found %q, but expected a colon after the key", found)
	case strings.Contains(cause, "object name"):
		return offset, "a key needs double quotes"
	case strings.Contains(cause, "after top-level"):
		return offset, "there is more text after the end of the JSON"
	}
	return offset, fmt.Sprintf("found %q, but expected a value", found)
}

func explainString(cause string) string {
	switch {
	case strings.Contains(cause, "\n"):
		return `this text has no closing quote on its line; write a line break as \n`
	case strings.Contains(cause, `\`):
		return `this text has a lone backslash; write \\ or, in a path, /`
	}
	return `this text holds a tab or another control character`
}

// errorOffset reads the position back from a hujson error, which gives it only in words.
func errorOffset(text string, err error) int {
	var line, column int
	if _, scanErr := fmt.Sscanf(err.Error(), "hujson: line %d, column %d:", &line, &column); scanErr != nil {
		return 0
	}
	rest := text
	for range line - 1 {
		_, rest, _ = strings.Cut(rest, "\n")
	}
	return min(len(text)-len(rest)+column-1, len(text))
}
