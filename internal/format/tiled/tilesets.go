package tiled

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"crawler/internal/format/jsonfile"
)

// tile is what a tileset says of one of its tiles.
type tile struct {
	class      string
	properties properties
	// meaning comes from its class and its properties.
	meaning meaning
	size    point
	set     *tileset
}

// catalog is a tileset that has been read.
type catalog struct {
	tiles map[gid]tile
	// plain stands for the tiles of which it says nothing.
	plain tile
}

// numbered is a tileset in a map or a template, with the number that its first tile has there.
type numbered struct {
	first gid
	catalog
}

// tilesets are in the order of their numbers.
type tilesets []numbered

// find looks in the last tileset that starts at or below the number.
func (sets tilesets) find(g gid) tile {
	g = g.upright()
	i := sort.Search(len(sets), func(i int) bool { return sets[i].first > g }) - 1
	if g == 0 || i < 0 {
		return tile{}
	}
	if t, ok := sets[i].tiles[g-sets[i].first]; ok {
		return t
	}
	return sets[i].plain
}

// readTilesets reads those of a map or a template. A map can do without, so nothing here is an error.
func (im *importer) readTilesets(listed []tileset, from string) (sets tilesets) {
	for _, set := range listed {
		if set.Source == "" {
			sets = append(sets, numbered{set.FirstGID, im.catalogOf(&set, from)})
			continue
		}
		name := resolve(from, set.Source)
		c, known := im.catalogs[name]
		if external := new(tileset); !known && im.load("tileset", name, external) {
			c = im.catalogOf(external, name)
		}
		im.catalogs[name] = c
		sets = append(sets, numbered{set.FirstGID, c})
	}
	slices.SortStableFunc(sets, func(a, b numbered) int { return cmp.Compare(a.first, b.first) })
	return sets
}

func (im *importer) catalogOf(set *tileset, from string) catalog {
	if picture := cmp.Or(set.Picture.Source, set.Image); picture != "" && !im.files.exists(resolve(from, picture)) {
		im.notef("the tileset picture %s is missing; the import does not need it", jsonfile.Quote(picture))
	}
	c := catalog{map[gid]tile{}, tile{set: set, size: point{float64(set.TileWidth), float64(set.TileHeight)}}}
	for _, info := range set.Tiles {
		t := tile{class: cmp.Or(info.Class, info.Type), properties: info.Properties.heritable(objectKeys(), from), set: set}
		picture := cmp.Or(info.Picture, &tmxPicture{})
		t.size.X = float64(cmp.Or(info.Width, picture.Width, info.ImageWidth, set.TileWidth))
		t.size.Y = float64(cmp.Or(info.Height, picture.Height, info.ImageHeight, set.TileHeight))
		t.meaning = im.tileMeaning(info.ID, t)
		c.tiles[info.ID] = t
	}
	return c
}

func (im *importer) tileMeaning(id gid, t tile) meaning {
	m, all := meaningOf(t.class), im.complete(t.properties, t.class, []string{"terrain", "entry"})
	if named, ok := all.get("terrain"); ok {
		if m.terrain = terrainNamed(named.text()); m.terrain == unassigned {
			im.notef("tile %d of a tileset has the unknown terrain %s", id, jsonfile.Quote(named.text()))
		}
	}
	if number, ok := all.get("entry"); ok && m.terrain.isEntry() {
		if m.terrain = entryNumbered(number.text()); m.terrain == unassigned {
			im.notef("the entry of tile %d of a tileset must be from 1 to 9, not %s", id, jsonfile.Quote(number.text()))
		}
	}
	return m
}

// corner returns the top left of an object that shows the tile, measured from the object's own place.
func (t tile) corner(size point) point {
	if t.set == nil {
		return point{0, -size.Y}
	}
	anchor, alignment := point{0.5, 0.5}, t.set.Alignment
	if alignment == "" || alignment == "unspecified" {
		alignment = "bottomleft"
	}
	if strings.HasSuffix(alignment, "left") {
		anchor.X = 0
	} else if strings.HasSuffix(alignment, "right") {
		anchor.X = 1
	}
	if strings.HasPrefix(alignment, "top") {
		anchor.Y = 0
	} else if strings.HasPrefix(alignment, "bottom") {
		anchor.Y = 1
	}
	// The tileset's drawing offset grows with the object.
	offset := cmp.Or(t.set.Offset, &point{})
	return point{size.X * (offset.X/max(t.size.X, 1) - anchor.X), size.Y * (offset.Y/max(t.size.Y, 1) - anchor.Y)}
}
