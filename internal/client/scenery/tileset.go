package scenery

import (
	"image"
	"image/color"
	"unicode"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"
)

// Tileset draws rows of a map's letters as plain tiles to edit with: a colour for each terrain, with its letter.
func Tileset(rows []string, side int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, len(rows[0])*side, len(rows)*side))
	for y, row := range rows {
		for x, letter := range row {
			tile, ink := image.Rect(0, 0, side, side).Add(image.Pt(x, y).Mul(side)), color.NRGBA{A: 60}
			if unicode.IsDigit(letter) || letter == 'O' {
				ink.A = 255
			}
			draw.Draw(picture, tile, image.NewUniform(LetterColor(letter)), image.Point{}, draw.Src)
			drawLetter(picture, tile, letter, ink)
		}
	}
	return picture
}

// LetterColor is the colour of a tile's letter. It is the same in every theme, as a theme's own are often too dark and alike to edit by.
func LetterColor(letter rune) color.RGBA {
	return map[rune]color.RGBA{
		'#': {48, 46, 58, 255}, '.': {176, 146, 100, 255}, ',': {106, 142, 88, 255},
		'_': {126, 130, 148, 255}, '~': {52, 104, 168, 255}, 'O': {255, 220, 80, 255},
		'1': {255, 110, 90, 255}, '2': {90, 200, 255, 255}, '3': {150, 240, 110, 255},
		'4': {240, 130, 255, 255}, '5': {255, 170, 60, 255}, '6': {90, 240, 210, 255},
		'7': {170, 150, 255, 255}, '8': {255, 170, 190, 255}, '9': {235, 235, 235, 255},
	}[letter]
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
