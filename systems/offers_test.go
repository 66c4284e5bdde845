package systems_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/internal/dev/testpack"
)

// emporium has six items of each of three rarities, a pedlar, and four waves of one boss each.
func emporium(more string) string {
	var text strings.Builder
	for i := range 6 {
		fmt.Fprintf(&text, "items.common%d {}\nitems.rare%d {rarity: RARE}\nitems.epic%d {rarity: EPIC}\n", i, i, i)
	}
	return text.String() + `
		npcs.pedlar {hp: 100, stock: 3}
		maps.field {gold: 9000, npcs: [{npc: pedlar, at: [20, 1]}]}
		towers.pin {damage: 9000, range: 5}
		enemies.walker {boss: true}
		waves.waves {list: [` + strings.Repeat("{groups: [{enemy: walker}]}, ", 4) + "{groups: [{enemy: walker}]}]}\n" + more
}

func (g *game) ids(place components.Place) []string { return strings.Fields(g.items(place)) }

func distinct(ids []string) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(ids)))) == len(ids)
}

func TestNothingIsOfferedTwiceOrToAHeroWhoHasIt(t *testing.T) {
	library := testpack.Library(t, corridor, emporium("rules.rules {hero: {bag: 18}}"))
	for seed := range uint64(20) {
		g, prizes := twin(begin(t, library, testpack.Setup(seed)).do("build pin 3,1")), []string{}
		for range 3 {
			g.do("start_wave").finish()
			prizes = append(prizes, g.ids(components.InChest)...)
			g = twin(g.game)
			for _, command := range []string{"pick " + g.ids(components.InChest)[0], "buy"} {
				if command == "buy" {
					command += " " + g.ids(components.ForSale)[0]
				}
				g.command(testpack.Command(t, command))
				all := slices.Concat(g.ids(components.Worn), g.ids(components.InBag), g.ids(components.ForSale))
				equal(t, fmt.Sprint("all differ among ", all), distinct(all), true)
			}
		}
		equal(t, fmt.Sprint("all differ among the prizes ", prizes), distinct(prizes), true)
	}
}

func TestChestsRepeatOnceEveryItemHasBeenOffered(t *testing.T) {
	g := play(t, corridor, emporium("")).do("build pin 3,1")
	for range 5 {
		g.do("start_wave").finish()
	}
	equal(t, "prizes", len(g.ids(components.InChest)), 15)
	equal(t, "different ones", len(g.Ledger().Offered), 12)
}

func TestAFindReplacesItsLikeInTheShopAndInAGuardedChest(t *testing.T) {
	g := play(t, corridor, emporium(`npcs.beast {hp: 9}
		maps.field {npcs: [{npc: pedlar, at: [20, 1]}, {npc: beast, at: [18, 1], chest: [17, 1]}]}`))
	for _, place := range []components.Place{components.ForSale, components.InChest} {
		found := g.ids(place)[0]
		left := g.give(content.ID(found)).ids(place)
		equal(t, "still on offer", slices.Contains(left, found), false)
		equal(t, "wares", len(left), 3)
	}
}

func TestThePedlarsWaresGrowRarerAndIncludeAConsumable(t *testing.T) {
	library := testpack.Library(t, corridor, emporium(`
		rules.rules {rarer_after: [1, 1, 2], stock_consumables: 1}
		items.potion {consumable: true, abilities: [{trigger: ON_HURT, uses: 1, effects: [{kind: HEAL, amount: 1}]}]}`))
	for seed := range uint64(20) {
		g := begin(t, library, testpack.Setup(seed)).do("build pin 3,1")
		for _, least := range []content.Rarity{content.Common, content.Rare, content.Epic} {
			wares := slices.Collect(g.Items(components.ForSale))
			equal(t, "rare enough", min(wares[0].Def().Item.Rarity, wares[1].Def().Item.Rarity) >= least, true)
			equal(t, "the last ware", wares[2].Def().ID, "potion")
			g.do("start_wave").finish()
		}
	}
}

const regalia = `
	statuses.royal {stats: {DAMAGE: 1}}
	items.rare0 {set: {bonus: royal}}
	items.rare1 {set: {bonus: royal}}
	characters.hero {damage: 10}
	`

func TestAPieceOfASetMakesTheOthersLikelier(t *testing.T) {
	library := testpack.Library(t, corridor, emporium(regalia+"rules.rules {set_chance: 0.5}"))
	seen := func(held content.ID, place components.Place) (games int) {
		for seed := range uint64(200) {
			if g := begin(t, library, testpack.Setup(seed)).give(held).do("build pin 3,1", "start_wave").finish(); slices.Contains(g.ids(place), "rare1") {
				games++
			}
		}
		return games
	}
	within(t, "shops with it, with no piece", seen("rare2", components.ForSale), 0, 30)
	within(t, "shops with it", seen("rare0", components.ForSale), 85, 130)
	within(t, "chests with it, with no piece", seen("rare2", components.InChest), 60, 115)
	within(t, "chests with it", seen("rare0", components.InChest), 125, 165)
}

func TestASetsBonusHoldsWhileEnoughOfItIsWorn(t *testing.T) {
	g := play(t, corridor, emporium(regalia))
	about(t, "damage with one piece", g.give("rare0").Hero().Stats().Damage, 10)
	about(t, "with both", g.give("rare1").Hero().Stats().Damage, 20)
	twin(g).command(testpack.Command(t, "unequip rare0"))
	about(t, "with one in the bag", g.Hero().Stats().Damage, 10)
}

func TestConsumablesGoOnTheBeltWhichRefillsFromTheBag(t *testing.T) {
	g := play(t, corridor, `
		rules.rules {hero: {belt: 1}}
		items.ring {}
		items.cloak {}
		abilities.sip {cooldown: 9, uses: 1, `+pay("1")+`}
		items.ale {consumable: true, abilities: [sip]}
		items.tea {consumable: true, abilities: [sip]}`).give("ale", "ring", "cloak", "tea")
	equal(t, "worn", g.items(components.Worn), "ale ring cloak")
	g.refuse("equip tea", "no room on the belt")
	twin(g).command(testpack.Command(t, "cast sip"))
	equal(t, "worn afterwards", g.items(components.Worn), "ring cloak tea")
	equal(t, "earnings", g.do("cast sip").refuse("cast sip", "no ability").Ledger().Gold, 1002)
}
