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
	"crawler/internal/format/jsonfile"
	"crawler/internal/play/match"
)

// Tests make each of these steps fail in turn.
var writeFile, rename = disk.Write, disk.Rename

// previousSuffix ends the name of the backup, which for a save is the good file that the newest replaced.
const previousSuffix = ".bak"

// file is a versioned file with its previous copy.
type file[T any] struct {
	path  string
	limit int64
	// decode's error wraps match.ErrNewer for a later format. Any other error means damage.
	decode func(path string, data []byte) (T, error)
	// sole marks the one file of its kind, such as the scores. A later format is never written
	// over, and the backup is of the newest file, so that damage to either loses nothing.
	sole bool
}

// damage is the error for a file that was read but made no sense.
type damage struct{ error }

func (d damage) Unwrap() error { return d.error }

// read returns the newest file's value or, with a notice, the previous one's if the newest is damaged.
func (f file[T]) read() (value T, notices []string, err error) {
	data, err := jsonfile.ReadFile(f.path, f.limit)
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
	if data, unread := jsonfile.ReadFile(previous, f.limit); unread == nil {
		if older, fault := f.decode(previous, data); fault == nil {
			name := filepath.Base(f.path)
			notice := fmt.Sprintf("The backup of %s was used, since the newest cannot be read: %s", name, strings.Replace(reason, f.path+":", name+":", 1))
			return older, []string{notice}, nil
		}
	}
	return value, nil, damage{err}
}

// readIfAny is read, for which a missing file is an empty one.
func (f file[T]) readIfAny() (value T, notices []string, err error) {
	if value, notices, err = f.read(); errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return value, notices, err
}

// readToChange also takes a damaged file for an empty one, since the write will set it aside.
// One that could not be read at all may yet be good.
func (f file[T]) readToChange() (T, error) {
	value, _, err := f.readIfAny()
	if _, damaged := errors.AsType[damage](err); damaged {
		err = nil
	}
	return value, err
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
		return fmt.Errorf("cannot write %s: %w", f.path, jsonfile.Cause(err))
	}
	if err = writeFile(f.path, data); err != nil || !f.sole {
		return err
	}
	return f.backUp(disk.Target(f.path), data)
}

// preserve copies the file that is about to be replaced: as the previous one if it is good, and else aside.
func (f file[T]) preserve(path string) error {
	current, good, err := f.setAsideIfBad(path, f.sole)
	if err != nil || !good || f.sole {
		return err
	}
	return f.backUp(path, current)
}

func (f file[T]) backUp(path string, data []byte) error {
	backup := path + previousSuffix
	if _, _, err := f.setAsideIfBad(backup, false); err != nil {
		return fmt.Errorf("%s is in the way: %w", backup, err)
	}
	return writeFile(backup, data)
}

// setAsideIfBad copies a damaged or newer file. The copy is named
// after its contents, so that it replaces no other and repeats do not pile up.
func (f file[T]) setAsideIfBad(path string, yield bool) (data []byte, good bool, err error) {
	if data, err = jsonfile.ReadFile(path, f.limit); errors.Is(err, fs.ErrNotExist) || err == nil && len(data) == 0 {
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
