package systems_test

import (
	"strings"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
)

const hoard = `
	items.common {}
	items.rare {rarity: RARE}
	items.epic {rarity: EPIC}
	items.legend {rarity: LEGENDARY}
	items.myth {rarity: MYTHIC}
	weapons.wand {rarity: RARE, damage: 1, classes: [MAGE]}
	towers.pin {damage: 9000, pulse: true}
	`

func TestLootLiesUntilTheHeroComesOrTheFieldIsClear(t *testing.T) {
	for order, worn := range map[string]string{"move 11,3": "", "move 2,3": "common"} {
		g := play(t, corridor, hoard+`
			rules.rules {rarities: {COMMON: {chance: 1}, UNCOMMON: {chance: 0}, RARE: {chance: 0}, EPIC: {chance: 0}, LEGENDARY: {chance: 0}, MYTHIC: {chance: 0}}}
			enemies.mimic {extends: walker, drop: 1}`+wave(`{enemy: mimic}, {enemy: walker, delay: 9}`))
		equal(t, "worn after "+order, g.do("build pin 3,1", "start_wave", order).run(120).items(components.Worn), worn)
		equal(t, "worn in the end", g.finish().items(components.Worn), "common")
		equal(t, "drops", g.count(ecs.Dropped), 1)
	}
}

func TestDropsFollowTheEnemysLuckTheHerosAndTheMap(t *testing.T) {
	// Half of 4,000 roll. Each roll is MYTHIC or a purse, evenly; twice, it is MYTHIC three times in four.
	for definitions, want := range map[string]int{
		"maps.field {dungeon: true}": 1000, "maps.field {dungeon: true}\ncharacters.hero {luck: 1}": 1500, "characters.hero {luck: 1}": 0,
	} {
		g := play(t, corridor, hoard+definitions+`
			rules.rules {item_refund: 0, rarities: {COMMON: {chance: 0}, UNCOMMON: {chance: 0}, RARE: {chance: 0}, EPIC: {chance: 0}, LEGENDARY: {chance: 0}, MYTHIC: {chance: 0.5}}}
			enemies.walker {drop: 0.5, bounty: 0}`+wave(`{enemy: walker, count: 4000, interval: 0}`)).do("build pin 3,1", "start_wave").finish()
		items, purses := g.count(ecs.Dropped), (g.Ledger().Gold-950)/30
		within(t, "items", items, want*9/10, want*11/10)
		within(t, "rolls", items+purses, 1870, 2130)
	}
}

const bosses = `
	enemies.king {extends: walker, boss: true}
	waves.waves {list: [{groups: [{enemy: king}]}, {groups: [{enemy: king}]}, {groups: [{enemy: walker}]}]}
	`

func TestABossLeavesAChestToPickOneOfThree(t *testing.T) {
	g := play(t, corridor, hoard+bosses).do("build pin 3,1", "start_wave").finish()
	offer := strings.Fields(g.items(components.InChest))
	equal(t, "choices", len(offer), 3)
	g.refuse("pick common", "no chest").refuse("pick wand", "no chest").refuse("pick rare 9,2", "no chest")
	equal(t, "worn", g.do("pick epic 1,2").items(components.Worn), "epic")
	g.refuse("pick rare", "no chest")
	equal(t, "chests and items left", len(g.All(components.Chest))+len(g.All(components.Item)), 1)
}

func TestADungeonsLastBossOffersAMythicAndNoneOccursOutside(t *testing.T) {
	dungeon := testpack.Library(t, corridor, hoard+bosses+`maps.field {dungeon: true}`)
	outside := testpack.Library(t, corridor, hoard+bosses+`
		rules.rules {rarities: {COMMON: {chance: 0}, MYTHIC: {chance: 0.7}}}
		enemies.walker {drop: 1}
		npcs.pedlar {hp: 1e9, stock: 6}
		maps.field {npcs: [{npc: pedlar, at: [9, 3]}]}`)
	early := 0
	for seed := range uint64(20) {
		g := begin(t, dungeon, testpack.Setup(seed)).do("build pin 3,1", "start_wave").finish()
		early += strings.Count(g.items(components.InChest), "myth")
		g.do("start_wave").finish().do("start_wave").finish().do("pick myth")

		g = begin(t, outside, testpack.Setup(seed)).do("build pin 3,1")
		for range 3 {
			for _, item := range g.do("start_wave").finish().All(components.Item) {
				equal(t, "a MYTHIC outside", item.Def().Item.Rarity == content.Mythic, false)
			}
		}
	}
	within(t, "MYTHICs from the first boss, by the table alone", early, 0, 6)
}

func TestThePedlarSellsAndRestocks(t *testing.T) {
	g := play(t, corridor, `
		items.ring {price: 70}
		items.cloak {rarity: RARE}
		npcs.pedlar {hp: 100, stock: 2}
		maps.field {gold: 100, npcs: [{npc: pedlar, at: [9, 3]}]}
		towers.pin {cost: 0, damage: 100, splash: 30}
		waves.waves {list: [{groups: [{enemy: walker}]}, {groups: [{enemy: walker}]}]}`)
	g.do("buy cloak").refuse("buy cloak", "nobody is selling").refuse("buy ring", "not enough gold")
	equal(t, "gold", g.Ledger().Gold, 60)
	equal(t, "worn", g.items(components.Worn), "cloak")
	equal(t, "wares after a wave", g.do("start_wave").finish().items(components.ForSale), "ring")
	equal(t, "wares of the dead", g.do("build pin 3,1", "start_wave").finish().items(components.ForSale), "")
}

func TestBountyChangesCountOnKillerAndKilled(t *testing.T) {
	g := play(t, corridor, `
		enemies.walker {bounty: 10}
		items.purse {effects: [{kind: STAT, stat: BOUNTY, amount: 0.5}, {kind: STAT, stat: BOUNTY, amount: 0.2, duration: 5}]}
		characters.hero {damage: 50}`).give("purse").do("start_wave").finish()
	equal(t, "gold", g.Ledger().Gold, 1017)
}

func TestWithNoItemsADropIsAPurseAndThereIsNoChest(t *testing.T) {
	g := play(t, corridor, `enemies.walker {boss: true, drop: 1}`).do("build pin 3,1", "start_wave").finish()
	equal(t, "gold", g.Ledger().Gold, 950+5+30)
	equal(t, "chests", len(g.All(components.Chest)), 0)
}
