package edit

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"crawler/internal/format/jsonfile"
)

// heirs writes a file of enemies that extend one, with a separator between them.
func heirs(from, to int, fields, separator string) string {
	list := []string{`{"id": "root", "hp": 1}`}
	for i := from; i < to; i++ {
		list = append(list, fmt.Sprintf(`{"id": "e%d", "extends": "root"%s}`, i, fields))
	}
	return `{"enemies": [` + separator + strings.Join(list, ","+separator) + "]}"
}

// largeJobs each prepare some work on a pack of n things.
var largeJobs = map[string]func(t *testing.T, n int) func(){
	"renaming what all use": func(t *testing.T, n int) func() {
		p := inMemory(t, []byte(heirs(0, n, "", "\n  ")))
		return func() {
			noError(t, p.Rename("enemies", "root", "stem"))
			wantValue(t, p.Written(At("enemies", fmt.Sprint("e", n-1), "extends")), `"stem"`)
		}
	},
	"taking in many files": func(t *testing.T, n int) func() {
		p, many := inMemory(t, []byte("{}")), files{}
		for i := range n {
			many[fmt.Sprint(i, ".json")] = p.files["a.json"]
		}
		return func() { p.takeIn(many) }
	},
	"merging what both have added": func(t *testing.T, n int) func() {
		base, ours, theirs := newFile([]byte(heirs(0, 0, "", "\n  "))), newFile([]byte(heirs(0, n, "", "\n  "))), newFile([]byte(heirs(n, 2*n, "", "\n  ")))
		return func() {
			if merged, clashes := merge(base, ours, theirs, false); clashes != nil || strings.Count(merged.text, "extends") != 2*n {
				t.Errorf("the clashes are %v", clashes)
			}
		}
	},
	"merging a file of one line": func(t *testing.T, n int) func() {
		base, ours, theirs := newFile([]byte(heirs(0, n, "", ""))), newFile([]byte(heirs(0, n, `, "hp": 2`, ""))), newFile([]byte(heirs(0, n, `, "leak": 2`, "")))
		return func() {
			if merged, clashes := merge(base, ours, theirs, false); clashes != nil || strings.Count(merged.text, ": 2") != 2*n {
				t.Errorf("the clashes are %v", clashes)
			}
		}
	},
}

// Bytes stand for time here, since they do not depend on the machine.
func TestTenTimesThePackCostsAboutTenTimesAsMuch(t *testing.T) {
	for name, prepare := range largeJobs {
		cost := func(n int) uint64 {
			var before, after runtime.MemStats
			job := prepare(t, n)
			runtime.ReadMemStats(&before)
			job()
			runtime.ReadMemStats(&after)
			return after.TotalAlloc - before.TotalAlloc
		}
		if small, large := cost(100), cost(1000); large > 20*small {
			t.Errorf("%s takes %d bytes, and %d at ten times the size", name, small, large)
		}
	}
}

func TestAnObjectWithTooManyKeysIsNotEdited(t *testing.T) {
	p := inMemory(t, []byte("{\"towers\": [\n{"+strings.Repeat(`"a": 1, `, maxKeys+1)+"}]}"))
	if err := p.files["a.json"].mistake; err == nil || err.Error() != "line 2: an object has more keys than the limit of 256" {
		t.Errorf("got %v", err)
	}
}

func TestAPackWithTooManyValuesDoesNotOpen(t *testing.T) {
	p := open(t, folder(t, "a.json", "{}", "b.json", "{}"))
	// Files that large would take seconds to parse.
	p.saved["a.json"].values, p.saved["b.json"].values = jsonfile.MaxValues/2, jsonfile.MaxValues/2
	if err := p.refresh(); err == nil || !strings.Contains(err.Error(), "than the limit of 2000000") {
		t.Errorf("got %v", err)
	}
}
