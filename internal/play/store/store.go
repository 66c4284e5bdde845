// Package store keeps settings, scores, saved games and installed packs on disk.
//
// A write is all or nothing, and keeps a backup, which stands in
// if the newest is later found damaged. Reading never changes a file, and no
// write destroys a file that this program cannot read.
package store

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"
)

// Store is the folder that holds one player's files. It is safe for concurrent use.
type Store struct {
	dir string
	// writing keeps goroutines apart where the file system has no locks.
	writing sync.Mutex
}

// Home returns the store in CRAWLER_HOME, or else in the system's user folder
// for crawler. Nothing is created until the first write.
func Home() (*Store, error) {
	if dir := os.Getenv("CRAWLER_HOME"); dir != "" {
		return At(dir), nil
	}
	dir, err := os.UserConfigDir()
	if err != nil {
		return nil, fmt.Errorf("there is no folder for settings and saves (%w); set CRAWLER_HOME to one", err)
	}
	return At(filepath.Join(dir, "crawler")), nil
}

// At returns the store in a folder, which need not exist yet.
func At(dir string) *Store { return &Store{dir: dir} }
