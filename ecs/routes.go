package ecs

import (
	"crawler/components"
	"crawler/maps"
)

// gait is how an enemy gets past what is in its way.
type gait uint8

const (
	walking  gait = iota
	ghosting      // through towers, having been turned back too often
	flying
	gaits
)

// networks holds the routes for each gait, toward the objective and back, each made on first need.
type networks struct {
	onward, back [gaits]*maps.Network
	climbing     *maps.Graph
	climb        []maps.Tile
}

// Ground returns the routes of ground enemies, around the towers. The caller must not block its tiles.
func (w *World) Ground() *maps.Network { return w.routes.onward[walking] }

// Air returns the routes of flyers. The caller must not block its tiles.
func (w *World) Air() *maps.Network { return w.routes.onward[flying] }

// LanePath returns the tiles of one of the map's lanes, as its walkers or flyers would go now.
// The caller must not change the slice, which is good until the next command or tick.
func (w *World) LanePath(lane int) []maps.Tile {
	if w.field.Lanes()[lane].Flying {
		return w.Air().Path(lane)
	}
	return w.Ground().Path(lane)
}

// Blockable reports whether an enemy goes around towers.
func (w *World) Blockable(enemy *Entity) bool {
	return !enemy.flying && int(enemy.route.TurnBacks) < w.rules.TurnBacks
}

// RoutesOf returns the routes that an enemy follows.
func (w *World) RoutesOf(enemy *Entity) *maps.Network {
	how, mover := ghosting, maps.Walker
	if enemy.flying {
		how, mover = flying, maps.Flyer
	} else if w.Blockable(enemy) {
		how = walking
	}
	if !enemy.route.Retreating {
		if w.routes.onward[how] == nil {
			w.routes.onward[how] = w.field.NewNetwork(mover)
		}
		return w.routes.onward[how]
	}
	if w.routes.back[how] == nil {
		w.routes.back[how] = w.field.NewRetreat(mover)
		for _, e := range w.standing {
			if how == walking && e != nil && e.Has(components.HasBlocker) {
				w.routes.back[how].SetBlocked(e.Tile(), true)
			}
		}
	}
	return w.routes.back[how]
}

// Climbing returns the graph on which the hero and NPCs walk. Towers do not stop them.
func (w *World) Climbing() *maps.Graph {
	if w.routes.climbing == nil {
		w.routes.climbing = maps.NewGraph(w.Grid(), maps.Climber)
	}
	return w.routes.climbing
}

// Climb returns a shortest path on that graph, both ends included, or none. It is good until the next call.
func (w *World) Climb(from, to maps.Tile) []maps.Tile {
	if w.Spent() {
		return nil
	}
	w.routes.climb = w.Climbing().Path(w.routes.climb, from, to)
	searched := len(w.standing)
	if steps := len(w.routes.climb); steps > 0 && steps < maps.MaxSide {
		searched = min(searched, steps*steps)
	}
	w.Spend(searched)
	return w.routes.climb
}

// Standing returns the tower, trap or totem on a tile, or nil.
func (w *World) Standing(t maps.Tile) *Entity {
	if !w.Grid().Contains(t) {
		return nil
	}
	return w.standing[w.Grid().Index(t)]
}

// occupy records that something which takes a tile has come or gone.
func (w *World) occupy(e *Entity, present bool) {
	if !e.Has(components.HasFooting) {
		return
	}
	slot := &w.standing[w.Grid().Index(e.Tile())]
	if *slot = nil; present {
		*slot = e
	}
	for _, routes := range [...]*maps.Network{w.routes.onward[walking], w.routes.back[walking]} {
		if routes != nil && e.Has(components.HasBlocker) {
			routes.SetBlocked(e.Tile(), present)
		}
	}
}
