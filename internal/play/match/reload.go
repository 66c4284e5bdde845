package match

import (
	"fmt"
	"slices"

	"crawler/content"
	"crawler/ecs"
	"crawler/systems"
)

// Reload returns the same game on other content, and leaves m as it is. The oldest wave that is
// running, or the one just won, is called again, with the towers and traps that stand now; a build
// phase stays one. The notices tell what no longer fits. The game is marked as assisted, and its
// history begins here.
func (m *Match) Reload(library *content.Library) (next *Match, notices []string, err error) {
	then, err := m.beforeCurrentWave()
	if err != nil {
		return nil, nil, err
	}
	setup, notices := m.setupIn(library)
	w, err := systems.Begin(library, setup)
	if err != nil {
		return nil, nil, fmt.Errorf("the game cannot go on with these packs: %w", err)
	}
	notices = append(notices, systems.CarryOver(w, then, m.world)...)
	// A replay will start from the stored state, so the game does too.
	state := w.Snapshot()
	if w, err = ecs.Restore(library, w.Setup(), state); err != nil {
		return nil, nil, fmt.Errorf("the game cannot go on with these packs: %w", err)
	}
	next = carryOn(w, state)
	if then != m.world {
		if err := next.Do(ecs.Command{Do: ecs.StartWave}); err != nil {
			return nil, nil, fmt.Errorf("the wave cannot be called again: %w", err)
		}
	}
	return next, notices, nil
}

// beforeCurrentWave returns the world just before the current wave was called, or the world itself in a build phase.
func (m *Match) beforeCurrentWave() (*ecs.World, error) {
	switch l := m.world.Ledger(); {
	case len(l.Running) > 0:
		return m.beforeWave(l.Running[0].Plan.Number)
	case m.Over():
		return m.beforeWave(l.Wave)
	default:
		return m.world, nil
	}
}

// setupIn returns the game's choices as another library can meet them.
func (m *Match) setupIn(library *content.Library) (setup ecs.Setup, notices []string) {
	setup = m.world.Setup()
	switch {
	case m.world.Waves() == m.world.Library().Waves.GetOrFirst(m.world.Map().Waves):
		setup.Waves = "" // The map may name others now.
	case library.Waves.Get(setup.Waves) == nil:
		notices = append(notices, fmt.Sprintf("The wave set %q is gone, so the map's own is played.", setup.Waves))
		setup.Waves = ""
	}
	if library.Difficulties.Get(setup.Difficulty) == nil {
		notices = append(notices, fmt.Sprintf("The difficulty %q is gone, so the game goes on at %q.", setup.Difficulty, UsualDifficulty))
		setup.Difficulty = UsualDifficulty
	}
	setup.Loadout = setup.Loadout.Clone()
	for _, list := range setup.Loadout.Lists() {
		*list.IDs = slices.DeleteFunc(*list.IDs, func(id content.ID) bool {
			gone := ecs.NewDef(library, list.Kind, id) == nil
			if notice := fmt.Sprintf("The %s %q is gone, so the game no longer starts with it.", list.Noun, id); gone && !slices.Contains(notices, notice) {
				notices = append(notices, notice)
			}
			return gone
		})
	}
	if field := library.Maps.Get(setup.Map); field != nil {
		if rules := library.Rules.GetOrFirst(field.Rules); rules != nil {
			setup.Loadout.Level = min(setup.Loadout.Level, len(rules.Hero.Levels)+1)
		}
	}
	return setup, notices
}
