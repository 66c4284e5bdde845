package store

import (
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"crawler/content"
	"crawler/internal/format/jsonfile"
	"crawler/internal/play/match"
)

const (
	maxSaveBytes = 512 << 20
	saveSuffix   = ".save"
)

func saveFile(path string, assets *content.Library) file[*match.Record] {
	decode := func(_ string, data []byte) (*match.Record, error) { return match.Decode(data, assets) }
	return file[*match.Record]{path: path, limit: maxSaveBytes, decode: decode}
}

// labelFile is a save that is checked against its checksum, but not loaded.
func labelFile(path string) file[match.Label] {
	decode := func(_ string, data []byte) (match.Label, error) { return match.Inspect(data) }
	return file[match.Label]{path: path, limit: maxSaveBytes, decode: decode}
}

// WriteSave writes a saved game, and makes its folder if need be.
func WriteSave(path string, r *match.Record) error {
	data, err := r.Encode()
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return saveFile(path, nil).write(data)
}

// ReadSave reads a saved game. Its pictures and sounds come from assets, or from the base pack if
// that is nil. The notices say that the previous file was used, or that placeholders stand in.
func ReadSave(path string, assets *content.Library) (r *match.Record, notices []string, err error) {
	if r, notices, err = saveFile(path, assets).read(); err != nil {
		return nil, nil, err
	}
	return r, append(notices, missingAssets(r.Library())...), nil
}

// missingAssets returns a notice if a saved game's library lacks any.
func missingAssets(library *content.Library) []string {
	gone := library.MissingAssets()
	if len(gone) == 0 {
		return nil
	}
	names := jsonfile.Quote(string(gone[0]))
	if len(gone) > 1 {
		names += fmt.Sprintf(" and %d more", len(gone)-1)
	}
	return []string{"Some pictures or sounds of this game's packs are gone, so placeholders stand in: " + names}
}

func (s *Store) savesFolder() string { return filepath.Join(s.dir, "saves") }

// SavePath returns the file for a name that a player gave. It is never an
// autosave's, and two names never share one, even where file names ignore case.
func (s *Store) SavePath(name string) (string, error) {
	stem, err := stemFor(name)
	if err != nil {
		return "", err
	}
	return filepath.Join(s.savesFolder(), stem+saveSuffix), nil
}

// SaveInfo describes a saved game for a list.
type SaveInfo struct {
	Path, Name string
	Auto       bool
	Modified   time.Time
	// Label is the previous file's, if the newest is damaged and that one will stand in.
	Label match.Label
	// Err says why the save cannot be opened.
	Err error
}

// Saves lists the saved games, the autosaves included, newest first.
func (s *Store) Saves() []SaveInfo { return slices.Collect(s.saves(false)) }

// saves reads each file only when it is reached.
func (s *Store) saves(onlyAuto bool) iter.Seq[SaveInfo] {
	entries, _ := os.ReadDir(s.savesFolder()) // With no folder there are no saves.
	var saves []SaveInfo
	for _, entry := range entries {
		stem, isSave := strings.CutSuffix(entry.Name(), saveSuffix)
		auto := autosaveName.MatchString(entry.Name())
		if !isSave || entry.IsDir() || strings.HasPrefix(stem, ".") || onlyAuto && !auto {
			continue
		}
		save := SaveInfo{Path: filepath.Join(s.savesFolder(), entry.Name()), Name: nameOf(stem), Auto: auto}
		if auto {
			save.Name = "Autosave"
		}
		if info, err := os.Stat(save.Path); err == nil {
			save.Modified = info.ModTime()
		}
		saves = append(saves, save)
	}
	slices.SortStableFunc(saves, func(a, b SaveInfo) int { return b.Modified.Compare(a.Modified) })
	return func(yield func(SaveInfo) bool) {
		for _, save := range saves {
			if save.Label, _, save.Err = labelFile(save.Path).read(); !yield(save) {
				return
			}
		}
	}
}

// DeleteSave removes one of the store's saves, and its previous file. One that is gone already is no error.
func (s *Store) DeleteSave(path string) error { return deleteSave(path, s.savesFolder()) }

func deleteSave(path, folder string) error {
	if filepath.Dir(path) != folder || filepath.Ext(path) != saveSuffix {
		return fmt.Errorf("cannot delete %s: it is not a save in %s", path, folder)
	}
	for _, doomed := range []string{path + previousSuffix, path} {
		if err := os.Remove(doomed); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("cannot delete %s: %w", doomed, jsonfile.Cause(err))
		}
	}
	return nil
}
