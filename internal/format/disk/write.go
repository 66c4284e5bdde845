// Package disk writes files so that a crash, a full disk or a power cut loses nothing.
package disk

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/robustio"

	"crawler/internal/format/jsonfile"
)

// litterAge is the age at which a temporary file is taken for that of a killed writer.
const litterAge = time.Hour

// Write makes or replaces a file, whose folder must exist. At every moment the file is the old one
// or the new one, whole. It keeps its permissions, and a link to it stays a link. A read-only file is
// refused, and a device or a pipe is written to. On Windows, Write waits up to two seconds for another
// program to let go of the file. The error reads "cannot write PATH: cause".
func Write(path string, data []byte) error { return WriteIf(path, data, func() error { return nil }) }

// WriteIf is Write, but calls agree at the last moment, when the new file is ready to take the old one's place.
// If that gives an error, the old one stays.
func WriteIf(path string, data []byte, agree func() error) error {
	if err := write(path, data, agree); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, jsonfile.Cause(err))
	}
	return nil
}

func write(path string, data []byte, agree func() error) error {
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		old = nil
	case err != nil:
		return err
	case old.IsDir():
		return errors.New("it is a folder, not a file")
	case !old.Mode().IsRegular():
		return os.WriteFile(path, data, 0o666)
	case old.Mode().Perm()&0o222 == 0:
		return errors.New("it is read-only")
	}
	path = Target(path)
	sweep(path)
	temporary := filepath.Join(filepath.Dir(path), temporaryPrefix(path)+rand.Text()[:8])
	if err = create(temporary, data, old); err == nil {
		err = agree()
	}
	if err == nil {
		err = Rename(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary) // A later write sweeps up what stays.
	}
	return err
}

// create puts a new file on the disk in full, with the permissions of old if there is one.
func create(path string, data []byte, old fs.FileInfo) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // Some file systems have no permissions.
	}
	if _, err = file.Write(data); err == nil {
		err = file.Sync()
	}
	return cmp.Or(err, file.Close())
}

// Rename moves a file or a folder, waits for other programs as Write does, and makes the move outlast a power cut.
func Rename(from, to string) error {
	if err := robustio.Rename(from, to); err != nil {
		return err
	}
	// The move is made, so it cannot be called failed. Windows and some network file systems cannot sync a folder.
	if folder, err := os.Open(filepath.Dir(to)); err == nil {
		_, _ = folder.Sync(), folder.Close()
	}
	return nil
}

// Target returns the file that a symbolic link leads to, and any other path as it is.
func Target(path string) string {
	if _, err := os.Readlink(path); err == nil {
		if target, err := filepath.EvalSymlinks(path); err == nil {
			return target
		}
	}
	return path
}

// temporaryPrefix is hidden from packs, and short however long the file's name is.
func temporaryPrefix(path string) string {
	sum := sha256.Sum256([]byte(filepath.Base(path)))
	return fmt.Sprintf(".%x.tmp-", sum[:4])
}

// sweep removes the temporary files that killed writers of a path left behind.
func sweep(path string) {
	folder, prefix := filepath.Dir(path), temporaryPrefix(path)
	entries, _ := os.ReadDir(folder) // Litter is no reason to refuse a write.
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), prefix) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > litterAge {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}
