// Package tiled carries maps between packs and other tools: it imports Tiled
// and Moving AI files, and exports to Tiled.
//
// It judges only whether a file can be read. Whether the map in it can be
// played is left to the pack loader, so both give the same verdict.
package tiled

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"strconv"
	"strings"

	json "github.com/goccy/go-json"

	"crawler/internal/format/jsonfile"
)

// document is a Tiled map. These types read and write both TMX and JSON.
type document struct {
	XMLName      xml.Name   `xml:"map" json:"-"`
	Type         string     `xml:"-" json:"type"`
	Version      text       `xml:"version,attr" json:"version"`
	Orientation  string     `xml:"orientation,attr" json:"orientation"`
	RenderOrder  string     `xml:"renderorder,attr" json:"renderorder"`
	Width        int        `xml:"width,attr" json:"width"`
	Height       int        `xml:"height,attr" json:"height"`
	TileWidth    int        `xml:"tilewidth,attr" json:"tilewidth"`
	TileHeight   int        `xml:"tileheight,attr" json:"tileheight"`
	Infinite     bool       `xml:"infinite,attr,omitempty" json:"infinite"`
	NextLayerID  int        `xml:"nextlayerid,attr" json:"nextlayerid"`
	NextObjectID int        `xml:"nextobjectid,attr" json:"nextobjectid"`
	Properties   properties `xml:"properties>property" json:"properties"`
	Tilesets     []tileset  `xml:"tileset" json:"tilesets"`
	Layers       []layer    `xml:",any" json:"layers"`
}

// tileset is one in a map or in a file of its own.
type tileset struct {
	FirstGID   gid        `xml:"firstgid,attr" json:"firstgid"`
	Source     string     `xml:"source,attr,omitempty" json:"source,omitempty"`
	Name       string     `xml:"name,attr" json:"name"`
	TileWidth  int        `xml:"tilewidth,attr" json:"tilewidth"`
	TileHeight int        `xml:"tileheight,attr" json:"tileheight"`
	TileCount  int        `xml:"tilecount,attr" json:"tilecount"`
	Columns    int        `xml:"columns,attr" json:"columns"`
	Tiles      []tileInfo `xml:"tile" json:"tiles"`

	// TMX has the picture as an element, and JSON as three keys.
	Picture     tmxPicture `xml:"image" json:"-"`
	Image       string     `xml:"-" json:"image"`
	ImageWidth  int        `xml:"-" json:"imagewidth"`
	ImageHeight int        `xml:"-" json:"imageheight"`
}

type tmxPicture struct {
	Source string `xml:"source,attr"`
	Width  int    `xml:"width,attr"`
	Height int    `xml:"height,attr"`
}

// tileInfo is what a tileset says of one tile. Tiled 1.9 alone wrote "class" for "type".
type tileInfo struct {
	ID         gid        `xml:"id,attr" json:"id"`
	Type       string     `xml:"type,attr,omitempty" json:"type,omitempty"`
	Class      string     `xml:"class,attr,omitempty" json:"class,omitempty"`
	Properties properties `xml:"properties>property" json:"properties,omitempty"`
}

// layer holds tiles, objects or other layers. In TMX its element's name says which, and in JSON its Type.
type layer struct {
	XMLName xml.Name `json:"-"`
	Type    string   `xml:"-" json:"type"`
	ID      int      `xml:"id,attr" json:"id"`
	Name    string   `xml:"name,attr" json:"name"`
	Color   string   `xml:"color,attr,omitempty" json:"color,omitempty"`
	Width   int      `xml:"width,attr,omitempty" json:"width,omitempty"`
	Height  int      `xml:"height,attr,omitempty" json:"height,omitempty"`
	OffsetX float64  `xml:"offsetx,attr,omitempty" json:"offsetx,omitempty"`
	OffsetY float64  `xml:"offsety,attr,omitempty" json:"offsety,omitempty"`
	Opacity float64  `xml:"-" json:"opacity"`
	Visible bool     `xml:"-" json:"visible"`
	Objects []object `xml:"object" json:"objects,omitempty"`
	Layers  []layer  `xml:",any" json:"layers,omitempty"`

	// TMX has the cells in an element, and JSON in keys of the layer.
	Cells       *tmxCells       `xml:"data" json:"-"`
	Encoding    string          `xml:"-" json:"encoding,omitempty"`
	Compression string          `xml:"-" json:"compression,omitempty"`
	Data        json.RawMessage `xml:"-" json:"data,omitempty"`
	Chunks      []chunk         `xml:"-" json:"chunks,omitempty"`
}

type tmxCells struct {
	Encoding    string    `xml:"encoding,attr"`
	Compression string    `xml:"compression,attr,omitempty"`
	Text        string    `xml:",chardata"`
	Tiles       []tmxCell `xml:"tile"`
	Chunks      []chunk   `xml:"chunk"`
}

type tmxCell struct {
	GID gid `xml:"gid,attr"`
}

// chunk is a rectangle of cells, still encoded.
type chunk struct {
	X      int             `xml:"x,attr" json:"x"`
	Y      int             `xml:"y,attr" json:"y"`
	Width  int             `xml:"width,attr" json:"width"`
	Height int             `xml:"height,attr" json:"height"`
	Text   string          `xml:",chardata" json:"-"`
	Tiles  []tmxCell       `xml:"tile" json:"-"`
	Data   json.RawMessage `xml:"-" json:"data"`
}

// object is a shape, measured in pixels.
type object struct {
	ID         int        `xml:"id,attr" json:"id"`
	Name       string     `xml:"name,attr,omitempty" json:"name"`
	Type       string     `xml:"type,attr,omitempty" json:"type"`
	Class      string     `xml:"class,attr,omitempty" json:"class,omitempty"`
	Template   string     `xml:"template,attr,omitempty" json:"template,omitempty"`
	GID        gid        `xml:"gid,attr,omitempty" json:"gid,omitempty"`
	X          float64    `xml:"x,attr" json:"x"`
	Y          float64    `xml:"y,attr" json:"y"`
	Width      float64    `xml:"width,attr,omitempty" json:"width"`
	Height     float64    `xml:"height,attr,omitempty" json:"height"`
	Rotation   float64    `xml:"rotation,attr,omitempty" json:"rotation"`
	Visible    bool       `xml:"-" json:"visible"`
	Properties properties `xml:"properties>property" json:"properties,omitempty"`
	Polyline   points     `xml:"polyline,omitempty" json:"polyline,omitempty"`
	Polygon    points     `xml:"polygon,omitempty" json:"polygon,omitempty"`
}

type point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// points are the corners of a line, relative to its object.
type points []point

type tmxPoints struct {
	Points string `xml:"points,attr"`
}

// UnmarshalXML reads points="0,0 32,64".
func (p *points) UnmarshalXML(d *xml.Decoder, start xml.StartElement) error {
	var element tmxPoints
	if err := d.DecodeElement(&element, &start); err != nil {
		return err
	}
	for pair := range strings.FieldsSeq(element.Points) {
		first, second, _ := strings.Cut(pair, ",")
		x, errX := strconv.ParseFloat(first, 64)
		y, errY := strconv.ParseFloat(second, 64)
		if cmp.Or(errX, errY) != nil {
			return fmt.Errorf("%s is not a point", jsonfile.Quote(pair))
		}
		if *p = append(*p, point{x, y}); len(*p) > maxCorners {
			break // No use is made of so long a line, so the rest would only take memory.
		}
	}
	return nil
}

// MarshalXML writes what UnmarshalXML reads.
func (p points) MarshalXML(e *xml.Encoder, start xml.StartElement) error {
	pairs := make([]string, len(p))
	for i, corner := range p {
		pairs[i] = fmt.Sprintf("%g,%g", corner.X, corner.Y)
	}
	return e.EncodeElement(tmxPoints{strings.Join(pairs, " ")}, start)
}

// text is any JSON value as TMX would have it: a string without its quotes, and the rest as written.
type text string

// UnmarshalJSON takes a value of any type.
func (t *text) UnmarshalJSON(data []byte) error {
	if len(data) > 0 && data[0] == '"' {
		return json.Unmarshal(data, (*string)(t))
	}
	*t = text(data)
	return nil
}

// The types of Tiled's properties that are not plain strings.
const (
	boolType   = "bool"
	intType    = "int"
	floatType  = "float"
	colorType  = "color"
	objectType = "object"
)

type property struct {
	Name  string `xml:"name,attr" json:"name"`
	Type  string `xml:"type,attr,omitempty" json:"type"`
	Value text   `xml:"value,attr" json:"value"`
	// Lines is where TMX keeps a value of several lines.
	Lines text `xml:",chardata" json:"-"`
}

func (p property) text() string { return string(cmp.Or(p.Value, p.Lines)) }

// MarshalJSON gives the value its own type.
func (p property) MarshalJSON() ([]byte, error) {
	value := p.text()
	if p.Type == "" || p.Type == colorType {
		value = quote(value)
	}
	return fmt.Appendf(nil, `{"name":%s,"type":%s,"value":%s}`, quote(p.Name), quote(cmp.Or(p.Type, "string")), value), nil
}

type properties []property

// get returns the first property with a value whose name is the key, in any case or spacing.
func (ps properties) get(key string) (property, bool) {
	key = jsonfile.Fold(key)
	for _, p := range ps {
		if p.text() != "" && jsonfile.Fold(p.Name) == key {
			return p, true
		}
	}
	return property{}, false
}
