package store

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"crawler/internal/format/disk"
	"crawler/internal/play/match"
)

// Tests make each of these steps fail in turn.
var writeFile, rename = disk.Write, disk.Rename

// previousSuffix ends the name of the good file that the newest replaced.
const previousSuffix = ".bak"

// file is a versioned file with its previous copy.
type file[T any] struct {
	path  string
	limit int64
	// decode's error wraps match.ErrNewer for a later format. Any other error means damage.
	decode func(path string, data []byte) (T, error)
	// yields refuses to write over a later format, rather than set that file aside.
	yields bool
}

// damage is the error for a file that was read but made no sense.
type damage struct{ error }

func (d damage) Unwrap() error { return d.error }

// read returns the newest file's value or, with a notice, the previous one's if the newest is damaged.
func (f file[T]) read() (value T, notices []string, err error) {
	data, err := readFile(f.path, f.limit)
	if err != nil {
		return value, nil, fmt.Errorf("cannot read %s: %w", f.path, err)
	}
	if value, err = f.decode(f.path, data); err == nil {
		return value, nil, nil
	}
	reason, _, _ := strings.Cut(err.Error(), "\n")
	if !strings.HasPrefix(reason, f.path+":") {
		err = fmt.Errorf("cannot read %s: %w", f.path, err)
	}
	if errors.Is(err, match.ErrNewer) {
		return value, nil, err
	}
	previous := disk.Target(f.path) + previousSuffix
	if data, unread := readFile(previous, f.limit); unread == nil {
		if older, fault := f.decode(previous, data); fault == nil {
			name := filepath.Base(f.path)
			notice := fmt.Sprintf("The previous copy of %s was used, since the newest cannot be read: %s", name, strings.Replace(reason, f.path+":", name+":", 1))
			return older, []string{notice}, nil
		}
	}
	return value, nil, damage{err}
}

// write replaces the file, after it has kept a copy of the one that is there.
func (f file[T]) write(data []byte) error {
	if int64(len(data)) > f.limit {
		return fmt.Errorf("cannot write %s: it would be too large to read back: the limit is %d MiB", f.path, f.limit>>20)
	}
	err := os.MkdirAll(filepath.Dir(f.path), 0o777)
	if err == nil {
		err = f.preserve(disk.Target(f.path))
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", f.path, disk.Cause(err))
	}
	return writeFile(f.path, data)
}

// preserve copies the file that is about to be replaced: as the previous one if it is good, and else aside.
func (f file[T]) preserve(path string) error {
	current, good, err := f.setAsideIfBad(path, f.yields)
	if err != nil || !good {
		return err
	}
	previous := path + previousSuffix
	if _, _, err := f.setAsideIfBad(previous, false); err != nil {
		return fmt.Errorf("%s is in the way: %w", previous, err)
	}
	return writeFile(previous, current)
}

// setAsideIfBad copies a damaged or newer file. The copy is named
// after its contents, so that it replaces no other and repeats do not pile up.
func (f file[T]) setAsideIfBad(path string, yield bool) (data []byte, good bool, err error) {
	if data, err = readFile(path, f.limit); errors.Is(err, fs.ErrNotExist) || err == nil && len(data) == 0 {
		return nil, false, nil
	} else if err != nil {
		return nil, false, err
	}
	reason := "damaged"
	switch _, fault := f.decode(path, data); {
	case fault == nil:
		return data, true, nil
	case errors.Is(fault, match.ErrNewer) && yield:
		return nil, false, fault
	case errors.Is(fault, match.ErrNewer):
		reason = "newer"
	}
	sum := sha256.Sum256(data)
	return nil, false, writeFile(fmt.Sprintf("%s.%s-%x", disk.Target(f.path), reason, sum[:6]), data)
}
