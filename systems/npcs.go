package systems

import (
	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/work"
	"crawler/maps"
)

// stirNPCs sends each NPC after the nearest foe within its leash, or home, and dismisses summons whose time is up.
func stirNPCs(w *ecs.World) {
	for _, e := range w.All(components.NPC) {
		walker := e.Walker()
		switch {
		case w.Now() >= walker.LeavesAt:
			w.Report(ecs.Vanished, e)
			clearStock(w, e)
			w.Despawn(e)
		case willing(e) && armed(w, e) && chooseTarget(w, e, nil) != nil:
			walker.Path = walker.Path[:0]
		case len(walker.Path) == 0 && e.Stats().Speed > 0:
			stepToward(w, e, quarry(w, e))
		}
	}
}

// quarry returns the tile that an NPC wants to be on.
func quarry(w *ecs.World, e *ecs.Entity) maps.Tile {
	goal := e.Walker().Post
	if !willing(e) || !armed(w, e) {
		return goal
	}
	var nearest *ecs.Entity
	for other := range w.Near(goal.Centre(), w.Rules().Leash) {
		if wants(e, other) && reaches(e.Def().Attack, other) && (nearest == nil || prefers(components.Closest, e.At(), other, nearest)) {
			nearest = other
		}
	}
	if nearest != nil {
		return nearest.Tile()
	}
	return goal
}

// stepToward plans one tile, so that the NPC thinks again as its quarry moves.
func stepToward(w *ecs.World, e *ecs.Entity, goal maps.Tile) {
	if e.At() == goal.Centre() {
		return
	}
	home := e.Walker().Post
	if path := pathFor(w, e, goal); len(path) > 0 && (goal == home || path[0].Centre().Within(home.Centre(), w.Rules().Leash)) {
		e.Walker().Path = append(e.Walker().Path, path[0])
	}
}

// plant lets enemies and NPCs put down their towers, each once, on the first free ground after the delay.
func plant(w *ecs.World) {
	attend(w, components.Enemy, work.Planting, plantNext)
	attend(w, components.NPC, work.Planting, plantNext)
}

func plantNext(w *ecs.World, e *ecs.Entity) (again bool) {
	npc, caster := e.Def().NPC, e.Caster()
	if caster.Planted >= len(npc.Towers) {
		return false
	}
	asleep := e.Kind() == components.NPC && npc.Hostility == content.Triggered && !Awake(e)
	if w.Now() < caster.PlantAt || busy(e) || e.Enraged() || asleep || work.Of(w).Spent() || full(w, components.Totem, mostTotems) {
		return true
	}
	work.Of(w).Spend(plantEffort)
	at, ok := nearestTile(e.Tile(), func(t maps.Tile) bool {
		terrain := w.Grid().At(t)
		return (terrain == maps.Road || terrain.Buildable()) && !taken(w, t) && len(w.Climb(t, w.Map().HeroStart())) > 0
	})
	if caster.PlantAt = w.Now() + max(npc.PlantDelay.Ticks(), 1); ok {
		totem := w.Spawn(components.Totem, npc.Towers[caster.Planted], allegiance(e), at.Centre(), e.Might())
		totem.Fighter().Targeting = components.Closest
		caster.Planted++
		w.Report(ecs.Spawned, totem).Other = e.ID()
	}
	return true
}

// nearestTile searches a small square outward from its centre.
func nearestTile(centre maps.Tile, fits func(maps.Tile) bool) (maps.Tile, bool) {
	const reach = 2
	for ring := range reach + 1 {
		for dy := -ring; dy <= ring; dy++ {
			for dx := -ring; dx <= ring; dx++ {
				if t := (maps.Tile{X: centre.X + dx, Y: centre.Y + dy}); max(dx, -dx, dy, -dy) == ring && fits(t) {
					return t, true
				}
			}
		}
	}
	return centre, false
}
