package snake

import (
	"testing"

	"crawler/internal/client/gfx"
	"crawler/internal/client/render3d"
	rules "crawler/internal/tavern/snake"
)

func TestThePauseBarHidesNoCell(t *testing.T) {
	for _, screen := range []gfx.Rect{gfx.R(0, 0, 1280, 720), gfx.R(0, 0, 1280, 1600), gfx.R(0, 0, 2560, 720)} {
		var p render3d.Painter
		p.Begin(gfx.Canvas{}, camera(screen, render3d.Vec{}, 1))
		nearEdge, _ := p.Project(place(rules.Cell{Y: rules.Rows - 1}).Add(render3d.V(0, 0, 0.5)))
		if bar := belowTheBoard(screen, 580); bar.Y < nearEdge.Y || bar.Bottom() > screen.Bottom() {
			t.Errorf("in %v the bar is at %v, and the board ends at %v", screen, bar, nearEdge.Y)
		}
	}
}
