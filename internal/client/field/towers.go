package field

import (
	"math"
	"strconv"

	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/ui"
)

// metals are the colours of the first levels: bronze, silver and gold.
var metals = [...]gfx.Color{gfx.Hex(0xd08a50), gfx.Hex(0xdde6f5), ui.Gold}

// drawPlinth gives a tower a plain square of its own, which parts it from its neighbours and from a lit floor.
func (v *View) drawPlinth(tower *ecs.Entity) {
	line := max(1, math.Round(v.px(0.04)))
	r := v.Camera.TileRect(tower.Tile())
	v.canvas.Fill(r, ui.Night.Fade(0.85))
	v.canvas.Fill(r.Inset(line, line), gfx.Hex(0x66607e))
}

// drawLevel puts a stud on a tower's base for each level, or a number if they would not fit.
func (v *View) drawLevel(tower *ecs.Entity) {
	const maxStuds = 4
	def, foot := tower.Def().Tower, v.screen(vec(tower.At()).Up(-0.36))
	level, side := def.Tier(), max(2, math.Round(v.px(0.13)))
	switch {
	case level == 1 && len(def.Upgrades) == 0:
	case level > maxStuds:
		v.canvas.Pie(foot, v.px(0.26), 1, ui.Night)
		v.label(strconv.Itoa(level), foot, 0.45, ui.Gold)
	default:
		gap := math.Round(side / 2.5)
		width := float64(level)*(side+gap) - gap
		stud := gfx.R(math.Round(foot.X-width/2), math.Round(foot.Y-side/2), side, side)
		v.canvas.Fill(gfx.R(stud.X, stud.Y, width, side).Inset(-gap, -gap), ui.Night)
		for i := range level {
			v.canvas.Fill(stud.Move(float64(i)*(side+gap), 0), metals[min(level, len(metals))-1])
		}
	}
}

// drawGear hangs a tower's items at its side.
func (v *View) drawGear(w *ecs.World, tower *ecs.Entity) {
	at := vec(tower.At()).Add(gfx.V(0.3, 0))
	for item := range w.Gear(tower) {
		v.canvas.Pie(v.screen(at), v.px(0.22), 1, ui.Night.Fade(0.8))
		v.canvas.Picture(item.Def().Item.Graphic, gfx.Around(v.screen(at), v.px(0.46), v.px(0.46)), gfx.White)
		at = at.Up(0.4)
	}
}

// drawChoice marks what is selected or pointed at: a tower's tile, or a ring at another's feet.
func (v *View) drawChoice(e *ecs.Entity, tint gfx.Color) {
	line := max(1.5, v.px(0.08))
	if e.Def().Tower == nil {
		v.canvas.Arc(v.screen(v.place(e).Up(-0.1)), v.px(0.65), line, 1, tint)
		return
	}
	r := v.Camera.TileRect(e.Tile()).Inset(-line, -line)
	for _, edge := range [...]gfx.Rect{r.CutTop(line, 0), r.CutBottom(line, 0), r.CutLeft(line, 0), r.CutRight(line, 0)} {
		v.canvas.Fill(edge, tint)
	}
}
