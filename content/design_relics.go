package content

import (
	"fmt"

	"crawler/internal/format/jsonfile"
)

// warnOfIdleRelics finds the relics that do nothing, and those that no descent could offer.
func (r *review) warnOfIdleRelics() {
	lib := r.library
	first := map[ID]bool{}
	for _, hero := range lib.Characters.All() {
		for _, id := range hero.Towers {
			first[id] = true
		}
	}
	var firsts []ID
	for _, t := range lib.Towers.All() {
		if t.Tier() == 1 || first[t.ID] {
			firsts, first[t.ID] = append(firsts, t.ID), true
		}
	}
	build := lib.readBuild(firsts, nil)
	build.everyRelic()
	brought := build.brings.names()
	for _, relic := range lib.Relics.All() {
		if at := r.place(relic, "id"); len(relic.Abilities) == 0 && !r.template("relics", relic) {
			r.warn(at, at, `the relic %s does nothing; give it "abilities"`, quoted(relic.ID))
		}
		if at := r.place(relic, "family"); relic.Family != "" && !first[relic.Family] {
			r.warn(at, at, `no descent can offer the relic %s: %s is an upgrade, and "family" names the first tower of a line, here %s`,
				quoted(relic.ID), quoted(relic.Family), quoted(lib.Towers.Get(relic.Family).First().ID))
		}
		for i, need := range NewTags(relic.Needs...) {
			if at := r.place(relic, fmt.Sprintf("needs[%d]", i)); !build.brought[need] && !r.reader.Full() {
				r.warn(at, at, "no descent can offer the relic %s: no first tower of a family, and no relic, brings %s%s",
					quoted(relic.ID), jsonfile.Quote(need.String()), r.stack.Hint(need.String(), brought))
			}
		}
	}
}

// everyRelic reads each relic that can be had. One brings something only once its own needs are met.
func (r *traitReader) everyRelic() {
	waiting := map[Tag][]*Relic{}
	offer := func(relics []*Relic) {
		for _, relic := range relics {
			if need := r.unmet(relic); need != (Tag{}) {
				waiting[need] = append(waiting[need], relic)
			} else {
				r.relic(relic)
			}
		}
	}
	offer(r.library.Relics.All())
	for i := 0; i < len(r.brings); i++ {
		offer(waiting[r.brings[i]])
	}
}
