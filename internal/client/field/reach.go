package field

import (
	"iter"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/ui"
	"crawler/maps"
)

// Ring is a range. Nothing within Inner is reached.
type Ring struct {
	At            maps.Point
	Radius, Inner maps.Fixed
	Tint          gfx.Color
}

// Reach returns the rings of an entity as it is now.
func Reach(e *ecs.Entity, tint gfx.Color) []Ring {
	return rings(e.Def(), Ring{At: e.At(), Radius: e.Stats().Range, Tint: tint}, abilitiesOf(e))
}

// PlannedReach returns the rings that a tower or trap would have at a place.
func PlannedReach(def *ecs.Def, at maps.Point, tint gfx.Color) []Ring {
	return rings(def, Ring{At: at, Radius: def.Attack.Range, Tint: tint}, slices.Values(def.Abilities()))
}

// rings gives one for the attack, or else for the widest ability, and one for each aura.
func rings(def *ecs.Def, attack Ring, abilities iter.Seq[*content.Ability]) (all []Ring) {
	attacks := def.Attack.Damage > 0 || len(def.Attack.Effects) > 0 || def.Character != nil || def.Components()&(components.HasAttack|components.HasGear) == components.HasAttack
	widest := Ring{At: attack.At, Tint: attack.Tint}
	for ability := range abilities {
		reach := ability.Range + ability.Radius
		if reach == 0 && !ability.Target.Single() {
			reach = attack.Radius
		}
		switch {
		case ability.Target == content.TargetSelf || reach == 0:
		case ability.Trigger == content.Always:
			all = append(all, Ring{At: attack.At, Radius: reach, Tint: gfx.FromPack(ability.Color, ui.Violet)})
		case ability.Around <= content.AroundSelf:
			widest.Radius = max(widest.Radius, reach)
		}
	}
	switch {
	case attacks && def.Trap != nil && (def.Attack.Range == 0 || def.Trap.Lever):
		attack.Radius = def.Attack.Splash
	case attacks:
		attack.Inner = min(def.Attack.MinRange, attack.Radius)
	default:
		attack = widest
	}
	return append(all, attack)
}

// drawRing shades the floor that a ring reaches.
func (v *View) drawRing(ring Ring) {
	centre, radius, inner := v.ringPixels(ring)
	if radius > 0 {
		v.canvas.Bands(centre, 1, gfx.Stop{Radius: max(inner, radius-v.px(1.6))}, gfx.Stop{Radius: radius, Tint: ring.Tint.Shade(0.6).Fade(0.35)})
	}
	if inner > 0 {
		v.canvas.Pie(centre, inner, 1, gfx.Black.Fade(0.35))
	}
}

// drawRingEdge draws a ring's lines between dark ones, so that they show on a lit floor as on a dim one.
func (v *View) drawRingEdge(ring Ring) {
	centre, radius, inner := v.ringPixels(ring)
	line := max(1.8, v.px(0.07))
	for _, edge := range [...]gfx.Stop{{Radius: radius, Tint: ring.Tint}, {Radius: inner, Tint: ui.Red}} {
		if edge.Radius > 0 {
			v.canvas.Arc(centre, edge.Radius, line*2.6, 1, ui.Night.Fade(0.75))
			v.canvas.Arc(centre, edge.Radius, line, 1, edge.Tint)
		}
	}
}

func (v *View) ringPixels(ring Ring) (centre gfx.Vec, radius, inner float64) {
	const widest = 200
	return v.screen(vec(ring.At)), v.px(min(ring.Radius.Float(), widest)), v.px(min(ring.Inner.Float(), widest))
}
