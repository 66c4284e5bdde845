package pack

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"crawler/internal/format/jsonfile"
)

// maxIDLength is in letters.
const maxIDLength = 80

// Definition is one definition with all that it inherits.
type Definition struct {
	// Node says where each of its values is written.
	Node *jsonfile.Node
	// Value points to a value of the section's type. It is nil when the line of inheritance is broken.
	Value any
	// Parent is the id of the other definition that it extends, itself or through the one that it patches.
	Parent string
}

// entry is a definition as one pack wrote it.
type entry struct {
	Definition
	id    string
	shelf *shelf
	pack  *layer
	own   *jsonfile.Node
	// earlier is an earlier pack's definition with the same id.
	earlier *entry
	// heir is set while the entry's parent is being resolved, and leads back along the way there.
	heir            *entry
	resolving, done bool
	// extended is set once a definition with another id has named it as its parent.
	extended bool
}

func (s *Stack) define(sh *shelf, pack *layer, node *jsonfile.Node) {
	if s.reader.Check(node, sh.Shape, "each of "+jsonfile.Quote(sh.Name)); node.Kind == jsonfile.Spoiled {
		return
	}
	e := &entry{shelf: sh, pack: pack, own: node}
	s.written = append(s.written, e)
	id := node.Get(idKey)
	if id == nil {
		s.reader.Errorf(node.Place, "missing required %q", idKey)
	}
	if id == nil || !s.CheckName(id, "an id") {
		return
	}
	if e.id = id.Text; !s.patches(e) {
		s.makeRoom(e)
	}
	e.earlier = sh.top[e.id]
	switch {
	case e.earlier == nil:
		sh.ids = append(sh.ids, e.id)
	case e.earlier.pack == pack:
		s.reader.Errorf(id.Place, "duplicate id %s in %s; the first is at %v", jsonfile.Quote(e.id), sh.Name, e.earlier.own.Get(idKey).Place)
		return
	case !s.patches(e):
		s.reader.Warnf(id.Place, `this replaces the %s %s at %v; to change only some fields, add "extends": %[2]s`,
			sh.Noun, jsonfile.Quote(e.id), e.earlier.own.Get(idKey).Place)
	}
	sh.top[e.id] = e
}

// CheckName refuses an id or a tag that is empty, too long or hard to match. It reports whether the text is sound.
func (s *Stack) CheckName(name *jsonfile.Node, what string) bool {
	switch {
	case name.Kind != jsonfile.String:
	case name.Text == "":
		s.reader.Refuse(name, "%s cannot be empty", what)
	case name.Text != strings.TrimSpace(name.Text) || strings.ContainsAny(name.Text, "\n\t"):
		s.reader.Refuse(name, "%s must be one line, with no space at either end", what)
	case utf8.RuneCountInString(name.Text) > maxIDLength:
		s.reader.Refuse(name, "%s can have at most %d letters", what, maxIDLength)
	}
	return name.Kind == jsonfile.String
}

// target splits the value of "extends" into a section and an id.
func (s *Stack) target(e *entry, text string) (*shelf, string) {
	if prefix, id, ok := strings.Cut(text, ":"); ok {
		if sh := s.shelf(jsonfile.Fold(prefix)); sh != nil {
			return sh, id
		}
	}
	return e.shelf, text
}

// patches reports whether a definition extends its own id.
func (s *Stack) patches(e *entry) bool {
	extends := e.own.Get(extendsKey)
	if extends == nil {
		return false
	}
	sh, id := s.target(e, extends.Text)
	return sh == e.shelf && id == e.id
}

// Resolve returns each section's definitions, in the order in which the packs first gave them.
func (s *Stack) Resolve() map[string][]Definition {
	s.followParents()
	resolved := map[string][]Definition{}
	for _, sh := range s.shelves {
		for _, id := range sh.ids {
			e := sh.top[id]
			if s.resolve(e, nil); e.Value != nil {
				resolved[sh.Name] = append(resolved[sh.Name], e.Definition)
			}
		}
	}
	return resolved
}

// Extended reports, after Resolve, whether another definition inherits from one.
func (s *Stack) Extended(section, id string) bool { return s.shelf(section).top[id].extended }

// Changed reports, after Resolve, whether a later pack gives a key of a definition another value than the first did.
func (s *Stack) Changed(section, id, key string) bool {
	top := s.shelf(section).top[id]
	first := top
	for first.earlier != nil {
		first = first.earlier
	}
	before, now := cmp.Or(first.Node, first.own).Get(key), top.Node.Get(key)
	return before != nil && now != nil && before.Text != now.Text
}

// resolve merges an entry onto its ancestors, and decodes it unless a later pack has the last word.
func (s *Stack) resolve(e, heir *entry) {
	if e.done {
		return
	}
	e.resolving, e.heir = true, heir
	e.Node = s.inherit(e)
	e.resolving, e.done = false, true
	if e.Node != nil && e.shelf.top[e.id] == e {
		e.Value = reflect.New(e.shelf.Shape.Type).Interface()
		s.reader.Fill(e.Node, e.shelf.Shape, e.Value)
	}
	if s.reader.Overworked() && !s.overworked {
		s.overworked = true
		s.reader.Errorf(e.own.Place, "with all that they inherit, the definitions up to this one pass the limit of %d values", s.reader.MaxValues)
	}
}

// inherit returns the merged definition, or nil when its line is broken.
func (s *Stack) inherit(e *entry) *jsonfile.Node {
	extends := e.own.Get(extendsKey)
	if s.reader.Overworked() {
		return nil
	} else if extends == nil {
		return e.own
	}
	parent := s.parent(e, extends)
	if parent == nil {
		return nil
	}
	if parent.resolving {
		s.reader.Errorf(extends.Place, "a cycle of extends: %s", cycle(e, parent))
		return nil
	}
	if s.resolve(parent, e); parent.Node == nil || s.reader.Overworked() {
		return nil
	}
	if e.Parent = parent.id; parent == e.earlier {
		e.Parent = parent.Parent
	}
	return s.reader.Merge(parent.Node, e.own, e.shelf.Shape)
}

func (s *Stack) parent(e *entry, extends *jsonfile.Node) *entry {
	if !extends.Sound() {
		return nil
	}
	sh, id := s.target(e, extends.Text)
	switch {
	case sh != e.shelf && !slices.Contains(e.shelf.Parents, sh.Name):
		s.reader.Refuse(extends, "%s cannot extend %s, only %s", e.shelf.Name, sh.Name,
			strings.Join(append([]string{e.shelf.Name}, e.shelf.Parents...), " or "))
	case !s.patches(e):
		if sh.top[id] == nil {
			s.unknownParent(e, sh, id, extends)
		} else {
			sh.top[id].extended = true
		}
		return sh.top[id]
	case e.earlier == nil && !s.excused(id):
		s.reader.Refuse(extends, "%s extends itself, a cycle: no earlier pack has such a %s to patch%s", jsonfile.Quote(id), sh.Noun,
			s.hint(id, sh.ids, id))
	default:
		return e.earlier
	}
	return nil
}

func (s *Stack) unknownParent(e *entry, sh *shelf, id string, extends *jsonfile.Node) {
	for _, name := range e.shelf.Parents {
		if s.shelf(name).top[id] != nil {
			s.reader.Refuse(extends, "unknown %s %s; did you mean %s?", sh.Noun, jsonfile.Quote(id), jsonfile.Quote(name+":"+id))
			return
		}
	}
	s.unknown(sh, id, extends, e.id)
}

// cycle names the definitions from one that extends an heir of its own, round to itself.
func cycle(last, first *entry) string {
	var ids []string
	for e := last; e != first; e = e.heir {
		ids = append(ids, e.id)
	}
	ids = append(ids, first.id, last.id)
	slices.Reverse(ids)
	return Chain(ids)
}

// Chain words a way from id to id, leaving out the middle of a long one.
func Chain(ids []string) string {
	const ends = 4
	if len(ids) > 2*ends+1 {
		ids = slices.Concat(ids[:ends], []string{"…"}, ids[len(ids)-ends:])
	}
	return strings.Join(ids, " → ")
}
