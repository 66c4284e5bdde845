package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

func writeOutput(path string, data []byte) error {
	return cannotWrite(path, os.WriteFile(path, data, 0o666))
}

// checkWritable changes nothing. It spares a long run whose result could not be kept.
func checkWritable(path string) error {
	if info, err := os.Stat(filepath.Dir(path)); err != nil || !info.IsDir() {
		return fmt.Errorf("cannot write %s: there is no folder %s", path, filepath.Dir(path))
	}
	return cannotWrite(path, tryWriting(path))
}

// cannotWrite words an error, if there is one.
func cannotWrite(path string, err error) error {
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, cmp.Or(errors.Unwrap(err), err))
	}
	return nil
}

func tryWriting(path string) error {
	info, missing := os.Stat(path)
	switch {
	case missing == nil && info.IsDir():
		return errors.New("it is a folder")
	case missing == nil && !info.Mode().IsRegular():
		return nil // Closing a pipe would end its reader.
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	err = file.Close()
	if made, _ := filepath.EvalSymlinks(path); errors.Is(missing, fs.ErrNotExist) {
		return errors.Join(err, os.Remove(made))
	}
	return err
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

// insideFolder reports whether writing a file would change what a folder holds, by whatever links.
func insideFolder(file, folder string) bool {
	return slices.ContainsFunc(placesOf(file), func(place string) bool { return liesIn(place, folder) }) || holdsFile(folder, file)
}

// placesOf returns a path with no links in its folder, and the same for each link that it leads on to, even to a missing file.
func placesOf(path string) (places []string) {
	const mostLinks, separator = 40, string(filepath.Separator)
	folder, _ := os.Getwd()
	for range mostLinks {
		if !filepath.IsAbs(path) {
			path = folder + separator + path // Join would take a ".." back over a link.
		}
		written, name := filepath.Split(path)
		var err error
		if folder, err = filepath.EvalSymlinks(written); err != nil {
			break
		}
		place := filepath.Join(folder, name)
		places = append(places, place)
		if path, err = os.Readlink(place); err != nil {
			break
		}
	}
	return places
}

func liesIn(place, folder string) bool {
	for ; filepath.Dir(place) != place; place = filepath.Dir(place) {
		if sameFile(filepath.Dir(place), folder) {
			return true
		}
	}
	return false
}

// holdsFile finds a hard link, which no path gives away.
func holdsFile(folder, file string) (found bool) {
	wanted, err := os.Stat(file)
	if err != nil {
		return false
	}
	_ = fs.WalkDir(os.DirFS(folder), ".", func(_ string, entry fs.DirEntry, err error) error {
		if err == nil {
			info, err := entry.Info()
			found = found || err == nil && os.SameFile(info, wanted)
		}
		return nil // What cannot be read is for the loader to report.
	})
	return found
}
