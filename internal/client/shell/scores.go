package shell

import (
	"fmt"
	"time"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/play/match"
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

// StarsFor returns the stars that count towards unlocking a hero. For one of the base pack's, those of a pack's own maps do not.
func (s *Shell) StarsFor(hero content.ID) int {
	base := s.basePack()
	return s.Scores.StarsAmong(func(id content.ID) bool {
		return !inBase(&s.Library.Characters, &base.Characters, hero) || inBase(&s.Library.Maps, &base.Maps, id)
	})
}

// inBase reports whether an id names, among some definitions, one of the base pack's.
func inBase[T any](among, base *content.Section[T], id content.ID) bool {
	return base.Get(content.UsualID(id)) != nil && among.Get(content.AsideID(id)) == nil
}

// credit returns the player's credit for a game on some content.
func (s *Shell) credit(library *content.Library, setup ecs.Setup) match.Credit {
	c := match.Credit{By: match.Human, Variant: variant.Of(library, s.basePack(), setup)}
	c.Modded = c.Variant != "" && inBase(&library.Maps, &s.book.base.Maps, setup.Map) || !setup.Loadout.Empty()
	return c
}

// showScores picks out the scores that were set on the content that is loaded.
func (s *Shell) showScores() {
	variants := map[ecs.Setup]string{}
	s.book.shownFor = s.Library
	all := s.book.all
	for _, m := range s.Library.Maps.All() {
		if usual := content.UsualID(m.ID); usual != m.ID {
			all = all.Moving(usual, m.ID)
		}
	}
	s.Scores = all.Showing(func(score store.Score) bool {
		setup := ecs.Setup{Map: score.Map, Character: score.Character, Difficulty: score.Difficulty, Waves: s.Preset.Waves, Loadout: s.Preset.Loadout}
		if _, known := variants[setup]; !known {
			variants[setup] = s.credit(s.Library, setup).Variant
		}
		return variants[setup] == score.Variant
	})
}

// RecordScore keeps a game's result, if it is one that sets a score, and returns the heroes whom its stars unlock.
func (s *Shell) RecordScore(m *match.Match) (unlocked []*content.Character) {
	if !m.Scored() {
		return nil
	}
	w, setup, before := m.World(), m.World().Setup(), map[content.ID]int{}
	for _, c := range s.Library.Characters.All() {
		before[c.ID] = s.StarsFor(c.ID)
	}
	s.book.unwritten = append(s.book.unwritten, store.Score{
		Map: content.UsualID(setup.Map), Character: setup.Character, Difficulty: setup.Difficulty, Seed: setup.Seed, Date: time.Now().Format(time.DateOnly),
		Points: w.Score(), Stars: w.Stars(), Wave: w.Ledger().Wave, Assisted: m.Assisted(), Variant: m.Credit().Variant, Modded: m.Credit().Modded,
	})
	s.writeScores()
	for _, c := range s.Library.Characters.All() {
		if need := w.Rules().Rarities.Row(c.Rarity).Stars; before[c.ID] < need && need <= s.StarsFor(c.ID) {
			unlocked = append(unlocked, c)
		}
	}
	return unlocked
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
