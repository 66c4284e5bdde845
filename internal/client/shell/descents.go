package shell

import (
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/play/descent"
	"crawler/internal/play/match"
	"crawler/internal/play/progress"
	"crawler/internal/play/store"
	"crawler/internal/play/variant"
)

// descentBook holds the results of the player's descents, from when they are first asked for.
type descentBook struct {
	read    bool
	results store.DescentResults
	// unwritten belongs to the saver's goroutines. It is tried again with the next result.
	unwritten []store.DescentResult
	// variants remembers the fingerprint of each descent and hero, on one library.
	variants map[[2]content.ID]string
	library  *content.Library
}

// DescentCredit returns the player's credit for a hero's descent on the content that is loaded.
func (s *Shell) DescentCredit(def, hero content.ID) match.Credit {
	credit, book, key := match.Credit{By: match.Human}, &s.descents, [2]content.ID{def, hero}
	if len(s.Packs.Extra)+len(s.Packs.Installed) == 0 {
		return credit
	}
	if book.library != s.Library {
		book.library, book.variants = s.Library, map[[2]content.ID]string{}
	}
	if _, known := book.variants[key]; !known {
		book.variants[key] = variant.OfDescent(s.Library, s.basePack(), def, hero)
	}
	credit.Variant = book.variants[key]
	credit.Modded = credit.Variant != "" && progress.InBase(&s.Library.Descents, &s.basePack().Descents, def)
	return credit
}

func (s *Shell) allDescentResults() store.DescentResults {
	if book := &s.descents; !book.read {
		results, notices, err := s.Store.DescentResults()
		book.read, book.results = true, results
		s.Report(notices, err)
	}
	return s.descents.results
}

// DescentResults returns those that count in a descent: all but those on which other packs than today's changed the base pack's.
func (s *Shell) DescentResults(def content.ID) store.DescentResults {
	return s.allDescentResults().Where(func(r store.DescentResult) bool {
		return r.Descent == content.UsualID(def) && (!r.Modded || r.Variant == s.DescentCredit(def, r.Character).Variant)
	})
}

// SaveDescent writes a descent in the background. The message, if any, is shown once it is on disk.
func (s *Shell) SaveDescent(file *store.DescentSave, run *descent.Run, message string) {
	record := run.Record()
	s.saveInTurn(func() error { return file.Write(record) }, message)
}

// RecordDescent keeps the result of a descent that is over, if a person has played all of it. It never counts one twice.
func (s *Shell) RecordDescent(file *store.DescentSave, run *descent.Run) {
	setup, credit, book := run.Setup(), run.Credit(), &s.descents
	if credit.By != match.Human || run.Assisted() {
		return
	}
	result := store.DescentResult{
		Descent: content.UsualID(setup.Descent), Character: setup.Character, Code: setup.Code(), Peril: setup.Peril, Daily: setup.Daily,
		Date: time.Now().Format(time.DateOnly), Won: run.Outcome() == ecs.Won, Floor: run.Depth(), Points: run.Score(), Hash: run.Hash(),
		Variant: credit.Variant, Modded: credit.Modded,
	}
	book.results = s.allDescentResults().With(result)
	s.saveInTurn(func() error {
		if file.Path() != "" {
			result.Save = filepath.Base(file.Path())
		}
		book.unwritten = append(book.unwritten, result)
		if err := s.Store.AddDescentResults(book.unwritten...); err != nil {
			return fmt.Errorf("its score is not recorded: %w", err)
		}
		book.unwritten = nil
		return nil
	}, "")
}

// DescentPath returns the file of a descent once it is on disk, or "".
func (s *Shell) DescentPath(file *store.DescentSave) string {
	s.saver.settle()
	return file.Path()
}

// Descents lists the saved descents, once those being written are on disk.
func (s *Shell) Descents() []store.DescentInfo {
	s.saver.settle()
	return slices.Collect(s.Store.Descents())
}

// LatestDescent returns the descent that Continue offers, or nil.
func (s *Shell) LatestDescent() *store.DescentInfo {
	s.saver.settle()
	return s.Store.LatestDescent()
}
