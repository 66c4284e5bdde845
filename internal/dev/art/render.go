package main

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os/exec"
	"strconv"
	"strings"
)

// picture is a baked drawing.
type picture struct {
	// image is the still or the sheet of frames.
	image image.Image
	// cutFrames lists the frames whose paint reaches their edge.
	cutFrames []int

	drawing *drawing
}

// bake renders every frame with rsvg-convert. The same source and the same
// rsvg-convert always give the same picture.
func (d *drawing) bake(ctx context.Context) (*picture, error) {
	if d.layout == layoutScene {
		return d.bakeScene(ctx)
	}
	if d.layout == layoutTiles {
		return d.bakeTiles(ctx)
	}
	sheet := image.NewRGBA(d.bounds())
	picture := &picture{drawing: d}
	rendered := map[string]image.Image{}
	for frame := range d.frames() {
		svg := d.frameSVG(frame)
		if svg == "" {
			continue
		}
		if rendered[svg] == nil {
			still, err := rasterize(ctx, svg, d.cell(0).Size())
			if err != nil {
				return nil, fmt.Errorf("%s.svg, frame %d: %w", d.name, frame, err)
			}
			rendered[svg] = still
		}
		draw.Draw(sheet, d.cell(frame), rendered[svg], image.Point{}, draw.Src)
		if touchesEdge(sheet, d.cell(frame)) {
			picture.cutFrames = append(picture.cutFrames, frame)
		}
	}
	picture.image = quantize(sheet)
	return picture, nil
}

func rasterize(ctx context.Context, svg string, size image.Point) (image.Image, error) {
	var complaints bytes.Buffer
	command := exec.CommandContext(ctx, "rsvg-convert", "--width", strconv.Itoa(size.X), "--height", strconv.Itoa(size.Y))
	command.Stdin = strings.NewReader(svg)
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("rsvg-convert (from librsvg2-bin): %w %s", err, bytes.TrimSpace(complaints.Bytes()))
	}
	return png.Decode(bytes.NewReader(out))
}

func touchesEdge(img image.Image, cell image.Rectangle) bool {
	const faint = 0x4000 // the tail of a glow may run off unnoticed
	painted := func(x, y int) bool {
		_, _, _, alpha := img.At(cell.Min.X+x, cell.Min.Y+y).RGBA()
		return alpha > faint
	}
	last := cell.Dx() - 1
	for i := range cell.Dx() {
		if painted(i, 0) || painted(i, last) || painted(0, i) || painted(last, i) {
			return true
		}
	}
	return false
}
