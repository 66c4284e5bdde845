package words

import (
	"strings"

	"crawler/content"
)

// campaign gives each stop a note.
func (s *speaker) campaign(c *content.Campaign) (notes []Note) {
	l := s.library
	for i := range c.Stops {
		stop := &c.Stops[i]
		name := l.Maps.Get(stop.Map).Name
		sentences := []string{name + " is open from the start."}
		if needs := Opening(l, stop.After, stop.Stars); needs != "" {
			sentences[0] = "To open " + name + ", " + needs + "."
		}
		if len(stop.Unlocks) > 0 {
			sentences = append(sentences, "A victory unlocks "+list(namesIn(stop.Unlocks, func(id content.ID) string { return "the " + l.Characters.Get(id).Name }))+".")
		}
		if names := namesIn(stop.Challenges, func(id content.ID) string { return l.Mutators.Get(id).Name }); len(names) > 0 {
			sentences = append(sentences, pick(len(names) == 1, "Its challenge is ", "Its challenges are ")+list(names)+".")
		}
		notes = append(notes, Note{Text: strings.Join(sentences, " ")})
	}
	return notes
}

// Opening words the need for a victory on any of some maps, and for some stars, as in "win Moonwood and earn 9 stars".
// It is empty if nothing is needed.
func Opening(l *content.Library, after []content.ID, stars int) string {
	var needs []string
	if len(after) > 0 {
		needs = append(needs, "win "+strings.Join(namesIn(after, func(id content.ID) string { return l.Maps.Get(id).Name }), " or "))
	}
	if stars > 0 {
		needs = append(needs, "earn "+Plural(stars, "star", "stars"))
	}
	return strings.Join(needs, ", and ")
}

func namesIn(ids []content.ID, name func(content.ID) string) (names []string) {
	for _, id := range ids {
		names = append(names, name(id))
	}
	return names
}
