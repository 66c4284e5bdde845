package battle

import (
	"slices"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/session"
	"crawler/internal/client/words"
	"crawler/internal/play/match"
)

func TestAComparisonShowsWhatChangesAndAFullBagSaysWhatItWouldSell(t *testing.T) {
	library, err := content.Load()
	if err != nil {
		t.Fatal(err)
	}
	items := slices.Concat([]content.ID{"iron_ring", "whetstone", "leather_boots", "rabbit_foot"}, slices.Repeat([]content.ID{"troll_heart"}, 11))
	game, err := match.New(library, ecs.Setup{Map: "undercroft", Character: "warden", Difficulty: "normal", Loadout: &ecs.Loadout{Items: items}})
	if err != nil {
		t.Fatal(err)
	}
	b, w := &Battle{playState: playState{Session: session.New(game, func(*ecs.World) {})}}, game.World()
	foot := slices.Collect(w.Items(components.InBag))[0]
	card := b.comparison(foot, b.Swaps(foot)[0])
	want := []words.Fact{{Icon: "armor", Label: "Armor (physical)", Value: "40% → 30%"}, {Icon: "luck", Label: "Luck", Value: "5% → 13%"}}
	if !slices.Equal(card.Facts, want) || len(card.Notes) != 2 || card.Hint != "The bag is too full for a swap; sell a spare first." {
		t.Errorf("the comparison is %+v", card)
	}

	prizes := slices.Collect(w.Items(components.InChest))
	prize := prizes[slices.IndexFunc(prizes, func(e *ecs.Entity) bool { return e.Def().Weapon == nil })]
	w.Get(prize.Loot().Holder).Loot().Holder = 0
	if name := overflow(w, ecs.Command{Do: ecs.Pick, Item: prize.Def().ID}, prize); name != "Rabbit's foot" {
		t.Errorf("taking %s would sell %q", prize.Def().Name, name)
	}
}
