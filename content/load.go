package content

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"sync"

	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

// baseID is the id of the embedded pack, and the name of its folder.
const baseID = "base"

// origin is what a Library keeps of how it was loaded.
type origin struct {
	assets   pack.Assets
	warnings jsonfile.Problems
	missing  []Ref
	// parents holds the id that each definition extends, by its pointer.
	parents map[any]ID
	// histories holds what went into each definition, by its pointer.
	histories map[any]*pack.History
	used      []Ref
	packs     []pack.Manifest
	// lacks is what a game of its own needs before it can be played.
	lacks jsonfile.Problems
}

// Load stacks packs on the embedded base pack, resolves their definitions and checks them.
// A path is a JSON file, a folder or a zip; later ones win, but a pack goes on after those that it requires. The error lists every
// problem, warnings included, each with its file, line and column.
//
// A path to a pack.json stands for its folder. If the folder does not load but the
// file alone does, Load gives that, with a warning.
//
// With no paths, every call returns the same Library. Nobody may change a Library's definitions.
func Load(paths ...string) (*Library, error) {
	if len(paths) == 0 {
		return baseLibrary()
	}
	library, err := newLoader(jsonfile.NewReader()).loadFolders(paths)
	problems, failed := errors.AsType[jsonfile.Problems](err)
	if !failed || len(manifestsIn(paths)) == 0 {
		return library, err
	}
	if library, _ = newLoader(jsonfile.NewReader()).loadOnBase(paths, pack.Open); library == nil {
		return nil, err
	}
	cause := problems[slices.IndexFunc(problems, func(p jsonfile.Problem) bool { return !p.Warning })]
	cause.Source = ""
	for _, path := range manifestsIn(paths) {
		library.warnings = append(library.warnings, jsonfile.Problem{File: path, Warning: true,
			Message: "only this file is read, because with the rest of its folder there is an error: " + cause.Error()})
	}
	return library, nil
}

// LoadFS is [Load] for packs in a file system, such as an [embed.FS]. A path is a JSON file, a
// folder or a zip, written as [fs.ValidPath] asks, so "." is a pack at the root. The Library
// keeps the file system, and reads pictures and sounds from it when they are opened.
func LoadFS(files fs.FS, paths ...string) (*Library, error) {
	return newLoader(jsonfile.NewReader()).loadOnBase(paths, func(path string) (*pack.Source, error) { return pack.OpenFS(files, path) })
}

// LoadUnder is [Load] with one more pack on top, which is the text of one file and has nothing beside it.
func LoadUnder(name string, text []byte, paths ...string) (*Library, error) {
	const top = "\x00" // no path holds this
	return newLoader(jsonfile.NewReader()).loadOnBase(append(slices.Clone(paths), top), func(path string) (*pack.Source, error) {
		if path == top {
			return pack.Text(name, text), nil
		}
		return pack.Open(pack.FolderOf(path))
	})
}

// load is Load for an author: it refuses all that will not work in play, and keeps where things are written.
func load(paths []string) (*loader, error) {
	l := newLoader(jsonfile.NewReader())
	l.verifying = true
	_, err := l.loadFolders(paths)
	return l, err
}

func manifestsIn(paths []string) []string {
	return slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return pack.FolderOf(path) == path })
}

// The embedded files never change, so they are listed once, and with no pack on them loaded once.
var (
	baseSource  = sync.OnceValues(func() (*pack.Source, error) { return pack.OpenFS(embedded, baseID) })
	baseLibrary = sync.OnceValues(func() (*Library, error) { return newLoader(jsonfile.NewReader()).loadFolders(nil) })
)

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
	// conditions holds the "if" of each entry of "patches".
	conditions []*condition
	patchables map[*pack.Section]*patchable
	// baseFiles is how many of the files that were parsed are the base pack's.
	baseFiles int
	// lettersTried adds up the formulas that have been tried wave by wave.
	lettersTried int
	// restoring makes an absent asset a notice and not an error.
	restoring bool
	// verifying decodes each picture and sound in full.
	verifying bool
}

func newLoader(reader *jsonfile.Reader) *loader {
	l := &loader{reader: reader, stack: pack.NewStack(reader, packSections()), library: &Library{},
		nodes: map[any]*jsonfile.Node{}, assetFaults: map[assetUse]error{}, patchables: map[*pack.Section]*patchable{}}
	l.stack.Names, l.stack.Condition = l.namesIn, l.compileCondition
	return l
}

// loadFolders loads packs from disk, and takes each pack.json for its folder.
func (l *loader) loadFolders(paths []string) (*Library, error) {
	library, err := l.loadOnBase(paths, func(path string) (*pack.Source, error) { return pack.Open(pack.FolderOf(path)) })
	problems, failed := errors.AsType[jsonfile.Problems](err)
	if !failed {
		return library, err
	}
	for _, path := range manifestsIn(paths) {
		if slices.ContainsFunc(problems, func(p jsonfile.Problem) bool { return p.Line == 0 || filepath.Clean(p.File) != filepath.Clean(path) }) {
			problems = append(problems, jsonfile.Problem{File: path, Warning: true,
				Message: "a pack.json stands for its whole folder; give a pack of one file another name"})
		}
	}
	return nil, problems
}

func (l *loader) loadOnBase(paths []string, open func(string) (*pack.Source, error)) (*Library, error) {
	if !l.stack.HasRoom(paths) {
		return nil, l.reader.Problems()
	}
	if err := l.addBase(); err != nil {
		return nil, err
	}
	return l.loadPaths(paths, open)
}

func (l *loader) addBase() error {
	base, err := baseSource()
	if err != nil {
		return err
	}
	l.stack.Add(base)
	l.baseFiles, l.stack.Yields = l.reader.FilesParsed(), newSinceFirst
	return nil
}

func (l *loader) loadPaths(paths []string, open func(string) (*pack.Source, error)) (*Library, error) {
	l.stack.AddPaths(open, paths...)
	if l.verifying {
		l.stack.WarnOfSkippedFiles()
	}
	l.library.assets = l.stack.Assets
	return l.finish()
}

func (l *loader) finish() (*Library, error) {
	var parted *parting
	if l.baseFiles > 0 && (l.reader.FilesParsed() > l.baseFiles || len(l.stack.Moved) > 0) {
		parted = l.partNames()
	}
	if l.stack.EachText(l.checkText); l.reader.Full() {
		return nil, l.reader.Problems()
	}
	resolved := l.stack.Resolve()
	if l.reader.Overworked() || l.reader.Full() {
		return nil, l.reader.Problems()
	}
	l.library.parents, l.library.histories = map[any]ID{}, map[any]*pack.History{}
	for _, s := range l.library.sections() {
		for _, d := range resolved[s.name] {
			completeDefaults(d.Value)
			if named, ok := d.Value.(defined); ok && parted != nil {
				parted.settleTags(s.name, named.definition())
			}
			s.store.add(d.Value)
			l.nodes[d.Value], l.library.parents[d.Value] = d.Node, ID(d.Parent)
			if !l.restoring {
				l.library.histories[d.Value] = d.History
			}
		}
	}
	l.link()
	l.checkLibrary()
	if l.reader.Failed() {
		return nil, l.reader.Problems()
	}
	l.noteGame()
	if l.warnOfStrayNames(); l.verifying {
		l.stack.WarnOfConflicts()
	}
	if l.library.warnings = l.reader.Problems(); l.verifying {
		l.reportLacks(l.reader)
	}
	for use := range l.assetFaults {
		l.library.used = append(l.library.used, use.ref)
	}
	return l.library, nil
}
