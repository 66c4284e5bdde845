package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"crawler/content"
)

// checkTuneOut refuses a file that is any part of the input, or that could not be written.
func checkTuneOut(out string, packs []string) error {
	if out == "" {
		return wrongCallf("tune needs --out with the JSON file to write")
	}
	places := placesOf(out)
	for _, pack := range packs {
		if sameFile(out, pack) {
			return wrongCallf("--out would overwrite the pack %s, which is being tuned; name another file", pack)
		}
		if slices.ContainsFunc(places, func(place string) bool { return liesIn(place, pack) }) || holdsFile(pack, out) {
			return wrongCallf("--out lies inside the pack %s, which is being tuned; name a file outside it", pack)
		}
	}
	// A zip would not load, and the others may belong to a pack of one file, whose pictures and sounds lie beside it.
	if slices.Contains([]string{".zip", ".png", ".wav", ".ogg"}, strings.ToLower(filepath.Ext(out))) {
		return wrongCallf("--out must name a JSON file, such as tuned.json")
	}
	if err := tryWriting(out); err != nil {
		return fmt.Errorf("cannot write %s: %w", out, cmp.Or(errors.Unwrap(err), err))
	}
	return nil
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

// tryWriting changes nothing.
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

// reviewTuned loads the new pack as its user will, and tells of the other maps that it changes.
func (a *app) reviewTuned(out string, input *content.Library, field content.ID) {
	if slices.ContainsFunc(append([]string{out}, a.shared.packs...), func(path string) bool {
		info, err := os.Stat(path)
		return err != nil || !info.Mode().IsRegular() && !info.IsDir()
	}) {
		return // A pipe cannot be read twice.
	}
	tuned, err := a.loadAgainst(out, input)
	if err != nil {
		a.notify("the packs no longer load with "+out+":", err.Error())
		return
	}
	var others []string
	for _, m := range input.Maps.All() {
		is := tuned.Maps.Get(m.ID)
		if m.ID != field && is != nil && !slices.Equal(tuned.Waves.GetOrFirst(is.Waves).Tuning, input.Waves.GetOrFirst(m.Waves).Tuning) {
			others = append(others, string(m.ID))
		}
	}
	if others != nil {
		a.notify("the pack also changes the maps that play or inherit these waves: " + strings.Join(others, ", "))
	}
}
