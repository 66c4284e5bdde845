package shell

import (
	"fmt"
	"time"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/play/match"
	"crawler/internal/play/progress"
	"crawler/internal/play/store"
	"crawler/internal/play/variant"
)

// scorebook is what lies behind the scores that are shown.
type scorebook struct {
	all store.Scores
	// shownFor is the content for which they were last picked out.
	shownFor *content.Library
	base     *content.Library
	// unwritten is tried again with the next score, and at the end.
	unwritten []store.Score
}

// basePack returns the base pack's definitions, with no other pack on them.
func (s *Shell) basePack() *content.Library {
	if s.book.base == nil {
		var err error
		if s.book.base, err = content.Load(); err != nil {
			panic(err) // The base pack is part of the program.
		}
	}
	return s.book.base
}

// Progress returns what the scores have opened.
func (s *Shell) Progress() progress.Progress {
	return progress.Progress{Library: s.Library, Base: s.basePack(), Scores: s.Scores, Given: s.Preset}
}

// credit returns the player's credit for a game on some content.
func (s *Shell) credit(library *content.Library, setup ecs.Setup) match.Credit {
	c := match.Credit{By: match.Human, Variant: variant.Of(library, s.basePack(), setup)}
	c.Modded = c.Variant != "" && progress.InBase(&library.Maps, &s.book.base.Maps, setup.Map) || variant.WithMutators(setup.Loadout, nil) != nil
	return c
}

// showScores picks out the scores that were set on the content that is loaded.
func (s *Shell) showScores() {
	variants := map[string]string{}
	s.book.shownFor = s.Library
	all := s.book.all
	for _, m := range s.Library.Maps.All() {
		if usual := content.UsualID(m.ID); usual != m.ID {
			all = all.Moving(usual, m.ID)
		} else if s.Library.Maps.Displaces(m.ID) && s.Library.Maps.Get(content.AsideID(m.ID)) == nil {
			all = all.Moving(m.ID, content.AsideID(m.ID))
		}
	}
	s.Scores = all.Showing(func(score store.Score) bool {
		setup := ecs.Setup{Map: score.Map, Character: score.Character, Difficulty: score.Difficulty, Waves: s.Preset.Waves}
		setup.Loadout = variant.WithMutators(s.Preset.Loadout, score.Mutators)
		game := fmt.Sprintf("%q", append([]content.ID{score.Map, score.Character, score.Difficulty}, score.Mutators...))
		if _, known := variants[game]; !known {
			variants[game] = s.credit(s.Library, setup).Variant
		}
		return variants[game] == score.Variant
	})
}

// RecordScore keeps a game's result, if it is one that sets a score, and returns what that has opened.
func (s *Shell) RecordScore(m *match.Match) progress.Gains {
	if !m.Scored() {
		return progress.Gains{}
	}
	w, setup, before := m.World(), m.World().Setup(), s.Progress()
	s.book.unwritten = append(s.book.unwritten, store.Score{
		Map: content.UsualID(setup.Map), Character: setup.Character, Difficulty: setup.Difficulty, Seed: setup.Seed, Date: time.Now().Format(time.DateOnly),
		Points: w.Score(), Stars: w.Stars(), Wave: w.Ledger().Wave, Assisted: m.Assisted(), Variant: m.Credit().Variant, Modded: m.Credit().Modded,
		Mutators: w.Loadout().Mutators,
	})
	s.writeScores()
	return s.Progress().Since(before, w.Rules())
}

func (s *Shell) writeScores() {
	if len(s.book.unwritten) == 0 {
		return
	}
	all, err := s.Store.AddScore(s.book.unwritten...)
	if err != nil {
		s.Report(nil, fmt.Errorf("the score was not saved: %w", err))
		return
	}
	s.book.all, s.book.unwritten = all, nil
	s.showScores()
}
