package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

const lockFile = ".lock"

// lockPatience is how long a write waits for another copy of the game.
var lockPatience = 5 * time.Second

// locked makes reading, changing and writing a file one step, among goroutines and among
// copies of the game. The system frees the lock of a copy that is killed.
func (s *Store) locked(change func() error) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	_ = os.MkdirAll(s.dir, 0o777) // The write will say what is wrong.
	patience, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(filepath.Join(s.dir, lockFile))
	defer func() { _ = lock.Close() }()
	// Any other error is a file system with no locks, where saving matters more.
	if _, err := lock.TryLockContext(patience, 5*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("cannot write in %s: %w", s.dir, errBusy)
	}
	return change()
}

var errBusy = errors.New("another copy of Crawler is writing there, and has stalled")
