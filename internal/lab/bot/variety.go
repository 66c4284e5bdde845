package bot

import (
	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// sameness is how much less a family is worth once it has had all the gold. Its statuses do not
// add up with each other, and some enemy that has not been seen yet will shrug it off.
const sameness = 65 * percent

// variety holds the share of its worth that each tower loses, for what its family has had already.
type variety map[content.ID]maps.Fixed

func varietyOf(w *ecs.World) variety {
	// The first few towers are not held against each other.
	total := 300
	for _, tower := range w.All(components.Tower) {
		total += tower.Building().Spent
	}
	v := variety{}
	for _, first := range w.Buildable() {
		family, spent := map[content.ID]bool{}, 0
		addLine(w.Library(), first, family)
		for _, tower := range w.All(components.Tower) {
			if family[tower.Def().ID] {
				spent += tower.Building().Spent
			}
		}
		for id := range family {
			v[id] = sameness.Scale(int64(spent), int64(total))
		}
	}
	return v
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
	return g.taste(id).Mul(maps.One - g.defence.variety[id])
}
