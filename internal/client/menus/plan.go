package menus

import (
	"cmp"
	"slices"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/play/match"
	"crawler/internal/play/variant"
)

// plan is the game that is being chosen, on the map of the world or as a custom game.
type plan struct {
	*stage
	chosen     *content.Map
	difficulty *content.Difficulty
	mutators   []*content.Mutator
	// hero is the one to offer first, or nil for the usual one.
	hero *content.Character
}

// newPlan begins with a setup's choices, and fills in what it leaves open.
func newPlan(s *shell.Shell, st *stage, setup ecs.Setup) plan {
	l := s.Library
	p := plan{
		stage: st, chosen: cmp.Or(l.Maps.Get(setup.Map), l.Maps.GetOrFirst("")), hero: l.Characters.Get(setup.Character),
		difficulty: cmp.Or(l.Difficulties.Get(setup.Difficulty), l.Difficulties.Get(s.Settings.Difficulty), l.Difficulties.Get(match.UsualDifficulty), l.Difficulties.GetOrFirst("")),
	}
	for _, id := range setup.Loadout.Clone().Mutators {
		if m := l.Mutators.Get(id); m != nil {
			p.mutators = append(p.mutators, m)
		}
	}
	return p
}

// setup returns the game, but for its hero.
func (p *plan) setup(s *shell.Shell) ecs.Setup {
	var ids []content.ID
	for _, m := range p.mutators {
		ids = append(ids, m.ID)
	}
	return ecs.Setup{Map: p.chosen.ID, Waves: s.Preset.Waves, Difficulty: p.difficulty.ID, Loadout: variant.WithMutators(s.Preset.Loadout, ids)}
}

func (p *plan) has(m *content.Mutator) bool { return slices.Contains(p.mutators, m) }

// chooseHero goes on from a screen. An author at work, and one who has named the map on the command line, is offered no lesson.
func (p *plan) chooseHero(s *shell.Shell, from shell.Screen) {
	heroes := newHeroPicker(s, p, from)
	if s.Settings.MazingOffered || !mazed(p.chosen) || s.Library.Game() != nil || s.Packs.Watched() || p.chosen.ID == s.Preset.Map {
		s.Go(heroes)
		return
	}
	s.Settings.MazingOffered = true
	s.Open(&mazingOffer{heroes})
}

// drawDifficulty draws the button of a difficulty with nothing on it, and returns its look.
func (p *plan) drawDifficulty(s *shell.Shell, d *content.Difficulty, r gfx.Rect) ui.Look {
	look := ui.Chosen.When(d == p.difficulty)
	touch := s.Face(d.Name, r, look)
	if touch.Hot {
		s.Tip(r, words.Book{Library: s.Library}.Difficulty(d))
	}
	if touch.Clicked {
		p.difficulty, s.Settings.Difficulty = d, d.ID
	}
	return look
}
