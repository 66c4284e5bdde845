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

// Autosave is the file in which one game keeps itself. It serves one goroutine at a time.
type Autosave struct {
	store *Store
	// path is empty until it is needed.
	path string
	// seen is the hash of the file as this game last read or wrote it.
	seen [sha256.Size]byte
}

// NewAutosave returns an autosave that replaces no other. It has no file until it is written.
func (s *Store) NewAutosave() *Autosave { return &Autosave{store: s} }

// AutosaveFor returns the autosave of a game that is loaded from a file: that file if it is one
// of the autosaves, and else a new one, so that going back to an old save drops no later progress.
func (s *Store) AutosaveFor(path string) *Autosave {
	a := s.NewAutosave()
	if name := filepath.Base(path); s.Holds(path) && autosaveName.MatchString(name) {
		data, _ := jsonfile.ReadFile(path, maxSaveBytes) // If it cannot be read, it will not be replaced.
		a.path, a.seen = filepath.Join(s.savesFolder(), name), sha256.Sum256(data)
	}
	return a
}

// Holds reports whether a path is in the folder of saved games.
func (s *Store) Holds(path string) bool {
	folder, err := os.Stat(filepath.Dir(path))
	own, ownErr := os.Stat(s.savesFolder())
	return err == nil && ownErr == nil && os.SameFile(folder, own)
}

// Write saves the game. If another copy of Crawler has since gone on from the same
// file, or the file cannot be replaced, the game moves to a new one.
func (a *Autosave) Write(r *match.Record) error {
	data, err := r.Encode()
	if err != nil {
		return fmt.Errorf("cannot write the autosave: %w", err)
	}
	if a.path == "" || a.store.locked(func() error { return a.replace(data) }) != nil {
		path := filepath.Join(a.store.savesFolder(), "autosave-"+strings.ToLower(rand.Text()[:8])+saveSuffix)
		if err := labelFile(path).write(data); err != nil {
			return err
		}
		a.path = path
	}
	if a.seen = sha256.Sum256(data); r.Label().Outcome != ecs.Unfinished {
		a.store.pruneFinished()
	}
	return nil
}

func (a *Autosave) replace(data []byte) error {
	if now, err := jsonfile.ReadFile(a.path, maxSaveBytes); !errors.Is(err, fs.ErrNotExist) && sha256.Sum256(now) != a.seen {
		return errors.New("the file has changed")
	}
	return labelFile(a.path).write(data)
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
