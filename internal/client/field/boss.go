package field

import (
	"math"

	"crawler/components"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/ui"
)

const (
	// A dying boss reels for throesTime, and then its pieces fly and lie for shardsTime.
	throesTime = 1.3
	shardsTime = 2.2
	// shardsFlight is the part of that in which they fly.
	shardsFlight = 0.9
)

// bossDied plays in real time, since it may end the game, and must be seen at any speed.
func (v *View) bossDied(e *ecs.Event, at gfx.Vec, mirrored bool) {
	look := e.Def.Look
	tint, heart := gfx.FromPack(look.Glow, ui.Gold), at.Up(0.4*look.Size.Float())
	body := effect{from: at, to: heart, picture: look.Graphic, size: figureTiles * look.Size.Float(), tint: tint, mirrored: mirrored, realTime: true}
	reeling, burst := body, body
	reeling.shape, reeling.life, reeling.born = throes, throesTime, v.idle
	burst.shape, burst.life, burst.born = shards, shardsTime, v.idle+throesTime
	// These two are shown however full the field is.
	v.effects = append(v.effects, reeling, burst)
	v.add(effect{shape: shockwave, from: at, size: 8, tint: tint, born: throesTime, life: 1, realTime: true})
	v.add(effect{shape: flash, from: at, size: 7, tint: tint, born: throesTime, life: 0.9, realTime: true})
	v.burst(effect{shape: smoke, from: heart, size: 0.9, tint: dust.Shade(0.45), born: throesTime, life: 1.2, realTime: true}, 8, 2, 0.5)
	v.burst(effect{shape: spark, from: heart, size: 0.55, tint: tint, born: throesTime, life: 1.1, realTime: true}, 30, 4.5, 0.5)
	v.shake, v.burstAt, v.burstPan = 0.5, v.idle+throesTime, v.pan(e.At)
	v.speaker.Play("roar", v.burstPan)
}

// DeathLeft returns the seconds for which a boss's death should still have the field to itself.
func (v *View) DeathLeft() float64 { return max(0, v.burstAt+shardsFlight-v.idle) }

// burstBoss shakes the field and sounds, once the throes are over.
func (v *View) burstBoss(since float64) {
	if since < v.burstAt && v.burstAt <= v.idle {
		v.shake = 0.9
		v.speaker.Play("explosion", v.burstPan)
	}
}

// drawThroes has a boss shudder and swell, as more and more light breaks out of it.
func (v *View) drawThroes(e *effect, age float64) {
	const rays = 9
	heart := v.screen(e.to)
	v.canvas.Glow(heart, v.px(e.size*1.3), v.px(e.size*1.3), gfx.Black.Fade(min(0.75, 4*age)))
	for i := range rays {
		if out := min(1, (age-float64(i)/(rays+2))*6); out > 0 {
			tip := heart.Add(gfx.Polar(float64(i)*2.4+age*0.4, v.px(e.size)*out*(0.8+0.5*scatter(components.ID(i), 0))))
			v.canvas.Streak(heart, tip, v.px(0.3), e.tint.Light(0.9))
			v.canvas.Streak(heart, tip, v.px(0.1), gfx.White.Light(1))
		}
	}
	body := v.standing(e.picture, e.from.Add(gfx.V(0.12*age*math.Sin(v.idle*55), 0)), e.size).sprite
	body.Frame, body.Mirror, body.Grow = gfx.Flinch, e.mirrored, 0.12*age*age
	v.canvas.Sprite(body)
	if v.Options.Flashes {
		body.Tint = e.tint.Mix(gfx.White, 0.5).Light(2 * age * age)
		v.canvas.Sprite(body)
	}
}

// drawShards throws the pieces of a boss's picture outward. They fall, and lie a while.
func (v *View) drawShards(e *effect, age float64) {
	const cuts = 6
	flown := min(1, age*e.life/shardsFlight)
	for i := range cuts * cuts {
		id, middle := components.ID(i+1), gfx.V(float64(i%cuts)+0.5, float64(i/cuts)+0.5).Mul(1.0/cuts)
		offset := middle.Sub(gfx.Feet).Mul(e.size)
		if e.mirrored {
			offset.X = -offset.X
		}
		start := e.from.Up(-footing).Add(offset)
		end := e.from.Add(gfx.Polar(start.Sub(e.to).Angle()+scatter(id, 0)-0.5, e.size*(0.4+0.6*scatter(id, 0.137))))
		at := start.Lerp(end, 1-(1-flown)*(1-flown)).Up(4 * flown * (1 - flown) * (0.4 + scatter(id, 0.29)))
		v.canvas.Shard(gfx.Sprite{
			Ref: e.picture, Frame: gfx.Flinch, At: v.screen(at), Anchor: middle, Size: v.px(e.size), Mirror: e.mirrored,
			Angle: 14 * (scatter(id, 0.41) - 0.5) * flown, Tint: gfx.White.Shade(1 - 0.3*flown).Fade(3 * (1 - age)),
		}, i, cuts)
	}
}
