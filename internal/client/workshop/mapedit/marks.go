package mapedit

import (
	"math"
	"slices"
	"strconv"

	"crawler/internal/author/edit"
	"crawler/internal/client/field"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/workshop/desk"
	"crawler/internal/client/workshop/draft"
	"crawler/maps"
)

// pen draws on the map, in pixels. unit is the pixels to one unit of the panels.
type pen struct {
	gfx.Canvas
	camera     *field.Camera
	unit, time float64
}

func (p pen) tile() float64 { return p.camera.TileRect(maps.Tile{}).W }

func (p pen) centre(at maps.Tile) gfx.Vec { return p.camera.TileRect(at).Centre() }

// badge is a disc with a label, which can be read at any zoom.
func (p pen) badge(at gfx.Vec, label string, tint gfx.Color) {
	radius := max(7.5*p.unit, min(11*p.unit, p.tile()*0.36))
	p.Pie(at, radius+1.5*p.unit, 1, ui.Night)
	p.Pie(at, radius, 1, tint)
	p.Text(label, gfx.Around(at, 4*radius, 2*radius), ui.Strong.Sized(math.Round(radius*1.45)).In(ui.Ink).Aligned(gfx.Centre))
}

func (p pen) frame(r gfx.Rect, tint gfx.Color) {
	p.Outline(r.Inset(-2*p.unit, -2*p.unit), 5*p.unit, 4*p.unit, ui.Night.Fade(0.6), ui.Night.Fade(0.6))
	p.Outline(r.Inset(-p.unit, -p.unit), 4*p.unit, 2*p.unit, tint, tint)
}

func (p pen) dashes(from, to maps.Tile, tint gfx.Color) {
	a, b := p.centre(from), p.centre(to)
	count := min(400, math.Ceil(b.Sub(a).Len()/(9*p.unit)))
	for i := 0.0; i < count; i++ {
		p.Line(a.Lerp(b, i/count), a.Lerp(b, (i+0.6)/count), 4*p.unit, ui.Night.Fade(0.6))
		p.Line(a.Lerp(b, i/count), a.Lerp(b, (i+0.6)/count), 2*p.unit, tint)
	}
}

func entryColor(entry int) gfx.Color { return desk.LetterColor('0' + rune(entry)) }

// drawTiles draws the plan, the grid, the mirrors' lines and the map's edge.
func (t *Tab) drawTiles(p pen) {
	whole := p.camera.TileRect(maps.Tile{})
	tile := whole.W
	whole.W, whole.H = tile*float64(t.Tiles.Width()), tile*float64(t.Tiles.Height())
	upright := func(x, width float64, tint gfx.Color) {
		p.Fill(gfx.R(whole.X+x-width/2, whole.Y, width, whole.H), tint)
	}
	level := func(y, width float64, tint gfx.Color) {
		p.Fill(gfx.R(whole.X, whole.Y+y-width/2, whole.W, width), tint)
	}
	p.Layer(func() {
		if t.plan {
			for at := range p.camera.Tiles() {
				p.Fill(p.camera.TileRect(at), desk.LetterColor(t.Tiles.At(at)).Shade(0.8).Fade(0.88))
			}
		}
		for i, line := 1, gfx.White.Fade(0.075); t.grid && tile >= 7 && i < max(t.Tiles.Width(), t.Tiles.Height()); i++ {
			if i < t.Tiles.Width() {
				upright(float64(i)*tile, 1, line)
			}
			if i < t.Tiles.Height() {
				level(float64(i)*tile, 1, line)
			}
		}
		if t.tool.paints() && t.brush.MirrorX {
			upright(whole.W/2, 2, ui.Blue.Fade(0.6))
		}
		if t.tool.paints() && t.brush.MirrorY {
			level(whole.H/2, 2, ui.Blue.Fade(0.6))
		}
		for _, share := range [...]float64{0, 1} {
			upright(share*whole.W, 1, ui.Muted.Fade(0.4))
			level(share*whole.H, 1, ui.Muted.Fade(0.4))
		}
	})
}

// shows reports whether a way is drawn. The flyers' shortest way is, only if it cuts the walkers' short, or to be bent.
func (t *Tab) shows(way draft.Way) bool {
	return !way.Flying || way.Route >= 0 || way.Shortcut && t.flyers || t.tool == routeTool && t.flying
}

func (t *Tab) routesShown() bool {
	return t.routes || t.tool == routeTool || t.selected.Owner().Kind == draft.Route
}

func (t *Tab) chosen(way draft.Way) bool {
	return t.selected.Owner().Is(draft.Thing{Kind: draft.Route, Index: way.Route})
}

// drawWays draws each entry's ways in its colour, solid on the ground and dotted in the air. Entries that share a road run side by side.
func (t *Tab) drawWays(p pen) {
	type stride struct {
		from, to maps.Tile
		entry    int
		flying   bool
	}
	entries, drawn, phase := t.drawn.Grid().Entries(), map[stride]bool{}, math.Mod(p.time*1.1, 1)
	ways := slices.DeleteFunc(slices.Clone(t.ways), func(way draft.Way) bool { return !t.shows(way) || !t.routesShown() })
	slices.SortStableFunc(ways, func(a, b draft.Way) int { return rank(t.chosen(b)) - rank(t.chosen(a)) })
	// The dark edges come first, so that none lies over a colour.
	for k, way := range slices.Concat(ways, ways) {
		if k == len(ways) {
			clear(drawn)
		}
		aside := (float64(slices.Index(entries, way.Entry)) - float64(len(entries)-1)/2) * min(0.22, 0.8/float64(len(entries))) * p.tile()
		shift, tint, width := gfx.V(aside, aside*0.6), entryColor(way.Entry), max(1.8*p.unit, p.tile()*0.07)
		if t.chosen(way) {
			tint, width = entryColor(way.Entry).Mix(gfx.White, 0.3), 2*width
		} else if t.selected.Owner().Kind == draft.Route {
			tint = tint.Shade(0.65)
		}
		var edge float64
		if k < len(ways) {
			tint, edge = ui.Night.Fade(0.6), 1.2*p.unit
		}
		for i := 1; i < len(way.Path); i++ {
			step := stride{way.Path[i-1], way.Path[i], way.Entry, way.Flying}
			from, to := p.centre(step.from).Add(shift), p.centre(step.to).Add(shift)
			if drawn[step] || !p.Bounds().Inset(-2*p.tile(), -2*p.tile()).Has(from) {
				continue
			}
			if drawn[step] = true; way.Flying {
				p.Pie(from.Lerp(to, phase/2), width*0.9+edge, 1, tint)
				p.Pie(from.Lerp(to, 0.5+phase/2), width*0.9+edge, 1, tint)
			} else if p.Line(from, to, width+2*edge, tint); (i+3-int(p.time*1.1)%3)%3 == 0 {
				p.Pie(from.Lerp(to, phase), width*0.5+2*p.unit+edge, 1, tint)
			}
		}
	}
}

func rank(first bool) int {
	if first {
		return 1
	}
	return 0
}

// drawLinks joins each lever to its trap, and each NPC to its chest and its patrol.
func (t *Tab) drawLinks(p pen) {
	for _, trap := range t.Def.Traps {
		if trap.Lever != nil {
			p.dashes(*trap.Lever, trap.At, ui.Gold)
		}
	}
	for _, npc := range t.Def.NPCs {
		if npc.Chest != nil {
			p.dashes(*npc.Chest, npc.At, ui.Gold)
		}
		for i, round := 0, slices.Concat([]maps.Tile{npc.At}, npc.Patrol); len(round) > 1 && i < len(round); i++ {
			p.dashes(round[i], round[(i+1)%len(round)], ui.Violet)
		}
	}
}

// drawHandles marks what has no picture of its own, and rings what is selected.
func (t *Tab) drawHandles(p pen) {
	grabs, owner := tools[t.tool].grabs, t.selected.Owner()
	for _, thing := range t.Things {
		at, wanted := p.centre(thing.At), t.tool == eraseTool || slices.Contains(grabs, thing.Kind)
		switch {
		case !p.Bounds().Has(at):
		case thing.Kind == draft.Light && wanted:
			p.Pie(at, 6.5*p.unit, 1, ui.Night.Fade(0.8))
			p.Spark(at, 10*p.unit, 0, gfx.FromPack(&t.Def.Lights[thing.Index].Color, gfx.White).Shade(1.4))
		case thing.Kind == draft.Stop && wanted:
			p.badge(at, strconv.Itoa(thing.Step+1), ui.Violet)
		case thing.Kind == draft.Waypoint && (owner.Is(thing.Owner()) || t.tool == routeTool && owner.Kind != draft.Route):
			p.badge(at, strconv.Itoa(thing.Step+1), entryColor(t.Def.Routes[thing.Index].Entry).Mix(gfx.White, 0.5))
		case thing.Kind == draft.Waypoint && wanted && t.routesShown():
			p.Pie(at, 5*p.unit, 1, ui.Night.Fade(0.8))
			p.Pie(at, 3.5*p.unit, 1, entryColor(t.Def.Routes[thing.Index].Entry))
		case thing.Kind == draft.Prop && (t.tool == propTool || t.tool == eraseTool):
			p.Outline(p.camera.TileRect(thing.At), 4*p.unit, p.unit, ui.Parchment.Fade(0.5), ui.Parchment.Fade(0.5))
		}
	}
	for _, gate := range t.drawn.Grid().Gates() {
		p.badge(p.centre(gate.At), strconv.Itoa(gate.Entry), entryColor(gate.Entry))
	}
	for _, at := range t.drawn.Grid().Objectives() {
		p.Arc(p.centre(at), p.tile()*0.5, 1.5*p.unit, 1, desk.LetterColor(draft.Objective).Fade(0.8))
	}
	if t.selected.Kind != draft.Nothing && t.selected.At != draft.Nowhere {
		p.frame(p.camera.TileRect(t.selected.At), ui.Gold)
	}
	switch owner.Kind {
	case draft.Light:
		t.drawReach(p, t.selected.At, t.Def.Lights[owner.Index].Radius)
	case draft.Trap:
		if placed := t.Def.Traps[owner.Index]; t.trapOf(placed.Trap) != nil {
			t.drawReach(p, placed.At, max(t.trapOf(placed.Trap).Range, t.trapOf(placed.Trap).Splash))
		}
	default:
	}
	if age := p.time - t.beaconAt; age < 1.8 && t.beacon != draft.Nowhere {
		share := math.Mod(age/0.6, 1)
		p.Arc(p.centre(t.beacon), p.tile()*0.7+(1-share)*70*p.unit, 3*p.unit, 1, gfx.White.Fade(share))
	}
}

func (*Tab) drawReach(p pen, at maps.Tile, tiles maps.Fixed) {
	if tiles > 0 {
		p.Arc(p.centre(at), tiles.Float()*p.tile(), 1.5*p.unit, 1, ui.Parchment.Fade(0.55))
	}
}

// drawCursor shows the tiles that a click would change.
func (t *Tab) drawCursor(p pen) {
	switch brush := t.brush; {
	case t.hover == draft.Nowhere || t.panning:
	case t.tool.paints():
		if t.tool == fillTool || t.tool == rectangleTool {
			brush.Size = 1
		}
		for _, at := range t.Tiles.Covered([]maps.Tile{t.hover}, brush) {
			r := p.camera.TileRect(at)
			p.Fill(r, field.FlatColor(t.theme, groundOf(brush.Letter).terrain).Fade(0.7))
			p.Outline(r, 2*p.unit, 1.5*p.unit, gfx.White.Fade(0.8), gfx.White.Fade(0.8))
		}
	case t.tool == eraseTool || t.drag == nil && t.misplaced():
		p.frame(p.camera.TileRect(t.hover), ui.Red)
	case t.drag == nil && (t.hover != t.selected.At || t.selected.Kind == draft.Nothing):
		tint := gfx.White.Fade(0.45)
		if _, _, on := t.wayOn(t.hover); t.request != nil || t.grabbed(t.hover).Kind != draft.Nothing || on && (t.tool == selectTool || t.tool == routeTool) {
			tint = gfx.White
		} else if t.tool == lightTool {
			t.drawReach(p, t.hover, t.light.Radius)
		} else if t.tool == entryTool {
			p.badge(p.centre(t.hover), string(t.entryAt(t.hover)), desk.LetterColor(t.entryAt(t.hover)))
		}
		p.Outline(p.camera.TileRect(t.hover), 4*p.unit, 1.5*p.unit, tint, tint)
	}
}

// misplaced reports whether what the tool would put under the pointer cannot be on that ground.
func (t *Tab) misplaced() bool {
	terrain, route := t.drawn.Grid().At(t.hover), t.selected.Owner()
	switch trap := t.trapOf(t.trap); {
	case t.request != nil || t.grabbed(t.hover).Kind != draft.Nothing:
	case t.tool == trapTool:
		return trap != nil && !trap.Suits(terrain)
	case t.tool == npcTool || t.tool == startTool:
		return !maps.Climber.Crosses(terrain)
	case t.tool == routeTool && route.Kind == draft.Route && t.Def.Routes[route.Index].Flying:
		return !maps.Flyer.Crosses(terrain)
	case t.tool == routeTool && route.Kind == draft.Route:
		return !maps.Walker.Crosses(terrain)
	}
	return false
}

// flaw is a problem that has a tile.
type flaw struct {
	edit.Problem
	tile maps.Tile
}

func (t *Tab) findFlaws() {
	t.flaws = t.flaws[:0]
	for _, problem := range t.desk.ProblemsAt(t.Place()) {
		if at, _ := t.locate(desk.PlaceOf(problem).Path); at != draft.Nowhere {
			at = maps.Tile{X: max(0, min(at.X, t.Tiles.Width()-1)), Y: max(0, min(at.Y, t.Tiles.Height()-1))}
			t.flaws = append(t.flaws, flaw{problem, at})
		}
	}
}

func (t *Tab) drawFlaws(s *shell.Shell, p pen) {
	for _, f := range t.flaws {
		r := p.camera.TileRect(f.tile)
		p.frame(r, desk.Tint(f.Problem).Fade(0.75+0.25*math.Sin(p.time*4)))
		p.Picture(desk.ProblemIcon(f.Problem), gfx.Around(gfx.V(r.Right()+2*p.unit, r.Y-2*p.unit), 18*p.unit, 18*p.unit), gfx.White)
		if f.tile == t.hover && t.drag == nil {
			s.Say(r.Scale(1/s.Scale).Inset(-8, 0), map[bool]string{true: "Warning", false: "Error"}[f.Warning], desk.Message(f.Problem))
		}
	}
}
