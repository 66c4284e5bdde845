package menus

import (
	"slices"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/shell"
)

// Maps returns the screen on which a map is chosen.
func Maps(s *shell.Shell) shell.Screen { return newMapPicker(s, newStage(s)) }

// newMapPicker returns the map of the world, unless the command line has asked for what only a custom game offers.
func newMapPicker(s *shell.Shell, st *stage) shell.Screen {
	p := newPlan(s, st, s.Preset)
	if s.Preset.Map == "" && len(p.mutators) == 0 && len(s.Library.Campaigns.All()) > 0 {
		p.chosen = nil
		return newWorldMap(s, p)
	}
	return screenOf(s, p)
}

// screenOf returns the screen that can show a plan: the map of the world if a campaign offers that game.
func screenOf(s *shell.Shell, p plan) shell.Screen {
	progress := s.Progress()
	c := progress.CampaignOf(p.chosen.ID)
	if c == nil {
		return &customGame{plan: p}
	}
	stop := c.Stop(p.chosen.ID)
	challenge := len(p.mutators) == 1 && slices.Contains(stop.Challenges, p.mutators[0].ID) && progress.Won(stop.Map)
	if !challenge && (len(p.mutators) > 0 || !progress.StopNeed(c, stop).Met()) {
		return &customGame{plan: p}
	}
	return newWorldMap(s, p)
}

// Heroes returns the screen on which a hero is chosen, with a setup's map, difficulty, mutators and hero picked.
func Heroes(s *shell.Shell, setup ecs.Setup) shell.Screen {
	p := newPlan(s, newStage(s), setup)
	return newHeroPicker(s, &p, screenOf(s, p))
}

// NextMap returns the map to go on to from a victory, or nil: an open stop of its campaign, or the next map that is in none.
func NextMap(s *shell.Shell, after content.ID) *content.Map {
	progress := s.Progress()
	c := progress.CampaignOf(after)
	if c == nil {
		return progress.NextLoose(after)
	}
	if stop := progress.NextStop(c, after); stop != nil {
		return s.Library.Maps.Get(stop.Map)
	}
	return nil
}

// Onward returns the screen on which maps are chosen, with a setup's choices made.
func Onward(s *shell.Shell, setup ecs.Setup) shell.Screen {
	return screenOf(s, newPlan(s, newStage(s), setup))
}
