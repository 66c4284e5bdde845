package variant

import (
	"crawler/content"
)

// OfDescent is Of for one hero's descent, which can reach all that its drafts, doors and dungeons can offer.
func OfDescent(library, base *content.Library, descent, hero content.ID) string {
	return fingerprint(descentFacts(library, descent, hero), descentFacts(base.Beside(library), descent, hero), nil)
}

func descentFacts(l *content.Library, descent, hero content.ID) map[string]string {
	g := &gatherer{l, map[string]map[content.ID]any{}, map[string]string{}}
	def := l.Descents.Get(descent)
	if def == nil {
		return g.facts
	}
	g.root("descent", def)
	g.root("rules", l.Rules.GetOrFirst(def.Rules))
	g.reach("characters", hero)
	g.reach("characters", l.Characters.GetOrFirst(def.ParHero).ID)
	// What is on offer is itself a fact, since a pack can take a thing out of a pool without changing the descent.
	offer := func(section string, id content.ID, terms string) {
		g.reach(section, id)
		g.facts["descent\noffers "+section+":"+string(id)] = "offered" + terms
	}
	for _, id := range l.FamilyPool(def) {
		offer("towers", id, "")
	}
	for _, relic := range l.RelicPool(def, len(def.Tiers)) {
		offer("relics", relic.ID, " as "+relic.Rarity.String())
	}
	for _, mutator := range l.MutatorPool(def) {
		offer("mutators", mutator.ID, "")
	}
	for _, section := range []string{"dungeons", "items", "weapons"} {
		g.reachAll(section)
	}
	return g.facts
}
