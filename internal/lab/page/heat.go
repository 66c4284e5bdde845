package page

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"html/template"
	"image"
	"image/jpeg"
	"math"
	"slices"

	"crawler/content"
	"crawler/internal/lab/balance"
)

// picture is a map with its heat. Its size is in tiles.
type picture struct {
	Width, Height int
	Source        template.URL
	Deaths, Leaks layer
}

// layer is one kind of heat.
type layer struct {
	Marks []mark
	// Max is the count on the hottest tile, in an average game.
	Max float64
}

type mark struct {
	X, Y             int
	Color            string
	Opacity, PerGame float64
}

// ramp is the colours from faint to hot, as the style sheet's keys show them.
type ramp [3][3]float64

var (
	deathRamp = ramp{{0x8a, 0x4c, 0xe0}, {0xff, 0x9a, 0x3c}, {0xff, 0xf6, 0xc8}}
	leakRamp  = ramp{{0x8c, 0x1c, 0x3c}, {0xf0, 0x3c, 0x50}, {0xff, 0xb4, 0xa8}}
)

func (r ramp) at(heat float64) string {
	from := min(int(2*heat), 1)
	mix := func(i int) int { return int(r[from][i] + (r[from+1][i]-r[from][i])*(2*heat-float64(from))) }
	return fmt.Sprintf("#%02x%02x%02x", mix(0), mix(1), mix(2))
}

func pictureOf(library *content.Library, paint Painter, m *content.Map, heat balance.Heat, games int) (picture, error) {
	const maxSide, maxTile = 1100, 64
	p := picture{Width: m.Grid().Width(), Height: m.Grid().Height()}
	side := min(maxTile, maxSide/max(p.Width, p.Height))
	theme := library.Themes.GetOrFirst(m.Theme)
	if theme == nil {
		return p, errors.New("the content has no theme to draw its maps in")
	}
	drawn := paint(m, theme, side)
	fade(drawn)
	var file bytes.Buffer
	err := jpeg.Encode(&file, drawn, &jpeg.Options{Quality: 80})
	p.Source = template.URL("data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(file.Bytes()))
	p.Deaths = layerOf(heat, games, deathRamp, func(s balance.HeatTile) int { return s.Deaths })
	p.Leaks = layerOf(heat, games, leakRamp, func(s balance.HeatTile) int { return s.Leaks })
	return p, err
}

// fade takes most of the colour out of a picture, or lava and torchlight would pass for heat.
func fade(picture *image.RGBA) {
	for pixel := range slices.Chunk(picture.Pix, 4) {
		grey := (3*int(pixel[0]) + 6*int(pixel[1]) + int(pixel[2])) / 10
		for i := range 3 {
			pixel[i] = uint8((2*grey + int(pixel[i])) / 3)
		}
	}
}

func layerOf(heat balance.Heat, games int, colors ramp, count func(balance.HeatTile) int) (l layer) {
	highest := 0
	for _, spot := range heat {
		highest = max(highest, count(spot))
	}
	l.Max = float64(highest) / float64(games)
	for _, spot := range heat {
		if n := count(spot); n > 0 {
			// The root keeps one killing ground from washing out the rest.
			warmth := math.Sqrt(float64(n) / float64(highest))
			l.Marks = append(l.Marks, mark{spot.At.X, spot.At.Y, colors.at(warmth), math.Round(min(95, 15+130*warmth)) / 100, float64(n) / float64(games)})
		}
	}
	return l
}
