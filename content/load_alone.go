package content

import (
	"slices"

	"crawler/content/formula"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

// stayingSections are those whose base definitions a game of its own still has. No game can do without one of each, and none names a creature or a thing.
var stayingSections = []string{"themes", "difficulties", "rules"}

// Packs lists the manifests of the library's packs in the order in which they are stacked, the base pack's first. The caller must not change the slice.
func (l *Library) Packs() []pack.Manifest { return l.packs }

// Game returns the manifest of the last pack with "base": false, or nil if the library has all of the base pack.
func (l *Library) Game() *pack.Manifest {
	for i, m := range slices.Backward(l.packs) {
		if !m.Base {
			return &l.packs[i]
		}
	}
	return nil
}

// Playable returns an error in the form of Load's if the library is a game of its own that has no hero or no map yet.
func (l *Library) Playable() error {
	if l.lacks == nil {
		return nil
	}
	return l.lacks
}

// reportLacks names what a game of its own needs before it can be played.
func (l *loader) reportLacks(to *jsonfile.Reader) {
	at, alone := l.stack.Alone()
	if alone && len(l.library.Characters.All()) == 0 {
		to.Errorf(at, `with "base": false the game has no hero; add one to "characters"`)
	}
	if alone && len(l.library.Maps.All()) == 0 {
		to.Errorf(at, `with "base": false the game has no map; add one to "maps"`)
	}
}

// namesIn is the stack's Names. A tag is no reference, since it asks only about what is there.
func (l *loader) namesIn(section *pack.Section, definition *jsonfile.Node) (names []pack.Name) {
	section.Shape.Rewrite(definition, func(f *jsonfile.Field, text string) string {
		switch ref := f.Tag.Get("ref"); {
		case ref != "":
			names = append(names, pack.Name{Section: ref, ID: text})
		case f.Key == "into":
			names = append(names, l.formsNamed(section.Name, text)...)
		case f.Shape.IsFormula():
			if tree, _ := formula.Compile(text); tree != nil {
				for n := range tree.Walk() {
					if named := sectionAskedBy(n); named != "" {
						names = append(names, pack.Name{Section: named, ID: n.Name.String()})
					}
				}
			}
		}
		return text
	})
	return names
}

// formsNamed returns what a TRANSFORM may make. Its section is the target's, and is taken to be the owner's or a pack's own if that has the id.
func (l *loader) formsNamed(owner, id string) (names []pack.Name) {
	for _, section := range formSections() {
		if name := (pack.Name{Section: section, ID: id}); l.stack.Defines(name) {
			names = append(names, name)
		}
	}
	likely := slices.DeleteFunc(slices.Clone(names), func(n pack.Name) bool { return n.Section != owner && l.stack.FromBottom(n) })
	if len(likely) > 0 {
		return likely
	}
	return names
}

// Displaces reports whether an id of the base pack's names another pack's definition here.
func (s *Section[T]) Displaces(id ID) bool { return s.displaced[id] || s.byID[AsideID(id)] != nil }

func (s *Section[T]) displace(id ID) {
	if s.displaced == nil {
		s.displaced = map[ID]bool{}
	}
	s.displaced[id] = true
}

// noteGame keeps what the library must know of its packs.
func (l *loader) noteGame() {
	lib, lacks := l.library, jsonfile.NewReader()
	l.reportLacks(lacks)
	lib.packs, lib.lacks = l.stack.Manifests(), lacks.Problems()
	for name, aside := range l.stack.Moved {
		if store := lib.section(name.Section).store; store.get(ID(aside)) == nil {
			store.displace(ID(name.ID))
		}
	}
}
