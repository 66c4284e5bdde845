package shell

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"crawler/content"
	"crawler/internal/client/sound"
	"crawler/internal/play/store"
)

// The tree has the shape that Ebitengine gives it: only what was really dropped has the system's record.
func TestADropFromSeveralFoldersInstallsEveryPack(t *testing.T) {
	pack := func(id string) *fstest.MapFile {
		return &fstest.MapFile{Data: []byte(`{"format": 1, "id": "` + id + `"}`), Sys: true}
	}
	tree := fstest.MapFS{
		"a.json": pack("a"), "Downloads/b.json": pack("b"), "work/mods/b.json": pack("twin"),
		"work/mods/c": {Mode: fs.ModeDir, Sys: true}, "work/mods/c/pack.json": pack("c"),
		// A dropped pack.json does not make a pack of the folder that it is in.
		"other/pack.json": pack("d"), "other/e.json": pack("e"),
	}
	library, err := content.Load()
	if err != nil {
		t.Fatal(err)
	}
	s, err := New(library, store.At(t.TempDir()), sound.Silent())
	if err != nil {
		t.Fatal(err)
	}
	s.Install(tree)
	var files []string
	for _, p := range s.Packs.Installed {
		files = append(files, p.File)
	}
	if got := strings.Join(files, " "); got != "a.json b.json c e.json pack.json" {
		t.Errorf("installed: %s", got)
	}
	if _, err := flattenDrop(tree); s.Top() == nil || err == nil || !strings.Contains(err.Error(), "work/mods/b.json") {
		t.Errorf("the second b.json was not refused by name: %v", err)
	}
}
