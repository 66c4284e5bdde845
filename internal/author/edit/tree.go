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
	first, last := ends(&x)
	if n := len(*items); n > 0 {
		if indent := indentOf(*gapBefore(*items, closing, n-1)); indent != nil {
			first.BeforeExtra = indent
		} else if n > 1 {
			first.BeforeExtra = hujson.Extra(" ")
		}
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
	}
	*next = withComments(comments, *next)
	*items = slices.Delete(*items, at, at+1)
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
