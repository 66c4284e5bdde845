package field

import (
	"math"
	"slices"
	"strconv"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
)

func statusColor(status *content.Status) gfx.Color {
	if status == nil {
		return ui.Violet
	}
	return gfx.FromPack(status.Color, ui.ColorOf(status.Name))
}

// bearsStatus reports whether an entity, which may be nil, has one of a pack's own statuses.
func bearsStatus(e *ecs.Entity) bool { return e != nil && e.Statuses().Has(content.EffectStatus) }

// statusTint returns the tint that an entity's condition gives it. The newest status with a colour counts.
func statusTint(e *ecs.Entity) gfx.Color {
	statuses := e.Statuses()
	switch {
	case e.Enraged():
		return gfx.Hex(0xff8070)
	case len(statuses.List) == 0:
		return gfx.White
	case e.Has(components.HasBuilding) && e.Stats().Stunned:
		return gfx.Hex(0x8a8498)
	}
	for i := len(statuses.List) - 1; i >= 0; i-- {
		if def := statuses.List[i].Def; def != nil && def.Color != nil {
			return gfx.White.Mix(gfx.FromPack(def.Color, gfx.White), 0.6).Shade(1.25)
		}
	}
	switch {
	case statuses.Has(content.EffectSlow):
		return gfx.Color{R: 0.72, G: 0.95, B: 1.25, A: 1}
	case statuses.Has(content.EffectBurn):
		return gfx.Color{R: 1.2, G: 0.9, B: 0.7, A: 1}
	}
	return gfx.White
}

// supplanted reports whether a status's picture stands in for its bearer, as that of one which hides it and stops all damage does.
func supplanted(e *ecs.Entity) bool {
	for i, list := 0, e.Statuses().List; i < len(list); i++ {
		if def := list[i].Def; def != nil && def.Visual != "" && def.Hidden.Computed() && slices.Contains(def.AllTakes(), content.Take{Tag: content.TagAll}) {
			return true
		}
	}
	return false
}

// showStatuses draws the statuses' own pictures over a figure.
func (v *View) showStatuses(e *ecs.Entity, depth float64) {
	for i, list := 0, e.Statuses().List; i < len(list); i++ {
		if def := list[i].Def; def != nil && def.Visual != "" {
			tiles := v.tilesOf(e)
			f := figure{depth: depth, sprite: v.looping(def.Visual, e, v.place(e).Up(0.14*tiles), 0.75*tiles)}
			if supplanted(e) {
				f.owner = e.ID()
			}
			v.show(f)
		}
	}
}

// badge is one sign over a head. Without a picture, it is a disc with the status's initial.
type badge struct {
	picture content.Ref
	status  *content.Status
	stacks  int
}

const (
	maxBadges = 4
	// badgeSide and digitWidth are in tiles.
	badgeSide  = 0.52
	digitWidth = 0.29
)

func (b badge) width() float64 {
	if b.stacks < 2 {
		return badgeSide
	}
	return badgeSide + digitWidth*math.Floor(1+math.Log10(float64(b.stacks)))
}

// appendBadges lists the first few signs of an entity, the pack's own statuses before the common conditions.
func (v *View) appendBadges(badges []badge, e *ecs.Entity) []badge {
	if route := e.Route(); route != nil && route.Retreating {
		badges = append(badges, badge{picture: v.iconRef("rewind")})
	}
	// What one has done to itself must not be crowded out by what towers do.
	for _, own := range [...]bool{true, false} {
		for i, list := 0, e.Statuses().List; i < len(list) && len(badges) < maxBadges; i++ {
			if def := list[i].Def; def != nil && own == (list[i].By.ID == e.ID()) && wearsBadge(e, &list[i]) {
				badges = append(badges, badge{def.Graphic, def, list[i].Count()})
			}
		}
	}
	var room [8]string
	for _, state := range words.AppendStates(room[:0], e) {
		// In a late fight nearly all are slowed and burning, which their tint and embers show.
		if len(badges) < maxBadges && (!common(e.Def()) || state == "stunned") {
			badges = append(badges, badge{picture: v.iconRef(state)})
		}
	}
	return badges
}

// wearsBadge leaves out the statuses that are shown in another way, since in a block of towers a badge hides the row behind,
// and those that a dweller has for good, which are no news.
func wearsBadge(e *ecs.Entity, status *components.Status) bool {
	gift := e.Kind() == components.Tower && status.Def.Visual != "" && status.By.Side == e.Side()
	settled := e.Kind() == components.NPC && status.Until == components.Forever && status.Held == 0
	return !gift && !settled && !ofThePlace(e, status)
}

// ofThePlace reports whether a status is one that the map holds on a tower or trap, or that a relic has left on it for as long as it stands there.
func ofThePlace(e *ecs.Entity, status *components.Status) bool {
	held := status.Held > 0 && status.By.Kind == components.Map
	lasting := status.Until == components.Forever && status.By.Kind == components.Relic
	return e.Has(components.HasFooting) && status.Def != nil && (held || lasting && status.Def.Visual == "")
}

// drawPlaceMark puts the first few such statuses up the side of their bearer's tile.
func (v *View) drawPlaceMark(e *ecs.Entity) {
	const most, pitch = 2, 0.36
	for i, drawn, list := 0, 0, e.Statuses().List; i < len(list) && drawn < most; i++ {
		if ofThePlace(e, &list[i]) {
			at, side := v.screen(vec(e.At()).Add(gfx.V(0.32, -0.3-pitch*float64(drawn)))), v.px(0.4)
			v.canvas.Pie(at, side/2+1, 1, OmenColor)
			v.canvas.Pie(at, side/2, 1, ui.Night)
			if picture := list[i].Def.Graphic; picture != "" {
				v.canvas.Picture(picture, gfx.Around(at, side, side), gfx.White)
			}
			drawn++
		}
	}
}

func (v *View) drawStatusBadges(e *ecs.Entity, head gfx.Vec) {
	var room [maxBadges]badge
	badges := v.appendBadges(room[:0], e)
	// One set of badges speaks for a knot of enemies.
	if len(badges) == 0 || e.Has(components.HasRoute) && !v.badged.claim(head) && !e.Def().Enemy.Boss {
		return
	}
	at := head.Up(v.px(0.4))
	if e.Health() == nil {
		// With no health bar between, they touch their bearer, and so are not taken for a neighbour's.
		at = head
	}
	right := at
	for _, b := range badges {
		at.X, right.X = at.X-v.px(b.width())/2, right.X+v.px(b.width())/2
	}
	// A pack's pictures and the stacks are not made to be read against a crowd, so they get a dark ground.
	if first := e.Statuses().First(content.EffectStatus); first != nil {
		radius := v.px(badgeSide) / 2
		left, right := gfx.V(at.X+radius-1, at.Y), gfx.V(right.X-radius+1, at.Y)
		v.canvas.Pill(left, right, radius+2.2, statusColor(first.Def))
		v.canvas.Pill(left, right, radius+1, ui.Night.Mix(statusColor(first.Def), 0.15))
	}
	for _, b := range badges {
		r := gfx.R(at.X, at.Y-v.px(badgeSide)/2, v.px(badgeSide), v.px(badgeSide))
		if b.picture != "" {
			v.canvas.Picture(b.picture, r, gfx.White)
		} else {
			ui.Initial(v.canvas, r, b.status.Name, statusColor(b.status))
		}
		if at.X += v.px(b.width()); b.stacks > 1 {
			v.label(strconv.Itoa(b.stacks), gfx.V((r.Right()+at.X)/2, at.Y), 0.48, ui.Parchment)
		}
	}
}
