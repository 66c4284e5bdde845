package words

import (
	"fmt"

	"crawler/content"
	"crawler/maps"
)

// mutator words what a mutator sets and forbids, and then its abilities.
func (s *speaker) mutator(m *content.Mutator) []Note {
	var towers []string
	for _, id := range m.Towers {
		towers = append(towers, s.library.Towers.Get(id).Name)
	}
	var rules []string
	for _, rule := range [...][]string{
		when(m.MaxLives == 1, "You start with one life."),
		when(m.MaxLives > 1, fmt.Sprintf("You start with at most %d lives.", m.MaxLives)),
		when(m.Gold != maps.One, "You start with "+Multiplier(m.Gold)+" gold."),
		when(m.NoHero, "The hero stays away."),
		when(towers != nil, "The only towers are "+list(towers)+"."),
		when(m.MaxTowers > 0, "At most "+Plural(m.MaxTowers, "tower", "towers")+" can stand at once."),
		when(m.NoUpgrades, "Towers cannot be upgraded."),
		when(m.NoSelling, "Towers and traps cannot be sold."),
	} {
		rules = append(rules, rule...)
	}
	return append(untitled(rules), s.abilities(m.Abilities)...)
}

// Multiplier words a factor to two decimal places, as in "×1.25".
func Multiplier(factor maps.Fixed) string {
	const hundredth = maps.One / 100
	return "×" + (factor.Add(hundredth/2) / hundredth * hundredth).String()
}
