package draft

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"crawler/content"
	"crawler/maps"
)

func (m *Map) add(t Thing, value any) (Thing, error) {
	path := t.Path()
	err := m.done(m.pack.Append(m.Place(path[:len(path)-1]...), value))
	return m.Find(t), err
}

// AddTrap places a trap. One that is worked by a lever gets that too, on a platform nearby.
func (m *Map) AddTrap(trap *content.Trap, at maps.Tile) (Thing, error) {
	placed := content.PlacedTrap{Trap: trap.ID, At: at}
	if trap.Lever {
		placed.Lever = m.leverSite(at)
	}
	return m.add(Thing{Kind: Trap, Index: len(m.Def.Traps)}, placed)
}

// leverSite returns the nearest free platform that is clear of a trap's picture, or nil.
func (m *Map) leverSite(trap maps.Tile) *maps.Tile {
	const reach = 4
	distance := func(at maps.Tile) int64 { return at.Centre().DistanceSquared(trap.Centre()) }
	sites := Rectangle(maps.Tile{X: trap.X - reach, Y: trap.Y - reach}, maps.Tile{X: trap.X + reach, Y: trap.Y + reach}, false)
	sites = slices.DeleteFunc(sites, func(at maps.Tile) bool { return at == trap || m.Tiles.At(at) != Platform || len(m.On(at)) > 0 })
	if len(sites) == 0 {
		return nil
	}
	return new(slices.MinFunc(sites, func(a, b maps.Tile) int { return cmp.Compare(distance(a), distance(b)) }))
}

// ChangeTrap puts another kind of trap in one's place, and takes away a lever that it cannot have.
func (m *Map) ChangeTrap(index int, trap *content.Trap) error {
	err := m.Set(trap.ID, "traps", index, "trap")
	if !trap.Lever && m.Def.Traps[index].Lever != nil {
		err = errors.Join(err, m.Unset("traps", index, "lever"))
	}
	return err
}

// Rewire gives a lever to another trap. If that one had a lever, the two traps swap theirs.
func (m *Map) Rewire(lever Thing, trap int) error {
	other := m.Def.Traps[trap].Lever
	if trap == lever.Index {
		return nil
	}
	if err := m.Set(lever.At, "traps", trap, "lever"); err != nil || other != nil {
		return cmp.Or(err, m.Move(lever, *other))
	}
	return m.Delete(lever)
}

// AddNPC places an NPC.
func (m *Map) AddNPC(id content.ID, at maps.Tile) (Thing, error) {
	return m.add(Thing{Kind: NPC, Index: len(m.Def.NPCs)}, content.PlacedNPC{NPC: id, At: at})
}

// AddStop adds a tile to the end of an NPC's patrol.
func (m *Map) AddStop(npc int, at maps.Tile) (Thing, error) {
	return m.add(Thing{Kind: Stop, Index: npc, Step: len(m.Def.NPCs[npc].Patrol)}, at)
}

// AddLight places a light.
func (m *Map) AddLight(light content.Light, at maps.Tile) (Thing, error) {
	return m.add(Thing{Kind: Light, Index: len(m.Def.Lights)}, content.PlacedLight{At: at, Light: light})
}

// writtenProp is a placed prop without its defaults.
type writtenProp struct {
	Graphic string         `json:"graphic"`
	At      maps.Tile      `json:"at"`
	Size    maps.Fixed     `json:"size,omitempty"`
	Light   *content.Light `json:"light,omitempty"`
	Flame   maps.Fixed     `json:"flame,omitempty"`
}

func (m *Map) written(p content.Prop, at maps.Tile) writtenProp {
	if p.Size == maps.One {
		p.Size = 0
	}
	return writtenProp{strings.TrimPrefix(string(p.Graphic), m.pack.ID()+":"), at, p.Size, p.Light, p.Flame}
}

// AddProp places a prop.
func (m *Map) AddProp(prop content.Prop, at maps.Tile) (Thing, error) {
	return m.add(Thing{Kind: Prop, Index: len(m.Def.Props)}, m.written(prop, at))
}

// ChangeProp puts another prop in one's place.
func (m *Map) ChangeProp(index int, prop content.Prop) error {
	return m.Set(m.written(prop, m.Def.Props[index].At), "props", index)
}

// AddRoute gives an entry a route with no waypoint yet.
func (m *Map) AddRoute(entry int, flying bool) (Thing, error) {
	return m.add(Thing{Kind: Route, Index: len(m.Def.Routes)}, struct {
		Entry  int  `json:"entry"`
		Flying bool `json:"flying,omitempty"`
	}{entry, flying})
}

// AddWaypoint puts a waypoint into a route, after so many of the others.
func (m *Map) AddWaypoint(route, step int, at maps.Tile) (Thing, error) {
	t, via := Thing{Kind: Waypoint, Index: route, Step: step}, m.Def.Routes[route].Via
	if step == len(via) {
		return m.add(t, at)
	} else if step > len(via) {
		return Thing{}, fmt.Errorf("the route has only %d waypoints", len(via))
	}
	err := m.done(m.pack.Insert(m.Place(t.Path()...), at))
	return m.Find(t), err
}
