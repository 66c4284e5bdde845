package draft

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"crawler/content"
	"crawler/internal/author/edit"
	"crawler/maps"
)

// Map is one map of a pack that is being edited. Each edit goes straight to the pack.
type Map struct {
	// Def is the map as the pack has it now, with what it inherits. A value that cannot be read is left out.
	Def    content.Map
	Tiles  Tiles
	Things []Thing

	pack     *edit.Pack
	place    edit.Place
	revision int
}

// Open returns a map of a pack.
func Open(pack *edit.Pack, id content.ID) *Map {
	m := &Map{pack: pack, place: edit.At("maps", id)}
	m.read()
	return m
}

// Place returns the place in the pack at a path from the map.
func (m *Map) Place(path ...any) edit.Place { return m.place.In(path...) }

// Revision is the pack's, as of the last reading.
func (m *Map) Revision() int { return m.revision }

// Refresh reads the map again if the pack has changed.
func (m *Map) Refresh() {
	if m.revision != m.pack.Revision() {
		m.read()
	}
}

func (m *Map) read() {
	var d content.Map
	_ = m.pack.Read(m.place, &d) // The list of problems names whatever is left out.
	for i := range d.Props {
		if graphic := &d.Props[i].Graphic; !strings.Contains(string(*graphic), ":") {
			*graphic = content.Ref(m.pack.ID()+":") + *graphic
		}
	}
	m.Def, m.Tiles, m.Things, m.revision = d, ReadTiles(d.Tiles), thingsOf(&d), m.pack.Revision()
}

// Drawable returns the map with its grid and lanes, without what lies off it. It is nil for a map that is over a limit.
func (m *Map) Drawable() *content.Map {
	d := m.Def
	d.Tiles = m.Tiles.Known().Rows()
	d.Props = slices.DeleteFunc(slices.Clone(d.Props), func(p content.PlacedProp) bool { return !m.Tiles.Has(p.At) })
	d.Lights = slices.DeleteFunc(slices.Clone(d.Lights), func(l content.PlacedLight) bool { return !m.Tiles.Has(l.At) || l.Radius <= 0 })
	d.Routes = slices.Clone(d.Routes)
	for i, route := range d.Routes {
		d.Routes[i].Via = slices.DeleteFunc(slices.Clone(route.Via), func(at maps.Tile) bool { return !m.Tiles.Has(at) })
	}
	return d.Drafted()
}

func (m *Map) done(err error) error {
	m.Refresh()
	return err
}

// Set writes a value at a path from the map.
func (m *Map) Set(value any, path ...any) error { return m.done(m.pack.Set(m.Place(path...), value)) }

// Unset removes the value at a path from the map, even one that it inherits.
func (m *Map) Unset(path ...any) error { return m.done(m.remove(path)) }

func (m *Map) remove(path []any) error {
	if at := m.Place(path...); len(path) == 1 && m.pack.Inherited(at) != nil {
		return m.pack.Set(at, edit.JSON("null"))
	}
	return m.pack.Remove(m.Place(path...))
}

// SetTiles writes the rows that differ.
func (m *Map) SetTiles(tiles Tiles) error { return m.Set(tiles.Rows(), "tiles") }

// Move puts a thing on another tile.
func (m *Map) Move(t Thing, to maps.Tile) error { return m.Set(to, t.tilePath()...) }

// Delete removes a thing, and what it owns. An entry's last tiles take its routes with them.
func (m *Map) Delete(t Thing) error {
	if t.Kind != Mark {
		return m.Unset(t.Path()...)
	}
	letter := m.Tiles.At(t.At)
	err := m.SetTiles(m.Tiles.Unmarked(t.At))
	if IsEntry(letter) && !m.HasLetter(letter) {
		for i, route := range slices.Backward(m.Def.Routes) {
			if route.Entry == int(letter-'0') {
				err = errors.Join(err, m.Unset("routes", i))
			}
		}
	}
	return err
}

// HasLetter reports whether some tile has a letter.
func (m *Map) HasLetter(letter rune) bool {
	return slices.ContainsFunc(m.Tiles, func(row []rune) bool { return slices.Contains(row, letter) })
}

// Renumber gives an entry another digit. Its routes follow, unless the old digit is still in use.
func (m *Map) Renumber(at maps.Tile, digit rune) error {
	old := m.Tiles.At(at)
	err := m.SetTiles(m.Tiles.Painted(m.Tiles.Area(at), Brush{Letter: digit, Size: 1}))
	for i, route := range m.Def.Routes {
		if route.Entry == int(old-'0') && !m.HasLetter(old) {
			err = errors.Join(err, m.Set(int(digit-'0'), "routes", i, "entry"))
		}
	}
	return err
}

// Resize adds or takes away tiles at the sides. Things stay on their ground, and go with it if it goes.
func (m *Map) Resize(by Margins) error {
	width, height := by.Left+m.Tiles.Width()+by.Right, by.Top+m.Tiles.Height()+by.Bottom
	if min(width, height) < 1 || max(width, height) > maps.MaxSide {
		return fmt.Errorf("a map cannot be %d×%d tiles; each side has from 1 to %d", width, height, maps.MaxSide)
	}
	tiles := m.Tiles.Resized(by)
	err := m.pack.Set(m.Place("tiles"), tiles.Rows())
	// From the last, so that no removal changes the index of what is still to come.
	for _, t := range slices.Backward(m.Things) {
		switch to := (maps.Tile{X: t.At.X + by.Left, Y: t.At.Y + by.Top}); {
		case t.At == Nowhere:
		case !tiles.Has(to):
			err = errors.Join(err, m.remove(t.Path()))
		case to != t.At:
			err = errors.Join(err, m.pack.Set(m.Place(t.tilePath()...), to))
		}
	}
	return m.done(err)
}
