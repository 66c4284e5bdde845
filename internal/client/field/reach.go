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

func (v *View) drawRing(ring Ring) {
	if ring.Radius == 0 {
		return
	}
	centre, radius, inner := v.screen(vec(ring.At)), v.px(min(ring.Radius.Float(), 200)), v.px(min(ring.Inner.Float(), 200))
	line := max(1.5, v.px(0.06))
	v.canvas.Bands(centre, 1, gfx.Stop{Radius: max(inner, radius-v.px(1.6))}, gfx.Stop{Radius: radius, Tint: ring.Tint.Fade(0.2)})
	v.canvas.Arc(centre, radius, line, 1, ring.Tint.Fade(0.9))
	if inner > 0 {
		v.canvas.Pie(centre, inner, 1, gfx.Black.Fade(0.35))
		v.canvas.Arc(centre, inner, line, 1, ui.Red.Fade(0.9))
	}
}
