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
		sentences := []string{"From the start, " + name + " is open."}
		if needs := need(l, stop.After, stop.Stars, "star"); needs != "" {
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

// Need words what is left to do: a victory on any of some maps, and more stars, as in "win Moonwood, and earn 2 more stars".
func Need(l *content.Library, wins []content.ID, stars int) string {
	return need(l, wins, stars, "more star")
}

func need(l *content.Library, after []content.ID, stars int, star string) string {
	var needs []string
	if len(after) > 0 {
		needs = append(needs, "win "+strings.Join(namesIn(after, func(id content.ID) string { return l.Maps.Get(id).Name }), " or "))
	}
	if stars > 0 {
		needs = append(needs, "earn "+Plural(stars, star, star+"s"))
	}
	return strings.Join(needs, ", and ")
}

func namesIn(ids []content.ID, name func(content.ID) string) (names []string) {
	for _, id := range ids {
		names = append(names, name(id))
	}
	return names
}
