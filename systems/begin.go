package systems

import (
	"crawler/components"
	"crawler/content"
	"crawler/ecs"
)

// Begin returns a new game, in the build phase before its first wave.
func Begin(library *content.Library, setup ecs.Setup) (*ecs.World, error) {
	w, err := ecs.New(library, setup)
	if err != nil {
		return nil, err
	}
	field := w.Map()
	w.Spawn(components.Hero, w.Setup().Character, components.Player, field.HeroStart().Centre(), ecs.Unscaled())
	w.Flush()
	for _, placed := range field.Traps {
		trap := w.Spawn(components.Trap, placed.Trap, components.Player, placed.At.Centre(), ecs.Unscaled())
		*trap.Building() = components.Building{Fixture: true, Unarmed: trap.Def().Trap.Cost > 0, Lever: placed.At}
		if placed.Lever != nil {
			trap.Building().Lever = *placed.Lever
		}
	}
	for _, placed := range field.NPCs {
		npc := w.Spawn(components.NPC, placed.NPC, components.Wild, placed.At.Centre(), ecs.Unscaled())
		restock(w, npc)
		if placed.Chest != nil {
			leaveChest(w, placed.Chest.Centre(), npc.ID(), false)
		}
	}
	w.Flush()
	w.ClearEvents()
	return w, nil
}
