package store

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/must"
	"crawler/internal/play/match"
)

func (s *Store) oldAutosave() string { return filepath.Join(s.savesFolder(), "autosave.save") }

func ticksSaved(s *Store) (ticks []content.Tick) {
	for _, save := range s.Saves() {
		ticks = append(ticks, save.Label.Ticks)
	}
	slices.Sort(ticks)
	return ticks
}

// age makes every save an hour older, since files written together may share a time.
func age(t *testing.T, s *Store) {
	for _, save := range s.Saves() {
		must.Do(t, os.Chtimes(save.Path, time.Time{}, save.Modified.Add(-time.Hour)))
	}
}

func TestEachGameHasItsOwnAutosave(t *testing.T) {
	s := At(t.TempDir())
	first, second := s.NewAutosave(), s.NewAutosave()
	for tick, file := range []*Autosave{first, first, second, second, second, first} {
		age(t, s)
		must.Do(t, file.Write(recordAt(content.Tick(tick))))
		same(t, "the latest", s.Latest().Label.Ticks, content.Tick(tick))
	}
	same(t, "saves", ticksSaved(s), []content.Tick{4, 5})
}

func TestAnAutosaveGoesOnInItsFileAndANamedSaveDoesNot(t *testing.T) {
	s := At(t.TempDir())
	named, elsewhere := must.Get(s.SavePath("autosave")), filepath.Join(t.TempDir(), "autosave.save")
	for _, path := range []string{s.oldAutosave(), named, elsewhere} {
		must.Do(t, WriteSave(path, recordAt(1)))
	}
	same(t, "what Continue finds of 1.0", s.Latest().Path, s.oldAutosave())
	t.Chdir(s.savesFolder())
	must.Do(t, s.AutosaveFor("autosave.save").Write(recordAt(2)))
	must.Do(t, s.AutosaveFor(named).Write(recordAt(3)))
	must.Do(t, s.AutosaveFor(elsewhere).Write(recordAt(4)))
	same(t, "saves", ticksSaved(s), []content.Tick{1, 2, 3, 4})
}

func TestTwoCopiesThatContinueOneGameKeepBoth(t *testing.T) {
	s := At(t.TempDir())
	must.Do(t, s.NewAutosave().Write(recordAt(1)))
	one, other := s.AutosaveFor(s.Latest().Path), At(s.dir).AutosaveFor(s.Latest().Path)
	for tick, file := range []*Autosave{one, other, one, other} {
		must.Do(t, file.Write(recordAt(content.Tick(10+tick))))
	}
	same(t, "saves", ticksSaved(s), []content.Tick{12, 13})
}

func TestAnAutosaveThatCannotBeReplacedMovesOn(t *testing.T) {
	s := At(t.TempDir())
	file := s.NewAutosave()
	must.Do(t, file.Write(recordAt(1)))
	must.Do(t, os.Chmod(s.Latest().Path, 0o444))
	must.Do(t, file.Write(recordAt(2)))
	same(t, "saves", ticksSaved(s), []content.Tick{1, 2})
}

func TestOnlyFinishedGamesGiveWay(t *testing.T) {
	s := At(t.TempDir())
	game := must.Get(recordAt(1).Resume())
	game.PlayScript(&match.Script{}, match.NoLimit)
	over := game.Record()
	must.Do(t, WriteSave(must.Get(s.SavePath("kept")), over))
	must.Do(t, s.NewAutosave().Write(recordAt(1)))
	put(t, s.oldAutosave(), "damaged")
	must.Do(t, os.Chtimes(s.oldAutosave(), time.Time{}, time.Unix(1e9, 0)))
	age(t, s)
	for range keptFinished + 2 {
		must.Do(t, s.NewAutosave().Write(over))
	}
	if latest := s.Latest(); len(s.Saves()) != keptFinished+3 || latest.Label.Outcome != ecs.Unfinished || latest.Label.Ticks != 1 {
		t.Errorf("Continue offers %+v among %d saves", latest, len(s.Saves()))
	}
}
