package field

import (
	"math"

	"crawler/components"
	"crawler/content"
	"crawler/internal/client/gfx"
	"crawler/maps"
)

// findWater lists some of the water tiles, spread over all of it.
func (v *View) findWater() {
	const limit = 60
	var all []gfx.Vec
	for tile, terrain := range v.field.Grid().Tiles() {
		if terrain == maps.Water {
			all = append(all, tileVec(tile))
		}
	}
	for range min(limit, len(all)/2) {
		v.water = append(v.water, all[v.sparks.IntN(len(all))])
	}
}

// drawGlints keeps water and lava moving.
func (v *View) drawGlints() {
	tint := gfx.FromPack(&v.theme.Water.Accent, gfx.White)
	for i, at := range v.water {
		id := components.ID(i)
		age := math.Mod(v.idle*0.35+scatter(id, 0), 1)
		centre := v.screen(at.Add(gfx.V((age-0.5)*0.35, (scatter(id, 0.3)-0.5)*0.4)))
		strength := math.Sin(age * math.Pi)
		if i < len(v.water)/3 || v.theme.Water.Pattern == content.PatternIce {
			v.canvas.Spark(centre, v.px(0.3)*strength*strength, 0, tint.Light(strength))
		} else {
			v.canvas.Glow(centre, v.px(0.25+0.3*age), v.px(0.08), tint.Light(0.7*strength))
		}
	}
}

// drawMotes lets embers, dust or fireflies rise from each lamp, in its colour.
func (v *View) drawMotes() {
	const maxLamps = 64
	for i, light := range v.scene.Lights[:min(len(v.scene.Lights), maxLamps)] {
		id := components.ID(i + 1)
		cycle, age := math.Modf(v.idle*0.3 + scatter(id, 0))
		sway := math.Sin(cycle*2.4+float64(i))*age*1.3 + 0.15*math.Sin(v.idle*2+float64(i))
		at := v.screen(gfx.V(light.X+sway, light.Y-light.Height-age*1.8))
		v.canvas.Glow(at, v.px(0.13), v.px(0.13), gfx.FromPack(&light.Color, gfx.White).Light(1.6*math.Sin(age*math.Pi)))
	}
}
