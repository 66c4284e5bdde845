package knob

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"crawler/content"
	"crawler/internal/author/sheet"
	"crawler/internal/dev/testpack"
	"crawler/maps"
)

const mine = `{"id": "mine",
	"towers": [
		{"id": "gun", "cost": 50, "damage": 9, "range": 4, "min_range": 1, "chain": {"jumps": 2},
		 "effects": [{"kind": "SLOW", "amount": 0.3, "duration": 2}, {"kind": "STUN", "duration": "1 + wave"}],
		 "abilities": ["shared", {"id": "own", "trigger": "ON_HIT", "target": "OTHER", "effects": [{"kind": "DAMAGE", "amount": 3}]}]},
		{"id": "gun.mk2", "extends": "gun", "cost": 80}],
	"abilities": [{"id": "shared", "trigger": "ON_HIT", "target": "OTHER", "effects": [{"kind": "DAMAGE", "amount": 1}]}],
	"enemies": [{"id": "blob", "hp": 10, "tags": ["a.b"], "takes": {"fire": 2}}],
	"statuses": [{"id": "quick", "stats": {"SPEED": 0.1}}],
	"waves": [{"id": "raid", "list": [{"groups": [{"enemy": "blob"}]}, {"groups": [{"enemy": "blob", "count": 2}, {"enemy": "blob"}]}]}]}`

func TestPaths(t *testing.T) {
	file := filepath.Join(t.TempDir(), "mine.json")
	if err := os.WriteFile(file, []byte(mine), 0o666); err != nil {
		t.Fatal(err)
	}
	library, err := content.Load(file)
	if err != nil {
		t.Fatal(err)
	}
	t.Run("wrong", func(t *testing.T) { testWrongPaths(t, library) })
	t.Run("set", func(t *testing.T) { testSetting(t, &Board{Library: library, Paths: []string{file}}) })
}

func testWrongPaths(t *testing.T, library *content.Library) {
	for path, want := range map[string]string{
		"towrs.gun.cost":                   `did you mean "towers"`,
		"towers":                           "a section, an id and fields",
		"towers.gnu.cost":                  `did you mean "gun"`,
		"towers.gnu.mk2.cost":              `did you mean "gun.mk2"`,
		"towers.blob.hp":                   `did you mean "enemies.blob.hp"`,
		"towers.gun":                       "its numbers are",
		"towers.gun.":                      `has no field ""`,
		"towers.gun.mk2.damge":             `towers.gun.mk2 has no field "damge"; did you mean "damage"`,
		"towers.gun.name":                  "is not a number",
		"towers.gun.cost.more":             "is one value",
		"towers.gun.effects":               "add an entry",
		"towers.gun.effects[2].amount":     "from [0] to [1]",
		"towers.gun.effects[-1].amount":    "from [0] to [1]",
		"towers.gun.effects[":              "has no entry",
		"towers.gun.upgrades[0]":           "empty list",
		"towers.gun.effects[1].duration":   `the formula "1 + wave"`,
		"towers.gun.abilities[0].cooldown": "start the path with abilities.shared",
		"enemies.blob.takes":               "add a dot and a key",
		"statuses.quick.stats.sped":        `did you mean "SPEED"`,
	} {
		if _, err := Find(library, path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", path, err, want)
		}
	}
}

func testSetting(t *testing.T, b *Board) {
	var values []maps.Fixed
	for _, c := range []struct{ given, path, current, value string }{
		{"Towers.gun.Damage", "towers.gun.damage", "9", "12.5"},
		{"towers.gun.mk2.range", "", "4", "5"},
		{"towers.gun.mk2.hp", "", "100", "7"},
		{"towers.gun.splash", "", "0", "0"},
		{"towers.gun.chain.jumps", "", "2", "3"},
		{"towers.gun.effects.0.amount", "towers.gun.effects[0].amount", "0.3", "40%"},
		{"towers.gun.effects[0].duration", "", "2", "3"},
		{"towers.gun.abilities.own.effects[0].amount", "towers.gun.abilities[1].effects[0].amount", "3", "4"},
		{"enemies.blob.takes.a.b", "", "1", "0.5"},
		{"statuses.quick.stats.speed", "statuses.quick.stats.SPEED", "0.1", "-0.2"},
		{"waves.raid.list[1].groups[0].count", "", "2", "5"},
	} {
		k, err := b.Add(c.given)
		if err != nil {
			t.Fatal(err)
		}
		value, err := k.Value(c.value)
		if values = append(values, value); err != nil || k.Current.String() != c.current || k.Path != c.given && k.Path != c.path {
			t.Errorf("%s is %s, at %v; %v", c.given, k.Path, k.Current, err)
		}
	}
	if err := b.Check(values); err != nil {
		t.Fatal(err)
	}
	after, _ := b.Load(values)
	back := make([]maps.Fixed, len(values))
	for i, k := range b.Knobs {
		if now, err := Find(after, k.Path); err != nil || *now.Current != values[i] {
			t.Fatalf("%s is %+v, not %v; %v", k.Path, now, values[i], err)
		}
		back[i] = *k.Current
	}
	// With each number put back in its tree, nothing else may differ.
	for _, k := range b.Knobs {
		now, _ := Find(after, k.Path)
		for _, other := range b.Knobs {
			if other.Beside(k) && other.id != "gun.mk2" && other.section != "enemies" && other.Path != "towers.gun.splash" {
				n, _ := now.tree.Find(other.Path[len(other.section)+len(other.id)+2:])
				n.Text = other.Current.String()
			}
		}
		if k.id != "gun.mk2" && k.section != "enemies" && !now.tree.Equal(k.tree) {
			t.Errorf("%s\nbecame\n%s", k.tree.OneLine(), now.tree.OneLine())
		}
	}
	written := Pack(b.Library, "", b.Knobs, values)
	if takes := after.Enemies.Get("blob").Takes; len(takes) != 2 || strings.Contains(string(written), "splash") || !strings.Contains(string(written), `"requires": ["mine"]`) {
		t.Errorf("the blob takes %v, with\n%s", takes, written)
	}
	if !IsPack(written) || IsPack(append(written, "// Mine."...)) || sheet.IsPack("towers", written) || strings.Contains(string(Pack(b.Library, "", b.Knobs, back)), "extends") {
		t.Errorf("the pack is not known, or is not empty when nothing moves:\n%s", written)
	}
	values[1] = maps.One / 2
	if refusal, ok := errors.AsType[Refusal](b.Check(values)); !ok || !strings.Contains(refusal.Cause, "min_range") {
		t.Errorf("a tower that can hit nothing gives %v", refusal)
	}
	if !slices.Contains(b.Notices, "towers.gun.damage is inherited, so it also moves in gun.mk2") || after.Towers.Get("gun.mk2").Damage != values[0] {
		t.Errorf("the notices are %q", b.Notices)
	}
}

func TestValuesAreHeldToTheirField(t *testing.T) {
	k, err := Find(testpack.Library(t, "1.O", ""), "towers.pin.cost")
	if err != nil || !k.Whole() {
		t.Fatal(k, err)
	}
	for _, text := range []string{"1.5", "-1", "1e99", "ten", "", "10%", "NaN"} {
		if _, err := k.Value(text); err == nil || !strings.Contains(err.Error(), "towers.pin.cost") {
			t.Errorf("%q gives %v", text, err)
		}
	}
}
