package words

import (
	"fmt"
	"strings"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
)

// Page describes one of the values that [content.Library.Definitions] lists, as the codex does.
// It is empty for one of which players are told nothing but its name and description.
func (b Book) Page(definition any) Card {
	switch d := definition.(type) {
	case *content.Character:
		card := b.page(components.Hero, d.ID)
		b.listTowers(&card, "Builds", d.Towers)
		return card
	case *content.Tower:
		card := b.page(components.Tower, d.ID)
		if d.Cost > 0 {
			card.Facts = append(card.Facts, Fact{"coin", "Cost", Count(d.Cost)})
		}
		b.listTowers(&card, "Becomes", d.Upgrades)
		return card
	case *content.Trap:
		card := b.page(components.Trap, d.ID)
		card.Facts = append(card.Facts, Fact{"coin", "Cost", Count(d.Cost)})
		return card
	case *content.Enemy:
		return b.page(components.Enemy, d.ID)
	case *content.NPC:
		return b.page(components.NPC, d.ID)
	case *content.Item, *content.Weapon:
		return b.page(components.Item, content.IDOf(d))
	case *content.Ability:
		return b.plain(d, &d.Definition, "Ability", d.Graphic)
	case *content.Status:
		return b.Status(d)
	case *content.Relic:
		return b.Relic(d)
	case *content.Talent:
		return b.Talent(d)
	case *content.Mutator:
		return b.Mutator(d)
	case *content.Map:
		return b.Map(d)
	case *content.WaveSet:
		return b.Waves(d)
	case *content.Difficulty:
		return b.Difficulty(d)
	}
	return Card{}
}

func (b Book) page(kind components.Kind, id content.ID) Card {
	def := ecs.NewDef(b.Library, kind, id)
	card := b.Definition(def, ecs.Unscaled())
	card.Hint = string(def.Link)
	return card
}

func (b Book) listTowers(card *Card, title string, ids []content.ID) {
	var names []string
	for _, id := range ids {
		tower := b.Library.Towers.Get(id)
		names = append(names, fmt.Sprintf("%s (%d gold)", tower.Name, tower.Cost))
	}
	if names != nil {
		card.Notes = append(card.Notes, Note{Title: title, Text: strings.Join(names, ", ") + "."})
	}
}
