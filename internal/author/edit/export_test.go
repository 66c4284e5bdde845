package edit

import (
	"archive/zip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"crawler/content"
	"crawler/internal/play/store"
)

func TestAnExportedZipInstallsWithNoStrayFiles(t *testing.T) {
	picture, err := os.ReadFile("../../../content/base/art/ui/coin.png")
	noError(t, err)
	p := open(t, folder(t, "art/münze.png", string(picture), "README.md", "Hello", ".git/config", "", "art/Thumbs.db", "", "art/coin.xcf", "",
		"towers.json~", "", "mill.zip", "", "pack.schema.json", "{}"))
	noError(t, p.Set(At("towers", "ballista", "graphic"), "art/gone.png"))
	dropped := t.TempDir()
	path := filepath.Join(dropped, "mill.zip")
	if err := p.Export(path); err == nil || !strings.Contains(err.Error(), "gone.png") || len(onDisk(t, dropped)) > 0 {
		t.Fatalf("exporting a pack with an error gave %v", err)
	}
	noError(t, p.Set(At("towers", "ballista", "graphic"), "art/münze.png"), p.Export(path))
	archive, err := zip.OpenReader(path)
	noError(t, err)
	var names []string
	for _, f := range archive.File {
		names = append(names, f.Name)
	}
	if noError(t, archive.Close()); !slices.Equal(names, []string{"README.md", "art/münze.png", "pack.json", "towers.json"}) {
		t.Fatalf("it holds %q", names)
	}
	home := store.At(t.TempDir())
	installed, err := home.InstallPacks(os.DirFS(dropped))
	noError(t, err)
	library, err := content.Load(filepath.Join(home.PacksDir(), installed[0]))
	noError(t, err)
	if data, err := library.Open(library.Towers.Get("ballista").Graphic); err != nil || string(data) != string(picture) {
		t.Fatalf("the installed pack has another picture: %v", err)
	}
}
