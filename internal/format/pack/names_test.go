package pack_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/png"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"crawler/internal/dev/must"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

const composed, decomposed = "kr\u00f6te.ogg", "kro\u0308te.ogg"

func unicodePathField(stored, name string) []byte {
	field := binary.LittleEndian.AppendUint16([]byte{0x75, 0x70}, uint16(5+len(name)))
	return append(binary.LittleEndian.AppendUint32(append(field, 1), crc32.ChecksumIEEE([]byte(stored))), name...)
}

func TestANameIsFoundHoweverItIsStored(t *testing.T) {
	first, folder := zipped{name: "pack.json", text: manifest}, t.TempDir()
	write(t, folder, decomposed, "OggS")
	write(t, folder, "pack.json", manifest)
	for how, path := range map[string]string{
		"composed":      zipOf(t, first, zipped{name: composed, text: "OggS"}),
		"decomposed":    zipOf(t, first, zipped{name: decomposed, text: "OggS"}),
		"code page 437": zipOf(t, first, zipped{name: "kr\x94te.ogg", text: "OggS"}),
		"Unicode field": zipOf(t, first, zipped{name: "kr_te.ogg", text: "OggS", extra: unicodePathField("kr_te.ogg", composed)}),
		"stale field":   zipOf(t, first, zipped{name: composed, text: "OggS", extra: unicodePathField("old.ogg", "old.ogg")}),
		"folder":        folder,
		"one file":      write(t, folder, ".p.json", manifest),
	} {
		_, assets, problems := load(path)
		for _, name := range []string{composed, decomposed} {
			if data, err := assets.Read("p:" + name); string(data) != "OggS" || problems != nil {
				t.Errorf("%s, %+q: %v, %v", how, name, err, problems)
			}
		}
	}
}

func TestTheManifestIsFound(t *testing.T) {
	more, folder := `{"things": [{"id": "b"}]}`, t.TempDir()
	write(t, folder, "Pack.json", manifest)
	write(t, folder, "more.json", more)
	for _, c := range []struct{ path, want string }{
		{folder, "[a b]"},
		{zipOf(t, zipped{name: "w/PACK.JSON", text: manifest}, zipped{name: "w/more.json", text: more}), "[a b]"},
		{zipOf(t, zipped{name: "toads.json", text: manifest}), "[a]"},
		{zipOf(t, zipped{name: "w/toads.json", text: manifest}, zipped{name: "w/pack.schema.json"}, zipped{name: "__MACOSX/w/._toads.json"}), "[a]"},
	} {
		if ids, _, problems := load(c.path); fmt.Sprint(ids) != c.want || problems != nil {
			t.Errorf("%s: got %v and %v", c.path, ids, problems)
		}
	}
	if got := pack.ManifestIn(folder); got != filepath.Join(folder, "Pack.json") {
		t.Errorf("the folder's manifest is %q", got)
	}
	unzipped := t.TempDir()
	write(t, unzipped, "toads.json", manifest)
	expectRefused(t, unzipped, `if "toads.json" is the whole pack, give the path of that file`)
}

// caseBlind finds files as Windows and macOS do. Its own names are in lower case.
type caseBlind struct{ files fs.FS }

func (c caseBlind) Open(name string) (fs.File, error) { return c.files.Open(strings.ToLower(name)) }

func TestVerifyRefusesAPathThatWorksOnlyHere(t *testing.T) {
	var picture bytes.Buffer
	must.Do(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 1, 1))))
	files := caseBlind{fstest.MapFS{"pack.json": {Data: []byte(`{"id": "p"}`)}, "art/imp.png": {Data: picture.Bytes()}, ".old/imp.png": {Data: picture.Bytes()}}}
	for _, path := range []string{".", "pack.json"} {
		source, err := pack.OpenFS(files, path)
		must.Do(t, err)
		stack := pack.NewStack(jsonfile.NewReader(), nil)
		stack.Add(source)
		must.Do(t, stack.VerifyAsset("p:art/imp.png", "picture"))
		for ref, want := range map[string]string{"p:art/Imp.png": `is called "art/imp.png"`, "p:ART/imp.png": `is called "art/imp.png"`, "p:.old/imp.png": "hidden"} {
			must.Do(t, stack.Assets.Check(ref, "picture")) // the game still opens it
			if err := stack.VerifyAsset(ref, "picture"); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s in %s: got %v", ref, path, err)
			}
		}
	}
}
