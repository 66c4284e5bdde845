package shell

import (
	"math/rand/v2"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/play/match"
	"crawler/internal/play/store"
)

// Play goes to the battle, with an autosave of the game's own.
func (s *Shell) Play(m *match.Match) { s.GoToBattle(m, s.Store.NewAutosave()) }

// Start begins a game, with fresh dice unless the command line fixed them.
func (s *Shell) Start(library *content.Library, setup ecs.Setup) error {
	m, err := s.NewMatch(library, setup)
	if err == nil {
		m.SetCredit(s.credit(library, m.World().Setup()))
		s.Play(m)
	}
	return err
}

// Restart begins a game again, on the content that it has, and saves it in an autosave.
func (s *Shell) Restart(old *match.Match, autosave *store.Autosave) error {
	w := old.World()
	m, err := s.NewMatch(w.Library(), w.Setup())
	if err != nil {
		return err
	}
	// A game from an older version has that version's base pack, and is no variant for that.
	if m.SetCredit(s.credit(w.Library(), w.Setup())); old.Scored() {
		m.SetCredit(old.Credit())
	}
	s.GoToBattle(m, autosave)
	return nil
}

// NewMatch makes a game, with fresh dice unless the command line fixed them.
func (s *Shell) NewMatch(library *content.Library, setup ecs.Setup) (*match.Match, error) {
	if setup.Seed = s.Preset.Seed; !s.FixedSeed {
		setup.Seed = uint64(rand.Uint32())
	}
	return match.New(library, setup)
}

// Resume goes on with a game that was read from a file.
func (s *Shell) Resume(record *match.Record, path string) error {
	m, err := s.Claim(record, path).Resume()
	if err == nil {
		s.saver.settle()
		s.GoToBattle(m, s.Store.AutosaveFor(path))
	}
	return err
}

// Claim gives the player a game that does not say who played it, if it is in the folder of saves: only the window saves there.
func (s *Shell) Claim(record *match.Record, path string) *match.Record {
	if !s.Store.Holds(path) {
		return record
	}
	return record.OrCredit(func(setup ecs.Setup) match.Credit {
		if s.Library.Maps.Get(setup.Map) == nil {
			return s.credit(record.Library(), setup)
		}
		return s.credit(s.Library, setup) // Its own content may differ only by the base pack's version.
	})
}

// ReadSave reads a saved game once what is being written is on disk. It shows any fault, and then returns nil.
func (s *Shell) ReadSave(path string) *match.Record {
	s.saver.settle()
	record, notices, err := store.ReadSave(path, s.Library)
	s.Report(notices, err)
	return record
}
