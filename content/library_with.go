package content

import (
	"fmt"
	gomaps "maps"
	"slices"

	json "github.com/goccy/go-json"

	"crawler/internal/format/jsonfile"
)

// With returns a copy of the library that also has a map and its waves, each in place of any with the same id.
// It checks the two as a pack's would be, and keeps copies of them, in which the map names the wave set.
// All else is shared, so nothing is loaded again. Neither of them may have abilities.
func (l *Library) With(m *Map, waves *WaveSet) (*Library, error) {
	library, named := *l, *m
	named.Waves = waves.ID
	loader := &loader{reader: jsonfile.NewReader(), library: &library, nodes: map[any]*jsonfile.Node{}}
	set, err := adopt(loader, &library.Waves, "waves", waves)
	if err != nil {
		return nil, err
	}
	field, err := adopt(loader, &library.Maps, "maps", &named)
	if err != nil {
		return nil, err
	}
	loader.subject(set).checkWaveSet(set, &library.Enemies)
	loader.checkMap(field, map[*WaveSet][]entryUse{set: set.entryUses()})
	if loader.reader.Failed() {
		return nil, loader.reader.Problems()
	}
	return &library, nil
}

// adopt reads a definition back from its JSON, as Restore will, and puts that copy in a section that is no longer shared.
func adopt[T any](l *loader, into *Section[T], section string, definition *T) (*T, error) {
	name := "the generated " + l.library.section(section).noun
	data, err := json.Marshal(definition)
	if err != nil {
		return nil, fmt.Errorf("cannot write %s: %w", name, err)
	}
	node, shape := l.reader.Parse(name, data), packSections()[slices.Index(SectionNames(), section)].Shape
	if node != nil {
		l.reader.Check(node, shape, name)
	}
	if l.reader.Failed() {
		return nil, l.reader.Problems()
	}
	shape.EachText(node, func(f *jsonfile.Field, text *jsonfile.Node, _ bool) {
		if ref := f.Tag.Get("ref"); ref != "" && l.library.section(ref).store.get(ID(text.Text)) == nil {
			l.reader.Errorf(text.Place, "no %s has the id %s", l.library.section(ref).noun, jsonfile.Quote(text.Text))
		}
	})
	value := new(T)
	if l.reader.Fill(node, shape, value); IDOf(value) == "" {
		l.reader.Errorf(node.Place, "it needs an id")
	} else if slices.ContainsFunc(ownersIn(value), func(o Owner) bool { return len(o.Abilities) > 0 }) {
		l.reader.Errorf(node.Place, "it cannot have abilities; give them to a mutator")
	}
	if l.reader.Failed() {
		return nil, l.reader.Problems()
	}
	completeDefaults(value)
	l.library.linkDefinition(value, section, nil)
	l.nodes[value] = node
	*into = into.with(value)
	return value, nil
}

// with returns a copy that has a definition at the end, or in place of the one with its id.
func (s *Section[T]) with(definition *T) Section[T] {
	copied := Section[T]{slices.Clone(s.list), gomaps.Clone(s.byID), s.displaced}
	if i := slices.Index(s.list, s.byID[IDOf(definition)]); i >= 0 {
		copied.list[i], copied.byID[IDOf(definition)] = definition, definition
	} else {
		copied.add(definition)
	}
	return copied
}
