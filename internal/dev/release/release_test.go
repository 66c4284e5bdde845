package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"crawler/internal/cli"
	"crawler/internal/dev/must"
)

// tree holds files whose text is their name.
func tree(names ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for _, name := range names {
		files[name] = &fstest.MapFile{Data: []byte(name)}
	}
	return files
}

func unpack(name string, data []byte) (entries []string) {
	add := func(name string, mode fs.FileMode, r io.Reader) {
		entries = append(entries, fmt.Sprintf("%s %o %s", name, mode.Perm(), must.Get(io.ReadAll(r))))
	}
	if strings.HasSuffix(name, ".zip") {
		for _, f := range must.Get(zip.NewReader(bytes.NewReader(data), int64(len(data)))).File {
			add(f.Name, f.Mode(), must.Get(f.Open()))
		}
		return entries
	}
	for archive := tar.NewReader(must.Get(gzip.NewReader(bytes.NewReader(data)))); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return entries
		}
		add(must.Get(header, err).Name, header.FileInfo().Mode(), io.MultiReader(archive, strings.NewReader(header.Linkname)))
	}
}

func TestAnArchiveIsOneFolderWithTheProgramAndTheManual(t *testing.T) {
	pages := must.Get(manual(tree("Readme.md", "go.mod", "docs/a.md", "docs/.a.md.swp", "docs/pictures/b.png")))
	for system, want := range map[string][3]string{
		"linux": {"linux", ".tar.gz", "crawler"}, "darwin": {"macos", ".tar.gz", "crawler"}, "windows": {"windows", ".zip", "crawler.exe"},
	} {
		name, data, err := target{system, "amd64"}.pack(append(pages, file{name: want[2], data: []byte("code"), runs: true}))
		folder := "crawler-" + cli.Version + "-" + want[0] + "-amd64"
		if err != nil || name != folder+want[1] {
			t.Fatalf("%s: %s, %v", system, name, err)
		}
		entries := []string{
			folder + "/ 755 ", folder + "/Readme.md 644 Readme.md", folder + "/" + want[2] + " 755 code",
			folder + "/docs/ 755 ", folder + "/docs/a.md 644 docs/a.md", folder + "/docs/pictures/ 755 ", folder + "/docs/pictures/b.png 644 docs/pictures/b.png",
		}
		if got := unpack(name, data); !slices.Equal(got, entries) {
			t.Errorf("%s holds %q", name, got)
		}
	}
}

func TestTheMacArchiveKeepsTheCommandAsALinkIntoTheApp(t *testing.T) {
	name, data, err := target{"darwin", "arm64"}.pack(desktopFiles("darwin"))
	want := strings.TrimSuffix(name, ".tar.gz") + "/crawler 755 Crawler.app/Contents/MacOS/crawler"
	if err != nil || !slices.Contains(unpack(name, data), want) {
		t.Errorf("there is no entry %q: %v", want, err)
	}
}

func TestNothingUnderDevIsLinkedIntoTheGame(t *testing.T) {
	t.Chdir("../../..")
	for _, system := range []string{"linux", "windows", "darwin"} {
		linked := strings.Fields(must.Get(target{system, "amd64"}.goTool("list", "-deps", program)))
		if !slices.Contains(linked, "crawler/internal/cli") {
			t.Fatalf("%s links only %q", system, linked)
		}
		for _, name := range linked {
			if strings.HasPrefix(name+"/", "crawler/internal/dev/") {
				t.Errorf("%s links %s", system, name)
			}
		}
	}
}

func TestLicencesComeFromLinkedFoldersOnly(t *testing.T) {
	m := module{files: tree("License.txt", "NOTICE.md", "license.go", "a/LICENSE-Font", "a/b/b.go", "unused/LICENSE"), packages: []string{"a/b"}}
	if got := must.Get(m.licenceFiles()); !slices.Equal(got, []string{"License.txt", "NOTICE.md", "a/LICENSE-Font"}) {
		t.Errorf("got %q", got)
	}
}

func TestAModuleWithNoLicenceIsAnError(t *testing.T) {
	m := module{path: "example.org/bare", version: "v1", files: tree("NOTICE", "license.go", "a/LICENSE"), packages: []string{"a"}}
	if _, err := licences([]module{m}); err == nil || err.Error() != "example.org/bare: version v1 has no licence file" {
		t.Errorf("got %v", err)
	}
}

func TestEverySystemGetsTheLicencesOfItsModulesAndFonts(t *testing.T) {
	t.Chdir("../../..")
	for _, system := range []string{"linux", "windows", "darwin"} {
		var all strings.Builder
		for _, f := range must.Get(licences(must.Get(target{system, "amd64"}.linkedModules()))) {
			fmt.Fprintf(&all, "%s\n%s\n", f.name, f.data)
		}
		for _, want := range []string{
			"licences/go/LICENSE", "donburi/LICENSE", "xxhash/LICENSE.txt", "LICENSE-DejaVu", "GUST Font License", "M+ FONTS PROJECT",
			"Baekmuk", "TakWolf", "Lee Minseo", "Cubic_11.ttf.txt", "PERMISSION & CONDITIONS",
		} {
			if !strings.Contains(all.String(), want) {
				t.Errorf("%s lacks %q", system, want)
			}
		}
		if onlyWindows := strings.Contains(all.String(), "mousetrap"); onlyWindows != (system == "windows") || strings.Contains(all.String(), "pgregory.net/rapid") {
			t.Errorf("%s has the wrong modules", system)
		}
	}
}
