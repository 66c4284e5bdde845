package tiled

import (
	"image"
	"image/color"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"
)

const tilesetColumns = 5

func tilesetSize() image.Point {
	return image.Pt(tilesetColumns, len(palette)/tilesetColumns).Mul(tileSide)
}

// Tileset draws the tiles of an exported map: a colour for each terrain, with its letter.
func Tileset() image.Image {
	picture := image.NewRGBA(image.Rectangle{Max: tilesetSize()})
	for i, terrain := range []Terrain(palette) {
		tile := image.Rect(0, 0, tileSide, tileSide).Add(image.Pt(i%tilesetColumns, i/tilesetColumns).Mul(tileSide))
		ground, ink := terrain.color(), color.NRGBA{A: 60}
		if terrain.isEntry() || terrain == objective {
			ink.A = 255
		}
		draw.Draw(picture, tile, image.NewUniform(ground), image.Point{}, draw.Src)
		drawLetter(picture, tile, rune(terrain), ink)
	}
	return picture
}

// color is the same in every theme, as a theme's own are often too dark and alike to edit by.
func (t Terrain) color() color.RGBA {
	if t.isEntry() {
		return [...]color.RGBA{
			{255, 110, 90, 255}, {90, 200, 255, 255}, {150, 240, 110, 255}, {240, 130, 255, 255}, {255, 170, 60, 255},
			{90, 240, 210, 255}, {170, 150, 255, 255}, {255, 170, 190, 255}, {235, 235, 235, 255},
		}[t-firstEntry]
	}
	return map[Terrain]color.RGBA{
		wall: {48, 46, 58, 255}, road: {176, 146, 100, 255}, floor: {106, 142, 88, 255},
		platform: {126, 130, 148, 255}, water: {52, 104, 168, 255}, objective: {255, 220, 80, 255},
	}[t]
}

// drawLetter centres a letter in a box, at the largest whole scale that fits.
func drawLetter(picture draw.Image, box image.Rectangle, letter rune, ink color.Color) {
	face := basicfont.Face7x13
	glyph := image.NewRGBA(image.Rect(0, 0, face.Width, face.Height))
	(&font.Drawer{Dst: glyph, Src: image.NewUniform(ink), Face: face, Dot: fixed.P(0, face.Ascent)}).DrawString(string(letter))
	size := glyph.Rect.Size().Mul(box.Dy() / face.Height)
	to := image.Rectangle{Max: size}.Add(box.Min).Add(box.Size().Sub(size).Div(2))
	draw.NearestNeighbor.Scale(picture, to, glyph, glyph.Rect, draw.Over, nil)
}
