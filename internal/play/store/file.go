package store

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"time"

	"crawler/internal/play/match"
)

// previousSuffix ends the name of the good file that the newest replaced.
const previousSuffix = ".bak"

// A write that meets another is tried again, after a random pause that grows.
const (
	writeTries = 8
	retryPause = 25 * time.Millisecond
)

// file is a versioned file with its previous copy.
type file[T any] struct {
	path  string
	limit int64
	// decode's error wraps match.ErrNewer for a later format. Any other error means damage.
	decode func(path string, data []byte) (T, error)
	// yields refuses to write over a later format, rather than set that file aside.
	yields bool
}

// target follows a symbolic link, so that a write replaces the file and not the link.
func (f file[T]) target() string {
	if info, err := os.Lstat(f.path); err == nil && info.Mode()&fs.ModeSymlink != 0 {
		if target, err := filepath.EvalSymlinks(f.path); err == nil {
			return target
		}
	}
	return f.path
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
	previous := f.target() + previousSuffix
	if data, unread := readFile(previous, f.limit); unread == nil {
		if older, fault := f.decode(previous, data); fault == nil {
			name := filepath.Base(f.path)
			notice := fmt.Sprintf("The previous copy of %s was used, since the newest cannot be read: %s", name, strings.Replace(reason, f.path+":", name+":", 1))
			return older, []string{notice}, nil
		}
	}
	return value, nil, damage{err}
}

// write replaces the file. At no moment is it missing or partly written.
func (f file[T]) write(d disk, data []byte) error {
	err := f.replace(d, data)
	// Another writer of the same file may have swept this one's temporary files away.
	for tries := 1; tries < writeTries && errors.Is(err, fs.ErrNotExist); tries++ {
		time.Sleep(rand.N(time.Duration(tries) * retryPause))
		err = f.replace(d, data)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", f.path, cause(err))
	}
	return nil
}

func (f file[T]) replace(d disk, data []byte) error {
	if int64(len(data)) > f.limit {
		return fmt.Errorf("it would be too large to read back: the limit is %d MiB", f.limit>>20)
	}
	path := f.target()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	sweep(path)
	b := &batch{disk: d, main: path}
	defer b.abandon()
	if err := f.preserve(b); err != nil {
		return err
	}
	if err := b.stage(path, data); err != nil {
		return err
	}
	return b.commit()
}

// preserve stages a copy of the file that is about to be replaced: as the previous one if it is good, and else aside.
func (f file[T]) preserve(b *batch) error {
	current, good, err := f.setAsideIfBad(b, b.main, f.yields)
	if err != nil || !good {
		return err
	}
	previous := b.main + previousSuffix
	if _, _, err := f.setAsideIfBad(b, previous, false); err != nil {
		return fmt.Errorf("%s is in the way: %w", previous, err)
	}
	return b.stage(previous, current)
}

// setAsideIfBad stages a copy of a damaged or newer file. The copy is named
// after its contents, so that it replaces no other and repeats do not pile up.
func (f file[T]) setAsideIfBad(b *batch, path string, yield bool) (data []byte, good bool, err error) {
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
	return nil, false, b.stage(fmt.Sprintf("%s.%s-%x", b.main, reason, sum[:6]), data)
}
