package tiled

import (
	"image"
	"math"
	"slices"
	"strconv"
)

// maxCorners bounds a route's line, well above the waypoints that a pack may have.
const maxCorners = 256

// readRoute takes a line's corners as waypoints, but for a first on its entry and a last on the objective.
func (im *importer) readRoute(m *marker, byID map[string]*marker) error {
	if len(m.Polyline) == 0 || len(m.Polyline) > maxCorners {
		im.notef("%v is left out: a route must be a polyline, of at most %d points", m, maxCorners)
		return nil
	}
	im.noteUnknown(m.String(), m.given, []string{"entry", "share", "flying"})
	corners, err := im.routeCorners(m)
	if err != nil {
		return err
	}
	route := m.Properties.fields("entry")
	given, _ := m.Properties.get("entry")
	entry := entryNumbered(given.text())
	if given.Type == objectType { // The value is an object's id, not an entry's number.
		route, entry = nil, unassigned
		if target := byID[given.text()]; target != nil && target.terrain.isEntry() {
			entry = target.terrain
		}
	}
	if len(corners) > 0 {
		if under := im.canvas.at(corners[0]); under.isEntry() && (entry == under || entry == unassigned && len(route) == 0) {
			entry, corners = under, corners[1:]
		}
	}
	if entry == unassigned && len(route) == 0 {
		entry = im.soleEntry
	}
	if entry != unassigned {
		route = fields{{"entry", strconv.Itoa(int(entry-firstEntry) + 1)}}
	}
	if last := len(corners) - 1; last >= 0 && im.canvas.at(corners[last]) == objective {
		corners = corners[:last]
	}
	var via []string
	for _, corner := range corners {
		via = append(via, im.canvas.tile(corner).String())
	}
	im.routes = append(im.routes, slices.Concat(route, fields{{"via", list(via)}}, m.Properties.fields("share", "flying")))
	return nil
}

// routeCorners returns a line's corners on the map, from its entry's end.
func (im *importer) routeCorners(m *marker) (corners []image.Point, err error) {
	line := make(points, len(m.Polyline))
	for i, corner := range m.Polyline {
		line[i] = m.pixel(corner)
	}
	onMap := func(p point) bool { return im.doc.tileAt(p).In(im.canvas.bounds) }
	// Of several corners beyond an end, only the nearest says where the line crosses the edge.
	for len(line) > 2 && !onMap(line[0]) && !onMap(line[1]) {
		line = line[1:]
	}
	for len(line) > 2 && !onMap(line[len(line)-1]) && !onMap(line[len(line)-2]) {
		line = line[:len(line)-1]
	}
	for i, p := range line {
		at, ok := im.canvas.nearest(im.doc.tileAt(p)), true
		if last := len(line) - 1; (i == 0 || i == last) && !onMap(p) {
			if err := im.cells.spend(im.canvas.bounds.Dx() + im.canvas.bounds.Dy()); err != nil {
				return nil, err
			}
			at, ok = im.endToward(line[max(min(1, last), i-1)], p)
		}
		if ok {
			corners = append(corners, at)
		}
	}
	if len(corners) > 1 {
		first, last := im.canvas.at(corners[0]), im.canvas.at(corners[len(corners)-1])
		if !first.isEntry() && last != objective && (first == objective || last.isEntry()) {
			slices.Reverse(corners)
		}
	}
	return corners, nil
}

// endToward follows a line off the map, and returns the last entry or objective on the way.
func (im *importer) endToward(inner, outer point) (end image.Point, found bool) {
	width, height, bounds := float64(im.doc.TileWidth), float64(im.doc.TileHeight), im.canvas.bounds
	if at := im.doc.tileAt(inner); !at.In(bounds) {
		at = im.canvas.nearest(at)
		inner = point{(float64(at.X) + 0.5) * width, (float64(at.Y) + 0.5) * height}
	}
	dx, dy := outer.X-inner.X, outer.Y-inner.Y
	steps := 2 * max(math.Abs(dx/width), math.Abs(dy/height))
	for i := range 2*max(bounds.Dx(), bounds.Dy()) + 1 {
		at := im.doc.tileAt(point{inner.X + dx*float64(i)/steps, inner.Y + dy*float64(i)/steps})
		if under := im.canvas.at(at); under.isEntry() || under == objective {
			end, found = at, true
		}
	}
	// The inner corner is in the route already.
	return end, found && end != im.doc.tileAt(inner)
}
