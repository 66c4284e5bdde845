package tiled

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"

	"crawler/internal/format/jsonfile"
)

// class is what an object stands for.
type class string

const (
	noClass      class = ""
	terrainClass class = "terrain"
	startClass   class = "start"
	routeClass   class = "route"
	trapClass    class = "trap"
	leverClass   class = "lever"
	npcClass     class = "npc"
	chestClass   class = "chest"
	lightClass   class = "light"
	propClass    class = "prop"
)

// maxCorners bounds a route's line, well above the waypoints that a pack may have.
const maxCorners = 256

func classNames() []string {
	return []string{"entry", "objective", "start", "route", "trap", "lever", "npc", "chest", "light", "prop"}
}

// marker is an object whose meaning is known.
type marker struct {
	*object
	class class
	// terrain is what a marker of terrainClass paints.
	terrain Terrain
	offset  point
	// claimed is set on a lever or a chest that something points at.
	claimed bool
}

func (m *marker) String() string { return fmt.Sprintf("object %d", m.ID) }

// pixel returns where a point of the object lies on the map.
func (m *marker) pixel(p point) point {
	if m.GID != 0 {
		p.Y -= m.Height // A tile stands on its place, and any other shape hangs from it.
	}
	sin, cos := math.Sincos(m.Rotation * math.Pi / 180)
	return point{m.offset.X + m.X + p.X*cos - p.Y*sin, m.offset.Y + m.Y + p.X*sin + p.Y*cos}
}

func (im *importer) centre(m *marker) image.Point {
	return im.doc.tileAt(m.pixel(point{m.Width / 2, m.Height / 2}))
}

// place is the marker's tile, as a pack writes it.
func (im *importer) place(m *marker) string { return im.canvas.tile(im.centre(m)).String() }

// classify goes by the object's class, or else that of its tile, its name or its layer.
func (im *importer) classify(o *object, s sheet) *marker {
	m := &marker{object: o, offset: s.offset}
	if s.assigned != unassigned {
		m.class, m.terrain = terrainClass, s.assigned
		return m
	}
	words := []string{im.tiles[o.GID.upright()].class, o.Name, s.Name, s.named.String()}
	if own := cmp.Or(o.Type, o.Class); own != "" {
		words = []string{own}
	}
	for _, word := range words {
		if m.terrain = terrainNamed(word); m.terrain != unassigned {
			m.class = terrainClass
			break
		} else if slices.Contains(classNames(), singular(word)) {
			m.class = class(singular(word))
			break
		}
	}
	return m
}

func (im *importer) findMarkers() (markers []*marker) {
	for _, s := range im.sheets {
		if s.assigned == skipped {
			continue
		}
		classless := 0
		for i := range s.Objects {
			m := im.classify(&s.Objects[i], s)
			switch own := cmp.Or(m.Type, m.Class); {
			case m.Template != "":
				im.notef("%v is left out, as templates are not read; detach it in Tiled", m)
			case m.class != noClass:
				markers = append(markers, m)
			case own == "":
				classless++
			case len(im.Notices) <= maxNotices:
				im.notef("%v is left out: there is no class %s%s", m, jsonfile.Quote(own), jsonfile.OneOf(own, classNames()))
			}
		}
		if classless > 0 {
			im.notef("the layer %s has objects with no class (%d), which are left out", jsonfile.Quote(s.Name), classless)
		}
	}
	return markers
}

func (im *importer) readObjects() error {
	markers, byID := im.findMarkers(), map[string]*marker{}
	// Terrain comes first, as a route looks at what lies under its ends.
	for _, m := range markers {
		byID[strconv.Itoa(m.ID)] = m
		if m.class != terrainClass {
			continue
		}
		if err := im.paintObject(m); err != nil {
			return err
		}
	}
	for _, m := range markers {
		im.readMarker(m, byID)
	}
	for _, m := range markers {
		if owner := map[class]class{leverClass: trapClass, chestClass: npcClass}[m.class]; owner != noClass && !m.claimed {
			im.notef("%v is left out: no %s has an object property %q that points at it", m, owner, m.class)
		}
	}
	return nil
}

// paintObject paints the tiles whose centres a rectangle covers, and at least the one under its own.
func (im *importer) paintObject(m *marker) error {
	if len(m.Polyline)+len(m.Polygon) > 0 {
		im.notef("%v is left out: only a point, a tile or a rectangle can paint %v", m, m.terrain)
		return nil
	}
	terrain := m.terrain
	if number, ok := m.Properties.get("entry"); ok && terrain.isEntry() {
		if terrain = entryNumbered(number.text()); terrain == unassigned {
			return fmt.Errorf("the entry of %v must be from 1 to 9, not %s", m, jsonfile.Quote(number.text()))
		}
	} else if terrain == firstEntry {
		if named := cmp.Or(entryNumbered(m.Name), terrainNamed(m.Name)); named.isEntry() {
			terrain = named
		}
	}
	nearestCorner := func(p point) image.Point {
		p = m.pixel(p)
		return im.doc.tileAt(point{p.X + float64(im.doc.TileWidth)/2, p.Y + float64(im.doc.TileHeight)/2})
	}
	box := image.Rectangle{nearestCorner(point{}), nearestCorner(point{m.Width, m.Height})}.Canon().Intersect(im.canvas.bounds)
	if err := im.cells.spend(box.Dx() * box.Dy()); err != nil {
		return err
	}
	for i := range box.Dx() * box.Dy() {
		im.canvas.paint(box.Min.Add(image.Pt(i%box.Dx(), i/box.Dx())), terrain)
	}
	if !im.canvas.paint(im.centre(m), terrain) && box.Empty() {
		im.notef("%v is left out: it is off the map", m)
	}
	return nil
}

func (im *importer) readMarker(m *marker, byID map[string]*marker) {
	at := fields{{"at", im.place(m)}}
	switch m.class {
	case startClass:
		if im.start != "" {
			im.notef("%v is left out: the map has a start already", m)
		}
		im.start = cmp.Or(im.start, im.place(m))
	case routeClass:
		im.readRoute(m)
	case trapClass:
		im.traps = append(im.traps, im.readOwner(m, leverClass, byID))
	case npcClass:
		im.npcs = append(im.npcs, im.readOwner(m, chestClass, byID))
	case lightClass:
		im.noteUnknown(m.String(), m.Properties, []string{"color", "radius"})
		im.lights = append(im.lights, slices.Concat(at, m.Properties.fields("color", "radius")))
	case propClass:
		im.noteUnknown(m.String(), m.Properties, []string{"graphic", "size", "flame", "color", "radius"})
		prop := slices.Concat(at, m.Properties.fields("graphic", "size", "flame"))
		if light := m.Properties.fields("color", "radius"); len(light) > 0 {
			prop = append(prop, field{"light", light.String()})
		}
		im.props = append(im.props, prop)
	default: // Terrain is painted already, and levers and chests are read with their owners.
	}
}

// readOwner reads a trap or an NPC, with the lever or chest that it points at.
func (im *importer) readOwner(m *marker, owned class, byID map[string]*marker) fields {
	im.noteUnknown(m.String(), m.Properties, []string{string(m.class), string(owned)})
	placed := m.Properties.fields(string(m.class))
	if len(placed) == 0 && m.Name != "" {
		placed = fields{{string(m.class), quote(m.Name)}}
	}
	placed = append(placed, field{"at", im.place(m)})
	link, ok := m.Properties.get(string(owned))
	if !ok || link.text() == "0" { // Tiled writes 0 for a link that is not set.
		return placed
	}
	target := byID[link.text()]
	if target == nil || target.class != owned {
		im.notef("the %s of %v is left out: %s is not the id of an object of that class", owned, m, jsonfile.Quote(link.text()))
		return placed
	}
	target.claimed = true
	return append(placed, field{string(owned), im.place(target)})
}

// readRoute takes a line's corners as waypoints, but for a first on its entry and a last on the objective.
func (im *importer) readRoute(m *marker) {
	if len(m.Polyline) == 0 || len(m.Polyline) > maxCorners {
		im.notef("%v is left out: a route must be a polyline, of at most %d points", m, maxCorners)
		return
	}
	im.noteUnknown(m.String(), m.Properties, []string{"entry", "share", "flying"})
	var corners []image.Point
	for _, corner := range m.Polyline {
		corners = append(corners, im.doc.tileAt(m.pixel(corner)))
	}
	route := m.Properties.fields("entry")
	given, _ := m.Properties.get("entry")
	if under := im.canvas.at(corners[0]); under.isEntry() && (len(route) == 0 || entryNumbered(given.text()) == under) {
		route, corners = fields{{"entry", string(rune(under))}}, corners[1:]
	}
	if last := len(corners) - 1; last >= 0 && im.canvas.at(corners[last]) == objective {
		corners = corners[:last]
	}
	var via []string
	for _, corner := range corners {
		via = append(via, im.canvas.tile(corner).String())
	}
	im.routes = append(im.routes, slices.Concat(route, fields{{"via", list(via)}}, m.Properties.fields("share", "flying")))
}
