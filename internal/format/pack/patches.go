package pack

import (
	"reflect"
	"slices"
	"sync"

	"crawler/internal/format/jsonfile"
)

// PatchesKey is the key of the list of changes to many definitions at once.
const PatchesKey = "patches"

// MaxPatches is the most entries that one pack's "patches" may have.
const MaxPatches = 256

// patch is what an entry of "patches" has besides its "set".
type patch struct {
	// name is where its id is written, and condition its "if", or nil.
	name, condition *jsonfile.Node
	holds           func(definition *jsonfile.Node) bool
	// index is its place in the stack's bulk.
	index int
	// matched and changed are set once it has done that to any definition.
	matched, changed bool
}

var patchShape = sync.OnceValue(func() *jsonfile.Shape {
	return jsonfile.Describe(reflect.TypeFor[struct {
		ID          string `json:"id" need:"yes"`
		Name        string `json:"name"`
		Description string `json:"description"`
		Section     string `json:"section" need:"yes"`
		If          string `json:"if"`
		Set         any    `json:"set" need:"yes"`
	}](), nil)
})

// PatchShape returns the shape of an entry of "patches". Its "set" takes anything there, and is then held to the shape of its section.
func PatchShape() *jsonfile.Shape { return patchShape() }

func (s *Stack) definePatch(pack *layer, node *jsonfile.Node) {
	if s.reader.Check(node, PatchShape(), "each of "+jsonfile.Quote(PatchesKey)); node.Kind == jsonfile.Spoiled {
		return
	}
	s.reader.Fill(node, PatchShape(), reflect.New(PatchShape().Type).Interface())
	e := &entry{pack: pack, shelf: s.shelfNamed(node.Get("section")), own: node.Get("set"), patch: &patch{name: node.Get(idKey), condition: node.Get("if")}}
	if e.shelf == nil {
		return
	}
	if s.checkSet(e); e.own.Kind == jsonfile.Object {
		s.written = append(s.written, e)
	}
	if condition := e.patch.condition; condition == nil {
		e.patch.holds = func(*jsonfile.Node) bool { return true }
	} else if condition.Sound() {
		e.patch.holds = s.Condition(e.shelf.Section, condition)
	}
	if s.checkPatchName(e) && e.patch.holds != nil && e.own.Kind == jsonfile.Object {
		e.patch.index, s.bulk, e.shelf.bulk = len(s.bulk), append(s.bulk, e), append(e.shelf.bulk, e)
		s.notePlaces(e.own)
	}
}

func (s *Stack) shelfNamed(name *jsonfile.Node) *shelf {
	sh := s.shelf(jsonfile.Fold(name.Text))
	if sh == nil && name.Sound() {
		var names []string
		for _, sh := range s.shelves {
			names = append(names, sh.Name)
		}
		s.reader.Refuse(name, "unknown section %s%s", jsonfile.Quote(name.Text), jsonfile.OneOf(name.Text, names))
	}
	return sh
}

func (s *Stack) checkSet(e *entry) {
	s.reader.Check(e.own, e.shelf.Shape, `"set"`)
	e.own.Members = slices.DeleteFunc(e.own.Members, func(m jsonfile.Member) bool {
		fixed := m.Key == idKey || m.Key == extendsKey
		if fixed && m.Value.Sound() {
			s.reader.Errorf(m.Place, `a patch cannot set %q; to pick definitions, use "if", as in "id == 'goblin'"`, m.Key)
		}
		return fixed
	})
}

// checkPatchName reports whether a patch has an id of its own within its pack, and a place under the limit.
func (s *Stack) checkPatchName(e *entry) bool {
	name, others := e.patch.name, s.bulk[e.pack.before:]
	if !s.CheckName(name, "an id") {
		return false
	}
	if i := slices.IndexFunc(others, func(other *entry) bool { return other.patch.name.Text == name.Text }); i >= 0 {
		s.reader.Refuse(name, "duplicate id %s in %s; the first is at %v", jsonfile.Quote(name.Text), PatchesKey, others[i].patch.name.Place)
	} else if len(others) == MaxPatches {
		s.reader.Errorf(others[MaxPatches-1].patch.name.Place, "the pack has more patches after this one, and the limit is %d", MaxPatches)
		return false
	}
	return name.Sound()
}

func (s *Stack) notePlaces(n *jsonfile.Node) {
	s.patched[n.Place] = true
	for _, item := range n.Items {
		s.notePlaces(item)
	}
	for _, m := range n.Members {
		s.notePlaces(m.Value)
	}
}

// InPatch reports whether a value is written in "patches", where its place does not tell whose it has become.
func (s *Stack) InPatch(at jsonfile.Place) bool { return s.patched[at] }

// patchesBetween returns those among a stretch of the stack's bulk that are for one section.
func (sh *shelf) patchesBetween(from, to int) []*entry {
	find := func(index int) int {
		i, _ := slices.BinarySearchFunc(sh.bulk, index, func(e *entry, index int) int { return e.patch.index - index })
		return i
	}
	return sh.bulk[find(from):find(to)]
}

// applyPatches changes a version of a definition by each of some entries of "patches" that matches it.
func (s *Stack) applyPatches(e *entry, v version, bulk []*entry) version {
	whose := ""
	for _, p := range bulk {
		if v.node == nil || s.reader.Overworked() {
			break
		}
		s.reader.Spend(1)
		holds := p.patch.holds(v.node)
		if s.blameOverwork(p); !holds {
			continue
		}
		if whose == "" {
			whose = "the " + e.shelf.Noun + " " + jsonfile.Quote(e.id)
		}
		before := v.node
		v.node = s.reader.Patch(before, p.own, e.shelf.Shape, whose)
		v.history, p.patch.matched = &History{p, v.history}, true
		p.patch.changed = p.patch.changed || slices.ContainsFunc(p.own.Members, func(m jsonfile.Member) bool {
			was, now := before.Get(m.Key), v.node.Get(m.Key)
			return !was.Equal(now) && (was != nil || now.Kind != jsonfile.List || len(now.Items) > 0)
		})
		s.blameOverwork(p)
	}
	return v
}

// blameOverwork reports the limit on values at a patch, if that has just passed it.
func (s *Stack) blameOverwork(p *entry) {
	if s.reader.Overworked() && !s.overworked {
		s.overworked = true
		s.reader.Errorf(p.patch.name.Place, "with each patch tried on each %s, the definitions pass the limit of %d values; use fewer patches",
			p.shelf.Noun, s.reader.MaxValues)
	}
}

func (s *Stack) warnOfIdlePatches() {
	for _, p := range s.bulk {
		switch name := p.patch.name; {
		case s.reader.Failed():
		case !p.patch.matched:
			s.reader.Warnf(name.Place, "the patch %s matches no %s", jsonfile.Quote(name.Text), p.shelf.Noun)
		case !p.patch.changed:
			s.reader.Warnf(name.Place, "the patch %s changes nothing in the %s that it matches", jsonfile.Quote(name.Text), p.shelf.Name)
		}
	}
}
