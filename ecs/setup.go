package ecs

import (
	"errors"
	"fmt"
	"slices"

	"crawler/components"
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

// Loadout is what a game can start with, besides its hero.
type Loadout struct {
	Relics   []content.ID `json:"relics,omitempty" max:"256"`
	Mutators []content.ID `json:"mutators,omitempty" max:"256"`
	Talents  []content.ID `json:"talents,omitempty" max:"256"`
	// Items are put on in order, as far as there are slots, and the rest go into the bag.
	Items []content.ID `json:"items,omitempty" max:"256"`
	// Level is the hero's. 0 means 1.
	Level int `json:"level,omitzero" min:"1" max:"101"`
	// Towers are what the hero may build, in place of its own.
	Towers []content.ID `json:"towers,omitempty" max:"64"`
}

// Empty reports whether it gives nothing. A nil one does not.
func (l *Loadout) Empty() bool {
	return l == nil || len(l.Relics)+len(l.Mutators)+len(l.Talents)+len(l.Items)+len(l.Towers) == 0 && l.Level <= 1
}

// Loadout returns what the game started with. The caller must not change its slices.
func (w *World) Loadout() Loadout {
	if w.setup.Loadout == nil {
		return Loadout{}
	}
	return *w.setup.Loadout
}

// Buildable lists the towers that the player may build. The caller must not change the slice.
func (w *World) Buildable() []content.ID {
	if towers := w.Loadout().Towers; len(towers) > 0 {
		return towers
	}
	return w.hero.def.Character.Towers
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

func (w *World) checkLoadout() error {
	const maxLength = 256
	loadout := w.Loadout()
	if top := len(w.rules.Hero.Levels) + 1; loadout.Level < 0 || loadout.Level > top {
		return fmt.Errorf("there is no level %d; the rules have levels 1 to %d", loadout.Level, top)
	}
	for _, list := range []struct {
		noun string
		kind components.Kind
		ids  []content.ID
	}{
		{"relic", components.Relic, loadout.Relics}, {"mutator", components.Mutator, loadout.Mutators},
		{"talent", components.Talent, loadout.Talents}, {"item", components.Item, loadout.Items}, {"tower", components.Tower, loadout.Towers},
	} {
		if len(list.ids) > maxLength {
			return fmt.Errorf("a game can start with at most %d %ss", maxLength, list.noun)
		}
		for i, id := range list.ids {
			if w.Def(list.kind, id) == nil {
				return fmt.Errorf("there is no %s %q", list.noun, id)
			}
			if list.kind != components.Item && slices.Index(list.ids, id) < i {
				return fmt.Errorf("the %s %q is given twice", list.noun, id)
			}
		}
	}
	if w.setup.Loadout.Empty() {
		w.setup.Loadout = nil
	}
	return nil
}
