package bot

import (
	"cmp"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// sameness is how much less a family is worth once it has had all the gold. Its statuses do not
// add up with each other, and some enemy that has not been seen yet will shrug it off.
const sameness = 65 * percent

// leanings multiplies the worth of each tower: by the bot's liking for its family, and for what that has had already.
type leanings map[content.ID]maps.Fixed

func (g *greedy) leaningsIn(w *ecs.World) leanings {
	// The first few towers are not held against each other.
	total := 300
	for _, tower := range w.All(components.Tower) {
		total += tower.Building().Spent
	}
	all := leanings{}
	for _, first := range w.Buildable() {
		family, spent := map[content.ID]bool{}, 0
		addLine(w.Library(), first, family)
		for _, tower := range w.All(components.Tower) {
			if family[tower.Def().ID] {
				spent += tower.Building().Spent
			}
		}
		leaning := g.style(first).Mul(maps.One - sameness.Scale(int64(spent), int64(total)))
		for id := range family {
			all[id] = leaning
		}
	}
	return all
}

func addLine(l *content.Library, id content.ID, family map[content.ID]bool) {
	if !family[id] {
		family[id] = true
		for _, next := range l.Towers.Get(id).Upgrades {
			addLine(l, next, family)
		}
	}
}

// liked is the bot's taste for a tower or trap, as its defence now stands.
func (g *greedy) liked(id content.ID) maps.Fixed {
	return g.taste(id).Mul(cmp.Or(g.defence.leanings[id], maps.One))
}
