package store

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
)

// disk is the steps of a write that can fail. Tests make each fail in turn.
type disk interface {
	create(path string) (newFile, error)
	rename(from, to string) error
	syncFolder(path string) error
}

type newFile interface {
	io.WriteCloser
	Sync() error
}

type realDisk struct{}

func (realDisk) create(path string) (newFile, error) {
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

func (realDisk) rename(from, to string) error { return os.Rename(from, to) }

func (realDisk) syncFolder(path string) error {
	if runtime.GOOS == "windows" { // It cannot sync a folder.
		return nil
	}
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	if err = folder.Sync(); errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.EINVAL) {
		err = nil // Nor can some network file systems.
	}
	return errors.Join(err, folder.Close())
}

// batch replaces several files of one folder. All are on the disk in full before the first is renamed.
type batch struct {
	disk disk
	// main is the path after which the temporary files are named.
	main   string
	staged []staged
}

type staged struct{ temporary, path string }

func temporaryPrefix(path string) string { return "." + filepath.Base(path) + ".tmp-" }

func (b *batch) stage(path string, data []byte) error {
	temporary := filepath.Join(filepath.Dir(b.main), temporaryPrefix(b.main)+rand.Text()[:8])
	file, err := b.disk.create(temporary)
	if err != nil {
		return err
	}
	b.staged = append(b.staged, staged{temporary, path})
	if _, err = file.Write(data); err == nil {
		err = file.Sync()
	}
	return cmp.Or(err, file.Close())
}

// commit renames the files in order. Syncing after each keeps that order through a power cut.
func (b *batch) commit() error {
	for len(b.staged) > 0 {
		if err := b.disk.rename(b.staged[0].temporary, b.staged[0].path); err != nil {
			return err
		}
		b.staged = b.staged[1:]
		if err := b.disk.syncFolder(filepath.Dir(b.main)); err != nil {
			return err
		}
	}
	return nil
}

// abandon removes what has not been committed.
func (b *batch) abandon() {
	for _, s := range b.staged {
		_ = os.Remove(s.temporary) // The next write sweeps up what stays.
	}
}

// sweep removes the temporary files that killed writers of a path left behind.
func sweep(path string) {
	entries, _ := os.ReadDir(filepath.Dir(path)) // Litter is no reason to refuse a write.
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), temporaryPrefix(path)) {
			_ = os.Remove(filepath.Join(filepath.Dir(path), entry.Name()))
		}
	}
}

// readFile reads an ordinary file of at most limit bytes.
func readFile(path string, limit int64) ([]byte, error) {
	// The look comes first, since opening a pipe would wait for a writer.
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, cause(err)
	case info.IsDir():
		return nil, errors.New("it is a folder, not a file")
	case !info.Mode().IsRegular():
		return nil, errors.New("it is a device or a pipe, not a file")
	case info.Size() > limit:
		return nil, fmt.Errorf("it is too large: the limit is %d MiB", limit>>20)
	}
	data, err := os.ReadFile(path)
	return data, cause(err)
}

// cause drops the system call and the path, which may be a temporary one, from an error.
func cause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok {
		return e.Err
	}
	return err
}
