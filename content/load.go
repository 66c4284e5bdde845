package content

import (
	"embed"
	"fmt"
	"io/fs"

	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

//go:embed base
var embedded embed.FS

// baseID is the id of the embedded pack, and the name of its folder.
const baseID = "base"

// origin is what a Library keeps of how it was loaded.
type origin struct {
	assets   pack.Assets
	warnings jsonfile.Problems
	missing  []Ref
	// parents holds the id that each definition extends, by its pointer.
	parents map[any]ID
	used    []Ref
}

// Load stacks packs on the embedded base pack, resolves their definitions and checks them.
// A path is a JSON file, a folder or a zip; later ones win. The error lists every
// problem, warnings included, each with its file, line and column.
func Load(paths ...string) (*Library, error) {
	l, err := load(paths)
	if err != nil {
		return nil, err
	}
	return l.library, nil
}

// load is Load for a caller that needs to know where things are written.
func load(paths []string) (*loader, error) {
	base, err := baseSource()
	if err != nil {
		return nil, err
	}
	l := newLoader(jsonfile.NewReader())
	l.stack.Add(base)
	l.baseFiles = l.reader.FilesParsed()
	_, err = l.loadPaths(paths)
	return l, err
}

func baseSource() (*pack.Source, error) {
	files, err := fs.Sub(embedded, baseID)
	if err != nil {
		return nil, err
	}
	return pack.Embedded(baseID, files)
}

// Warnings returns what loading found that did not stop it, in the form of Load's error, or nil.
func (l *Library) Warnings() error {
	if len(l.warnings) == 0 {
		return nil
	}
	return l.warnings
}

// ParentOf returns the id of the other definition that one of the library's extends, or "".
// A restored library has no inheritance left.
func (l *Library) ParentOf(definition any) ID { return l.parents[definition] }

// UsedAssets lists the pictures and sounds that the packs name, in no order. The caller must not change the slice.
func (l *Library) UsedAssets() []Ref { return l.used }

// Open returns the bytes of a picture or a sound file.
func (l *Library) Open(ref Ref) ([]byte, error) {
	data, err := l.assets.Read(string(ref))
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", jsonfile.Quote(string(ref)), err)
	}
	return data, nil
}

// loader turns one stack of packs into a Library.
type loader struct {
	reader  *jsonfile.Reader
	stack   *pack.Stack
	library *Library
	// nodes finds where a definition is written, by its pointer.
	nodes map[any]*jsonfile.Node
	// assetFaults remembers the verdict on each file, which many definitions may name.
	assetFaults map[assetUse]error
	// baseFiles is how many of the files that were parsed are the base pack's.
	baseFiles int
	// restoring makes an absent asset a notice and not an error.
	restoring bool
}

func newLoader(reader *jsonfile.Reader) *loader {
	return &loader{reader: reader, stack: pack.NewStack(reader, packSections()), library: &Library{},
		nodes: map[any]*jsonfile.Node{}, assetFaults: map[assetUse]error{}}
}

func (l *loader) loadPaths(paths []string) (*Library, error) {
	for _, path := range paths {
		l.stack.AddPath(path)
	}
	l.library.assets = l.stack.Assets
	return l.finish()
}

func (l *loader) finish() (*Library, error) {
	if l.stack.EachText(l.checkText); l.reader.Full() {
		return nil, l.reader.Problems()
	}
	resolved := l.stack.Resolve()
	if l.reader.Overworked() || l.reader.Full() {
		return nil, l.reader.Problems()
	}
	l.library.parents = map[any]ID{}
	for _, s := range l.library.sections() {
		for _, d := range resolved[s.name] {
			completeDefaults(d.Value)
			s.store.add(d.Value)
			l.nodes[d.Value], l.library.parents[d.Value] = d.Node, ID(d.Parent)
		}
	}
	l.checkLibrary()
	if l.reader.Failed() {
		return nil, l.reader.Problems()
	}
	l.library.warnings = l.reader.Problems()
	for use := range l.assetFaults {
		l.library.used = append(l.library.used, use.ref)
	}
	return l.library, nil
}
