package menus

import (
	"cmp"
	"slices"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/shell"
)

// NextMap returns the map that is listed after one. After the last, it is the first that has no stars, or nil.
func NextMap(s *shell.Shell, after content.ID) *content.Map {
	all := s.Library.Maps.All()
	if i := slices.IndexFunc(all, func(m *content.Map) bool { return m.ID == after }); i >= 0 && i+1 < len(all) {
		return all[i+1]
	}
	if i := slices.IndexFunc(all, func(m *content.Map) bool { return m.ID != after && s.Scores.Stars(m.ID) == 0 }); i >= 0 {
		return all[i]
	}
	return nil
}

// Maps returns the screen on which a map is chosen.
func Maps(s *shell.Shell) shell.Screen { return newMapPicker(s, newStage(s)) }

// Heroes returns the screen on which a hero is chosen, with a setup's map, difficulty and hero picked.
func Heroes(s *shell.Shell, setup ecs.Setup) shell.Screen {
	l, from := s.Library, newMapPicker(s, newStage(s))
	from.chosen, from.difficulty = l.Maps.GetOrFirst(setup.Map), cmp.Or(l.Difficulties.Get(setup.Difficulty), from.difficulty)
	return newHeroPicker(s, from, l.Characters.Get(setup.Character))
}
