package sheet_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"crawler/content"
	"crawler/internal/author/sheet"
	"crawler/internal/dev/must"
)

func TestASheetPastALimitIsRefused(t *testing.T) {
	var takes strings.Builder
	for i := range 5000 {
		fmt.Fprintf(&takes, `""k%d"": 2, `, i)
	}
	for want, text := range map[string]string{
		"s.csv:3:1: this row has more cells than the limit of 16384":                    "id,name\nbow,\"a\nb\"" + strings.Repeat(",", 1<<20),
		"s.csv:201:1: with this row the sheet has more cells than the limit of 2000000": strings.Repeat("id"+strings.Repeat(",", 9999)+"\n", 300),
		`s.csv:2:5: "takes" has 5000 entries, but must have at most 32`:                 "id,takes\nbow,\"{" + takes.String() + `}"`,
	} {
		if _, err := imported(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %.200v, want %s", err, want)
		}
	}
}

func TestAnHeirThatBuildsOnADefaultStaysAsTheSheetShowsIt(t *testing.T) {
	path := filepath.Join(t.TempDir(), "p.json")
	must.Get(0, os.WriteFile(path, []byte(`{"id": "p", "towers": [{"id": "a", "damage": 1},
		{"id": "b", "extends": "a", "cost": {"plus": 5}, "tags": {"add": ["fire"]}}]}`), 0o666))
	patch, err := sheet.Import("s.csv", []byte("id,cost,tags\na,10,\"[\"\"ice\"\"]\""), "towers", must.Get(content.Load(path)), []string{path})
	if err != nil {
		t.Fatal(err)
	}
	if got, want := worded(patch), `a.tags=["ice"]; a.cost=10; b.tags=["fire"] kept; b.cost=5 kept`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
