package ecs

import (
	"iter"

	"crawler/components"
	"crawler/content"
	"crawler/maps"
)

var loot = Query{With: components.HasLoot}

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

// Gear yields the items that an entity wears and the talents that it has, in id order.
func (w *World) Gear(wearer *Entity) iter.Seq[*Entity] {
	return func(yield func(*Entity) bool) {
		if !wearer.Has(components.HasGear) {
			return
		}
		all := w.Each(loot)
		w.Spend(len(all))
		for _, e := range all {
			if l := e.Loot(); l.Holder == wearer.ID() && l.Place.Borne() && !e.gone && !yield(e) {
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

// EarlyCallBonus returns the gold for calling a wave now. It goes by the share of the
// newest running wave that is left, so there is none when the field is clear.
func (w *World) EarlyCallBonus(next *content.Plan) int {
	if w.FieldClear() {
		return 0
	}
	running, sent := &w.ledger.Running[len(w.ledger.Running)-1], 0
	for _, group := range running.Plan.Groups {
		sent += group.Count
	}
	whole := maps.Whole(w.rules.EarlyCall).Add(maps.Whole(next.Reward).Mul(w.rules.EarlyCallShare))
	return whole.Scale(int64(min(sent, running.Waiting+running.Alive)), int64(max(1, sent))).Int()
}

// Wait returns the ticks until an entity can attack again, fraction included.
func (w *World) Wait(e *Entity) maps.Fixed {
	if e.Attack() == nil {
		return 0
	}
	return max(0, e.Attack().ReadyAt-w.Now().Exact())
}
