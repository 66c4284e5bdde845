package pack

import "crawler/internal/format/jsonfile"

// warnOfDiscardedChanges names, after Resolve, each list of a patch that undoes what another pack did to that list.
func (s *Stack) warnOfDiscardedChanges() {
	for _, patch := range s.written {
		if patch.plain == nil || patch.earlier == nil || !s.patches(patch) {
			continue
		}
		patch.shelf.Shape.EachWholeList(patch.own, func(path string, list *jsonfile.Node) {
			inherited, now := patch.earlier.list(path), patch.list(path)
			for e := patch.earlier; e.earlier != nil; e = e.earlier {
				before, after := e.earlier.list(path), e.list(path)
				if undoes(before, after, inherited, now) || undoes(after, before, now, inherited) {
					written, _ := e.own.Find(path)
					s.reader.Warnf(list.Place, `this %q of the %s %s discards the change that the pack %s makes to it at %v; to keep both, write {"add": […], "remove": […]}`,
						path, patch.shelf.Noun, jsonfile.Quote(patch.id), jsonfile.Quote(e.pack.ID), written.Place)
					return
				}
				if !s.patches(e) { // it has discarded all that came before, with a warning of its own
					return
				}
			}
		})
	}
}

// undoes reports whether a value that came in between a and b goes out between c and d.
func undoes(a, b, c, d map[string]bool) bool {
	for value := range b {
		if !a[value] && c[value] && !d[value] {
			return true
		}
	}
	return false
}

// list returns the values of a definition's list, with all that it inherits.
func (e *entry) list(path string) map[string]bool {
	n := e.plain
	if n == nil { // it was replaced, and so never resolved
		n = e.own
	}
	if list, found := n.Find(path); found {
		return list.Values()
	}
	return nil
}
