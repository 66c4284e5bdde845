package jsonfile

import "slices"

// The keys of an Edit.
const (
	addKey    = "add"
	removeKey = "remove"
	eachKey   = "each"
)

// maxRemovals keeps the matching of an edit against a long list cheap.
const maxRemovals = 64

func (r *Reader) checkEdit(n *Node, s *Shape, name string) {
	switch {
	case n.looksLike(addKey, removeKey, eachKey):
	case n.looksLike(timesKey, plusKey) && s.elem.TakesRelative():
		r.Refuse(n, `%s is a list; to change each of its numbers, write {"each": {"times": …}}`, name)
		return
	default:
		r.mismatch(n, name, `a list in [ ], or {"add": […], "remove": […]}`)
		return
	}
	r.CheckKeys(n, NewKeys(addKey, removeKey, eachKey))
	n.Kind = Edit
	for _, m := range n.Members {
		switch {
		case m.Value.Kind == Null:
		case m.Key == eachKey:
			r.checkEach(m.Value, s.elem, name)
		case r.Expect(m.Value, List, Quote(m.Key)):
			r.checkList(m.Value, s, name)
		}
	}
	if removals := n.Get(removeKey); removals != nil && len(removals.Items) > maxRemovals {
		r.Refuse(removals, "an edit can remove at most %d; write the whole list instead", maxRemovals)
	}
}

func (r *Reader) checkEach(n *Node, entry *Shape, name string) {
	switch {
	case entry.form != structForm && !entry.TakesRelative():
		r.Refuse(n, "%q is for a list of numbers or of objects, and %s is neither", eachKey, name)
	case entry.form != structForm || r.Expect(n, Object, Quote(eachKey)):
		r.Check(n, entry, "each of "+name)
	}
}

// list returns the entries of an inherited list, which may be an Edit with nothing under it.
func (m merger) list(n *Node, to slot) []*Node {
	if n.Kind == Edit {
		return m.edit(&Node{Kind: Null}, n, to).Items
	}
	return n.Items
}

// edit applies removals, then the change to each entry, then additions. A string that the list has already is not added again.
func (m merger) edit(parent, change *Node, to slot) *Node {
	s, list := to.shape, &Node{Place: change.Place, Kind: List, Items: slices.Clone(m.list(parent, to))}
	m.work += len(list.Items)
	for _, unwanted := range change.itemsOf(removeKey) {
		m.remove(list, unwanted, s.elem)
	}
	if each := change.Get(eachKey); each != nil && each.Kind != Spoiled {
		m.changeEach(list, each, slot{key: to.key, shape: s.elem})
	}
	present := map[string]bool{}
	if s.Max != nil { // a list without a bound, such as rows of tiles, may well repeat itself
		for _, text := range list.texts() {
			present[text] = true
		}
	}
	for _, item := range change.itemsOf(addKey) {
		if item.Kind != String || !present[item.Text] {
			list.Items = append(list.Items, item)
		}
	}
	return list
}

// changeEach passes over the ids in a list. An entry that several lists share is still one afterwards.
func (m merger) changeEach(list, change *Node, to slot) {
	if len(list.Items) == 0 && !m.broad {
		m.Warnf(change.Place, "this changes nothing: the inherited list is empty")
	}
	m.broad, m.whole = true, false
	for i, item := range list.Items {
		if item.Kind == String && to.shape.orID || m.Overworked() {
			continue
		}
		pair := [2]*Node{item, change}
		if m.changed[pair] == nil {
			m.changed[pair] = m.merge(item, change, to)
		}
		list.Items[i] = m.changed[pair]
	}
}

func (m merger) remove(list, unwanted *Node, s *Shape) {
	before := len(list.Items)
	if m.work += before; m.Overworked() {
		return
	}
	list.Items = slices.DeleteFunc(list.Items, func(item *Node) bool { return matches(item, unwanted, s) })
	if len(list.Items) < before || !unwanted.Sound() || m.broad {
		return
	}
	hint := ""
	if before <= maxRemovals && m.warnings < MaxProblems {
		hint = DidYouMean(unwanted.Text, list.texts())
	}
	m.Warnf(unwanted.Place, "nothing to remove: the inherited list has no such value%s", hint)
}

func (n *Node) itemsOf(key string) []*Node {
	if list := n.Get(key); list != nil {
		return list.Items
	}
	return nil
}

func (n *Node) texts() []string {
	var texts []string
	for _, item := range n.Items {
		if item.Kind == String {
			texts = append(texts, item.Text)
		}
	}
	return texts
}

// matches reports whether a value equals a pattern. An object matches on the keys that the pattern gives.
func matches(value, pattern *Node, s *Shape) bool {
	switch {
	case s.orID && pattern.Kind == String && value != nil && value.Kind == Object:
		return value.Get("id") != nil && value.Get("id").Text == pattern.Text
	case value == nil || value.Kind != pattern.Kind || value.Kind == Spoiled:
		return false
	case s.form == structForm && value.Kind == Object:
		return !slices.ContainsFunc(pattern.Members, func(m Member) bool {
			field := s.Field(m.Key)
			return m.Value.Kind != Null && !matches(field.valueIn(value), m.Value, field.Shape)
		})
	case s.form == listForm, s.form == tileForm:
		return slices.EqualFunc(value.Items, pattern.Items, func(a, b *Node) bool { return matches(a, b, s.elem) })
	}
	return value.Text == pattern.Text
}

// valueIn returns what an object gives for the field, or else the default, or nil.
func (f *Field) valueIn(object *Node) *Node {
	if value := object.Get(f.Key); value != nil {
		return value
	}
	return f.fallback
}

// ofEdit returns the shape of the value at a key of an Edit of this list.
func (s *Shape) ofEdit(key string) *Shape {
	if key == eachKey {
		return s.elem
	}
	return s
}
