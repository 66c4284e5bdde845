package field

import (
	"math"
	"slices"

	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/sound"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/maps"
)

// change shows what effects do besides hurting and healing.
func (v *View) change(e *ecs.Event) {
	switch e.Kind {
	case ecs.Gained:
		v.speaker.PlayRef(e.Status.Sound, v.pan(e.At))
	case ecs.Transformed:
		v.actor(e.Who).bornAt = v.idle
		v.burst(effect{shape: spark, from: v.seenAt(e.Who, e.At).Up(chest), size: 0.35, tint: portal, life: 0.5}, 6, 0.9, 0.4)
		if built(e.Def) {
			v.speaker.Play(sound.Upgrade, v.pan(e.At))
		}
	case ecs.Revived:
		at := v.seenAt(e.Who, e.At)
		v.actor(e.Who).bornAt = v.idle
		v.add(effect{shape: beam, from: at, to: at.Up(2.5), size: 0.25, tint: ui.Gold, life: 0.6})
		v.burst(effect{shape: spark, from: at, size: 0.35, tint: ui.Gold, life: 0.8}, 6, 0.6, 1.2)
		// A boss names its own move, which may be a fall that it has yet to rise from.
		if e.Def.Enemy == nil || !e.Def.Enemy.Boss {
			v.remark(at, "Revived", ui.Gold)
		}
		v.speaker.Play("heal", v.pan(e.At))
	case ecs.Jumped:
		from, to := v.seenAt(e.Who, e.At).Up(chest), vec(e.To).Up(chest)
		v.add(effect{shape: beam, from: from, to: to, size: 0.07, tint: portal, life: 0.35})
		for _, end := range [...]gfx.Vec{from, to} {
			v.burst(effect{shape: ember, from: end, size: 0.45, tint: portal, life: 0.45}, 3, 0.5, 0.1)
		}
	case ecs.LivesChanged:
		if text := words.Plural(max(e.Amount, -e.Amount).Int(), "life", "lives"); e.Amount > 0 {
			v.remark(vec(e.At), "+"+text, ui.Green)
			v.speaker.Play("heal", v.pan(e.At))
		} else {
			v.leakedAt, v.struck = v.idle, v.objectiveNear(vec(e.At))
			v.remark(vec(e.At), "−"+text, ui.Red)
			v.speaker.Play(sound.Leak, v.pan(e.At))
		}
	case ecs.Earned:
		// A bounty needs no number: its coin is enough.
		if e.Amount < 0 {
			v.remark(vec(e.At), "−"+words.Number(-e.Amount)+" gold", ui.Red)
		} else if v.payer != nil && *v.payer == e.At {
			v.remark(vec(e.At), "+"+words.Number(e.Amount)+" gold", ui.Gold)
		}
	default:
	}
}

// remark floats some words up from a place, under any that are there already. In a crowd it may find no room.
func (v *View) remark(at gfx.Vec, text string, tint gfx.Color) (shown bool) {
	const rows, rowHeight = 3, 0.8
	for row := range rows {
		from := at.Up(1.4 - rowHeight*float64(row))
		if !slices.ContainsFunc(v.effects, func(o effect) bool {
			return o.shape == number && o.realTime && math.Abs(o.from.X-from.X) < 3 && math.Abs(o.from.Y-from.Y) < rowHeight*0.9
		}) {
			v.float(from, text, tint)
			return true
		}
	}
	return false
}

// announce is remark for what must not be left out.
func (v *View) announce(at gfx.Vec, text string, tint gfx.Color) {
	if !v.remark(at, text, tint) {
		v.float(at.Up(1.4), text, tint)
	}
}

func (v *View) float(from gfx.Vec, text string, tint gfx.Color) {
	v.add(effect{shape: number, from: from, to: from.Up(0.9), size: 0.7, tint: tint, text: text, life: 1.8, realTime: true})
}

// countLeak shows lives that are lost. Leaks that come together add up in one number, since a heap of them cannot be read.
func (v *View) countLeak(at gfx.Vec, lives maps.Fixed) {
	const together = 0.7
	for i := range v.effects {
		if e := &v.effects[i]; e.lives > 0 && v.idle-e.born < together && e.from.Sub(at).Len() < 3 {
			e.lives += lives
			e.text = "−" + words.Number(e.lives)
			return
		}
	}
	index := len(v.effects)
	if v.announce(at, "−"+words.Number(lives), ui.Red); index < len(v.effects) {
		v.effects[index].lives = lives
	}
	v.burst(effect{shape: spark, from: at.Up(0.8), size: 0.4, tint: ui.Red, life: 0.6, realTime: true}, 8, 1.3, 0)
}
