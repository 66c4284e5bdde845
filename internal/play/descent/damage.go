package descent

import (
	"cmp"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// Source is a kind of thing that deals damage.
type Source string

// The sources.
const (
	ByTowers Source = "towers" // with the ID of a family, or with none for towers that were sold or broken
	ByRelics Source = "relics" // with the ID of a relic, or with none for mutators and the map
	ByHero   Source = "hero"
	ByTraps  Source = "traps"
	ByNPCs   Source = "npcs" // the hero's summons, and its allies
)

// Damage is what one source has dealt to enemies.
type Damage struct {
	Source Source     `json:"source"`
	ID     content.ID `json:"id,omitzero"`
	Amount maps.Fixed `json:"amount"`
}

// added returns a list with more damage in it, the greatest first.
func added(list []Damage, more ...Damage) []Damage {
	for _, d := range more {
		if i := slices.IndexFunc(list, func(o Damage) bool { return o.Source == d.Source && o.ID == d.ID }); i >= 0 {
			list[i].Amount = list[i].Amount.Add(d.Amount)
		} else if d.Amount > 0 {
			list = append(list, d)
		}
	}
	slices.SortStableFunc(list, func(a, b Damage) int { return cmp.Compare(b.Amount, a.Amount) })
	return list
}

// damageIn splits a game's totals by family and by relic. It adds up to them.
func damageIn(w *ecs.World) (list []Damage) {
	totals := w.Ledger().Damage
	// An entity's own figure includes what it has dealt to NPCs, so it may come to more than the total.
	part := func(source Source, id content.ID, e *ecs.Entity, left *maps.Fixed) {
		amount := min(e.Fighter().Dealt, *left)
		list, *left = added(list, Damage{source, id, amount}), *left-amount
	}
	for _, tower := range w.All(components.Tower) {
		part(ByTowers, familyOf(w, tower.Def().ID), tower, &totals.Towers)
	}
	for _, relic := range w.All(components.Relic) {
		part(ByRelics, relic.Def().ID, relic, &totals.Relics)
	}
	return added(list, Damage{ByTowers, "", totals.Towers}, Damage{ByRelics, "", totals.Relics},
		Damage{ByHero, "", totals.Hero}, Damage{ByTraps, "", totals.Traps}, Damage{ByNPCs, "", totals.NPCs})
}

// familyOf returns the first of the player's towers from which upgrades lead to a tower, or else that tower.
func familyOf(w *ecs.World, tower content.ID) content.ID {
	for _, first := range w.Buildable() {
		line := []content.ID{first}
		for i := 0; i < len(line); i++ {
			line = joined(line, w.Library().Towers.Get(line[i]).Upgrades...)
		}
		if slices.Contains(line, tower) {
			return first
		}
	}
	return tower
}
