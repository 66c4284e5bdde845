package content

import (
	"fmt"
	"slices"

	"crawler/internal/format/jsonfile"
)

// warnOfIdleRelics finds the relics that do nothing, and those that no descent could offer.
func (r *review) warnOfIdleRelics() {
	lib := r.library
	var firsts []ID
	for _, t := range lib.Towers.All() {
		if t.Tier() == 1 || slices.ContainsFunc(lib.Characters.All(), func(c *Character) bool { return slices.Contains(c.Towers, t.ID) }) {
			firsts = append(firsts, t.ID)
		}
	}
	// A relic brings something only once it can be had itself.
	var offered []ID
	brought := lib.brought(firsts, nil)
	for known := -1; known < len(offered); brought = lib.brought(firsts, offered) {
		known, offered = len(offered), nil
		for _, relic := range lib.Relics.All() {
			if relic.metBy(brought) {
				offered = append(offered, relic.ID)
			}
		}
	}
	for _, relic := range lib.Relics.All() {
		if at := r.place(relic, "id"); len(relic.Abilities) == 0 && !r.template("relics", relic) {
			r.warn(at, at, `the relic %s does nothing; give it "abilities"`, quoted(relic.ID))
		}
		if at := r.place(relic, "family"); relic.Family != "" && !slices.Contains(firsts, relic.Family) {
			r.warn(at, at, `no descent can offer the relic %s: %s is an upgrade, and "family" names the first tower of a line, here %s`,
				quoted(relic.ID), quoted(relic.Family), quoted(lib.Towers.Get(relic.Family).First().ID))
		}
		for i, need := range NewTags(relic.Needs...) {
			if at := r.place(relic, fmt.Sprintf("needs[%d]", i)); !brought.Has(need) && !r.reader.Full() {
				r.warn(at, at, "no descent can offer the relic %s: no first tower of a family, and no relic, brings %s%s",
					quoted(relic.ID), jsonfile.Quote(need.String()), r.stack.Hint(need.String(), brought.names()))
			}
		}
	}
}
