package field

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/components"
	"crawler/ecs"
	"crawler/internal/client/gfx"
)

// ground is the terrain, painted once for each size, in the background. Until a
// new painting is done, the old one is stretched.
type ground struct {
	picture *ebiten.Image
	// painted is the picture's pixels to a tile, and pending those of the one being painted.
	painted, pending float64
	done             chan *image.RGBA
	sharp            bool
}

const (
	widestPainting = 4096
	sketchWidth    = 320
	// dimming holds the ground back, so that figures and flickering light stand out from it.
	dimming = 0.84
)

func (v *View) refreshGround() {
	g, longest := &v.ground, max(v.Camera.size.X, v.Camera.size.Y)
	want := min(v.Camera.tile, widestPainting/longest)
	if g.picture == nil {
		g.painted = sketchWidth / longest
		g.picture = ebiten.NewImageFromImage(v.scene.Paint(g.painted))
		// The true painting takes every core, so it waits until this first frame has been shown.
		return
	}
	select {
	case painting := <-g.done:
		g.picture.Deallocate()
		g.picture, g.painted, g.done = ebiten.NewImageFromImage(painting), g.pending, nil
	default:
	}
	if g.sharp = g.painted == want; !g.sharp && g.done == nil {
		done := make(chan *image.RGBA, 1)
		g.pending, g.done = want, done
		go func() { done <- v.scene.Paint(want) }()
	}
}

func (v *View) drawGround(port gfx.Rect) {
	origin, size := v.Camera.origin, v.Camera.size.Mul(v.Camera.tile)
	area, brightness := gfx.R(origin.X, origin.Y, size.X, size.Y), v.Options.Brightness*dimming
	// Only the margins are filled: without a GPU, each pass over the whole field costs a good part of a frame.
	backdrop := gfx.FromPack(&v.theme.Backdrop, gfx.Black).Shade(brightness)
	v.canvas.Fill(gfx.R(port.X, port.Y, port.W, area.Y-port.Y), backdrop)
	v.canvas.Fill(gfx.R(port.X, area.Bottom()-1, port.W, port.Bottom()-area.Bottom()+1), backdrop)
	v.canvas.Fill(gfx.R(port.X, port.Y, area.X-port.X, port.H), backdrop)
	v.canvas.Fill(gfx.R(area.Right()-1, port.Y, port.Right()-area.Right()+1, port.H), backdrop)
	v.canvas.Image(v.ground.picture, area, gfx.White.Shade(brightness))
}

// flicker wavers between 0 and 1.
func (v *View) flicker(seed float64) float64 {
	t := v.idle + seed*17
	return 0.5 + 0.25*math.Sin(t*7.3) + 0.15*math.Sin(t*12.7+1) + 0.1*math.Sin(t*2.1)
}

func (v *View) drawLamps() {
	for i, light := range v.scene.Lights {
		if light.Height > 0 {
			tint := gfx.FromPack(&light.Color, gfx.White).Shade(0.1 + 0.5*v.flicker(float64(i)))
			v.canvas.Illuminate(v.screen(gfx.V(light.X, light.Y)), v.px(min(light.Radius*0.45, 2)), tint)
		}
	}
}

// drawLights brightens the painted ground where lamps flicker, and around whatever glows.
func (v *View) drawLights(w *ecs.World) {
	v.drawLamps()
	const maxGlows = 80
	glows := 0
	for _, kind := range [...]components.Kind{components.Hero, components.Tower, components.Totem, components.NPC, components.Trap, components.Patch, components.Enemy} {
		for _, e := range w.All(kind) {
			look := e.Def().Look
			if glows == maxGlows {
				break
			}
			if look.Glow == nil && kind != components.Hero || !e.Alive() {
				continue
			}
			glows++
			radius := 1.7 * math.Sqrt(look.Size.Float())
			if kind == components.Hero {
				radius = 3.4
			} else if kind == components.Tower || common(e.Def()) {
				// These come in heaps, whose light adds up.
				radius *= 0.65
			}
			tint := gfx.FromPack(look.Glow, warmLight).Shade(0.55 + 0.3*v.flicker(scatter(e.ID(), 0)))
			v.canvas.Illuminate(v.screen(v.place(e)), v.px(radius), tint)
		}
	}
	v.drawEffects(asLight)
}

var warmLight = gfx.Hex(0xffd9a0)

func (v *View) drawHalos() {
	for i, light := range v.scene.Lights {
		if light.Height > 0 {
			waver := v.flicker(float64(i))
			radius := v.px(0.95 + 0.25*waver)
			v.canvas.Glow(v.screen(gfx.V(light.X, light.Y-light.Height)), radius, radius, gfx.FromPack(&light.Color, gfx.White).Light(0.25+0.15*waver))
		}
	}
}
