package field

import (
	"math"
	"strconv"

	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/ui"
	"crawler/systems"
)

// OmenColor marks what is said of a map's coming event.
var OmenColor = gfx.Hex(0xff8ae0)

// Omen is a coming event of the map. Its places are always tagged, and its ways are drawn if it is near.
type Omen struct {
	systems.Omen
	Near bool
}

// drawOmenWays draws the routes that will open as moving dashes, and frames what will be touched.
func (v *View) drawOmenWays(omens []Omen) {
	phase := 0.45 * math.Mod(v.idle, 1)
	for _, omen := range omens {
		if !omen.Near {
			continue
		}
		for _, way := range omen.Ways {
			for ; len(way) > 1; way = way[1:] {
				from, to := v.screen(tileVec(way[0])), v.screen(tileVec(way[1]))
				from, to = from.Lerp(to, phase), from.Lerp(to, phase+0.55)
				v.canvas.Line(from, to, v.px(0.22), ui.Night)
				v.canvas.Line(from, to, v.px(0.12), OmenColor)
			}
		}
		for _, tile := range omen.Tiles {
			v.canvas.Outline(v.Camera.TileRect(tile).Inset(-1, -1), v.px(0.16), 2, OmenColor, OmenColor)
		}
	}
}

// drawOmenTags puts an event's wave under its places, once for those that lie together.
func (v *View) drawOmenTags(omens []Omen) {
	const maxTags, apart = 6, 4
	for _, omen := range omens {
		var sums [maxTags]gfx.Vec
		var counts [maxTags]float64
		for _, tile := range omen.Tiles {
			for i := range sums {
				if counts[i] == 0 || sums[i].Mul(1/counts[i]).Sub(tileVec(tile)).Len() < apart {
					sums[i], counts[i] = sums[i].Add(tileVec(tile)), counts[i]+1
					break
				}
			}
		}
		for i := 0; i < maxTags && counts[i] > 0; i++ {
			v.tag("Wave "+strconv.Itoa(omen.Wave), sums[i].Mul(1/counts[i]))
		}
	}
}

// tag hangs a few words under a place.
func (v *View) tag(text string, place gfx.Vec) {
	style := ui.Label.Sized(math.Round(max(12, v.px(0.54)))).In(OmenColor)
	at, half := v.screen(place.Up(-0.6)).Up(-0.75*style.Size), gfx.V(v.canvas.TextWidth(text, style)/2, 0)
	at = gfx.Around(at, 2*(half.X+style.Size), 2*style.Size).Within(v.Camera.port).Centre()
	v.canvas.Pill(at.Sub(half), at.Add(half), 0.75*style.Size+1, OmenColor)
	v.canvas.Pill(at.Sub(half), at.Add(half), 0.75*style.Size, ui.Night)
	v.canvas.Text(text, gfx.Around(at, 2*half.X+style.Size, style.Size), style)
}

// crumble shows the end of something that stood in the way.
func (v *View) crumble(e *ecs.Event, at gfx.Vec) {
	v.shake = max(v.shake, 0.7)
	v.add(effect{shape: corpse, from: at, picture: e.Def.Look.Graphic, size: v.actor(e.Who).tiles, life: 1.2, topples: true})
	v.add(effect{shape: shockwave, from: at, size: 3, tint: dust.Shade(0.5), life: 0.7})
	v.burst(effect{shape: smoke, from: at, size: 1.1, tint: dust.Shade(0.6), life: 2}, 12, 1.6, 0.8)
	v.burst(effect{shape: spark, from: at.Up(chest), size: 0.4, tint: warmLight, life: 0.7}, 3, 2, 0.3)
	v.speaker.Play("explosion", v.pan(e.At))
}
