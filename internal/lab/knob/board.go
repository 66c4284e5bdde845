package knob

import (
	"fmt"
	"slices"
	"strings"

	"crawler/content"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
	"crawler/maps"
)

const (
	// packName stands for the file of the pack on top. No path holds a NUL.
	packName = "\x00"
	// kept is how many libraries a board remembers. Each holds all of the base pack.
	kept = 16
	// namedHeirs is the most heirs that a notice names.
	namedHeirs = 20
)

// Board is some knobs of one stack of packs. It serves one goroutine.
type Board struct {
	// Library is what the packs at Paths give, with no knob moved.
	Library *content.Library
	Paths   []string
	Knobs   []*Knob
	// Notices gathers what Check has found that does not stop a game.
	Notices []string

	loaded map[string]*content.Library
	// known holds the messages that need no repeating, starting with those of the packs themselves.
	known map[string]bool
}

// Add finds one more knob.
func (b *Board) Add(path string) (*Knob, error) {
	k, err := Find(b.Library, path)
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(b.Knobs, func(other *Knob) bool { return other.Path == k.Path }) {
		return nil, fmt.Errorf("%s is given twice", k.Path)
	}
	b.Knobs = append(b.Knobs, k)
	return k, nil
}

// Text words a value for each knob.
func (b *Board) Text(values []maps.Fixed) string {
	parts := make([]string, len(values))
	for i, value := range values {
		parts[i] = fmt.Sprintf("%s=%v", b.Knobs[i].Path, value)
	}
	return strings.Join(parts, ", ")
}

// Refusal is the error for values that `crawler check` would not pass.
type Refusal struct{ Values, Cause string }

func (r Refusal) Error() string { return r.Values + " is refused: " + r.Cause }

// Check is Load, and also notes each new warning, and each other definition that inherits a knob's value.
func (b *Board) Check(values []maps.Fixed) error {
	library, warnings, err := b.inspect(values)
	if err != nil {
		return err
	}
	for _, p := range warnings {
		// The same warning at other values differs only in its numbers.
		b.note(strings.Map(dropDigits, p.Message), fmt.Sprintf("with %s: %s", b.Text(values), p.Message))
	}
	for _, k := range b.Knobs {
		if heirs := k.heirs(library); heirs != nil {
			b.note(k.Path, fmt.Sprintf("%s is inherited, so it also moves in %s", k.Path, strings.Join(heirs, ", ")))
		}
	}
	return nil
}

func dropDigits(r rune) rune {
	if strings.ContainsRune("0123456789.", r) {
		return -1
	}
	return r
}

func (b *Board) note(key, text string) {
	if !b.known[key] {
		b.known[key], b.Notices = true, append(b.Notices, text)
	}
}

// Load returns the library with a value for each knob, or a [Refusal].
func (b *Board) Load(values []maps.Fixed) (*content.Library, error) {
	if library := b.loaded[b.Text(values)]; library != nil {
		return library, nil
	}
	library, _, err := b.inspect(values)
	return library, err
}

// inspect gives the warnings that the packs do not have by themselves.
func (b *Board) inspect(values []maps.Fixed) (*content.Library, jsonfile.Problems, error) {
	open := func(path string) (*pack.Source, error) {
		if path == packName {
			return pack.Text(packName, Pack(b.Library, "", b.Knobs, values)), nil
		}
		return pack.Open(pack.FolderOf(path))
	}
	library, problems := content.Inspect(open, append(slices.Clone(b.Paths), packName)...)
	if b.known == nil {
		b.known, b.loaded = map[string]bool{}, map[string]*content.Library{}
	}
	if problems != nil && !b.known[packName] {
		_, own := content.Inspect(open, b.Paths...)
		for _, p := range own {
			b.known[p.Message] = true
		}
		b.known[packName] = true
	}
	problems = slices.DeleteFunc(problems, func(p jsonfile.Problem) bool { return library != nil && b.known[p.Message] })
	if i := slices.IndexFunc(problems, func(p jsonfile.Problem) bool { return !p.Warning }); i >= 0 {
		if b.known[problems[i].Message] {
			return nil, nil, fmt.Errorf("the packs must pass 'crawler check' first:\n%w", problems[i])
		}
		return nil, nil, Refusal{b.Text(values), problems[i].Message}
	}
	if len(b.loaded) == kept {
		clear(b.loaded)
	}
	b.loaded[b.Text(values)] = library
	return library, problems, nil
}

// heirs lists the other definitions that get the field from the pack on top of a library.
func (k *Knob) heirs(library *content.Library) (ids []string) {
	moved := func(o pack.Origin) bool { return o.File == packName && o.Section == k.section && o.ID == string(k.id) }
	children := map[content.ID][]any{}
	for _, section := range content.SectionNames() {
		definitions, _ := library.Definitions(section)
		for _, d := range definitions {
			if parent := library.ParentOf(d); section != k.section || content.IDOf(d) != k.id {
				children[parent] = append(children[parent], d)
			}
		}
	}
	for queue := children[k.id]; len(queue) > 0; queue = queue[1:] {
		if id := content.IDOf(queue[0]); slices.ContainsFunc(k.origins(library, queue[0]), moved) {
			if len(ids) == namedHeirs {
				return append(ids, "and more")
			}
			if ids = append(ids, string(id)); id != k.id {
				queue, children[id] = append(queue, children[id]...), nil
			}
		}
	}
	return ids
}
