package words

import (
	"strings"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/systems"
)

func TestCardsCountASetsPiecesAndNameAGuardsRisks(t *testing.T) {
	items := []content.ID{"pet_cloud", "weathercock", "plumed_hat"}
	w, err := systems.Begin(sampleBook(t).Library, ecs.Setup{Map: "undercroft", Difficulty: "normal", Loadout: &ecs.Loadout{Items: items}})
	if err != nil {
		t.Fatal(err)
	}
	book, guard := BookOf(w), w.Get(w.All(components.Chest)[0].Loot().Holder)
	for want, card := range map[string]Card{
		"Foul weather set (2 of 2 worn): Every 3 s": book.Entity(w.Hero()),
		"Full dress set (1 of 3 worn): Every 15 s":  book.Entity(w.Hero()),
		"Full dress set (1 of 3 worn)":              book.Definition(w.Def(components.Item, "captains_sabre"), ecs.Unscaled()),
		"Worn with Weathercock, it completes":       book.Definition(w.Def(components.Item, "pet_cloud"), ecs.Unscaled()),
		"Send the hero to it during a wave":         book.Definition(w.Def(components.NPC, "golem"), ecs.Unscaled()),
		"a fall carry into the next wave":           {Notes: book.Risk(guard)},
		"When an enemy arrives: gives it +20%":      {Notes: book.Risk(guard)},
	} {
		if got := text(card); strings.Count(got, want) != 1 {
			t.Errorf("want %q once in\n%s", want, got)
		}
	}
}
