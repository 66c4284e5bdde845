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
	// History tells which files set its values.
	History *History
}

// entry is a definition as one pack wrote it, or the "set" of an entry of "patches".
type entry struct {
	Definition
	id    string
	shelf *shelf
	pack  *layer
	own   *jsonfile.Node
	// earlier is an earlier pack's definition with the same id.
	earlier *entry
	// heir is set while the entry's parent is being resolved, and leads back along the way there.
	heir      *entry
	resolving bool
	// plain is own with all that it inherits, before any of its pack's "patches".
	plain *jsonfile.Node
	// versions holds it with the first so many of the stack's bulk applied.
	versions []version
	// lists holds what list has returned, by path.
	lists map[string]map[string]bool
	// shown is set if the game has it.
	shown bool
	// patch is set for an entry of "patches".
	patch *patch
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
// In a game that stands alone, its own come first, and the bottom pack's are left out unless they are referred to.
func (s *Stack) Resolve() map[string][]Definition {
	s.followParents()
	for queue := s.roots(); len(queue) > 0; queue = queue[1:] {
		s.resolve(queue[0], len(s.bulk), nil)
		queue = append(queue, s.broughtBack(queue[0])...)
	}
	s.warnOfIdlePatches()
	resolved := map[string][]Definition{}
	for _, sh := range s.shelves {
		for _, e := range s.inOrder(sh) {
			resolved[sh.Name] = append(resolved[sh.Name], e.Definition)
		}
	}
	return resolved
}

// Extended reports, after Resolve, whether another definition inherits from one.
func (s *Stack) Extended(section, id string) bool { return s.shelf(section).top[id].extended }

// Changed reports, after Resolve, whether a later pack gives a key of a definition another value than the first did.
func (s *Stack) Changed(section, id, key string) bool {
	top := s.shelf(section).top[id]
	before, now := cmp.Or(top.first().plain, top.first().own).Get(key), top.Node.Get(key)
	return before != nil && now != nil && before.Text != now.Text
}

// first returns the earliest definition with the same id.
func (e *entry) first() *entry {
	for e.earlier != nil {
		e = e.earlier
	}
	return e
}

// version is a definition with all that it inherits, and with the first so many of the stack's bulk applied.
type version struct {
	patches int
	// node is nil when the line of inheritance is broken.
	node    *jsonfile.Node
	history *History
}

// resolve returns a version of an entry, and decodes it if it is the one that the game gets.
func (s *Stack) resolve(e *entry, patches int, heir *entry) version {
	i := slices.IndexFunc(e.versions, func(v version) bool { return v.patches == patches })
	if i < 0 {
		e.resolving, e.heir = true, heir
		// The patches from its own pack on apply to the entry itself, so its parent must come without them.
		v := s.inherit(e, min(patches, e.pack.before))
		if e.resolving, v.patches = false, patches; patches >= e.pack.before {
			e.plain = v.node
			v = s.applyPatches(e, v, e.shelf.patchesBetween(e.pack.before, patches))
		}
		i, e.versions = len(e.versions), append(e.versions, v)
	}
	v := e.versions[i]
	if e.shown && e.Value == nil && patches == len(s.bulk) && v.node != nil {
		e.Node, e.History, e.Value = v.node, v.history, reflect.New(e.shelf.Shape.Type).Interface()
		s.reader.Fill(e.Node, e.shelf.Shape, e.Value)
	}
	if s.reader.Overworked() && !s.overworked {
		s.overworked = true
		s.reader.Errorf(e.own.Place, "with all that they inherit, the definitions up to this one pass the limit of %d values", s.reader.MaxValues)
	}
	return v
}

// inherit merges an entry onto its parent, as the first so many of the stack's bulk leave that.
func (s *Stack) inherit(e *entry, patches int) version {
	extends := e.own.Get(extendsKey)
	if s.reader.Overworked() {
		return version{}
	} else if extends == nil {
		return version{node: e.own, history: &History{entry: e}}
	}
	parent := s.parent(e, extends)
	if parent == nil {
		return version{}
	}
	if parent.resolving {
		s.reader.Errorf(extends.Place, "a cycle of extends: %s", cycle(e, parent))
		return version{}
	}
	inherited := s.resolve(parent, patches, e)
	if inherited.node == nil || s.reader.Overworked() {
		return version{}
	}
	if e.Parent = parent.id; parent == e.earlier {
		e.Parent = parent.Parent
	}
	return version{node: s.reader.Merge(inherited.node, e.own, e.shelf.Shape), history: &History{e, inherited.history}}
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
