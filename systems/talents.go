package systems

import (
	"fmt"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
)

// learnTalent makes one of the hero's choices. They may be made in any order, and by the fallen too.
func learnTalent(w *ecs.World, c *ecs.Command, commit bool) error {
	hero, choices := w.Hero(), w.TalentChoices()
	i := slices.IndexFunc(choices, func(choice content.TalentChoice) bool { return slices.Contains(choice.Choices, c.Talent) })
	switch {
	case i < 0:
		return fmt.Errorf("%s has no talent %q to learn", hero.Def().Name, c.Talent)
	case w.Chosen(&choices[i]):
		return refusal("that choice has been made")
	case hero.Career().Level < choices[i].Level:
		return fmt.Errorf("that talent needs level %d", choices[i].Level)
	case commit:
		teach(w, c.Talent)
	}
	return nil
}

// teach gives the hero a talent. Its abilities are ready at once, but one that replaces another takes over its wait.
func teach(w *ecs.World, id content.ID) {
	hero := w.Hero()
	talent, before := w.Spawn(components.Talent, id, components.Player, hero.At(), ecs.Unscaled()), len(hero.Slots())
	w.Admit()
	wear(w, hero, talent, components.Learned)
	slots := hero.Slots()
	for i := before; i < len(slots); i++ {
		slots[i].ReadyAt = 0
		if k := slices.IndexFunc(slots[:before], func(s components.Slot) bool { return s.Ability.ID == slots[i].Ability.Replaces }); k >= 0 {
			slots[i].ReadyAt = slots[k].ReadyAt
		}
	}
}
