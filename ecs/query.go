package ecs

import (
	"iter"

	"crawler/components"
	"crawler/content"
	"crawler/internal/work"
	"crawler/maps"
)

// MoveEnemy is for the rules. It puts enemy i of All at a point, where searches will find it.
func (w *World) MoveEnemy(i int, to maps.Point) {
	r := &w.store.rosters[components.Enemy]
	r.entities[i].body.At, r.places[i], w.crowd.stale = to, placeOf(to), true
}

// EnemiesNear yields the living enemies within reach of a point. It sees those of
// the last Flush, in an order that depends only on their places and ids.
func (w *World) EnemiesNear(centre maps.Point, reach maps.Fixed) iter.Seq[*Entity] {
	return func(yield func(*Entity) bool) { w.visitEnemies(centre, reach, yield) }
}

// OthersNear yields the hero, NPCs and totems that are alive within reach of a point.
func (w *World) OthersNear(centre maps.Point, reach maps.Fixed) iter.Seq[*Entity] {
	return func(yield func(*Entity) bool) { w.visitOthers(centre, reach, yield) }
}

// Near yields all that can be hurt within reach of a point: EnemiesNear, then OthersNear.
func (w *World) Near(centre maps.Point, reach maps.Fixed) iter.Seq[*Entity] {
	return func(yield func(*Entity) bool) {
		if w.visitEnemies(centre, reach, yield) {
			w.visitOthers(centre, reach, yield)
			work.Of(w).Spend(len(w.All(components.NPC)) + len(w.All(components.Totem)))
		}
	}
}

func (w *World) visitOthers(centre maps.Point, reach maps.Fixed, yield func(*Entity) bool) {
	if work.Of(w).Spent() {
		return
	}
	for _, kind := range [...]components.Kind{components.Hero, components.NPC, components.Totem} {
		for _, e := range w.All(kind) {
			if centre.Within(e.At(), reach) && e.Alive() && !yield(e) {
				return
			}
		}
	}
}

// Items yields the items in a place, in id order.
func (w *World) Items(place components.Place) iter.Seq[*Entity] {
	return func(yield func(*Entity) bool) {
		for _, e := range w.All(components.Item) {
			if !e.gone && e.Loot().Place == place && !yield(e) {
				return
			}
		}
	}
}

// Locked reports whether a chest's guard still lives.
func (w *World) Locked(chest *Entity) bool { return w.Get(chest.Loot().Holder) != nil }

// Refund returns what selling a tower, trap or item gives.
func (w *World) Refund(e *Entity) int {
	if e.def.Item != nil {
		return maps.Whole(w.rules.Price(e.def.Item)).Mul(w.rules.ItemRefund).Int()
	}
	if b := e.Building(); b.Used {
		return maps.Whole(b.Spent).Mul(w.rules.Refund).Int()
	}
	return e.Building().Spent
}

// EarlyCallBonus returns the gold for calling a wave now: none when the field is clear.
func (w *World) EarlyCallBonus(next *content.Plan) int {
	if w.FieldClear() {
		return 0
	}
	return w.rules.EarlyCall + maps.Whole(next.Reward).Mul(w.rules.EarlyCallShare).Int()
}
