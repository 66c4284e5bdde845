package systems

import (
	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/work"
	"crawler/maps"
)

// aim is where an ability lands. One with no radius touches only the target.
type aim struct {
	centre maps.Point
	target *ecs.Entity
}

// takeAim chooses a place for an ability, and reports whether it would do anything there.
// cause is who took part in its trigger, or nil.
func takeAim(w *ecs.World, e *ecs.Entity, ability *content.Ability, cause *ecs.Entity) (aim, bool) {
	if ability.Target == content.Self {
		return aim{e.At(), e}, useful(e, ability, e)
	}
	reach := ability.Range
	switch {
	case reach == 0 && ability.Radius > 0:
		return aim{centre: e.At()}, bestTarget(w, e, ability, e.At(), ability.Radius) != nil
	case cause != nil && cause.Alive() && suits(e, ability, cause) && useful(e, ability, cause) && (reach == 0 || e.At().Within(cause.At(), reach)):
		return aim{cause.At(), cause}, true
	case reach == 0:
		reach = e.Stats().Range
	}
	if target := bestTarget(w, e, ability, e.At(), reach); target != nil {
		return aim{target.At(), target}, true
	}
	return aim{centre: e.At()}, false
}

// aimAsOrdered is takeAim for the player, who may name the tile.
func aimAsOrdered(w *ecs.World, hero *ecs.Entity, ability *content.Ability, tile *maps.Tile) (aim, error) {
	const errNobody, errTooFar = refusal("there is nobody to use that on"), refusal("that is out of reach")
	if tile == nil || ability.Range == 0 || ability.Target == content.Self {
		if at, found := takeAim(w, hero, ability, nil); found {
			return at, nil
		}
		return aim{}, errNobody
	}
	if !w.Grid().Contains(*tile) || !hero.At().Within(tile.Centre(), ability.Range) {
		return aim{}, errTooFar
	}
	if ability.Radius > 0 {
		return aim{centre: tile.Centre()}, nil
	}
	const slack = maps.One * 3 / 2
	switch target := bestTarget(w, hero, ability, tile.Centre(), slack); {
	case target == nil:
		return aim{}, errNobody
	case !hero.At().Within(target.At(), ability.Range):
		return aim{}, errTooFar
	default:
		return aim{target.At(), target}, nil
	}
}

// bestTarget is the nearest foe or tower, or the worst-hurt ally, for which an ability would do something.
func bestTarget(w *ecs.World, e *ecs.Entity, ability *content.Ability, centre maps.Point, reach maps.Fixed) *ecs.Entity {
	var best *ecs.Entity
	visitTargets(w, e, ability, centre, reach, func(other *ecs.Entity) {
		switch {
		case !suits(e, ability, other) || !useful(e, ability, other):
		case best == nil:
			best = other
		case ability.Target == content.Allies && other.Health().Share() != best.Health().Share():
			if other.Health().Share() < best.Health().Share() {
				best = other
			}
		case prefers(components.Closest, centre, other, best):
			best = other
		}
	})
	return best
}

// suits reports whether an ability may be aimed at an entity.
func suits(e *ecs.Entity, ability *content.Ability, other *ecs.Entity) bool {
	switch ability.Target {
	case content.Foes:
		return other.Health() != nil && wants(e, other)
	case content.Allies:
		return other.Health() != nil && befriends(e, other)
	default:
		return other.Kind() == components.Tower && other != e
	}
}

// useful reports whether any of an ability's effects would take hold, were it aimed at a target.
func useful(e *ecs.Entity, ability *content.Ability, target *ecs.Entity) bool {
	for i := range ability.Effects {
		effect, receiver := &ability.Effects[i], target
		if onUser(effect) {
			receiver = e
		}
		if takesHold(e.ID(), e.Side(), e.Def(), effect, receiver) {
			return true
		}
	}
	return false
}

// onUser reports whether an ability's effect lands once on its user, and not on each target.
func onUser(effect *content.Effect) bool { return effect.Self || effect.Kind == content.Summon }

// visitTargets calls visit for all that an ability touches in an area. A harmful one spares no bystander.
func visitTargets(w *ecs.World, e *ecs.Entity, ability *content.Ability, centre maps.Point, reach maps.Fixed, visit func(*ecs.Entity)) {
	if work.Of(w).Spent() {
		return
	}
	if ability.Target == content.Towers {
		work.Of(w).Spend(len(w.All(components.Tower)))
		for _, tower := range w.All(components.Tower) {
			if tower != e && centre.Within(tower.At(), reach) {
				visit(tower)
			}
		}
		return
	}
	by := e.Source()
	for other := range w.Near(centre, reach) {
		if ability.Target == content.Foes && exposed(&by, other) || ability.Target == content.Allies && befriends(e, other) {
			visit(other)
		}
	}
}
