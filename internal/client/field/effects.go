package field

import (
	"math"
	"slices"

	"crawler/content"
	"crawler/internal/client/gfx"
	"crawler/internal/client/ui"
	"crawler/maps"
)

// shape is what a passing effect looks like.
type shape uint8

const (
	smoke shape = iota
	ember
	spark
	shockwave
	flash
	beam
	lightning
	slash
	corpse
	number
	rising
	visual
	throes
	shards
)

// layer is when an effect is drawn.
type layer uint8

const (
	asLight layer = iota
	onFloor
	inAir
	onTop
)

var layers = [...]layer{
	spark: inAir, ember: inAir, smoke: inAir, shockwave: onFloor, flash: asLight, beam: inAir,
	lightning: inAir, slash: inAir, corpse: onFloor, number: onTop, rising: onTop, visual: inAir,
	throes: onTop, shards: onFloor,
}

// effect is a pure function of its age, so it needs no updating. Places and sizes are in tiles.
type effect struct {
	shape      shape
	from, to   gfx.Vec
	size       float64
	tint       gfx.Color
	born, life float64
	text       string
	// lives is what a number counts, if it counts lives that were lost.
	lives    maps.Fixed
	picture  content.Ref
	mirrored bool
	// topples is set for a corpse whose picture has no frames of dying.
	topples bool
	// realTime effects answer the player, so they play in a pause too.
	realTime bool
	// gameTime effects stand for something in the game, so they keep its pace.
	gameTime bool
}

// maxEffects keeps a horde from drowning the picture, and the frame rate.
const maxEffects = 700

// spread is the seconds in which a still visual grows to its size.
const spread = 0.25

func (v *View) add(e effect) {
	if len(v.effects) < maxEffects && !v.dazzling(&e) {
		e.born += v.now(&e)
		v.effects = append(v.effects, e)
	}
}

// dazzling reports whether a light would add to others on the same spot, until the fight under them is white.
func (v *View) dazzling(e *effect) bool {
	if e.shape != flash && e.shape != shockwave || e.realTime {
		return false
	}
	return slices.ContainsFunc(v.effects, func(o effect) bool {
		return o.shape == e.shape && o.size >= e.size*0.8 && v.clock-o.born < o.life*0.6 && o.from.Sub(e.from).Len() < 1.5
	})
}

func (v *View) now(e *effect) float64 {
	if e.realTime {
		return v.idle
	}
	if e.gameTime {
		return v.played
	}
	return v.clock
}

// burst throws copies of an effect outward, as far as reach.
func (v *View) burst(e effect, count int, reach, rise float64) {
	life := e.life
	for range count {
		e.to = e.from.Add(gfx.Polar(v.sparks.Float64()*2*math.Pi, reach*(0.4+0.6*v.sparks.Float64()))).Up(rise)
		e.life = life * (0.7 + 0.6*v.sparks.Float64())
		v.add(e)
	}
}

func (v *View) drawEffects(on layer) {
	if on == asLight {
		v.effects = slices.DeleteFunc(v.effects, func(e effect) bool { return v.now(&e) >= e.born+e.life })
	}
	// Shape by shape, so that smoke never hides a beam.
	for kind, at := range layers {
		for i := 0; at == on && i < len(v.effects); i++ {
			if e := &v.effects[i]; e.shape == shape(kind) && v.now(e) >= e.born {
				v.drawEffect(e, (v.now(e)-e.born)/e.life)
			}
		}
	}
}

func (v *View) drawEffect(e *effect, age float64) {
	c, left, eased := v.canvas, 1-age, 1-(1-age)*(1-age)*(1-age)
	from, to, size := v.screen(e.from), v.screen(e.to), v.px(e.size)
	at := from.Lerp(to, eased)
	switch e.shape {
	case spark:
		c.Spark(at, size*(0.4+0.6*left), age*2, e.tint.Mix(gfx.White, 0.4).Light(1.4*left))
	case ember:
		radius := size * (0.6 + 0.7*eased)
		c.Glow(at, radius, radius, e.tint.Mix(gfx.White, 0.35*left).Light(0.85*left))
	case smoke:
		radius := size * (0.6 + eased)
		c.Glow(at, radius, radius, e.tint.Fade(0.7*left))
	case shockwave:
		radius := size * (0.25 + 0.75*eased)
		c.Bands(from, 1, gfx.Stop{Radius: radius - min(radius, v.px(0.45))}, gfx.Stop{Radius: radius - 1.5, Tint: e.tint.Light(0.6 * left)}, gfx.Stop{Radius: radius + 1})
	case flash:
		c.Illuminate(from, size, e.tint.Shade(left))
	case beam:
		c.Line(from, to, size*2.6*left, e.tint.Light(0.5*left))
		c.Line(from, to, size*left, gfx.White.Light(left))
	case lightning:
		v.drawLightning(e, from, to, left)
	case slash:
		swing := gfx.Polar(e.to.X, size*(0.5+0.5*eased))
		c.Streak(from.Sub(swing), from.Add(swing), v.px(0.14)*left+1, e.tint.Mix(gfx.White, 0.6).Light(1.3*left))
	case corpse:
		v.drawCorpse(e, age)
	case number:
		shown := min(1, 3*left)
		if e.lives == 0 && v.acrossBoss(v.Camera.Place(at)) {
			shown *= 0.35
		}
		style := ui.Label.Sized(math.Round(max(size, e.size*20))).In(e.tint.Fade(shown))
		c.Text(e.text, gfx.Around(at, 40*style.Size, style.Size), style)
	case visual:
		sprite := v.playing(e.picture, e.from, e.size, age)
		if !c.Animated(e.picture) {
			unspread := max(0, 1-age*e.life/spread)
			sprite.Grow, sprite.Tint = (1+sprite.Grow)*(1-0.6*unspread*unspread)-1, gfx.White.Fade(3*left*e.life)
		}
		c.Sprite(sprite)
	case throes:
		v.drawThroes(e, age)
	case shards:
		v.drawShards(e, age)
	case rising:
		c.Picture(e.picture, gfx.Around(at, size, size), gfx.White.Fade(3*left))
	}
}

func (v *View) drawLightning(e *effect, from, to gfx.Vec, left float64) {
	along := to.Sub(from)
	steps, across := max(3, min(12, int(along.Len()/v.px(0.5)))), gfx.Polar(along.Angle()+math.Pi/2, v.px(0.26))
	last := from
	for i := 1; i <= steps; i++ {
		next := from.Lerp(to, float64(i)/float64(steps))
		if i < steps {
			next = next.Add(across.Mul(math.Sin(float64(i*i)*2.4 + e.born*91 + math.Floor(left*3))))
		}
		v.canvas.Line(last, next, v.px(0.2), e.tint.Light(0.5*left))
		v.canvas.Line(last, next, max(1.2, v.px(0.06)), gfx.White.Light(left+0.2))
		last = next
	}
}

func (v *View) drawCorpse(e *effect, age float64) {
	f := v.standing(e.picture, e.from, e.size)
	f.sprite.Frame, f.sprite.Mirror, f.sprite.Tint = gfx.Dying+gfx.Frame(min(2, age*e.life/0.11)), e.mirrored, gfx.White.Fade(2.5*(1-age))
	if e.topples || !v.canvas.Animated(e.picture) {
		f.sprite.Frame, f.sprite.Angle = gfx.Rest, -min(1.5, age*5)
	}
	v.canvas.Sprite(f.sprite)
}
