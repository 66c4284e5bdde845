package words

import (
	"slices"
	"strings"

	"crawler/content"
)

// nameOf is a definition's name. Where the id stands in for one, it loses its underscores.
func nameOf(d *content.Definition) string {
	if d.Name == string(d.ID) {
		return spaced(d.Name)
	}
	return d.Name
}

func spaced(id string) string { return strings.ReplaceAll(id, "_", " ") }

// label is what a tag, a status or an id means in a sentence. At least one field is set.
type label struct {
	// adjective and noun follow "is": flying, a boss, an undead enemy.
	adjective, noun string
	// borne follows "has".
	borne string
	// own marks a pack's own tag, which can also stand as a noun.
	own bool
}

var builtInLabels = map[string]label{
	"hero": {noun: "hero"}, "npc": {noun: "NPC"}, "enemy": {noun: "enemy"}, "tower": {noun: "tower"}, "trap": {noun: "trap"}, "boss": {noun: "boss"},
	"flying": {adjective: "flying"}, "summoned": {adjective: "summoned"}, "physical": {adjective: "physical"}, "magic": {adjective: "magic"},
	"slowed": {adjective: "slowed"}, "burning": {adjective: "burning"}, "stunned": {adjective: "stunned"},
	"taunted": {adjective: "taunted"}, "shielded": {adjective: "shielded"}, "built_in": {adjective: "built into the map"},
}

func (s *speaker) label(name string) label {
	l := s.library
	if status := l.Statuses.Get(content.ID(name)); status != nil {
		if name = s.statusName(status); participle.MatchString(name) {
			return label{adjective: name}
		}
		return label{borne: pick(status.MaxStacks > 1, name, "the "+name+" status")}
	}
	if known, ok := builtInLabels[name]; ok {
		return known
	}
	tag := content.NewTags(name)[0]
	var nouns []string
	for noun, has := range map[string]bool{
		"enemy": tagged(l.Enemies.All(), tag), "tower": tagged(l.Towers.All(), tag), "trap": tagged(l.Traps.All(), tag),
		"NPC": tagged(l.NPCs.All(), tag), "hero": tagged(l.Characters.All(), tag), "status": tagged(l.Statuses.All(), tag),
	} {
		if has {
			nouns = append(nouns, noun)
		}
	}
	switch named := s.fighterNamed(content.ID(name)); {
	case len(nouns) == 0 && named != "":
		return label{noun: named}
	case len(nouns) != 1 || participle.MatchString(name):
		return label{adjective: spaced(name), own: true}
	case nouns[0] == "status":
		return label{borne: indefinite(spaced(name) + " status")}
	}
	return label{adjective: spaced(name), noun: nouns[0], own: true}
}

const ofFamily = " of the "

// family names any tower of the line that begins with an id.
func (s *speaker) family(first content.Tag) string {
	return "tower" + ofFamily + nameOf(&s.library.Towers.Get(content.ID(first.String())).Definition) + " family"
}

// tagged reports whether any definition has a tag that is not merely its id.
func tagged[T interface{ OwnTags() content.Tags }](definitions []T, tag content.Tag) bool {
	return slices.ContainsFunc(definitions, func(d T) bool { return d.OwnTags().Has(tag) && string(content.IDOf(d)) != tag.String() })
}

// fighterNamed returns the name of what can stand on the field with an id, or nothing.
func (s *speaker) fighterNamed(id content.ID) string {
	l := s.library
	switch {
	case s.role == roleTower && l.Towers.Get(id) != nil:
		return nameOf(&l.Towers.Get(id).Definition)
	case l.Enemies.Get(id) != nil:
		return nameOf(&l.Enemies.Get(id).Definition)
	case l.Towers.Get(id) != nil:
		return nameOf(&l.Towers.Get(id).Definition)
	case l.Traps.Get(id) != nil:
		return nameOf(&l.Traps.Get(id).Definition)
	case l.NPCs.Get(id) != nil:
		return nameOf(&l.NPCs.Get(id).Definition)
	case l.Characters.Get(id) != nil:
		return nameOf(&l.Characters.Get(id).Definition)
	}
	return ""
}

// things names one and several of whatever has the label, to be counted.
func (l label) things() (one, many string) {
	switch {
	case l.borne != "":
		return "unit with " + l.borne, "units with " + l.borne
	case l.adjective == "":
		one = l.noun
	case l.own && !participle.MatchString(l.adjective):
		one = l.adjective
	default:
		one = l.adjective + " unit"
	}
	return one, pluralOf(one)
}

// hits names the damage that carries a tag: a word to go before "damage", or else its source.
func (s *speaker) hits(name string) (kind, source string) {
	switch l := s.label(name); {
	case s.library.Statuses.Get(content.ID(name)) != nil:
		return "", s.statusName(s.library.Statuses.Get(content.ID(name)))
	case name == "hero":
		return "", "the hero"
	case l.adjective == "" && l.noun != "":
		return "", pluralOf(l.noun)
	case name == "flying" || name == "summoned":
		return "", name + " attackers"
	}
	return spaced(name), ""
}

// gear names one of the items or talents with a tag or an id.
func (s *speaker) gear(tag content.Tag) string {
	id := content.ID(tag.String())
	if item, _ := s.library.Loot(id); item != nil {
		return nameOf(&item.Definition)
	}
	if talent := s.library.Talents.Get(id); talent != nil {
		return nameOf(&talent.Definition)
	}
	if tagged(s.library.Talents.All(), tag) {
		return spaced(tag.String()) + " item or talent"
	}
	return spaced(tag.String()) + " item"
}
