package systems

import (
	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

const whyHeld refusal = "its target has lately been held so long that nothing is left of it"

// holdStrength returns what is left of a stun, push or taunt that lands now. It falls with the time lately spent held.
// An enemy is also owed a share of freedom after each spell, and no spell of its can be drawn out for ever.
func holdStrength(w *ecs.World, e *ecs.Entity) maps.Fixed {
	rules, hold, now := w.Rules(), &e.Fighter().Hold, w.Now()
	if e.Route() != nil && rules.MinFreedom > 0 {
		owed := maps.Whole(int(hold.Until-hold.Since)).Scale(int64(rules.MinFreedom), int64(maps.One-rules.MinFreedom))
		if now > hold.Until && maps.Whole(int(now-hold.Until)) < owed || now <= hold.Until && now-hold.Since > rules.RepeatMemory.Ticks() {
			return 0
		}
	}
	seconds := remembered(w, hold) / content.TicksPerSecond
	whole := rules.RepeatStrength.Pow(seconds.Int())
	return whole - whole.Mul(maps.One-rules.RepeatStrength).Mul(seconds%maps.One)
}

// remembered returns the ticks spent held that still count.
func remembered(w *ecs.World, hold *components.Hold) maps.Fixed {
	now, memory := w.Now(), w.Rules().RepeatMemory.Ticks()
	spent := hold.Before.Add(maps.Whole(int(max(0, min(now, hold.Until)-hold.Since))))
	if free := now - hold.Until; free > 0 {
		return spent.Scale(int64(max(0, memory-free)), int64(max(1, memory)))
	}
	return spent
}

// book notes that an entity loses some more ticks to holds.
func book(w *ecs.World, e *ecs.Entity, ticks content.Tick) {
	hold, now := &e.Fighter().Hold, w.Now()
	if now > hold.Until {
		*hold = components.Hold{Since: now, Until: now, Before: remembered(w, hold)}
	}
	hold.Until += ticks
}

// hold imposes a stun or a taunt, and reports whether anything was left of it.
func (a *act) hold(effect *content.Effect, target *ecs.Entity) bool {
	now := a.w.Now()
	until, standing := now+content.Tick(a.lasts(effect).Mul(holdStrength(a.w, target)).Round()), now
	if until == now {
		a.traceEffect(whyHeld, effect, target)
		return false
	}
	for i, list := 0, target.Statuses().List; i < len(list); i++ {
		if list[i].Kind == content.EffectStun || list[i].Kind == content.EffectTaunt {
			standing = max(standing, list[i].Until)
		}
	}
	book(a.w, target, max(0, until-standing))
	a.impose(effect, target, components.Status{Until: until})
	return true
}

func (a *act) stun(effect *content.Effect, target *ecs.Entity) {
	if a.hold(effect, target) {
		breakWindup(target)
	}
}

func (a *act) taunt(effect *content.Effect, target *ecs.Entity) { a.hold(effect, target) }

// push counts as a hold until the enemy has won its ground back, or it could be free and still never get on.
func (a *act) push(effect *content.Effect, target *ecs.Entity) {
	// Past the 16 steps of its trail, a push could do no more.
	const longest = 16 * 3 * maps.One / 2
	route, slide := target.Route(), a.w.Rules().PushSpeed/content.TicksPerSecond
	distance := min(effect.Distance.Mul(holdStrength(a.w, target)), longest-route.Slide)
	// Even the shortest slide takes a tick, so one of less than half that is none.
	if distance < min(effect.Distance, slide/2) {
		a.traceEffect(whyHeld, effect, target)
		return
	}
	stride, _ := target.Pace()
	stride = max(stride, target.Def().Enemy.Speed/(10*content.TicksPerSecond))
	route.Slide += distance
	book(a.w, target, content.Tick((distance+slide-1)/slide+distance/stride))
}
