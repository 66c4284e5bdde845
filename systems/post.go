package systems

import (
	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// lookPeriod is the ticks between two looks around by a hero that stands still, since a look may search for a path.
const lookPeriod = content.TicksPerSecond / 5

// stirHero steps the hero out to a foe that it cannot reach from its post, and back again, a tile at a time.
func stirHero(w *ecs.World) {
	hero := w.Hero()
	walker := hero.Walker()
	ordered := len(walker.Path) > 0 && !walker.Astray
	if w.Rules().Hero.Leash == 0 || ordered || busy(hero) || hero.Stats().Speed == 0 {
		return
	}
	if !walker.Astray && w.Now()%lookPeriod != 0 {
		return
	}
	bold := armed(hero) && hero.Health().Share() > w.Rules().Hero.Caution
	if walker.Astray && bold && engaged(w, hero) {
		walker.Path = walker.Path[:0]
		return
	}
	if len(walker.Path) > 0 {
		return
	}
	var path []maps.Tile
	if bold && (walker.Astray || !engaged(w, hero)) {
		path = sally(w, hero)
	}
	if home := walker.Post.Centre(); len(path) == 0 && walker.Astray && hero.At() != home {
		path = pathFor(w, hero, walker.Post)
	}
	// It waits for a blow that is announced, and does not walk into it.
	if walker.Astray = len(path) > 0; walker.Astray && (!announced(w, path[0].Centre()) || announced(w, hero.At())) {
		walker.Path = append(walker.Path, path[0])
	}
}

// sally returns the steps that bring the foe that the hero should answer into range, if its leash allows them all.
func sally(w *ecs.World, hero *ecs.Entity) []maps.Tile {
	foe := provoker(w, hero)
	if foe == nil {
		return nil
	}
	path, post := pathFor(w, hero, foe.Tile()), hero.Walker().Post.Centre()
	for i, step := range path {
		if !step.Centre().Within(post, w.Rules().Hero.Leash) || disturbs(w, step.Centre(), post, foe) {
			return nil
		}
		if step.Centre().Within(foe.At(), hero.Stats().Range) {
			return path[:i+1]
		}
	}
	return nil
}

// provoker returns the nearest foe that is attacking the hero, or that has come with a wave close to its post.
func provoker(w *ecs.World, hero *ecs.Entity) (nearest *ecs.Entity) {
	rules, post := &w.Rules().Hero, hero.Walker().Post.Centre()
	for other := range w.Around(anyone.Except(hero.Side()), post, rules.Leash+hero.Stats().Range) {
		near := other.Side() == components.Horde && other.At().Within(post, rules.Alert)
		if (near || attacking(w, other, hero)) && wants(hero, other) && mayAim(w, hero, other) &&
			(nearest == nil || nearer(hero.At(), other, nearest)) {
			nearest = other
		}
	}
	return nearest
}

// attacking reports whether a fighter's last attack was on someone, and it has not yet had time for another.
func attacking(w *ecs.World, e, victim *ecs.Entity) bool {
	clock := e.Attack()
	return clock != nil && clock.Target == victim.ID() && clock.ReadyAt > w.Now().Exact()-maps.One
}

// disturbs reports whether a step takes the hero from its post towards a sleeper or a guard, and within its leash.
func disturbs(w *ecs.World, step, post maps.Point, foe *ecs.Entity) bool {
	for _, e := range w.Each(npcs) {
		if e == foe || e.Side() != components.Wild || e.Def().NPC.Hostility == content.Passive {
			continue
		}
		if lair := e.Walker().Post.Centre(); step.Within(lair, max(w.Rules().Leash, e.Stats().Range)) && step.DistanceSquared(lair) < post.DistanceSquared(lair) {
			return true
		}
	}
	return false
}

// announced reports whether a foe is winding up a blow on an area that holds a place.
func announced(w *ecs.World, at maps.Point) bool {
	for _, e := range w.Each(casters) {
		if windup := e.Windup(); windup != nil && e.Side() != components.Player && windup.Ability.Radius > 0 &&
			windup.Ability.Target == content.TargetFoes && at.Within(windup.Centre, windup.Ability.Radius) {
			return true
		}
	}
	return false
}
