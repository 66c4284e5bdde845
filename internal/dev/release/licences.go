package main

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/image/font/sfnt"
)

// module is some outside code that is linked into the program.
type module struct {
	path, version string
	files         fs.FS
	// packages are the folders that are linked, from the module's top.
	packages []string
}

var (
	licenceName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying)([-_][\w-]+)?(\.(txt|md))?$`)
	noticeName  = regexp.MustCompile(`(?i)^(notice|patents|ofl)(\.(txt|md))?$`)
	bdfNotice   = regexp.MustCompile(`(?m)^COPYRIGHT "(.+)"`)
)

// fontNotices are where a module states its fonts' terms, if not in a licence file.
var fontNotices = map[string][]string{
	"github.com/hajimehoshi/bitmapfont/v4": {
		"README.md", "internal/ark/ark-pixel-12px-monospaced-zh_cn.bdf", "internal/cubic11/Cubic_11.ttf", "internal/galmuri/GalmuriMono11.bdf",
	},
}

const licencesPreface = `Crawler is built with the Go runtime and the modules below. Each has its licences
in the folder of its name.

The fonts are DejaVu (in codeberg.org/go-fonts/dejavu), Latin Modern (in
codeberg.org/go-fonts/latin-modern), M+ (in
github.com/hajimehoshi/ebiten/v2/examples/resources/fonts, whose license.md also
gives the SIL Open Font License in full), and those that are listed in the
README.md of github.com/hajimehoshi/bitmapfont/v4.

`

// linkedModules returns Go itself, and every module with a package in the target's program.
func (t target) linkedModules() ([]module, error) {
	env, err := t.goTool("env", "GOROOT", "GOVERSION")
	if err != nil {
		return nil, err
	}
	list, err := t.goTool("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Version}}\t{{.Dir}}\t{{$.ImportPath}}{{end}}{{end}}", program)
	if err != nil {
		return nil, err
	}
	root, goVersion, _ := strings.Cut(env, "\n")
	modules := []module{{path: "go", version: goVersion, files: os.DirFS(root)}}
	for line := range strings.SplitSeq(list, "\n") {
		fields := strings.Split(line, "\t")
		i := slices.IndexFunc(modules, func(m module) bool { return m.path == fields[0] })
		if i < 0 {
			i, modules = len(modules), append(modules, module{path: fields[0], version: fields[1], files: os.DirFS(fields[2])})
		}
		modules[i].packages = append(modules[i].packages, path.Clean("."+strings.TrimPrefix(fields[3], fields[0])))
	}
	slices.SortFunc(modules[1:], func(a, b module) int { return cmp.Compare(a.path, b.path) })
	return modules, nil
}

// licences returns the archive's licences folder.
func licences(modules []module) (files []file, err error) {
	index := []byte(licencesPreface)
	for _, m := range modules {
		names, err := m.licenceFiles()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", m.path, err)
		}
		for _, name := range names {
			f, err := readNotice(m.files, name)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", m.path, err)
			}
			f.name = path.Join("licences", m.path, f.name)
			files = append(files, f)
		}
		index = fmt.Appendln(index, m.path, m.version)
	}
	return append(files, file{name: "licences/README.txt", data: index}), nil
}

// licenceFiles looks in each linked package and the folders above it, since code and fonts that a module took from elsewhere keep their own terms.
func (m module) licenceFiles() (names []string, err error) {
	folders := map[string]bool{".": true}
	for _, folder := range m.packages {
		for ; folder != "."; folder = path.Dir(folder) {
			folders[folder] = true
		}
	}
	for _, folder := range slices.Sorted(maps.Keys(folders)) {
		entries, err := fs.ReadDir(m.files, folder)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if !entry.IsDir() && (licenceName.MatchString(entry.Name()) || noticeName.MatchString(entry.Name())) {
				names = append(names, path.Join(folder, entry.Name()))
			}
		}
	}
	if !slices.ContainsFunc(names, licenceName.MatchString) {
		return nil, fmt.Errorf("version %s has no licence file", m.version)
	}
	return append(names, fontNotices[m.path]...), nil
}

// readNotice returns a text as it is, and of a font only its copyright notice.
func readNotice(files fs.FS, name string) (file, error) {
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return file{}, err
	}
	var notice string
	switch path.Ext(name) {
	case ".bdf":
		if found := bdfNotice.FindSubmatch(data); found != nil {
			notice = string(found[1])
		}
	case ".ttf":
		if font, err := sfnt.Parse(data); err == nil {
			notice, _ = font.Name(nil, sfnt.NameIDCopyright)
		}
	default:
		return file{name: name, data: data}, nil
	}
	if notice == "" {
		return file{}, fmt.Errorf("the font %s has no copyright notice", name)
	}
	return file{name: name + ".txt", data: []byte(notice + "\n")}, nil
}
