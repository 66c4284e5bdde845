package store

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"crawler/internal/format/jsonfile"
)

// PackListFormat is the version of packs.json.
const PackListFormat = 1

// packListJSON names only the packs that are off, so that one put in the folder by hand is on.
type packListJSON struct {
	Format   int      `json:"format" need:"yes" min:"1"`
	Disabled []string `json:"disabled"`
}

func decodePackList(path string, data []byte) ([]string, error) {
	var read packListJSON
	if err := decodeJSON(path, data, PackListFormat, &read); err != nil {
		return nil, err
	}
	return read.Disabled, nil
}

func (s *Store) packListFile() file[[]string] {
	return file[[]string]{path: filepath.Join(s.dir, "packs.json"), limit: jsonfile.MaxBytes, decode: decodePackList, yields: true}
}

// EnablePack turns the installed pack with a file name on or off, from the next LoadPacks.
func (s *Store) EnablePack(file string, on bool) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	packs := s.installed()
	switch i := slices.IndexFunc(packs, func(p Pack) bool { return p.File == file }); {
	case i < 0:
		return fmt.Errorf("no pack %s is installed", jsonfile.Quote(file))
	case packs[i].Enabled == on:
		return nil
	case jsonfile.Harmless(file) != file:
		return fmt.Errorf("%s must be renamed first: %w", jsonfile.Quote(file), errOddName)
	}
	off, _, err := s.packListFile().read()
	// The write sets a damaged file aside. One that could not be read at all may yet be good.
	if _, damaged := errors.AsType[damage](err); err != nil && !damaged && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if off = slices.DeleteFunc(off, func(name string) bool { return name == file }); !on {
		off = append(off, file)
	}
	slices.Sort(off)
	return s.packListFile().writeJSON(packListJSON{PackListFormat, off})
}
