package jsonfile

import (
	"fmt"
	"slices"
)

// EachWholeList calls visit for each list in a checked object that replaces the inherited one, as null does too.
// The path is one for [Node.Find].
func (s *Shape) EachWholeList(n *Node, visit func(path string, list *Node)) {
	s.eachWholeList(n, "", visit)
}

func (s *Shape) eachWholeList(n *Node, path string, visit func(string, *Node)) {
	switch {
	case s.form == listForm && n.Kind != Edit:
		visit(path[1:], n)
	case s.form == structForm:
		for _, m := range n.Members {
			s.Field(m.Key).Shape.eachWholeList(m.Value, path+"."+m.Key, visit)
		}
	}
}

// Values returns the set of a list's entries, each spelled so that equal ones are the same text. An Edit that has no list under it gives what it adds.
func (n *Node) Values() map[string]bool {
	values := map[string]bool{}
	for _, item := range slices.Concat(n.Items, n.itemsOf(addKey)) {
		values[item.canonical()] = true
	}
	return values
}

// Equal reports whether two checked values are the same, wherever they are written. Either may be nil.
func (n *Node) Equal(other *Node) bool {
	if n == other || n == nil || other == nil {
		return n == other
	}
	return n.Text == other.Text && slices.EqualFunc(n.Items, other.Items, (*Node).Equal) && len(n.Members) == len(other.Members) &&
		!slices.ContainsFunc(n.Members, func(m Member) bool {
			twin := other.member(m.Key)
			return twin == nil || !m.Value.Equal(twin.Value)
		})
}

func (n *Node) canonical() string {
	var members, items []string
	for _, m := range n.Members {
		members = append(members, m.Key+":"+m.Value.canonical())
	}
	for _, item := range n.Items {
		items = append(items, item.canonical())
	}
	slices.Sort(members)
	return fmt.Sprintf("%q%s%s", n.Text, members, items)
}
