package field

import (
	"fmt"
	"math"
	"slices"

	"crawler/components"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/ui"
	"crawler/maps"
)

// routePreview is the ground routes as they would be with one tile closed, or opened if it is closed now.
type routePreview struct {
	routes *maps.Network
	at     maps.Tile
	towers []maps.Tile
}

func (p *routePreview) with(w *ecs.World, at maps.Tile) *maps.Network {
	towers := make([]maps.Tile, 0, len(p.towers))
	for _, tower := range w.Each(ecs.Query{With: components.HasBlocker}) {
		towers = append(towers, tower.Tile())
	}
	if p.routes == nil || p.at != at || !slices.Equal(towers, p.towers) {
		*p = routePreview{w.Map().NewNetwork(maps.Walker), at, towers}
		for _, tile := range towers {
			p.routes.SetBlocked(tile, true)
		}
		p.routes.SetBlocked(at, !slices.Contains(towers, at))
	}
	return p.routes
}

// drawRoutes runs dots along the lanes: round ones for walkers, and stars for flyers.
func (v *View) drawRoutes(w *ecs.World, marks *Marks) {
	ground, tint := w.Ground(), gfx.Hex(0xfff0c8)
	if planned := v.planned(w, marks.Ghost); planned != nil {
		ground = planned
		v.drawPlannedRoutes(w, planned)
	}
	if len(marks.Lanes)+len(marks.Later) == 0 {
		return
	}
	type stride struct {
		from, to maps.Tile
		flying   bool
	}
	drawn, phase := map[stride]bool{}, math.Mod(v.idle*1.1, 1)
	for k, lane := range slices.Concat(marks.Lanes, marks.Later) {
		strength := 1.0
		if k >= len(marks.Lanes) {
			strength = 0.3
		}
		routes, flying := ground, v.field.Lanes()[lane].Flying
		if flying {
			routes = w.Air()
		}
		path := routes.Path(lane)
		for i := 1; i < len(path); i++ {
			if s := (stride{path[i-1], path[i], flying}); !drawn[s] {
				drawn[s] = true
				at := v.screen(tileVec(s.from).Lerp(tileVec(s.to), phase))
				if flying {
					v.canvas.Spark(at.Up(v.px(0.3)), v.px(0.3), 0, ui.Blue)
				} else {
					v.canvas.Glow(at, v.px(0.3), v.px(0.3), gfx.Black.Fade(0.45*strength))
					v.canvas.Glow(at, v.px(0.19), v.px(0.19), tint.Shade(1.5).Fade(strength))
				}
			}
		}
	}
	v.drawForecast(w, marks.Forecast)
}

// planned returns the ground routes as the ghost would leave them, or nil if it is in nobody's way.
func (v *View) planned(w *ecs.World, g Ghost) *maps.Network {
	if !g.Allowed || !maps.Walker.Crosses(w.Grid().At(g.At)) {
		return nil
	}
	old := w.Standing(g.At)
	if closed := old != nil && old.Has(components.HasBlocker); closed == (g.Def.Components()&components.HasBlocker != 0) {
		return nil
	}
	return v.previewing.with(w, g.At)
}

// detour is the walkers' route that a ghost would change the most, with its lengths in tiles.
type detour struct {
	now, then float64
}

func (d detour) gain() float64 { return d.then - d.now }

// detour gives the shortest route if none would change, since that is the one to lengthen.
func (v *View) detour(w *ecs.World, planned *maps.Network) (best detour, found bool) {
	for i, lane := range v.field.Lanes() {
		if lane.Flying {
			continue
		}
		d := detour{maps.PathLength(w.Ground().Path(i)).Float(), maps.PathLength(planned.Path(i)).Float()}
		if more := math.Abs(d.gain()) - math.Abs(best.gain()); !found || more > 0.01 || more > -0.01 && d.now < best.now {
			best, found = d, true
		}
	}
	return best, found
}

func (d detour) String() string {
	if d.gain() <= -0.05 {
		return fmt.Sprintf("Route %.1f tiles (−%.1f)", d.then, -d.gain())
	}
	if d.gain() < 0.05 {
		return fmt.Sprintf("Route %.1f tiles, no longer", d.now)
	}
	return fmt.Sprintf("Route %.1f tiles (+%.1f)", d.then, d.gain())
}

// drawPlannedRoutes draws the walkers' routes as lines, over a grey trace of the parts that they would give up.
func (v *View) drawPlannedRoutes(w *ecs.World, planned *maps.Network) {
	for _, stroke := range [...]struct {
		routes *maps.Network
		width  float64
		tint   gfx.Color
	}{{w.Ground(), 0.09, gfx.Hex(0xc8c0c8)}, {planned, 0.26, gfx.Hex(0x12321c)}, {planned, 0.13, ui.Green}} {
		for i, lane := range v.field.Lanes() {
			if lane.Flying {
				continue
			}
			for path := stroke.routes.Path(i); len(path) > 1; path = path[1:] {
				v.canvas.Line(v.screen(tileVec(path[0])), v.screen(tileVec(path[1])), v.px(stroke.width), stroke.tint)
			}
		}
	}
}

// drawDetour says, above the ghost, how long the walkers' route would be.
func (v *View) drawDetour(w *ecs.World, ghost Ghost) {
	planned := v.planned(w, ghost)
	if planned == nil {
		return
	}
	d, found := v.detour(w, planned)
	if !found {
		return
	}
	style := ui.Label.Sized(math.Round(max(13, v.Camera.port.H/44))).In(ui.Parchment)
	if d.gain() >= 0.05 {
		style = style.In(ui.Green)
	}
	// It keeps its distance, so as not to hide the bend that it measures.
	text := d.String()
	r := gfx.Around(v.screen(tileVec(ghost.At).Up(2.4)).Up(style.Size), v.canvas.TextWidth(text, style)+style.Size*1.4, style.Size*1.7).Within(v.Camera.port)
	v.canvas.Pill(gfx.V(r.X+r.H/2, r.Centre().Y), gfx.V(r.Right()-r.H/2, r.Centre().Y), r.H/2, ui.Night)
	v.canvas.Text(text, r, style)
}
