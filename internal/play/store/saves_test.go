package store

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"crawler/internal/dev/must"
	"crawler/internal/play/match"
)

func TestHomeCreatesNothingUntilAWrite(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "home")
	t.Setenv("CRAWLER_HOME", dir)
	s := must.Get(Home())
	_, _, settingsErr := s.Settings()
	_, _, scoresErr := s.Scores()
	must.Do(t, errors.Join(settingsErr, scoresErr))
	must.Get(s.SavePath("one"))
	if _, err := os.Stat(dir); err == nil || len(s.Saves()) > 0 {
		t.Fatal("reading made something")
	}
	must.Do(t, WriteSave(s.oldAutosave(), recordAt(3)))
	r, notices, err := ReadSave(filepath.Join(dir, "saves", "autosave.save"), nil)
	if must.Do(t, err); tickOf(r) != 3 || notices != nil {
		t.Errorf("read tick %d with the notices %q", tickOf(r), notices)
	}
}

func TestABadSaveIsNeitherChangedNorDestroyed(t *testing.T) {
	older, whole := string(must.Get(recordAt(1).Encode())), string(must.Get(recordAt(2).Encode()))
	for _, c := range []struct{ name, text, words string }{
		{"cut off", whole[:len(whole)/2], "cut off"},
		{"altered", strings.Replace(whole, `"seed":0`, `"seed":1`, 1), "checksum"},
		{"foreign", "shopping list", "not a Crawler save"},
		{"newer", strings.Replace(whole, `{"format":2`, `{"format":3`, 1), "newer version"},
	} {
		t.Run(c.name, func(t *testing.T) {
			dir := t.TempDir()
			path := filepath.Join(dir, "game.save")
			put(t, path, c.text)
			_, _, err := ReadSave(path, nil)
			wantError(t, err, c.words)

			put(t, path+previousSuffix, older)
			before := contents(dir)
			r, notices, err := ReadSave(path, nil)
			if c.name == "newer" {
				if !errors.Is(err, match.ErrNewer) {
					t.Errorf("the previous file stood in for a newer one: %v", err)
				}
			} else if must.Do(t, err); tickOf(r) != 1 || len(notices) != 1 || !strings.Contains(notices[0], c.words) {
				t.Errorf("read tick %d with the notices %q", tickOf(r), notices)
			}
			if !maps.Equal(before, contents(dir)) {
				t.Error("reading changed a file")
			}

			must.Do(t, WriteSave(path, recordAt(2)))
			if textOf(path) != whole || textOf(path+previousSuffix) != older || !holds(dir, c.text) {
				t.Error("after a write, want the new save, the good previous one, and the bad one set aside")
			}
		})
	}
}

func TestWhatIsNoSaveFile(t *testing.T) {
	dir := t.TempDir()
	huge := filepath.Join(dir, "huge.save")
	put(t, huge, "")
	must.Do(t, os.Truncate(huge, maxSaveBytes+1))
	for path, words := range map[string]string{dir: "a folder", huge: "too large"} {
		_, _, err := ReadSave(path, nil)
		wantError(t, err, words)
		wantError(t, WriteSave(path, recordAt(0)), words)
	}
	if _, _, err := ReadSave(filepath.Join(dir, "no", "game.save"), nil); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("a missing folder gave %v", err)
	}
	wantError(t, WriteSave(filepath.Join(huge, "game.save"), recordAt(0)), "cannot write")
}

func TestEachNameHasItsOwnSafeFile(t *testing.T) {
	s := At(t.TempDir())
	seen := map[string]string{strings.ToLower(s.oldAutosave()): "the autosave"}
	for _, name := range []string{
		"run", "Run", "autosave", "CON", "nul.txt", "a/b", `a\b`, "a%2Fb", "a:b", "..", "../up", "end.", "a~b", "why?",
		"Подземелье 3", "地下城", "مرحبا", "🐉", strings.Repeat("城", 60),
	} {
		path := must.Get(s.SavePath(name))
		stem := strings.TrimSuffix(filepath.Base(path), saveSuffix)
		if filepath.Dir(path) != s.savesFolder() || strings.ContainsAny(stem, `<>:"/\|?*.`) || !utf8.ValidString(stem) {
			t.Errorf("%q goes to %s", name, path)
		}
		if other, taken := seen[strings.ToLower(path)]; taken {
			t.Errorf("%q shares a file with %q", name, other)
		}
		if seen[strings.ToLower(path)] = name; nameOf(stem) != name {
			t.Errorf("%q comes back as %q", name, nameOf(stem))
		}
	}
	if must.Get(s.SavePath(" cafe\u0301")) != must.Get(s.SavePath("café")) {
		t.Error("two ways to type one name give two files")
	}
	for name, words := range map[string]string{" ": "needs a name", strings.Repeat("x", 201): "too long"} {
		_, err := s.SavePath(name)
		wantError(t, err, words)
	}
}

func TestTheLongestNameCanBeSetAside(t *testing.T) {
	path := must.Get(At(t.TempDir()).SavePath(strings.Repeat("x", maxStemBytes)))
	put(t, path, "damaged")
	must.Do(t, WriteSave(path, recordAt(0)))
}

func TestSavesAreListedNewestFirstAndDeleted(t *testing.T) {
	s := At(t.TempDir())
	mended, broken := must.Get(s.SavePath("mended")), must.Get(s.SavePath("Broken?"))
	must.Do(t, WriteSave(mended, recordAt(5)))
	must.Do(t, WriteSave(mended, recordAt(6)))
	must.Do(t, WriteSave(s.oldAutosave(), recordAt(7)))
	put(t, mended, "{")
	put(t, broken, "{")
	for i, path := range []string{mended, s.oldAutosave(), broken} {
		must.Do(t, os.Chtimes(path, time.Time{}, time.Unix(int64(1e9-100*i), 0)))
	}
	saves := s.Saves()
	if len(saves) != 3 {
		t.Fatalf("listed %+v", saves)
	}
	if got := saves[0]; got.Name != "mended" || got.Err != nil || got.Label.Ticks != 5 || got.Auto {
		t.Errorf("want the previous file's label, got %+v", got)
	}
	if got := saves[1]; !got.Auto || got.Label.Ticks != 7 || got.Path != s.oldAutosave() {
		t.Errorf("want the autosave, got %+v", got)
	}
	if got := saves[2]; got.Name != "Broken?" || got.Err == nil {
		t.Errorf("want a save with an error, got %+v", got)
	}

	must.Do(t, errors.Join(s.DeleteSave(mended), s.DeleteSave(broken), s.DeleteSave(broken)))
	if left := contents(s.savesFolder()); len(left) != 1 || left["autosave.save"] == "" {
		t.Errorf("%d files are left, want only the autosave", len(left))
	}
	wantError(t, s.DeleteSave(filepath.Join(s.dir, "scores.json")), "not a save")
}
