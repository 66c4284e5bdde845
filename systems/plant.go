package systems

import (
	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

var (
	planters = ecs.Query{With: components.HasPlanter}
	totems   = ecs.Query{With: components.HasFooting, Without: components.HasBuilding}
)

// planted reports whether an entity is one of the totems.
func planted(e *ecs.Entity) bool { return e.Has(totems.With) && !e.Has(totems.Without) }

// plant lets enemies and NPCs put down their towers, in turn, on the first free ground after the delay.
func plant(w *ecs.World) {
	for _, e := range w.Each(planters) {
		npc, planter := e.Def().NPC, e.Planter()
		asleep := e.Walker() != nil && npc.Hostility == content.Triggered && !Awake(e)
		if planter.Planted >= len(npc.Towers) || w.Now() < planter.PlantAt || busy(e) || e.Enraged() || asleep || w.Spent() {
			continue
		}
		w.Spend(placeEffort)
		at, ok := nearestTile(e.Tile(), func(t maps.Tile) bool {
			terrain := w.Grid().At(t)
			return (terrain == maps.Road || terrain.Buildable()) && !taken(w, t) && len(w.Climb(t, w.Map().HeroStart())) > 0
		})
		if planter.PlantAt = w.Now() + max(npc.PlantDelay.Ticks(), 1); ok {
			crumble(w, allegiance(e))
			appear(w, w.Spawn(components.Totem, npc.Towers[planter.Planted], allegiance(e), at.Centre(), e.Might()), e.ID())
			if planter.Planted++; npc.Replants {
				planter.Planted %= len(npc.Towers)
			}
		}
	}
}

// crumble removes a side's oldest totem if it has all that it may, so that they cannot pile up.
func crumble(w *ecs.World, side components.Side) {
	var oldest *ecs.Entity
	count := 0
	for _, list := range [...][]*ecs.Entity{w.Each(totems), w.Arriving()} {
		w.Spend(len(list))
		for _, e := range list {
			if planted(e) && e.Side() == side && e.Alive() {
				if count++; oldest == nil {
					oldest = e
				}
			}
		}
	}
	if count >= w.Rules().MaxTotems {
		vanish(w, oldest)
	}
}
