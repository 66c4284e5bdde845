package content

import (
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

// Described reports whether effectKinds has an entry for the kind.
func (e EffectKind) Described() bool {
	return effectKinds[e].needs != nil || effectKinds[e].takes != nil
}

// LoadAlone is Load with the base pack's files but not its definitions, for tests that load hundreds of packs.
func LoadAlone(paths ...string) (*Library, error) {
	base, err := baseSource()
	if err != nil {
		return nil, err
	}
	l := newLoader(jsonfile.NewReader())
	l.stack.Assets[baseID] = append(l.stack.Assets[baseID], base)
	return l.loadPaths(paths, pack.Open)
}

// FirstIDs is the ids of the base pack in version 1.0, by section.
var FirstIDs = firstIDs

// InspectAlone is Inspect with the base pack's files but not its definitions.
func InspectAlone(open func(string) (*pack.Source, error), paths ...string) (*Library, jsonfile.Problems) {
	base, _ := baseSource() // Every other test would fail first.
	l := newLoader(jsonfile.NewReader())
	l.stack.Assets[baseID], l.verifying = append(l.stack.Assets[baseID], base), true
	library, _ := l.loadPaths(paths, open)
	if library == nil {
		return nil, l.reader.Problems()
	}
	return library, l.review(true)
}
