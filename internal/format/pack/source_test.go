package pack_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"

	"crawler/internal/dev/must"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

const manifest = `{"id": "p", "things": [{"id": "a"}]}`

type thing struct {
	ID string `json:"id" need:"yes"`
}

// load stacks one pack, and returns the ids of its things.
func load(path string) ([]string, pack.Assets, jsonfile.Problems) {
	reader := jsonfile.NewReader()
	stack := pack.NewStack(reader, []*pack.Section{{Name: "things", Noun: "thing", Shape: pack.Describe(reflect.TypeFor[thing](), nil)}})
	stack.AddPaths(pack.Open, path)
	var ids []string
	for _, d := range stack.Resolve()["things"] {
		ids = append(ids, d.Value.(*thing).ID)
	}
	return ids, stack.Assets, reader.Problems()
}

func write(t *testing.T, folder, name, text string) string {
	t.Helper()
	path := filepath.Join(folder, name)
	must.Do(t, os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600))
	return path
}

// zipped is a file in a zip. A size, if given, is stated in place of the true one.
type zipped struct {
	name, text string
	mode       fs.FileMode
	size       uint64
	extra      []byte
}

func zipOf(t *testing.T, files ...zipped) string {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, f := range files {
		header := &zip.FileHeader{Name: f.name, Extra: f.extra, NonUTF8: true, UncompressedSize64: f.size, CompressedSize64: uint64(len(f.text))}
		header.SetMode(f.mode)
		create := archive.CreateHeader
		if f.size > 0 {
			create = archive.CreateRaw
		}
		w, err := create(header)
		must.Do(t, err)
		_, err = w.Write([]byte(f.text))
		must.Do(t, err)
	}
	must.Do(t, archive.Close())
	return write(t, t.TempDir(), "p.zip", out.String())
}

func expectRefused(t *testing.T, path, want string) {
	t.Helper()
	if _, _, problems := load(path); len(problems) != 1 || !strings.Contains(problems.Error(), want) {
		t.Errorf("got %v, want %s", problems, want)
	}
}

func TestZipsAsArchiversMakeThem(t *testing.T) {
	for _, folder := range []string{"", "./", "My pack/", `My pack\`, "a/b/"} {
		path := zipOf(t, zipped{name: folder + "pack.json", text: manifest}, zipped{name: folder + "sub/"},
			zipped{name: folder + `sub\more.json`, text: `{"things": [{"id": "b"}]}`}, zipped{name: folder + "a.ogg", text: "OggS"},
			zipped{name: "__MACOSX/" + folder + "pack.json", text: "?"}, zipped{name: folder + "._pack.json", text: "?"})
		ids, assets, problems := load(path)
		if problems != nil || fmt.Sprint(ids) != "[a b]" {
			t.Errorf("%q: got %v and %v", folder, ids, problems)
		}
		must.Do(t, os.Remove(path))
		var readers sync.WaitGroup
		for range 4 {
			readers.Go(func() {
				if data, err := assets.Read("p:a.ogg"); string(data) != "OggS" {
					t.Errorf("%q: read %q, %v", folder, data, err)
				}
			})
		}
		readers.Wait()
	}
}

func TestBadZips(t *testing.T) {
	good := zipped{name: "pack.json", text: manifest}
	crowd := []zipped{good}
	for i := range pack.MaxFiles {
		crowd = append(crowd, zipped{name: fmt.Sprint(i, "/")})
	}
	for want, files := range map[string][]zipped{
		`"../a.json", a path that leaves`:  {good, {name: "../a.json"}},
		`"/a.json", a path that leaves`:    {good, {name: "/a.json"}},
		"a link, which could leave":        {good, {name: "a.png", text: "../a.png", mode: fs.ModeSymlink}},
		"twice":                            {good, good},
		"no pack.json":                     {{name: "a.json"}, {name: "b.json"}},
		`rename "pack.json.txt"`:           {{name: "a.json"}, {name: "pack.json.txt"}},
		"more than one pack":               {{name: "a/pack.json"}, {name: "b/pack.json"}},
		"more than the limit of 256 MiB":   {good, {name: "a", size: 200 << 20}, {name: "b", size: 1 << 63}},
		"too large: the limit is 16 MiB":   {good, {name: "a.json", size: 17 << 20}},
		"a.json:1:1: zip: not a valid":     {good, {name: "a.json", text: "{}" + strings.Repeat(" ", 9999), size: 2}},
		"more files than the limit":        crowd,
		filepath.Join("p.zip", "w", "a.j"): {{name: "w/pack.json", text: manifest}, {name: "w/a.json", text: "?"}},
	} {
		expectRefused(t, zipOf(t, files...), want)
	}
	expectRefused(t, write(t, t.TempDir(), "p.zip", "PK\x03\x04 cut short"), "the zip is damaged")
}

func TestSizesOnDisk(t *testing.T) {
	folder := t.TempDir()
	write(t, folder, "pack.json", manifest)
	large := write(t, folder, "a.json", "{}")
	must.Do(t, os.Truncate(large, jsonfile.MaxBytes+1))
	expectRefused(t, folder, "a.json:1:1: it is too large: the limit is 16 MiB")
	expectRefused(t, large, "a.json: cannot read the pack: it is too large: the limit is 16 MiB")
	must.Do(t, os.Truncate(large, pack.MaxBytes))
	expectRefused(t, folder, "more than the limit of 256 MiB")
	expectRefused(t, filepath.Join(folder, "absent"), "absent: cannot read the pack")
}

func TestLinksStayInThePack(t *testing.T) {
	outside := t.TempDir()
	folder := filepath.Join(outside, "pack")
	write(t, outside, "other.ogg", "OggS")
	write(t, folder, "a.ogg", "OggS")
	lone := write(t, folder, "pack.json", manifest)
	if err := os.Symlink("a.ogg", filepath.Join(folder, "in.ogg")); err != nil {
		t.Skip("this system makes no links:", err)
	}
	_, early, problems := load(folder)
	if data, err := early.Read("p:in.ogg"); problems != nil || string(data) != "OggS" {
		t.Errorf("a link within the pack: %v, %v", problems, err)
	}
	must.Do(t, os.Symlink("../other.ogg", filepath.Join(folder, "out.ogg")), os.Symlink(outside, filepath.Join(folder, "up")))
	expectRefused(t, folder, `"out.ogg" is a link that leaves the pack`)
	_, beside, _ := load(lone)
	for _, assets := range []pack.Assets{early, beside} {
		for _, ref := range []string{"p:out.ogg", "p:up/other.ogg", "p:../other.ogg"} {
			if _, err := assets.Read(ref); err == nil || !strings.Contains(err.Error(), "leaves") {
				t.Errorf("%s: got %v", ref, err)
			}
		}
	}
}

func TestAPictureThatGrewAfterLoadingIsRefused(t *testing.T) {
	folder := t.TempDir()
	_, assets, _ := load(write(t, folder, "p.json", manifest))
	for height, fits := range map[int]bool{pack.MaxPictureSide: true, pack.MaxPictureSide + 1: false} {
		var picture bytes.Buffer
		must.Do(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 1, height))))
		write(t, folder, "a.png", picture.String())
		if _, err := assets.Read("p:a.png"); (err == nil) != fits {
			t.Errorf("height %d: got %v", height, err)
		}
	}
}
