package shell

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"crawler/internal/format/jsonfile"
)

// drop shows all that was dropped side by side. Ebitengine hands files from several
// folders over as a tree, with made-up folders that lead down from the one they share.
type drop struct {
	tree    fs.FS
	entries []fs.DirEntry
	// folders holds where in the tree each entry is.
	folders map[string]string
}

// flattenDrop also returns an error for whatever it has to leave out.
func flattenDrop(tree fs.FS) (fs.FS, error) {
	d := &drop{tree: tree, folders: map[string]string{}}
	return d, d.gather(".")
}

func (d *drop) gather(folder string) error {
	entries, err := fs.ReadDir(d.tree, folder)
	for _, entry := range entries {
		name := entry.Name()
		_, taken := d.folders[name]
		// Only a real folder has the system's own record.
		switch info, _ := entry.Info(); {
		case entry.IsDir() && info != nil && info.Sys() == nil:
			err = errors.Join(err, d.gather(path.Join(folder, name)))
		case taken:
			err = errors.Join(err, fmt.Errorf("%s was not installed: another of that name was dropped with it", jsonfile.Quote(path.Join(folder, name))))
		default:
			d.entries, d.folders[name] = append(d.entries, entry), folder
		}
	}
	return err
}

func (d *drop) locate(name string) string {
	top, _, _ := strings.Cut(name, "/")
	return path.Join(d.folders[top], name)
}

func (d *drop) Open(name string) (fs.File, error) { return d.tree.Open(d.locate(name)) }

func (d *drop) ReadDir(name string) ([]fs.DirEntry, error) {
	if name == "." {
		return d.entries, nil
	}
	return fs.ReadDir(d.tree, d.locate(name))
}
