package descent

import (
	"math"

	"crawler/content"
	"crawler/internal/client/gfx"
	"crawler/internal/client/render3d"
	"crawler/internal/client/shell"
)

// art returns one of the pictures that are drawn for these screens.
func art(name string) content.Ref { return content.Ref("base:art/descent/" + name + ".png") }

// stageOf returns the part of the window in which a screen is laid out.
func stageOf(s *shell.Shell) gfx.Rect {
	return gfx.Around(s.Bounds().Centre(), shell.DesignWidth, shell.DesignHeight)
}

// The hall's measures. Its back wall meets its floor at floorLine, from the top of the stage.
const (
	floorLine               = 420
	wall, wide, eye, focal  = -5.0, 40.0, 4.6, 900.0
	distance, torchAltitude = 19.0, 5.3
)

var (
	firelight = gfx.Hex(0xff9a48)
	pillars   = [...]float64{-21, -12.6, -4.2, 4.2, 12.6, 21}
)

// hall is the torchlit room behind every screen, in the stone of a theme.
type hall struct {
	render3d.Painter
	backdrop render3d.Backdrop
	theme    *content.Theme
	depth    float64
}

// newHall lights a hall for its depth, from 0 to 1: by cold daylight near the top, and from below at the bottom.
func newHall(theme *content.Theme, depth float64) *hall {
	h := &hall{theme: theme, depth: depth}
	air := gfx.Hex(0x9cc0ff).Mix(gfx.Hex(0x70e0b0), min(1, 2*depth)).Mix(gfx.Hex(0xff4838), max(0, 2*depth-1))
	h.Ambient = gfx.FromPack(&theme.Ambient, gfx.White).Mix(air, 0.6).Shade(0.27)
	for _, x := range pillars {
		h.Lamps = append(h.Lamps, render3d.Lamp{At: render3d.V(x, torchAltitude+0.6, wall+2.2), Tint: firelight.Shade(1.55), Reach: 3.7})
	}
	h.Lamps = append(h.Lamps, render3d.Lamp{At: render3d.V(0, 7-5.5*depth, 0), Tint: air.Shade(0.9), Reach: 8})
	return h
}

func (h *hall) paint() {
	grey := gfx.Hex(0x847c94)
	stone, flags := gfx.FromPack(&h.theme.Wall.Color, grey).Mix(grey, 0.4), gfx.FromPack(&h.theme.Platform.Color, grey).Mix(grey, 0.55)
	h.Face(render3d.V(-wide, 24, wall), render3d.V(2*wide, 0, 0), render3d.V(0, -24.1, 0), render3d.Masonry(stone, 0.8))
	h.Face(render3d.V(-wide, 0, wall), render3d.V(2*wide, 0, 0), render3d.V(0, 0, 18), render3d.Masonry(flags, 1.15))
	dressed := render3d.Masonry(stone.Mix(gfx.White, 0.12), 1.05)
	h.Box(render3d.V(-wide, 0, wall), render3d.V(wide, 0.55, wall+0.2), dressed)
	for _, x := range pillars {
		h.Box(render3d.V(x-0.85, 0, wall), render3d.V(x+0.85, 0.7, wall+0.7), dressed)
		h.Box(render3d.V(x-0.6, 0.7, wall), render3d.V(x+0.6, 24, wall+0.45), dressed)
	}
}

// draw covers the window. At a light of 0 the torches are out.
func (h *hall) draw(s *shell.Shell, light float64) {
	stage := stageOf(s)
	camera := render3d.Camera{
		Eye: render3d.V(0, eye, wall+distance), Target: render3d.V(0, eye, wall), Focal: focal,
		Centre: gfx.V(stage.Centre().X, stage.Y+floorLine-eye*focal/distance),
	}
	h.backdrop.Draw(&h.Painter, s.Canvas, camera, s.Settings.Brightness*(0.35+0.65*light), h.paint)
	for i, x := range pillars {
		at, size := h.Project(render3d.V(x, torchAltitude, wall+0.5))
		s.Glow(at.Up(0.6*size), 2*size, 2*size, firelight.Light(0.35*light*flicker(s.Time+float64(i))))
		frame := gfx.Walk + gfx.Frame((int(s.Time*9)+2*i)%6)
		s.Sprite(gfx.Sprite{Ref: "base:art/props/torch.anim.png", Frame: frame, At: at, Anchor: gfx.Middle, Size: 2.4 * size, Tint: gfx.White.Fade(3 * light)})
	}
	drawMotes(s, s.Bounds(), 28, firelight.Light(light))
}

// drawHero stands a hero on the floor. It strikes a pose in the first moments of an age.
func drawHero(s *shell.Shell, hero *content.Character, feet gfx.Vec, size, age float64) {
	frame := gfx.Frame(int(s.Time*2) % 2)
	if step := age / 0.12; step < 4 {
		frame = gfx.Attack + gfx.Frame(max(0, step))
	}
	s.Glow(feet, size*0.8, size*0.22, gfx.FromPack(hero.Glow, firelight).Light(0.3))
	s.Sprite(gfx.Sprite{Ref: hero.Graphic, Frame: frame, At: feet, Anchor: gfx.Feet, Size: size, Tint: gfx.White})
}

func flicker(time float64) float64 { return 1 + 0.12*math.Sin(time*9) + 0.08*math.Sin(time*14.3) }
