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

// Socket is a kind of slot in which the hero wears an item.
type Socket uint8

// The sockets.
const (
	WeaponSocket Socket = iota
	TrinketSocket
	BeltSocket
)

// Socket returns where the hero wears an item, and how many such slots there are.
func (w *World) Socket(item *Def) (socket Socket, slots int) {
	switch hero := &w.rules.Hero; {
	case item.Weapon != nil:
		return WeaponSocket, 1
	case item.Item.Consumable && hero.Belt > 0:
		return BeltSocket, hero.Belt
	default:
		return TrinketSocket, hero.Trinkets
	}
}

// WornIn lists what the hero wears in one kind of slot, in id order.
func (w *World) WornIn(socket Socket) (worn []*Entity) {
	for item := range w.Items(components.Worn) {
		if s, _ := w.Socket(item.def); s == socket {
			worn = append(worn, item)
		}
	}
	return worn
}

// PiecesWorn counts the pieces of a set that an entity wears.
func (w *World) PiecesWorn(wearer *Entity, bonus content.ID) (count int) {
	for item := range w.Gear(wearer) {
		if item.def.Item != nil && item.def.Item.InSet(bonus) {
			count++
		}
	}
	return count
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
