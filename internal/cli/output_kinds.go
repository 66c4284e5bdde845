package cli

import (
	"bytes"
	"encoding/binary"
	"encoding/xml"
	"image"
	"image/png"
	"regexp"
	"slices"
	"strings"

	json "github.com/goccy/go-json"

	"crawler/content"
	"crawler/internal/client/scenery"
	"crawler/internal/format/jsonfile"
	"crawler/internal/lab/tune"
	"crawler/internal/play/descent"
)

// fileKind is what a command writes, and so all that it may replace. Each kind knows the files of every release.
type fileKind struct {
	// noun ends the sentence "it is not".
	noun string
	// matches is given no more than the start of a large file.
	matches func(data []byte) bool
}

// A saved game or run is known by its start, so that one that was cut short may be replaced too.
var (
	savedGameFile    = fileKind{"a saved game", regexp.MustCompile(`^\s*\{[^{]*"kind":\s*"crawler-save"`).Match}
	savedDescentFile = fileKind{"a saved descent", descent.IsSave}
	savedRunFile     = fileKind{"a run that 'crawler balance --save' wrote", regexp.MustCompile(`^\s*\{[^{]*"kind":\s*"crawler-balance"`).Match}
	csvReportFile    = fileKind{"a table that 'crawler balance --csv' wrote", regexp.MustCompile(`^\x{feff}?kind,against,map,character,`).Match}
	htmlReportFile   = fileKind{"a page that 'crawler balance --html' wrote", regexp.MustCompile(`^<!doctype html>(\s*<(html|head|meta)[^>]*>)*\s*<title>Crawler balance report<`).Match}
	tunedPackFile    = fileKind{"a pack as 'crawler tune' wrote it", tune.IsPack}
	tiledMapFile     = fileKind{"a Tiled map", isTiledMap}
)

func isTiledMap(data []byte) bool {
	var root struct {
		XMLName   xml.Name `xml:"map"`
		Type      string   `xml:"-" json:"type"`
		TileWidth int      `xml:"tilewidth,attr" json:"tilewidth"`
	}
	text := jsonfile.Text(data)
	if strings.HasPrefix(strings.TrimSpace(text), "{") {
		return json.Unmarshal([]byte(text), &root) == nil && root.Type == "map" && root.TileWidth > 0
	}
	return xml.Unmarshal([]byte(text), &root) == nil && root.TileWidth > 0
}

// tilesetFile is a picture of the tileset's size that no paint program has saved since.
func tilesetFile(size image.Point) fileKind {
	return fileKind{"the tileset that 'crawler map export' wrote", func(data []byte) bool { return barePNGSize(data) == size }}
}

// mapPictureFile has no mark, so it is known by its make: opaque, bare, a whole number of tiles, and no picture of the packs.
func mapPictureFile(library *content.Library) fileKind {
	return fileKind{"a picture that 'crawler map render' drew", func(data []byte) bool {
		const colorTypeAt, opaqueColor = 25, 2
		return scenery.IsOverviewSize(barePNGSize(data)) && data[colorTypeAt] == opaqueColor &&
			!slices.ContainsFunc(library.UsedAssets(), func(ref content.Ref) bool {
				asset, _ := library.Open(ref) // One that cannot be read is not this file.
				return bytes.Equal(asset, data)
			})
	}}
}

// barePNGSize returns the size of a PNG that holds only pixels, as Go writes one. Paint programs and cameras add other chunks.
func barePNGSize(data []byte) image.Point {
	const afterHeader, chunkFrame = 33, 12
	config, err := png.DecodeConfig(bytes.NewReader(data))
	for at := afterHeader; err == nil && at+chunkFrame <= len(data); at += chunkFrame + int(binary.BigEndian.Uint32(data[at:])) {
		if chunk := string(data[at+4 : at+8]); chunk == "IEND" {
			return image.Pt(config.Width, config.Height)
		} else if chunk != "IDAT" {
			break
		}
	}
	return image.Point{}
}
