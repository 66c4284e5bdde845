// Package pack finds the files of packs, stacks them and resolves what their
// definitions inherit. It knows the definitions only by their shapes and tags.
package pack

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"crawler/internal/format/jsonfile"
)

// The limits on a pack.
const (
	// MaxBytes is the size of all its files together, once unpacked.
	MaxBytes = 256 << 20
	// MaxFiles is the number of its files and folders.
	MaxFiles = 50_000
	// maxDefinitions is the number of its definitions.
	maxDefinitions = 20_000
)

const manifestName = "pack.json"

var (
	errPackSize  = fmt.Errorf("the pack unpacks to more than the limit of %d MiB", MaxBytes>>20)
	errFileCount = fmt.Errorf("the pack has more files than the limit of %d", MaxFiles)
)

// Source is the files of one pack. It is safe for concurrent use, and holds none of them open.
type Source struct {
	// label starts the name of each file in messages.
	label string
	// files is where its paths start. It is nil when nothing lies beside the pack.
	files fs.FS
	// names lists the files in order, with forward slashes, and manifest is one of them. A pack that is one file lists none.
	names    []string
	manifest string
	// text is that of a pack that is one file.
	text []byte
	// guessedNames is set for a zip that does not say how some of its names are encoded.
	guessedNames bool
}

// Text returns a pack that is one file with nothing beside it.
func Text(label string, data []byte) *Source {
	return &Source{label: label, text: append([]byte{}, data...)}
}

// labelOf returns what messages call one of its files.
func (s *Source) labelOf(name string) string {
	if s.text != nil {
		return s.label
	}
	return filepath.Join(s.label, name)
}

// IsManifest reports whether a file name is pack.json, in any letter case.
func IsManifest(name string) bool { return strings.EqualFold(name, manifestName) }

// IsDocument reports whether a file of a folder or a zip is read for definitions.
func IsDocument(name string) bool {
	name = strings.ToLower(name)
	return path.Ext(name) == ".json" && !strings.HasSuffix(name, ".schema.json")
}

// Hidden reports whether a path is, or lies in, something that editors and archivers leave behind.
func Hidden(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool {
		return strings.HasPrefix(part, ".") || part == "__MACOSX"
	})
}

// manifests picks the manifests among some paths: those in lower case, if there are any.
func manifests(names []string) []string {
	if exact := filter(names, func(name string) bool { return path.Base(name) == manifestName }); len(exact) > 0 {
		return exact
	}
	return filter(names, func(name string) bool { return IsManifest(path.Base(name)) })
}

func filter(names []string, keep func(string) bool) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !keep(name) })
}

// noManifest is the error for a folder or a zip that holds only these files.
func noManifest(names []string) error {
	hint := ""
	if i := slices.IndexFunc(names, misnamedManifest); i >= 0 {
		hint = fmt.Sprintf("; rename %s", jsonfile.Quote(names[i]))
	} else if documents := filter(names, IsDocument); len(documents) == 1 {
		hint = fmt.Sprintf("; if %s is the whole pack, give the path of that file", jsonfile.Quote(documents[0]))
	}
	return errors.New("there is no " + manifestName + " in it" + hint)
}

// misnamedManifest knows such names as pack.json.txt, which Notepad makes.
func misnamedManifest(name string) bool {
	return strings.HasPrefix(strings.ToLower(path.Base(name)), manifestName)
}

func withinLimits(files, bytes int64) error {
	switch {
	case files > MaxFiles:
		return errFileCount
	case bytes > MaxBytes:
		return errPackSize
	}
	return nil
}

// read returns a file that is not too large. An "ö" finds one that macOS has stored as "o" and two dots, and the reverse.
func (s *Source) read(name string) (data []byte, err error) {
	if s.files == nil {
		return nil, fs.ErrNotExist
	}
	for _, form := range slices.Compact([]string{name, norm.NFC.String(name), norm.NFD.String(name)}) {
		if data, err = jsonfile.ReadFS(s.files, form, jsonfile.MaxBytes); !errors.Is(err, fs.ErrNotExist) {
			break
		}
	}
	if err != nil && strings.Contains(err.Error(), "escapes") { // os.Root has no error value for this
		return nil, errors.New("it is a link that leaves the pack")
	}
	return data, err
}
