package pack

import (
	"bytes"
	"io/fs"
	"maps"
	"path"
	"slices"
	"time"
)

// Names lists the files of a folder or a zip that are not hidden, in order. The caller must not change the slice.
func (s *Source) Names() []string { return s.names }

// ManifestName returns the one of Names that is the manifest.
func (s *Source) ManifestName() string { return s.manifest }

// Read returns one of the files that Names lists.
func (s *Source) Read(name string) ([]byte, error) { return s.read(name) }

// WithDocuments returns a folder's pack with other JSON files than those that it has on disk.
// One whose text is nil is still read from there.
func (s *Source) WithDocuments(documents map[string][]byte) *Source {
	edited := *s
	edited.files = overlay{s.files, documents}
	edited.names = slices.AppendSeq(filter(s.names, func(name string) bool { return !IsDocument(name) }), maps.Keys(documents))
	slices.Sort(edited.names)
	return &edited
}

// overlay is a file system with some files held in memory.
type overlay struct {
	under fs.FS
	texts map[string][]byte
}

func (o overlay) Open(name string) (fs.File, error) {
	if text := o.texts[name]; text != nil {
		return heldFile{bytes.NewReader(text), name}, nil
	}
	return o.under.Open(name)
}

func (o overlay) Stat(name string) (fs.FileInfo, error) {
	if text := o.texts[name]; text != nil {
		return heldFile{bytes.NewReader(text), name}, nil
	}
	return fs.Stat(o.under, name)
}

// heldFile is a file in memory, and its own description.
type heldFile struct {
	*bytes.Reader
	name string
}

func (f heldFile) Stat() (fs.FileInfo, error) { return f, nil }
func (f heldFile) Name() string               { return path.Base(f.name) }
func (heldFile) Close() error                 { return nil }
func (heldFile) Mode() fs.FileMode            { return 0o444 }
func (heldFile) ModTime() time.Time           { return time.Time{} }
func (heldFile) IsDir() bool                  { return false }
func (heldFile) Sys() any                     { return nil }
