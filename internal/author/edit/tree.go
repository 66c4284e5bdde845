package edit

import (
	"bytes"
	"slices"

	"github.com/tailscale/hujson"

	"crawler/internal/format/jsonfile"
)

// hujson's own Patch drops the comments of what it removes, and indents nothing short of the whole file.

const space = " \t\n"

// item is an element of a list or a member of an object.
type item interface {
	hujson.Value | hujson.ObjectMember
}

// ends returns the values that hold the comments before and after an item.
func ends[T item](x *T) (first, last *hujson.Value) {
	if member, ok := any(x).(*hujson.ObjectMember); ok {
		return &member.Name, &member.Value
	}
	return any(x).(*hujson.Value), any(x).(*hujson.Value)
}

// gapBefore returns the comments and space before an item, or before the closing bracket.
func gapBefore[T item](items []T, closing *hujson.Extra, at int) *hujson.Extra {
	if at == len(items) {
		return closing
	}
	first, _ := ends(&items[at])
	return &first.BeforeExtra
}

// insert adds an item, laid out as the last one is. A comment at the end of a line stays on that line.
func insert[T item](items *[]T, closing *hujson.Extra, at int, x T) {
	first, _ := ends(&x)
	if n := len(*items); n > 0 {
		if indent := indentOf(*gapBefore(*items, closing, n-1)); indent != nil {
			first.BeforeExtra = indent
		} else if n > 1 {
			first.BeforeExtra = hujson.Extra(" ")
		}
	}
	put(items, closing, at, x)
}

// put is insert for an item that has been given the gap before it.
func put[T item](items *[]T, closing *hujson.Extra, at int, x T) {
	first, last := ends(&x)
	if n := len(*items); n > 0 {
		if _, end := ends(&(*items)[n-1]); at == n && end.AfterExtra != nil {
			last.AfterExtra = hujson.Extra{} // It keeps the trailing comma.
		}
	}
	next := gapBefore(*items, closing, at)
	if line, _, _ := bytes.Cut(*next, []byte("\n")); bytes.HasPrefix(bytes.TrimSpace(line), []byte("//")) {
		first.BeforeExtra, *next = withComments(line, first.BeforeExtra), (*next)[len(line):]
	} else if at == 0 && len(*items) > 0 && len(*next) == 0 {
		first.BeforeExtra, *next = nil, first.BeforeExtra
	}
	*items = slices.Insert(*items, at, x)
}

// remove takes an item out, and leaves its comments behind.
func remove[T item](items *[]T, closing *hujson.Extra, at int) {
	first, last := ends(&(*items)[at])
	comments := commentsIn(first)
	if last != first {
		comments = append(comments, commentsIn(last)...)
	}
	next := gapBefore(*items, closing, at+1)
	if at == 0 && len(first.BeforeExtra) == 0 && len(*items) > 1 {
		*next = bytes.TrimLeft(*next, space)
	} else if indent := indentOf(first.BeforeExtra); indent != nil && at+1 < len(*items) && comment(*next) == nil && indentOf(*next) == nil {
		*next = indent // The next one on its line now starts the line.
	}
	*next = withComments(comments, *next)
	trailingComma := last.AfterExtra != nil
	*items = slices.Delete(*items, at, at+1)
	switch {
	case len(*items) == 0 && comment(*closing) == nil:
		*closing = nil
	case at > 0 && at == len(*items):
		// hujson writes a trailing comma if there is any gap after the last item, even an empty one.
		if _, end := ends(&(*items)[at-1]); trailingComma {
			end.AfterExtra = append(hujson.Extra{}, end.AfterExtra...)
		} else {
			end.AfterExtra, *closing = nil, slices.Concat(end.AfterExtra, *closing)
		}
	}
}

// move puts an element at another index. The comments above it and at the end of its line go with it.
func move(list *hujson.Array, from, to int) {
	type noted struct {
		value         hujson.ValueTrimmed
		above, beside []byte
	}
	// A gap is the end of the last line, then whole lines, and then the indentation, which stays in its place.
	items, indents := make([]noted, len(list.Elements)+1), make([][]byte, len(list.Elements)+1)
	var opening []byte
	for i := range items {
		gap := *gapBefore(list.Elements, &list.AfterExtra, i)
		beside, above := []byte(nil), []byte(nil)
		if indent := indentOf(gap); indent != nil {
			notes := gap[:len(gap)-len(indent)]
			beside, _, _ = bytes.Cut(notes, []byte("\n"))
			if bytes.Contains(beside, []byte("/*")) && !bytes.HasSuffix(bytes.TrimSpace(beside), []byte("*/")) {
				beside = notes // The comment may run on over several lines.
			}
			if above = notes[len(beside):]; comment(above) == nil {
				above, indent = nil, gap[len(beside):]
			}
			gap = indent
		}
		if items[i].above, indents[i] = above, gap; i > 0 {
			items[i-1].beside, items[i-1].value = beside, list.Elements[i-1].Value
		} else {
			opening = beside
		}
	}
	moved := items[from]
	items = slices.Insert(slices.Delete(items, from, from+1), to, moved)
	for i, x := range items {
		*gapBefore(list.Elements, &list.AfterExtra, i) = withComments(slices.Concat(opening, x.above), indents[i])
		if opening = x.beside; i < len(list.Elements) {
			list.Elements[i].Value = x.value
		}
	}
}

// replace changes a value, and moves any comments that lay inside it to before it.
func replace(v *hujson.Value, with hujson.ValueTrimmed) {
	if inner := commentsIn(&hujson.Value{Value: v.Value}); inner != nil {
		v.BeforeExtra = withComments(append(comment(v.BeforeExtra), inner...), indentOf(v.BeforeExtra))
	}
	v.Value = with
}

// commentsIn returns the comments in and around a value, each stretch with a line's end after it.
func commentsIn(root *hujson.Value) (comments []byte) {
	for v := range root.All() {
		comments = append(comments, comment(v.BeforeExtra)...)
		switch inner := v.Value.(type) {
		case *hujson.Object:
			comments = append(comments, comment(inner.AfterExtra)...)
		case *hujson.Array:
			comments = append(comments, comment(inner.AfterExtra)...)
		}
		comments = append(comments, comment(v.AfterExtra)...)
	}
	return comments
}

func comment(gap hujson.Extra) []byte {
	if text := bytes.TrimRight(gap, space); len(text) > 0 {
		return slices.Concat(text, []byte("\n"))
	}
	return nil
}

// withComments puts comments before a gap, with one line's end between the two.
func withComments(comments []byte, gap hujson.Extra) hujson.Extra {
	if len(comments) == 0 {
		return gap
	}
	return slices.Concat(comment(comments), bytes.TrimPrefix(gap, []byte("\n")))
}

// indentOf returns a line's end with the indentation that a gap ends in, or nil if no line starts there.
func indentOf(gap hujson.Extra) hujson.Extra {
	tail := gap[len(bytes.TrimRight(gap, space)):]
	if i := bytes.LastIndexByte(tail, '\n'); i >= 0 {
		return slices.Clone(tail[i:])
	}
	return nil
}

// find returns the index of a key in any spelling that a pack may use, or -1.
func find(object *hujson.Object, key string) int {
	if i := slices.IndexFunc(object.Members, func(m hujson.ObjectMember) bool { return textOf(&m.Name) == key }); i >= 0 {
		return i
	}
	return slices.IndexFunc(object.Members, func(m hujson.ObjectMember) bool { return jsonfile.Fold(textOf(&m.Name)) == jsonfile.Fold(key) })
}

// get returns the value of a key, or nil if it is absent or null.
func get(object *hujson.Object, key string) *hujson.Value {
	if i := find(object, key); i >= 0 && object.Members[i].Value.Value.Kind() != 'n' {
		return &object.Members[i].Value
	}
	return nil
}

// textOf returns a string without its quotes, and "" for anything else.
func textOf(v *hujson.Value) string {
	if v == nil || v.Value.Kind() != '"' {
		return ""
	}
	return v.Value.(hujson.Literal).String()
}

// same reports whether two values differ in no more than space and comments. Either may be nil.
func same(a, b *hujson.Value) bool {
	if a == nil || b == nil {
		return a == b
	}
	first, second := a.Clone(), b.Clone()
	first.Minimize()
	second.Minimize()
	return bytes.Equal(first.Pack(), second.Pack())
}

// elementsOf returns a list's elements, and none for anything else.
func elementsOf(v *hujson.Value) []hujson.Value {
	if v == nil || v.Value.Kind() != '[' {
		return nil
	}
	return v.Value.(*hujson.Array).Elements
}
