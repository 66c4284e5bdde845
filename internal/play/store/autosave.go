package store

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"crawler/ecs"
	"crawler/internal/format/jsonfile"
	"crawler/internal/play/match"
)

// keptFinished is how many won or lost games keep their autosaves, for their replays.
const keptFinished = 10

// autosaveName matches the file names that the game gives. The one with no id is 1.0's.
var autosaveName = regexp.MustCompile(`^autosave(-[a-z2-7]{8})?\.save$`)

// ownFile is the file in which one game or descent keeps itself. It serves one goroutine at a time.
type ownFile struct {
	store *Store
	// path is empty until it is needed.
	path string
	// seen is the hash of the file as this game last read or wrote it.
	seen [sha256.Size]byte
}

// adopt makes it a file that is there already.
func (f *ownFile) adopt(path string) {
	data, _ := jsonfile.ReadFile(path, maxSaveBytes) // If it cannot be read, it will not be replaced.
	f.path, f.seen = path, sha256.Sum256(data)
}

// put replaces the file. If another copy of Crawler has since gone on from it, or it
// cannot be replaced, the game moves to a new one, whose path begins with a stem.
func (f *ownFile) put(data []byte, stem string, write func(path string) error) error {
	replace := func() error {
		if now, err := jsonfile.ReadFile(f.path, maxSaveBytes); !errors.Is(err, fs.ErrNotExist) && sha256.Sum256(now) != f.seen {
			return errors.New("the file has changed")
		}
		return write(f.path)
	}
	if f.path == "" || f.store.locked(replace) != nil {
		path := stem + "-" + strings.ToLower(rand.Text()[:8]) + saveSuffix
		if err := write(path); err != nil {
			return err
		}
		f.path = path
	}
	f.seen = sha256.Sum256(data)
	return nil
}

// Autosave is the file in which one game keeps itself. It serves one goroutine at a time.
type Autosave struct{ ownFile }

// NewAutosave returns an autosave that replaces no other. It has no file until it is written.
func (s *Store) NewAutosave() *Autosave { return &Autosave{ownFile{store: s}} }

// AutosaveFor returns the autosave of a game that is loaded from a file: that file if it is one
// of the autosaves, and else a new one, so that going back to an old save drops no later progress.
func (s *Store) AutosaveFor(path string) *Autosave {
	a := s.NewAutosave()
	if name := filepath.Base(path); s.Holds(path) && autosaveName.MatchString(name) {
		a.adopt(filepath.Join(s.savesFolder(), name))
	}
	return a
}

// Holds reports whether a path is in the folder of saved games.
func (s *Store) Holds(path string) bool { return inFolder(path, s.savesFolder()) }

func inFolder(path, folder string) bool {
	parent, err := os.Stat(filepath.Dir(path))
	own, ownErr := os.Stat(folder)
	return err == nil && ownErr == nil && os.SameFile(parent, own)
}

// Write saves the game. If another copy of Crawler has since gone on from the same
// file, or the file cannot be replaced, the game moves to a new one.
func (a *Autosave) Write(r *match.Record) error {
	data, err := r.Encode()
	if err != nil {
		return fmt.Errorf("cannot write the autosave: %w", err)
	}
	err = a.put(data, filepath.Join(a.store.savesFolder(), "autosave"), func(path string) error { return labelFile(path).write(data) })
	if err == nil && r.Label().Outcome != ecs.Unfinished {
		a.store.pruneFinished()
	}
	return err
}

// pruneFinished deletes the autosaves of all but the latest games that are over.
func (s *Store) pruneFinished() {
	finished := 0
	for save := range s.saves(true) {
		if save.Err != nil || save.Label.Outcome == ecs.Unfinished {
			continue
		}
		if finished++; finished > keptFinished {
			_ = s.DeleteSave(save.Path) // The next game to end tries again.
		}
	}
}

// Latest returns the autosave of the unfinished game that was played last, or nil.
// One that cannot be opened is not passed over, so that the player hears of it.
func (s *Store) Latest() *SaveInfo {
	for save := range s.saves(true) {
		if save.Err != nil || save.Label.Outcome == ecs.Unfinished {
			return &save
		}
	}
	return nil
}
