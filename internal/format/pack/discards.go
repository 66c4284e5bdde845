package pack

import (
	"cmp"
	"slices"

	"crawler/internal/format/jsonfile"
)

// warnOfDiscardedChanges names, after Resolve, each list of a patch that undoes what another pack did to that list.
func (s *Stack) warnOfDiscardedChanges() {
	for _, patch := range s.written {
		if patch.plain == nil || patch.earlier == nil || !s.patches(patch) {
			continue
		}
		patch.shelf.Shape.EachWholeList(patch.own, func(path string, list *jsonfile.Node) {
			inherited, now := patch.earlier.list(path), patch.list(path)
			dropped, added := onlyIn(inherited, now), onlyIn(now, inherited)
			for e := patch.earlier; e.earlier != nil && len(dropped)+len(added) > 0; e = e.earlier {
				before, after := e.earlier.list(path), e.list(path)
				if anyOnlyIn(dropped, after, before) || anyOnlyIn(added, before, after) {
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

// onlyIn lists the values of a that b lacks, in no order.
func onlyIn(a, b map[string]bool) (values []string) {
	for value := range a {
		if !b[value] {
			values = append(values, value)
		}
	}
	return values
}

func anyOnlyIn(values []string, a, b map[string]bool) bool {
	return slices.ContainsFunc(values, func(value string) bool { return a[value] && !b[value] })
}

// list returns the values of a definition's list, with all that it inherits.
func (e *entry) list(path string) map[string]bool {
	values, known := e.lists[path]
	if known {
		return values
	}
	// One that was replaced has never been resolved.
	if list, found := cmp.Or(e.plain, e.own).Find(path); found {
		values = list.Values()
	}
	if e.lists == nil {
		e.lists = map[string]map[string]bool{}
	}
	e.lists[path] = values
	return values
}
