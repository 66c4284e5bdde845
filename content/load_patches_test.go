package content_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	json "github.com/goccy/go-json"

	"crawler/content"
	"crawler/internal/format/jsonfile"
)

// ground is a small bottom pack. The imp and the ogre inherit the rat's health, and bow_2 the bow's range.
const ground = `
"enemies": [{"id": "rat", "hp": 40, "bounty": 5, "armor": "20%", "tags": ["vermin"], "takes": {"fire": 2}},
	{"id": "imp", "extends": "rat", "rarity": "RARE", "flying": true}, {"id": "ogre", "extends": "rat", "boss": true}, {"id": "troll", "hp": 300}],
"towers": [{"id": "bow", "damage": 10, "range": 4, "cooldown": 0.5, "upgrades": ["bow_2"], "chain": {"jumps": 2},
		"effects": [{"kind": "SLOW", "amount": 0.2, "duration": 2}, {"kind": "DAMAGE", "amount": "target.hp * 0.1"}],
		"abilities": [{"trigger": "ON_KILL", "effects": [{"kind": "GOLD", "amount": 2}]}]},
	{"id": "bow_2", "extends": "bow", "damage": 25, "upgrades": []}, {"id": "wall"}],
"mutators": [{"id": "plain"}],
"waves": [{"id": "raid", "list": [{"groups": [{"enemy": "rat", "count": 5}, {"enemy": "imp"}]}]}]`

// stacked loads packs called a, b and so on over the ground.
func stacked(t *testing.T, packs ...string) (*content.Library, error) {
	t.Helper()
	paths := []string{packOf(t, "ground", ground)}
	for i, sections := range packs {
		paths = append(paths, packOf(t, string(rune('a'+i)), strings.Replace(sections, "»", "", 1)))
	}
	return content.LoadAlone(paths...)
}

// valueAt returns the value at a path such as "towers.bow.range", or "" if there is none.
func valueAt(t *testing.T, library *content.Library, path string) string {
	t.Helper()
	parts := strings.SplitN(path, ".", 3)
	definitions, _ := library.Definitions(parts[0])
	for _, d := range definitions {
		if data, _ := json.Marshal(d); string(content.IDOf(d)) == parts[1] {
			if n, found := jsonfile.NewReader().Parse("", data).Find(parts[2]); found {
				return n.Text
			}
			return ""
		}
	}
	t.Fatalf("there is no %s", path)
	return ""
}

func changing(section, id, fields string) string {
	return fmt.Sprintf(`%q: [{"id": %q, "extends": %[2]q, %s}]`, section, id, fields)
}

func patching(section, condition, set string) string {
	if condition != "" {
		condition = `"if": "` + condition + `", `
	}
	return fmt.Sprintf(`"patches": [{"id": "p", "section": %q, %s"set": {%s}}]`, section, condition, set)
}

type stackCase struct {
	name  string
	packs []string
	// want is pairs of a path and a value, with "=" within each and ";" between them.
	want string
}

func expectValues(t *testing.T, cases []stackCase) {
	for _, c := range cases {
		library, err := stacked(t, c.packs...)
		if err == nil {
			err = library.Warnings()
		}
		if err != nil {
			t.Errorf("%s: %v", c.name, err)
			continue
		}
		for pair := range strings.SplitSeq(c.want, "; ") {
			path, want, _ := strings.Cut(pair, "=")
			expectEqual(t, c.name+": "+path, valueAt(t, library, path), want)
		}
	}
}

func TestRelativeNumbers(t *testing.T) {
	rat := func(fields string) string { return changing("enemies", "rat", fields) }
	bow := func(fields string) string { return changing("towers", "bow", fields) }
	expectValues(t, []stackCase{
		{"times, then plus", []string{rat(`"hp": {"plus": 2, "Times": "150%"}`)}, "enemies.rat.hp=62; enemies.imp.hp=62"},
		{"one on another", []string{rat(`"hp": {"times": 2}`), rat(`"hp": {"plus": -10}`)}, "enemies.rat.hp=70"},
		{"an heir", []string{`"enemies": [{"id": "big", "extends": "rat", "hp": {"times": 3}}]`}, "enemies.big.hp=120; enemies.rat.hp=40"},
		{"whole numbers round", []string{rat(`"bounty": {"times": 1.5}, "leak": {"plus": 0.4}`)}, "enemies.rat.bounty=8; enemies.rat.leak=1"},
		{"a percentage", []string{rat(`"armor": {"plus": "+15%"}`)}, "enemies.rat.armor=0.35"},
		{"a default", []string{rat(`"speed": {"times": 1.5}, "range": {"plus": 1}, "resist": {"plus": 0.1}`)}, "enemies.rat.speed=3; enemies.rat.range=2.5; enemies.rat.resist=0.1"},
		{"a table", []string{rat(`"takes": {"fire": {"times": 2}, "cold": {"times": 0.5}}`)}, "enemies.rat.takes.fire=4; enemies.rat.takes.cold=0.5"},
		{"an object", []string{bow(`"cooldown": {"times": 0.5}, "chain": {"jumps": {"plus": 1}, "range": {"times": 2}}`)}, "towers.bow.cooldown=0.25; towers.bow.chain.jumps=3; towers.bow.chain.range=4"},
		{"by place in a list", []string{bow(`"effects": [{"kind": "STUN", "duration": {"times": 0.5}}]`)}, "towers.bow.effects[0].duration=1; towers.bow.effects[0].amount=; towers.bow.effects[1].kind="},
		{"each, with a formula", []string{bow(`"effects": {"each": {"amount": {"times": 2, "plus": -0.1}}}`)}, "towers.bow.effects[0].amount=0.3; towers.bow.effects[1].amount=(target.hp * 0.1) * 2 - 0.1"},
		{"each within each", []string{changing("waves", "raid", `"list": {"each": {"groups": {"each": {"count": {"times": 1.5}}}}}`)}, "waves.raid.list[0].groups[0].count=8; waves.raid.list[0].groups[1].count=2"},
	})
}

func TestPatchesChangeEachDefinitionOnce(t *testing.T) {
	double := patching("enemies", "", `"hp": {"times": 2}`)
	expectValues(t, []stackCase{
		{"heirs too", []string{double}, "enemies.rat.hp=80; enemies.imp.hp=80; enemies.troll.hp=600"},
		{"a condition is each one's own", []string{patching("enemies", "hp < 100 and not has('boss')", `"hp": {"times": 2}`)},
			"enemies.rat.hp=80; enemies.imp.hp=80; enemies.ogre.hp=40; enemies.troll.hp=300"},
		{"all towers", []string{patching("towers", "", `"damage": {"times": 1.2}, "range": {"plus": 1}, "chain": {"jumps": {"plus": 1}}`)},
			"towers.bow.damage=12; towers.bow_2.damage=30; towers.bow_2.range=5; towers.bow_2.chain.jumps=3; towers.wall.damage=; towers.wall.chain.jumps="},
		{"its own pack's", []string{double + `, "enemies": [{"id": "kin", "extends": "imp"}]`}, "enemies.kin.hp=80"},
		{"a later pack's heir", []string{double, `"enemies": [{"id": "kin", "extends": "imp"}, {"id": "new", "hp": 7}]`}, "enemies.kin.hp=80; enemies.new.hp=7"},
		{"a later pack wins", []string{double, changing("enemies", "troll", `"hp": 9`)}, "enemies.troll.hp=9"},
		{"a later pack builds on it", []string{double, changing("enemies", "rat", `"hp": {"plus": 1}`)}, "enemies.rat.hp=81"},
		{"two packs, one id", []string{double, double}, "enemies.imp.hp=160"},
		{"named values, text and switches", []string{patching("enemies", "rarity == 'common' and id not in ['rat', 'troll'] or flying and fighting_style != 'MH'", `"leak": 3`)},
			"enemies.rat.leak=1; enemies.imp.leak=3; enemies.ogre.leak=3; enemies.troll.leak=1"},
		{"defaults and inner fields", []string{patching("towers", "chain.range == 2 and has('tower') or cooldown == 1 and id != 'wall'", `"cost": 5`)}, "towers.bow.cost=5; towers.wall.cost=0"},
		{"an edit of a list that only some have", []string{patching("enemies", "", `"tags": {"add": ["foe"]}`), patching("enemies", "has('foe')", `"tags": {"remove": ["vermin"], "add": ["x"]}`)},
			"enemies.imp.tags[0]=foe; enemies.imp.tags[1]=x; enemies.troll.tags[0]=foe; enemies.troll.tags[2]="},
	})
}

func TestAPatchedAbilityStaysOneForItsHeirsAndInASave(t *testing.T) {
	library, err := stacked(t, patching("towers", "", `"abilities": {"each": {"effects": {"each": {"amount": {"times": 3}}}}}`))
	if err != nil {
		t.Fatal(err)
	}
	first, second := library.Towers.Get("bow").Abilities.All()[0], library.Towers.Get("bow_2").Abilities.All()[0]
	expectEqual(t, "shared", first == second, true)
	expectEqual(t, "the amount", first.Effects[0].Amount.String(), "6")
	expectRoundTrip(t, loadPacks(t, packOf(t, "t", patching("towers", "", `"damage": {"times": 1.2}`))))
}

func TestMistakesInPatchesAndRelativeNumbersAreLocated(t *testing.T) {
	set := `"hp": 1`
	for _, m := range []mistake{
		{`"enemies": [{"id": "x", "hp": »{"times": 2}}]`, "no inherited one"},
		{changing("enemies", "troll", `"hp": {»"time": 2}`), `did you mean "times"`},
		{changing("enemies", "troll", `"hp": »{}`), `{"times": …}`},
		{changing("enemies", "troll", `"hp": {"times": »"+20%"}`), `write "120%"`},
		{changing("enemies", "troll", `"hp": {"plus": »"20%"}`), "not the percentage"},
		{changing("enemies", "troll", `"hp": {"plus": »{"plus": 1}}`), "must be a number"},
		{changing("enemies", "troll", `"hp": »{"times": 1e12}`), "must be between"},
		{changing("enemies", "troll", `"name": »{"times": 2}`), "must be text"},
		{changing("enemies", "troll", `"resist": »{"times": 2}`), `warning: this changes nothing: no "resist" is inherited`},
		{changing("enemies", "rat", `"armor": »{"times": 20}`), `this makes "armor" 4, but it must be between 0 and 1`},
		{changing("mutators", "plain", `"max_lives": »{"plus": 2}`), "nothing to add to"},
		{changing("towers", "wall", `"effects": [{"kind": "STUN", "duration": »{"times": 2}}]`), "no inherited one"},
		{changing("towers", "wall", `"damage": 1, "chain": {"jumps": »{"plus": 2}}`), "no inherited one"},
		{changing("towers", "bow_2", `"upgrades": {"each": »"wall"}`), "numbers or of objects"},
		{patching("enemies", "id == 'imp'", `"armor": »{"times": 6}`), `"armor" of the enemy "imp" 1.2`},
		{patching("towers", "id == 'bow_2'", `"min_range": »9`), `as the patch leaves "bow_2"`},
		{patching("enemies", "", `»"hpp": 2`), `did you mean "hp"`},
		{patching("enemies", "", `»"extends": "rat"`), `cannot set "extends"`},
		{patching("enemies", "", `"towers": [»"boww"]`), `did you mean "bow"`},
		{patching("enemies", "1 < »armour", set), `did you mean "armor"`},
		{patching("enemies", "»self.hp < 3", set), "with nothing before them"},
		{patching("enemies", "»hp + 1", set), "true or false is needed"},
		{patching("enemies", "rarity == »'RAER'", set), `did you mean "RARE"`},
		{patching("enemies", "not has(»'vermn')", set), `warning: no enemy has the tag "vermn"; did you mean "vermin"`},
		{patching("enemies", "id != »'trol'", set), `warning: no enemy has the id "trol"; did you mean "troll"`},
		{`"patches": [{"id": »"p", "section": "enemies", "if": "hp > 900", "set": {"hp": 1}}]`, `warning: the patch "p" matches no enemy`},
		{`"patches": [{"id": »"p", "section": "enemies", "set": {"resist": {"times": 2}}}]`, `warning: the patch "p" changes nothing`},
		{`"patches": [{"id": "p", "section": »"enemys", "set": {}}]`, `did you mean "enemies"`},
		{`"patches": [»{"id": "p", "section": "enemies"}]`, `missing required "set"`},
		{`"patches": [»{"set": {"hp": 1}}]`, `missing required "id", "section"`},
		{`"patches": [{"id": "p", "section": "enemies", "set": »[]}]`, `must be an object`},
		{`"patches": [{"id": "p", "section": "towers", "set": {"cost": 1}}, {"id": »"p", "section": "towers", "set": {"cost": 2}}]`, `duplicate id "p"`},
	} {
		library, err := stacked(t, m.sections)
		if err == nil {
			err = library.Warnings()
		}
		problems, _ := errors.AsType[jsonfile.Problems](err)
		before, _, _ := strings.Cut(m.sections, "»")
		if len(problems) != 1 || problems[0].Column != len(before)+1 || !strings.Contains(problems.Error(), m.want) || problems.Failed() == strings.HasPrefix(m.want, "warning") {
			t.Errorf("%s: got\n%v\nwant column %d: %s", m.sections, problems, len(before)+1, m.want)
		}
	}
}

func TestOriginsLeadFromTheWholeValueToTheLastChange(t *testing.T) {
	library, err := stacked(t, changing("towers", "bow", `"range": {"plus": 1}, "damage": 11, "chain": {"keep": 0.5}`), patching("towers", "", `"range": {"times": 2}`))
	if err != nil {
		t.Fatal(err)
	}
	heir := library.Towers.Get("bow_2")
	for path, want := range map[string]string{
		"range": "ground towers bow 5, a towers bow 2, b patches p 2", "damage": "ground towers bow_2 8", "cost": "",
		"chain.keep": "a towers bow 2", "chain.jumps": "ground towers bow 5", "effects[1].amount": "ground towers bow 6",
	} {
		var got []string
		for _, o := range library.OriginsOf(heir, path) {
			got = append(got, fmt.Sprint(o.Pack, " ", o.Section, " ", o.ID, " ", o.Line))
			expectEqual(t, "the file", filepath.Base(o.File), "p.json")
		}
		expectEqual(t, path, strings.Join(got, ", "), want)
	}
	expectEqual(t, "the pack of a patched one", library.PackOf(library.Towers.Get("bow")), "ground")
}

func TestCheckNamesBothPacksThatSetAField(t *testing.T) {
	own := `"enemies": [{"id": "mine", "hp": 5}, {"id": "goblin", "extends": "goblin", "hp": 50, "speed": 3, "leak": 2, "bounty": 9}], ` +
		patching("towers", "id == 'ballista'", `"cost": {"times": 2}, "tags": {"add": ["a"]}`)
	over := `"enemies": [{"id": "mine", "extends": "mine", "hp": 6}, {"id": "goblin", "extends": "goblin", "hp": 60, "speed": 3, "leak": {"plus": 1}}], ` +
		changing("towers", "ballista", `"cost": 5, "tags": []`)
	found, _ := findings("both set", packOf(t, "first", own), packOf(t, "second", over), packOf(t, "third", `"requires": ["second"], `+changing("enemies", "goblin", `"hp": 70, "bounty": 1`)))
	want := []string{`"first" and "second" both set "hp" of the enemy "goblin"`, `"first" and "second" both set "cost" of the tower "ballista"`,
		`"first" and "second" both set "tags"`, `"first" and "third" both set "bounty"`}
	for i := range max(len(found), len(want)) {
		if len(found) != len(want) || !strings.Contains(found[i], want[i]) {
			t.Fatalf("got\n%s\nwant\n%s", strings.Join(found, "\n"), strings.Join(want, "\n"))
		}
	}
}

func TestAPatchOfHealthIsCancelledOnceAndOnlyInWavesThatAMapPlays(t *testing.T) {
	found, _ := findings("as hard as they were", packOf(t, "t", patching("enemies", "hp < 100", `"hp": {"times": 2}`)+`,
		"waves": [{"id": "mine", "growth": {"budget": 500, "pool": [{"enemy": "goblin"}, {"enemy": "rat"}]}}], "maps": [{"id": "m", "waves": "mine", "tiles": ["1.O"]}]`))
	if len(found) != 1 || !strings.Contains(found[0], `generated waves of "mine"`) {
		t.Errorf("got %q", found)
	}
}
