package pack

import (
	"slices"
	"strings"

	"crawler/internal/format/jsonfile"
)

// Name is an id within its section.
type Name struct{ Section, ID string }

// makeRoom moves the bottom pack's definition out of the way of a later one that takes its id, if the id is one that yields.
// All do in a game that stands alone, but for those of a section that stays.
func (s *Stack) makeRoom(e *entry) {
	if s.Yields == nil || e.pack == s.bottom {
		return
	}
	id, all := e.id, e.pack.alone && !e.shelf.Stays
	for _, sh := range []*shelf{e.shelf, s.shelf(e.shelf.SharesIDs)} {
		if sh != nil && sh.top[id] != nil && sh.top[id].pack != e.pack && s.FromBottom(Name{sh.Name, id}) && (all || s.Yields(sh.Name, id)) {
			s.MoveAside(Name{sh.Name, id})
		}
	}
}

// FromBottom reports whether a definition is the bottom pack's, or lies over one that is.
func (s *Stack) FromBottom(n Name) bool {
	e := s.shelf(n.Section).top[n.ID]
	return e != nil && e.first().pack == s.bottom
}

// Defines reports whether any pack has a definition.
func (s *Stack) Defines(n Name) bool { return s.shelf(n.Section).top[n.ID] != nil }

// MoveAside frees an id. The bottom pack's definition keeps its place and its patches, under the id with that pack's before it.
// What refers to it is left for [Stack.Rewrite].
func (s *Stack) MoveAside(n Name) {
	sh, aside := s.shelf(n.Section), s.bottom.ID+"."+n.ID
	for sh.top[aside] != nil {
		aside = s.bottom.ID + "." + aside
	}
	for e := sh.top[n.ID]; e != nil; e = e.earlier {
		if s.patches(e) {
			e.own.Get(extendsKey).Text = aside
		}
		e.id, e.own.Get(idKey).Text = aside, aside
	}
	sh.ids[slices.Index(sh.ids, n.ID)], sh.top[aside] = aside, sh.top[n.ID]
	delete(sh.top, n.ID)
	for first, now := range s.Moved {
		if first.Section == n.Section && now == n.ID {
			n = first
		}
	}
	s.Moved[n] = aside
}

// Written is a string in a definition as it was written.
type Written struct {
	// Section is that of the definition, and Bottom is set if the bottom pack wrote it.
	Section string
	Bottom  bool
	Field   *jsonfile.Field
	Text    string
}

// Rewrite replaces each string in each definition, but for its own id and "extends", with what change makes of it. Call it before Resolve.
func (s *Stack) Rewrite(change func(Written) string) {
	for _, e := range s.written {
		for _, m := range e.own.Members {
			if m.Key == idKey || m.Key == extendsKey {
				continue
			}
			e.shelf.Shape.Rewrite(&jsonfile.Node{Kind: jsonfile.Object, Members: []jsonfile.Member{m}}, func(f *jsonfile.Field, text string) string {
				return change(Written{e.shelf.Name, e.pack == s.bottom, f, text})
			})
		}
	}
}

// followParents has the bottom pack's definitions extend what they did before any was moved.
func (s *Stack) followParents() {
	for _, e := range s.written {
		if extends := e.own.Get(extendsKey); e.pack == s.bottom && extends != nil {
			sh, id := s.target(e, extends.Text)
			if aside, moved := s.Moved[Name{sh.Name, id}]; moved {
				extends.Text = strings.TrimSuffix(extends.Text, id) + aside
			}
		}
	}
}
