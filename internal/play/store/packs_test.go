package store

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"crawler/internal/dev/must"
	"crawler/internal/format/pack"
)

// packOf returns a pack with one item, and any more of its fields.
func packOf(item, more string) string {
	return fmt.Sprintf(`{"format": 1, "id": %q, "name": "Pack %[1]s", "items": [{"id": %[1]q%s}]}`, item, more)
}

func text(data string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(data)} }

func zipOf(t *testing.T, files fstest.MapFS) *fstest.MapFile {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	must.Do(t, errors.Join(archive.AddFS(files), archive.Close()))
	return text(data.String())
}

func withPacks(t *testing.T, files map[string]string) *Store {
	t.Helper()
	s := At(t.TempDir())
	for name, data := range files {
		put(t, filepath.Join(s.PacksDir(), name), data)
	}
	return s
}

func states(packs []Pack) string {
	var list []string
	for _, p := range packs {
		state := "on"
		if p.Err != nil {
			state = "broken"
		} else if !p.Enabled {
			state = "off"
		}
		list = append(list, p.Name+" "+state)
	}
	return strings.Join(list, ", ")
}

func TestInstalledPacksStackInOrderAndTurnOff(t *testing.T) {
	s := withPacks(t, map[string]string{
		"a.json": packOf("a", `, "price": 1`), "b/pack.json": `{"id": "b", "items": [{"id": "a", "extends": "a", "price": 2}]}`,
		"notes.txt": "", ".hidden.json": "", "pack.schema.json": "",
	})
	check := func(price int, want string) {
		t.Helper()
		library, packs, err := s.LoadPacks()
		must.Do(t, err)
		same(t, "price and packs", []any{library.Items.Get("a").Price, states(packs)}, []any{price, want})
	}
	check(2, "Pack a on, b on")
	must.Do(t, s.EnablePack("b", false))
	check(1, "Pack a on, b off")
	must.Do(t, s.EnablePack("b", true))
	wantError(t, s.EnablePack("../b", false), "no pack")
	check(2, "Pack a on, b on")

	list := filepath.Join(s.dir, "packs.json")
	put(t, list, `{"format": 2}`)
	wantError(t, s.EnablePack("b", false), "newer")
	check(2, "Pack a on, b on")
	put(t, list, "{damaged")
	check(2, "Pack a on, b on") // The backup stands in.
	must.Do(t, s.EnablePack("b", false))
	same(t, "the damaged list is kept", holds(s.dir, "{damaged"), true)
}

func TestBrokenInstalledPacksAreLeftOut(t *testing.T) {
	s := withPacks(t, map[string]string{
		"1.json": packOf("early", `, "extends": "late"`), "2.zip": "PK?", "3.json": packOf("orphan", `, "extends": "nobody"`), "4.json": packOf("late", ""),
	})
	const want = "Pack early on, 2.zip broken, Pack orphan broken, Pack late on"
	library, packs, err := s.LoadPacks()
	must.Do(t, err)
	same(t, "packs", states(packs), want)
	same(t, "a pack that needs a later one is in", library.Items.Get("early") != nil, true)
	wantError(t, packs[2].Err, "nobody")

	extra := filepath.Join(t.TempDir(), "extra.json")
	put(t, extra, packOf("extra", `, "extends": "late"`))
	library, packs, err = s.LoadPacks(extra)
	must.Do(t, err)
	same(t, "under an extra pack", []any{states(packs), library.Items.Get("extra") != nil}, []any{want, true})
	put(t, extra, packOf("extra", `, "prize": 1`))
	_, packs, err = s.LoadPacks(extra)
	wantError(t, err, "prize")
	same(t, "installed packs are not blamed", []any{states(packs), strings.Contains(err.Error(), "nobody")}, []any{want, false})
}

func TestBrokenPacksAreFoundAmongMany(t *testing.T) {
	files := map[string]string{}
	for i := range 12 {
		files[fmt.Sprintf("%02d.json", i)] = packOf(fmt.Sprint("p", i), "")
	}
	files["00.json"], files["07.json"] = packOf("p0", `, "extends": "p11"`), packOf("p7", `, "price": "dear"`)
	library, packs, err := withPacks(t, files).LoadPacks()
	must.Do(t, err)
	if got := states(packs); strings.Count(got, "broken") != 1 || !strings.Contains(fmt.Sprint(packs[7].Err), "dear") || len(library.Packs()) != 12 {
		t.Errorf("%d packs are loaded of %s", len(library.Packs())-1, got)
	}
}

func TestAnInstalledPackGivesWayToAnExtraOne(t *testing.T) {
	s := withPacks(t, map[string]string{"a.json": packOf("a", ""), "b.json": packOf("clash", "")})
	extra := filepath.Join(t.TempDir(), "extra.json")
	for _, needs := range []string{"", `"extends": "items:a", `} {
		put(t, extra, `{"id": "extra", "weapons": [{`+needs+`"id": "clash", "damage": 1}]}`)
		_, packs, err := s.LoadPacks(extra)
		must.Do(t, err)
		same(t, "packs", states(packs), "Pack a on, Pack clash broken")
	}
}

func TestInstallingFilesFoldersAndZips(t *testing.T) {
	s := At(t.TempDir())
	files, err := s.InstallPacks(fstest.MapFS{
		"a.json":      text(packOf("a", "")),
		"b/Pack.json": text(packOf("b", "")), "b/more/x.json": text(`{"items": [{"id": "x", "extends": "a"}]}`), "b/.git/big": text("?"),
		"c.zip":  zipOf(t, fstest.MapFS{"wrap/pack.json": text(packOf("c", ""))}),
		"d.json": text(packOf("d", `, "prize": 1`)),
	})
	wantError(t, err, `"d.json" was not installed: d.json:1:`)
	same(t, "files", files, []string{"a.json", "b", "c.zip"})
	same(t, "hidden files", must.Get(filepath.Glob(filepath.Join(s.PacksDir(), "b", ".*"))), []string(nil))

	must.Do(t, s.EnablePack("a.json", false))
	for _, price := range []string{"2", "3"} {
		must.Get(s.InstallPacks(fstest.MapFS{"a.json": text(packOf("a", `, "price": `+price))}))
	}
	library, packs, err := s.LoadPacks()
	must.Do(t, err)
	same(t, "packs", []any{states(packs), library.Items.Get("x").Price}, []any{"Pack a on, Pack b on, Pack c on", 3})
	same(t, "the first is kept", textOf(filepath.Join(s.PacksDir(), replacedFolder, "1", "a.json")), packOf("a", ""))
	same(t, "and the second", textOf(filepath.Join(s.PacksDir(), replacedFolder, "2", "a.json")), packOf("a", `, "price": 2`))
}

func TestARefusedDropLeavesNothing(t *testing.T) {
	manifest := text(packOf("p", ""))
	huge, megabyte := fstest.MapFS{"p/pack.json": manifest}, &fstest.MapFile{Data: make([]byte, 1<<20)}
	for i := range pack.MaxBytes >> 20 {
		huge[fmt.Sprint("p/", i)] = megabyte
	}
	for words, dropped := range map[string]fstest.MapFS{
		"a pack is a JSON file": {"photo.png": text("")},
		"with pack.json":        {"holiday/a.json": manifest},
		"zip is damaged":        {"p.zip": text("PK?")},
		"cannot be shown":       {"\x1b.json": manifest},
		"limit of 256 MiB":      huge,
		`"p/out" is a link`:     {"p/pack.json": manifest, "p/out": {Mode: fs.ModeSymlink, Data: []byte("../../secret")}},
		"drop the pack itself":  {"p.json": {Mode: fs.ModeSymlink, Data: []byte("../secret")}},
	} {
		s := At(t.TempDir())
		files, err := s.InstallPacks(dropped)
		wantError(t, err, words)
		same(t, words+": installed and left", len(files)+len(must.Get(os.ReadDir(s.dir))), 0)
	}
}

func TestAFailedInstallKeepsTheOldPack(t *testing.T) {
	for step := range len(strings.Fields("write rename rename")) {
		s := withPacks(t, map[string]string{"a.json": packOf("old", "")})
		failStep(t, step, errors.New("the disk is full"))
		_, err := s.InstallPacks(fstest.MapFS{"a.json": text(packOf("fresh", ""))})
		wantError(t, err, "the disk is full")
		same(t, "packs", contents(s.PacksDir()), map[string]string{"a.json": packOf("old", "")})
		same(t, "litter", must.Get(filepath.Glob(filepath.Join(s.PacksDir(), stagingPrefix+"*"))), []string(nil))
	}
}
