package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

// part is one file of a dropped pack.
type part struct {
	name string
	size int64
}

// listDropped finds the files of a pack that are not hidden, and holds them to the limits before any is copied.
func listDropped(dropped fs.FS, top fs.DirEntry) ([]part, error) {
	switch name := top.Name(); {
	case jsonfile.Harmless(name) != name:
		return nil, errOddName
	case top.Type()&fs.ModeSymlink != 0:
		return nil, errors.New("it is a link; drop the pack itself")
	case !mayBePack(name, top.Type()):
		return nil, errNotAPack
	case top.IsDir():
		entries, err := fs.ReadDir(dropped, name)
		if err != nil {
			return nil, jsonfile.Cause(err)
		}
		if !slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return pack.IsManifest(e.Name()) }) {
			return nil, errNotAPack
		}
	}
	var l listing
	err := fs.WalkDir(dropped, top.Name(), l.visit)
	return l.parts, jsonfile.Cause(err)
}

type listing struct {
	parts        []part
	count, bytes int64
}

func (l *listing) visit(name string, entry fs.DirEntry, err error) error {
	switch l.count++; {
	case err != nil:
		return err
	case l.count > pack.MaxFiles+1: // The pack's own folder does not count.
		return fmt.Errorf("it has more files than the limit of %d", pack.MaxFiles)
	case pack.Hidden(entry.Name()) && entry.IsDir():
		return fs.SkipDir
	case pack.Hidden(entry.Name()) || entry.IsDir():
		return nil
	case !entry.Type().IsRegular():
		return fmt.Errorf("%s is a link or a device, not an ordinary file", jsonfile.Quote(name))
	}
	info, err := entry.Info()
	if err != nil {
		return err
	}
	if endsIn(name, ".json") && info.Size() > jsonfile.MaxBytes {
		return fmt.Errorf("%s is larger than the limit of %d MiB", jsonfile.Quote(name), jsonfile.MaxBytes>>20)
	}
	if l.bytes += min(info.Size(), pack.MaxBytes+1); l.bytes > pack.MaxBytes {
		return fmt.Errorf("it is larger than the limit of %d MiB", pack.MaxBytes>>20)
	}
	l.parts = append(l.parts, part{name, info.Size()})
	return nil
}

func copyParts(dropped fs.FS, parts []part, folder string) error {
	for _, p := range parts {
		if err := copyPart(dropped, p, folder); err != nil {
			return fmt.Errorf("cannot copy %s: %w", jsonfile.Quote(p.name), jsonfile.Cause(err))
		}
	}
	return nil
}

func copyPart(dropped fs.FS, p part, folder string) error {
	local, err := filepath.Localize(p.name)
	if err != nil {
		return err
	}
	path := filepath.Join(folder, local)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	from, err := dropped.Open(p.name)
	if err != nil {
		return err
	}
	defer func() { _ = from.Close() }() // It was only read.
	data, err := io.ReadAll(io.LimitReader(from, p.size+1))
	if err != nil {
		return err
	}
	if int64(len(data)) != p.size {
		return errors.New("it changed while it was being copied")
	}
	return errors.Unwrap(writeFile(path, data)) // The path is a temporary one.
}
