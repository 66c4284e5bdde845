package ecs

import (
	"slices"

	"crawler/components"
	"crawler/content"
)

// TalentChoices lists the choices of the hero that the game began with, made or not. The caller must not change the slice.
func (w *World) TalentChoices() []content.TalentChoice {
	return w.library.Characters.Get(w.setup.Character).Talents
}

// Knows reports whether the hero has a talent.
func (w *World) Knows(talent content.ID) bool {
	return slices.ContainsFunc(w.All(components.Talent), func(e *Entity) bool { return e.def.ID == talent })
}

// Learned lists the hero's talents, those of the loadout first.
func (w *World) Learned() (ids []content.ID) {
	for _, e := range w.All(components.Talent) {
		ids = append(ids, e.def.ID)
	}
	return ids
}

// Chosen reports whether the hero has one of a choice's talents.
func (w *World) Chosen(choice *content.TalentChoice) bool {
	return slices.ContainsFunc(choice.Choices, w.Knows)
}

// OpenChoice returns the first choice that the hero has the level for and has not made, or nil.
func (w *World) OpenChoice() *content.TalentChoice {
	choices := w.TalentChoices()
	for i := range choices {
		if choice := &choices[i]; choice.Level <= w.hero.Career().Level && !w.Chosen(choice) {
			return choice
		}
	}
	return nil
}
