package cli

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"crawler/internal/format/disk"
	"crawler/internal/format/jsonfile"
)

// output is a file that a command is to write. With no path it was not asked for.
type output struct {
	path string
	kind fileKind
}

// checkOutputs changes nothing. It refuses, before any long work, each file that could not be written or would cost another.
// The inputs are those that the command reads besides the packs of --pack.
func (a *app) checkOutputs(outputs []output, inputs ...string) error {
	named := append(append([]string{}, a.shared.packs...), inputs...)
	for _, o := range outputs {
		if o.path == "" {
			continue
		}
		for _, other := range named {
			if other != "" && (sameFile(other, o.path) || realPath(other) == realPath(o.path)) {
				return wrongCallf("%s is named twice, and would be overwritten; name another file", o.path)
			}
			if strings.EqualFold(filepath.Ext(o.path), ".json") && insideFolder(o.path, other) {
				return wrongCallf("%s lies inside the pack %s, which reads every JSON file in it; name a file outside it", o.path, other)
			}
		}
		if err := checkWritable(o.path); err != nil {
			return err
		}
		if err := o.checkKind(); err != nil {
			return err
		}
		named = append(named, o.path)
	}
	return nil
}

// write looks at the file again, as another may have taken its name during a long run.
func (o output) write(data []byte) error {
	if err := o.checkKind(); err != nil {
		return err
	}
	return disk.Write(o.path, data)
}

// checkKind passes what a write would not lose: a file that is missing or blank, a pipe or a device.
func (o output) checkKind() error {
	if info, err := os.Stat(o.path); err != nil || !info.Mode().IsRegular() {
		return nil //nolint:nilerr // The write says what is wrong with it.
	}
	old, err := jsonfile.ReadFile(o.path, maxRunBytes)
	if len(bytes.TrimSpace(old)) > 0 && !o.kind.matches(old[:min(len(old), jsonfile.MaxBytes+1)]) {
		return fmt.Errorf("cannot replace %s: it is not %s; name another file, or remove this one first", o.path, o.kind.noun)
	}
	return cannotWrite(o.path, err)
}

// checkWritable tries what disk.Write will need, and leaves nothing behind.
func checkWritable(path string) error {
	folder := filepath.Dir(realPath(path))
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return fmt.Errorf("cannot write %s: there is no folder %s", path, filepath.Dir(path))
	}
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return cannotWrite(path, err)
	case info.IsDir():
		return cannotWrite(path, errors.New("it is a folder, not a file"))
	case !info.Mode().IsRegular():
		return nil // Opening and closing a pipe would end its reader.
	case info.Mode().Perm()&0o222 == 0:
		return cannotWrite(path, errors.New("it is read-only"))
	}
	probe := filepath.Join(folder, ".crawler-"+rand.Text())
	if err := os.WriteFile(probe, nil, 0o600); err != nil {
		return cannotWrite(path, err)
	}
	return cannotWrite(path, os.Remove(probe))
}

// cannotWrite words an error, if there is one.
func cannotWrite(path string, err error) error {
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, jsonfile.Cause(err))
	}
	return nil
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

// realPath returns where a write to a path lands, with no links on the way. The file need not exist.
func realPath(path string) string {
	// Split, unlike Dir, does not take a ".." back over a link.
	folder, name := filepath.Split(disk.Target(path))
	if !filepath.IsAbs(folder) {
		if here, err := filepath.Abs("."); err == nil && filepath.VolumeName(folder) == "" {
			folder = here + string(filepath.Separator) + folder
		}
	}
	if resolved, err := filepath.EvalSymlinks(folder); err == nil {
		return filepath.Join(resolved, name)
	}
	return path
}

func insideFolder(file, folder string) bool {
	for place := realPath(file); filepath.Dir(place) != place; place = filepath.Dir(place) {
		if sameFile(filepath.Dir(place), folder) {
			return true
		}
	}
	return false
}
