package pack

import (
	"strings"

	"crawler/internal/format/jsonfile"
)

// WarnOfConflicts names, after Resolve, each value with which a pack overrides what another has done to the same
// field. It is no conflict to change another pack's own definition, or to override a pack that one requires.
func (s *Stack) WarnOfConflicts() {
	s.warnOfDiscardedChanges()
	for _, sh := range s.shelves {
		for _, e := range s.inOrder(sh) {
			for h, first := e.History, e.History.definition(); h != first; h = h.before {
				eachValue(h.entry.own, "", func(path string, value *jsonfile.Node) { s.warnOfConflict(e, h, first, path, value) })
			}
		}
	}
}

// eachValue calls visit for each value in a written definition that replaces the inherited one.
func eachValue(n *jsonfile.Node, path string, visit func(path string, value *jsonfile.Node)) {
	if !n.Adjusts() {
		visit(path, n)
	}
	for _, m := range n.Members {
		if n.Kind == jsonfile.Object && (path != "" || m.Key != idKey && m.Key != extendsKey && m.Key != textKey) {
			eachValue(m.Value, strings.TrimPrefix(path+"."+m.Key, "."), visit)
		}
	}
}

// warnOfConflict looks back from one change to a definition, as far as the first entry of its history that is its own.
func (s *Stack) warnOfConflict(e *entry, change, first *History, path string, value *jsonfile.Node) {
	later := change.entry
	for h := change.before; h != first; h = h.before {
		earlier, lost := h.entry, h.entry.writes(path)
		if lost == nil {
			continue
		}
		// Between two definitions, warnOfDiscardedChanges knows whether a list has lost anything.
		lists := later.patch == nil && earlier.patch == nil && (lost.Kind == jsonfile.List || lost.Kind == jsonfile.Edit || value.Kind == jsonfile.List)
		meant := earlier.pack == later.pack || earlier.pack == first.entry.pack || s.requires(later.pack, earlier.pack.ID)
		if !lists && !meant && !lost.Equal(value) {
			s.reader.Warnf(value.Place, `the packs %s and %s both set %q of the %s %s, and this overrides the change at %v; if that is meant, add %[1]s to this pack's "requires"`,
				jsonfile.Quote(earlier.pack.ID), jsonfile.Quote(later.pack.ID), path, e.shelf.Noun, jsonfile.Quote(e.id), lost.Place)
			return
		}
		if !lost.Adjusts() {
			return
		}
	}
}
