package jsonfile

import (
	"slices"
	"strconv"
	"strings"
)

// Kind is the sort of a JSON value.
type Kind uint8

// The kinds.
const (
	// Spoiled is a value whose mistake has been reported.
	Spoiled Kind = iota
	Null
	Bool
	Number
	String
	List
	Object
	// Edit is a checked {"add": […], "remove": […]}.
	Edit
	// Relative is a checked {"times": …, "plus": …}.
	Relative
)

// Node is a JSON value and the place where it is written.
type Node struct {
	Place Place
	Kind  Kind
	// Percent is set on a checked number that was written as a percentage.
	Percent bool
	// Text is a string without its quotes and escapes, or a number or bool as written.
	Text    string
	Items   []*Node
	Members []Member
}

// Member is one key of an object.
type Member struct {
	Key   string
	Place Place
	Value *Node
	// age is how many merges it has been inherited through.
	age int
}

// Spoil marks the value as wrong, so that nothing more is said of it.
func (n *Node) Spoil() { *n = Node{Place: n.Place} }

// Get returns the value of a key, or nil when it is absent or null.
func (n *Node) Get(key string) *Node {
	if m := n.member(key); m != nil && m.Value.Kind != Null {
		return m.Value
	}
	return nil
}

// Owns reports whether an object gives a key a value itself, and does not just inherit one.
func (n *Node) Owns(key string) bool { return n.Get(key) != nil && n.member(key).age == 0 }

func (n *Node) member(key string) *Member {
	for i := range n.Members {
		if n.Members[i].Key == key {
			return &n.Members[i]
		}
	}
	return nil
}

// Find follows a path such as "commands[3].tower". Where the path leads to
// nothing, it returns the last value on the way, and false.
func (n *Node) Find(path string) (*Node, bool) {
	for step := range strings.FieldsFuncSeq(path, isPathMark) {
		next := n.Get(step)
		if i, err := strconv.Atoi(step); err == nil && i >= 0 && i < len(n.Items) {
			next = n.Items[i]
		}
		if next == nil {
			return n, false
		}
		n = next
	}
	return n, true
}

func isPathMark(r rune) bool { return r == '.' || r == '[' || r == ']' }

// Blame returns the place for a conflict between the values at some paths: that of the
// one written last in the line of inheritance, and among equals the first. It reports
// false when a mistake in any of them is known already.
func (n *Node) Blame(paths ...string) (Place, bool) {
	place, youngest := n.Place, -1
	for _, path := range paths {
		found, exact := n.Find(path)
		if found.Kind == Spoiled || exact && !found.Sound() {
			return Place{}, false
		}
		key := path
		if end := strings.IndexFunc(path, isPathMark); end >= 0 {
			key = path[:end]
		}
		if m := n.member(key); found != n && m != nil && (youngest < 0 || m.age < youngest) {
			place, youngest = found.Place, m.age
		}
	}
	return place, true
}

// Sound reports whether no mistake has been found in the value or below it.
func (n *Node) Sound() bool {
	return n.Kind != Spoiled &&
		!slices.ContainsFunc(n.Items, func(item *Node) bool { return !item.Sound() }) &&
		!slices.ContainsFunc(n.Members, func(m Member) bool { return !m.Value.Sound() })
}

// Letter returns the place of a string's letter, counted from 0. Past an escape it gives the string's own.
func (n *Node) Letter(index int) Place {
	before := n.Text[:letterOffset(n.Text, index)]
	if !strings.HasPrefix(n.Place.file.text[n.Place.offset:], `"`+before) {
		return n.Place
	}
	return Place{n.Place.file, n.Place.offset + 1 + len(before)}
}

// describe words the value for a message.
func (n *Node) describe() string {
	switch n.Kind {
	case String:
		return Quote(n.Text)
	case List:
		return "a list"
	case Object, Edit, Relative:
		return "an object"
	default:
		return clip(n.Text)
	}
}
