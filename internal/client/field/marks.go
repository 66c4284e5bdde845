package field

import (
	"math"
	"slices"
	"strconv"

	"crawler/components"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/ui"
	"crawler/internal/play/match"
	"crawler/maps"
)

// Marks is what the player is pointing at, planning or asking about.
type Marks struct {
	Selected, Hovered *ecs.Entity
	Ghost             Ghost
	Rings             []Ring
	Partners          []Partner
	// Sites outlines the tiles that are of a terrain for which it returns true.
	Sites func(maps.Terrain) bool
	// Wanted are the tiles that a lesson points at.
	Wanted []maps.Tile
	// Lanes are the routes to show, and Later those to show faintly.
	Lanes, Later []int
	Forecast     *match.Forecast
	// Incoming lists what the next wave sends by each entry that it uses.
	Incoming []Party
	Omens    []Omen
	// Greeting names what the map would do to the ghost.
	Greeting string
	// Ruled holds the sites on which the map would give the tower in hand a status, and its stacks there.
	Ruled map[maps.Tile]int
	// Bare leaves out the labels, for a field that is only scenery.
	Bare bool
}

// Party is the enemies that come by one entry.
type Party struct {
	Entry, Count int
	Boss         bool
}

// Ghost is a tower or trap that is about to be placed.
type Ghost struct {
	Def     *ecs.Def
	At      maps.Tile
	Allowed bool
}

func (v *View) drawFloorMarks(w *ecs.World, marks *Marks) {
	if marks.Sites != nil {
		for tile, terrain := range w.Grid().Tiles() {
			if r := v.Camera.TileRect(tile); marks.Sites(terrain) && w.Standing(tile) == nil && v.Camera.tile > 8 && v.Camera.port.Inset(-r.W, -r.H).Has(r.Centre()) {
				site := gfx.Hex(0x58e060).Fade(0.26)
				if stacks := marks.Ruled[tile]; stacks > 0 {
					site = OmenColor.Fade(min(0.6, 0.36+0.04*float64(stacks)))
				}
				if v.canvas.Round(r.Inset(1.5, 1.5), v.px(0.16), site, site); terrain == maps.Floor {
					v.canvas.Outline(r.Inset(1.5, 1.5), v.px(0.16), max(1, v.px(0.045)), ui.Gold.Fade(0.7), ui.Gold.Fade(0.7))
				}
			}
		}
	}
	for _, tile := range marks.Wanted {
		r, fill := v.Camera.TileRect(tile).Inset(1.5, 1.5), ui.Gold.Fade(0.6+0.2*math.Sin(v.idle*4))
		v.canvas.Round(r, v.px(0.16), fill, fill)
		v.canvas.Outline(r, v.px(0.16), max(2, v.px(0.07)), gfx.White, ui.Gold)
	}
	for _, tower := range w.All(components.Tower) {
		v.drawPlinth(tower)
	}
	v.drawRoutes(w, marks)
	v.drawOmenWays(marks.Omens)
	for _, ring := range marks.Rings {
		v.drawRing(ring)
	}
	if marks.Ghost.Def != nil {
		tint := ui.Green
		if !marks.Ghost.Allowed {
			tint = ui.Red
		}
		v.canvas.Outline(v.Camera.TileRect(marks.Ghost.At), v.px(0.16), 2, tint, tint)
	}
	v.drawWindups(w)
	v.drawRetreats(w)
	v.drawRallyPoints(w, marks.Selected)
	if hero := w.Hero(); hero.Alive() {
		v.canvas.Arc(v.screen(v.place(hero).Up(-0.15)), v.px(0.55), max(1.5, v.px(0.07)), 1, ui.Blue.Fade(0.75))
		if post := hero.Walker().Post; len(hero.Walker().Path) > 0 {
			v.canvas.Picture(gfx.Icon("flag"), v.Camera.TileRect(post).Move(v.px(0.2), -v.px(0.35)), gfx.White)
		}
	}
	for i, e := range [...]*ecs.Entity{marks.Selected, marks.Hovered} {
		if e != nil {
			v.drawChoice(e, ui.Gold.Fade(1-0.4*float64(i)))
		}
	}
}

// drawRallyPoints plants a flag where each owner's troops gather, with a line to that of the one selected.
func (v *View) drawRallyPoints(w *ecs.World, selected *ecs.Entity) {
	for _, e := range w.Each(ecs.Query{With: components.HasCaster, Without: components.HasRoute}) {
		if caster := e.Caster(); caster.Rallied {
			at := tileVec(caster.Rally)
			if e == selected {
				v.canvas.Line(v.screen(vec(e.At())), v.screen(at), max(1.5, v.px(0.07)), ui.Gold.Fade(0.6))
			}
			v.canvas.Arc(v.screen(at), v.px(0.5), max(1.5, v.px(0.07)), 1, ui.Gold.Fade(0.7))
			v.icon("flag", v.screen(at.Add(gfx.V(0.25, -0.45))), 1.1)
		}
	}
}

// drawRetreats traces the way out of the first few enemies that are heading back to their entry.
func (v *View) drawRetreats(w *ecs.World) {
	const maxTraced, maxSteps = 3, 400
	traced, phase := 0, math.Mod(v.idle*2, 1)
	for _, e := range w.All(components.Enemy) {
		route := e.Route()
		if !route.Retreating {
			continue
		}
		at := route.To()
		for range maxSteps {
			move, leads := w.RoutesOf(e).Next(int(route.Lane), int(route.Leg), at)
			if !leads || at == v.field.Lanes()[route.Lane].At {
				break
			}
			v.canvas.Glow(v.screen(tileVec(at).Lerp(tileVec(at.Step(move.Heading)), phase)), v.px(0.24), v.px(0.24), gfx.Hex(0xff4a40).Shade(1.5))
			at = at.Step(move.Heading)
		}
		if traced++; traced == maxTraced {
			return
		}
	}
}

// drawForecast traces the lanes by which enemies would leak.
func (v *View) drawForecast(w *ecs.World, forecast *match.Forecast) {
	if forecast == nil {
		return
	}
	for _, lane := range forecast.LeakLanes {
		for path := w.LanePath(lane); len(path) > 1; path = path[1:] {
			v.canvas.Line(v.screen(tileVec(path[0])), v.screen(tileVec(path[1])), v.px(0.13), gfx.Hex(0xff4a40).Fade(0.85))
		}
	}
}

// drawFalls marks the floor where enemies would die. Those that fall close together share a mark, with their count.
func (v *View) drawFalls(forecast *match.Forecast) {
	type heap struct {
		at    gfx.Vec
		count int
	}
	var heaps []heap
	for _, fall := range forecast.Falls {
		at := vec(fall.At)
		if i := slices.IndexFunc(heaps, func(h heap) bool { return h.at.Sub(at).Len() < 1.7 }); i >= 0 {
			heaps[i].count++
		} else {
			heaps = append(heaps, heap{at, 1})
		}
	}
	for _, h := range heaps {
		at := v.screen(h.at)
		v.canvas.Pie(at, v.px(0.4), 1, gfx.Hex(0x12321c).Fade(0.9))
		v.canvas.Arc(at, v.px(0.4), max(1, v.px(0.05)), 1, ui.Green)
		v.icon("skull", at, 0.56)
		if h.count > 1 {
			v.label(strconv.Itoa(h.count), at.Add(gfx.V(v.px(0.42), v.px(0.32))), 0.5, ui.Green)
		}
	}
}
