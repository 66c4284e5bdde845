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
	Class        string     `xml:"class,attr,omitempty" json:"class,omitempty"`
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
	// Alignment and Offset place the objects that show its tiles.
	Alignment string `xml:"objectalignment,attr,omitempty" json:"objectalignment,omitempty"`
	Offset    *point `xml:"tileoffset" json:"tileoffset,omitempty"`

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

	// A tile with a picture of its own has that picture's size, or the size of the part that it shows.
	Width       int         `xml:"width,attr,omitempty" json:"width,omitempty"`
	Height      int         `xml:"height,attr,omitempty" json:"height,omitempty"`
	Picture     *tmxPicture `xml:"image" json:"-"`
	ImageWidth  int         `xml:"-" json:"imagewidth,omitempty"`
	ImageHeight int         `xml:"-" json:"imageheight,omitempty"`
}

// layer holds tiles, objects or other layers. In TMX its element's name says which, and in JSON its Type.
type layer struct {
	XMLName xml.Name `json:"-"`
	Type    string   `xml:"-" json:"type"`
	ID      int      `xml:"id,attr" json:"id"`
	Name    string   `xml:"name,attr" json:"name"`
	Class   string   `xml:"class,attr,omitempty" json:"class,omitempty"`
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
	Rotation   *float64   `xml:"rotation,attr,omitempty" json:"rotation,omitempty"` // A 0 that is written overrides a template.
	Visible    bool       `xml:"-" json:"visible"`
	Properties properties `xml:"properties>property" json:"properties,omitempty"`
	Polyline   points     `xml:"polyline,omitempty" json:"polyline,omitempty"`
	Polygon    points     `xml:"polygon,omitempty" json:"polygon,omitempty"`
	Ellipse    present    `xml:"ellipse,omitempty" json:"ellipse,omitempty"`
	Capsule    present    `xml:"capsule,omitempty" json:"capsule,omitempty"`
	Text       *struct{}  `xml:"text" json:"text,omitempty"`
}

func (o *object) ownClass() string { return cmp.Or(o.Class, o.Type) }

// present is an empty element in TMX, and true in JSON.
type present bool

// UnmarshalXML notes that the element is there.
func (p *present) UnmarshalXML(d *xml.Decoder, _ xml.StartElement) error {
	*p = true
	return d.Skip()
}

type point struct {
	X float64 `xml:"x,attr" json:"x"`
	Y float64 `xml:"y,attr" json:"y"`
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
		*p = append(*p, point{x, y})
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
