package sheet_test

import (
	"errors"
	"testing"

	"crawler/content"
	"crawler/internal/author/sheet"
	"crawler/internal/dev/must"
	"crawler/internal/format/jsonfile"
)

// FuzzImport wants each mistake at a cell, or else a patch that loads and leaves the sheet nothing more to change.
func FuzzImport(f *testing.F) {
	f.Add(string(exported(must.Get(loadYard()), "towers")))
	f.Add("title\n\nID;Cost;#note;chain.jumps;takes\r\nbow;1.500,0;x;;\"{\"\"fire\"\": \"\"50%\"\"}\"\r\n#mine;;;;\r\n")
	f.Add("id\tname\tupgrades\tcan_hit\tarmor\n'007\t'=1\t[\"bow\"]\ttarget.hp > 1\t15 %\n")
	f.Fuzz(func(t *testing.T, text string) {
		patch, err := imported(text)
		if problems, ok := errors.AsType[jsonfile.Problems](err); ok && problems[0].File != "s.csv" {
			t.Errorf("the mistake is not in the sheet: %v", err)
		}
		if err != nil || len(patch.Changes) == 0 {
			return
		}
		library, err := content.LoadUnder("patch.json", patch.Pack, yard)
		if err != nil {
			t.Fatalf("%v in\n%s", err, patch.Pack)
		}
		if again, err := sheet.Import("s.csv", []byte(text), "towers", library, []string{yard}); err == nil && len(again.Changes) > 0 {
			t.Errorf("after %s, the sheet still changes %s", worded(patch), worded(again))
		}
	})
}
