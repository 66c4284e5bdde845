package pack

import (
	"slices"
	"strings"

	"crawler/internal/format/jsonfile"
)

// History is all that went into a definition, from the last thing written back to its first ancestor. It is safe for concurrent use.
type History struct {
	entry  *entry
	before *History
}

// Origin is a place where a field is set.
type Origin struct {
	// Pack is the id of the pack.
	Pack   string `json:"pack"`
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
	// Section and ID name what it is written in: the definition itself, an ancestor, or an entry of "patches".
	Section string `json:"section"`
	ID      string `json:"id"`
}

// Of lists where the value at a path such as "chain.jumps" comes from: the last place that gives all of it,
// and then each that builds on that. A list counts as one value. A default that nobody has written has no origin.
func (h *History) Of(path string) (origins []Origin) {
	for ; h != nil; h = h.before {
		written := h.entry.writes(path)
		if written == nil {
			continue
		}
		origin := Origin{Pack: h.entry.pack.ID, Section: h.entry.shelf.Name, ID: h.entry.id}
		if h.entry.patch != nil {
			origin.Section, origin.ID = PatchesKey, h.entry.patch.name.Text
		}
		origin.File, origin.Line, origin.Column = written.Place.Position()
		if origins = append(origins, origin); !written.Adjusts() {
			break
		}
	}
	slices.Reverse(origins)
	return origins
}

// Owns reports whether the definition itself gives all of the value at a path, so that a change to its parent's would not reach it.
func (h *History) Owns(path string) bool {
	for end := h.definition().before; h != end; h = h.before {
		if written := h.entry.writes(path); written != nil && !written.Adjusts() {
			return h.entry.patch == nil
		}
	}
	return false
}

// writes returns what an entry itself gives for a path, or for the list or the null in which that lies, or nil.
func (e *entry) writes(path string) *jsonfile.Node {
	n := e.own
	for n.Kind == jsonfile.Object && path != "" {
		// A key of a table may hold a dot, so the path is not just split.
		i := slices.IndexFunc(n.Members, func(m jsonfile.Member) bool {
			rest, ok := strings.CutPrefix(path, m.Key)
			return ok && (rest == "" || (rest[0] == '.' || rest[0] == '[') && m.Value.Kind != jsonfile.Number)
		})
		if i < 0 {
			return nil
		}
		n, path = n.Members[i].Value, strings.TrimPrefix(path[len(n.Members[i].Key):], ".")
	}
	return n
}

// DefinedIn returns the id of the pack that defines the definition, which later ones may have patched.
func (h *History) DefinedIn() string { return h.definition().entry.pack.ID }

// definition passes over the changes that have been made to a definition since it was defined.
func (h *History) definition() *History {
	for h.entry.patch != nil || h.before != nil && h.entry.earlier == h.before.lastNamed() {
		h = h.before
	}
	return h
}

// lastNamed returns the latest entry of a history that is no entry of "patches".
func (h *History) lastNamed() *entry {
	for h.entry.patch != nil {
		h = h.before
	}
	return h.entry
}
