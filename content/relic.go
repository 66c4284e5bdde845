package content

import "slices"

// Relic is a treasure that a whole game is played with. Its abilities have no body.
type Relic struct {
	Definition
	// Graphic is its icon.
	Graphic Ref `json:"graphic,omitzero" asset:"picture"`
	// Rarity says how seldom a descent offers it.
	Rarity Rarity `json:"rarity"`
	// Family makes it a change to the family of towers that begins with this one. A descent offers it only to a player who owns that family.
	Family ID `json:"family,omitzero" ref:"towers"`
	// Needs keeps a descent from offering it until the player's towers or relics bring all of these: tags of hits, statuses, or `summoned` for troops.
	Needs []string `json:"needs,omitempty" max:"8"`
	// Abilities hold from the start of the game.
	Abilities AbilityList `json:"abilities,omitempty" ref:"abilities" max:"24"`
}

// Suits reports whether a relic is of use to a player who can build some towers and holds some relics:
// whether its Family is among the towers, and they or the relics bring all that it Needs.
// What only an upgrade would bring does not count, since it may never be bought.
func (l *Library) Suits(relic *Relic, towers, held []ID) bool {
	owned := relic.Family == "" || slices.Contains(towers, relic.Family)
	return owned && (len(relic.Needs) == 0 || l.readBuild(towers, held).unmet(relic) == Tag{})
}

// readBuild reads all that some towers and relics can meet the needs of a relic with.
func (l *Library) readBuild(towers, relics []ID) *traitReader {
	r := l.traitReader()
	for _, id := range towers {
		if t := l.Towers.Get(id); t != nil {
			r.bring(t.OwnTags()...)
			r.fighter(&t.Definition, &t.Attack, t.Abilities)
		}
	}
	for _, id := range relics {
		if relic := l.Relics.Get(id); relic != nil {
			r.relic(relic)
		}
	}
	return r
}

func (r *traitReader) relic(relic *Relic) { r.fighter(&relic.Definition, &Attack{}, relic.Abilities) }

// unmet returns the first need of a relic that has not been brought, or the zero Tag.
func (r *traitReader) unmet(relic *Relic) Tag {
	for _, need := range NewTags(relic.Needs...) {
		if !r.brought[need] {
			return need
		}
	}
	return Tag{}
}
