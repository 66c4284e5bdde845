package pack_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

// readZip reads all of a zip, and wants each of its names to stay inside the pack.
func readZip(t *testing.T, data []byte) {
	source, err := pack.OpenFS(fstest.MapFS{"p.zip": {Data: data}}, "p.zip")
	if err != nil {
		return
	}
	source.Manifest()
	for _, name := range source.Names() {
		if !fs.ValidPath(name) || pack.Hidden(name) {
			t.Errorf("the pack has the file %q", name)
		}
		if text, _ := source.Read(name); len(text) > jsonfile.MaxBytes {
			t.Errorf("%q has %d bytes", name, len(text))
		}
	}
	pack.NewStack(jsonfile.NewReader(), nil).Add(source)
}

func FuzzZip(f *testing.F) {
	paths, _ := filepath.Glob("../../../content/testdata/zips/*.zip") // The pattern is sound.
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	f.Fuzz(readZip)
}

// FuzzZipNames is given the parts of a zip, since a change to its bytes seldom leaves it one.
func FuzzZipNames(f *testing.F) {
	f.Add("pack.json", "art/a.png", []byte{}, manifest)
	f.Add(`in\Pack.JSON`, "in/./x/../\x94.json", []byte("up\x06\x00\x01\x00\x00\x00\x00a"), `{"id": "a", "requires": ["a", "b"], "version": 1.10, "base": "false"}`)
	f.Fuzz(func(t *testing.T, first, second string, extra []byte, text string) {
		var out bytes.Buffer
		archive := zip.NewWriter(&out)
		for _, name := range []string{first, second} {
			if w, err := archive.CreateHeader(&zip.FileHeader{Name: name, Extra: extra}); err == nil {
				_, _ = w.Write([]byte(text)) // A folder takes none.
			}
		}
		if archive.Close() == nil {
			readZip(t, out.Bytes())
		}
	})
}
