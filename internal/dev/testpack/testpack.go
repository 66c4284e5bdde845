// Package testpack gives the rules' tests small packs of their own, so that none
// depends on the base pack's numbers, and commands in shorthand. Only tests import it.
package testpack

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	json "github.com/goccy/go-json"

	"crawler/content"
	"crawler/ecs"
)

// stock is under every test's pack. A walker covers a tenth of a tile a tick, and the hero does no harm.
const stock = `
rules.rules {
	rarities: {
		COMMON: {chance: 0.7, price: 10, stars: 0}, UNCOMMON: {chance: 0.15, price: 20, stars: 0}, RARE: {chance: 0.08, price: 40, stars: 0},
		EPIC: {chance: 0.03, price: 80, stars: 0}, LEGENDARY: {chance: 0.009, price: 160, stars: 0}, MYTHIC: {chance: 0.001, price: 320, stars: 0}},
	purse: 30, chest_choices: 3, chest_rarity: RARE, refund: 0.7, item_refund: 0.5,
	early_call: 10, early_call_share: 0.5, waves_at_once: 3, enrage_after: 180, turn_backs: 3, summon_depth: 4,
	repeat_strength: 0.5, repeat_memory: 6, push_speed: 6, max_protection: 0.8, leash: 4,
	hero: {respawn: 5, levels: [1000000], shared_experience: 0.5, damage_per_level: 0.5, hp_per_level: 0.25,
		rest_after: 3600, rest_healing: 0.3, pick_up: 1.5, trinkets: 2, bag: 3},
	score: {kill: 1, wave: 100, life: 10, two_stars: 0.5, three_stars: 0.9}}
difficulties.normal {}
characters.hero {hp: 1000, fighting_style: PH, range: 30, speed: 3}
enemies.walker {hp: 100, speed: 3, hostility: PASSIVE, bounty: 5}
towers.pin {cost: 50, damage: 25, range: 30}
towers.post {cost: 10}
waves.waves {list: [{groups: [{enemy: walker}]}]}
maps.field {gold: 1000, lives: 10}
`

var (
	heading = regexp.MustCompile(`(?m)^\s*(\w+)\.(\w+) \{`)
	word    = regexp.MustCompile(`"[^"]*"|\b[A-Za-z_]\w*`)
)

type object = map[string]any

// JSON returns a pack with one map, which is drawn in rows. An H is a platform on which the hero starts.
//
// Each definition is written `section.id {field: value}`, with no quotes around words. One that is
// written again, or is in the stock, is merged. The hero may build every tower unless it says otherwise.
func JSON(tb testing.TB, drawing, definitions string) []byte {
	tb.Helper()
	sections, text := map[string][]object{}, stock+definitions
	find := func(section, id string) object {
		i := slices.IndexFunc(sections[section], func(d object) bool { return d["id"] == id })
		if i < 0 {
			i, sections[section] = len(sections[section]), append(sections[section], object{"id": id})
		}
		return sections[section][i]
	}
	for _, at := range heading.FindAllStringSubmatchIndex(text, -1) {
		var fields object
		body := text[at[1]-1:]
		if next := heading.FindStringIndex(body); next != nil {
			body = body[:next[0]]
		}
		if err := json.Unmarshal([]byte(word.ReplaceAllStringFunc(body, quote)), &fields); err != nil {
			tb.Fatalf("%s: %v", body, err)
		}
		merge(find(text[at[2]:at[3]], text[at[4]:at[5]]), fields)
	}
	draw(find("maps", "field"), drawing)
	if hero := find("characters", "hero"); hero["towers"] == nil {
		var towers []any
		for _, tower := range sections["towers"] {
			towers = append(towers, tower["id"])
		}
		hero["towers"] = towers
	}
	pack := object{"format": 1, "id": "test", "name": "Test"}
	for name, list := range sections {
		pack[name] = list
	}
	data, err := json.Marshal(pack)
	if err != nil {
		tb.Fatal(err)
	}
	return bytes.ReplaceAll(data, []byte(`},{"`), []byte("},\n{\"")) // so that a mistake's line is short
}

func quote(text string) string {
	if text[0] == '"' || text == "true" || text == "false" || text == "null" {
		return text
	}
	return fmt.Sprintf("%q", text)
}

func merge(into, from object) {
	for key, value := range from {
		inner, nested := value.(object)
		if old, ok := into[key].(object); ok && nested {
			merge(old, inner)
		} else {
			into[key] = value
		}
	}
}

func draw(field object, drawing string) {
	rows := strings.Fields(drawing)
	for y, row := range rows {
		if x := strings.IndexByte(row, 'H'); x >= 0 {
			field["start"], rows[y] = []int{x, y}, strings.Replace(row, "H", "_", 1)
		}
	}
	field["tiles"] = rows
}

// Library loads the pack of JSON alone, with no base pack under it.
func Library(tb testing.TB, drawing, definitions string) *content.Library {
	tb.Helper()
	library, err := content.Restore(JSON(tb, drawing, definitions), nil)
	if err != nil {
		tb.Fatal(err)
	}
	return library
}

// Base returns the base pack.
func Base(tb testing.TB) *content.Library {
	tb.Helper()
	library, err := content.Load()
	if err != nil {
		tb.Fatal(err)
	}
	return library
}

// OnBase loads a pack's text on top of the base pack.
func OnBase(tb testing.TB, pack []byte) *content.Library {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "pack.json")
	if err := os.WriteFile(path, pack, 0o600); err != nil {
		tb.Fatal(err)
	}
	library, err := content.Load(path)
	if err != nil {
		tb.Fatal(err)
	}
	return library
}

// Setup chooses a library's first map and character.
func Setup(seed uint64) ecs.Setup { return ecs.Setup{Difficulty: "normal", Seed: seed} }
