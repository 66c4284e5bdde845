package field

import (
	"math"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/scenery"
	"crawler/internal/client/sound"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/maps"
)

var (
	dust   = gfx.Hex(0x9a8f88)
	portal = gfx.Hex(0xc070ff)
)

// Observe turns the world's latest events into motion and sound.
func (v *View) Observe(w *ecs.World) {
	for i := range w.Events() {
		e := &w.Events()[i]
		v.fight(w, e)
		v.fate(w, e)
		v.change(e)
		v.trade(e)
	}
	if v.payer = nil; v.sounded != nil {
		v.soundAuras(w)
	}
}

// seenAt is where an entity was last drawn, which for an enemy is a little off its true place.
func (v *View) seenAt(id components.ID, fallback maps.Point) gfx.Vec {
	if a := v.actors[id]; a != nil && a.drawn && a.place.Sub(vec(fallback)).Len() < 1 {
		return a.place
	}
	return vec(fallback)
}

func (v *View) fight(w *ecs.World, e *ecs.Event) {
	switch e.Kind {
	case ecs.Attacked:
		v.attacked(e)
	case ecs.Chained:
		v.add(effect{shape: lightning, from: vec(e.At).Up(chest), to: v.seenAt(e.Other, e.To).Up(chest), tint: attackColor(e), life: 0.22})
	case ecs.Landed:
		v.landed(e)
	case ecs.Hit, ecs.Burned:
		v.hurt(w, e)
	case ecs.Healed:
		v.burst(effect{shape: spark, from: v.seenAt(e.Who, e.At), size: 0.3, tint: ui.Green, life: 0.7}, 3, 0.4, 1)
	case ecs.WoundUp:
		v.speaker.Play(sound.Telegraph, v.pan(e.At))
	case ecs.Used:
		v.used(w, e)
	default:
	}
}

func attackColor(e *ecs.Event) gfx.Color { return gfx.FromPack(e.Def.Attack.Color, warmLight) }

func (v *View) attacked(e *ecs.Event) {
	a, attack, tint := v.actor(e.Who), e.Def.Attack, attackColor(e)
	from, to := v.seenAt(e.Who, e.At).Up(muzzle), v.seenAt(e.Other, e.To).Up(chest)
	a.attackedAt, a.aim = v.clock, to.Sub(from).Angle()
	v.speaker.PlayRef(attack.Sound, v.pan(e.At))
	if trap := e.Def.Trap; trap != nil && trap.Lever {
		v.speaker.Play(sound.Lever, v.pan(e.At))
		v.shake = max(v.shake, 0.45)
		return
	}
	if attack.Pulse || attack.Range == 0 {
		return
	}
	a.mirrored = to.X < from.X
	switch {
	case attack.ProjectileSpeed > 0:
		v.add(effect{shape: ember, from: from, to: from.Add(gfx.Polar(a.aim, 0.6)), size: 0.25, tint: tint, life: 0.14})
	case attack.Delivery == content.Lightning:
		v.add(effect{shape: lightning, from: from, to: to, tint: tint, life: 0.22})
	case attack.Delivery == content.Flame:
		for i := range 6 {
			miss := gfx.Polar(v.sparks.Float64()*7, 0.35)
			v.add(effect{shape: ember, from: from, to: to.Add(miss), size: 0.36, tint: tint.Shade(0.8), born: float64(i) * 0.03, life: 0.4})
		}
	case attack.Delivery == content.Beam || to.Sub(from).Len() > 3:
		v.add(effect{shape: beam, from: from, to: to, size: 0.11, tint: tint, life: 0.25})
	default:
		v.add(effect{shape: slash, from: to, to: gfx.V(v.sparks.Float64()-1.3, 0), size: 0.4, tint: tint, life: 0.18})
	}
}

func (v *View) landed(e *ecs.Event) {
	at, radius, tint := vec(e.At), min(e.Amount.Float(), 12), attackColor(e)
	if e.Def.Attack.FightingStyle.Magic() || radius >= 1 {
		v.add(effect{shape: flash, from: at, size: 1 + min(radius, 2), tint: tint.Shade(0.4), life: 0.3})
	}
	if radius == 0 {
		v.burst(effect{shape: spark, from: at.Up(chest), size: 0.24, tint: tint, life: 0.25}, 2, 0.55, 0.1)
		return
	}
	if e.Def.Attack.Pulse {
		v.add(effect{shape: shockwave, from: at, size: radius, tint: tint.Shade(0.3), life: 0.4})
		return
	}
	v.add(effect{shape: shockwave, from: at, size: radius, tint: tint.Shade(0.5), life: 0.35})
	v.burst(effect{shape: ember, from: at.Up(0.2), size: 0.22 + 0.12*min(radius, 3), tint: tint.Shade(0.8), life: 0.35}, 2+int(2*radius), radius*0.8, 0.2)
	if radius >= 1.2 && !e.Def.Attack.FightingStyle.Magic() {
		v.burst(effect{shape: smoke, from: at, size: 0.6, tint: dust.Shade(0.5), life: 0.8}, 4, radius*0.6, 0.6)
		v.speaker.Play("explosion", v.pan(e.At))
	}
}

const (
	// flashGap is the least time between two flashes of one target.
	flashGap = 0.5
	// tellingShare is how much of its health one of the crowd must lose for a number to show.
	tellingShare = 0.25
)

// hurt flashes the target, and gathers small hits into one number so that they can be read.
func (v *View) hurt(w *ecs.World, e *ecs.Event) {
	a, at := v.actor(e.Who), v.seenAt(e.Who, e.At)
	if e.Kind == ecs.Hit {
		// One who is hit all the time would be white all the time.
		if v.clock-a.hitAt > flashGap {
			a.hitAt = v.clock
		}
		v.speaker.Play(sound.Hit, v.pan(e.At))
	} else if v.sparks.IntN(6) == 0 {
		v.burst(effect{shape: ember, from: at.Up(chest), size: 0.2, tint: gfx.Hex(0xff8030), life: 0.5}, 1, 0.3, 0.7)
	}
	if e.Critical {
		v.speaker.Play(sound.Crit, v.pan(e.At))
	}
	a.owed += e.Amount.Float()
	if !v.Options.DamageNumbers || !e.Critical && (e.Kind == ecs.Burned || v.clock-a.numberedAt < 0.7 || a.owed < 1) {
		return
	}
	target := w.Get(e.Who)
	if target != nil && common(e.Def) && !e.Critical && a.owed < tellingShare*target.Health().Max.Float() {
		return
	}
	// The name of what it winds up matters more.
	if target != nil && target.Windup() != nil {
		return
	}
	if at = at.Up(0.4 + 0.55*a.tiles); bearsStatus(target) {
		at = at.Up(badgeSide)
	}
	if !v.roomForNumber(at) {
		return
	}
	shown := effect{shape: number, from: at, size: 0.52, tint: ui.Parchment, life: 0.65, text: words.Number(maps.Whole(int(math.Round(a.owed))))}
	if e.Who == w.Hero().ID() || built(e.Def) {
		shown.tint = ui.Red
	}
	if e.Critical {
		shown.size, shown.tint, shown.text = 0.64, ui.Gold, words.Number(maps.Whole(e.Amount.Round()))+"!"
	}
	shown.to = shown.from.Up(0.7)
	a.owed, a.numberedAt = 0, v.clock
	v.add(shown)
}

// roomForNumber keeps numbers apart, since two that touch read as one.
func (v *View) roomForNumber(at gfx.Vec) bool {
	return len(v.effects) < maxEffects && !slices.ContainsFunc(v.effects, func(o effect) bool { return o.shape == number && o.from.Sub(at).Len() < 2.2 })
}

func built(def *ecs.Def) bool { return def.Components()&components.HasBuilding != 0 }

func (v *View) fate(w *ecs.World, e *ecs.Event) {
	at := v.seenAt(e.Who, e.At)
	switch e.Kind {
	case ecs.Spawned, ecs.Returned:
		if v.actor(e.Who).bornAt = v.idle; e.Def.Trap == nil {
			v.burst(effect{shape: ember, from: at.Up(chest), size: 0.4, tint: portal, life: 0.4}, 3, 0.6, 0.2)
		}
		if e.Def.Enemy != nil && e.Def.Enemy.Boss {
			v.shake = 0.8
			v.add(effect{shape: shockwave, from: at, size: 7, tint: ui.Red, life: 1.2})
			v.add(effect{shape: flash, from: at, size: 8, tint: ui.Red, life: 1.5})
			v.speaker.Play(sound.BossEntry, 0)
		}
	case ecs.Died:
		v.died(w, e, at)
	case ecs.Vanished:
		if e.Def.Trap != nil && e.Def.Trap.Blocks {
			v.crumble(e, at)
		} else if e.Def.Trap == nil || built(e.Def) { // A patch of ground has faded already.
			v.burst(effect{shape: spark, from: at, size: 0.35, tint: warmLight, life: 0.6}, 8, 0.7, 0.8)
		}
		v.dismiss(e.Who)
	case ecs.Leaked:
		v.dismiss(e.Who)
		if e.Amount == 0 {
			// One that does something as it leaks, such as steal, has not got away.
			if !slices.ContainsFunc(e.Def.Abilities(), func(a *content.Ability) bool { return a.Trigger == content.OnLeak }) {
				v.remark(at, e.Def.Name+" got away", ui.Muted)
			}
			return
		}
		v.leakedAt, v.struck, v.shake = v.idle, v.objectiveNear(at), max(v.shake, 0.3)
		v.countLeak(at, e.Amount)
		v.speaker.Play(sound.Leak, v.pan(e.At))
	case ecs.LevelledUp:
		v.announce(at, "Level "+words.Number(e.Amount), ui.Gold)
		v.burst(effect{shape: spark, from: at, size: 0.4, tint: ui.Gold, life: 0.9}, 12, 0.9, 1.2)
		v.speaker.Play(sound.LevelUp, v.pan(e.At))
	case ecs.WaveEnded:
		// A last blow can name one who has already gone.
		for id := range v.actors {
			if w.Get(id) == nil {
				v.dismiss(id)
			}
		}
		for a := range v.sounded {
			if w.Get(a.owner) == nil {
				delete(v.sounded, a)
			}
		}
	case ecs.Finished:
		v.finished(w)
	default:
	}
}

func (v *View) died(w *ecs.World, e *ecs.Event, at gfx.Vec) {
	look, a := e.Def.Look, v.actor(e.Who)
	if a.tiles == 0 {
		// It died before it was ever drawn.
		a.tiles = enemyTiles * look.Size.Float()
	}
	if e.Def.Enemy != nil && e.Def.Enemy.Boss {
		v.bossDied(e, at, a.mirrored)
	} else if e.Def.Character != nil {
		v.add(effect{shape: corpse, from: at, picture: look.Graphic, size: a.tiles, mirrored: a.mirrored, life: 1.3})
	}
	v.burst(effect{shape: smoke, from: at, size: 0.35 * look.Size.Float(), tint: dust, life: 0.5}, 3, 0.5, 0.3)
	switch {
	case e.Who == w.Hero().ID():
		v.speaker.Play(sound.HeroDown, v.pan(e.At))
	case built(e.Def):
		v.shake = max(v.shake, 0.3)
		v.add(effect{shape: corpse, from: at, picture: look.Graphic, size: a.tiles, life: 0.9, topples: true})
		v.burst(effect{shape: smoke, from: at, size: 0.8, tint: dust.Shade(0.6), life: 1.2}, 9, 1.1, 0.6)
		v.remark(at, e.Def.Name+" destroyed", ui.Red)
		v.speaker.Play("explosion", v.pan(e.At))
	default:
		v.speaker.Play(sound.Kill, v.pan(e.At))
	}
	v.dismiss(e.Who)
}

// objectiveNear returns the index among the props of the nearest objective.
func (v *View) objectiveNear(at gfx.Vec) (nearest int) {
	least := math.Inf(1)
	for i, prop := range v.scene.Props {
		if far := gfx.V(prop.X, prop.Y).Sub(at).Len(); prop.Role == scenery.Objective && far < least {
			nearest, least = i, far
		}
	}
	return nearest
}

func (v *View) finished(w *ecs.World) {
	lost := w.Ledger().Outcome == ecs.Lost
	for _, prop := range v.scene.Props {
		switch heart := gfx.V(prop.X, prop.Y); {
		case prop.Role != scenery.Objective:
		case lost:
			v.add(effect{shape: shockwave, from: heart, size: 14, tint: ui.Red, life: 1.6, realTime: true})
			v.burst(effect{shape: spark, from: heart.Up(1), size: 0.6, tint: ui.Gold, life: 1.5, realTime: true}, 50, 5, 0)
			v.burst(effect{shape: smoke, from: heart, size: 1.2, tint: dust.Shade(0.35), life: 2.2, realTime: true}, 14, 2.5, 1.5)
		default:
			v.add(effect{shape: shockwave, from: heart, size: 30, tint: ui.Gold, life: 2, realTime: true})
		}
	}
	if lost {
		v.shake = 1
		return
	}
	for i := range 12 {
		at := gfx.V(v.sparks.Float64()*v.Camera.size.X, v.sparks.Float64()*v.Camera.size.Y)
		v.burst(effect{shape: spark, from: at, size: 0.6, tint: ui.RarityColor(content.Rarity(1 + i%5)), born: float64(i) * 0.17, life: 1.1, realTime: true}, 22, 3, -0.4)
	}
}

func (v *View) trade(e *ecs.Event) {
	at, pan := vec(e.At), v.pan(e.At)
	puff := effect{shape: smoke, from: at.Up(-0.2), size: 0.4, tint: dust, life: 0.5, realTime: true}
	switch e.Kind {
	case ecs.Built:
		v.actor(e.Who).bornAt = v.idle
		v.burst(puff, 7, 0.9, 0)
		v.speaker.Play(sound.Construct, pan)
	case ecs.Upgraded:
		v.actor(e.Who).bornAt = v.idle
		v.burst(effect{shape: spark, from: at, size: 0.4, tint: ui.Gold, life: 0.7, realTime: true}, 12, 0.9, 1)
		v.speaker.Play(sound.Upgrade, pan)
	case ecs.Sold:
		v.burst(puff, 7, 0.8, 0.3)
		v.speaker.Play(sound.Sell, pan)
		v.dismiss(e.Who)
	case ecs.Dropped:
		if item := e.Def.Item; item == nil || item.Rarity >= content.Rare {
			v.speaker.Play(sound.LootRare, pan)
		}
	case ecs.Obtained:
		v.add(effect{shape: rising, from: at, to: at.Up(1.5), size: 1.1, picture: e.Def.Item.Graphic, life: 0.9, realTime: true})
		v.speaker.Play(sound.Loot, pan)
	case ecs.Equipped:
		v.speaker.Play(sound.Equip, 0)
	default:
	}
}
