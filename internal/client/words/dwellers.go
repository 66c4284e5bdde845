package words

import (
	"slices"

	"crawler/content"
	"crawler/ecs"
)

// joining gives the terms on which an NPC can be recruited.
func (s *speaker) joining(terms *content.Joining) []Note {
	if terms == nil {
		return nil
	}
	return []Note{{"Recruit", Terms(terms) + " It fights as " + indefinite(s.library.NPCs.Get(terms.As).Name) + "."}}
}

// Terms says how an NPC is recruited, and for how long.
func Terms(terms *content.Joining) string {
	return "Send the hero to it" + pick(terms.InWave, " during a wave", "") + pick(terms.Cost > 0, " with "+Count(terms.Cost)+" gold", "") +
		", and it follows the hero " + pick(terms.Waves > 0, "for "+Plural(terms.Waves, "wave", "waves")+", or ", "") + "until it is beaten."
}

// service says how long a recruit stays.
func service(e *ecs.Entity) string {
	if left := e.Walker().WavesLeft; left > 0 {
		return "Goes home when " + Plural(left, "more wave has", "more waves have") + " ended, or when it is beaten."
	}
	return "Goes home only when it is beaten."
}

// Respite is what the player must know before a fight between waves.
const Respite = "Wounds, spent abilities and a fall carry into the next wave."

// Risk says what it costs to fight a chest's guard just now.
func (b Book) Risk(guard *ecs.Entity) (notes []Note) {
	if b.World.InRespite() {
		notes = append(notes, Note{"No rest between waves", Respite})
	}
	var last content.AbilityList
	for _, a := range guard.Def().Abilities() {
		if a.Trigger == content.OnDeath && !a.Overhears() {
			last = append(last, content.AbilityEntry{Ability: a})
		}
	}
	var card Card
	card.describe(speakerFor(b.Library, guard.Def().NPC), last)
	// An ability's own description is plainer than its rule, and the statuses that it gives bring the numbers.
	for _, a := range last.All() {
		if i := slices.IndexFunc(card.Notes, func(n Note) bool { return n.Title == a.Name }); i >= 0 && a.Description != "" {
			card.Notes[i].Text = a.Description
		}
	}
	return append(notes, card.Notes...)
}
