package sheet_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"crawler/content"
	"crawler/internal/author/sheet"
	"crawler/internal/dev/must"
)

const yard = "testdata/yard.json"

var loadYard = sync.OnceValues(func() (*content.Library, error) { return content.Load(yard) })

func exported(library *content.Library, section string) []byte {
	definitions, _ := library.Definitions(section)
	data, _, err := sheet.Export(section, definitions)
	return must.Get(data, err)
}

func imported(text string) (*sheet.Patch, error) {
	return sheet.Import("s.csv", []byte(text), "towers", must.Get(loadYard()), []string{yard})
}

func worded(patch *sheet.Patch) string {
	var changes []string
	for _, c := range patch.Changes {
		value := "null"
		if c.To != nil {
			value = c.To.OneLine()
		}
		changes = append(changes, fmt.Sprintf("%s.%s=%s%s", c.ID, c.Field(), value, map[bool]string{true: " kept"}[c.Kept]))
	}
	return strings.Join(changes, "; ")
}

func rowsOf(data []byte) [][]string {
	return must.Get(csv.NewReader(bytes.NewReader(bytes.TrimPrefix(data, []byte("\ufeff")))).ReadAll())
}

func TestAnUneditedSheetOfAnySectionChangesNothing(t *testing.T) {
	for _, library := range []*content.Library{must.Get(content.Load()), must.Get(loadYard())} {
		for _, section := range content.SectionNames() {
			patch, err := sheet.Import("s.csv", exported(library, section), section, library, nil)
			if err != nil || len(patch.Changes) > 0 || !bytes.Contains(patch.Pack, fmt.Appendf(nil, "%q: []", section)) {
				t.Errorf("%s: %v, %+v", section, err, patch)
			}
		}
	}
}

func TestThePatchedGameIsWhatTheSheetShows(t *testing.T) {
	rows := rowsOf(exported(must.Get(loadYard()), "towers"))
	for _, edit := range [][3]string{
		{"bow", "range", "6.5"}, {"bow", "name", "'=A1"}, {"bow", "chain.jumps", "4"}, {"bow", "takes", `{"cold": 3}`}, {"bow", "splash", ""},
		{"bow_2", "cost", "7"}, {"007", "chain.jumps", "1"}, {"007", "chain.range", "2"}, {"007", "chain.keep", "1"}, {"007", "upgrades", `["bow"]`},
	} {
		row := rows[slices.IndexFunc(rows, func(row []string) bool { return strings.TrimPrefix(row[0], "'") == edit[0] })]
		row[slices.Index(rows[0], edit[1])] = edit[2]
	}
	var text strings.Builder
	if err := csv.NewWriter(&text).WriteAll(rows); err != nil {
		t.Fatal(err)
	}
	patch, path := must.Get(imported(text.String())), filepath.Join(t.TempDir(), "patch.json")
	if err := os.WriteFile(path, patch.Pack, 0o600); err != nil {
		t.Fatal(err)
	}
	// The patch requires the yard, and so goes on top of it.
	after := must.Get(sheet.Import("s.csv", []byte(text.String()), "towers", must.Get(content.Load(path, yard)), []string{yard, path}))
	if len(after.Changes) > 0 || !bytes.Contains(after.Pack, []byte(`"id": "towers_sheet_2"`)) {
		t.Errorf("with\n%s\nthe game still differs from the sheet: %s", patch.Pack, worded(after))
	}
	if !strings.Contains(string(patch.Pack), `"bow_3", "cost": 0}`) || strings.Contains(string(patch.Pack), "damage") {
		t.Errorf("the patch holds more than it needs:\n%s", patch.Pack)
	}
	edited := bytes.Replace(patch.Pack, []byte("6.5"), []byte("6.6"), 1)
	if !sheet.IsPack("towers", patch.Pack) || sheet.IsPack("enemies", patch.Pack) || sheet.IsPack("towers", edited) {
		t.Error("IsPack must know just the unedited patch of its own section")
	}
}

func TestSheetsAsSpreadsheetsSaveThemGiveOnePatch(t *testing.T) {
	want := must.Get(imported("id,name,damage,arc,hp,pulse\nbow_3,\"1,5; b\",2.125,0.15,1500,false\n"))
	if got := worded(want); got != `bow_3.name="1,5; b"; bow_3.damage=2.125; bow_3.arc=0.15` {
		t.Fatal(got)
	}
	if got := must.Get(imported("\ufeffMy towers;;\r\n;;\r\nID;Name;#dps;Damage;Arc;HP;Pulse\r\n\r\n bow_3 ;\"1,5; b\";9;2,125;15,0 %;1.500;FALSE\r\n#sum;;9\r\n;;;;\r\n")); !bytes.Equal(got.Pack, want.Pack) {
		t.Errorf("got\n%s\nwant\n%s", got.Pack, want.Pack)
	}
	for text, want := range map[string]string{
		"id\thp\tcost\nbow_3\t1,500\t0\n":                         "",
		"id,damage,hp,\nbow_3,\"10,0\",1.5E+03,\n":                "",
		"id,hp,range\nbow_3,1,2\n":                                "bow_3.range=2; bow_3.hp=1",
		"id,cooldown,targets\nbow_3,,\n":                          "",
		"id,chain.jumps,chain.range,chain.keep,name\nbow_3,,,,12": `bow_3.name="12"; bow_3.chain=null`,
	} {
		if got := worded(must.Get(imported(text))); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestTextStaysText(t *testing.T) {
	rows := rowsOf(exported(must.Get(loadYard()), "items"))
	var names []string
	for _, row := range rows[1:] {
		names = append(names, row[1])
	}
	want := []string{"'=1+1", "'@SUM(A1)", "' -2 armor", "a;'+b", "''=quoted", "'tis", "'1-2", "'TRUE", "20% more"}
	if !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
	// Some spreadsheets take the apostrophe off.
	if patch := must.Get(sheet.Import("s.csv", []byte("id,name\na,=1+1\ng,1-2"), "items", must.Get(loadYard()), nil)); len(patch.Changes) > 0 {
		t.Error(worded(patch))
	}
}

func TestMistakesPointAtTheirCells(t *testing.T) {
	for text, want := range map[string]string{
		"name,cost\nBow,1":                 `s.csv:1:1: no row has the heading "id"`,
		"id,name\nbow,B\xe9":               `s.csv: this is not UTF-8`,
		"id,name\nbow,\"B\n":               `s.csv:2:1: in this row, a quote`,
		"id,cots\nbow,1":                   `s.csv:1:4: the towers have no field "cots"; did you mean "cost"?`,
		"id,cost,Cost\nbow,1,2":            `s.csv:1:9: the column "cost" is there twice`,
		"id,cost\nbwo,1":                   `s.csv:2:1: there is no "bwo" among the towers; did you mean "bow"?`,
		"id,cost\nbow,1\nbow,2":            `s.csv:3:1: duplicate id "bow"`,
		"id,cost\n,1":                      `s.csv:2:1: this row has no id`,
		"id,cost,range\nbow,1":             `s.csv:2:1: this row ends before the column "range"`,
		"id,range\nbow,1,5\nbow_2,4":       `s.csv:2:1: this row has 3 cells`,
		"id,range\nbow,1,5":                `s.csv:2:7: this cell has no heading`,
		"id,cost\nbow,1.5":                 `s.csv:2:5: "cost" must be a whole number`,
		"id,range\nbow,#DIV/0!":            `s.csv:2:5: "range" must be a number`,
		"id;range\nbow;1.250":              `s.csv:2:5: "1.250" could mean 1.250 or 1250`,
		"id,range\nbow,\"1,250\"":          `s.csv:2:5: "1,250" could mean 1250 or 1.250`,
		"id,upgrades\nbow,bow_3":           `s.csv:2:5: "upgrades" is written in JSON`,
		"id,chain.jumps\nbow,":             `s.csv:2:5: "chain.jumps" is required`,
		"id,cost,min_range\nbow,1,9":       `s.csv:2:7: "min_range" must be less than "range"`,
		"id,upgrades\n007,\"[\"\"x\"\"]\"": `s.csv:2:5: unknown tower "x"`,
	} {
		if _, err := imported(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
