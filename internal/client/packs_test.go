package client

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"crawler/content"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/play/store"
	"crawler/maps"
)

func yardText(tb testing.TB) string {
	tb.Helper()
	data, err := os.ReadFile("testdata/yard.json")
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

// watchYard plays a copy of the yard with --watch. Its result saves the first text with one change, by renaming, as editors do.
func (d *driver) watchYard() func(before, after string) {
	text, path := yardText(d), filepath.Join(d.folder, "yard.json")
	edit := func(before, after string) {
		d.must(os.WriteFile(path+"~", []byte(strings.Replace(text, before, after, 1)), 0o600))
		d.must(os.Rename(path+"~", path))
	}
	edit("", "")
	args := append(slices.Clone(yard), "--watch")
	args[slices.Index(args, "--pack")+1] = path
	d.open(args...)
	return edit
}

func (d *driver) installTwoPacks() {
	folder := store.At(filepath.Join(d.folder, "home")).PacksDir()
	d.must(os.MkdirAll(folder, 0o750))
	d.must(os.WriteFile(filepath.Join(folder, "yard.json"), []byte(yardText(d)), 0o600))
	broken := `{"format": 1, "id": "wonky", "name": "Wonky", "enemies": [{"id": "blob", "extends": "gobiln"}]}`
	d.must(os.WriteFile(filepath.Join(folder, "wonky.json"), []byte(broken), 0o600))
}

func TestAWatchedEditReplaysTheWaveAndABrokenOneKeepsTheGame(t *testing.T) {
	d := newDriver(t, 640, 360, 1)
	edit := d.watchYard()
	d.keys("1")
	d.clickAt(d.tile(3, 2))
	d.keys("space")
	d.until("the boss is hurt", func() bool { return d.Ledger.Damage.Towers > 0 })
	d.keys("p")

	edit(`"range": 30, "upgrades"`, `"rnage": 30, "upgrades"`)
	d.until("the mistake shows", func() bool { return strings.Contains(d.Broken, `did you mean "range"`) })
	if d.at(3, 2).Range != maps.Whole(30) || d.Ledger.Damage.Towers == 0 {
		t.Errorf("a broken edit changed the game: %+v", d.sight)
	}

	edit(`"range": 30, "upgrades"`, `"range": 4, "upgrades"`)
	d.until("the tower has its new range", func() bool { return d.Broken == "" && d.at(3, 2).Range == maps.Whole(4) })
	if l := d.Ledger; l.Wave != 1 || len(l.Running) != 1 || l.Running[0].Waiting != 1 {
		t.Errorf("the wave is not at its start: %+v", l)
	}
}

func TestABrokenInstalledPackIsLeftOutAndAGoodOneCanBeSwitchedOff(t *testing.T) {
	d := newDriver(t, 640, 360, 1)
	d.installTwoPacks()
	d.open("play")
	with := d.Maps
	d.click("Packs", "Broken", "Close", "A small map")
	d.until("its map is gone", func() bool { return d.Maps == with-1 })
	if d.open("play"); d.Maps != with-1 {
		t.Errorf("after a restart there are %d maps, want %d", d.Maps, with-1)
	}
}

// No tool under Xvfb can drop a file, so this starts from what Ebitengine hands over.
func TestADroppedPackIsInstalledAndUsed(t *testing.T) {
	library, err := content.Load()
	if err != nil {
		t.Fatal(err)
	}
	s, err := shell.New(library, store.At(t.TempDir()), sound.Silent())
	if err != nil {
		t.Fatal(err)
	}
	if s.Install(fstest.MapFS{"yard.json": {Data: []byte(yardText(t))}}); s.Library.Maps.Get("yard") == nil || s.Top() != nil {
		t.Errorf("the pack is not in use; installed: %+v", s.Packs.Installed)
	}
	if s.Install(fstest.MapFS{"notes.json": {Data: []byte("[")}}); len(s.Packs.Installed) != 1 || s.Top() == nil {
		t.Errorf("a broken pack was not refused in a dialog; installed: %+v", s.Packs.Installed)
	}
}
