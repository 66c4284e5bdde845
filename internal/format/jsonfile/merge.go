package jsonfile

import "slices"

// The keys of an Edit.
const (
	addKey    = "add"
	removeKey = "remove"
)

// maxRemovals keeps the matching of an edit against a long list cheap.
const maxRemovals = 64

func (r *Reader) checkEdit(n *Node, s *Shape, name string) {
	keys := NewKeys(addKey, removeKey)
	if !slices.ContainsFunc(n.Members, func(m Member) bool { _, near := Nearest(m.Key, keys.list); return near }) {
		r.mismatch(n, name, `a list in [ ], or {"add": […], "remove": […]}`)
		return
	}
	r.CheckKeys(n, keys)
	n.Kind = Edit
	for _, m := range n.Members {
		if m.Value.Kind != Null && r.Expect(m.Value, List, Quote(m.Key)) {
			r.checkList(m.Value, s, name)
		}
	}
	if removals := n.Get(removeKey); removals != nil && len(removals.Items) > maxRemovals {
		r.Refuse(removals, "an edit can remove at most %d; write the whole list instead", maxRemovals)
	}
}

// Merge lays a checked value over the one that it inherits from, and changes neither.
// Objects merge key by key, an Edit applies to the parent's list, and all else replaces.
func (r *Reader) Merge(parent, child *Node, s *Shape) *Node {
	switch {
	case parent.Kind == Spoiled && (child.Kind == Object || child.Kind == Edit):
		return parent
	case child.Kind == Edit:
		return r.edit(parent, child, s)
	case child.Kind != Object || parent.Kind != Object || s.form != structForm && s.form != mapForm:
		return child
	}
	merged := &Node{Place: child.Place, Kind: Object, Members: slices.Clone(child.Members)}
	for _, inherited := range parent.Members {
		if own := merged.member(inherited.Key); own != nil {
			own.Value = r.Merge(inherited.Value, own.Value, s.of(own.Key))
		} else {
			inherited.age++
			merged.Members = append(merged.Members, inherited)
		}
	}
	return merged
}

// of returns the shape of the value at a key of a struct or a map.
func (s *Shape) of(key string) *Shape {
	if s.form == mapForm {
		return s.elem
	}
	return s.Field(key).Shape
}

// edit applies removals, then additions. A string that the list has already is not added again.
func (r *Reader) edit(parent, change *Node, s *Shape) *Node {
	if parent.Kind == Edit {
		parent = r.edit(&Node{Kind: Null}, parent, s)
	}
	list := &Node{Place: change.Place, Kind: List, Items: slices.Clone(parent.Items)}
	r.work += len(list.Items)
	for _, unwanted := range change.itemsOf(removeKey) {
		r.remove(list, unwanted, s.elem)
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

func (r *Reader) remove(list, unwanted *Node, s *Shape) {
	before := len(list.Items)
	if r.work += before; r.Overworked() {
		return
	}
	list.Items = slices.DeleteFunc(list.Items, func(item *Node) bool { return matches(item, unwanted, s) })
	if len(list.Items) < before || !unwanted.Sound() {
		return
	}
	hint := ""
	if before <= maxRemovals && r.warnings < MaxProblems {
		hint = DidYouMean(unwanted.Text, list.texts())
	}
	r.Warnf(unwanted.Place, "nothing to remove: the inherited list has no such value%s", hint)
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
