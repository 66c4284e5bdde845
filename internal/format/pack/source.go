// Package pack finds the files of packs, stacks them and resolves what their
// definitions inherit. It knows the definitions only by their shapes and tags.
package pack

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"crawler/internal/format/jsonfile"
)

// The limits on a pack.
const (
	// MaxBytes is the size of all its files together, once unpacked.
	MaxBytes = 256 << 20
	// MaxFiles is the number of its files and folders.
	MaxFiles = 50_000
	// MaxDefinitions is the number of its definitions.
	MaxDefinitions = 20_000
)

const manifestName = "pack.json"

var (
	errFileSize  = fmt.Errorf("the file is larger than the limit of %d MiB", jsonfile.MaxBytes>>20)
	errPackSize  = fmt.Errorf("the pack unpacks to more than the limit of %d MiB", MaxBytes>>20)
	errFileCount = fmt.Errorf("the pack has more files than the limit of %d", MaxFiles)
	errNoPack    = errors.New("there is no " + manifestName + " in it")
	errNotPlain  = errors.New("it is not an ordinary file")
)

// Source is the files of one pack. It is safe for concurrent use, and holds none of them open.
type Source struct {
	// label starts the name of each file in messages.
	label string
	// names lists the files in order, with forward slashes. A pack that is one file lists none.
	names []string
	// lone is the text of a pack that is one file.
	lone []byte
	open func(name string) (file io.ReadCloser, size int64, err error)
}

// Embedded returns the pack that lies at the root of a trusted file system.
func Embedded(label string, files fs.FS) (*Source, error) {
	s := &Source{label: label, open: func(name string) (io.ReadCloser, int64, error) { return openIn(files, name) }}
	return s, s.list(files)
}

// Text returns a pack that is one file with nothing beside it.
func Text(label string, data []byte) *Source {
	return &Source{label: label, lone: append([]byte{}, data...), open: func(string) (io.ReadCloser, int64, error) { return nil, 0, fs.ErrNotExist }}
}

// list finds the files that are not hidden, and holds them to the limits.
func (s *Source) list(files fs.FS) error {
	var count, total int64
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case Hidden(name) && entry.IsDir():
			return fs.SkipDir
		case Hidden(name):
			return nil
		}
		info, err := fs.Stat(files, name)
		if err != nil && entry.Type()&fs.ModeSymlink != 0 {
			return fmt.Errorf("%s is a link that leaves the pack or leads nowhere", jsonfile.Quote(name))
		} else if err != nil {
			return err
		}
		if !info.IsDir() {
			s.names, total = append(s.names, name), total+info.Size()
		}
		count++
		return withinLimits(count, total)
	})
	slices.Sort(s.names)
	return err
}

func withinLimits(files, bytes int64) error {
	switch {
	case files > MaxFiles:
		return errFileCount
	case bytes > MaxBytes:
		return errPackSize
	}
	return nil
}

// Hidden reports whether a path is, or lies in, something that editors and archivers leave behind.
func Hidden(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool {
		return strings.HasPrefix(part, ".") || part == "__MACOSX"
	})
}

// openIn looks before it opens, because opening a named pipe would wait for ever.
func openIn(files fs.FS, name string) (io.ReadCloser, int64, error) {
	info, err := fs.Stat(files, name)
	if err != nil {
		return nil, 0, err
	}
	if !info.Mode().IsRegular() {
		return nil, 0, errNotPlain
	}
	file, err := files.Open(name)
	return file, info.Size(), err
}

// read returns a file that is not too large.
func (s *Source) read(name string) ([]byte, error) {
	file, size, err := s.open(name)
	if err != nil {
		return nil, plain(err)
	}
	defer func() { _ = file.Close() }() // it was only read
	if size > jsonfile.MaxBytes {
		return nil, errFileSize
	}
	data := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	_, err = data.ReadFrom(io.LimitReader(file, jsonfile.MaxBytes))
	return data.Bytes(), plain(err)
}

// plain takes the system call and the path off an error, as messages name the file themselves.
func plain(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		if strings.Contains(pathErr.Err.Error(), "escapes") { // os.Root has no error value for this
			return errors.New("it is a link that leaves the pack")
		}
		return pathErr.Err
	}
	return err
}

// documents lists the JSON files that hold definitions.
func (s *Source) documents() []string {
	return slices.DeleteFunc(slices.Clone(s.names), func(name string) bool {
		name = strings.ToLower(name)
		return path.Ext(name) != ".json" || strings.HasSuffix(name, ".schema.json")
	})
}
