package store

import (
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/play/descent"
)

// keptDescents is how many finished descents keep their saves, besides those that hold a best score.
const keptDescents = 20

func (s *Store) descentsFolder() string { return filepath.Join(s.dir, "descents") }

// descentLabelFile is a saved descent that is checked against its checksum, but not loaded.
func descentLabelFile(path string) file[descent.Label] {
	decode := func(_ string, data []byte) (descent.Label, error) { return descent.Inspect(data) }
	return file[descent.Label]{path: path, limit: maxSaveBytes, decode: decode}
}

// DescentSave is the file in which one descent keeps itself. It serves one goroutine at a time.
type DescentSave struct{ ownFile }

// DescentSaveFor returns the save of a descent that is loaded from a file: that file if
// it is one of the store's descents, and else, as for no path, one that replaces no other.
func (s *Store) DescentSaveFor(path string) *DescentSave {
	d := &DescentSave{ownFile{store: s}}
	if s.OwnsDescent(path) {
		d.adopt(filepath.Join(s.descentsFolder(), filepath.Base(path)))
	}
	return d
}

// OwnsDescent reports whether a path is that of a save in the folder of descents.
func (s *Store) OwnsDescent(path string) bool {
	return filepath.Ext(path) == saveSuffix && inFolder(path, s.descentsFolder())
}

// Path returns where it was last written, or "".
func (d *DescentSave) Path() string { return d.path }

// Write saves the descent. If another copy of Crawler has since gone on from the same
// file, or the file cannot be replaced, the descent moves to a new one.
func (d *DescentSave) Write(r *descent.Record) error {
	data, err := r.Encode()
	if err != nil {
		return fmt.Errorf("cannot write the descent: %w", err)
	}
	return d.put(data, filepath.Join(d.store.descentsFolder(), r.Label().Code), func(path string) error { return descentLabelFile(path).write(data) })
}

// DescentInfo describes a saved descent for a list.
type DescentInfo struct {
	Path     string
	Modified time.Time
	// Label is the previous file's, if the newest is damaged and that one will stand in.
	Label descent.Label
	// Err says why the save cannot be opened.
	Err error
}

// Descents yields the saved descents, newest first. It reads each file only when it is reached.
func (s *Store) Descents() iter.Seq[DescentInfo] { return s.descentsBut(nil) }

// descentsBut passes over the saves of some results, unread.
func (s *Store) descentsBut(results DescentResults) iter.Seq[DescentInfo] {
	entries, _ := os.ReadDir(s.descentsFolder()) // With no folder there are none.
	var saves []DescentInfo
	for _, entry := range entries {
		if slices.ContainsFunc(results, func(r DescentResult) bool { return r.Save == entry.Name() }) {
			continue
		}
		if info, err := entry.Info(); err == nil && !entry.IsDir() && filepath.Ext(entry.Name()) == saveSuffix && !strings.HasPrefix(entry.Name(), ".") {
			saves = append(saves, DescentInfo{Path: filepath.Join(s.descentsFolder(), entry.Name()), Modified: info.ModTime()})
		}
	}
	slices.SortStableFunc(saves, func(a, b DescentInfo) int { return b.Modified.Compare(a.Modified) })
	return func(yield func(DescentInfo) bool) {
		for _, save := range saves {
			if save.Label, _, save.Err = descentLabelFile(save.Path).read(); !yield(save) {
				return
			}
		}
	}
}

// LatestDescent returns the unfinished descent that was played last, or nil.
// One that cannot be opened is not passed over, so that the player hears of it.
func (s *Store) LatestDescent() *DescentInfo {
	finished, _, _ := s.DescentResults() // Without them, it only takes longer.
	for save := range s.descentsBut(finished) {
		if save.Err != nil || save.Label.Outcome == ecs.Unfinished {
			return &save
		}
	}
	return nil
}

// DeleteDescent removes one of the store's descents, and its previous file. One that is gone already is no error.
func (s *Store) DeleteDescent(path string) error { return deleteSave(path, s.descentsFolder()) }

// pruneDescents deletes the saves of all but the latest finished descents and the best ones.
func (s *Store) pruneDescents(results DescentResults) {
	finished, best := 0, results.bestSaves()
	for save := range s.Descents() {
		if save.Err != nil || save.Label.Outcome == ecs.Unfinished {
			continue
		}
		if finished++; finished > keptDescents && !best[filepath.Base(save.Path)] {
			_ = s.DeleteDescent(save.Path) // The next descent to end tries again.
		}
	}
}

// WriteDescent writes a saved descent, and makes its folder if need be.
func WriteDescent(path string, r *descent.Record) error {
	data, err := r.Encode()
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return descentLabelFile(path).write(data)
}

// ReadDescent is ReadSave for a descent.
func ReadDescent(path string, assets *content.Library) (r *descent.Record, notices []string, err error) {
	decode := func(_ string, data []byte) (*descent.Record, error) { return descent.Decode(data, assets) }
	if r, notices, err = (file[*descent.Record]{path: path, limit: maxSaveBytes, decode: decode}).read(); err != nil {
		return nil, nil, err
	}
	return r, append(notices, missingAssets(r.Library())...), nil
}
