package content_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"crawler/content"
	"crawler/internal/client/sound"
	"crawler/internal/client/sound/music"
	"crawler/internal/format/jsonfile"
	"crawler/maps"
)

const samplePack = "testdata/proving-ground.json"

// packFiles holds a pack's files by name.
type packFiles map[string]string

// folder writes the files into a new folder.
func (files packFiles) folder(t testing.TB) string {
	t.Helper()
	folder := t.TempDir()
	for name, text := range files {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func manifestWith(id, sections string) string {
	return fmt.Sprintf(`{"format": 1, "id": %q, "name": "Test",`+"\n%s}", id, sections)
}

// packOf writes a pack of one file, whose sections start on line 2.
func packOf(t testing.TB, id, sections string) string {
	t.Helper()
	return filepath.Join(packFiles{"p.json": manifestWith(id, sections)}.folder(t), "p.json")
}

// shortWAV holds two samples.
const shortWAV = "RIFF\x28\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x44\xac\x00\x00\x88\x58\x01\x00\x02\x00\x10\x00data\x04\x00\x00\x00\x00\x10\x00\xf0"

func blankPNG(t testing.TB, width, height int) string {
	t.Helper()
	var out bytes.Buffer
	if err := png.Encode(&out, image.NewGray(image.Rect(0, 0, width, height))); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func loadPacks(t testing.TB, paths ...string) *content.Library {
	t.Helper()
	library, err := content.Load(paths...)
	if err != nil {
		t.Fatal(err)
	}
	return library
}

// problemsOf stacks packs that must be refused on the small pack that has every field.
func problemsOf(t testing.TB, paths ...string) jsonfile.Problems {
	t.Helper()
	library, err := content.LoadAlone(append([]string{everyField}, paths...)...)
	problems, _ := errors.AsType[jsonfile.Problems](err)
	if library != nil || !problems.Failed() {
		t.Fatalf("the packs were not refused with problems: %v", err)
	}
	return problems
}

func savedForm(t testing.TB, library *content.Library) []byte {
	t.Helper()
	data, err := library.MarshalJSON()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func expectEqual(t *testing.T, what string, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestBaseAndSampleLoadWithoutWarnings(t *testing.T) {
	library := loadPacks(t, samplePack)
	expectEqual(t, "warnings", library.Warnings(), nil)
	expectEqual(t, "a grandchild's own luck", library.Characters.Get("lucky").Luck, content.Certain)
	expectEqual(t, "its parent's damage", library.Characters.Get("lucky").Damage, maps.Whole(10))
	expectEqual(t, "a prepared map", library.Maps.Get("two_doors").Grid().Entries(), []int{1, 2})
	full := restored(t, readEveryField(t), nil)
	for _, name := range content.SectionNames() {
		if definitions, ok := full.Definitions(name); !ok || len(definitions) == 0 || content.IDOf(definitions[0]) == "" {
			t.Errorf("the section %s is empty", name)
		}
	}
	if _, ok := library.Definitions("monsters"); ok {
		t.Error("an unknown section was found")
	}
}

func TestPacksReadAsPeopleWrite(t *testing.T) {
	clean := manifestWith("t", `"enemies": [{"id": "страж", "name": "守卫", "hp": 100, "fighting_style": "MH",
		"luck": 0.15, "armor": 0.5, "bounty": 100, "graphic": "art/a.png", "towers": []}]`)
	load := func(text string) []byte {
		library, err := content.LoadAlone(packFiles{"pack.json": text, "art/a.png": blankPNG(t, 1, 1)}.folder(t))
		if err != nil {
			t.Fatal(err)
		}
		return savedForm(t, library)
	}
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	change := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	want := load(clean)
	for name, text := range map[string]string{
		"byte-order mark": "\ufeff" + clean,
		"UTF-16":          wide,
		"CRLF":            change("\n", "\r\n"),
		"comments":        change("\n", " // note\n/* more */"),
		"trailing commas": change("[]}]", "[],},],"),
		"$schema":         change(`"format"`, `"$schema": "pack.schema.json", "format"`),
		"spaced keys":     change("fighting_style", "Fighting Style", "hp", "HP", "enemies", "Enemies", "format", "FORMAT", `"id"`, `"ID"`),
		"camel case":      change("fighting_style", "fightingStyle"),
		"enum case":       change("MH", "mh"),
		"decimals":        change("100", "100.0", `: 1,`, `: 1.0,`),
		"quoted numbers":  change("100", `"100"`, `: 1,`, `: "1",`),
		"percentages":     change("0.15", `"15%"`, "0.5", `"50%"`),
		"backslashes":     change("art/a", `.\\art\\a`),
		"own prefix":      change("art/a", `t:art/a`),
	} {
		if text == clean || !bytes.Equal(load(text), want) {
			t.Errorf("%s does not give what the clean file does", name)
		}
	}
}

func TestDefaultsThatTagsCannotSay(t *testing.T) {
	l := loadPacks(t, packOf(t, "t", `
		"characters": [{"id": "t_mage", "hp": 1, "class": "MAGE"}, {"id": "t_tank", "extends": "t_mage", "class": "TANK"}],
		"npcs": [{"id": "t_npc", "hp": 1}], "enemies": [{"id": "t_foe", "extends": "npcs:t_npc"}],
		"towers": [{"id": "t_tower"}], "traps": [{"id": "t_trap"}]`))
	mage, npc, foe := l.Characters.Get("t_mage"), l.NPCs.Get("t_npc"), l.Enemies.Get("t_foe")
	tower, trap := l.Towers.Get("t_tower"), l.Traps.Get("t_trap")
	expectEqual(t, "names", []string{mage.Name, foe.Name}, []string{"t_mage", "t_foe"})
	expectEqual(t, "styles", fmt.Sprint(mage.FightingStyle, l.Characters.Get("t_tank").FightingStyle, foe.FightingStyle,
		tower.FightingStyle, trap.FightingStyle), "MH PL PL PH PL")
	expectEqual(t, "ranges", fmt.Sprint(mage.Range, npc.Range, foe.Range, tower.Range, trap.Range), "1.5 1.5 1.5 1.5 0")
	expectEqual(t, "hostilities", fmt.Sprint(npc.Hostility, foe.Hostility), "PASSIVE HOSTILE")
}

func TestExtends(t *testing.T) {
	l := loadPacks(t, packFiles{
		"pack.json": manifestWith("t", `"towers": [
			{"id": "t_child", "extends": "t_parent", "chain": {"keep": 0.5, "range": null}, "glow": null, "targets": null,
			 "effects": {"remove": [{"kind": "stun", "chance": 1}], "add": [{"kind": "PUSH", "distance": 1}]}}],
			"weapons": [{"id": "t_sword", "extends": "items:t_stick", "damage": 2, "classes": {"add": ["tank"]}}]`),
		"z/more.json": `{"items": [{"id": "t_stick", "rarity": "EPIC"}], "towers": [
			{"id": "t_parent", "cost": 7, "chain": {"jumps": 3, "range": 9}, "glow": "#ff0000", "targets": 4,
			 "effects": [{"kind": "STUN", "duration": 1}, {"kind": "TAUNT", "duration": 1}]}]}`,
	}.folder(t))
	child, parent, sword := l.Towers.Get("t_child"), l.Towers.Get("t_parent"), l.Weapons.Get("t_sword")
	expectEqual(t, "inherited", child.Cost, 7)
	expectEqual(t, "merged object", *child.Chain, content.Chain{Jumps: 3, Range: 2 * maps.One, Keep: maps.One / 2})
	expectEqual(t, "cleared", []any{child.Glow == nil, child.Targets}, []any{true, 1})
	expectEqual(t, "edited list", fmt.Sprint(len(child.Effects), child.Effects[0].Kind, child.Effects[1].Kind), "2 TAUNT PUSH")
	expectEqual(t, "untouched parent", fmt.Sprint(parent.Chain.Range, parent.Effects[0].Kind), "9 STUN")
	expectEqual(t, "across sections", []any{sword.Rarity, sword.Classes}, []any{content.Epic, []content.Class{content.ClassTank}})
}

func TestLaterPacksPatchAndReplace(t *testing.T) {
	l := loadPacks(t, samplePack,
		packOf(t, "one", `"characters": [{"id": "bystander", "extends": "bystander", "hp": 5,
			"towers": {"add": ["big_pin"], "remove": ["spark", "needle", "chill", "drag", "ember"]}}]`),
		packOf(t, "two", `"towers": [{"id": "t_new"}], "traps": [{"id": "tack"}],
			"characters": [{"id": "bystander", "extends": "characters:bystander", "towers": {"add": ["big_pin", "t_new"], "remove": ["spark"]}}]`))
	lucky := l.Characters.Get("lucky")
	expectEqual(t, "a child's view of the patch", lucky.HP, maps.Whole(5))
	expectEqual(t, "towers from both packs", lucky.Towers, []content.ID{"pin", "post", "big_pin", "t_new"})
	expectEqual(t, "the patched one's place", l.Characters.All()[len(l.Characters.All())-3].ID, content.ID("bystander"))
	expectEqual(t, "a replaced one's damage", l.Traps.Get("tack").Damage, maps.Fixed(0))
	warnings, _ := errors.AsType[jsonfile.Problems](l.Warnings())
	if len(warnings) != 2 || warnings.Failed() || !strings.Contains(warnings[0].Message, `replaces the trap "tack" at `+samplePack) ||
		!strings.Contains(warnings[1].Message, "nothing to remove") {
		t.Errorf("got the warnings %v", warnings)
	}
}

func TestFolderIsReadInPathOrderWithoutHiddenFiles(t *testing.T) {
	item := func(id string) string { return `{"items": [{"id": "` + id + `"}]}` }
	l := loadPacks(t, packFiles{"pack.json": manifestWith("t", `"items": [{"id": "t3"}]`),
		"a.json": item("t1"), "a/b.JSON": item("t2"), "z.json": item("t4"),
		".a.json": "?", ".git/b.json": "?", "pack.schema.json": "?", "notes.txt": "?"}.folder(t))
	var ids []content.ID
	for _, item := range l.Items.All()[len(l.Items.All())-4:] {
		ids = append(ids, item.ID)
	}
	expectEqual(t, "order", ids, []content.ID{"t1", "t2", "t3", "t4"})
}

func TestRefsBelongToThePackThatWroteThem(t *testing.T) {
	picture := blankPNG(t, 8, 8)
	l := loadPacks(t, packFiles{"art/a.anim.png": picture, "a.wav": shortWAV, "b.wav": shortWAV, "pack.json": manifestWith("one",
		`"towers": [{"id": "t_a", "graphic": "art/a.anim.png", "sound": "a.wav", "link": "https://example.com/a"}]`)}.folder(t),
		packOf(t, "two", `"towers": [{"id": "t_b", "extends": "t_a", "sound": "one:b.wav", "projectile": "base:art/ui/coin.png"}]`))
	b := l.Towers.Get("t_b")
	expectEqual(t, "refs", fmt.Sprintln(b.Graphic, b.Sound, b.Projectile, b.Link), "one:art/a.anim.png one:b.wav base:art/ui/coin.png https://example.com/a\n")
	if data, err := l.Open(b.Graphic); err != nil || string(data) != picture {
		t.Errorf("Open gave %d bytes and %v", len(data), err)
	}
	for _, ref := range []content.Ref{"", "one:art", "one:none.png", "two:art/a.anim.png", "base:../doc.go", b.Link} {
		if _, err := l.Open(ref); err == nil {
			t.Errorf("%q was opened", ref)
		}
	}
}

func TestBuiltInSoundsAreThoseThatTheGameMakes(t *testing.T) {
	for sections, want := range map[string][]string{
		`"towers": [{"id": "t", "sound": "base:sound/zzzzzzzzzzzz"}]`:                        sound.Effects(),
		`"themes": [{"id": "t", "extends": "plain", "ambience": "base:sound/zzzzzzzzzzzz"}]`: music.Themes(),
	} {
		_, list, _ := strings.Cut(problemsOf(t, packOf(t, "t", sections))[0].Message, "use one of ")
		expectEqual(t, "names", slices.Sorted(strings.SplitSeq(list, ", ")), slices.Sorted(slices.Values(want)))
	}
}

func TestTheManualsExampleLoads(t *testing.T) {
	manual, err := os.ReadFile("../docs/authors/packs.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(manual), "```jsonc")
	example, _, _ = strings.Cut(example, "```")
	l := loadPacks(t, packFiles{"pack.json": example}.folder(t))
	expectEqual(t, "warnings", l.Warnings(), nil)
	expectEqual(t, "the map's waves", l.Maps.Get("mill_lane").Waves, content.ID("mill_raid"))
}
