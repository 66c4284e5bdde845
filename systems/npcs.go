package systems

import (
	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// npcs hold a post without the player's orders.
var npcs = ecs.Query{With: components.HasWalker, Without: components.HasCareer}

// stirNPCs sends each NPC after the nearest foe within its leash, or to its post.
func stirNPCs(w *ecs.World) {
	for _, e := range w.Each(npcs) {
		switch walker := e.Walker(); {
		case !e.Alive() || atEase(w, e):
		case willing(e) && armed(e) && engaged(w, e):
			walker.Path = walker.Path[:0]
		case len(walker.Path) == 0 && e.Stats().Speed > 0:
			patrol(w, e)
			stepToward(w, e, quarry(w, e))
		}
	}
}

// atEase is true only if an NPC stands on a post that it keeps, with nobody to fight or to go after.
func atEase(w *ecs.World, e *ecs.Entity) bool {
	walker := e.Walker()
	if e.At() != walker.Post.Centre() || walker.Placed > 0 && !walker.Recruited && len(w.Map().NPCs[walker.Placed-1].Patrol) > 0 {
		return false
	}
	_, reach := e.Pace()
	return !willing(e) || w.NoRivals(e.Side(), e.At(), max(reach, w.Rules().Leash)) && e.Stats().Taunter == 0
}

// homeOf returns the tile on which the map places an NPC, if it does.
func homeOf(w *ecs.World, e *ecs.Entity) (maps.Tile, bool) {
	if placed := e.Walker().Placed; placed > 0 {
		return w.Map().NPCs[placed-1].At, true
	}
	return maps.Tile{}, false
}

// patrol moves the post of an NPC that has reached it on to the next stop.
func patrol(w *ecs.World, e *ecs.Entity) {
	walker := e.Walker()
	if walker.Placed == 0 || walker.Recruited || e.At() != walker.Post.Centre() {
		return
	}
	placed := &w.Map().NPCs[walker.Placed-1]
	if walker.Stop = (walker.Stop + 1) % (len(placed.Patrol) + 1); walker.Stop > 0 {
		walker.Post = placed.Patrol[walker.Stop-1]
	} else {
		walker.Post = placed.At
	}
}

// quarry returns the tile that an NPC wants to be on.
func quarry(w *ecs.World, e *ecs.Entity) maps.Tile {
	goal := e.Walker().Post
	if !willing(e) || !armed(e) {
		return goal
	}
	var nearest *ecs.Entity
	for other := range w.Around(anyone.Except(e.Side()), goal.Centre(), w.Rules().Leash) {
		if wants(e, other) && (nearest == nil || nearer(e.At(), other, nearest)) && mayAim(w, e, other) {
			nearest = other
		}
	}
	// One that is far from its post goes there first.
	if nearest != nil && e.At().Within(goal.Centre(), w.Rules().Leash+maps.One) {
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

func (a *act) canRally(effect *content.Effect, _ *ecs.Entity) bool {
	if a.self == nil || a.self.Caster() == nil {
		return false
	}
	at, _ := a.place(effect)
	return a.w.Climbing().Open(at)
}

func (a *act) rally(effect *content.Effect, _ *ecs.Entity) {
	caster := a.self.Caster()
	caster.Rally, _ = a.place(effect)
	caster.Rallied = true
	for e := range summons(a.w) {
		if e.Summoned().By == a.self.ID() && e.Walker() != nil {
			muster(a.w, e, caster.Rally)
		}
	}
}

// muster posts a summoned NPC at a rally point, on a tile of its own if there is one.
func muster(w *ecs.World, npc *ecs.Entity, point maps.Tile) {
	npc.Walker().Post, _ = nearestTile(point, func(t maps.Tile) bool {
		for other := range summons(w) {
			if other != npc && other.Walker() != nil && other.Walker().Post == t {
				return false
			}
		}
		return w.Climbing().Open(t) && w.Standing(t) == nil
	})
}

const (
	nearbyReach = 2
	nearbyTiles = (2*nearbyReach + 1) * (2*nearbyReach + 1)
)

// nearestTile searches a small square outward from its centre, which it returns if nothing fits.
func nearestTile(centre maps.Tile, fits func(maps.Tile) bool) (maps.Tile, bool) {
	for ring := range nearbyReach + 1 {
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
