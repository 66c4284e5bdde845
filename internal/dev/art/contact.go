package main

import (
	"image"
	"image/color"
	"path"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"
)

const (
	contactWidth = 1600
	labelHeight  = 14
	fieldSide    = 44 // a frame's size on the field at 1280x720
)

// contactSheet lays pictures on a dark warm ground, cell pixels wide. It shows
// either each first frame, with a copy at field size, or a row of all frames.
func contactSheet(pictures []*picture, cell int, allFrames bool) *image.RGBA {
	tile := image.Pt(cell+fieldSide, max(cell, fieldSide)+labelHeight)
	columns := max(1, min(len(pictures), contactWidth/tile.X))
	if allFrames {
		tile.X, columns = cell*frameCount, 1
	}
	rows := (len(pictures) + columns - 1) / columns
	sheet := image.NewRGBA(image.Rect(0, 0, columns*tile.X, rows*tile.Y))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(color.RGBA{0x5e, 0x48, 0x3a, 0xff}), image.Point{}, draw.Src)
	for i, p := range pictures {
		corner := image.Pt(i%columns*tile.X, i/columns*tile.Y)
		if allFrames {
			for frame := range p.drawing.frames() {
				p.paint(sheet, frame, corner.Add(image.Pt(frame*cell, 0)), cell)
			}
		} else {
			p.paint(sheet, 0, corner, cell)
			p.paint(sheet, 0, corner.Add(image.Pt(cell, tile.Y-labelHeight-fieldSide)), fieldSide)
		}
		label := font.Drawer{Dst: sheet, Src: image.White, Face: basicfont.Face7x13, Dot: fixed.P(corner.X+4, corner.Y+tile.Y-4)}
		label.DrawString(path.Base(p.drawing.name))
	}
	return sheet
}

func (p *picture) paint(sheet draw.Image, frame int, corner image.Point, side int) {
	draw.BiLinear.Scale(sheet, image.Rect(0, 0, side, side).Add(corner), p.image, p.drawing.cell(frame), draw.Over, nil)
}
