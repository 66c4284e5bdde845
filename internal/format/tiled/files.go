package tiled

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

var errFilesTooLarge = fmt.Errorf("the files that the map refers to are too large: the limit is %d MiB in all", jsonfile.MaxBytes>>20)

// files are those that a map refers to. A name is absolute, or relative to the map's folder.
type files interface {
	exists(name string) bool
	read(name string) ([]byte, error)
	// projects lists the Tiled projects in the nearest folder that has any, from the map's own upward.
	projects() []string
	// ref gives a file's path as a pack writes it.
	ref(name string) string
}

// resolve gives the name of a file that another refers to. The map itself is "".
func resolve(from, name string) string {
	if name = filepath.FromSlash(strings.ReplaceAll(name, `\`, "/")); filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(filepath.Dir(from), name)
}

// load parses a file that the map refers to, or tells why it is left out.
func (im *importer) load(kind, name string, into any) bool {
	data, err := im.files.read(name)
	if err == nil {
		err = parse(jsonfile.Text(data), into)
	}
	if err != nil {
		im.notef("the %s %s is left out: %v", kind, jsonfile.Quote(filepath.ToSlash(name)), err)
	}
	return err == nil
}

// folder is files on disk. All its reads together have the limit of one file.
type folder struct {
	path  string
	spent int
}

func (f *folder) locate(name string) string {
	if !filepath.IsAbs(name) {
		name, _ = filepath.Abs(filepath.Join(f.path, name)) // With no working folder, nothing is found.
	}
	return name
}

// remote reports a Windows share other than the map's own, to which a look would send the user's login.
func (f *folder) remote(name string) bool {
	volume := filepath.VolumeName(name)
	return len(volume) > len("C:") && !strings.EqualFold(volume, filepath.VolumeName(f.locate(".")))
}

func (f *folder) exists(name string) bool {
	if f.remote(name) {
		return false
	}
	_, err := os.Stat(f.locate(name))
	return err == nil
}

func (f *folder) read(name string) ([]byte, error) {
	if f.remote(name) {
		return nil, errors.New("it is on another computer; copy it to the map's folder")
	} else if f.spent > jsonfile.MaxBytes {
		return nil, errFilesTooLarge
	}
	data, err := jsonfile.ReadFile(f.locate(name), jsonfile.MaxBytes)
	if f.spent += len(data); f.spent > jsonfile.MaxBytes {
		return nil, errFilesTooLarge
	}
	return data, err
}

func (f *folder) projects() (found []string) {
	for dir := f.locate("."); ; dir = filepath.Dir(dir) {
		entries, _ := os.ReadDir(dir) // A folder that cannot be listed shows no project.
		for _, entry := range entries {
			if filepath.Ext(entry.Name()) == ".tiled-project" && !strings.HasPrefix(entry.Name(), ".") {
				found = append(found, filepath.Join(dir, entry.Name()))
			}
		}
		if len(found) > 0 || dir == filepath.Dir(dir) {
			return found
		}
	}
}

// ref starts at the pack that holds the file or, if none does, at the map's folder.
func (f *folder) ref(name string) string {
	root := f.locate(".")
	for dir := filepath.Dir(f.locate(name)); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if pack.ManifestIn(dir) != "" {
			root = dir
			break
		}
	}
	if relative, err := filepath.Rel(root, f.locate(name)); err == nil {
		name = relative
	}
	return filepath.ToSlash(name)
}
