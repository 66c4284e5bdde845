package words

import (
	"slices"

	"crawler/content"
	"crawler/maps"
)

// reactionName is the name of a reaction's ability, if it has one.
func reactionName(r content.Reaction) string {
	if r.Ability == nil {
		return ""
	}
	return r.Ability.Name
}

// upshot says in a few words what comes of a reaction, as in "Conduct, +70% damage".
func upshot(r content.Reaction) string {
	more := "+" + Percent(r.Factor-maps.One) + " damage" + pick(r.Status.MaxStacks > 1, " a stack", "")
	switch name := reactionName(r); {
	case r.Factor == maps.One:
		return pick(name == "", "a reaction", name)
	case name == "":
		return more
	default:
		return name + ", " + more
	}
}

// briefRules is statusRules for a card that is about something else. The named reactions share one sentence.
func (s *speaker) briefRules(status *content.Status) []Note {
	s.summed = slices.DeleteFunc(status.Reactions(), func(r content.Reaction) bool { return reactionName(r) == "" })
	var parts []string
	for _, r := range s.summed {
		kind, source := s.hits(r.Tag.String())
		parts = append(parts, kind+source+" ("+upshot(r)+")")
	}
	return append(s.statusRules(status), untitled(when(len(parts) > 0, "Reacts to "+list(parts)+"."))...)
}

// partners lists the families that a tower could stand beside: the hero's in a game, and otherwise any hero's.
func (b Book) partners(tower *content.Tower) (families [][]*content.Tower) {
	var firsts []content.ID
	if b.World != nil {
		firsts = b.World.Buildable()
	} else {
		for _, hero := range b.Library.Characters.All() {
			firsts = append(firsts, hero.Towers...)
		}
	}
	for i, id := range firsts {
		if family := b.Library.Family(b.Library.Towers.Get(id)); slices.Index(firsts, id) == i && !slices.Contains(family, tower) {
			families = append(families, family)
		}
	}
	return families
}

// firstsThat names the first tower of each family whose traits pass a test.
func (b Book) firstsThat(families [][]*content.Tower, pass func(content.Traits) bool) (names []string) {
	for _, family := range families {
		if i := slices.IndexFunc(family, func(t *content.Tower) bool { return pass(b.Library.TraitsOf(t)) }); i >= 0 {
			names = append(names, nameOf(&family[i].Definition))
		}
	}
	return names
}

// combinations says what a tower sets up for its partners, and what it sets off after them.
func (b Book) combinations(tower *content.Tower) (notes []Note) {
	own, families := b.Library.TraitsOf(tower), b.partners(tower)
	var up, off []string
	for _, status := range own.Gives {
		gives := content.Traits{Gives: []*content.Status{status}}
		if names := b.firstsThat(families, func(t content.Traits) bool { return len(gives.SetsUp(t)) > 0 }); len(names) > 0 {
			up = append(up, Sentence(nameOf(&status.Definition))+", for "+list(names)+".")
		}
	}
	for _, r := range (content.Traits{Gives: b.Library.Statuses.All()}).SetsUp(own) {
		if names := b.firstsThat(families, func(t content.Traits) bool { return slices.Contains(t.Gives, r.Status) }); len(names) > 0 {
			off = append(off, Sentence(nameOf(&r.Status.Definition))+", from "+list(names)+": "+upshot(r)+".")
		}
	}
	for _, note := range []Note{{"Sets up", paragraph(untitled(up))}, {"Sets off", paragraph(untitled(off))}} {
		if note.Text != "" {
			notes = append(notes, note)
		}
	}
	return notes
}

// towersAround names the towers that give a status, and those that set off each of its reactions.
func (b Book) towersAround(status *content.Status) (notes []Note) {
	families := b.partners(nil)
	if names := b.firstsThat(families, func(t content.Traits) bool { return slices.Contains(t.Gives, status) }); len(names) > 0 {
		notes = append(notes, Note{"Set up by", list(names) + "."})
	}
	var off []string
	for _, r := range status.Reactions() {
		if names := b.firstsThat(families, func(t content.Traits) bool { return t.Carries.Has(r.Tag) }); len(names) > 0 {
			off = append(off, list(names)+": "+upshot(r)+".")
		}
	}
	if len(off) > 0 {
		notes = append(notes, Note{"Set off by", paragraph(untitled(off))})
	}
	return notes
}
