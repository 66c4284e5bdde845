package store

import (
	"strings"
	"testing"

	"crawler/internal/dev/must"
)

func threePacks(t *testing.T, list string) *Store {
	s := withPacks(t, map[string]string{"a.json": packOf("a", ""), "b.json": packOf("b", ""), "c.json": packOf("c", "")})
	put(t, s.packListFile().path, list)
	return s
}

func offIn(s *Store) (off string) {
	for _, p := range s.installed() {
		if !p.Enabled {
			off += p.File[:1]
		}
	}
	return off
}

func TestAMistakeInThePackListTurnsNoPackOn(t *testing.T) {
	for _, list := range []string{
		`{"format": 1, "disabled": ["a.json", 7]}`,
		`{"format": "one", "disabled": ["a.json"]}`,
		`{"format": 1, "disabled": "a.json"}`,
		`{"format": 1, "disable": ["a.json"]}`,
		`{"format": 1, "disabled": ["a.json"], "note": "c.json"}`,
		`{"format": 1 "disabled": ["a.json"] /* "c.json" */}`,
		`{"format": 1, "disabled": ["a.json"`,
		`["a.json"]`,
	} {
		s := threePacks(t, list)
		if notices, err := s.CheckPackList(); err != nil || len(notices) != 1 || !strings.Contains(notices[0], "packs.json:1:") {
			t.Errorf("%s: reported %q and %v", list, notices, err)
		}
		same(t, list, offIn(s), "a")
		must.Do(t, s.EnablePack("b.json", false))
		same(t, list+", with b off", offIn(s), "ab")
		must.Do(t, s.EnablePack("a.json", true))
		same(t, list+", with a on", offIn(s), "b")
	}
}

func TestThePackListKeepsItsComments(t *testing.T) {
	s := threePacks(t, "{\n  // Too hard.\n  \"disabled\": [\n    \"a.json\", // crashes\n    // for now\n    \"b.json\" // slow\n  ]\n}\n")
	must.Do(t, s.EnablePack("c.json", false))
	must.Do(t, s.EnablePack("b.json", true))
	same(t, "the file", textOf(s.packListFile().path), "{\n  // Too hard.\n  \"disabled\": [\n    \"a.json\", // crashes\n    // for now\n // slow\n    \"c.json\"\n  ]\n}\n")
	must.Do(t, s.EnablePack("c.json", true))
	must.Do(t, s.EnablePack("a.json", true))
	if notices, err := s.CheckPackList(); offIn(s) != "" || notices != nil || err != nil || strings.Count(textOf(s.packListFile().path), "//") != 4 {
		t.Errorf("got %q and %v for:\n%s", notices, err, textOf(s.packListFile().path))
	}
}

func TestThePackListTakesANameAsItIsTyped(t *testing.T) {
	s := threePacks(t, `{"disabled": [" A.JSON\u00a0", "gone.zip"]}`)
	same(t, "off", offIn(s), "a")
	must.Do(t, s.EnablePack("a.json", true))
	same(t, "off", offIn(s), "")
}
