package edit

import (
	"fmt"
	"slices"
	"strings"
)

// Place is a definition or a value in one. With no section it is in the manifest.
type Place struct {
	Section, ID string
	Path        Path
}

// Path leads into a definition. A string is a key, and an int is an index.
type Path []any

// Manifest is the place of the pack's id, name and the like.
var Manifest Place

// At returns a place in a definition.
func At[ID ~string](section string, id ID, path ...any) Place {
	return Place{section, string(id), path}
}

// In returns a place below this one.
func (p Place) In(path ...any) Place {
	p.Path = slices.Concat(p.Path, path)
	return p
}

// Upto returns the place that the first steps of the path lead to.
func (p Place) Upto(steps int) Place {
	p.Path = p.Path[:steps:steps]
	return p
}

// Holds reports whether another place is this one or lies below it.
func (p Place) Holds(other Place) bool {
	return p.Section == other.Section && p.ID == other.ID && len(other.Path) >= len(p.Path) && slices.Equal(p.Path, other.Path[:len(p.Path)])
}

// String gives "towers.sling.effects[0].amount".
func (p Place) String() string {
	if p.Section == "" {
		return p.Path.String()
	}
	return slices.Concat(Path{p.Section, p.ID}, p.Path).String()
}

// String gives "effects[0].amount".
func (p Path) String() string {
	var text strings.Builder
	for _, step := range p {
		if i, ok := step.(int); ok {
			fmt.Fprintf(&text, "[%d]", i)
		} else {
			fmt.Fprintf(&text, ".%v", step)
		}
	}
	return strings.TrimPrefix(text.String(), ".")
}
