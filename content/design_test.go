package content_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"crawler/content"
	"crawler/internal/format/jsonfile"
)

// inPlay adds a wave that sends the enemy "t".
const inPlay = `, "waves": [{"id": "t", "list": [{"groups": [{"enemy": "t"}]}]}]`

func heroWith(fields string) string { return `"characters": [{"id": "t", "hp": 9, ` + fields + `}]` }

// wardensTower adds a variant of the ballista to a character that has the ballista.
func wardensTower(fields string) string {
	return `"towers": [{"id": »"t", "extends": "ballista", ` + fields + `}],
		"characters": [{"id": "warden", "extends": "warden", "towers": {"add": ["t"]}}]`
}

func twoWaves(first, second string) string {
	return wavesWith(`"list": [{"groups": [` + first + `]}, »{"groups": [` + second + `]}]`)
}

func TestTheBasePackHasNoDesignWarnings(t *testing.T) {
	if err := content.Check(); err != nil {
		t.Error(err)
	}
}

// expectFindings wants one problem of Check in each pack. Its level is "warning: ", or "" for an error.
func expectFindings(t *testing.T, level string, mistakes []mistake) {
	t.Helper()
	t.Parallel()
	for _, m := range mistakes {
		path := packOf(t, "t", strings.Replace(m.sections, "»", "", 1))
		problems, _ := errors.AsType[jsonfile.Problems](content.Check(path))
		before, _, _ := strings.Cut(m.sections, "»")
		place := fmt.Sprintf("%s:%d:%d: %s", path, 2+strings.Count(before, "\n"), len(before)-strings.LastIndex(before, "\n"), level)
		if len(problems) != 1 || !strings.HasPrefix(problems.Error(), place) || !strings.Contains(problems[0].Message, m.want) || problems.Failed() != (level == "") {
			t.Errorf("got\n%v\nwant %s… %s", problems, place, m.want)
		}
	}
}

func expectNoFindings(t *testing.T, packs map[string]string) {
	t.Helper()
	t.Parallel()
	for name, sections := range packs {
		if problems := content.Check(packOf(t, "t", strings.Replace(sections, "»", "", 1))); problems != nil {
			t.Errorf("%s: %v", name, problems)
		}
	}
}

func TestDesignWarningsAreLocated(t *testing.T) {
	expectFindings(t, "warning: ", []mistake{
		{`"enemies": [{"id": »"t", "hp": 1}]`, `nothing uses the enemy "t"; put it in a wave`},
		{`"enemies": [{"id": »"50%d", "hp": 1}]`, `nothing uses the enemy "50%d"; put`},
		{`"npcs": [{"id": »"t", "hp": 1}]`, `nothing uses the NPC "t"`},
		{`"traps": [{"id": »"t"}]`, `nothing uses the trap "t"`},
		{`"towers": [{"id": "top"}, {"id": »"t", "upgrades": ["top"]}]`, `nothing uses the tower "t"`},
		{`"rules": [{"id": »"t", "extends": "standard"}]`, `nothing uses the rule set "t"`},
		{`"maps": [{"id": "t", "tiles": ["1O"]}], "waves": [{"id": »"t", "extends": "standard"}]`, `nothing uses the wave set "t"`},
		{`"enemies": [{"id": »"t", "hp": 1, "abilities": ["t"]}],
			"abilities": [{"id": "t", "trigger": "ON_DEATH", "effects": [{"kind": "SUMMON", "enemy": "t"}]}]`, `nothing uses the enemy "t"`},

		{`"characters": [{"id": »"t", "hp": 9, "damage": 5, "towers": ["blades"]}]`, `the character "t" has no attack, ability or tower that can hurt the enemy "wyrm", "magpie_queen", "bat"`},
		{`"statuses": [{"id": "s", "abilities": [{"trigger": "ON_HURT", "effects": [{"kind": "DAMAGE", "amount": "hit.damage / 2", "pure": true}]}]}],
			"enemies": [{"id": »"t", "hp": 1, "armor": 1}], ` + heroWith(`"fighting_style": "PH", "damage": 1, "effects": [{"kind": "STATUS", "status": "s"}]`) + inPlay,
			`"t" stops all physical damage`},
		{`"characters": [{"id": »"t", "hp": 9, "towers": ["banner"]}]`, `has no attack, ability or tower`},
		{`"enemies": [{"id": »"t", "hp": 1, "armor": 1, "resist": 1}]` + inPlay, `"t" stops all damage`},
		{`"enemies": [{"id": »"t", "hp": 1, "resist": 1}], ` + heroWith(`"class": "MAGE", "damage": 1`) + inPlay,
			`cannot be hurt by any attack, ability or tower of the character "t"; "t" stops all magic`},

		{wardensTower(`"cost": 71`), `the tower "t" is never worth its cost: "ballista" costs no more`},
		{wardensTower(`"damage": 21`), `the tower "ballista" is never worth its cost: "t" costs no more`},
		{wardensTower(`"ground_only": true`), `the tower "t" is never`},
		{wardensTower(`"effects": [{"kind": "STUN", "duration": 1}]`), `the tower "ballista" is never`},
		{`"towers": [{"id": »"t", "extends": "repeater", "range": 1}, {"id": "ballista_2", "extends": "ballista_2", "upgrades": {"add": ["t"]}}]`,
			`"ballista_2" upgrades to both`},

		{twoWaves(`{"enemy": "rat", "count": 9}`, `{"enemy": "rat", "count": 8}`), `wave 2 of "t" is easier than wave 1: it has fewer enemies (8 after 9), and no more health`},
		{twoWaves(`{"enemy": "rat", "count": 9}`, `{"enemy": "troll", "count": 8}`), `it has fewer enemies (8 after 9)`},
		{twoWaves(`{"enemy": "rat"}, {"enemy": "bat"}`, `{"enemy": "troll", "count": 8}`), `it has fewer kinds of enemy (1 after 2)`},
		{twoWaves(`{"enemy": "rat"}`, `{"enemy": "rat"}`), `it has no more health (15 hit points after 15)`},
		{twoWaves(`{"enemy": "rat", "count": 2}`, `{"enemy": "rat"}, {"enemy": "lich"}`), `it has fewer enemies (1 after 2)`},
		{twoWaves(`{"enemy": "lich"}`, `{"enemy": "lich", "count": 3, "hp_scale": 0.9}`), `the boss of wave 2 of "t" is no tougher than that of wave 1`},
		{wavesWith(`"list": [{"groups": [{"enemy": "lich"}]}], "growth": {"budget": »9, "bosses": ["lich"], "pool": [{"enemy": "rat"}]}`), `the boss of wave 5`},
		{twoWaves(`{"enemy": "troll", "count": 9}`, `{"enemy": "rat"}`), `wave 2 of "t" is easier`},
		{wavesWith(`"list": [{"groups": [{"enemy": "rat", "count": 99}]}], "growth": {"budget": »9, "pool": [{"enemy": "rat"}]}`), `no more health (9 hit points after 1485)`},
		{wavesWith(`"growth": {"budget": 99, "pool": [{"enemy": "rat"}]}, "tuning": [{"from": 2}, »{"from": 7, "hp": 0.2}]`), `wave 7 of "t" is easier`},
		{`"waves": [{"id": "t", "list": [{"groups": [{"enemy": "rat", "count": 2}]}, »{"groups": [{"enemy": "rat"}]}]}, {"id": "u", "extends": "t"}]`, `wave 2 of "t"`},

		{demoted(t, content.Epic), `no item or weapon is EPIC`},
	})
}

// demoted patches all of the base pack's loot of a rarity to be common.
func demoted(t *testing.T, rarity content.Rarity) string {
	t.Helper()
	base, mark := loadPacks(t), "»"
	var lists []string
	for _, section := range []string{"items", "weapons"} {
		definitions, _ := base.Definitions(section)
		patches := ""
		for _, d := range definitions {
			if item, _ := base.Loot(content.IDOf(d)); item.Rarity == rarity {
				patches += fmt.Sprintf(`{"id": %q, "extends": %[1]q, "rarity": %s"COMMON"},`, item.ID, mark)
				mark = ""
			}
		}
		lists = append(lists, fmt.Sprintf("%q: [%s]", section, patches))
	}
	return strings.Join(lists, ", ")
}

func TestSensiblePacksHaveNoDesignWarnings(t *testing.T) {
	expectNoFindings(t, map[string]string{
		"things that are used by being there": heroWith(`"extends": "warden"`) + `, "maps": [{"id": "t", "tiles": ["1O"]}],
			"items": [{"id": "t"}], "weapons": [{"id": "w", "damage": 1}], "difficulties": [{"id": "t"}]`,
		"a wave set for --waves":    wavesWith(`"extends": "standard"`),
		"an invulnerable template":  `"enemies": [{"id": "any", "hp": 1, "armor": 1, "resist": 1}, {"id": "t", "extends": "any", "armor": 0, "resist": 0}]` + inPlay,
		"base towers left behind":   `"towers": [{"id": "ballista_2", "extends": "ballista_2", "upgrades": []}]`,
		"flyers hit by an upgrade":  heroWith(`"towers": ["mortar"]`),
		"flyers hit by an ability":  heroWith(`"class": "MAGE", "abilities": ["meteor"]`),
		"flyers hit by a summons":   heroWith(`"abilities": ["t"]`) + `, "npcs": [{"id": "t", "hp": 1, "hostility": "HOSTILE", "class": "MAGE", "damage": 1}], "abilities": [{"id": "t", "cooldown": 1, "effects": [{"kind": "SUMMON", "npc": "t"}]}]`,
		"armor that can be lowered": `"enemies": [{"id": "t", "hp": 1, "armor": 1}], ` + heroWith(`"towers": ["ballista"]`) + inPlay,
		"stronger but dearer":       wardensTower(`"damage": 30, "cost": 90`),
		"stronger but slower":       wardensTower(`"damage": 30, "cooldown": 2`),
		"stronger but a dead end":   wardensTower(`"damage": 30, "upgrades": []`),
		"weaker but magic":          wardensTower(`"damage": 10, "fighting_style": "MH"`),
		"weaker but with splash":    wardensTower(`"damage": 10, "splash": 1`),
		"weaker but with a slow":    wardensTower(`"damage": 10, "effects": [{"kind": "SLOW", "amount": 0.5, "duration": 1}]`),
		"another character's tower": `"towers": [{"id": "t", "extends": "ballista", "damage": 99}], ` + heroWith(`"towers": ["t"]`),
		"a breather after a boss":   twoWaves(`{"enemy": "rat"}, {"enemy": "lich"}`, `{"enemy": "rat", "count": 2}`),
		"a boss alone":              twoWaves(`{"enemy": "bat", "count": 4}`, `{"enemy": "lich"}`),
		"a rule that carries on a list": wavesWith(`"list": [{"groups": [{"enemy": "rat", "count": 300}, {"enemy": "bat"}]}],
			"growth": {"pool": [{"enemy": "rat"}, {"enemy": "bat"}]}`),
		"a rarity that never drops": demoted(t, content.Epic) + `, "rules": [{"id": "standard", "extends": "standard", "rarities": {"EPIC": {"chance": 0}}}]`,
	})
}

func TestLoadGivesNoDesignWarnings(t *testing.T) {
	expectEqual(t, "warnings", loadPacks(t, packOf(t, "t", `"enemies": [{"id": "t", "hp": 1}]`)).Warnings(), nil)
}
