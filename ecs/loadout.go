package ecs

import (
	"fmt"
	"slices"
	"strings"

	"crawler/components"
	"crawler/content"
)

// Loadout is what a game can start with, besides its hero.
type Loadout struct {
	Relics   []content.ID `json:"relics,omitempty" max:"256"`
	Mutators []content.ID `json:"mutators,omitempty" max:"256"`
	Talents  []content.ID `json:"talents,omitempty" max:"256"`
	// Items are put on in order, as far as there are slots, and the rest go into the bag.
	Items []content.ID `json:"items,omitempty" max:"256"`
	// Level is the hero's. 0 means 1.
	Level int `json:"level,omitzero" min:"1" max:"101"`
	// Experience is what the hero has gained since it reached that level.
	Experience int `json:"experience,omitzero" min:"0" max:"1000000000"`
	// Lives are those at the start, in place of the map's.
	Lives int `json:"lives,omitzero" min:"1" max:"1000000000"`
	// Towers are what the hero may build, in place of its own.
	Towers []content.ID `json:"towers,omitempty" max:"64"`
}

// Empty reports whether it gives nothing. A nil one does not.
func (l *Loadout) Empty() bool {
	return l == nil || len(l.Relics)+len(l.Mutators)+len(l.Talents)+len(l.Items)+len(l.Towers) == 0 && l.Level <= 1 && l.Experience == 0 && l.Lives == 0
}

// Clone returns a copy that may be changed. That of a nil one is empty.
func (l *Loadout) Clone() *Loadout {
	var c Loadout
	if l != nil {
		c = *l
	}
	for _, list := range c.Lists() {
		*list.IDs = slices.Clone(*list.IDs)
	}
	return &c
}

// LoadoutList is one of a loadout's lists of ids.
type LoadoutList struct {
	// Noun is what one entry is called, as in "relic".
	Noun string
	Kind components.Kind
	// Sections are where its ids are defined. The first is also its key in a script.
	Sections []string
	IDs      *[]content.ID
}

// Lists returns the lists of a loadout that is not nil.
func (l *Loadout) Lists() []LoadoutList {
	return []LoadoutList{
		{"relic", components.Relic, []string{"relics"}, &l.Relics},
		{"mutator", components.Mutator, []string{"mutators"}, &l.Mutators},
		{"talent", components.Talent, []string{"talents"}, &l.Talents},
		{"item", components.Item, []string{"items", "weapons"}, &l.Items},
		{"tower", components.Tower, []string{"towers"}, &l.Towers},
	}
}

// Repeats reports whether the list may hold an id more than once.
func (l LoadoutList) Repeats() bool { return l.Kind == components.Item }

// Equal reports whether two loadouts give the same things in the same order. Either may be nil.
func (l *Loadout) Equal(other *Loadout) bool {
	if l.Empty() || other.Empty() {
		return l.Empty() == other.Empty()
	}
	return max(l.Level, 1) == max(other.Level, 1) && l.Experience == other.Experience && l.Lives == other.Lives &&
		slices.EqualFunc(l.Lists(), other.Lists(), func(a, b LoadoutList) bool { return slices.Equal(*a.IDs, *b.IDs) })
}

// String words it, as in "level 3; relics tithe, ember". It is empty for an empty one.
func (l *Loadout) String() string {
	if l.Empty() {
		return ""
	}
	var parts []string
	if l.Level > 1 {
		parts = append(parts, fmt.Sprint("level ", l.Level))
	}
	if l.Experience > 0 {
		parts = append(parts, fmt.Sprint("experience ", l.Experience))
	}
	if l.Lives > 0 {
		parts = append(parts, fmt.Sprint("lives ", l.Lives))
	}
	for _, list := range l.Lists() {
		var ids []string
		for _, id := range *list.IDs {
			ids = append(ids, string(id))
		}
		if len(ids) == 1 {
			parts = append(parts, list.Noun+" "+ids[0])
		} else if ids != nil {
			parts = append(parts, list.Noun+"s "+strings.Join(ids, ", "))
		}
	}
	return strings.Join(parts, "; ")
}

// Loadout returns what the game started with. The caller must not change its slices.
func (w *World) Loadout() Loadout {
	if w.setup.Loadout == nil {
		return Loadout{}
	}
	return *w.setup.Loadout
}

func (w *World) checkLoadout() error {
	const maxLength, maxAmount = 256, 1_000_000_000
	loadout := w.Loadout()
	if top := len(w.rules.Hero.Levels) + 1; loadout.Level < 0 || loadout.Level > top {
		return fmt.Errorf("there is no level %d; the rules have levels 1 to %d", loadout.Level, top)
	}
	if min(loadout.Experience, loadout.Lives) < 0 || max(loadout.Experience, loadout.Lives) > maxAmount {
		return fmt.Errorf("the experience and the lives at the start must be from 0 to %d", maxAmount)
	}
	for _, list := range loadout.Lists() {
		if len(*list.IDs) > maxLength {
			return fmt.Errorf("a game can start with at most %d %ss", maxLength, list.Noun)
		}
		for i, id := range *list.IDs {
			if w.Def(list.Kind, id) == nil {
				return fmt.Errorf("there is no %s %q", list.Noun, id)
			}
			if !list.Repeats() && slices.Index(*list.IDs, id) < i {
				return fmt.Errorf("the %s %q is given twice", list.Noun, id)
			}
		}
	}
	if w.setup.Loadout.Empty() {
		w.setup.Loadout = nil
	}
	return nil
}
