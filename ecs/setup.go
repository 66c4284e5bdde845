package ecs

import (
	"errors"
	"fmt"
	"slices"

	"crawler/content"
)

// Setup chooses a game. An empty map or character means the first, and empty waves the map's own.
// The difficulty must be given; the base pack's usual one is "normal".
type Setup struct {
	Map        content.ID `json:"map"`
	Character  content.ID `json:"character"`
	Waves      content.ID `json:"waves"`
	Difficulty content.ID `json:"difficulty"`
	Seed       uint64     `json:"seed"`
	// Loadout is what the game starts with, or nil for nothing. It must not change once a game has it.
	Loadout *Loadout `json:"loadout,omitempty"`
}

// Equal reports whether two setups choose the same game. == would compare their loadouts' addresses.
func (s Setup) Equal(other Setup) bool {
	same := s.Loadout.Equal(other.Loadout)
	s.Loadout = other.Loadout
	return same && s == other
}

func (w *World) choose() error {
	l, s := w.library, &w.setup
	if w.field = l.Maps.GetOrFirst(s.Map); w.field == nil {
		return fmt.Errorf("there is no map %q", s.Map)
	}
	if s.Waves == "" {
		s.Waves = w.field.Waves
	}
	character := l.Characters.GetOrFirst(s.Character)
	w.waves, w.rules, w.difficulty = l.Waves.GetOrFirst(s.Waves), l.Rules.GetOrFirst(w.field.Rules), l.Difficulties.Get(s.Difficulty)
	switch {
	case character == nil:
		return fmt.Errorf("there is no character %q", s.Character)
	case w.waves == nil:
		return fmt.Errorf("there is no wave set %q", s.Waves)
	case w.difficulty == nil:
		return fmt.Errorf("there is no difficulty %q", s.Difficulty)
	case w.rules == nil:
		return errors.New("the packs have no rules")
	}
	s.Map, s.Character, s.Waves = w.field.ID, character.ID, w.waves.ID
	w.entries = w.field.Grid().Entries()
	for i, wave := range w.waves.List {
		for _, g := range wave.Groups {
			if g.Entry != 0 && !slices.Contains(w.entries, g.Entry) {
				return fmt.Errorf("wave %d of %q uses entry %d, which map %q does not have", i+1, s.Waves, g.Entry, s.Map)
			}
		}
	}
	return w.checkLoadout()
}
