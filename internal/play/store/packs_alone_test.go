package store

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"crawler/internal/dev/must"
)

func gameOf(id, more string) string {
	return fmt.Sprintf(`{"id": %q, "name": %[1]q, "base": false, %s "characters": [{"id": %[1]q, "hp": 1}], "enemies": [{"id": "e", "hp": 1}],
		"waves": [{"id": "w", "list": [{"groups": [{"enemy": "e"}]}]}], "maps": [{"id": "m", "tiles": ["1.O"]}]}`, id, more)
}

func TestAGameOfItsOwnPlaysOnlyWithThePacksMadeForIt(t *testing.T) {
	s := withPacks(t, map[string]string{
		"addon.json": `{"id": "addon", "requires": ["one"], "items": [{"id": "extra"}]}`, "mod.json": packOf("mod", ""),
		"one.json": gameOf("one", `"requires": ["shared"],`), "shared.json": packOf("shared", ""), "two.json": gameOf("two", ""),
		"unfinished.json": `{"id": "unfinished", "base": false}`,
	})
	expect := func(want string, extra ...string) {
		t.Helper()
		library, packs, err := s.LoadPacks(extra...)
		must.Do(t, err)
		var got []string
		for _, m := range library.Packs()[1:] {
			got = append(got, m.ID)
		}
		for _, p := range packs {
			switch {
			case p.RestsFor != "":
				got = append(got, p.File+" rests for "+p.RestsFor)
			case p.Awaits != "":
				got = append(got, p.File+" awaits "+p.Awaits)
			case p.Err != nil:
				got = append(got, p.File+" is broken")
			}
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("got %q, want %s", got, want)
		}
	}
	expect("two, addon.json rests for two, mod.json rests for two, one.json rests for two, shared.json rests for two, unfinished.json is broken")
	must.Do(t, s.EnablePack("one.json", true))
	expect("shared, one, addon, mod.json rests for one")
	must.Do(t, s.EnablePack("one.json", false))
	expect("mod, shared, addon.json awaits one")

	given := filepath.Join(t.TempDir(), "three.json")
	put(t, given, gameOf("three", `"requires": ["shared"],`))
	expect("shared, three, addon.json awaits one, mod.json rests for three", given)
}

func TestPacksDroppedTogetherAreInstalledAfterThoseThatTheyRequire(t *testing.T) {
	files, err := At(t.TempDir()).InstallPacks(fstest.MapFS{"a.json": text(`{"id": "a", "requires": ["b"]}`), "b.json": text(packOf("b", ""))})
	if must.Do(t, err); strings.Join(files, " ") != "b.json a.json" {
		t.Errorf("installed %q", files)
	}
}

func TestAnInstalledCopyOfAGivenPackDoesNotMultiplyTwice(t *testing.T) {
	for _, change := range []string{
		`"patches": [{"id": "p", "section": "enemies", "set": {"hp": {"times": 2}}}]`,
		`"enemies": [{"id": "goblin", "extends": "goblin", "hp": {"times": 2}}]`,
	} {
		body, given := `{"id": "tough", `+change+`}`, filepath.Join(t.TempDir(), "tough.json")
		put(t, given, body)
		library, packs, err := withPacks(t, map[string]string{"tough.json": body}).LoadPacks(given)
		must.Do(t, err)
		if hp := library.Enemies.Get("goblin").HP.Int(); hp != 80 || !strings.Contains(fmt.Sprint(packs[0].Err), "loaded twice") {
			t.Errorf("%s: a goblin has %d hp, and the installed copy says %v", change, hp, packs[0].Err)
		}
	}
}
