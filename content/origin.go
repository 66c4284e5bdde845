package content

import "crawler/internal/format/pack"

// Origin is a place where a field is set.
type Origin = pack.Origin

// OriginsOf lists where the value at a path of one of the library's definitions comes from. The path is keys
// with dots between them, as in "chain.jumps". The first origin gives the whole value, and each later one
// builds on it. A default that nobody has written has none, and so has all of a generated map or a restored library.
func (l *Library) OriginsOf(definition any, path string) []Origin {
	return l.histories[definition].Of(path)
}

// Owns reports whether one of the library's definitions gives all of the value at a path itself, with nothing from a parent or a default.
func (l *Library) Owns(definition any, path string) bool {
	history := l.histories[definition]
	return history != nil && history.Owns(path)
}

// PackOf returns the id of the pack that defines one of the library's definitions, or "" if it was generated.
func (l *Library) PackOf(definition any) string {
	if history := l.histories[definition]; history != nil {
		return history.DefinedIn()
	}
	return ""
}
