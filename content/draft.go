package content

import (
	"errors"
	"slices"
	"strings"

	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

// Inspect is Load and Check at once, for an editor that opens the packs itself.
// The library is nil if the packs do not load.
func Inspect(open func(path string) (*pack.Source, error), paths ...string) (*Library, jsonfile.Problems) {
	l := newLoader(jsonfile.NewReader())
	l.verifying = true
	library, err := l.loadOnBase(paths, open)
	if problems, ok := errors.AsType[jsonfile.Problems](err); ok {
		return nil, problems
	} else if err != nil {
		return nil, jsonfile.Problems{{File: baseID, Message: err.Error()}}
	}
	return library, l.review(len(paths) > 0)
}

// Foundation is the packs that lie under one that is being edited.
type Foundation struct {
	Library *Library
	nodes   map[any]*jsonfile.Node
}

// LoadFoundation is Load for an editor, which must tell a value that is inherited from one that is left to its default.
func LoadFoundation(paths ...string) (*Foundation, error) {
	l := newLoader(jsonfile.NewReader())
	library, err := l.loadFolders(paths)
	if err != nil {
		return nil, err
	}
	return &Foundation{library, l.nodes}, nil
}

// Written returns a definition with all that it inherits and no defaults, or nil. The caller must not change it.
func (f *Foundation) Written(section string, id ID) *jsonfile.Node {
	if DescribeSection(section) == nil {
		return nil
	}
	return f.nodes[f.Library.section(section).store.get(id)]
}

// DescribeSection returns the noun and the shape of a section's definitions, or nil. The caller must not change it.
func DescribeSection(name string) *pack.Section {
	for _, s := range packSections() {
		if s.Name == name {
			return s
		}
	}
	return nil
}

// Fields lists those that an effect of the kind must have, and the others that it may. The caller must not change the slices.
func (e EffectKind) Fields() (needs, takes []string) {
	return effectKinds[e].needs, slices.Concat(effectKinds[e].takes, []string{"if", "chance", "self"})
}

// BuiltInSounds lists those that the game makes itself, for a field with a "use" tag or with none.
func BuiltInSounds(use string) (sounds []Ref) {
	for name := range strings.FieldsSeq(map[string]string{"": effectNames, "ambience": ambienceNames}[use]) {
		sounds = append(sounds, Ref(baseID+":sound/"+name))
	}
	return sounds
}
