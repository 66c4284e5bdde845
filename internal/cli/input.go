package cli

import (
	"fmt"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/format/jsonfile"
	"crawler/internal/play/match"
	"crawler/internal/play/store"
)

// loadPacks stacks the packs of --pack, and prints their warnings.
func (a *app) loadPacks() (*content.Library, error) {
	library, err := content.Load(a.shared.packs...)
	if err != nil {
		return nil, err
	}
	if warnings := library.Warnings(); warnings != nil {
		a.log.lines(warnings.Error())
	}
	return library, nil
}

// library is definitions for a new game, which needs a hero and a map.
func (a *app) library() (*content.Library, error) {
	library, err := a.definitions()
	if err != nil {
		return nil, err
	}
	return library, library.Playable()
}

// world returns the start of the game that the shared flags choose.
func (a *app) world() (*ecs.World, error) {
	library, err := a.library()
	if err != nil {
		return nil, err
	}
	return ecs.New(library, a.shared.chosen())
}

// definitions is loadPacks for a command whose flags must name what the packs have.
func (a *app) definitions() (*content.Library, error) {
	library, err := a.loadPacks()
	if err != nil {
		return nil, err
	}
	return library, a.shared.checkIDs(library)
}

// savedGame is a save file, opened.
type savedGame struct {
	record  *match.Record
	resumed *match.Match
	notices []string
}

// openSave reads a save, and prints its notices.
func (a *app) openSave(path string) (*savedGame, error) {
	packs, err := a.loadPacks()
	if err != nil {
		return nil, err
	}
	return a.openSaveWith(path, packs)
}

// openSaveWith is openSave with the packs that give it its pictures and sounds.
func (a *app) openSaveWith(path string, packs *content.Library) (*savedGame, error) {
	var s savedGame
	var err error
	if s.record, s.notices, err = store.ReadSave(path, packs); err != nil {
		return nil, err
	}
	a.notify(s.notices...)
	if s.resumed, err = s.record.Resume(); err != nil {
		return nil, fmt.Errorf("cannot resume %s: %w", path, err)
	}
	return &s, a.shared.agreeWith(s.resumed.World().Setup())
}

// readInput reads a file or a pipe, within the limit that a pack's files have.
func readInput(path string) ([]byte, error) { return readUpTo(path, jsonfile.MaxBytes) }

func readUpTo(path string, limit int64) ([]byte, error) {
	data, err := jsonfile.ReadFileOrPipe(path, limit)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, err)
	}
	return data, nil
}
