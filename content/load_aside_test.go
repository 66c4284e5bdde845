package content_test

import (
	"cmp"
	"fmt"
	gomaps "maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/lab/bot"
	"crawler/internal/play/match"
	"crawler/internal/play/variant"
)

// firstBodies holds, for each section of version 1.0, a small definition that would wreck a base game that met it.
var firstBodies = map[string]string{
	"characters": `"hp": 1`, "npcs": `"hp": 1`, "enemies": `"hp": 1000000, "boss": true`,
	"items": `"rarity": "MYTHIC"`, "weapons": `"rarity": "MYTHIC", "damage": 1`,
	"abilities": `"trigger": "AUTO", "cooldown": 1, "effects": [{"kind": "GOLD", "amount": 999}]`,
	"towers":    `"cost": 1, "damage": 9999`, "traps": `"damage": 9999`,
	"maps": `"tiles": ["1.O"]`, "waves": `"list": [{"groups": [{"enemy": "goblin"}]}]`,
	"themes": `"extends": "crypt"`, "difficulties": `"hp": 9`, "rules": `"extends": "standard", "refund": 0`,
}

func firstIn(section string) []string { return strings.Fields(content.FirstIDs[section]) }

func idsIn(l *content.Library, section string) (ids []string) {
	definitions, _ := l.Definitions(section)
	for _, d := range definitions {
		ids = append(ids, string(content.IDOf(d)))
	}
	return ids
}

// taking writes a section that defines those of some ids that version 1.0 left free.
func taking(section string, ids []string) string {
	taken := firstIn(section)
	if section == "items" || section == "weapons" {
		taken = append(firstIn("items"), firstIn("weapons")...)
	}
	var definitions []string
	for _, id := range slices.Compact(slices.Sorted(slices.Values(ids))) {
		if !slices.Contains(taken, id) {
			definitions = append(definitions, fmt.Sprintf(`{"id": %q, "name": "Mine", %s}`, id, firstBodies[section]))
		}
	}
	return fmt.Sprintf("%q: [%s]", section, strings.Join(definitions, ",\n"))
}

// wordsOf lists every id and tag of a library, among other words.
func wordsOf(l *content.Library) (words []string) {
	text, _ := l.MarshalJSON()
	for _, found := range regexp.MustCompile(`["']([a-z][a-z0-9_]*)["']`).FindAllSubmatch(text, -1) {
		words = append(words, string(found[1]))
	}
	return slices.Compact(slices.Sorted(slices.Values(words)))
}

func TestAnOldPackMayHaveAnyNewNameInAnySection(t *testing.T) {
	base := loadPacks(t)
	words := wordsOf(base)
	for section := range firstBodies {
		library := loadPacks(t, packOf(t, "old", taking(section, words)))
		if err := library.Warnings(); err != nil {
			t.Errorf("%s: %v", section, err)
		}
		now := idsIn(library, section)
		for i, id := range idsIn(base, section) {
			if slices.Contains(firstIn(section), id) != (now[i] == id) || content.UsualID(content.ID(now[i])) != content.ID(id) || !slices.Contains(now, id) {
				t.Errorf("%s: the base pack's %s is now %s", section, id, now[i])
			}
		}
	}
}

// course sums up the first minutes of a bot game.
func course(t *testing.T, l *content.Library, field, hero int) string {
	t.Helper()
	m, err := match.New(l, ecs.Setup{Map: l.Maps.All()[field].ID, Character: l.Characters.All()[hero].ID, Difficulty: "normal", Seed: 3})
	if err != nil {
		t.Fatal(err)
	}
	player, _ := bot.New("greedy", 3)
	m.Play(player, 600*content.TicksPerSecond)
	g := m.World().Ledger()
	return fmt.Sprint(g.Tick, g.Wave, g.Gold, g.Lives, g.Kills, g.Damage, g.CombatDice, g.LootDice)
}

func TestAPackThatTakesEveryNewIDLeavesTheBaseGameAsItIs(t *testing.T) {
	base := loadPacks(t)
	var sections []string
	for _, section := range slices.Sorted(gomaps.Keys(firstBodies)) {
		// A pack's items would join the loot of any game.
		if section != "items" && section != "weapons" {
			sections = append(sections, taking(section, idsIn(base, section)))
		}
	}
	library := loadPacks(t, packOf(t, "old", strings.Join(sections, ",\n")))
	saved, _ := library.MarshalJSON()
	restored, err := content.Restore(saved, nil)
	if err != nil {
		t.Fatal(err)
	}
	heroes := len(base.Characters.All())
	for hero := range heroes {
		field := (len(base.Maps.All())*heroes - 1 - hero) % len(base.Maps.All())
		l := []*content.Library{library, restored}[hero%2]
		if want, got := course(t, base, field, hero), course(t, l, field, hero); got != want {
			t.Errorf("hero %d on map %d:\n got %s\nwant %s", hero, field, got, want)
		}
	}
	setup := ecs.Setup{Map: "undercroft", Character: "warden", Difficulty: "normal"}
	if got := cmp.Or(variant.Of(library, base, setup), variant.Of(restored, base, setup)); got != "" {
		t.Errorf("its scores are kept apart, as %s", got)
	}
}

func TestBaseLootIsTheSameUnderOtherIDs(t *testing.T) {
	base := loadPacks(t)
	library := loadPacks(t, packOf(t, "old", taking("items", idsIn(base, "weapons"))+","+taking("weapons", idsIn(base, "items"))))
	if want, got := course(t, base, 0, 0), course(t, base.Beside(library), 0, 0); got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func TestAnIDNamesThePacksOwnInLaterPacks(t *testing.T) {
	library := loadPacks(t,
		packOf(t, "patch", `"towers": [{"id": "barracks", "extends": "barracks", "cost": 7}]`),
		packOf(t, "old", `"towers": [{"id": "barracks", "cost": 1, "damage": 1}]`),
		packOf(t, "later", `"towers": [{"id": "keep", "extends": "barracks"}, {"id": "fort", "extends": "base.barracks"}]`))
	for id, want := range map[content.ID]int{"barracks": 1, "keep": 1, "base.barracks": 7, "fort": 7} {
		if got := library.Towers.Get(id).Cost; got != want {
			t.Errorf("%s costs %d, want %d", id, got, want)
		}
	}
	if towers := library.Characters.Get("warden").Towers; !slices.Contains(towers, "base.barracks") || slices.Contains(towers, "barracks") {
		t.Errorf("the warden builds %v", towers)
	}
}

func TestAnIDIsNoTagThatOnlyTheBasePackAsksAbout(t *testing.T) {
	const named = `"enemies": [{"id": "boss", "hp": 1}, {"id": "stealthy", "hp": 1}], "towers": [{"id": "fire", "damage": 1}`
	old := loadPacks(t, packOf(t, "old", named+`]`))
	if !old.Enemies.Get("boss").Untagged || !old.Enemies.Get("stealthy").Untagged || !old.Towers.Get("fire").Untagged {
		t.Error("an old pack's id counts as a tag of the base pack")
	}
	if asking := loadPacks(t, packOf(t, "new", named+`, {"id": "t", "damage": 1, "takes": {"fire": 2}}]`)); asking.Towers.Get("fire").Untagged {
		t.Error("a pack cannot ask about its own id")
	}
}

// Version 1.0 allowed 64 towers, and 16 abilities or effects. These are the most that a pack could add to what was there.
func TestAnOldPackMayStillFillItsLists(t *testing.T) {
	numbered := func(format string, count int) string {
		entries := make([]string, count)
		for i := range entries {
			entries[i] = fmt.Sprintf(format, i+1)
		}
		return strings.Join(entries, ",")
	}
	abilities := `"abilities": {"add": [` + numbered(`"a%d"`, 16) + `]}`
	effects := `"effects": {"add": [` + numbered(`{"kind": "SLOW", "amount": 0.1, "duration": %d}`, 16) + `]}`
	additions := map[string]string{
		"characters": abilities + `, "towers": {"add": [` + numbered(`"t%d"`, 59) + `]}`,
		"npcs":       abilities, "enemies": abilities, "towers": abilities + "," + effects, "traps": effects,
	}
	sections := []string{`"abilities": [` + numbered(`{"id": "a%d", `+firstBodies["abilities"]+`}`, 16) + `]`}
	for section, addition := range additions {
		var heirs []string
		if section == "towers" {
			heirs = append(heirs, numbered(`{"id": "t%d", "damage": 1}`, 59))
		}
		for _, id := range firstIn(section) {
			heirs = append(heirs, fmt.Sprintf(`{"id": "my_%s", "extends": %[1]q, %s}`, id, addition))
		}
		sections = append(sections, fmt.Sprintf("%q: [%s]", section, strings.Join(heirs, ",")))
	}
	loadPacks(t, packOf(t, "old", strings.Join(sections, ",\n")))
}
