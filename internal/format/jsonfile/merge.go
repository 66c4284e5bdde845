package jsonfile

import (
	"cmp"
	"slices"
)

// Merge lays a checked value over the one that it inherits from, and changes neither. Objects merge key
// by key, an Edit applies to the parent's list and a Relative to its number, and all else replaces.
func (r *Reader) Merge(parent, child *Node, s *Shape) *Node {
	return merger{Reader: r}.merge(parent, child, slot{shape: s})
}

// Patch is Merge for a change that is made to many values, of which whose names this one.
// It passes over a part of the change that has nothing to work on.
func (r *Reader) Patch(value, change *Node, s *Shape, whose string) *Node {
	merged := merger{Reader: r, broad: true, whose: whose}.merge(value, change, slot{shape: s})
	merged.Place = value.Place
	return merged
}

// merger is one Merge or Patch.
type merger struct {
	*Reader
	// broad is set for a change that is made to many values, and whose names the one at hand.
	broad bool
	whose string
	// whole is set inside a list that replaces the inherited one, where only a Relative looks at the parent.
	whole bool
}

// slot is where a value goes.
type slot struct {
	key   string
	shape *Shape
	// fallback is the value that stands if none is written.
	fallback *Node
	// optional is set for an object that does not exist unless it is written.
	optional bool
}

// slot returns the place for the value at a key of a struct or a map.
func (s *Shape) slot(key string) slot {
	if s.form == structForm {
		f := s.Field(key)
		return slot{key, f.Shape, f.fallback, f.pointer}
	}
	entry := slot{key: key, shape: s.elem}
	if s.elem.Percent == Multiplier {
		entry.fallback = &Node{Kind: Number, Text: "1"}
	}
	return entry
}

// merge takes a Null for a parent that is not written. It leaves a Relative that has no parent for Fill to report.
func (m merger) merge(parent, child *Node, to slot) *Node {
	relative := m.relatives && child.HoldsRelative()
	switch form := to.shape.form; {
	case m.whole && !relative, child.Kind != Object && child.Kind != Edit && !relative:
		return child
	case parent.Kind == Spoiled:
		return parent
	case child.Kind == Relative:
		return m.relative(parent, child, to)
	case child.Kind == Edit:
		return m.edit(parent, child, to)
	case child.Kind == List:
		return m.mergeItems(parent, child, to)
	case form != structForm && form != mapForm:
		return child
	case parent.Kind == Object || !relative || !to.optional:
		return m.mergeMembers(parent, child, to.shape)
	case m.broad && !m.whole:
		return parent
	}
	return child
}

func (m merger) mergeMembers(parent, child *Node, s *Shape) *Node {
	merged := &Node{Place: child.Place, Kind: Object, Members: slices.Clone(child.Members)}
	if m.broad {
		m.work += len(child.Members) + len(parent.Members)/bytesPerValue
	}
	for i, own := range merged.Members {
		merged.Members[i].Value = m.merge(cmp.Or(parent.Get(own.Key), &Node{Place: own.Place, Kind: Null}), own.Value, s.slot(own.Key))
	}
	for _, inherited := range parent.Members {
		if !m.whole && child.member(inherited.Key) == nil {
			inherited.age++
			merged.Members = append(merged.Members, inherited)
		}
	}
	return merged
}

// mergeItems works out each Relative in a list from the number at the same place in the inherited list.
func (m merger) mergeItems(parent, child *Node, to slot) *Node {
	list := &Node{Place: child.Place, Kind: List, Items: slices.Clone(child.Items)}
	inherited := m.list(parent, to)
	m.whole, m.work = true, m.work+len(list.Items)
	for i := range min(len(list.Items), len(inherited)) {
		list.Items[i] = m.merge(inherited[i], list.Items[i], slot{key: to.key, shape: to.shape.elem, optional: true})
	}
	return list
}
