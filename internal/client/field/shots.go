package field

import (
	"crawler/components"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/maps"
)

func (v *View) drawShots(w *ecs.World) {
	for _, shot := range w.All(components.Shot) {
		attack, flight := shot.Def().Attack, shot.Flight()
		from, aim, at := vec(flight.From), vec(flight.Aim), v.place(shot)
		lift := func(p gfx.Vec) gfx.Vec {
			gone := p.Sub(from).Len()
			whole := gone + aim.Sub(p).Len() + 1e-6
			share := gone / whole
			return v.screen(p.Up(muzzle + (chest-muzzle)*share + 4*attack.Arc.Float()*whole*share*(1-share)))
		}
		trail := 0.7
		if attack.Pierce > 0 {
			// A long trail shows the line along which it hits.
			trail = 3
		}
		tip, tail := lift(at), lift(at.Lerp(from, min(1, trail/(at.Sub(from).Len()+1e-6))))
		tint := gfx.FromPack(attack.Color, warmLight)
		if attack.Arc > maps.One/10 {
			v.canvas.Glow(v.screen(at.Up(-0.2)), v.px(0.3), v.px(0.16), gfx.Black.Fade(0.6))
		}
		v.canvas.Streak(tail, tip.Lerp(tail, (trail-0.7)/trail/5), v.px(0.11), tint.Light(0.5))
		if attack.FightingStyle.Magic() || attack.Projectile == "" {
			v.canvas.Glow(tip, v.px(0.36), v.px(0.36), tint.Light(0.6))
		}
		if attack.Projectile == "" {
			v.canvas.Glow(tip, v.px(0.17), v.px(0.17), gfx.White)
			continue
		}
		v.canvas.Sprite(gfx.Sprite{Ref: attack.Projectile, At: tip, Anchor: gfx.Middle, Size: v.px(0.95), Angle: tip.Sub(tail).Angle(), Tint: gfx.White})
	}
}

// The heights, in tiles, from which attacks leave and at which they land.
const (
	muzzle = 0.4
	chest  = 0.2
)
