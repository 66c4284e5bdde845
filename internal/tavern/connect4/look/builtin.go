package look

import (
	"embed"
	"io/fs"
	"path"
	"slices"
)

//go:generate rsvg-convert --output looks/tile.png tile.svg

//go:embed looks
var embedded embed.FS

// Names lists the built-in looks, the default first.
func Names() []string { return []string{"default", "tiled", "neon"} }

// Files returns the built-in looks' settings files and their picture.
func Files() fs.FS {
	files, _ := fs.Sub(embedded, "looks") // The name is valid.
	return files
}

func openBuiltIn(name string) ([]byte, error) { return fs.ReadFile(Files(), path.Clean(name)) }

func builtInFile(name string) []byte {
	data, _ := openBuiltIn(name) // The tests read each.
	return data
}

// Named returns a built-in look, or nil if there is none of that name.
func Named(name string) *Look {
	if !slices.Contains(Names(), name) {
		return nil
	}
	l, _ := read(name, builtInFile(name+".json"), openBuiltIn) // The tests find no problem in any.
	l.Name, l.BuiltIn = name, true
	return l
}

// Default returns the look that no setting changes.
func Default() *Look { return Named(Names()[0]) }
