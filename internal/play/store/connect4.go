package store

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"crawler/internal/format/jsonfile"
	"crawler/internal/tavern/connect4"
)

// Connect4Suffix ends the name of a saved match of Connect 4.
const Connect4Suffix = ".connect4"

func connect4File(path string) file[*connect4.Match] {
	decode := func(path string, data []byte) (*connect4.Match, error) {
		if err := refuseNewer(data, connect4.SaveFormat); err != nil {
			return nil, err
		}
		return connect4.Decode(path, data)
	}
	return file[*connect4.Match]{path: path, limit: jsonfile.MaxBytes, decode: decode}
}

// Connect4Folder returns where a game of Connect 4 is saved, unless the player chooses another place.
func (s *Store) Connect4Folder() string { return filepath.Join(s.dir, "connect4") }

// CheckConnect4Target refuses a path that holds anything but a match of Connect 4 that this version can read.
func CheckConnect4Target(path string) error {
	f := connect4File(path)
	data, err := jsonfile.ReadFile(path, f.limit)
	switch {
	case errors.Is(err, fs.ErrNotExist), err == nil && len(data) == 0:
		return nil
	case err != nil:
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	if _, err := f.decode(path, data); err != nil {
		return fmt.Errorf("%s is not a Connect 4 save that this version can read, so it is left as it is; choose another name", path)
	}
	return nil
}

// WriteConnect4 writes a match of Connect 4, and makes its folder if need be. It replaces no file of another kind.
func WriteConnect4(path string, m *connect4.Match) error {
	if err := CheckConnect4Target(path); err != nil {
		return err
	}
	data, err := m.Encode()
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return connect4File(path).write(data)
}

// ReadConnect4 reads a game of Connect 4. A notice says that the previous file was used.
func ReadConnect4(path string) (m *connect4.Match, notices []string, err error) {
	return connect4File(path).read()
}

func (s *Store) connect4Autosaves() string { return filepath.Join(s.Connect4Folder(), "autosaves") }

// NewConnect4Autosave returns a path that no other match has, even in another copy of the game.
func (s *Store) NewConnect4Autosave() string {
	return filepath.Join(s.connect4Autosaves(), time.Now().UTC().Format("2006-01-02-150405-")+rand.Text()[:4]+Connect4Suffix)
}

// LatestConnect4Autosave returns the newest autosave that can be read, or a nil match.
func (s *Store) LatestConnect4Autosave() (path string, m *connect4.Match) {
	entries, _ := os.ReadDir(s.connect4Autosaves()) // With no folder there is none.
	for _, entry := range slices.Backward(entries) {
		if path = filepath.Join(s.connect4Autosaves(), entry.Name()); filepath.Ext(path) == Connect4Suffix {
			if m, _, err := ReadConnect4(path); err == nil {
				return path, m
			}
		}
	}
	return "", nil
}

// RemoveConnect4 deletes a saved match with its previous copy. One that is gone already is no error.
func RemoveConnect4(path string) error {
	for _, name := range [...]string{path + previousSuffix, path} {
		if err := os.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
