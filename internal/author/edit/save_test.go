package edit

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

const two = `{"towers": [
  {"id": "a", "cost": 1, "tags": ["x", "y"]},
  {"id": "b", "cost": 2}
]}`

var costOfA = At("towers", "a", "cost")

// save is a text editor's.
func save(t *testing.T, p *Pack, text string) {
	noError(t, os.WriteFile(p.path("a.json"), []byte(text), 0o666))
}

func swapped(text string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }

func TestAnOutsideEditOfOtherValuesIsMerged(t *testing.T) {
	for name, c := range map[string]struct {
		ours          func(p *Pack) error
		theirs, after string
	}{
		"a value, a comment and the line ends": {func(p *Pack) error { return p.Set(costOfA, 9) },
			swapped(two, "2}", "3} // dearer", "\n", "\r\n"), swapped(two, "1,", "9,", "2}", "3} // dearer", "\n", "\r\n")},
		"a definition before ours": {func(p *Pack) error { return p.Set(costOfA, 9) },
			swapped(two, "[\n", "[\n  {\"id\": \"z\"},\n"), swapped(two, "1,", "9,", "[\n", "[\n  {\"id\": \"z\"},\n")},
		"one each at the end": {func(p *Pack) error { return p.Add("towers", "c", nil) },
			swapped(two, "2}", "2},\n  {\"id\": \"d\"}"), swapped(two, "2}", "2},\n  {\"id\": \"d\"},\n  {\"id\": \"c\"}")},
		"other entries of a list": {func(p *Pack) error { return p.Remove(At("towers", "a", "tags", 0)) },
			swapped(two, `"y"`, `"y", "z"`), swapped(two, `"x", "y"`, `"y", "z"`)},
		"the definitions in another order": {func(p *Pack) error { return errors.Join(p.Set(costOfA, 9), p.Set(At("towers", "b", "cost"), 8)) },
			`{"towers": [{"id": "b", "cost": 2}, {"id": "a", "cost": 1, "tags": ["x", "y"]}]}`, `{"towers": [{"id": "b", "cost": 8}, {"id": "a", "cost": 9, "tags": ["x", "y"]}]}`},
		"the same change": {func(p *Pack) error { return p.Set(costOfA, 9) }, swapped(two, "1,", "9.0,"), swapped(two, "1,", "9.0,")},
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, folder(t, "a.json", two))
			noError(t, c.ours(p))
			save(t, p, c.theirs)
			wantFile(t, p, "a.json", c.after)
		})
	}
}

func TestUndoLeavesAnOutsideEditAlone(t *testing.T) {
	p := open(t, folder(t, "a.json", two))
	p.Begin("Drag", costOfA)
	noError(t, p.Set(costOfA, 8))
	save(t, p, swapped(two, "2}", "3} // theirs"))
	noError(t, p.Save(), p.Set(costOfA, 9))
	for range 2 {
		_, err := p.Undo()
		noError(t, err)
	}
	wantFile(t, p, "a.json", swapped(two, "2}", "3} // theirs"))
	save(t, p, swapped(two, "1,", "5,"))
	noError(t, p.Save())
	_, err := p.Redo()
	noError(t, err)
	wantFile(t, p, "a.json", swapped(two, "1,", "5,"))
}

func TestAClashIsAskedAboutAndEitherAnswerCanBeUndone(t *testing.T) {
	theirs := swapped(two, "1,", "5,", "2}", "3}")
	for _, keepMine := range []bool{true, false} {
		p := open(t, folder(t, "a.json", two))
		noError(t, p.Set(costOfA, 9), p.Set(At("towers", "a", "tags", 0), "w"))
		save(t, p, theirs)
		if err := p.Save(); !errors.Is(err, ErrConflict) || onDisk(t, p.dir)["a.json"] != theirs || !slices.Equal(p.Conflicts()[0].Places, []string{"towers.a.cost"}) {
			t.Fatalf("saving gave %v, with the conflicts %v", err, p.Conflicts())
		}
		answers := map[bool]string{true: swapped(theirs, "5,", "9,", "x", "w"), false: swapped(theirs, "x", "w")}
		p.Resolve("a.json", keepMine)
		wantFile(t, p, "a.json", answers[keepMine])
		_, err := p.Undo()
		noError(t, err)
		wantFile(t, p, "a.json", answers[!keepMine])
	}
}

func TestAFileThatIsBrokenOrDeletedOutsideIsNotOverwritten(t *testing.T) {
	p := open(t, folder(t, "a.json", two))
	noError(t, p.Set(costOfA, 9))
	noError(t, os.Remove(p.path("a.json")))
	if err := p.Save(); !errors.Is(err, ErrConflict) || !strings.Contains(p.Conflicts()[0].Why, "deleted") {
		t.Fatalf("got %v and %v", err, p.Conflicts())
	}
	save(t, p, two[:30])
	if err := p.Save(); !errors.Is(err, ErrConflict) || !strings.Contains(p.Conflicts()[0].Why, "line 2") || onDisk(t, p.dir)["a.json"] != two[:30] {
		t.Fatalf("got %v and %v", err, p.Conflicts())
	}
	save(t, p, two+" // mended")
	wantFile(t, p, "a.json", swapped(two, "1,", "9,")+" // mended")
}

func TestAnEditAtTheMomentOfSavingIsNotOverwritten(t *testing.T) {
	p := open(t, folder(t, "a.json", two))
	noError(t, p.Set(costOfA, 9), p.refresh())
	save(t, p, two+" // late")
	if err := p.write("a.json"); err == nil || len(onDisk(t, p.dir)) != 2 {
		t.Fatalf("got %v, and the folder holds %v", err, onDisk(t, p.dir))
	}
	wantFile(t, p, "a.json", swapped(two, "1,", "9,")+" // late")
}

func TestPollingTakesInANewFile(t *testing.T) {
	p := open(t, folder(t))
	save(t, p, two)
	for patience := time.Now().Add(time.Minute); p.Get(costOfA) == nil && time.Now().Before(patience); time.Sleep(10 * time.Millisecond) {
		p.Poll()
	}
	if wantValue(t, p.Get(costOfA), "1"); p.Dirty() {
		t.Fatal("what was taken in counts as unsaved")
	}
}

func TestAFailedWriteLosesNothing(t *testing.T) {
	options := Options{Recovery: t.TempDir()}
	p := open(t, folder(t, "a.json", two), options)
	noError(t, os.Chmod(p.path("a.json"), 0o444), p.Set(costOfA, 9), p.Set(Manifest.In("name"), "Mill"))
	if err := p.Save(); err == nil || !strings.Contains(err.Error(), "read-only") || !p.Dirty() || onDisk(t, p.dir)["a.json"] != two {
		t.Fatalf("got %v", err)
	}
	crash(p)
	noError(t, os.Chmod(p.path("a.json"), 0o666))
	p = open(t, p.dir, options)
	wantFile(t, p, "a.json", swapped(two, "1,", "9,"))
	wantValue(t, p.Get(Manifest.In("name")), `"Mill"`)
}

// crash lets go of the pack as the end of its process would.
func crash(p *Pack) {
	if p.recovery.writing != nil {
		p.wroteRecovery(<-p.recovery.writing)
	}
	_ = p.recovery.lock.Close()
	p.recovery = nil
}

func recoveryFiles(options Options) []string {
	found, _ := filepath.Glob(filepath.Join(options.Recovery, "*.json"))
	return found
}

func TestUnsavedWorkSurvivesACrash(t *testing.T) {
	options := Options{Recovery: t.TempDir()}
	first := open(t, folder(t, "a.json", two), options)
	noError(t, first.Set(costOfA, 9), first.Add("enemies", "imp", nil))
	first.Poll()
	second := open(t, first.dir, options)
	if second.Close(); second.Dirty() {
		t.Fatal("a second editor took the work of one that is running")
	}
	crash(first)
	save(t, first, swapped(two, "2}", "3}"))
	p := open(t, first.dir, options)
	if notices := strings.Join(p.Poll(), " "); !strings.Contains(notices, "unsaved work") || !p.Entry("enemies", "imp").Own {
		t.Fatalf("it says %q", notices)
	}
	if wantFile(t, p, "a.json", swapped(two, "1,", "9,", "2}", "3}")); len(recoveryFiles(options)) > 0 {
		t.Fatal("the recovery file outlasts the save")
	}
	noError(t, p.Set(costOfA, 10))
	p.Discard()
	if p.Close(); open(t, p.dir, options).Dirty() {
		t.Fatal("discarded work came back")
	}
}

func TestRecoveryFilesOfEveryKind(t *testing.T) {
	frozen, err := os.ReadFile("testdata/recovery-1.json")
	noError(t, err)
	for text, notice := range map[string]string{
		string(frozen): "is back",
		swapped(string(frozen), `"format": 1`, `"format": 2`): "newer version",
		swapped(string(frozen), `"a.json"`, `"../a.json"`):    "damaged",
		string(frozen[:50]): "damaged",
	} {
		options := Options{Recovery: t.TempDir()}
		p := open(t, folder(t, "a.json", `{"towers": [{"id": "a", "cost": 1}]}`), options)
		path := p.recovery.path
		p.Close()
		noError(t, os.WriteFile(path, []byte(text), 0o666))
		p = open(t, p.dir, options)
		if got := strings.Join(p.Poll(), " "); !strings.Contains(got, notice) {
			t.Fatalf("it says %q, and not %q", got, notice)
		}
		if p.Close(); notice == "is back" {
			wantValue(t, p.Get(costOfA), "9")
			wantValue(t, p.Get(At("enemies", "imp")), `{"id": "imp"}`)
		} else if left, _ := os.ReadFile(path); string(left) != text {
			t.Fatal("a file that could not be read was not left alone")
		}
	}
}
