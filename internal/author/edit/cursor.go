package edit

import (
	"bytes"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"crawler/internal/format/jsonfile"
)

// cursor is a value in a file's tree, with what it takes to write new text there. With no Value it is nowhere.
type cursor struct {
	*hujson.Value
	style style
	// key is the one that the value has in an object, and indent is that of the line on which it starts.
	key, indent string
}

func (c cursor) kind() hujson.Kind {
	if c.Value == nil {
		return 0
	}
	return c.Value.Value.Kind()
}

func (c cursor) object() *hujson.Object { return c.Value.Value.(*hujson.Object) }
func (c cursor) list() *hujson.Array    { return c.Value.Value.(*hujson.Array) }

// length counts the entries of a list or an object.
func (c cursor) length() int {
	if c.kind() == '{' {
		return len(c.object().Members)
	}
	return len(elementsOf(c.Value))
}

// gap returns the comments and space before an entry, or before the closing bracket.
func (c cursor) gap(i int) *hujson.Extra {
	if c.kind() == '{' {
		return gapBefore(c.object().Members, &c.object().AfterExtra, i)
	}
	return gapBefore(c.list().Elements, &c.list().AfterExtra, i)
}

// opens reports whether the first entry starts a line.
func (c cursor) opens() bool { return c.length() > 0 && indentOf(*c.gap(0)) != nil }

// lineOf returns the entry that starts the line of another, or -1 if that is the line of the opening bracket.
func (c cursor) lineOf(i int) int {
	if c.style.flat {
		return -1 // A program may have written thousands of entries on the one line.
	}
	for i >= 0 && indentOf(*c.gap(i)) == nil {
		i--
	}
	return i
}

func (c cursor) child(i int) cursor {
	child := cursor{style: c.style, indent: c.indent}
	if first := c.lineOf(i); first >= 0 {
		child.indent = string(indentOf(*c.gap(first))[1:])
	}
	if c.kind() == '{' {
		m := &c.object().Members[i]
		child.Value, child.key = &m.Value, textOf(&m.Name)
	} else {
		child.Value = &c.list().Elements[i]
	}
	return child
}

// find returns the index of a key, or -1.
func (c cursor) find(key string) int {
	if c.kind() != '{' {
		return -1
	}
	return find(c.object(), key)
}

// at returns the value of a key, which is nowhere if there is none.
func (c cursor) at(key string) cursor {
	if i := c.find(key); i >= 0 {
		return c.child(i)
	}
	return cursor{}
}

// follow returns the value at a path that is written.
func (c cursor) follow(path Path) cursor {
	for _, step := range path {
		if i, isIndex := step.(int); isIndex {
			c = c.child(i)
		} else {
			c = c.at(step.(string))
		}
	}
	return c
}

func (c cursor) parse(n *jsonfile.Node, key, indent string, model cursor) hujson.ValueTrimmed {
	v, _ := hujson.Parse([]byte(c.style.render(n, key, indent, model))) // What render writes is JSON.
	return v.Value
}

// set changes the value to another, and touches only the parts that differ.
func (c cursor) set(n *jsonfile.Node) {
	switch old := nodeOf(c.Value); {
	case equal(old, n):
	case c.length() > 0 && old.Kind == jsonfile.List && len(n.Items) > 0:
		c.setItems(old.Items, n.Items)
	case c.length() > 0 && old.Kind == jsonfile.Object && len(n.Members) > 0:
		for _, m := range n.Members {
			c.setKey(m.Key, m.Value)
		}
		for i, m := range slices.Backward(old.Members) {
			if valueAt(n, m.Key) == nil {
				c.remove(i)
			}
		}
	default:
		replace(c.Value, c.parse(n, c.key, c.indent, cursor{}))
	}
}

func (c cursor) setItems(old, fresh []*jsonfile.Node) {
	// What lies between two pairs is overwritten as far as it goes, so that its comments and its layout stay.
	at, spare := 0, 0
	reach := func(next int) {
		for ; at < next; at++ {
			if spare == 0 {
				c.insert(at, "", fresh[at])
			} else {
				c.child(at).set(fresh[at])
				spare--
			}
		}
		for ; spare > 0; spare-- {
			c.remove(at)
		}
	}
	for _, j := range align(old, fresh) {
		if j < 0 {
			spare++
			continue
		}
		reach(j)
		c.child(j).set(fresh[j])
		at++
	}
	reach(len(fresh))
}

// setKey gives an object's key a value, or with nil removes it.
func (c cursor) setKey(key string, n *jsonfile.Node) {
	switch i := c.find(key); {
	case i >= 0 && n == nil:
		c.remove(i)
	case i >= 0:
		c.child(i).set(n)
	case n != nil:
		c.insert(c.length(), key, n)
	}
}

func (c cursor) remove(i int) {
	if c.kind() == '{' {
		remove(&c.object().Members, &c.object().AfterExtra, i)
	} else {
		remove(&c.list().Elements, &c.list().AfterExtra, i)
	}
}

// insert adds an entry to a list, or one with a key to an object, laid out like its neighbour.
func (c cursor) insert(i int, key string, n *jsonfile.Node) {
	gap, indent, model := c.gapFor(key, n), c.indent, cursor{}
	if c.length() > 0 {
		neighbour := c.child(max(i-1, 0))
		if indent = neighbour.indent; c.kind() == '[' {
			model = neighbour
		}
	}
	if own := indentOf(gap); own != nil {
		if indent = string(own[1:]); c.length() == 0 && indentOf(*c.gap(0)) == nil {
			*c.gap(0) = slices.Concat(*c.gap(0), []byte("\n"+c.indent))
		}
	}
	value := hujson.Value{BeforeExtra: gap, Value: c.parse(n, key, indent, model)}
	if c.kind() == '[' {
		put(&c.list().Elements, &c.list().AfterExtra, i, value)
		c.breakIfLong()
		return
	}
	value.BeforeExtra = hujson.Extra(c.style.colon)
	put(&c.object().Members, &c.object().AfterExtra, i, hujson.ObjectMember{Name: hujson.Value{BeforeExtra: gap, Value: hujson.String(key)}, Value: value})
}

// gapFor returns the space that goes before a new entry.
func (c cursor) gapFor(key string, n *jsonfile.Node) hujson.Extra {
	last := c.length() - 1
	if last < 0 {
		alone := &jsonfile.Node{Kind: jsonfile.List, Items: []*jsonfile.Node{n}}
		if c.kind() == '{' {
			alone = &jsonfile.Node{Kind: jsonfile.Object, Members: []jsonfile.Member{{Key: key, Value: n}}}
		}
		if c.style.breaks(alone, c.key, c.indent, cursor{}) || indentOf(*c.gap(0)) != nil {
			return hujson.Extra("\n" + c.indent + c.style.unit)
		}
		return nil
	}
	switch first, gap := c.lineOf(last), *c.gap(last); {
	case first == last && last > 0 && comment(gap) == nil:
		return slices.Clone(gap[bytes.IndexByte(gap, '\n'):]) // with any empty line that parts the entries
	case first == last || first >= 0 && c.kind() == '{':
		return indentOf(*c.gap(first))
	}
	return hujson.Extra(c.style.comma)
}

// breakIfLong gives each object of a list a line, once they are too long for one.
func (c cursor) breakIfLong() {
	if c.style.flat || c.opens() || c.child(0).kind() != '{' {
		return
	}
	text := hujson.Value{Value: c.Value.Value}.String()
	if len(c.indent)+len(text) <= lineWidth || strings.Contains(text, "\n") || commentsIn(c.Value) != nil {
		return
	}
	for i := range c.length() {
		*c.gap(i) = hujson.Extra("\n" + c.indent + c.style.unit)
	}
	*c.gap(c.length()) = hujson.Extra("\n" + c.indent)
}
