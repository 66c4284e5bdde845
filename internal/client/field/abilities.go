package field

import (
	"iter"
	"math"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/ui"
	"crawler/maps"
)

const (
	// showsAtOnce is how many uses of one ability are shown together, and in each second after that.
	showsAtOnce = 5
	// widestArea is the radius, in tiles, past which an ability's look grows no more.
	widestArea = 12
	// visualRate is the frames a second of a pack's animation.
	visualRate = 16
)

// mayShow rations the uses of an ability, since one that answers every hit would flood the field.
func (v *View) mayShow(ability *content.Ability) bool {
	due := max(v.shownUntil[ability], v.clock) + 1.0/showsAtOnce
	if due > v.clock+1.001 {
		return false
	}
	v.shownUntil[ability] = due
	return true
}

func area(ability *content.Ability) float64 { return min(ability.Radius.Float(), widestArea) }

func (v *View) used(w *ecs.World, e *ecs.Event) {
	ability, at := e.Ability, v.seenAt(e.Other, e.To)
	if isReaction(e) {
		v.react(e, at)
		return
	}
	v.speaker.PlayRef(ability.Sound, v.pan(e.To))
	if slices.ContainsFunc(ability.Effects, func(effect content.Effect) bool { return effect.Kind == content.EffectGold }) {
		v.payer = &e.To
	}
	boss := e.Def.Enemy != nil && e.Def.Enemy.Boss
	commanded := ability.Trigger == content.Active && (ability.Manual || e.Def.Components()&components.HasCareer != 0)
	// An attempt is what its owner is seen to do. The rest happens to it, or in passing.
	attempt := commanded || e.Status == nil && (ability.Trigger.Timed() || ability.Trigger == content.OnLowHealth || ability.Windup > 0)
	routine := (e.Def.Tower != nil || e.Def.Trap != nil) && ability.Trigger.Timed() && !commanded
	tint, radius := gfx.FromPack(ability.Color, statusColor(e.Status)), area(ability)
	if !commanded && !v.mayShow(ability) {
		return
	}
	v.showRelic(w, e, at)
	if ability.Visual != "" {
		v.showVisual(e, at, commanded, routine)
	}
	if routine && w.FieldClear() {
		return
	}
	if attempt {
		v.actor(e.Who).attackedAt = v.clock
	}
	switch {
	case routine && radius > 0:
		// It fires all the time, and must not outshine the fight.
		v.add(effect{shape: shockwave, from: at, size: radius, tint: tint.Shade(0.35), life: 0.9})
	case commanded || boss && attempt:
		v.flourish(e, at, tint)
	case radius > 0 || attempt && !routine && ability.Name != "":
		v.add(effect{shape: shockwave, from: at, size: max(radius, 1), tint: tint, life: 0.6})
	case ability.Color != nil:
		v.burst(effect{shape: spark, from: at.Up(chest), size: 0.32, tint: tint, life: 0.45}, 4, 0.6, 0.3)
	}
}

// showVisual plays an ability's picture. A still one over an area, such as a web, stays while its effects last.
func (v *View) showVisual(e *ecs.Event, at gfx.Vec, commanded, routine bool) {
	const longestStay = 10
	ability := e.Ability
	shown := effect{shape: visual, from: at, picture: ability.Visual, size: max(2*area(ability), 1.6), life: 0.8, realTime: commanded}
	if e.Def.Enemy != nil && e.Def.Enemy.Boss {
		if shown.life = 1.1; ability.Radius == 0 && e.Other == e.Who {
			shown.from, shown.size = at.Up(0.7), 1.4*figureTiles*e.Def.Look.Size.Float()
		}
	}
	if ability.Radius > 0 && !routine && !gfx.IsSheet(ability.Visual) {
		for i := range ability.Effects {
			if lasts := min(ability.Effects[i].Duration.Number().Float(), longestStay); lasts > shown.life {
				shown.life, shown.gameTime = lasts, true
			}
		}
	}
	if shown.gameTime {
		// A cast in a pause is seen at once, though the game's time stands still.
		shown.realTime = false
		if commanded {
			shown.born = -spread
		}
	}
	v.add(shown)
}

// flourish is the look of what the player casts, or a boss.
func (v *View) flourish(e *ecs.Event, at gfx.Vec, tint gfx.Color) {
	radius := area(e.Ability)
	v.add(effect{shape: shockwave, from: at, size: max(radius, 1), tint: tint, life: 0.6})
	v.add(effect{shape: flash, from: at, size: radius + 2.5, tint: tint.Shade(0.7), life: 0.6})
	v.burst(effect{shape: spark, from: at, size: 0.4, tint: tint, life: 0.6}, 10, max(radius, 1), 0.4)
	if e.Ability.Visual == "" {
		v.burst(effect{shape: ember, from: at, size: 0.6, tint: tint.Shade(0.6), life: 0.5}, 2+int(2*radius), max(radius, 0.6), 0.3)
	}
	if e.Def.Enemy != nil {
		v.shake = max(v.shake, 0.35)
	}
	if e.Ability.Trigger == content.OnLowHealth {
		v.announce(vec(e.At).Up(1.5), e.Ability.Name, tint)
	}
}

// playing returns a frame of a pack's picture, centred on a place. An animated one goes round once as age goes from 0 to 1.
func (v *View) playing(picture content.Ref, at gfx.Vec, tiles, age float64) gfx.Sprite {
	// A large one is stretched, since resampling each of its frames would stall the game.
	const sharpest = 256
	frames, side := v.canvas.Frames(picture), min(v.px(tiles), sharpest)
	return gfx.Sprite{
		Ref: picture, Frame: gfx.Frame(int(age*float64(frames)) % frames), At: v.screen(at), Anchor: gfx.Middle,
		Size: side, Grow: v.px(tiles)/side - 1, Tint: gfx.White,
	}
}

// looping is playing without end, out of step with other bearers.
func (v *View) looping(picture content.Ref, bearer *ecs.Entity, at gfx.Vec, tiles float64) gfx.Sprite {
	return v.playing(picture, at, tiles, v.idle*visualRate/float64(v.canvas.Frames(picture))+scatter(bearer.ID(), 0))
}

// aura is an ALWAYS ability. No event tells of one, so its look stays for as long as its owner has it.
type aura struct {
	owner   components.ID
	ability *content.Ability
}

// abilitiesOf yields an entity's abilities, with those of its items and statuses.
func abilitiesOf(e *ecs.Entity) iter.Seq[*content.Ability] {
	return func(yield func(*content.Ability) bool) {
		statuses := e.Statuses().List
		for i, slots := 0, e.Slots(); ; i, slots = i+1, statuses[i].Slots {
			for j := range slots {
				if !yield(slots[j].Ability) {
					return
				}
			}
			if i == len(statuses) {
				return
			}
		}
	}
}

// soundAuras plays the sound of each aura that has just begun.
func (v *View) soundAuras(w *ecs.World) {
	for _, e := range w.Listeners(content.Always) {
		for ability := range abilitiesOf(e) {
			if a := (aura{e.ID(), ability}); ability.Trigger == content.Always && ability.Sound != "" && !v.sounded[a] {
				v.sounded[a] = true
				v.speaker.PlayRef(ability.Sound, v.pan(e.At()))
			}
		}
	}
}

func (v *View) showAuras(w *ecs.World) {
	v.haloed.reset(v.Camera.port, v.px(2))
	v.auras = v.auras[:0]
	for _, e := range w.Listeners(content.Always) {
		for ability := range abilitiesOf(e) {
			if ability.Trigger != content.Always || ability.Color == nil && ability.Visual == "" || !e.Alive() {
				continue
			}
			at, radius := v.place(e), max(area(ability), 0.8)
			boss := e.Def().Enemy != nil && e.Def().Enemy.Boss
			if centre := v.screen(at); e.Route() != nil && !boss && (!v.Camera.port.Has(centre) || !v.haloed.claim(centre)) {
				break
			}
			if ability.Visual != "" {
				v.show(figure{depth: at.Y + flat, sprite: v.looping(ability.Visual, e, at, 2*radius)})
			}
			if ability.Color != nil {
				ring := effect{from: at, size: radius, tint: gfx.FromPack(ability.Color, ui.Violet)}
				// A boss's ring is one to stand in or to keep out of, so it must show on any floor.
				if v.auras = append(v.auras, ring); boss {
					v.canvas.Arc(v.screen(at), v.px(radius), max(4, v.px(0.2)), 1, ui.Night.Fade(0.75))
					v.canvas.Arc(v.screen(at), v.px(radius), max(2, v.px(0.1)), 1, ring.tint)
				}
			}
		}
	}
	for _, ring := range v.auras {
		v.canvas.Arc(v.screen(ring.from), v.px(ring.size), max(1.5, v.px(0.07)), 1, ring.tint.Fade(0.3+0.1*math.Sin(v.idle*2)))
	}
}

// drawWindups shows where each announced ability will land, filling as its time runs out.
func (v *View) drawWindups(w *ecs.World) {
	v.ringed.reset(v.Camera.port, v.px(1))
	for _, e := range w.Each(ecs.Query{With: components.HasCaster}) {
		windup := e.Windup()
		if windup == nil {
			continue
		}
		ability, tint := windup.Ability, ui.Red
		// A ring that marks no area only says who is casting, and one does that for a knot of enemies.
		if at := v.screen(vec(windup.Centre)); ability.Radius == 0 && common(e.Def()) && v.Camera.port.Has(at) && !v.ringed.claim(at) {
			continue
		}
		if e.Side() == components.Player {
			tint = gfx.FromPack(ability.Color, ui.Blue)
		}
		ring := Ring{At: windup.Centre, Radius: max(ability.Radius, maps.One), Tint: tint}
		due := 1 - (float64(windup.LandsAt-w.Now())+1-v.between)/float64(ability.Windup.Ticks()+1)
		v.drawRing(ring)
		v.drawRingEdge(ring)
		v.canvas.Pie(v.screen(vec(ring.At)), v.px(min(ring.Radius.Float(), 200))*due, 1, tint.Fade(0.25))
	}
}
