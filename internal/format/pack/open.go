package pack

import (
	"bufio"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"crawler/internal/format/jsonfile"
)

// Open returns the pack at a path: a folder, a zip, or one JSON file whose assets lie beside it.
func Open(path string) (*Source, error) {
	// Assets are opened long after loading, when the working directory may be another.
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, jsonfile.Cause(err)
	}
	return open(path, file, rootFS(absolute), rootFS(filepath.Dir(absolute)))
}

// FolderOf returns the folder that a path to a pack.json stands for, and any other path as it is.
func FolderOf(path string) string {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && IsManifest(filepath.Base(path)) {
		return filepath.Dir(path)
	}
	return path
}

// ManifestIn returns the path of a folder's manifest, or nothing if the folder is not a pack.
func ManifestIn(folder string) string {
	names, _ := namesIn(os.DirFS(folder), ".") // what cannot be listed cannot be loaded
	if found := manifests(names); len(found) > 0 {
		return filepath.Join(folder, found[0])
	}
	return ""
}

// OpenFS is Open within a file system, whose root is ".".
func OpenFS(files fs.FS, name string) (*Source, error) {
	inside, err := fs.Sub(files, name)
	if err != nil {
		return nil, jsonfile.Cause(err)
	}
	beside, _ := fs.Sub(files, path.Dir(name)) // the folder of a valid path is valid
	file, err := files.Open(name)
	if err != nil {
		return nil, jsonfile.Cause(err)
	}
	return open(name, file, inside, beside)
}

// open closes the file. A folder's pack lies inside it, and a JSON file's assets beside it.
func open(label string, file fs.File, inside, beside fs.FS) (*Source, error) {
	defer func() { _ = file.Close() }() // it was only read
	info, err := file.Stat()
	if err != nil {
		return nil, jsonfile.Cause(err)
	}
	if info.IsDir() {
		source, err := openFolder(label, inside)
		return source, jsonfile.Cause(err)
	}
	stream := bufio.NewReader(file)
	magic, _ := stream.Peek(len(zipMagic)) // the read below meets any error again
	if string(magic) == zipMagic || strings.EqualFold(filepath.Ext(label), ".zip") {
		return openZip(label, stream, info.Size())
	}
	text, err := jsonfile.ReadAll(stream, jsonfile.MaxBytes)
	return &Source{label: label, files: beside, text: text}, err
}

// openFolder lists the files that are not hidden, and holds them to the limits.
func openFolder(label string, files fs.FS) (*Source, error) {
	top, err := namesIn(files, ".")
	if err != nil {
		return nil, err
	}
	found := manifests(top)
	if len(found) == 0 {
		return nil, noManifest(top)
	}
	s := &Source{label: label, files: files, manifest: found[0]}
	var count, total int64
	err = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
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
	return s, err
}

// namesIn lists what a folder holds that is not hidden.
func namesIn(files fs.FS, folder string) ([]string, error) {
	entries, err := fs.ReadDir(files, folder)
	var names []string
	for _, entry := range entries {
		if !Hidden(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

// rootFS is a folder on disk, seen through an os.Root, which follows no link out of it.
// It opens the folder anew each time, so that an author can rename or replace it while a game runs.
type rootFS string

func (folder rootFS) Open(name string) (fs.File, error) { return os.OpenInRoot(string(folder), name) }

func (folder rootFS) Stat(name string) (fs.FileInfo, error) {
	root, err := os.OpenRoot(string(folder))
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }() // it was only read
	return root.Stat(name)
}
