package store

import (
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/tailscale/hujson"
	"golang.org/x/text/unicode/norm"

	"crawler/internal/format/jsonfile"
)

// PackListFormat is the version of packs.json.
const PackListFormat = 1

// packListJSON names only the packs that are off, so that one put in the folder by hand is on.
type packListJSON struct {
	Format   int      `json:"format" min:"1"`
	Disabled []string `json:"disabled"`
}

const disabledKey = "disabled"

func (s *Store) packListFile() handFile[[]string] {
	return handFile[[]string]{
		path: filepath.Join(s.dir, "packs.json"), format: PackListFormat,
		defaults: func() []string { return nil }, decode: decodePackList, salvage: salvagePackList,
	}
}

// decodePackList also heeds a misspelt key, and one name with no list around it, since a pack that is meant to be off must not run.
func decodePackList(r *jsonfile.Reader, root *jsonfile.Node, off *[]string) {
	for _, m := range root.Members {
		if _, meant := jsonfile.Nearest(m.Key, []string{disabledKey}); !meant {
			continue
		}
		*off = nil
		for _, name := range append([]*jsonfile.Node{m.Value}, m.Value.Items...) {
			if name.Kind == jsonfile.String {
				*off = append(*off, name.Text)
			}
		}
		if jsonfile.Fold(m.Key) == disabledKey {
			break
		}
	}
	r.Check(root, jsonfile.Describe(reflect.TypeFor[packListJSON](), nil), "the file")
}

// salvagePackList takes each string that is no key for a pack's name.
func salvagePackList(tokens []string, off *[]string) {
	for i, token := range tokens {
		name := jsonfile.NewReader().Parse("", []byte(token))
		isKey := i+1 < len(tokens) && tokens[i+1] == ":"
		if name != nil && name.Kind == jsonfile.String && !isKey && !slices.Contains(*off, name.Text) {
			*off = append(*off, name.Text)
		}
	}
}

// naming returns a test of whether an entry of the list names a pack. An entry
// that is no pack's exact name may differ from one as typed names do, in case or spacing.
func naming(file string, packs []Pack) func(entry string) bool {
	loose := func(name string) string { return strings.ToLower(strings.TrimSpace(norm.NFKC.String(name))) }
	return func(entry string) bool {
		return entry == file || loose(entry) == loose(file) && !slices.ContainsFunc(packs, func(p Pack) bool { return p.File == entry })
	}
}

// CheckPackList says what is wrong with packs.json, which LoadPacks passes over.
func (s *Store) CheckPackList() (notices []string, err error) {
	_, notices, err = s.packListFile().read()
	return notices, err
}

// EnablePack turns the installed pack with a file name on or off, from the next LoadPacks.
// Only one game of its own is played at a time, so turning one on turns off the others that are no part of it.
func (s *Store) EnablePack(file string, on bool) error {
	packs := s.installed()
	i := slices.IndexFunc(packs, func(p Pack) bool { return p.File == file })
	if i < 0 {
		return fmt.Errorf("no pack %s is installed", jsonfile.Quote(file))
	}
	var rivals []string
	if on {
		rivals = rivalsOf(packs, i)
	}
	switch {
	case packs[i].Enabled == on && rivals == nil:
		return nil
	case jsonfile.Harmless(file) != file:
		return fmt.Errorf("%s must be renamed first: %w", jsonfile.Quote(file), errOddName)
	}
	return s.locked(func() error {
		off, _, err := s.packListFile().read()
		if err != nil {
			return err
		}
		if off = slices.DeleteFunc(off, naming(file, packs)); !on {
			off = append(off, file)
		}
		off = append(off, rivals...)
		slices.Sort(off)
		patch := func(root *hujson.Object) { patchList(memberOf(root, disabledKey), off) }
		return s.packListFile().write(patch, packListJSON{PackListFormat, off})
	})
}
