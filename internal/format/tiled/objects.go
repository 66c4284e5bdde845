package tiled

import (
	"cmp"
	"fmt"
	"image"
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

func classNames() []string {
	return []string{"entry", "objective", "start", "route", "trap", "lever", "npc", "chest", "light", "prop"}
}

// meaning is what a word stands for: a class of object, a terrain, or neither.
type meaning struct {
	class   class
	terrain Terrain
}

func meaningOf(word string) meaning {
	if slices.Contains(classNames(), singular(word)) && terrainNamed(word) == unassigned {
		return meaning{class: class(singular(word))}
	}
	return meaning{terrain: terrainNamed(word)}
}

// or fills in what is missing.
func (m meaning) or(other meaning) meaning {
	if m.terrain != unassigned {
		return m
	}
	return meaning{cmp.Or(m.class, other.class), other.terrain}
}

// marker is an object with all that it inherits.
type marker struct {
	object
	// given are the properties that are set on the object itself.
	given properties
	tile  tile
	// offset is its layer's, and corner is its top left, measured from its own place.
	offset, corner point
	class          class
	// terrain is what a marker of terrainClass paints.
	terrain Terrain
	// claimed is set on a lever or a chest that something points at.
	claimed bool
}

func (m *marker) String() string { return fmt.Sprintf("object %d", m.ID) }

// centre returns the tile under a marker. The map's right and bottom edges belong to it, as a point snaps to them.
func (im *importer) centre(m *marker) image.Point {
	p, end := m.middle(), im.canvas.bounds.Max
	at := im.doc.tileAt(p)
	if p.X == float64(end.X)*float64(im.doc.TileWidth) {
		at.X--
	}
	if p.Y == float64(end.Y)*float64(im.doc.TileHeight) {
		at.Y--
	}
	return at
}

// place is the marker's tile, as a pack writes it.
func (im *importer) place(m *marker) string { return im.canvas.tile(im.centre(m)).String() }

// classify goes by the object's class, or else its tile's class or terrain, its name or its layer.
func (m *marker) classify(s sheet) {
	var byProperty meaning
	if named, ok := m.Properties.get("terrain"); ok {
		byProperty.terrain = terrainNamed(named.text())
	}
	found := meaningOf(m.ownClass())
	if s.assigned != unassigned {
		found = meaning{terrain: s.assigned}
	} else if m.ownClass() == "" {
		found = cmp.Or(meaning{class: m.tile.meaning.class}, byProperty, m.tile.meaning, meaningOf(m.Name), s.named)
	}
	if m.class, m.terrain = found.class, found.terrain; m.class == noClass && m.terrain != unassigned {
		m.class = terrainClass
	}
}

// numberEntry takes an entry's number from its property, or else from its name.
func (m *marker) numberEntry() error {
	if number, ok := m.Properties.get("entry"); ok {
		if m.terrain = entryNumbered(number.text()); m.terrain == unassigned {
			return fmt.Errorf("the entry of %v must be from 1 to 9, not %s", m, jsonfile.Quote(number.text()))
		}
	} else if named := cmp.Or(entryNumbered(m.Name), terrainNamed(m.Name)); m.terrain == firstEntry && named.isEntry() {
		m.terrain = named
	}
	return nil
}

func (im *importer) findMarkers() error {
	for _, s := range im.sheets {
		if s.assigned == skipped {
			continue
		}
		classless := 0
		for _, o := range s.Objects {
			m, err := im.inherit(o, s)
			if err != nil {
				return err
			} else if m == nil || m.Text != nil && m.ownClass() == "" { // Plain text is a note to the author.
				continue
			}
			m.classify(s)
			switch own := m.ownClass(); {
			case m.class != noClass:
				im.markers = append(im.markers, m)
			case own == "":
				classless++
			case len(im.Notices) <= maxNotices:
				im.notef("%v is left out: there is no class %s%s", m, jsonfile.Quote(own), jsonfile.OneOf(own, classNames()))
			}
			if m.class == terrainClass && m.terrain.isEntry() {
				if err := m.numberEntry(); err != nil {
					return err
				}
			}
		}
		if classless > 0 {
			im.notef("the layer %s has objects with no class (%d), which are left out", jsonfile.Quote(s.Name), classless)
		}
	}
	return nil
}

func (im *importer) readObjects() error {
	// Terrain comes first, as a route looks at what lies under its ends. No ground may cover an entry or an objective.
	for _, ends := range []bool{false, true} {
		for _, m := range im.markers {
			if m.class != terrainClass || ends != (m.terrain.isEntry() || m.terrain == objective) {
				continue
			}
			if err := im.paintObject(m); err != nil {
				return err
			}
		}
	}
	im.soleEntry = im.canvas.soleEntry()
	byID := map[string]*marker{}
	for _, m := range im.markers {
		byID[strconv.Itoa(m.ID)] = m
	}
	for _, m := range im.markers {
		if m.class != routeClass {
			im.readMarker(m, byID)
		} else if err := im.readRoute(m, byID); err != nil {
			return err
		}
	}
	for _, m := range im.markers {
		if owner := map[class]class{leverClass: trapClass, chestClass: npcClass}[m.class]; owner != noClass && !m.claimed {
			im.notef("%v is left out: no %s has an object property %q that points at it", m, owner, m.class)
		}
	}
	return nil
}

// paintObject paints the tiles whose centres a shape covers or, if it covers none, the one under its own.
func (im *importer) paintObject(m *marker) error {
	if len(m.Polyline) > 0 {
		im.notef("%v is left out: a polyline has no area in which to paint %v; give it the class route if it is one", m, m.terrain)
		return nil
	}
	painted, err := im.fill(m.outline(), m.terrain)
	if !painted && !im.canvas.paint(im.centre(m), m.terrain) {
		im.notef("%v is left out: it is off the map", m)
	}
	return err
}

func (im *importer) readMarker(m *marker, byID map[string]*marker) {
	at := fields{{"at", im.place(m)}}
	switch m.class {
	case startClass:
		if im.start != "" {
			im.notef("%v is left out: the map has a start already", m)
		}
		im.start = cmp.Or(im.start, im.place(m))
	case trapClass:
		im.traps = append(im.traps, im.readOwner(m, leverClass, byID))
	case npcClass:
		im.npcs = append(im.npcs, im.readOwner(m, chestClass, byID))
	case lightClass:
		im.noteUnknown(m.String(), m.given, []string{"color", "radius"})
		im.lights = append(im.lights, slices.Concat(at, m.Properties.fields("color", "radius")))
	case propClass:
		im.noteUnknown(m.String(), m.given, []string{"graphic", "size", "flame", "color", "radius"})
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
	known := []string{string(m.class), string(owned)}
	if m.class == npcClass {
		known = append(known, "patrol")
	}
	im.noteUnknown(m.String(), m.given, known)
	placed := m.Properties.fields(string(m.class))
	if len(placed) == 0 && m.Name != "" {
		placed = fields{{string(m.class), quote(m.Name)}}
	}
	placed = append(placed, field{"at", im.place(m)})
	if patrol, ok := m.Properties.get("patrol"); ok && m.class == npcClass {
		placed = append(placed, field{"patrol", patrol.jsonValue()})
	}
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
