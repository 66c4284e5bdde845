package tiled

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	json "github.com/goccy/go-json"

	"crawler/content"
	"crawler/maps"
)

// TileSide is the size of an exported tile, in pixels.
const TileSide = 32

// Palette gives the letter of every terrain, in the rows of an exported tileset's picture.
func Palette() []string { return []string{"#.,_~", "O1234", "56789"} }

// ExportTMX writes a map in Tiled's XML. It expects a picture of the Palette at the path given, relative to itself.
func ExportTMX(m *content.Map, picture string) ([]byte, error) {
	data, err := xml.MarshalIndent(export(m, picture), "", " ")
	// The encoder leaves an empty list's element in, and escapes the line ends of the rows.
	data = bytes.ReplaceAll(data, []byte("<properties></properties>"), nil)
	if head, rest, ok := bytes.Cut(data, []byte("<data ")); ok {
		data = slices.Concat(head, []byte("<data "), bytes.Replace(rest, []byte("&#xA;"), []byte("\n"), len(m.Tiles)+1))
	}
	return slices.Concat([]byte(xml.Header), data, []byte("\n")), err
}

// ExportJSON is ExportTMX in Tiled's JSON.
func ExportJSON(m *content.Map, picture string) ([]byte, error) {
	data, err := json.Marshal(export(m, picture))
	return append(data, '\n'), err
}

// exporter numbers the layers and objects of a document as it adds them.
type exporter struct{ document }

func export(m *content.Map, picture string) *document {
	e := &exporter{document{
		Type: "map", Version: "1.8", Orientation: "orthogonal", RenderOrder: "right-down",
		Width: m.Grid().Width(), Height: m.Grid().Height(), TileWidth: TileSide, TileHeight: TileSide,
		NextLayerID: 1, NextObjectID: 1, Properties: mapProperties(m), Tilesets: []tileset{paletteTileset(picture)},
	}}
	e.addTerrain(m.Tiles)
	e.addObjects("props", "#b9d48a", e.props(m.Props))
	e.addObjects("lights", "#ffe680", e.lights(m.Lights))
	e.addObjects("routes", "#ffffff", e.routes(m))
	e.addObjects("traps", "#ff5a4a", e.traps(m.Traps))
	e.addObjects("npcs", "#5ae0ff", e.npcs(m.NPCs))
	var start []object
	if m.Start != nil {
		start = append(start, e.square(startClass, "start", *m.Start))
	}
	e.addObjects("start", "#6aff7a", start)
	return &e.document
}

// mapProperties lists even the fields that are empty, so that Tiled offers them.
func mapProperties(m *content.Map) properties {
	var kit []string
	for _, id := range m.Kit {
		kit = append(kit, string(id))
	}
	all := properties{
		typed("id", "", m.ID), typed("name", "", m.Name), typed("description", "", m.Description), typed("link", "", m.Link),
		typed("theme", "", m.Theme), typed("dungeon", boolType, m.Dungeon), typed("rules", "", m.Rules), typed("waves", "", m.Waves),
		typed("gold", intType, m.Gold), typed("lives", intType, m.Lives), typed("kit", "", strings.Join(kit, ", ")),
	}
	for _, field := range [...]struct {
		key   string
		value any
		set   bool
	}{
		{"abilities", m.Abilities, len(m.Abilities) > 0}, {"takes", m.Takes, len(m.Takes) > 0},
		{"immune", m.Immune, len(m.Immune) > 0}, {"hidden", m.Hidden, m.Hidden.Computed()},
	} {
		if written, err := json.MarshalWithOption(field.value, json.DisableHTMLEscape()); err == nil && field.set {
			all = append(all, typed(field.key, "", string(written)))
		}
	}
	return all
}

func typed(name, kind string, value any) property {
	return property{Name: name, Type: kind, Value: text(fmt.Sprint(value))}
}

func paletteTileset(picture string) tileset {
	rows := Palette()
	palette, size := strings.Join(rows, ""), image.Pt(len(rows[0]), len(rows)).Mul(TileSide)
	set := tileset{
		FirstGID: 1, Name: "crawler", TileWidth: TileSide, TileHeight: TileSide, TileCount: len(palette), Columns: len(rows[0]),
		Picture: tmxPicture{picture, size.X, size.Y}, Image: picture, ImageWidth: size.X, ImageHeight: size.Y,
	}
	for i, terrain := range []Terrain(palette) {
		set.Tiles = append(set.Tiles, tileInfo{ID: gid(i), Properties: properties{typed("terrain", "", terrain)}})
	}
	return set
}

func (e *exporter) add(l layer) {
	l.ID, l.Opacity, l.Visible = e.NextLayerID, 1, true
	e.NextLayerID++
	e.Layers = append(e.Layers, l)
}

func (e *exporter) addTerrain(rows []string) {
	palette, lines := strings.Join(Palette(), ""), make([]string, len(rows))
	for y, row := range rows {
		cells := make([]string, len(row))
		for x, letter := range []byte(row) {
			cells[x] = strconv.Itoa(1 + strings.IndexByte(palette, letter))
		}
		lines[y] = strings.Join(cells, ",")
	}
	csv := "\n" + strings.Join(lines, ",\n") + "\n"
	e.add(layer{XMLName: xml.Name{Local: "layer"}, Type: "tilelayer", Name: "terrain", Width: e.Width, Height: e.Height,
		Cells: &tmxCells{Encoding: "csv", Text: csv}, Data: json.RawMessage("[" + csv + "]")})
}

func (e *exporter) addObjects(name, color string, objects []object) {
	e.add(layer{XMLName: xml.Name{Local: "objectgroup"}, Type: "objectgroup", Name: name, Color: color, Objects: objects})
}

// square is an object that fills one tile.
func (e *exporter) square(c class, name string, at maps.Tile, given ...property) object {
	e.NextObjectID++
	return object{ID: e.NextObjectID - 1, Name: name, Type: string(c), Visible: true, Rotation: new(0.0), Properties: given,
		X: float64(at.X * TileSide), Y: float64(at.Y * TileSide), Width: TileSide, Height: TileSide}
}

// owner is a trap or an NPC, and the lever or chest that it may point at.
func (e *exporter) owner(c class, id content.ID, at maps.Tile, owned class, ownedAt *maps.Tile) []object {
	if ownedAt == nil {
		return []object{e.square(c, string(id), at)}
	}
	target := e.square(owned, string(owned), *ownedAt)
	return []object{target, e.square(c, string(id), at, typed(string(owned), objectType, target.ID))}
}

func (e *exporter) traps(traps []content.PlacedTrap) (objects []object) {
	for _, t := range traps {
		objects = append(objects, e.owner(trapClass, t.Trap, t.At, leverClass, t.Lever)...)
	}
	return objects
}

func (e *exporter) npcs(npcs []content.PlacedNPC) (objects []object) {
	for _, n := range npcs {
		objects = append(objects, e.owner(npcClass, n.NPC, n.At, chestClass, n.Chest)...)
		if stops, err := json.Marshal(n.Patrol); err == nil && len(n.Patrol) > 0 {
			npc := &objects[len(objects)-1]
			npc.Properties = append(npc.Properties, typed("patrol", "", string(stops)))
		}
	}
	return objects
}

func lightProperties(l content.Light) properties {
	return properties{typed("color", colorType, fmt.Sprintf("#ff%02x%02x%02x", l.Color.R, l.Color.G, l.Color.B)), typed("radius", floatType, l.Radius)}
}

func (e *exporter) lights(lights []content.PlacedLight) (objects []object) {
	for _, l := range lights {
		objects = append(objects, e.square(lightClass, "", l.At, lightProperties(l.Light)...))
	}
	return objects
}

func (e *exporter) props(props []content.PlacedProp) (objects []object) {
	for _, p := range props {
		given := properties{typed("graphic", "", p.Graphic), typed("size", floatType, p.Size)}
		if p.Flame != 0 {
			given = append(given, typed("flame", floatType, p.Flame))
		}
		if p.Light != nil {
			given = append(given, lightProperties(*p.Light)...)
		}
		name, _, _ := strings.Cut(string(p.Graphic)[strings.LastIndexAny(string(p.Graphic), ":/")+1:], ".")
		objects = append(objects, e.square(propClass, name, p.At, given...))
	}
	return objects
}

// routeEnd returns the objective that is the shortest way on from a route's last waypoint.
func routeEnd(m *content.Map, r content.Route, from maps.Tile) maps.Tile {
	mover, objectives := maps.Walker, m.Grid().Objectives()
	if len(objectives) == 1 {
		return objectives[0]
	}
	if r.Flying {
		mover = maps.Flyer
	}
	if len(r.Via) > 0 {
		from = r.Via[len(r.Via)-1]
	}
	way := slices.Concat(objectives[:1], maps.NewGraph(m.Grid(), mover).Path(nil, from, objectives...))
	return way[len(way)-1]
}

// routes draws each from its entry to the objective, whose two ends an import takes off again.
func (e *exporter) routes(m *content.Map) (objects []object) {
	gates := m.Grid().Gates()
	for _, r := range m.Routes {
		from := gates[slices.IndexFunc(gates, func(g maps.Gate) bool { return g.Entry == r.Entry })].At
		name := map[bool]string{false: "ground", true: "air"}[r.Flying]
		line := e.square(routeClass, name, from, typed("share", floatType, r.Share), typed("flying", boolType, r.Flying))
		line.X, line.Y, line.Width, line.Height = line.X+TileSide/2, line.Y+TileSide/2, 0, 0
		for _, t := range slices.Concat([]maps.Tile{from}, r.Via, []maps.Tile{routeEnd(m, r, from)}) {
			line.Polyline = append(line.Polyline, point{float64((t.X - from.X) * TileSide), float64((t.Y - from.Y) * TileSide)})
		}
		objects = append(objects, line)
	}
	return objects
}
