package store

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

// These hidden folders lie among the packs, so that a rename never leaves the disk.
const (
	stagingPrefix  = ".installing-"
	replacedFolder = ".replaced"
)

// stagingLife is the age at which a staging folder is taken for that of a killed game.
const stagingLife = time.Hour

var (
	errNotAPack = errors.New("a pack is a JSON file, a zip, or a folder with " + manifestName + ", and is not hidden")
	errOddName  = errors.New("its name holds letters that cannot be shown")
)

// InstallPacks copies each top-level entry of dropped into PacksDir, if it loads, and turns it on.
// A pack with the same file name is moved aside. It returns the file names of those installed,
// and an error for those refused: there may be both.
func (s *Store) InstallPacks(dropped fs.FS) (files []string, err error) {
	entries, err := fs.ReadDir(dropped, ".")
	if err != nil {
		return nil, fmt.Errorf("cannot read what was dropped: %w", jsonfile.Cause(err))
	}
	s.sweepStaging()
	var faults []error
	for _, i := range pack.Order(manifestsOf(dropped, entries)) {
		entry := entries[i]
		if err := s.install(dropped, entry); err != nil {
			faults = append(faults, fmt.Errorf("%s was not installed: %w", jsonfile.Quote(entry.Name()), err))
			continue
		}
		files, faults = append(files, entry.Name()), append(faults, s.EnablePack(entry.Name(), true))
	}
	return files, errors.Join(faults...)
}

// manifestsOf reads those of several dropped packs, so that each can be installed after the ones that it requires.
func manifestsOf(dropped fs.FS, entries []fs.DirEntry) []pack.Manifest {
	manifests := make([]pack.Manifest, len(entries))
	for i, entry := range entries {
		if len(entries) == 1 || !mayBePack(entry.Name(), entry.Type()) {
			continue
		}
		if source, err := pack.OpenFS(dropped, entry.Name()); err == nil {
			manifests[i] = source.Manifest()
		}
	}
	return manifests
}

func (s *Store) sweepStaging() {
	entries, _ := os.ReadDir(s.PacksDir()) // Litter is no reason to refuse a pack.
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && strings.HasPrefix(entry.Name(), stagingPrefix) && time.Since(info.ModTime()) > stagingLife {
			_ = os.RemoveAll(filepath.Join(s.PacksDir(), entry.Name()))
		}
	}
}

func (s *Store) install(dropped fs.FS, entry fs.DirEntry) error {
	name := entry.Name()
	parts, err := listDropped(dropped, entry)
	if err != nil {
		return err
	}
	if _, err := os.Lstat(s.PacksDir()); err != nil {
		defer func() { _ = os.Remove(s.PacksDir()) }() // It goes only if it is still empty.
	}
	staging := filepath.Join(s.PacksDir(), stagingPrefix+rand.Text()[:8])
	defer func() { _ = os.RemoveAll(staging) }() // A later install sweeps up what stays.
	if err := copyParts(dropped, parts, staging); err != nil {
		return err
	}
	if err := s.checkStaged(staging, name); err != nil {
		return err
	}
	return jsonfile.Cause(s.locked(func() error { return s.putInPlace(staging, name) }))
}

// checkStaged accepts a pack that loads alone, or in its place among the installed packs that work.
func (s *Store) checkStaged(staging, name string) error {
	staged := Pack{File: name, Path: filepath.Join(staging, name), Enabled: true}
	_, err := loadPlayable(staged.Path)
	if err == nil {
		return nil
	}
	if packs := slices.DeleteFunc(s.installed(), func(p Pack) bool { return p.File == name }); len(packs) > 0 {
		at, _ := slices.BinarySearchFunc(packs, name, func(p Pack, name string) int { return strings.Compare(p.File, name) })
		packs = slices.Insert(packs, at, staged)
		_, _ = loadAround(packs, nil) // With no extra paths, every fault is in a pack's Err.
		err = packs[at].Err
	}
	// The messages name the files as they were dropped.
	if problems, ok := errors.AsType[jsonfile.Problems](err); ok {
		strip := strings.NewReplacer(staging+string(filepath.Separator), "")
		for i := range problems {
			problems[i].File, problems[i].Message = strip.Replace(problems[i].File), strip.Replace(problems[i].Message)
		}
	}
	return err
}

func (s *Store) putInPlace(staging, name string) error {
	path, aside := filepath.Join(s.PacksDir(), name), ""
	if _, err := os.Lstat(path); err == nil {
		if aside, err = s.freePlaceAside(name); err != nil {
			return err
		}
		if err := rename(path, aside); err != nil {
			return err
		}
	}
	if err := rename(filepath.Join(staging, name), path); err != nil {
		if aside != "" && rename(aside, path) != nil {
			return fmt.Errorf("%w; the old pack is now %s", jsonfile.Cause(err), aside)
		}
		return err
	}
	return nil
}

// freePlaceAside numbers the folders, so that an old pack keeps its name and replaces no older one.
func (s *Store) freePlaceAside(name string) (string, error) {
	for n := 1; ; n++ {
		path := filepath.Join(s.PacksDir(), replacedFolder, strconv.Itoa(n), name)
		if _, err := os.Lstat(path); err != nil {
			return path, os.MkdirAll(filepath.Dir(path), 0o777)
		}
	}
}
