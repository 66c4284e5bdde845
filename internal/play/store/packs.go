package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"crawler/content"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

const manifestName = "pack.json"

// Pack is an installed pack.
type Pack struct {
	// File is its name in PacksDir, and Name is the manifest's, or else the file's, fit to show.
	File, Path, Name string
	Enabled          bool
	// Manifest is as much of it as could be read.
	Manifest pack.Manifest
	// RestsFor names the game of its own that is in play, if that leaves this pack out.
	RestsFor string
	// Awaits names a pack that is turned off, if this one is left out because it requires that.
	Awaits string
	// Err is why it does not load. A pack that is turned off is not tried.
	Err error
}

// PacksDir returns the folder of installed packs, which need not exist yet.
func (s *Store) PacksDir() string { return filepath.Join(s.dir, "packs") }

// LoadPacks loads the base pack, the enabled installed packs in order of file name, and then the
// extra paths. An installed pack that is broken, or breaks the rest, is left out with its Err set.
// So is one that is no part of a game of its own which is in play, with its RestsFor set, and one that Awaits another.
// The error is for the extra paths alone; the packs are listed even then.
func (s *Store) LoadPacks(extra ...string) (library *content.Library, packs []Pack, err error) {
	packs = s.installed()
	describe(packs)
	library, err = loadGame(packs, extra)
	return library, packs, err
}

func (s *Store) installed() (packs []Pack) {
	entries, _ := os.ReadDir(s.PacksDir()) // Nothing about installed packs may stop the game.
	off, _, _ := s.packListFile().read()
	for _, entry := range entries {
		p := Pack{File: entry.Name(), Path: filepath.Join(s.PacksDir(), entry.Name())}
		// A pipe is passed over, since opening it would wait for ever.
		if info, err := os.Stat(p.Path); err == nil && mayBePack(p.File, info.Mode()) {
			packs = append(packs, p)
		}
	}
	for i := range packs {
		packs[i].Enabled = !slices.ContainsFunc(off, naming(packs[i].File, packs))
	}
	return packs
}

func endsIn(name, ending string) bool { return strings.HasSuffix(strings.ToLower(name), ending) }

func mayBePack(name string, mode os.FileMode) bool {
	packFile := endsIn(name, ".zip") || pack.IsDocument(name)
	return !pack.Hidden(name) && (mode.IsDir() || mode.IsRegular() && packFile)
}

// describe reads the manifests of some packs.
func describe(packs []Pack) {
	for i := range packs {
		packs[i].Manifest = manifestOf(packs[i].Path)
		packs[i].Name = packName(packs[i].Manifest, packs[i].Path)
	}
}

func packName(m pack.Manifest, path string) string {
	if strings.TrimSpace(m.Name) == "" {
		return jsonfile.Harmless(filepath.Base(path))
	}
	return jsonfile.Harmless(m.Name)
}

func manifestOf(path string) pack.Manifest {
	if source, err := pack.Open(pack.FolderOf(path)); err == nil {
		return source.Manifest()
	}
	return pack.Manifest{Base: true}
}

// loadPlayable is content.Load for the window, which needs a hero and a map.
func loadPlayable(paths ...string) (*content.Library, error) {
	library, err := content.Load(paths...)
	if err == nil {
		err = library.Playable()
	}
	if err != nil {
		return nil, err
	}
	return library, nil
}

// loadWith loads the enabled packs that have no error, and then extra.
func loadWith(packs []Pack, extra []string) (*content.Library, error) {
	var paths []string
	for _, p := range packs {
		if p.inPlay() {
			paths = append(paths, p.Path)
		}
	}
	return loadPlayable(append(paths, extra...)...)
}

func (p Pack) wanted() bool { return p.Enabled && p.RestsFor == "" && p.Awaits == "" }

func (p Pack) inPlay() bool { return p.wanted() && p.Err == nil }

// loadAround loads extra over as many of the packs as will go under it, and sets the Err of the others.
func loadAround(packs []Pack, extra []string) (*content.Library, error) {
	library, err := loadWith(packs, extra)
	if err == nil || !slices.ContainsFunc(packs, Pack.inPlay) {
		return library, err
	}
	if library, alone := loadPlayable(extra...); alone == nil {
		return admit(packs, extra, library, err), nil
	}
	// Either extra is broken, or it needs some installed pack.
	if _, fault := loadWith(packs, nil); fault != nil {
		admit(packs, nil, nil, fault)
		if library, err = loadWith(packs, extra); err == nil {
			return library, nil
		}
	}
	for i := range packs {
		if packs[i].inPlay() {
			packs[i].Err = err
			if library, fault := loadWith(packs, extra); fault == nil {
				return library, nil
			}
			packs[i].Err = nil
		}
	}
	return nil, err
}

// admit starts from a library with no installed pack, where all together gave a fault, and lets in
// each that loads. It goes round again for those that need a later one.
func admit(packs []Pack, extra []string, library *content.Library, fault error) *content.Library {
	for i := range packs {
		if packs[i].wanted() {
			packs[i].Err = fault
		}
	}
	// settled holds those that have been refused by themselves since the stack last grew.
	settled := map[int]bool{}
	// Halving finds a few broken packs among many in a few loads.
	var try func(group []int)
	try = func(group []int) {
		mark := func(err error) {
			for _, i := range group {
				packs[i].Err = err
			}
		}
		mark(nil)
		grown, err := loadWith(packs, extra)
		switch mark(err); {
		case err == nil:
			library = grown
			clear(settled)
		case len(group) == 1:
			settled[group[0]] = true
		default:
			try(group[:len(group)/2])
			try(group[len(group)/2:])
		}
	}
	for {
		var outside []int
		for i := range packs {
			if packs[i].wanted() && packs[i].Err != nil && !settled[i] {
				outside = append(outside, i)
			}
		}
		if len(outside) == 0 {
			return library
		}
		for half := range slices.Chunk(outside, (len(outside)+1)/2) {
			try(half)
		}
	}
}
