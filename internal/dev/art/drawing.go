package main

import (
	"fmt"
	"image"
	"strings"
)

const viewBox = "-8 -10 80 80"

// The layout of an animation sheet.
const (
	gridSide   = 4
	frameCount = gridSide * gridSide

	firstLoopFrame   = 2
	firstAttackFrame = 8
	firstHurtFrame   = 12

	// A tower that aims uses the last row for its separate pieces.
	baseFrame      = 12
	headFrame      = 13
	firedHeadFrame = 14
)

// layout says which frames a drawing fills.
type layout string

const (
	layoutStill  layout = "still"
	layoutLoop   layout = "loop"
	layoutFigure layout = "figure"
	layoutScene  layout = "scene"
	layoutTiles  layout = "tiles"
)

// drawing is one parsed SVG source.
type drawing struct {
	// name is the path under svg/ without its extension: "figures/goblin".
	name string

	root      *element
	layout    layout
	frameSide int
	// tiles is how many a strip of them holds.
	tiles int
}

func parseDrawing(name string, source []byte) (*drawing, error) {
	root, err := parseElements(source)
	if err != nil {
		return nil, err
	}
	if layout(root.attr("data-anim")) == layoutScene {
		return parseScene(name, root)
	}
	d := &drawing{name: name, root: root, layout: layout(root.attr("data-anim"))}
	if d.layout == layoutTiles {
		if d.tiles, err = tilesIn(root); err != nil {
			return nil, err
		}
	} else if got := root.attr("viewBox"); got != viewBox {
		return nil, fmt.Errorf("viewBox is %q, want %q", got, viewBox)
	}
	moves, err := markParts(root)
	if err != nil {
		return nil, err
	}
	switch d.layout {
	case "":
		d.layout = usualLayout(name, moves)
	case layoutStill, layoutLoop, layoutFigure, layoutTiles:
	default:
		return nil, fmt.Errorf("data-anim is %q, want still, loop, figure, scene or tiles", d.layout)
	}
	switch size := root.attr("data-size"); size {
	case "", "128":
		d.frameSide = 128
	case "256":
		d.frameSide = 256
	case "512":
		d.frameSide = 512
	default:
		return nil, fmt.Errorf("data-size is %q, want 128, 256 or 512", size)
	}
	return d, nil
}

func usualLayout(name string, moves bool) layout {
	switch folder, _, _ := strings.Cut(name, "/"); {
	case folder == "figures":
		return layoutFigure
	case folder == "towers" || folder == "traps" || moves:
		return layoutLoop
	}
	return layoutStill
}

// fileName is the slash-separated path of the baked picture under the pack's art/.
func (d *drawing) fileName() string {
	if d.frames() == 1 {
		return d.name + ".png"
	}
	return d.name + ".anim.png"
}

func (d *drawing) frames() int {
	if d.layout == layoutStill || d.layout == layoutScene || d.layout == layoutTiles {
		return 1
	}
	return frameCount
}

func (d *drawing) bounds() image.Rectangle {
	if d.layout == layoutScene {
		return image.Rect(0, 0, sceneWidth, sceneHeight)
	}
	if d.layout == layoutTiles {
		return image.Rect(0, 0, d.tiles*d.frameSide, d.frameSide)
	}
	last := d.cell(d.frames() - 1)
	return image.Rectangle{Max: last.Max}
}

func (d *drawing) cell(frame int) image.Rectangle {
	corner := image.Pt(frame%gridSide, frame/gridSide).Mul(d.frameSide)
	return image.Rect(0, 0, d.frameSide, d.frameSide).Add(corner)
}
