package content_test

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	json "github.com/goccy/go-json"

	"crawler/content"
	"crawler/internal/format/jsonfile"
)

func TestJunkJustUnderTheLimitIsRefusedInBoundedMemory(t *testing.T) {
	const values, bytesAValue = jsonfile.MaxValues / 10, 200 // a tenth, as the cost is linear
	for name, sections := range map[string]string{
		"wrong kinds":    `"maps": [{"id": "t", "tiles": [` + strings.Repeat("0,", values) + `]}]`,
		"unknown keys":   strings.Repeat(`"a":0,`, values),
		"duplicate keys": strings.Repeat(`"id":0,`, values),
		"unknown ids":    towerWith(`"upgrades": [` + strings.Repeat(`"x",`, values) + `]`),
		"a late slip":    `"items": [` + strings.Repeat("0,", values),
	} {
		path := packOf(t, "t", sections)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_ = problemsOf(t, path) // it fails unless the pack is refused
		runtime.ReadMemStats(&after)
		if used := (after.TotalAlloc - before.TotalAlloc) / values; used > bytesAValue {
			t.Errorf("%s: %d bytes a value", name, used)
		}
	}
}

func TestFormulasThatManyInheritCountTowardsTheLimit(t *testing.T) {
	var heirs strings.Builder
	for i := range 1000 {
		fmt.Fprintf(&heirs, `{"id": "i%d", "extends": "t"},`, i)
	}
	// A formula that is too long is refused by its length alone, which keeps this quick.
	effects := strings.Repeat(`{"kind": "GOLD", "amount": "`+strings.Repeat("1+", 300)+`1"},`, 16)
	problems := problemsOf(t, packOf(t, "t", `"items": [{"id": "t", "effects": [`+effects+`]}, `+heirs.String()+`]`))
	if len(problems) != 1 || !strings.Contains(problems[0].Message, "pass the limit of 2000000 values") {
		t.Errorf("got %.300v", problems)
	}
}

// copiesOfBase writes a pack with so many copies of each of the base pack's definitions, under new ids.
func copiesOfBase(b *testing.B, copies int) string {
	b.Helper()
	files, base := packFiles{"pack.json": manifestWith("t", "")}, savedForm(b, loadPacks(b))
	for i := range copies {
		var file map[string]any
		if err := json.Unmarshal(base, &file); err != nil {
			b.Fatal(err)
		}
		for key, value := range file {
			if !slices.Contains(content.SectionNames(), key) {
				delete(file, key)
				continue
			}
			for _, definition := range value.([]any) {
				fields := definition.(map[string]any)
				fields["id"] = fmt.Sprint(fields["id"], "_copy", i)
			}
		}
		data, err := json.Marshal(file)
		if err != nil {
			b.Fatal(err)
		}
		files[fmt.Sprint(i, ".json")] = string(data)
	}
	return files.folder(b)
}

// BenchmarkLoad loads the base pack under more and more copies of itself, with their defaults written out.
func BenchmarkLoad(b *testing.B) {
	for _, copies := range []int{0, 1, 5, 10, 20} {
		path := copiesOfBase(b, copies)
		b.Run(fmt.Sprint(copies, "_copies"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				loadPacks(b, path)
			}
		})
	}
}
