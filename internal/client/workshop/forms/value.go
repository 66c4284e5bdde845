package forms

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"

	"crawler/internal/author/edit"
	"crawler/internal/format/jsonfile"
)

// value is one thing on a form: where it is, what it takes, and what it has.
type value struct {
	// at is where an edit of it goes.
	at    edit.Place
	shape *jsonfile.Shape
	// field is the one that it is, or is an entry of, and owner is the struct that has that field.
	field *jsonfile.Field
	owner *jsonfile.Shape
	help  help
	// node is what it comes to, written is what the pack has there, and inherited is what it would else be. Each may be nil.
	node, written, inherited *jsonfile.Node
	depth                    int
	// list is the one that it is an entry of, at index.
	list  *value
	index int
	// folds is set for a row that opens and closes.
	folds bool
	// partial is set within a patch's "set", where nothing is required and all is relative to something.
	partial bool
}

// in returns the value of one of a struct's fields.
func (v value) in(field *jsonfile.Field) value {
	inner := v.under(field.Key, field.Shape)
	inner.field, inner.owner, inner.help = field, v.shape, helpFor(v.shape, field.Key)
	return inner
}

// under returns the value at a key.
func (v value) under(key string, shape *jsonfile.Shape) value {
	return value{at: v.at.In(key), shape: shape, help: v.help, depth: v.depth + 1, partial: v.partial,
		node: given(member(v.node, key)), written: member(v.written, key), inherited: given(member(v.inherited, key))}
}

// entry returns one of a list's. If the pack has added it to an inherited list, it is edited there.
func (v value) entry(i int) value {
	inner := value{at: v.at.In(i), shape: v.shape.Elem(), field: v.field, help: v.help, depth: v.depth + 1, list: &v, index: i,
		node: edit.Follow(v.node, edit.Path{i}), written: edit.Follow(v.written, edit.Path{i})}
	added := member(v.written, "add")
	if added == nil || v.node == nil {
		return inner
	}
	// What was added is at the end, but for any id that the list had already.
	at := len(v.node.Items) - 1
	for j, item := range slices.Backward(added.Items) {
		if at < 0 || item.Kind == jsonfile.String && jsonfile.Fold(item.Text) != jsonfile.Fold(v.node.Items[at].Text) {
			continue
		}
		if at == i {
			inner.at, inner.written = v.at.In("add", j), item
		}
		at--
	}
	return inner
}

func given(n *jsonfile.Node) *jsonfile.Node {
	if n == nil || n.Kind == jsonfile.Null {
		return nil
	}
	return n
}

func (v value) items() []*jsonfile.Node {
	if v.node == nil {
		return nil
	}
	return v.node.Items
}

// name is that of its widget.
func (v value) name() string { return v.at.Path.String() }

// key is the last step to it, or "" for an entry of a list.
func (v value) key() string {
	key, _ := v.at.Path[len(v.at.Path)-1].(string)
	return key
}

func (v value) label() string {
	switch {
	case v.list != nil:
		return strconv.Itoa(v.index + 1)
	case v.field == nil:
		return v.key()
	case v.is("", "base"):
		return "With the base game"
	}
	return label(v.key())
}

// inList reports whether it is in an entry of a list, which is inherited whole or not at all.
func (v value) inList() bool {
	return slices.ContainsFunc(v.at.Path, func(step any) bool { _, is := step.(int); return is })
}

func (v value) required() bool { return v.field != nil && v.field.Need && (!v.partial || v.depth == 0) }

// fallback is what stands when nothing is written or inherited.
func (v value) fallback() *jsonfile.Node {
	if v.field == nil || v.key() == "" || v.partial {
		return nil
	}
	if zero, ok := reflect.Zero(v.shape.Type).Interface().(fmt.Stringer); ok && v.field.Default() == nil && !v.field.Optional() && slices.Contains(v.shape.Names, zero.String()) {
		return text(zero.String())
	}
	return v.field.Default()
}

// shown is what its field holds: the pack's own spelling, or else what it comes to.
func (v value) shown() *jsonfile.Node {
	switch {
	case given(v.written) != nil:
		return v.written
	case v.node != nil:
		return v.node
	}
	return v.fallback()
}

// misfit reports whether what is written cannot be shown in the widget for its shape, and so is edited as JSON.
func (v value) misfit() bool {
	n := given(v.written)
	if n == nil {
		return v.shape.Form() == jsonfile.AnyForm || v.node != nil && v.node.Kind == jsonfile.Spoiled
	}
	switch v.shape.Form() {
	case jsonfile.ListForm:
		return n.Kind != jsonfile.List && (v.node == nil || v.node.Kind != jsonfile.List)
	case jsonfile.TileForm:
		return len(n.Items) != 2 || count(n.Items...) != 2
	case jsonfile.StructForm, jsonfile.MapForm:
		return n.Kind != jsonfile.Object && (n.Kind != jsonfile.String || !v.shape.TakesID())
	case jsonfile.AnyForm:
		return true
	default:
		return !isScalar(n) && (!isRelative(n) || !v.shape.TakesRelative())
	}
}
