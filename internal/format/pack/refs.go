package pack

import (
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"unicode"

	"crawler/internal/format/jsonfile"
)

// EachText calls visit for each string in each definition as it was written, with the id of its pack.
// What an edit removes is visited too, with removed set. Call it before Resolve.
func (s *Stack) EachText(visit func(pack string, f *jsonfile.Field, text *jsonfile.Node, removed bool)) {
	for _, e := range s.written {
		e.shelf.Shape.EachText(e.own, func(f *jsonfile.Field, text *jsonfile.Node, removed bool) {
			visit(e.pack.ID, f, text, removed)
		})
	}
}

// CheckID refuses a string that names no definition of a section.
func (s *Stack) CheckID(section string, id *jsonfile.Node) {
	if sh := s.shelf(section); sh.top[id.Text] == nil {
		s.unknown(sh, id.Text, id, "")
	}
}

// RefuseID reports a string that names no definition of any of some sections.
func (s *Stack) RefuseID(id *jsonfile.Node, noun string, sections []string) {
	var ids []string
	for _, section := range sections {
		ids = append(ids, s.shelf(section).ids...)
	}
	// One that is there has a broken line of inheritance, which has been reported.
	if !s.excused(id.Text) && !slices.Contains(ids, id.Text) {
		s.reader.Errorf(id.Place, "no %s has the id %s%s", noun, jsonfile.Quote(id.Text), s.Hint(id.Text, ids))
	}
	id.Spoil()
}

// Hint is [jsonfile.DidYouMean], within the stack's budget for suggestions.
func (s *Stack) Hint(word string, choices []string) string { return s.hint(word, choices, "") }

func (s *Stack) unknown(sh *shelf, id string, at *jsonfile.Node, except string) {
	if s.excused(id) {
		at.Spoil()
		return
	}
	s.reader.Refuse(at, "unknown %s %s%s", sh.Noun, jsonfile.Quote(id), s.hint(id, sh.ids, except))
}

// excused reports whether an id may lie in something that could not be read, which has been reported.
func (s *Stack) excused(id string) bool { return s.lost || s.missing || s.unread[id] }

// hint suggests an id or a file. It stops once it has compared many, so that a large pack full of mistakes is refused quickly.
func (s *Stack) hint(id string, ids []string, except string) string {
	const maxCompared = 10 * maxDefinitions
	if s.compared += len(ids); s.compared > maxCompared {
		return ""
	}
	return jsonfile.DidYouMean(id, slices.DeleteFunc(slices.Clone(ids), func(other string) bool { return other == except }))
}

// Qualify rewrites an asset's path, as written in a pack, to "pack:path". It refuses one that leaves its pack.
func (s *Stack) Qualify(pack string, ref *jsonfile.Node) bool {
	name := strings.TrimSpace(ref.Text)
	if prefix, rest, ok := strings.Cut(name, ":"); ok && !strings.ContainsAny(prefix, `/\`) {
		pack, name = prefix, rest
	}
	clean, inside := cleanPath(name)
	switch {
	case strings.ContainsAny(ref.Text, "\n\t"):
		s.reader.Refuse(ref, `%s has a lone backslash; write \\ or /`, jsonfile.Quote(ref.Text))
	case !inside:
		s.reader.Refuse(ref, "%s leaves its pack; give a path from the pack's own folder", jsonfile.Quote(ref.Text))
	case clean == ".":
		s.reader.Refuse(ref, "%s names no file; to have none, write null", jsonfile.Quote(ref.Text))
	default:
		ref.Text = pack + ":" + clean
	}
	return ref.Sound()
}

// RefuseAsset reports what [Assets.Check] found wrong with a qualified path.
func (s *Stack) RefuseAsset(ref *jsonfile.Node, kind AssetKind, err error) {
	id, _, _ := strings.Cut(ref.Text, ":")
	switch {
	case s.reader.Full(), s.Assets[id] == nil && s.excused(id):
		ref.Spoil()
	case errors.Is(err, fs.ErrNotExist):
		s.reader.Refuse(ref, "missing %s %s%s", kind, jsonfile.Quote(ref.Text), s.assetHint(ref.Text))
	default:
		s.reader.Refuse(ref, "cannot use the %s %s: %v", kind, jsonfile.Quote(ref.Text), err)
	}
}

// assetHint names the pack or the file that a missing asset may have meant.
func (s *Stack) assetHint(ref string) string {
	id, name, _ := strings.Cut(ref, ":")
	sources := s.Assets[id]
	if sources == nil {
		return "; no pack has the id " + jsonfile.Quote(id) + s.hint(id, slices.Sorted(maps.Keys(s.Assets)), "")
	}
	// The suggestion keeps its pack's id, so that it can be copied as it stands.
	source := sources[len(sources)-1]
	names := source.names
	if source.guessedNames && strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII }) {
		return "; the zip does not say how its file names are encoded, so zip it again with UTF-8 names, or keep names to the letters a to z"
	}
	if animated := strings.TrimSuffix(name, ".png") + ".anim.png"; slices.Contains(names, animated) {
		return "; did you mean " + jsonfile.Quote(id+":"+animated) + "?"
	}
	return strings.Replace(s.hint(name, names, ""), `"`, `"`+id+":", 1)
}
