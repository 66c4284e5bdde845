package tiled

import (
	"cmp"
	"fmt"
	"image"
	"iter"
	"math"
	"slices"

	"crawler/internal/format/jsonfile"
)

// sheet is a layer with all that it takes from the groups around it.
type sheet struct {
	*layer
	// offset is in pixels.
	offset point
	depth  int
	// assigned comes from the caller, and named from the class or the name of the layer or a group.
	assigned Terrain
	named    meaning
	blocks   []block
}

func (im *importer) openGroups(layers []layer, group sheet) error {
	if group.depth > jsonfile.MaxDepth {
		return errTooDeep
	}
	for i := range layers {
		l := &layers[i]
		if element := l.XMLName.Local; !slices.Contains([]string{"", "layer", "objectgroup", "imagelayer", "group"}, element) {
			continue
		}
		s := sheet{layer: l, depth: group.depth + 1, offset: point{group.offset.X + l.OffsetX, group.offset.Y + l.OffsetY},
			assigned: group.assigned, named: meaningOf(l.Class).or(meaningOf(l.Name)).or(group.named)}
		for _, a := range im.assignments {
			if a.covers(l.Name) {
				s.assigned = a.Terrain
			}
		}
		var err error
		if s.blocks, err = im.cells.read(l, im.doc.Infinite); err != nil {
			return fmt.Errorf("the layer %s: %w", jsonfile.Quote(l.Name), err)
		}
		im.sheets = append(im.sheets, s)
		if err := im.openGroups(l.Layers, s); err != nil {
			return err
		}
	}
	return nil
}

// tileAt returns the tile that holds a pixel. What is absurdly far, or no number, lands off any map.
func (d *document) tileAt(p point) image.Point {
	along := func(pixels float64, side int) int {
		if tiles := math.Floor(pixels / float64(side)); math.Abs(tiles) <= farthest {
			return int(tiles)
		}
		return 4 * farthest
	}
	return image.Pt(along(p.X, d.TileWidth), along(p.Y, d.TileHeight))
}

// filled yields each cell that has a tile, moved by the offset to the nearest whole tile.
func (im *importer) filled(s sheet) iter.Seq2[image.Point, gid] {
	shift := im.doc.nearestCorner(s.offset)
	return func(yield func(image.Point, gid) bool) {
		for _, b := range s.blocks {
			corner := image.Point(b.corner).Add(shift)
			for i, cell := range b.cells {
				if cell.upright() != 0 && !yield(corner.Add(image.Pt(i%b.width, i/b.width)), cell.upright()) {
					return
				}
			}
		}
	}
}

// extent is the map's own size or, for an infinite one, the box around its tiles and objects.
func (im *importer) extent() (image.Rectangle, error) {
	if !im.doc.Infinite {
		return image.Rect(0, 0, im.doc.Width, im.doc.Height), nil
	}
	var box image.Rectangle
	for _, s := range im.sheets {
		for at := range im.filled(s) {
			if s.assigned != skipped && !at.In(box) {
				box = box.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1))
			}
		}
	}
	for _, m := range im.markers {
		if at := im.doc.tileAt(m.middle()); len(m.Polyline) == 0 {
			var area image.Rectangle
			if m.class == terrainClass {
				area = im.doc.box(m.outline())
			}
			if area.Empty() {
				area = image.Rect(at.X, at.Y, at.X+1, at.Y+1)
			}
			box = box.Union(area)
		}
	}
	if box.Empty() {
		return image.Rect(0, 0, 1, 1), nil
	}
	if box.Min != (image.Point{}) {
		im.notef("the map is infinite, so it is cut to its contents: [0, 0] is Tiled's [%d, %d]", box.Min.X, box.Min.Y)
	}
	return box, checkSize(box.Dx(), box.Dy())
}

func (im *importer) paintLayers() error {
	bounds, err := im.extent()
	if err != nil {
		return err
	}
	im.canvas = newCanvas(bounds)
	for _, s := range im.sheets {
		if s.assigned != skipped {
			im.paintLayer(s)
		}
	}
	return nil
}

func (im *importer) paintLayer(s sheet) {
	unknown, outside, misplaced := 0, 0, noClass
	var last gid
	var tile meaning
	for at, cell := range im.filled(s) {
		if cell != last {
			last, tile = cell, im.tilesets.find(cell).meaning
			misplaced = cmp.Or(misplaced, tile.class)
		}
		terrain := s.assigned
		if terrain == unassigned {
			terrain = cmp.Or(tile.terrain, s.named.terrain)
		}
		if terrain == unassigned {
			unknown++
		} else if !im.canvas.paint(at, terrain) {
			outside++
		}
	}
	if misplaced != noClass && s.assigned == unassigned {
		im.notef("the layer %s has tiles of the class %s, which count only as tile objects in an object layer", jsonfile.Quote(s.Name), misplaced)
	}
	if unknown > 0 {
		im.notef("the layer %s has cells with no terrain (%d), which are left out; assign it with --layer %s, or floor, platform, water, wall or none",
			jsonfile.Quote(s.Name), unknown, jsonfile.Quote(s.Name+"=road"))
	}
	if outside > 0 {
		im.notef("the layer %s has cells off the map (%d), which are left out", jsonfile.Quote(s.Name), outside)
	}
}
