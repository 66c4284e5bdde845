package systems

import (
	"fmt"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// Begin returns a new game, in the build phase before its first wave.
func Begin(library *content.Library, setup ecs.Setup) (*ecs.World, error) {
	return begin(nil, library, setup, nil)
}

func begin(old *ecs.World, library *content.Library, setup ecs.Setup, tracer func(Firing)) (*ecs.World, error) {
	w, err := ecs.Recycle(old, library, setup)
	if err != nil {
		return nil, err
	}
	Trace(w, tracer)
	hero := w.Spawn(components.Hero, w.Setup().Character, components.Player, w.Map().HeroStart().Centre(), ecs.Unscaled())
	w.Admit()
	furnish(w)
	for lane := range w.Map().Lanes() {
		if len(w.Ground().Path(lane)) == 0 {
			return nil, fmt.Errorf("the traps of the map %q block the way from entry %d", w.Map().ID, w.Map().Lanes()[lane].Entry)
		}
	}
	enact(w, components.Difficulty, w.Difficulty().ID)
	enact(w, components.Map, w.Map().ID)
	outfit(w, hero)
	if w.NoHero() {
		hero.SetHealth(0)
		hero.Career().ReturnsAt = components.Forever
	}
	for _, e := range w.Each(bearers) {
		if e.Alive() && !unarmed(e) {
			raise(w, content.OnSpawn, e, 0)
		}
	}
	conclude(w)
	w.ClearEvents()
	return w, nil
}

// furnish places the map's traps and NPCs.
func furnish(w *ecs.World) {
	for _, placed := range w.Map().Traps {
		trap := w.Spawn(components.Trap, placed.Trap, components.Player, placed.At.Centre(), ecs.Unscaled())
		*trap.Building() = components.Building{Fixture: true, Unarmed: trap.Def().Trap.Cost > 0, Lever: placed.At}
		if placed.Lever != nil {
			trap.Building().Lever = *placed.Lever
		}
	}
	for i, placed := range w.Map().NPCs {
		npc := w.Spawn(components.NPC, placed.NPC, components.Wild, placed.At.Centre(), ecs.Unscaled())
		npc.Walker().Placed = i + 1
		restock(w, npc)
		if placed.Chest != nil {
			leaveChest(w, placed.Chest.Centre(), npc.ID(), false)
		}
	}
}

// enact gives the abilities of something with no body an owner. Those of a map, a wave or a difficulty need one only if there are any.
func enact(w *ecs.World, kind components.Kind, id content.ID) {
	if def := w.Def(kind, id); def != nil && (len(def.Abilities()) > 0 || def.Relic != nil || def.Mutator != nil) {
		w.Spawn(kind, id, components.Player, w.Home(), ecs.Unscaled())
	}
}

// outfit gives the game its loadout.
func outfit(w *ecs.World, hero *ecs.Entity) {
	loadout := w.Loadout()
	for _, id := range loadout.Mutators {
		enact(w, components.Mutator, id)
	}
	for _, id := range loadout.Relics {
		enact(w, components.Relic, id)
	}
	if loadout.Level > 1 {
		hero.Career().Level, hero.Career().Experience = loadout.Level, maps.Whole(w.Rules().Hero.Levels[loadout.Level-2])
		w.Refresh(hero)
	}
	if loadout.Experience > 0 {
		learn(w, maps.Whole(loadout.Experience))
	}
	if loadout.Lives > 0 {
		w.Ledger().Lives = loadout.Lives
	}
	for _, id := range loadout.Talents {
		teach(w, id)
	}
	for _, id := range loadout.Items {
		item := spawnItem(w, id, hero.At(), components.Loot{})
		w.Admit()
		obtain(w, item)
	}
	for i := range hero.Slots() {
		hero.Slots()[i].ReadyAt = 0
	}
	w.Admit()
}
