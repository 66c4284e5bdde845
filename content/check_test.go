package content_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"crawler/content"
	"crawler/internal/format/jsonfile"
)

// mistake is a pack's sections with » before the value at fault, and words that the one message must have.
type mistake struct{ sections, want string }

func towerWith(fields string) string { return `"towers": [{"id": "t", ` + fields + `}]` }
func enemyWith(fields string) string {
	return `"enemies": [{"id": "t", "extends": "walker", ` + fields + `}]`
}
func effectOf(text string) string { return towerWith(`"effects": [` + text + `]`) }
func mapWith(fields string) string {
	return `"maps": [{"id": "t", "extends": "corridor", ` + fields + `}]`
}
func wavesWith(rest string) string { return `"waves": [{"id": "t", ` + rest + `}]` }

func tileRows(rows ...string) string {
	return `"start": null, "tiles": ["` + strings.Join(rows, "\",\n\"") + `"]`
}

func expectMistakes(t *testing.T, mistakes []mistake) {
	t.Helper()
	files := packFiles{"a.png": blankPNG(t, 2, 2), "odd.anim.png": blankPNG(t, 6, 8), "wide.png": blankPNG(t, 4097, 1),
		"tall.png": blankPNG(t, 1, 4097), "text.png": "hello", "cut.png": blankPNG(t, 2, 2)[:20], "endless.png": blankPNG(t, 2, 2)[:50],
		"cut.wav": shortWAV[:len(shortWAV)-1], "cut.ogg": "OggS"}
	for i, m := range mistakes {
		files[fmt.Sprint(i, ".json")] = manifestWith("t", strings.Replace(m.sections, "»", "", 1))
	}
	folder := files.folder(t)
	for i, m := range mistakes {
		t.Run(m.want, func(t *testing.T) {
			path := filepath.Join(folder, fmt.Sprint(i, ".json"))
			before, _, _ := strings.Cut(m.sections, "»")
			place := fmt.Sprintf("%s:%d:%d: ", path, 2+strings.Count(before, "\n"), 1+utf8.RuneCountInString(before[strings.LastIndex(before, "\n")+1:]))
			problems := problemsOf(t, samplePack, path)
			if len(problems) != 1 || !strings.HasPrefix(problems.Error(), place) || !strings.Contains(problems[0].Message, m.want) || problems[0].Source == "" {
				t.Errorf("got\n%v\nwant %s… %s", problems, place, m.want)
			}
		})
	}
}

func TestMistakesInFields(t *testing.T) {
	expectMistakes(t, []mistake{
		{`»"enemys": []`, `unknown key "enemys"; did you mean "enemies"?`},
		{`"enemies": »{}`, `"enemies" must be a list`},
		{`"enemies": [{"id": "t", »"hpp": 1}]`, `unknown key "hpp"; did you mean "hp"?`},
		{enemyWith(`"rarity": »"LEGENDRY"`), `did you mean "LEGENDARY"?`},
		{enemyWith(`"towers": [»"pinn"]`), `unknown tower "pinn"; did you mean "pin"?`},
		{enemyWith(`"towers": {"add": [»"Pin"]}`), `unknown tower "Pin"; did you mean "pin"?`},
		{enemyWith(`"towers": »{"pin": 1}`), `must be a list in [ ], or {"add"`},
		{enemyWith("\"hp\": 1,\n»\"HP\": 2"), `duplicate key "hp"; the first is at `},
		{`"enemies": [{"id": "t", "hp": 1, "chain": ` + strings.Repeat("[", 61) + "»[", `nesting is deeper than the limit of 64`},
		{enemyWith(`"towers": »[` + strings.Repeat("0,", 999) + `]`), `"towers" has 999 entries, but must have at most 80`},
		{`"enemies": [»{"id": "t"}]`, `missing required "hp"`},
		{`"enemies": [»{"hp": 1}]`, `missing required "id"`},
		{`"items": [{"id": »""}]`, `an id cannot be empty`},
		{`"items": [{"id": »"a "}]`, `no space at either end`},
		{enemyWith(`"hp": »null`), `"hp" is required, and cannot be null`},
		{enemyWith(`"hp": »-5`), `"hp" must be between 0.001 and`},
		{enemyWith(`"luck": »"150%"`), `"luck" must be between 0 and 1`},
		{enemyWith(`"damage": »"110%"`), `"damage" must be a number, not the percentage "110%"`},
		{enemyWith(`"speed": »"+20 %"`), `"speed" must be a number, not the percentage "+20 %"`},
		{enemyWith(`"size": »"+20%"`), `"size" is a multiplier, so "+20%" is ambiguous; for that change, write "120%"`},
		{enemyWith(`"size": »"-12.5%"`), `write "87.5%"`},
		{enemyWith(`"cooldown": »"15%"`), `"cooldown" must be a number`},
		{enemyWith(`"glow": »"red"`), `not a colour`},
		{enemyWith(`"name": »"a\nb"`), `a name must be one line`},
		{enemyWith(`"description": »"\u001b[2J"`), `control character`},
		{enemyWith(`"graphic": »"b.png"`), `missing picture "t:b.png"`},
		{enemyWith(`"graphic": »"base:art/ui/con.png"`), `did you mean "base:art/ui/coin.png"?`},
		{enemyWith(`"graphic": »"base:art/props/torch.png"`), `did you mean "base:art/props/torch.anim.png"?`},
		{enemyWith(`"graphic": »"bsae:a.png"`), `no pack has the id "bsae"; did you mean "base"?`},
		{enemyWith(`"graphic": »"art/../../a.png"`), `leaves its pack`},
		{enemyWith(`"graphic": »"..\\a.png"`), `leaves its pack`},
		{enemyWith(`"graphic": »"/a.png"`), `leaves its pack`},
		{enemyWith(`"graphic": »"C:\\a.png"`), `leaves its pack`},
		{enemyWith(`"graphic": »"base:../doc.go"`), `leaves its pack`},
		{enemyWith(`"graphic": »"art\tower.png"`), `lone backslash`},
		{enemyWith(`"graphic": »""`), `names no file`},
		{enemyWith(`"graphic": »"https://example.com/a.png"`), `valid only in "link"`},
		{enemyWith(`"link": »"a.png"`), `must be a web address`},
		{enemyWith(`"graphic": »"text.png"`), `not a PNG`},
		{enemyWith(`"graphic": »"cut.png"`), `damaged PNG`},
		{enemyWith(`"graphic": »"endless.png"`), `the PNG file is cut short`},
		{enemyWith(`"graphic": »"wide.png"`), `4097×1 pixels; the limit is 4096×4096`},
		{enemyWith(`"graphic": »"tall.png"`), `1×4097 pixels; the limit is 4096×4096`},
		{enemyWith(`"graphic": »"odd.anim.png"`), `must divide by 4`},
		{enemyWith(`"sound": »"a.png"`), `neither WAV nor Ogg Vorbis`},
		{enemyWith(`"sound": »"cut.wav"`), `the WAV file is cut short`},
		{enemyWith(`"sound": »"cut.ogg"`), `the Ogg file is cut short`},
		{enemyWith(`"sound": »"base:sound/swrod"`), `did you mean "sword"?`},
	})
}

func TestMistakesInInheritance(t *testing.T) {
	expectMistakes(t, []mistake{
		{towerWith(`"extends": »"pinn"`), `unknown tower "pinn"; did you mean "pin"?`},
		{towerWith(`"extends": »"t"`), `extends itself`},
		{towerWith(`"extends": »"traps:tack"`), `towers cannot extend traps`},
		{`"npcs": [{"id": "t", "extends": »"enemies:walker"}]`, `npcs cannot extend enemies, only npcs or characters`},
		{`"enemies": [{"id": "t", "extends": »"lucky"}]`, `did you mean "characters:lucky"?`},
		{`"items": [{"id": "a", "extends": "b"}, {"id": "b", "extends": "c"}, {"id": "c", "extends": »"a"}, {"id": "d", "extends": "a"}]`, `cycle of extends: c → a → b → c`},
		{`"enemies": [{"id": "b", "extends": "a"}, »{"id": "a"}, {"id": "c", "extends": "a"}]`, `missing required "hp"`},
		{`"enemies": [{"id": "b", "extends": "a"}, {"id": "a", "hp": »0}]`, `"hp" must be between`},
		{`"enemies": [{"id": "b", "extends": "a"}, {"id": "a", "hp": 1, "speed": »0}]`, `"speed" must be at least 0.01`},
		{enemyWith(`"class": »"MAGE"`), `the class MAGE cannot have the fighting style PL; use MH or ML`},
		{enemyWith(`"class": "TANK", "fighting_style": »"MH"`), `the class TANK cannot have the fighting style MH`},
		{towerWith(`"extends": "pin", "upgrades": »{"add": ["spark", "needle", "post", "chill"]}`), `has 5 entries, but must have at most 4`},
	})
}

func TestMistakesInCombat(t *testing.T) {
	const heal = `"effects": [{"kind": "HEAL", "amount": 1}]`
	expectMistakes(t, []mistake{
		{effectOf(`»{"kind": "SLOW", "amount": 0.5}`), `a SLOW effect needs "duration"`},
		{effectOf(`{"kind": "SLOW", "amount": »2, "duration": 1}`), `between 0 and 1, not 2`},
		{effectOf(`{"kind": "DAMAGE", "amount": »-1}`), `cannot be negative`},
		{effectOf(`{"kind": "STUN", "duration": 1, "distance": »2}`), `makes no use of "distance"`},
		{effectOf(`»{"kind": "STAT", "amount": -0.5}`), `needs "stat"`},
		{effectOf(`»{"kind": "HEAL"}`), `needs "amount" or "fraction"`},
		{effectOf(`»{"kind": "SUMMON"}`), `exactly one of`},
		{effectOf(`{"kind": "SUMMON", "enemy": »"wlaker"}`), `unknown enemy "wlaker"`},
		{effectOf(`{"kind": "SUMMON", "enemy": "walker", "duration": »1}`), `is for a summoned NPC`},
		{effectOf(`{"kind": »"SLWO", "amount": 2}`), `did you mean "SLOW"?`},
		{towerWith(`"damage": 1, "cooldown": »0`), `"cooldown" must be at least 0.01`},
		{towerWith(`"upgrades": [»"t"]`), `cycle of upgrades: t → t`},
		{`"towers": [{"id": "a", "upgrades": ["b"]}, {"id": "b", "upgrades": [»"a"]}]`, `cycle of upgrades: a → b → a`},
		{enemyWith(`"towers": ["pin", »"pin"]`), `"pin" is in "towers" twice`},
		{enemyWith(`"stock": »1`), `only an NPC`},
		{`"statuses": [{"id": "s"}], "items": [{"id": "a", "set": {"bonus": "s"}}, {"id": "b", "set": {"bonus": "s", "pieces": »3}}]`, `the pieces of a set must agree`},
		{`"items": [{"id": "a", "set": {"bonus": »"s"}}]`, `unknown status "s"`},
		{`"npcs": [{"id": "a", "hp": 1, "joins": {"as": »"b"}}]`, `unknown NPC "b"`},
		{`"traps": [{"id": "t", "damage": 1, "range": 2, "cooldown": »0}, {"id": "floor", "damage": 1, "cooldown": 0}]`, `at least 0.01`},
		{`"traps": [{"id": "t", "lever": »true}]`, `needs a "splash"`},
		{`"abilities": [{"id": "t", "trigger": "AUTO", "cooldown": »0.05, ` + heal + `}]`, `"cooldown" of at least 0.1`},
		{`"abilities": [{"id": "t", "trigger": »"ON_LOW_HEALTH", ` + heal + `}]`, `"below" that is under 1`},
		{`"items": [{"id": "t"}], "weapons": [{"id": »"t", "damage": 1}]`, `items and weapons share their ids`},
		{`"rules": [{"id": "standard", "extends": "standard", "rarities": »{"common": {"chance": "99%"}}}]`, `the total can be at most 1`},
	})
}

func TestMistakesInMaps(t *testing.T) {
	large := slices.Repeat([]string{strings.Repeat(".", 1024)}, 1024)
	large[0] = "1O" + large[0][2:]
	onLarge := func(routes string) string { return mapWith(`"routes": »[` + routes + `], ` + tileRows(large...)) }
	const nine = `{"entry": 1, "via": [[1, Y], [2, Y], [3, Y], [4, Y], [5, Y], [6, Y], [7, Y], [8, Y], [9, Y]]},`
	expectMistakes(t, []mistake{
		{mapWith(tileRows("1..O", "..»")), `ragged tiles: row 1 has 2 tiles`},
		{mapWith(tileRows("1..O", ".»x..")), `unknown tile 'x'`},
		{mapWith(tileRows("1.O#", "###»2")), `entry 2 at [3, 1] has no way to the objective`},
		{mapWith(tileRows("»1_O")), `entry 1 at [0, 0] has no way`},
		{mapWith(`"tiles": »["..O"]`), `no entry`},
		{mapWith(`"tiles": »["1.."]`), `no objective`},
		{mapWith(`"tiles": »[]`), `at least one tile`},
		{mapWith(tileRows("»1O" + strings.Repeat(".", 1023))), `the limit is 1024×1024`},
		{mapWith(`"start": null, "tiles": ["»1O"` + strings.Repeat(`, ".."`, 1024) + `]`), `the limit is 1024×1024`},
		{mapWith(`"tiles": »["O` + strings.Repeat("1", 257) + `"]`), `257 entry tiles; the limit is 256`},
		{mapWith(`"tiles": »["1.O"]`), `the start [11, 3] is off the map "t"`},
		{mapWith(`"start": »[0, 0]`), `the start [0, 0] cannot be on wall`},
		{mapWith(`"tiles": ["1O#_"], "start": »[3, 0]`), `has no way to the objective`},
		{mapWith(`"routes": [{"entry": »2}]`), `has no entry 2`},
		{mapWith(`"routes": [{"entry": 1, "via": [»[3, 1]]}, {"entry": 1, "via": [[3, 1]], "flying": true}]`), `cannot be on platform`},
		{mapWith(tileRows("1O#.O") + `, "routes": [{"entry": 1, "via": [»[3, 0]]}]`), `cannot be reached from entry 1`},
		{onLarge(strings.ReplaceAll(nine, "Y", "1") + strings.ReplaceAll(nine, "Y", "2")), `18 different waypoints`},
		{onLarge(strings.Repeat(strings.ReplaceAll(nine, "Y", "1"), 13)), `131 legs`},
		{mapWith(`"waves": »"both_doors"`), `has no entry 2, which wave 1 of "both_doors" uses at ` + samplePack},
		{mapWith(`"traps": [{"trap": "tack", "at": »[3, 1]}]`), `must be on road`},
		{mapWith(`"traps": [{"trap": "tack", "at": [3, 2]}, {"trap": "tack", "at": »[3, 2]}]`), `two traps`},
		{mapWith(`"traps": [{"trap": "tack", "at": [3, 2], "lever": »[3, 1]}]`), `not worked by a lever`},
		{mapWith(`"traps": [{"trap": "bell", "at": [0, 0], "lever": »[-1, 0]}]`), `the lever at [-1, 0] is off the map`},
		{mapWith(`"kit": [»"bell"]`), `cannot be in a kit`},
		{`"npcs": [{"id": "n", "hp": 1}], ` + mapWith(`"npcs": [{"npc": "n", "at": [3, 1], "chest": »[0, 0]}]`), `the chest at [0, 0] cannot be on wall`},
		{mapWith(`"lights": [{"at": »[99, 0], "color": "#ffffff"}]`), `the light at [99, 0] is off`},
		{mapWith(`"props": [{"at": »[0, 99], "graphic": "a.png"}]`), `the prop at [0, 99] is off`},
	})
}

func TestMistakesInWaves(t *testing.T) {
	const pool, boss = `"pool": [{"enemy": "walker"}]`, `"enemies": [{"id": "big", "hp": 1, "boss": true}], `
	expectMistakes(t, []mistake{
		{`"waves": [»{"id": "t"}]`, `needs a "list"`},
		{wavesWith(`"extends": "walker", "count": »2`), `the list ends at wave 1`},
		{wavesWith(`"growth": »{` + pool + `}`), `needs a "budget"`},
		{wavesWith(`"extends": "walker", "tuning": [{"from": 3}, {"from": »3}]`), `must be after wave 3`},
		{wavesWith(`"extends": "walker", "tuning": [{"from": 1, "boss_hp": »0}]`), `between 0.001 and 1000`},
		{wavesWith(`"list": [{"groups": [{"enemy": "walker", "count": »50001}]}]`), `between 1 and 50000`},
		{wavesWith(`"list": [{"groups": »[{"enemy": "walker", "count": 50000}, {"enemy": "walker"}]}]`), `50001 enemies; the limit is 50000`},
		{wavesWith(`"growth": {"budget": 9, "pool": »[{"enemy": "walker", "from": 2}]}`), `unlocked at wave 1`},
		{boss + wavesWith(`"growth": {"budget": 9, "pool": [{"enemy": »"big"}]}`), `"big" is a boss`},
		{wavesWith(`"growth": {"budget": 9, ` + pool + `, "bosses": [»"walker"]}`), `"walker" is not a boss`},
	})
}

func TestEverySectionReportsBothPlacesOfADuplicateID(t *testing.T) {
	base := restored(t, readEveryField(t), nil)
	for _, section := range content.SectionNames() {
		definitions, _ := base.Definitions(section)
		list := fmt.Sprintf(`%q: [{"id": "twin", "extends": %q}]`, section, content.IDOf(definitions[0]))
		folder := packFiles{"pack.json": manifestWith("t", list), "z.json": "{\n\n" + list + "}"}.folder(t)
		problems := problemsOf(t, folder)
		if p := problems[0]; len(problems) != 1 || p.File != filepath.Join(folder, "z.json") || p.Line != 3 ||
			!strings.Contains(p.Message, `duplicate id "twin"`) || !strings.Contains(p.Message, filepath.Join(folder, "pack.json:2:")) {
			t.Errorf("%s: %v", section, problems)
		}
	}
}

func TestAllProblemsComeInOneRunAndNoneFollowsFromAnother(t *testing.T) {
	problems := problemsOf(t, samplePack, packFiles{
		"pack.json": manifestWith("t", `"maps": [{"id": "t", "colour": 1, "waves": "walker",
			"tiles": ["1.O", "."]}],
			"enemies": [{"id": "t", "hp": "much", "class": "TANK",
			"fighting_style": "ML",
			"towers": ["in_broken_file",
			"nowhere"]}],
			"traps": [{"id": "tack"}]`),
		"z.json": `{"towers": [{"id": "in_broken_file"}}`,
	}.folder(t))
	var got []string
	for _, p := range problems {
		got = append(got, fmt.Sprint(filepath.Base(p.File), ":", p.Line, " ", p.Warning))
	}
	expectEqual(t, problems.Error(), got, []string{"pack.json:2 false", "pack.json:3 false", "pack.json:4 false",
		"pack.json:5 false", "pack.json:7 false", "pack.json:8 true", "z.json:1 false"})
}

func TestMistakesInManifests(t *testing.T) {
	for want, files := range map[string]packFiles{
		"pack.json:1:12: format 2 is newer":     {"pack.json": `{"format": 2, "id": "t", "spells": []}`, "a.json": "?"},
		`pack.json:1:1: missing required "id"`:  {"pack.json": `{"format": 1}`},
		"pack.json:1:8: a pack's id cannot":     {"pack.json": `{"id": "a:b"}`},
		"pack.json:1:1: a pack's file must be":  {"pack.json": `[]`},
		`a.json:1:2: "id" belongs in pack.json`: {"pack.json": `{"id": "t"}`, "a.json": `{"id": "u"}`},
		"there is no pack.json in it":           {"a.json": `{}`},
	} {
		if problems := problemsOf(t, files.folder(t)); len(problems) != 1 || !strings.Contains(problems.Error(), want) {
			t.Errorf("got %v, want %s", problems, want)
		}
	}
}

func TestLimitsOnDefinitions(t *testing.T) {
	many := func(count int, format string) string {
		var list strings.Builder
		for i := range count {
			fmt.Fprintf(&list, format+",\n", i)
		}
		return list.String()
	}
	loadPacks(t, packOf(t, "t", `"items": [`+many(20_000, `{"id": "i%d"}`)+`]`))
	long := `{"id": "long", "description": "` + strings.Repeat("x", 1<<20) + `"},`
	for want, items := range map[string]string{
		"more definitions than the limit of 20000": many(20_001, `{"id": "i%d"}`),
		"with all that they inherit":               long + many(10_000, `{"id": "i%d", "extends": "long"}`),
	} {
		if problems := problemsOf(t, packOf(t, "t", `"items": [`+items+`]`)); len(problems) != 1 || !strings.Contains(problems[0].Message, want) {
			t.Errorf("got %v, want %s", problems, want)
		}
	}
	problems := problemsOf(t, packOf(t, "t", `"items": [`+many(2000, `{"id": "i%d", "extends": "j%[1]d"}`)+`]`))
	expectEqual(t, "problems listed", len(problems), jsonfile.MaxProblems+1)
}
