package pack

import (
	"cmp"
	"slices"

	"crawler/internal/format/jsonfile"
)

// Alone returns where the last game of its own says that it is one, and whether there is any.
func (s *Stack) Alone() (jsonfile.Place, bool) {
	if s.game == nil {
		return jsonfile.Place{}, false
	}
	return s.game.Place, true
}

// roots marks and lists the definitions that the game has whether or not anything refers to them.
func (s *Stack) roots() (roots []*entry) {
	for _, sh := range s.shelves {
		for _, id := range sh.ids {
			if e := sh.top[id]; s.game == nil || sh.Stays || s.wanted(e) {
				e.shown, roots = true, append(roots, e)
			}
		}
	}
	return roots
}

// wanted reports whether a pack has defined something anew, or a game that stands alone has patched it by name.
func (s *Stack) wanted(e *entry) bool {
	for ; e.pack != s.bottom; e = e.earlier {
		if e.pack.alone || e.earlier == nil || !s.patches(e) {
			return true
		}
	}
	return false
}

// broughtBack marks and lists the definitions that one refers to, and that the game would not have otherwise.
func (s *Stack) broughtBack(e *entry) (found []*entry) {
	if s.game == nil || e.Node == nil {
		return nil
	}
	for _, name := range s.Names(e.shelf.Section, e.Node) {
		if other := s.shelf(name.Section).top[name.ID]; other != nil && !other.shown {
			other.shown, found = true, append(found, other)
		}
	}
	return found
}

// inOrder lists the definitions of a section that the game has. The first is the default, so a game that stands alone puts its own first.
func (s *Stack) inOrder(sh *shelf) (entries []*entry) {
	for _, id := range sh.ids {
		if e := sh.top[id]; e.Value != nil {
			entries = append(entries, e)
		}
	}
	rank := func(e *entry) int {
		switch pack := e.first().pack; {
		case pack.alone:
			return 0
		case pack != s.bottom:
			return 1
		}
		return 2
	}
	if s.game != nil && !sh.Stays {
		slices.SortStableFunc(entries, func(a, b *entry) int { return cmp.Compare(rank(a), rank(b)) })
	}
	return entries
}
