package cookbook

import (
	"cmp"
	"flag"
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
	"crawler/internal/client/words"
	"crawler/systems"
)

var update = flag.Bool("update", false, "write the recipes and their sentences into the page anew")

const pagePath = "../../../docs/authors/cookbook.md"

// recipeBlock finds a recipe on the page: its file, all that is made from that, and its command.
var recipeBlock = regexp.MustCompile("(?s)```jsonc\n// docs/cookbook/(\\S+)\n(.*?)```sh\ncrawler ([^\n]*)\n")

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func TestThePageShowsEachRecipeAndItsSentences(t *testing.T) {
	var shown []string
	page := recipeBlock.ReplaceAllStringFunc(read(t, pagePath), func(block string) string {
		parts := recipeBlock.FindStringSubmatch(block)
		file, got := parts[1], parts[2]
		shown = append(shown, file)
		want := read(t, packPath, file) + "```\n\n" + sentences(t, file) + "\n"
		if got != want && !*update {
			t.Errorf("%s: the page has\n%s\nwant\n%s\nRun the test with -update, and read what changes.", file, got, want)
		}
		return strings.Replace(block, "\n"+got, "\n"+want, 1)
	})
	if slices.Sort(shown); !slices.Equal(shown, recipes(t)) {
		t.Errorf("the page shows\n%q\nand the pack has\n%q", shown, recipes(t))
	}
	if *update {
		if err := os.WriteFile(pagePath, []byte(page), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

// definition is one that a recipe's file holds.
type definition struct {
	section string
	id      content.ID
	name    string
}

func definitionsIn(t *testing.T, file string) (list []definition) {
	var sections map[string][]content.Definition
	text := read(t, packPath, file)
	if err := json.Unmarshal([]byte(text), &sections); err != nil {
		t.Fatal(err)
	}
	for section, entries := range sections {
		for _, entry := range entries {
			list = append(list, definition{section, entry.ID, entry.Name})
		}
	}
	place := func(d definition) int {
		start := strings.Index(text, fmt.Sprintf("\n  %q", d.section))
		return start + strings.Index(text[start:], fmt.Sprintf(`{"id": %q`, d.id))
	}
	slices.SortFunc(list, func(a, b definition) int { return place(a) - place(b) })
	return list
}

// sentences is what the game says of a recipe's definitions, as a quotation.
func sentences(t *testing.T, file string) string {
	var paragraphs []string
	for _, d := range definitionsIn(t, file) {
		all, _ := bench(t).Definitions(d.section)
		found := all[slices.IndexFunc(all, func(other any) bool { return content.IDOf(other) == d.id })]
		said := words.Sentences(bench(t), found)
		text := " " + strings.Join(said, " ") + "\n"
		if len(said) > 2 && d.section != "statuses" {
			text = "\n> - " + strings.Join(said, "\n> - ") + "\n"
		}
		// The pieces of a set all say the same.
		if len(said) > 0 && !slices.ContainsFunc(paragraphs, func(p string) bool { return strings.HasSuffix(p, "**"+text) }) {
			paragraphs = append(paragraphs, "> **"+d.name+".**"+text)
		}
	}
	if paragraphs == nil {
		t.Errorf("the game says nothing of %s", file)
	}
	return strings.Join(paragraphs, ">\n")
}

// Whatever a recipe does not itself bring into play must be in the game that its command opens.
func TestEachCommandOpensItsRecipe(t *testing.T) {
	for _, parts := range recipeBlock.FindAllStringSubmatch(read(t, pagePath), -1) {
		file, command := parts[1], parts[3]
		met := open(t, command)
		text := regexp.MustCompile(`"(id|extends)": "\w+"`).ReplaceAllString(read(t, packPath, file), "")
		for _, d := range definitionsIn(t, file) {
			if !strings.Contains(text, fmt.Sprintf("%q", d.id)) && !slices.Contains(met[d.section], d.id) {
				t.Errorf("%s: crawler %s opens a game without %s", file, command, d.id)
			}
		}
	}
}

// open lists, by section, what the player meets or can build in the game that a command opens.
func open(t *testing.T, command string) map[string][]content.ID {
	// The manual's test runs the command itself. Here one library serves them all, which is far quicker.
	given := func(flag string) (ids []content.ID) {
		for _, match := range regexp.MustCompile(" --"+flag+` (\w+)`).FindAllStringSubmatch(command, -1) {
			ids = append(ids, content.ID(match[1]))
		}
		return ids
	}
	w, err := systems.Begin(bench(t), ecs.Setup{
		Map: cmp.Or(given("map")...), Character: cmp.Or(given("character")...), Waves: cmp.Or(given("waves")...), Difficulty: "normal",
		Loadout: &ecs.Loadout{Relics: given("relic"), Mutators: given("mutator"), Items: given("item")},
	})
	if err != nil {
		t.Fatal(err)
	}
	met := map[string][]content.ID{
		"maps": {w.Map().ID}, "waves": {w.Waves().ID}, "towers": w.Buildable(),
		"relics": w.Loadout().Relics, "mutators": w.Loadout().Mutators, "items": w.Loadout().Items,
	}
	for _, wave := range w.Waves().List {
		for _, group := range wave.Groups {
			met["enemies"] = append(met["enemies"], group.Enemy)
		}
	}
	return met
}
