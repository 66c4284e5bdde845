package cli

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	json "github.com/goccy/go-json"

	"crawler/content"
)

// result runs a command with --json and the sample pack.
func result[T any](t *testing.T, args ...string) (value T) {
	t.Helper()
	code, stdout, stderr := run(append(args, "--pack", provingGround, "--json")...)
	if err := json.Unmarshal([]byte(stdout), &value); err != nil || code != exitOK {
		t.Fatalf("%v: exit %d, %v: %s", args, code, err, stderr)
	}
	return value
}

// lookUp follows a path such as "towers.0.kills". A list stands for its length.
func lookUp(value any, path string) any {
	for key := range strings.SplitSeq(path, ".") {
		object, _ := value.(map[string]any)
		list, _ := value.([]any)
		if i, err := strconv.Atoi(key); err == nil && i < len(list) {
			value = list[i]
		} else {
			value = object[key]
		}
	}
	if list, ok := value.([]any); ok {
		return float64(len(list))
	}
	return value
}

// meets holds a value against an exact one, or a [low, high] range.
func meets(got, want any) bool {
	bounds, isRange := want.([]any)
	if !isRange {
		return got == want
	}
	number, isNumber := got.(float64)
	return isNumber && bounds[0].(float64) <= number && number <= bounds[1].(float64)
}

func TestLootMatchesTheTable(t *testing.T) {
	const rolls = 2_000_000
	worstFirst := []string{"gold", "COMMON", "UNCOMMON", "RARE", "EPIC", "LEGENDARY", "MYTHIC"}
	dungeon, outside := []float64{0.03, 0.7, 0.15, 0.08, 0.03, 0.009, 0.001}, []float64{0.031, 0.7, 0.15, 0.08, 0.03, 0.009, 0}
	for _, c := range []struct {
		flags string
		table []float64
		luck  float64
	}{
		{"--map corridor", dungeon, 0},
		{"--map last_life --luck 1", outside, 1},
		{"--map corridor --character lucky --luck 25%", dungeon, 0.25},
		{"--map corridor --character lucky", dungeon, 1},
	} {
		counts := result[map[string]float64](t, strings.Fields(fmt.Sprintf("loot --rolls %d %s", rolls, c.flags))...)
		below, total := 0.0, 0.0
		for i, name := range worstFirst {
			// The better of two rolls is at most x with the square of one roll's chance.
			upTo := below + c.table[i]
			chance := (1-c.luck)*c.table[i] + c.luck*(upTo*upTo-below*below)
			got, listed := counts[name]
			if !listed || math.Abs(got-rolls*chance) > 4*math.Sqrt(rolls*chance*(1-chance)) {
				t.Errorf("%s: %v are %s, want about %.0f", c.flags, got, name, rolls*chance)
			}
			below, total = upTo, total+got
		}
		if total != rolls {
			t.Errorf("%s: %v rolls are counted", c.flags, total)
		}
	}
}

func TestWhatShowPrintsLoadsAsAPack(t *testing.T) {
	pack := map[string]any{"format": 1, "id": "shown", "name": "Shown"}
	for _, section := range content.SectionNames() {
		pack[section] = result[json.RawMessage](t, "show", section)
	}
	path := filepath.Join(t.TempDir(), "shown.json")
	data, _ := json.Marshal(pack)
	if err := os.WriteFile(path, data, 0o666); err != nil {
		t.Fatal(err)
	}
	if code, _, stderr := run("check", path); code != exitOK {
		t.Errorf("exit %d: %s", code, stderr)
	}
}

func TestRoutesHaveThePublishedLengths(t *testing.T) {
	data := os.Getenv("CRAWLER_TESTDATA")
	if data == "" {
		t.Skip("set CRAWLER_TESTDATA to a folder with the Moving AI benchmarks")
	}
	field := filepath.Join(data, "movingai", "den312d.map")
	scenarios, err := os.ReadFile(field + ".scen")
	if err != nil {
		t.Fatal(err)
	}
	_, stdout, stderr := run("map", "route", field, "--scen", field+".scen")
	lengths, rows := strings.Fields(stdout), strings.Split(strings.TrimSpace(string(scenarios)), "\n")[1:]
	if len(lengths) != len(rows) {
		t.Fatalf("%d lengths for %d scenarios: %s", len(lengths), len(rows), stderr)
	}
	for i, row := range rows {
		got, _ := strconv.ParseFloat(lengths[i], 64)
		if want, err := strconv.ParseFloat(strings.Fields(row)[8], 64); err != nil || math.Abs(got-want) > 0.01 {
			t.Errorf("scenario %d is %s long, want %v", i+1, lengths[i], want)
		}
	}
}
