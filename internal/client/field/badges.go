package field

import (
	"math"
	"slices"
	"strconv"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/scenery"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/systems"
)

// drawBadges puts health bars and states over the figures.
func (v *View) drawBadges(w *ecs.World) {
	v.barred.reset(v.Camera.port, v.px(0.6))
	v.badged.reset(v.Camera.port, v.px(2.2))
	v.shielded.reset(v.Camera.port, v.px(0.9))
	v.called.reset(v.Camera.port, v.px(2))
	v.names = v.names[:0]
	v.drawEnemyBadges()
	for _, kind := range [...]components.Kind{components.Patch, components.Trap, components.Totem, components.NPC, components.Tower, components.Hero} {
		for _, e := range w.All(kind) {
			if head := v.screen(v.place(e).Up(v.stature(e))); e.Alive() && v.Camera.port.Has(head) {
				if hasBar(e) {
					v.drawHealth(e, head)
				}
				v.drawStatusBadges(e, head)
				v.drawCalls(e, head)
			}
		}
	}
}

// stature is how far above its place, in tiles, a fighter's health bar goes.
func (v *View) stature(e *ecs.Entity) float64 {
	def := e.Def()
	if def.Trap != nil {
		return 0.3
	}
	tiles, height := v.tilesOf(e), v.canvas.Height(def.Look.Graphic)
	if def.Tower != nil && !supplanted(e) {
		return height*tiles - footing
	}
	return creatureStature(tiles, height, supplanted(e))
}

func creatureStature(tiles, height float64, supplanted bool) float64 {
	if supplanted {
		return 0.3 * tiles
	}
	return height*tiles - footing + 0.15
}

// drawLabels marks the towers' levels and items, traps, locked chests and entries.
func (v *View) drawLabels(w *ecs.World, marks *Marks) {
	for _, tower := range w.All(components.Tower) {
		if !v.inTheWay(w, vec(tower.At()).Up(-0.36)) {
			v.drawLevel(tower)
			v.drawGear(w, tower)
			v.drawPlaceMark(tower)
		}
	}
	for _, trap := range w.All(components.Trap) {
		v.drawPlaceMark(trap)
		v.drawTrapBadge(w, trap)
	}
	v.drawOmenTags(marks.Omens)
	if marks.Greeting != "" {
		v.tag(marks.Greeting, tileVec(marks.Ghost.At))
	}
	for _, chest := range w.All(components.Chest) {
		if w.Locked(chest) {
			v.icon("lock", v.screen(vec(chest.At()).Add(gfx.V(0.45, 0.2))), 0.65)
		}
	}
	for _, prop := range v.scene.Props {
		if prop.Role == scenery.Gate {
			v.drawGateBadge(prop, marks)
		}
	}
	if hero := w.Hero(); hero.Alive() && !w.FieldClear() {
		v.drawHeroPointer(hero)
	}
}

// drawHeroPointer hangs an arrowhead over the hero's badges, where no crowd can cover it.
func (v *View) drawHeroPointer(hero *ecs.Entity) {
	tip := v.screen(v.place(hero).Up(v.stature(hero) + 0.8 + 0.08*math.Sin(v.idle*5)))
	for _, stroke := range [...]struct {
		width float64
		tint  gfx.Color
	}{{0.32, ui.Night}, {0.17, gfx.Hex(0x70d8ff)}} {
		for _, side := range [...]float64{-1, 1} {
			v.canvas.Pill(tip, tip.Add(gfx.V(side*v.px(0.32), -v.px(0.36))), v.px(stroke.width/2), stroke.tint)
		}
	}
}

// maxSilhouettes bounds the bosses that labels give way to.
const maxSilhouettes = 8

// silhouette is a circle around a figure, in tiles.
type silhouette struct {
	centre gfx.Vec
	radius float64
}

// acrossBoss reports whether a label at a place would be drawn across a boss.
func (v *View) acrossBoss(at gfx.Vec) bool {
	return slices.ContainsFunc(v.bosses, func(s silhouette) bool { return s.centre.Sub(at).Len() < s.radius })
}

// inTheWay is acrossBoss for the hero too.
func (v *View) inTheWay(w *ecs.World, at gfx.Vec) bool {
	return w.Hero().Alive() && v.place(w.Hero()).Up(0.25).Sub(at).Len() < 0.7 || v.acrossBoss(at)
}

func (v *View) iconRef(name string) content.Ref {
	if v.icons[name] == "" {
		v.icons[name] = gfx.Icon(name)
	}
	return v.icons[name]
}

func (v *View) icon(name string, centre gfx.Vec, tiles float64) {
	v.canvas.Picture(v.iconRef(name), gfx.Around(centre, v.px(tiles), v.px(tiles)), gfx.White)
}

func hasBar(e *ecs.Entity) bool {
	health := e.Health()
	return health != nil && (health.Now != health.Max || e.Shield() != 0 || e.Kind() == components.Totem)
}

func (v *View) drawHealth(e *ecs.Entity, head gfx.Vec) {
	health, crowd := e.Health(), common(e.Def())
	tint, size := gfx.Hex(0xf0483e), v.tilesOf(e)/figureTiles
	if e.Side() == components.Player {
		tint = ui.Green
	} else if e.Side() == components.Wild {
		tint = ui.Gold
	}
	bar := gfx.Around(gfx.V(math.Round(head.X), math.Round(head.Y)), 2*math.Round(v.px(0.42)*size), 2*math.Round(max(1, v.px(0.05))))
	v.canvas.Fill(bar.Inset(-1, -1), gfx.Hex(0x120b1a))
	v.canvas.Fill(gfx.R(bar.X, bar.Y, max(1, bar.W*health.Share().Float()), bar.H), tint)
	if e.Shield() > 0 {
		v.canvas.Fill(gfx.R(bar.X, bar.Y-bar.H, bar.W*min(1, e.Shield().Div(health.Max).Float()), bar.H-1), ui.Blue)
		// Bubbles are light, and a heap of them would be plain white.
		if !crowd || v.shielded.claim(head) {
			v.canvas.Bubble(v.screen(v.place(e).Up(0.3*size)), v.px(0.7*size), ui.Blue.Light(0.35))
		}
	}
}

// drawCalls shows what a dweller is about, and names what an enemy is winding up.
func (v *View) drawCalls(e *ecs.Entity, head gfx.Vec) {
	if e.Kind() == components.NPC {
		bob := head.Up(v.px(0.15 + 0.1*math.Sin(v.idle*2.5)))
		if npc := e.Def().NPC; npc.Stock > 0 {
			v.icon("purse", bob, 0.8)
		} else if npc.Hostility == content.Triggered && !systems.Awake(e) {
			v.icon("sleeping", bob.Add(gfx.V(v.px(0.5), v.px(0.4))), 0.8)
		}
		if e.Def().NPC.Joins != nil && e.Side() == components.Wild {
			v.icon("flag", bob.Add(gfx.V(v.px(-0.7), v.px(0.5))), 0.7)
		}
	}
	if windup := e.Windup(); windup != nil && e.Side() != components.Player && (v.called.claim(head) || e.Def().Enemy == nil || e.Def().Enemy.Boss) {
		if name := windup.Ability.Name; name != "" {
			if v.calls[name] == "" {
				v.calls[name] = name + "!"
			}
			v.drawName(v.calls[name], head.Up(v.px(0.9)), !common(e.Def()))
		}
	}
}

// drawName leaves out a name that would run into another, unless it must be seen.
func (v *View) drawName(name string, centre gfx.Vec, vital bool) {
	const tiles = 0.65
	size := math.Round(v.px(tiles))
	r := gfx.Around(centre, v.canvas.TextWidth(name, ui.Label.Sized(size))+size, 1.2*size)
	if vital || !slices.ContainsFunc(v.names, func(other gfx.Rect) bool { return other.Inset(-r.W/2, -r.H/2).Has(centre) }) {
		v.names = append(v.names, r)
		v.label(name, centre, tiles, ui.Red)
	}
}

func (v *View) label(text string, centre gfx.Vec, tiles float64, tint gfx.Color) {
	style := ui.Label.Sized(math.Round(v.px(tiles))).In(tint)
	v.canvas.Text(text, gfx.Around(centre, 30*style.Size, style.Size), style)
}

func (v *View) drawTrapBadge(w *ecs.World, trap *ecs.Entity) {
	at, def := v.screen(tileVec(trap.Building().Lever)), trap.Def().Trap
	switch wait := w.Wait(trap); {
	case trap.Building().Unarmed && v.inTheWay(w, tileVec(trap.Building().Lever).Up(-0.55)):
	case trap.Building().Unarmed:
		// An unarmed trap is faint, and its price would be taken for a neighbour's.
		v.canvas.Arc(at, v.px(0.5), max(1, v.px(0.05)), 1, ui.Gold.Fade(0.55))
		v.icon("coin", at.Add(gfx.V(-v.px(0.45), v.px(0.55))), 0.5)
		v.label(words.Count(def.Cost), at.Add(gfx.V(v.px(0.2), v.px(0.55))), 0.5, ui.Gold)
	case !def.Lever:
	case wait > 0:
		v.canvas.Arc(at.Up(v.px(0.2)), v.px(0.65), v.px(0.1), 1-wait.Div(trap.Stats().Cooldown.Exact()).Float(), ui.Muted)
	default:
		v.canvas.Arc(at.Up(v.px(0.2)), v.px(0.65+0.05*math.Sin(v.idle*4)), v.px(0.09), 1, ui.Gold.Fade(0.85))
	}
}

// drawGateBadge numbers an entry. One that the next wave uses is larger, beats, and says what will come.
func (v *View) drawGateBadge(gate scenery.Prop, marks *Marks) {
	centre, radius, rim := v.screen(gfx.V(gate.X, gate.Y+0.55)), v.px(0.45), ui.Muted
	if i := slices.IndexFunc(marks.Incoming, func(p Party) bool { return p.Entry == gate.Entry }); i >= 0 {
		radius, rim = v.px(0.55+0.04*math.Sin(v.idle*5)), ui.Red
		v.drawParty(centre, marks.Incoming[i])
	}
	v.canvas.Pie(centre, radius, 1, ui.Night.Fade(0.9))
	v.canvas.Arc(centre, radius, max(1.5, v.px(0.08)), 1, rim)
	v.label(strconv.Itoa(gate.Entry), centre, 0.6, ui.Parchment)
}

// drawParty counts a gate's enemies on a plate beside its number, on the side that faces the middle of the view.
func (v *View) drawParty(gate gfx.Vec, party Party) {
	side, icon, rim := math.Copysign(1, v.Camera.port.Centre().X-gate.X), "skull", ui.Red
	if party.Boss {
		icon, rim = "crown", ui.Gold
	}
	middle := gate.Add(gfx.V(side*v.px(1.7), 0))
	end := middle.Add(gfx.V(side*v.px(0.8), 0))
	v.canvas.Pill(gate, end, v.px(0.46)+1.5, rim)
	v.canvas.Pill(gate, end, v.px(0.46), gfx.Hex(0x4a1018))
	v.icon(icon, middle.Add(gfx.V(-v.px(0.68), 0)), 0.75)
	v.label("×"+strconv.Itoa(party.Count), middle.Add(gfx.V(v.px(0.42), 0)), 0.62, ui.Parchment)
}
