package draft

import (
	"slices"

	"crawler/content"
	"crawler/maps"
)

// Kind is a sort of thing that a map puts on a tile.
type Kind uint8

// The kinds. Of two things on one tile, the later kind is picked first.
const (
	Nothing Kind = iota
	Light
	Prop
	// Route is a whole route, which has no tile.
	Route
	// Mark is an entry or an objective.
	Mark
	Start
	Trap
	Lever
	Stop
	Chest
	NPC
	Waypoint
)

// Thing is one tile that a map names.
type Thing struct {
	Kind Kind
	// Index is its owner's place in the map's list, and Step its own among the waypoints or the patrol's stops.
	Index, Step int
	At          maps.Tile
}

// Is reports whether two things are the same, wherever each of them was seen.
func (t Thing) Is(other Thing) bool {
	if t.Kind != Mark {
		other.At = t.At
	}
	return t == other
}

// Owner returns the trap of a lever, the NPC of a chest or a stop, the route of a waypoint, and otherwise the thing itself.
func (t Thing) Owner() Thing {
	switch t.Kind {
	case Lever:
		return Thing{Kind: Trap, Index: t.Index}
	case Chest, Stop:
		return Thing{Kind: NPC, Index: t.Index}
	case Waypoint:
		return Thing{Kind: Route, Index: t.Index}
	default:
		return t
	}
}

// Path leads from the map to where the thing is written. A mark is not written apart from the tiles.
func (t Thing) Path() []any {
	return [...][]any{
		Light: {"lights", t.Index}, Prop: {"props", t.Index}, Route: {"routes", t.Index}, Mark: {"tiles"}, Start: {"start"},
		Trap: {"traps", t.Index}, Lever: {"traps", t.Index, "lever"}, Waypoint: {"routes", t.Index, "via", t.Step},
		NPC: {"npcs", t.Index}, Chest: {"npcs", t.Index, "chest"}, Stop: {"npcs", t.Index, "patrol", t.Step},
	}[t.Kind]
}

func (t Thing) tilePath() []any {
	if slices.Contains([]Kind{Light, Prop, Trap, NPC}, t.Kind) {
		return append(t.Path(), "at")
	}
	return t.Path()
}

// thingsOf lists all but the marks, each after its owner.
func thingsOf(m *content.Map) (things []Thing) {
	add := func(kind Kind, index int, at *maps.Tile) {
		if at != nil {
			things = append(things, Thing{Kind: kind, Index: index, At: *at})
		}
	}
	addSteps := func(kind Kind, index int, steps []maps.Tile) {
		for step, at := range steps {
			things = append(things, Thing{kind, index, step, at})
		}
	}
	add(Start, 0, m.Start)
	for i, light := range m.Lights {
		add(Light, i, &light.At)
	}
	for i, prop := range m.Props {
		add(Prop, i, &prop.At)
	}
	for i, trap := range m.Traps {
		add(Trap, i, &trap.At)
		add(Lever, i, trap.Lever)
	}
	for i, npc := range m.NPCs {
		add(NPC, i, &npc.At)
		add(Chest, i, npc.Chest)
		addSteps(Stop, i, npc.Patrol)
	}
	for i, route := range m.Routes {
		add(Route, i, &Nowhere)
		addSteps(Waypoint, i, route.Via)
	}
	return things
}

// Nowhere is the tile of a thing that has none.
var Nowhere = maps.Tile{X: -1 << 20, Y: -1 << 20}

// On lists the things on a tile, the uppermost first.
func (m *Map) On(at maps.Tile) (things []Thing) {
	if IsMark(m.Tiles.At(at)) {
		things = append(things, Thing{Kind: Mark, At: at})
	}
	for _, t := range m.Things {
		if t.At == at {
			things = append(things, t)
		}
	}
	slices.SortStableFunc(things, func(a, b Thing) int { return int(b.Kind) - int(a.Kind) })
	return things
}

// Find returns a thing as it is now, or the zero Thing if it has gone.
func (m *Map) Find(t Thing) Thing {
	if t.Kind == Mark && IsMark(m.Tiles.At(t.At)) {
		return t
	}
	if i := slices.IndexFunc(m.Things, t.Is); i >= 0 {
		return m.Things[i]
	}
	return Thing{}
}

// Under returns the innermost thing that a path from the map leads into, or the zero Thing.
func (m *Map) Under(path []any) (found Thing) {
	for _, t := range m.Things {
		if own := t.Path(); len(own) <= len(path) && slices.Equal(own, path[:len(own)]) {
			found = t
		}
	}
	return found
}
