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

// family is a tower that can be built, and all that it can become.
type family struct {
	first   content.ID
	members map[*content.Tower]bool
}

// preference is how much the bot likes a tower or trap, and the index of the last family that has it, or -1.
type preference struct {
	taste  maps.Fixed
	family int
}

// meetFamilies is for when the towers that can be built may have changed.
func (g *greedy) meetFamilies(w *ecs.World) {
	g.families, g.preferences = nil, map[*ecs.Def]preference{}
	for _, first := range w.Buildable() {
		f := family{first, map[*content.Tower]bool{}}
		f.add(w.Library(), first)
		g.families = append(g.families, f)
	}
}

func (f family) add(l *content.Library, id content.ID) {
	if tower := l.Towers.Get(id); !f.members[tower] {
		f.members[tower] = true
		for _, next := range tower.Upgrades {
			f.add(l, next)
		}
	}
}

// leaningsIn returns what multiplies the worth of each family: the bot's liking for it, and what it has had already.
func (g *greedy) leaningsIn(w *ecs.World) []maps.Fixed {
	// The first few towers are not held against each other.
	total := 300
	for _, tower := range w.All(components.Tower) {
		total += tower.Building().Spent
	}
	leanings := make([]maps.Fixed, len(g.families))
	for i, f := range g.families {
		spent := 0
		for _, tower := range w.All(components.Tower) {
			if f.members[tower.Def().Tower] {
				spent += tower.Building().Spent
			}
		}
		leanings[i] = g.style(f.first).Mul(maps.One - sameness.Scale(int64(spent), int64(total)))
	}
	return leanings
}

// liked is the bot's taste for a tower or trap, as its defence now stands.
func (g *greedy) liked(def *ecs.Def) maps.Fixed {
	p, known := g.preferences[def]
	if !known {
		p = preference{g.taste(def.ID), -1}
		for i, f := range g.families {
			if f.members[def.Tower] {
				p.family = i
			}
		}
		g.preferences[def] = p
	}
	if p.family < 0 {
		return p.taste
	}
	return p.taste.Mul(g.defence.leanings[p.family])
}
