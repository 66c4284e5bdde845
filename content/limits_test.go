package content_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"crawler/content"
	"crawler/internal/format/pack"
	"crawler/maps"
)

// listOf joins the entries from 0 to n-1.
func listOf(n int, entry func(i int) string) string {
	entries := make([]string, n)
	for i := range entries {
		entries[i] = entry(i)
	}
	return strings.Join(entries, ",\n")
}

func upgradeLine(n int) string {
	return `"towers": [` + listOf(n, func(i int) string { return fmt.Sprintf(`{"id": "t%d", "upgrades": ["t%d"]}`, i, i+1) }) + fmt.Sprintf(`, {"id": "t%d"}]`, n)
}

func TestWhatWouldCostItsSquareIsRefused(t *testing.T) {
	takes := `"takes": {` + listOf(5000, func(i int) string { return fmt.Sprintf(`"k%d": 2`, i) }) + "}"
	for want, sections := range map[string]string{
		`"t1000" has more ids and tags than the limit of 1000`: upgradeLine(1100),
		`"takes" has 5000 entries, but must have at most 32`:   `"enemies": [{"id": "a", "hp": 1, ` + takes + `}, {"id": "b", "extends": "a", "takes": {"fire": 2}}]`,
	} {
		if problems := problemsOf(t, packOf(t, "t", sections)); len(problems) != 1 || !strings.Contains(problems[0].Message, want) {
			t.Errorf("got %.300v, want %s", problems, want)
		}
	}
}

// relicLadder has each relic need a tag that only the next one brings.
func relicLadder(n int) string {
	return `"relics": [` + listOf(n, func(i int) string {
		need := map[bool]string{true: "physical", false: fmt.Sprint("r", i+1)}[i == n-1]
		return fmt.Sprintf(`{"id": "r%d", "needs": [%q], "abilities": ["zap"]}`, i, need)
	}) + `], "abilities": [{"id": "zap", "trigger": "AUTO", "cooldown": 1, "target": "ENEMIES", "effects": [{"kind": "DAMAGE", "amount": 1}]}]`
}

func TestARelicCanWaitForALaterOne(t *testing.T) {
	expectNoFindings(t, map[string]string{"a ladder": relicLadder(5)})
}

// BenchmarkCheckAtScale checks packs that are long in one way, each at two sizes. The larger should cost ten times as much.
func BenchmarkCheckAtScale(b *testing.B) {
	for _, shape := range []struct {
		name     string
		sections func(n int) string
	}{
		{"relics", relicLadder},
		{"heirs", func(n int) string {
			return `"towers": [{"id": "t0", "damage": 1}, ` + listOf(n, func(i int) string { return fmt.Sprintf(`{"id": "t%d", "extends": "t%d", "cost": {"plus": 1}}`, i+1, i) }) + "]"
		}},
		{"patches", func(n int) string {
			return `"enemies": [` + listOf(n, func(i int) string { return fmt.Sprintf(`{"id": "e%d", "hp": 1}`, i) }) + `], "patches": [` +
				listOf(16, func(i int) string {
					return fmt.Sprintf(`{"id": "p%d", "section": "enemies", "set": {"hp": {"plus": 1}}}`, i)
				}) + "]"
		}},
	} {
		for _, n := range []int{1900, 19_000} {
			path := packOf(b, "t", shape.sections(n))
			b.Run(fmt.Sprint(shape.name, "_", n), func(b *testing.B) {
				for b.Loop() {
					if err := content.Check(path); err != nil && !strings.Contains(err.Error(), "warning") {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

func TestPatchesThatMatchNothingStillCountTowardsTheLimit(t *testing.T) {
	// Each definition is tried 256 times, and a long condition counts for more than one.
	condition := "flying" + strings.Repeat(" ", 480)
	problems := problemsOf(t, packOf(t, "t", `"enemies": [`+listOf(300, func(i int) string { return fmt.Sprintf(`{"id": "e%d", "hp": 1}`, i) })+`], "patches": [`+
		listOf(pack.MaxPatches, func(i int) string {
			return fmt.Sprintf(`{"id": "p%d", "section": "enemies", "if": %q, "set": {}}`, i, condition)
		})+"]"))
	if len(problems) != 1 || !strings.Contains(problems[0].Message, "with each patch tried on each enemy, the definitions pass the limit of 2000000") {
		t.Errorf("got %.300v", problems)
	}
}

func TestTheLongestStackLoadsAndOneMorePackIsRefused(t *testing.T) {
	files, paths := fstest.MapFS{}, []string{}
	// Each requires the next, so they are stacked in reverse.
	for i := range pack.MaxPacks {
		paths = append(paths, fmt.Sprint(i, ".json"))
		requires := map[bool]string{true: fmt.Sprintf(`"p%d"`, i+1)}[i+1 < pack.MaxPacks]
		files[paths[i]] = &fstest.MapFile{Data: fmt.Appendf(nil, `{"id": "p%d", "requires": [%s], "patches": [
			{"id": "p", "section": "enemies", "if": "id == 'goblin'", "set": {"hp": {"plus": 1}}}]}`, i, requires)}
	}
	library, err := content.LoadFS(files, paths...)
	if err != nil {
		t.Fatal(err)
	}
	expectEqual(t, "the top pack", library.Packs()[pack.MaxPacks].ID, "p0")
	expectEqual(t, "the health", library.Enemies.Get("goblin").HP, loadPacks(t).Enemies.Get("goblin").HP+maps.Whole(pack.MaxPacks))
	if _, err := content.LoadFS(files, append(paths, "more.json")...); err == nil || err.Error() != "more.json: there are 1001 packs to load, and the limit is 1000" {
		t.Errorf("got %.300v", err)
	}
}
