package content_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"crawler/content"
	"crawler/internal/format/jsonfile"
)

// findings returns what Check says that holds some words, and whether it found an error.
func findings(words string, paths ...string) (found []string, failed bool) {
	problems, _ := errors.AsType[jsonfile.Problems](content.Check(paths...))
	for _, p := range problems {
		if strings.Contains(p.Error(), words) {
			found = append(found, p.Error())
		}
	}
	return found, problems.Failed()
}

func TestZipsFromOtherSystemsLoad(t *testing.T) {
	for _, name := range []string{"windows-names.zip", "macos-names.zip", "one-file.zip"} {
		library, err := content.LoadFS(os.DirFS("testdata/zips"), name)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := library.Open(library.Enemies.Get("toad").Graphic); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		if found, failed := findings("", filepath.Join("testdata/zips", name)); failed {
			t.Errorf("%s: %v", name, found)
		}
	}
}

func TestAZipInAnotherCodePageIsNamedAsTheCause(t *testing.T) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for name, text := range map[string]string{
		"pack.json":            manifestWith("p", `"enemies": [{"id": "toad", "extends": "goblin", "graphic": "жаба.png"}]`),
		"\xa6\xa0\xa1\xa0.png": blankPNG(t, 4, 4), // code page 866
	} {
		w, _ := archive.Create(name)
		_, _ = w.Write([]byte(text))
	}
	_ = archive.Close()
	if _, err := content.LoadFS(fstest.MapFS{"p.zip": {Data: out.Bytes()}}, "p.zip"); !strings.Contains(fmt.Sprint(err), "zip it again with UTF-8 names") {
		t.Errorf("got %v", err)
	}
}

func TestLoadFSStacksPacksAndKeepsTheirFiles(t *testing.T) {
	picture := blankPNG(t, 4, 4)
	files := fstest.MapFS{
		"a/p.json":    {Data: []byte(manifestWith("a", `"enemies": [{"id": "imp", "extends": "goblin", "graphic": "imp.png"}]`))},
		"a/imp.png":   {Data: []byte(picture)},
		"b/pack.json": {Data: []byte(manifestWith("b", `"enemies": [{"id": "imp", "extends": "imp", "hp": 7}]`))},
	}
	library, err := content.LoadFS(files, "a/p.json", "b")
	if err != nil {
		t.Fatal(err)
	}
	imp := library.Enemies.Get("imp")
	if data, err := library.Open(imp.Graphic); string(data) != picture || imp.HP.Int() != 7 {
		t.Errorf("got %v hp and %v", imp.HP, err)
	}
	for path, want := range map[string]string{"c": "c: cannot read the pack: file does not exist", "../a": "../a: cannot read the pack: invalid argument"} {
		if _, err := content.LoadFS(files, path); fmt.Sprint(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAManifestStandsForItsFolder(t *testing.T) {
	files := packFiles{
		"pack.json": manifestWith("p", `"enemies": [{"id": "imp", "extends": "goblin"}]`),
		"more.json": `{"enemies": [{"id": "toad", "extends": "goblin"}]}`,
	}
	if library := loadPacks(t, filepath.Join(files.folder(t), "pack.json")); library.Enemies.Get("toad") == nil || library.Warnings() != nil {
		t.Errorf("the file beside it was not read: %v", library.Warnings())
	}
	files["more.json"] = `{"enemies": [`
	manifest := filepath.Join(files.folder(t), "pack.json")
	if found, failed := findings("more.json:1:", manifest); len(found) != 1 || !failed {
		t.Errorf("check passes a broken file: %v", found)
	}
	if library := loadPacks(t, manifest); library.Enemies.Get("imp") == nil || !strings.Contains(fmt.Sprint(library.Warnings()), "more.json:1:") {
		t.Errorf("the game must open the file alone, and say why: %v", library.Warnings())
	}
}

func TestCheckDecodesWhatTheGameOnlyGlancesAt(t *testing.T) {
	picture := blankPNG(t, 64, 64)
	pixels := strings.Index(picture, "IDAT") + 8
	sound, err := os.ReadFile("../internal/format/audiofile/testdata/late.ogg")
	if err != nil {
		t.Fatal(err)
	}
	sound[len(sound)-9] ^= 1
	goblin := strings.TrimPrefix(string(loadPacks(t).Enemies.Get("goblin").Graphic), "base:")
	uses := func(field string) string {
		return manifestWith("p", `"enemies": [{"id": "goblin", "extends": "goblin", `+field+`}]`)
	}
	flipped := picture[:pixels] + "?" + picture[pixels+1:]
	for name, files := range map[string]packFiles{
		"a changed byte":           {"pack.json": uses(`"graphic": "a.png"`), "a.png": flipped},
		"a lost middle":            {"pack.json": uses(`"graphic": "a.png"`), "a.png": picture[:pixels] + picture[len(picture)-12:]},
		"a sound":                  {"pack.json": uses(`"sound": "a.ogg"`), "a.ogg": string(sound)},
		"over the base pack's own": {"pack.json": `{"id": "base"}`, goblin: flipped},
	} {
		folder := files.folder(t)
		if found, failed := findings("damaged", folder); len(found) == 0 || !failed {
			t.Errorf("%s: check says %v", name, found)
		}
		loadPacks(t, folder)
	}
}

func TestCheckRefusesAnEffectThatWouldBeCutOff(t *testing.T) {
	// 11 seconds at 1000 Hz, with the size of its data left open.
	long := shortWAV[:24] + "\xe8\x03\x00\x00" + shortWAV[28:40] + "\xff\xff\xff\xff" + strings.Repeat("\x00", 2*11_000)
	folder := packFiles{"a.wav": long, "pack.json": manifestWith("p", `"themes": [{"id": "crypt", "extends": "crypt", "ambience": "a.wav"}],
		"enemies": [{"id": "goblin", "extends": "goblin", "sound": "a.wav"}]`)}.folder(t)
	if found, failed := findings("lasts 11.0 seconds; the limit is 10", folder); len(found) != 1 || !failed || !strings.Contains(found[0], "pack.json:3:") {
		t.Errorf("got %v", found)
	}
	loadPacks(t, folder)
}

func TestCheckKnowsASheetInAnyCase(t *testing.T) {
	folder := packFiles{"a.Anim.PNG": blankPNG(t, 6, 6), "pack.json": manifestWith("p", `"enemies": [{"id": "goblin", "extends": "goblin", "graphic": "a.Anim.PNG"}]`)}.folder(t)
	if found, failed := findings("must divide by 4", folder); len(found) != 1 || !failed {
		t.Errorf("got %v", found)
	}
}

func TestCheckNamesJSONThatIsSkipped(t *testing.T) {
	folder := packFiles{"pack.json": `{"id": "p"}`, "a.jsonc": "{}", "b.json.txt": "{}", "notes.txt": "", "pack.schema.json": "{}"}.folder(t)
	if found, failed := findings("", folder); len(found) != 2 || failed || !strings.Contains(found[0], "a.jsonc: warning: this file is skipped") {
		t.Errorf("got %v", found)
	}
}

func TestCheckWarnsOfAListThatDiscardsAChange(t *testing.T) {
	ground := packOf(t, "ground", `"towers": [{"id": "a", "cost": 1}, {"id": "b", "cost": 1}, {"id": "c", "cost": 1}],
		"characters": [{"id": "hero", "hp": 1, "towers": ["a", "b"]}],
		"waves": [{"id": "raid", "list": [{"groups": [{"enemy": "goblin", "count": 1}]}], "tuning": [{"from": 1, "hp": 1}]}]`)
	towers := func(list string) string {
		return `"characters": [{"id": "hero", "extends": "hero", "towers": ` + list + `}]`
	}
	tuning := func(list string) string {
		return `"waves": [{"id": "raid", "extends": "raid", "tuning": ` + list + `}]`
	}
	add, remove := towers(`{"add": ["c"]}`), towers(`{"remove": ["b"]}`)
	for name, c := range map[string]struct {
		packs []string
		want  string
	}{
		"two whole lists":     {[]string{towers(`["c"]`), towers(`["b"]`)}, `"towers" of the character "hero" discards the change that the pack "p0"`},
		"an addition is lost": {[]string{add, towers(`["a"]`)}, `"p0"`},
		"a removal is undone": {[]string{remove, towers(`["a", "b"]`)}, `"p0"`},
		"null":                {[]string{add, towers(`null`)}, `"p0"`},
		"two packs down":      {[]string{add, remove, towers(`["a"]`)}, `"p0"`},
		"objects":             {[]string{tuning(`[{"from": 2, "hp": 2}]`), tuning(`[{"from": 2, "hp": 3}]`)}, `wave set "raid"`},
		"the only change":     {[]string{towers(`["c"]`)}, ""},
		"edits":               {[]string{add, remove}, ""},
		"the change is kept":  {[]string{add, towers(`["c", "b"]`)}, ""},
		"taken back already":  {[]string{add, towers(`{"remove": ["c"]}`), towers(`["a"]`)}, ""},
		"the same objects":    {[]string{tuning(`[{"from": 2, "hp": 2}]`), tuning(`[{"hp": "200%", "from": 2}]`)}, ""},
		"a child":             {[]string{add, `"characters": [{"id": "child", "extends": "hero", "towers": ["a"]}]`}, ""},
	} {
		paths := []string{ground}
		for i, sections := range c.packs {
			paths = append(paths, packOf(t, fmt.Sprint("p", i), sections))
		}
		found, failed := findings("discards", paths...)
		if failed || len(found) != min(len(c.want), 1) || !strings.Contains(strings.Join(found, ""), c.want) {
			t.Errorf("%s: got %v, want %s; failed: %v", name, found, c.want, failed)
		}
	}
}
