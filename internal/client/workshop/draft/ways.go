package draft

import (
	"slices"

	"crawler/content"
	"crawler/maps"
)

// Way is the path that one lane takes on a map as it is now.
type Way struct {
	content.Lane
	// Route indexes the map's routes, or is -1 for an entry's shortest way.
	Route int
	// Shortcut is set for flyers who take a twentieth less than any walker from their gate.
	Shortcut bool
	// Path is empty if there is no way to an objective.
	Path []maps.Tile
}

// Ways finds every lane's path on a map from Drawable, around the tiles that doors close.
func Ways(m *content.Map, closed []maps.Tile) []Way {
	walkers, flyers := m.NewNetwork(maps.Walker), m.NewNetwork(maps.Flyer)
	for _, at := range closed {
		if m.Grid().Contains(at) {
			walkers.SetBlocked(at, true)
		}
	}
	var ways []Way
	for i, lane := range m.Lanes() {
		way, network, after := Way{Lane: lane, Route: -1}, walkers, 0
		if lane.Flying {
			network = flyers
		}
		// A gate's lanes come in the order of its routes.
		if i > 0 && ways[i-1].Gate == lane.Gate && ways[i-1].Flying == lane.Flying {
			after = ways[i-1].Route + 1
		}
		if next := slices.IndexFunc(m.Routes[after:], func(r content.Route) bool { return r.Entry == lane.Entry && r.Flying == lane.Flying }); next >= 0 {
			way.Route = after + next
		}
		way.Path = network.Path(i)
		way.Shortcut = lane.Flying && len(way.Path) > 0 && !slices.ContainsFunc(ways, func(w Way) bool {
			return !w.Flying && w.Gate == lane.Gate && len(w.Path) > 0 && 19*maps.PathLength(w.Path) <= 20*maps.PathLength(way.Path)
		})
		ways = append(ways, way)
	}
	return ways
}

// Passed counts the waypoints that lie before a tile of the path. It reports false for a tile that is not on it.
func (w Way) Passed(tile maps.Tile) (waypoints int, on bool) {
	for _, at := range w.Path {
		if at == tile {
			return waypoints, true
		}
		// A waypoint that cannot be reached is skipped.
		if i := slices.Index(w.Via[waypoints:], at); i == 0 || i > 0 && !slices.Contains(w.Path, w.Via[waypoints]) {
			waypoints += i + 1
		}
	}
	return 0, false
}
