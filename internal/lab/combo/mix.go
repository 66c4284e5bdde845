package combo

import "crawler/content"

// mix is a defence of two kinds of tower that combine.
type mix struct {
	towers [2]*content.Tower
	// firsts is how many are of the first kind.
	firsts int
	// rivals are all the towers of the same level in each of the two families.
	rivals    [2][]*content.Tower
	reactions []content.Reaction
}

// defence has the two kinds take turns, as evenly as their numbers allow.
func (m mix) defence() defence {
	d := make(defence, Towers)
	for i := range d {
		if d[i] = m.towers[1]; i*m.firsts%Towers < m.firsts {
			d[i] = m.towers[0]
		}
	}
	return d
}

// mixes lists, for each level that two families have, every proportion of their towers that combine.
func (b *Bench) mixes(first, second content.ID) [][]mix {
	ones, others := b.levels(first), b.levels(second)
	all := make([][]mix, min(len(ones), len(others)))
	for level := range all {
		for _, one := range ones[level] {
			for _, other := range others[level] {
				x, y := b.lane.TraitsOf(one), b.lane.TraitsOf(other)
				m := mix{towers: [2]*content.Tower{one, other}, rivals: [2][]*content.Tower{ones[level], others[level]}, reactions: append(x.SetsUp(y), y.SetsUp(x)...)}
				for m.firsts = 1; m.firsts < Towers && len(m.reactions) > 0; m.firsts++ {
					all[level] = append(all[level], m)
				}
			}
		}
	}
	return all
}

// levels sorts a family by how many upgrades each tower is from the first.
func (b *Bench) levels(first content.ID) (levels [][]*content.Tower) {
	family := b.lane.Family(b.lane.Towers.Get(first))
	for _, tower := range family {
		level := max(0, tower.Tier()-family[0].Tier())
		for len(levels) <= level {
			levels = append(levels, nil)
		}
		levels[level] = append(levels[level], tower)
	}
	return levels
}
