package pack

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"crawler/internal/format/jsonfile"
)

// Open returns the pack at a path: a folder, a zip, or one JSON file whose assets lie beside it.
func Open(path string) (*Source, error) {
	s, err := open(path)
	return s, plain(err)
}

func open(path string) (*Source, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	// Assets are opened long after loading, when the working directory may be another.
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return openFolder(path, absolute)
	}
	magic := make([]byte, len(zipMagic))
	n, _ := io.ReadFull(file, magic) // the read below meets any error again
	if string(magic) == zipMagic || strings.EqualFold(filepath.Ext(path), ".zip") {
		return openZip(path, file, info.Size())
	}
	// One byte too many lets the parser say that the file is too large.
	data, err := io.ReadAll(io.LimitReader(io.MultiReader(bytes.NewReader(magic[:n]), file), jsonfile.MaxBytes+1))
	return &Source{label: path, lone: data, open: opener(filepath.Dir(absolute))}, err
}

func openFolder(label, folder string) (*Source, error) {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }() // it was only read
	if _, err := root.Lstat(manifestName); errors.Is(err, fs.ErrNotExist) {
		return nil, errNoPack
	}
	s := &Source{label: label, open: opener(folder)}
	return s, s.list(root.FS())
}

// opener opens files through an os.Root, which follows no link out of the folder.
func opener(folder string) func(string) (io.ReadCloser, int64, error) {
	return func(name string) (io.ReadCloser, int64, error) {
		root, err := os.OpenRoot(folder)
		if err != nil {
			return nil, 0, err
		}
		defer func() { _ = root.Close() }() // its open files outlive it
		return openIn(root.FS(), name)
	}
}
