package balance

import (
	"runtime"
	"slices"
	"testing"
	"weak"

	"crawler/content"
	"crawler/internal/play/match"
)

func TestSavedGamesDoNotEachKeepALibrary(t *testing.T) {
	const files = 12
	data, kept := saveOf(t, study(t, "random", 1, "").Library, "random", "", 1, match.NoLimit), 0
	var libraries []weak.Pointer[content.Library]
	s := SavesStudy{Files: slices.Repeat([]string{"a"}, files), Read: func(string) (*match.Record, error) {
		if len(libraries) == files-1 {
			runtime.GC()
			kept = len(slices.DeleteFunc(slices.Clone(libraries), func(p weak.Pointer[content.Library]) bool { return p.Value() == nil }))
		}
		record, err := match.Decode(data, nil)
		if err == nil {
			libraries = append(libraries, weak.Make(record.Library()))
		}
		return record, err
	}}
	if _, err := s.Play(t.Context(), Options{Jobs: 1}); err != nil || kept > 2 {
		t.Errorf("%v, with %d libraries in memory at the last file", err, kept)
	}
}
