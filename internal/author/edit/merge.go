package edit

import (
	"slices"

	"crawler/internal/format/jsonfile"
)

// wholeFile stands for a clash that no value can be blamed for.
const wholeFile = "the whole file"

// merge makes in their file the changes that turned base into ours. So their comments and layout stay.
// It lists the values that both have changed, each in its own way, and keeps our side of those or theirs.
func merge(base, ours, theirs *file, keepOurs bool) (merged *file, clashes []string) {
	switch {
	case sameBytes(base.bytes(), ours.bytes()), sameBytes(ours.bytes(), theirs.bytes()):
		return theirs, nil
	case sameBytes(base.bytes(), theirs.bytes()):
		return ours, nil
	case theirs.sound() && (ours == nil || ours.sound()) && (base == nil || base.sound()):
		m := &merger{keepOurs: keepOurs, noted: map[string]bool{}}
		if merged, err := theirs.changed(func(root cursor) error { m.value(root, valuesOf(base), valuesOf(ours), nil); return nil }); err == nil {
			return merged, m.clashes
		}
	}
	if keepOurs {
		return ours, []string{wholeFile}
	}
	return theirs, []string{wholeFile}
}

// valuesOf takes a file that is not there for an empty one.
func valuesOf(f *file) *jsonfile.Node {
	if f == nil {
		return &jsonfile.Node{Kind: jsonfile.Object}
	}
	return nodeOf(f.root)
}

type merger struct {
	keepOurs bool
	clashes  []string
	noted    map[string]bool
}

// clash notes one, and reports whether our side wins it.
func (m *merger) clash(at Path) bool {
	if place := at.String(); !m.noted[place] {
		m.clashes, m.noted[place] = append(m.clashes, place), true
	}
	return m.keepOurs
}

// value merges where both sides have a value. The base is nil if both have added it.
func (m *merger) value(c cursor, base, ours *jsonfile.Node, at Path) {
	theirs := nodeOf(c.Value)
	if base == nil && (ours.Kind == jsonfile.Object || len(ours.Items) > 0 && idOf(ours.Items[0]) != "") {
		base = &jsonfile.Node{Kind: ours.Kind}
	}
	switch alike := base != nil && base.Kind == ours.Kind && base.Kind == theirs.Kind; {
	case equal(base, ours), equal(ours, theirs):
	case equal(base, theirs):
		c.set(ours)
	case alike && base.Kind == jsonfile.Object:
		m.object(c, base, ours, at)
	case alike && base.Kind == jsonfile.List && !isTile(base):
		m.list(c, base.Items, ours.Items, theirs.Items, at)
	case m.clash(at):
		c.set(ours)
	}
}

// isTile knows an [x, y], of which half from each side would be a place that neither chose.
func isTile(n *jsonfile.Node) bool { return len(n.Items) == 2 && n.Items[0].Kind == jsonfile.Number }

func (m *merger) object(c cursor, base, ours *jsonfile.Node, at Path) {
	removed := slices.DeleteFunc(slices.Clone(base.Members), func(member jsonfile.Member) bool { return valueAt(ours, member.Key) != nil })
	for _, member := range slices.Concat(ours.Members, removed) {
		key, below := member.Key, slices.Concat(at, Path{member.Key})
		switch was, is, theirs := valueAt(base, key), valueAt(ours, key), c.at(key); {
		case equal(was, is), is == nil && theirs.Value == nil:
		case is != nil && theirs.Value != nil:
			m.value(theirs, was, is, below)
		case equal(was, nodeOf(theirs.Value)) || m.clash(below):
			c.setKey(key, is)
		}
	}
}

func (m *merger) list(c cursor, base, ours, theirs []*jsonfile.Node, at Path) {
	inOurs, inTheirs := align(base, ours), align(base, theirs)
	unpaired := followIDs(inTheirs, base, theirs)
	below := func(n *jsonfile.Node, i int) Path {
		if id := idOf(n); id != "" {
			return slices.Concat(at, Path{id})
		}
		return slices.Concat(at, Path{i})
	}
	// Where both have moved or replaced the same entries, there is no telling which is which.
	anyNew := hasNew(inOurs, ours) || len(unpaired) > 0
	for i := range base {
		if inOurs[i] < 0 && inTheirs[i] < 0 && anyNew {
			if m.clash(at) {
				c.set(&jsonfile.Node{Kind: jsonfile.List, Items: ours})
			}
			return
		}
	}
	// rows follows their list as it changes. It holds the index that each entry had there, or -1 for one of ours.
	rows := make([]int, len(theirs))
	for j := range rows {
		rows[j] = j
	}
	next, added := 0, 0
	insert := func(n *jsonfile.Node) {
		c.insert(next, "", n)
		rows, next = slices.Insert(rows, next, -1), next+1
	}
	// add inserts our new entries up to one. One that they have added too is merged with that.
	add := func(end int) {
		for ; added < end; added++ {
			n := ours[added]
			if twin := slices.IndexFunc(unpaired[idOf(n)], func(j int) bool { return idOf(n) != "" || equal(theirs[j], n) }); twin < 0 {
				insert(n)
			} else {
				m.value(c.child(slices.Index(rows, unpaired[idOf(n)][twin])), nil, n, below(n, added))
			}
		}
	}
	for i, was := range base {
		o, t := inOurs[i], inTheirs[i]
		if o >= 0 {
			add(o)
			added++
		}
		if t >= 0 {
			if next == len(rows) || rows[next] != t {
				next = slices.Index(rows, t)
			}
		}
		switch {
		case o >= 0 && t >= 0:
			m.value(c.child(next), was, ours[o], below(was, i))
			next++
		case o >= 0:
			if !equal(was, ours[o]) && m.clash(below(was, i)) {
				insert(ours[o])
			}
		case t >= 0 && (equal(was, theirs[t]) || m.clash(below(was, i))):
			c.remove(next)
			rows = slices.Delete(rows, next, next+1)
		case t >= 0:
			next++
		}
	}
	next = len(rows)
	add(len(ours))
}

// followIDs pairs each entry that has an id with the one in their list, wherever they have moved it, since their order stands.
// It returns those of their entries that are then paired with none, by id.
func followIDs(pairs []int, base, theirs []*jsonfile.Node) (unpaired map[string][]int) {
	first, paired := map[string]int{}, map[int]bool{}
	for j, n := range slices.Backward(theirs) {
		first[idOf(n)] = j
	}
	for _, j := range pairs {
		paired[j] = true
	}
	for i, was := range base {
		if j, found := first[idOf(was)]; found && idOf(was) != "" && !paired[j] {
			paired[pairs[i]], paired[j], pairs[i] = false, true, j
		}
	}
	unpaired = map[string][]int{}
	for j, n := range theirs {
		if !paired[j] {
			unpaired[idOf(n)] = append(unpaired[idOf(n)], j)
		}
	}
	return unpaired
}

// hasNew reports whether a list has an entry that is paired with none.
func hasNew(pairs []int, list []*jsonfile.Node) bool {
	return len(list) > len(slices.DeleteFunc(slices.Clone(pairs), func(j int) bool { return j < 0 }))
}
