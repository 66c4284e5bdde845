package author

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"crawler/content"
)

func TestAnyFolderGivesAPackThatLoads(t *testing.T) {
	for folder, id := range map[string]string{
		"mill": "mill", "My pack (2)": "My-pack-2", "森": "森", "base": defaultID, "+": defaultID,
		strings.Repeat("x", 100): strings.Repeat("x", maxIDLength),
	} {
		dir := filepath.Join(t.TempDir(), "new", folder)
		if _, err := WriteStarter(dir); err != nil {
			t.Fatal(err)
		}
		library, err := content.Load(dir)
		if err != nil {
			t.Fatal(err)
		}
		if got := library.Enemies.Get("toadstool").Graphic; string(got) != id+":art/toadstool.png" || library.Warnings() != nil {
			t.Errorf("%s: the picture is %s, and the warnings are %v", folder, got, library.Warnings())
		}
	}
}

func TestNothingIsOverwritten(t *testing.T) {
	for name, allowed := range map[string]bool{"pack.json": false, "notes.txt": false, ".gitignore": true} {
		dir := t.TempDir()
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, []byte("mine"), 0o666); err != nil {
			t.Fatal(err)
		}
		if _, err := WriteStarter(dir); (err == nil) != allowed || err != nil && !strings.Contains(err.Error(), name) {
			t.Errorf("beside %s: %v", name, err)
		}
		if _, err := WriteStarter(path); err == nil || !strings.Contains(err.Error(), "is a file") {
			t.Errorf("onto %s: %v", name, err)
		}
		data, _ := os.ReadFile(path)
		if entries, _ := os.ReadDir(dir); string(data) != "mine" || !allowed && len(entries) != 1 {
			t.Errorf("%s holds %q, among %d files", name, data, len(entries))
		}
	}
}
