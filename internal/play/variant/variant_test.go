package variant

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"crawler/content"
	"crawler/ecs"
)

var usual = ecs.Setup{Map: "undercroft", Character: "warden", Difficulty: "normal"}

func withPack(t *testing.T, sections string) *content.Library {
	t.Helper()
	path := filepath.Join(t.TempDir(), "pack.json")
	if err := os.WriteFile(path, []byte(`{"id": "mod", `+sections+`}`), 0o600); err != nil {
		t.Fatal(err)
	}
	library, err := content.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	return library
}

const (
	nothing  = `"name": "Nothing"`
	walkover = `"maps": [{"id": "undercroft", "extends": "undercroft", "lives": 9999}]`
)

func TestEachChangeToAGameIsAVariantOfItsOwn(t *testing.T) {
	base, seen := withPack(t, nothing), map[string]string{"": "no change"}
	tower := base.Towers.Get(base.Characters.Get("warden").Towers[0]).Upgrades[0]
	for _, change := range []string{
		walkover,
		`"maps": [{"id": "undercroft", "extends": "undercroft", "lives": 9998}]`,
		`"maps": [{"id": "undercroft", "extends": "undercroft", "gold": 0}]`,
		`"maps": [{"id": "undercroft", "extends": "undercroft", "waves": "one"}], "waves": [{"id": "one", "list": [{"groups": [{"enemy": "goblin"}]}]}]`,
		`"enemies": [{"id": "goblin", "extends": "goblin", "hp": 1}]`,
		`"towers": [{"id": "` + string(tower) + `", "extends": "` + string(tower) + `", "damage": 9999}]`,
		`"characters": [{"id": "warden", "extends": "warden", "abilities": []}]`,
		`"abilities": [{"id": "challenge", "extends": "challenge", "cooldown": 0.5}]`,
		`"difficulties": [{"id": "normal", "extends": "normal", "score": 100}]`,
		`"rules": [{"id": "standard", "extends": "standard", "score": {"kill": 1000}}]`,
		`"weapons": [{"id": "doom", "damage": 9999}]`,
	} {
		got := Of(withPack(t, change), base, usual)
		if other, taken := seen[got]; taken {
			t.Errorf("%s\nis taken for\n%s", change, other)
		}
		seen[got] = change
	}
}

func TestWhatAGameDoesNotPlayByIsNoChange(t *testing.T) {
	const aside = `"enemies": [{"id": "goblin", "extends": "goblin", "name": "Gobelin", "size": 2, "graphic": "base:art/abilities/meteor.png", "color": "#102030"}, {"id": "blob", "hp": 1}],
		"characters": [{"id": "god", "extends": "warden", "damage": 9999}], "towers": [{"id": "doom", "damage": 9999}],
		"difficulties": [{"id": "trivial", "hp": 0.01}], "waves": [{"id": "one", "list": [{"groups": [{"enemy": "blob"}]}]}]`
	base, library := withPack(t, nothing), withPack(t, aside)
	if got := Of(library, base, usual); got != "" {
		t.Errorf("the usual game is the variant %s", got)
	}
	if Of(withPack(t, aside+", "+walkover), base, usual) != Of(withPack(t, walkover), base, usual) {
		t.Error("a pack that changes nothing made another variant of a changed game")
	}
	for _, setup := range []ecs.Setup{
		{Map: "undercroft", Character: "god", Difficulty: "normal"},
		{Map: "undercroft", Character: "warden", Difficulty: "trivial"},
		{Map: "undercroft", Character: "warden", Difficulty: "normal", Waves: "one"},
	} {
		if Of(library, base, setup) == "" {
			t.Errorf("%+v is taken for the base pack's game", setup)
		}
	}
}

func TestAllThatALoadoutLeadsToCounts(t *testing.T) {
	const pack = `"relics": [{"id": "idol", "name": "Idol", "rarity": "COMMON", "abilities": [{"trigger": "AUTO", "cooldown": 1, "target": "ENEMIES", "color": "#111111",
			"effects": [{"kind": "STATUS", "status": "hexed"}]}]}],
		"statuses": [{"id": "hexed", "tags": ["curse"], "color": "#222222", "visual": "base:art/abilities/meteor.png", "duration": 3,
			"abilities": [{"trigger": "ON_EXPIRE", "if": "wave > 1", "effects": [{"kind": "TRANSFORM", "into": "frog"}]}]}],
		"enemies": [{"id": "frog", "hp": 7}]`
	base, setup := withPack(t, nothing), usual
	if got := Of(withPack(t, pack), base, setup); got != "" {
		t.Errorf("a relic that is not played made the variant %s", got)
	}
	setup.Loadout = &ecs.Loadout{Relics: []content.ID{"idol"}}
	first := Of(withPack(t, pack), base, setup)
	for _, edit := range []struct {
		old, with string
		counts    bool
	}{
		{`"cooldown": 1`, `"cooldown": 2`, true}, {`"duration": 3`, `"duration": 4`, true}, {"curse", "hex", true},
		{"wave > 1", "wave > 2", true}, {`"hp": 7`, `"hp": 8`, true},
		{"Idol", "Totem", false}, {"COMMON", "RARE", false}, {"#111111", "#333333", false}, {"#222222", "#333333", false},
		{`"visual"`, `"graphic"`, false},
	} {
		if got := Of(withPack(t, strings.Replace(pack, edit.old, edit.with, 1)), base, setup); got != first != edit.counts {
			t.Errorf("%s in place of %s: the variant went from %q to %q", edit.with, edit.old, first, got)
		}
	}
	seen := map[string]bool{"": true}
	for _, loadout := range []ecs.Loadout{{Level: 2}, {Level: 3}, {Items: []content.ID{base.Items.All()[0].ID}}, {Towers: []content.ID{"ballista"}}} {
		setup.Loadout = &loadout
		if got := Of(base, base, setup); seen[got] {
			t.Errorf("a game with %s is taken for another", &loadout)
		} else {
			seen[got] = true
		}
	}
}

func TestEveryBaseGameIsPlainEvenFromASave(t *testing.T) {
	base := withPack(t, nothing)
	data, err := base.MarshalJSON()
	if err != nil {
		t.Fatal(err)
	}
	saved, err := content.Restore(data, nil)
	if err != nil {
		t.Fatal(err)
	}
	for i, m := range base.Maps.All() {
		heroes := base.Characters.All()
		setup := ecs.Setup{Map: m.ID, Character: heroes[i%len(heroes)].ID, Difficulty: "normal", Waves: m.Waves}
		if got := Of(saved, base, setup); got != "" {
			t.Errorf("%+v is the variant %s", setup, got)
		}
	}
}

func TestMutatorsAreNoVariantUnlessAPackChangesThem(t *testing.T) {
	base := withPack(t, `"format": 1`)
	setup := ecs.Setup{Map: "undercroft", Character: "warden", Difficulty: "normal", Loadout: &ecs.Loadout{Mutators: []content.ID{"one_life"}}}
	eased := withPack(t, `"format": 1, "mutators": [{"id": "one_life", "extends": "one_life", "max_lives": 9}]`)
	if plain, changed := Of(base, base, setup), Of(eased, base, setup); plain != "" || changed == "" {
		t.Errorf("the variants are %q as shipped, and %q with a pack", plain, changed)
	}
}
