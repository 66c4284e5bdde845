package tiled

import (
	"cmp"
	"fmt"

	"crawler/internal/format/jsonfile"
)

var errInheritsTooMuch = fmt.Errorf("its objects have too much data with what they inherit: the limit is %d MiB", maxObjectBytes>>20)

// maxObjectBytes bounds the objects once templates, tiles and classes are filled in, as many may inherit one large value.
const maxObjectBytes = 4 * jsonfile.MaxBytes

// template is a .tx or .tj file. Its object's tile is numbered by its own tileset, not by the map's.
type template struct {
	Tileset *tileset `xml:"tileset" json:"tileset"`
	Object  *object  `xml:"object" json:"object"`
	tile    tile
}

// readTemplate returns nil for one that cannot be read.
func (im *importer) readTemplate(source string) *template {
	name := resolve("", source)
	if t, known := im.templates[name]; known {
		return t
	}
	t := &template{}
	im.templates[name] = nil
	if !im.load("template", name, t) || t.Object == nil {
		return nil
	}
	if t.Tileset != nil {
		t.tile = im.readTilesets([]tileset{*t.Tileset}, name).find(t.Object.GID)
	}
	im.noteUnknown("the template "+jsonfile.Quote(source), t.Object.Properties, objectKeys())
	t.Object.Properties = t.Object.Properties.heritable(objectKeys(), name)
	im.templates[name] = t
	return t
}

// inherit fills in what an object takes from its template, then its tile, then its class, in Tiled's own order.
// It returns nil if the template cannot be read.
func (im *importer) inherit(o object, s sheet) (*marker, error) {
	m := &marker{object: o, offset: s.offset, given: o.Properties, tile: im.tilesets.find(o.GID)}
	if o.Template != "" {
		t := im.readTemplate(o.Template)
		if t == nil {
			im.notef("%v is left out, as its template %s cannot be read", m, jsonfile.Quote(o.Template))
			return nil, nil
		}
		m.takeFrom(t)
	}
	if m.GID != 0 {
		m.Width, m.Height = cmp.Or(m.Width, m.tile.size.X), cmp.Or(m.Height, m.tile.size.Y)
		m.corner = m.tile.corner(point{m.Width, m.Height})
	}
	m.Properties = im.complete(m.Properties.over(m.tile.properties), cmp.Or(m.ownClass(), m.tile.class), objectKeys())
	const pointBytes = 16
	im.objectBytes += len(m.Name) + len(m.ownClass()) + len(m.tile.class) + pointBytes*(len(m.Polyline)+len(m.Polygon))
	for _, p := range m.Properties {
		im.objectBytes += len(p.Value)
	}
	if im.objectBytes > maxObjectBytes {
		return nil, errInheritsTooMuch
	}
	return m, nil
}

func (m *marker) takeFrom(t *template) {
	base := t.Object
	m.Name, m.Class = cmp.Or(m.Name, base.Name), cmp.Or(m.ownClass(), base.ownClass())
	m.Rotation, m.Properties = cmp.Or(m.Rotation, base.Rotation), m.Properties.over(base.Properties)
	if m.Width <= 0 || m.Height <= 0 {
		m.Width, m.Height = base.Width, base.Height
	}
	if m.GID == 0 {
		m.GID, m.tile = base.GID, t.tile
	}
	if !m.Ellipse && !m.Capsule && m.Text == nil && len(m.Polyline)+len(m.Polygon) == 0 {
		m.Ellipse, m.Capsule, m.Text, m.Polyline, m.Polygon = base.Ellipse, base.Capsule, base.Text, base.Polyline, base.Polygon
	}
}
