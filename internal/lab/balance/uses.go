package balance

import (
	"cmp"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
)

// Use is an item, talent, relic or ability that one game gave the chance of.
type Use struct {
	Thing
	// Taken is set if it was worn, learned, held or, for an ability, used.
	Taken bool `json:"taken,omitzero"`
	// Uses counts the times that it, or an ability of its, went off.
	Uses int `json:"uses,omitzero"`
}

func (g *Game) use(t Thing) (Use, bool) {
	if i := slices.IndexFunc(g.Uses, func(u Use) bool { return u.Thing == t }); i >= 0 {
		return g.Uses[i], true
	}
	return Use{}, false
}

// uses tracks what one game offered, and what was made of it.
type uses struct {
	// taken holds all that was offered or built, and says whether the player had it.
	taken map[*ecs.Def]bool
	fired map[*content.Ability]int
}

func newUses(w *ecs.World) uses {
	u := uses{map[*ecs.Def]bool{w.Hero().Def(): true}, map[*content.Ability]int{}}
	u.look(w)
	for _, relic := range w.All(components.Relic) {
		u.taken[relic.Def()] = true
	}
	// What goes off as a game begins leaves no event.
	for def, taken := range u.taken {
		for _, a := range def.Abilities() {
			if taken && a.Trigger == content.OnSpawn {
				u.fired[a] = 1
			}
		}
	}
	return u
}

func (u uses) look(w *ecs.World) {
	for _, kind := range []components.Kind{components.Item, components.Talent} {
		for _, e := range w.All(kind) {
			u.taken[e.Def()] = u.taken[e.Def()] || e.Loot().Place.Borne()
		}
	}
}

func (u uses) hear(w *ecs.World, e *ecs.Event) {
	switch e.Kind {
	case ecs.Used:
		if e.Def.Enemy == nil {
			u.fired[e.Ability]++
		}
	case ecs.Equipped, ecs.Built, ecs.Upgraded:
		u.taken[e.Def] = true
	case ecs.Dropped, ecs.Obtained, ecs.WaveEnded:
		u.look(w)
	default:
	}
}

// list returns the uses in the order of their kinds and ids.
func (u uses) list(w *ecs.World) (list []Use) {
	found := map[Thing]Use{}
	note := func(t Thing, taken bool, uses int) {
		found[t] = Use{t, taken || found[t].Taken, max(uses, found[t].Uses)}
	}
	for _, choice := range w.TalentChoices() {
		for _, id := range choice.Choices {
			if choice.Level <= w.Hero().Career().Level {
				note(Thing{Talent, id}, false, 0)
			}
		}
	}
	for def, taken := range u.taken {
		uses := 0
		for _, a := range def.Abilities() {
			if uses += u.fired[a]; taken && !w.NoHero() && chosen(def, a) {
				note(Thing{Ability, a.ID}, u.fired[a] > 0 || a.Trigger == content.Always, u.fired[a])
			}
		}
		switch {
		case !taken:
			uses = 0
		case def.Talent != nil:
			note(Thing{Talent, def.ID}, taken, uses)
		case def.Relic != nil:
			note(Thing{Relic, def.ID}, taken, uses)
		}
		if def.Item != nil {
			note(Thing{Item, def.ID}, taken, uses)
		}
	}
	for _, use := range found {
		list = append(list, use)
	}
	slices.SortFunc(list, func(a, b Use) int { return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.ID, b.ID)) })
	return list
}

// chosen reports whether an ability is reported in its own right: the hero's own, and any that the player casts.
// The rest are part of their owner.
func chosen(owner *ecs.Def, a *content.Ability) bool {
	worn := owner.Talent != nil || owner.Item != nil && !owner.Item.Consumable
	return owner.Character != nil || a.Manual || worn && a.Trigger == content.Active
}
