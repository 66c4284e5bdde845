package ecs

import "crawler/content"

// Buildable lists the towers that the player may build. The caller must not change the slice.
func (w *World) Buildable() []content.ID {
	if towers := w.Loadout().Towers; len(towers) > 0 {
		return towers
	}
	return w.hero.def.Character.Towers
}
