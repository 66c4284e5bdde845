package main

import (
	"context"
	"fmt"
	"image"
	"image/draw"
)

// A scene is a picture that fills most of the window.
const (
	sceneViewBox            = "0 0 960 720"
	sceneWidth, sceneHeight = 1920, 1440
)

func parseScene(name string, root *element) (*drawing, error) {
	if got := root.attr("viewBox"); got != sceneViewBox {
		return nil, fmt.Errorf("viewBox is %q, want %q for a scene", got, sceneViewBox)
	}
	return &drawing{name: name, root: root, layout: layoutScene, frameSide: sceneHeight}, nil
}

// bakeScene keeps six bits of each channel. 256 colours would show bands, and eight bits make a larger file.
func (d *drawing) bakeScene(ctx context.Context) (*picture, error) {
	scene, err := d.renderWhole(ctx)
	if err != nil {
		return nil, err
	}
	for i, value := range scene.Pix {
		scene.Pix[i] = value&^3 | value>>6
	}
	return &picture{image: scene, drawing: d}, nil
}

// renderWhole renders a drawing of one frame that is painted to its edges.
func (d *drawing) renderWhole(ctx context.Context) (*image.RGBA, error) {
	still, err := rasterize(ctx, d.frameSVG(0), d.bounds().Size())
	if err != nil {
		return nil, fmt.Errorf("%s.svg: %w", d.name, err)
	}
	whole := image.NewRGBA(d.bounds())
	draw.Draw(whole, whole.Rect, still, image.Point{}, draw.Src)
	return whole, nil
}
