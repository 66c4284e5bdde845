package content_test

import (
	"fmt"
	"strings"
	"testing"

	"crawler/content"
)

const ownGame = `"base": false, "version": 1.10, "author": "Me", "description": "Mine.",
"characters": [{"id": "cook", "hp": 100, "damage": 5, "towers": ["ballista"]}],
"towers": [{"id": "ballista", "cost": 50, "damage": 5}],
"enemies": [{"id": "goblin", "hp": 10}, {"id": "blob", "extends": "slime"}, {"id": "lone", "extends": "orc", "abilities": []}],
"items": [{"id": "iron_ring", "extends": "iron_ring"}],
"waves": [{"id": "night", "list": [{"groups": [{"enemy": "goblin"}, {"enemy": "blob"}, {"enemy": "lone"}, {"enemy": "rat"}]}]}],
"maps": [{"id": "forge", "tiles": ["___", "1.O"]}],
"patches": [{"id": "tough", "section": "enemies", "set": {"armor": {"plus": 0.6}}}]`

func TestAGameOfItsOwnHasOnlyWhatItRefersTo(t *testing.T) {
	other := packOf(t, "other", `"characters": [{"id": "guest", "hp": 9}, {"id": "warden", "extends": "warden", "hp": 1}]`)
	library := loadPacks(t, other, packOf(t, "own", ownGame))
	expectEqual(t, "warnings", library.Warnings(), nil)
	for section, want := range map[string]string{
		"characters": "cook guest", "towers": "ballista", "enemies": "goblin blob lone rat slimelet", "items": "iron_ring", "maps": "forge", "waves": "night",
		"npcs": "", "weapons": "", "traps": "", "relics": "", "talents": "", "mutators": "", "campaigns": "", "descents": "", "dungeons": "",
		"difficulties": "easy normal hard", "rules": strings.Join(idsIn(loadPacks(t), "rules"), " "),
	} {
		expectEqual(t, section, strings.Join(idsIn(library, section), " "), want)
	}
	game := library.Game()
	expectEqual(t, "the manifest", fmt.Sprint(game.ID, game.Version, game.Author, game.Description), "own1.10MeMine.")
	expectEqual(t, "its map takes a base id", library.Maps.Displaces("forge"), true)
	expectEqual(t, "playable", library.Playable(), nil)
	expectRoundTrip(t, library)
}

func TestAGameWithNoHeroOrMapLoadsButFailsTheCheck(t *testing.T) {
	path := packOf(t, "own", `"base": false, "enemies": [{"id": "blob", "extends": "slime"}]`)
	found, failed := findings(`p.json:2:9: with "base": false the game has no`, path)
	expectEqual(t, "errors", fmt.Sprint(len(found), failed), "2 true")
	if err := loadPacks(t, path).Playable(); err == nil || !strings.Contains(err.Error(), "no hero") {
		t.Errorf("got %v", err)
	}
}

func TestPacksLoadAfterThoseThatTheyRequire(t *testing.T) {
	rat := func(hp string) string { return changing("enemies", "rat", `"hp": `+hp) }
	expectValues(t, []stackCase{
		{"through another", []string{`"requires": ["b"], ` + rat(`{"times": 2}`), `"Requires": ["c", "ground"], ` + rat(`{"plus": 1}`), rat("10")}, "enemies.rat.hp=22"},
		{"else as given", []string{rat("1"), rat("2"), `"requires": ["b", "a"]`}, "enemies.rat.hp=2"},
	})
	for want, packs := range map[string][]string{
		`the pack "a" requires the pack "grund", which is not loaded; did you mean "ground"?`: {`"requires": ["grund"], "enemies": [{"id": "x", "extends": "theirs"}]`},
		`a cycle of "requires": c → a → b → c`:                                                {`"requires": ["b"]`, `"requires": ["c"]`, `"requires": ["a"]`},
		`a cycle of "requires": a → a`:                                                        {`"requires": ["a"]`},
		`"requires" must be a list`:                                                           {`"requires": "ground"`},
		`"base" must be true or false`:                                                        {`"base": "no"`},
		`version can have at most 40 letters`:                                                 {`"version": "` + strings.Repeat("1", 41) + `"`},
	} {
		if _, err := stacked(t, packs...); err == nil || !strings.Contains(err.Error(), want) || strings.Count(err.Error(), "^") != 1 {
			t.Errorf("got\n%v\nwant only: %s", err, want)
		}
	}
	folder := packFiles{"pack.json": `{"id": "a"}`, "more.json": `{"base": false}`}.folder(t)
	if _, err := content.LoadAlone(folder); err == nil || !strings.Contains(err.Error(), `"base" belongs in pack.json`) {
		t.Errorf("got %v", err)
	}
}

func TestAGameWithLootTooCommonForAChestIsWarned(t *testing.T) {
	for items, want := range map[string]int{``: 0, `{"id": "a"}`: 1, `{"id": "a"}, {"id": "b", "rarity": "EPIC"}`: 0} {
		if found, _ := findings("no chest is ever left", packOf(t, "own", `"base": false, "items": [`+items+`]`)); len(found) != want {
			t.Errorf("%s: %q", items, found)
		}
	}
}
