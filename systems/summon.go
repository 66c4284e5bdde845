package systems

import (
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// summon brings an effect's enemies or NPCs onto the field, beside an entity.
func summon(w *ecs.World, by *components.Source, effect *content.Effect, beside *ecs.Entity) {
	caller := w.Get(by.ID)
	if caller == nil || caller.Fighter() == nil {
		caller = beside
	}
	if caller.Enraged() {
		return
	}
	for range effect.Count {
		if effect.Enemy != "" && !summonEnemy(w, effect.Enemy, caller, beside) || effect.NPC != "" && !summonNPC(w, by, effect, caller, beside) {
			return
		}
	}
}

// summonNPC reports whether there was room.
func summonNPC(w *ecs.World, by *components.Source, effect *content.Effect, caller, beside *ecs.Entity) bool {
	if full(w, components.NPC, mostNPCs) {
		return false
	}
	free := func(t maps.Tile) bool { return t != caller.Tile() && w.Standing(t) == nil }
	at, ok := nearestTile(beside.Tile(), func(t maps.Tile) bool { return w.Climbing().Open(t) && free(t) })
	if !ok {
		return false
	}
	npc := w.Spawn(components.NPC, effect.NPC, by.Side, at.Centre(), ecs.Might{HP: max(caller.Might().HP, by.Power), Power: by.Power})
	if effect.Duration > 0 {
		npc.Walker().LeavesAt = w.Now() + effect.Duration.Ticks()
	}
	w.Report(ecs.Spawned, npc).Other = by.ID
	return true
}

// summonEnemy adds an enemy to the wave of its parent: the summoner if that is an enemy, else the target. It reports whether it could.
func summonEnemy(w *ecs.World, id content.ID, caller, beside *ecs.Entity) bool {
	parent := caller
	if parent.Route() == nil {
		parent = beside
	}
	route, ok := inheritedRoute(w, parent)
	if !ok || route.Depth > w.Rules().SummonDepth || full(w, components.Enemy, mostEnemies) {
		return false
	}
	route.Unpaid = route.Unpaid || parent.Alive() || parent.Route() == nil
	if flying := w.Library().Enemies.Get(id).Flying; parent.Route() == nil || flying != parent.Flying() {
		setOff(w, spawnEnemy(w, id, freshRoute(w, route, parent.Tile(), flying), parent.Might(), caller.ID()))
	} else {
		spawnEnemy(w, id, route, parent.Might(), caller.ID())
	}
	return true
}

// inheritedRoute is a parent's route for its child. A parent that is no enemy lends the newest wave.
func inheritedRoute(w *ecs.World, parent *ecs.Entity) (components.Route, bool) {
	var route components.Route
	if running := w.Ledger().Running; parent.Route() != nil {
		route = *parent.Route()
	} else if len(running) > 0 {
		route.Wave = running[len(running)-1].Plan.Number
	}
	route.Depth, route.Slide, route.Crossed = route.Depth+1, 0, 0
	wave := w.Ledger().RunningWave(route.Wave)
	return route, wave != nil && w.Now() < wave.EnragesAt && !route.Arrived
}

// freshRoute starts a child that cannot follow its parent's steps on nearby ground, or else at the gate.
func freshRoute(w *ecs.World, old components.Route, near maps.Tile, flying bool) components.Route {
	lanes, routes := w.Map().Lanes(), w.Ground()
	if flying {
		routes = w.Air()
	}
	lane := slices.IndexFunc(lanes, func(l content.Lane) bool { return l.Flying == flying && l.Entry == lanes[old.Lane].Entry })
	route := components.Route{Wave: old.Wave, Lane: lane, Leg: len(lanes[lane].Via), Depth: old.Depth, Unpaid: old.Unpaid}
	var ok bool
	route.From, ok = nearestTile(near, func(t maps.Tile) bool {
		_, leads := routes.Next(lane, route.Leg, t)
		return leads
	})
	if !ok {
		route.From, route.Leg = lanes[lane].At, 0
	}
	return route
}
