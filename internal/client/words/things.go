package words

import (
	"cmp"
	"strings"

	"crawler/components"
	"crawler/ecs"
	"crawler/internal/play/descent"
)

// Thing describes something that is gained or lost between the floors of a descent.
func (b Book) Thing(t descent.Thing) Card {
	switch t.Kind {
	case descent.Family:
		return b.Family(b.Library.Towers.Get(t.ID))
	case descent.Relic, descent.Change:
		return b.Relic(b.Library.Relics.Get(t.ID))
	case descent.Item:
		return b.item(ecs.NewDef(b.Library, components.Item, t.ID))
	case descent.Curse:
		card := b.Mutator(b.Library.Mutators.Get(t.ID))
		card.Subtitle = "A curse, on every floor from here on"
		return card
	case descent.Lives:
		return Card{Title: Plural(t.Amount, "life", "lives"), Picture: "base:art/ui/life.png", Description: "Lives carry from floor to floor, up to as many as you began with."}
	case descent.Levels:
		return Card{Title: Plural(t.Amount, "level", "levels"), Picture: "base:art/ui/upgrade.png", Description: "Your hero grows stronger, and may learn a talent."}
	default:
		return Card{Title: Plural(t.Amount, "coin", "coins"), Picture: "base:art/ui/purse.png", Description: "Pedlars and shrines between the floors take coins."}
	}
}

// ThingNames lists the names of some things.
func (b Book) ThingNames(things []descent.Thing) string {
	var names []string
	for _, t := range things {
		names = append(names, b.Thing(t).Title)
	}
	return list(names) + "."
}

// Titled gives a note in one piece, after its title if it has one.
func (n Note) Titled() string { return pick(n.Title == "", n.Text, n.Title+": "+n.Text) }

// Gist joins a card's sentences, or gives its description if it has none.
func (c *Card) Gist() string {
	var sentences []string
	for _, note := range c.Notes {
		sentences = append(sentences, note.Titled())
	}
	return cmp.Or(strings.Join(sentences, " "), c.Description)
}

// Roman writes a number from 1 to 39 in Roman numerals.
func Roman(n int) string {
	return strings.Repeat("X", n/10) + [...]string{"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"}[n%10]
}
