package ecs

import (
	"fmt"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/maps"
)

// Mutators lists the mutators of the game's loadout.
func (w *World) Mutators() (all []*content.Mutator) {
	for _, id := range w.Loadout().Mutators {
		all = append(all, w.library.Mutators.Get(id))
	}
	return all
}

// mutator returns the first mutator for which something holds, or nil.
func (w *World) mutator(holds func(*content.Mutator) bool) *content.Mutator {
	for _, id := range w.Loadout().Mutators {
		if m := w.library.Mutators.Get(id); holds(m) {
			return m
		}
	}
	return nil
}

// Buildable lists the towers that the player may build. The caller must not change the slice.
func (w *World) Buildable() []content.ID {
	if towers := w.SetTowers(); len(towers) > 0 {
		return towers
	}
	return w.hero.def.Character.Towers
}

// SetTowers lists the towers that take the place of the hero's: the mutators', or else the loadout's. The caller must not change the slice.
func (w *World) SetTowers() (towers []content.ID) {
	for _, id := range w.Loadout().Mutators {
		for _, tower := range w.library.Mutators.Get(id).Towers {
			if !slices.Contains(towers, tower) {
				towers = append(towers, tower)
			}
		}
	}
	if towers == nil {
		return w.Loadout().Towers
	}
	return towers
}

// NoHero reports whether a mutator keeps the hero off the field. Its entity then lies fallen for the whole game.
func (w *World) NoHero() bool { return w.Forbidder(Move) != nil }

// Forbidder returns the mutator that forbids an action just now, or nil.
func (w *World) Forbidder(do Action) *content.Mutator {
	return w.mutator(func(m *content.Mutator) bool {
		switch do {
		case Build:
			return m.MaxTowers > 0 && len(w.All(components.Tower)) >= m.MaxTowers
		case Upgrade:
			return m.NoUpgrades
		case Sell:
			return m.NoSelling
		case Move, Learn:
			return m.NoHero
		default:
			return false
		}
	})
}

// Forbidden returns why a mutator forbids an action just now, in words for the player, or nil.
func (w *World) Forbidden(do Action) error {
	switch m := w.Forbidder(do); {
	case m == nil:
		return nil
	case do == Build:
		return fmt.Errorf("%s allows no more towers than %d", m.Name, m.MaxTowers)
	case do == Upgrade:
		return fmt.Errorf("%s allows no upgrades", m.Name)
	case do == Sell:
		return fmt.Errorf("%s allows no selling", m.Name)
	default:
		return fmt.Errorf("%s keeps the hero away", m.Name)
	}
}

// FullLives returns the lives at the start.
func (w *World) FullLives() int {
	lives := max(1, maps.Whole(w.field.Lives).Mul(w.difficulty.Lives).Round())
	for _, m := range w.Mutators() {
		if m.MaxLives > 0 {
			lives = min(lives, m.MaxLives)
		}
	}
	return lives
}

func (w *World) startingGold() int {
	const most = 100_000_000 // as much as a map and a difficulty can give
	gold := maps.Whole(w.field.Gold).Mul(w.difficulty.Gold)
	for _, m := range w.Mutators() {
		gold = gold.Mul(m.Gold)
	}
	return min(gold, maps.Whole(most)).Round()
}
