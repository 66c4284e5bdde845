package author

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"crawler/internal/format/disk"
)

//go:generate rsvg-convert --width 128 --height 128 --output starter/art/toadstool.png toadstool.svg

// What a game of the starter pack is played with.
const (
	StarterMap       = "glade"
	StarterCharacter = "warden"
)

const (
	// defaultID is the id in the embedded manifest, which stays when a folder's name gives none.
	defaultID = "my-pack"
	// maxIDLength is in letters, and well within what the loader takes.
	maxIDLength = 40
)

//go:embed starter
var embedded embed.FS

// WriteStarter makes the starter pack in a folder that is new, or holds only hidden files, such as .git.
// It never overwrites a file, and returns the names of those that it wrote.
func WriteStarter(dir string) ([]string, error) {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	files, err := contents(IDFor(filepath.Base(absolute)))
	if err != nil {
		return nil, err
	}
	if err := RequireEmpty(dir); err != nil {
		return nil, err
	}
	var names []string
	for _, f := range files {
		if err := create(filepath.Join(dir, f.name), f.data); err != nil {
			return nil, err
		}
		names = append(names, f.name)
	}
	return names, nil
}

type file struct {
	name string
	data []byte
}

func contents(id string) ([]file, error) {
	var files []file
	err := fs.WalkDir(embedded, "starter", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := embedded.ReadFile(path)
		if entry.Name() == "pack.json" {
			data = bytes.ReplaceAll(data, []byte(defaultID), []byte(id))
		}
		files = append(files, file{strings.TrimPrefix(path, "starter/"), data})
		return err
	})
	return append(files, file{SchemaFile, []byte(schema)}), err
}

// IDFor makes a pack's id from its folder's name. The id needs no escaping in JSON.
func IDFor(folder string) string {
	words := strings.FieldsFunc(folder, func(r rune) bool { return r != '_' && !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) })
	letters := []rune(strings.Join(words, "-"))
	id := string(letters[:min(len(letters), maxIDLength)])
	if id == "" || id == "base" {
		return defaultID
	}
	return id
}

// RequireEmpty refuses a folder that holds more than hidden files: even files that would not be overwritten, since any JSON among them would join the pack.
func RequireEmpty(dir string) error {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return errors.New("it is a file; name a new or empty folder")
	}
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if i := slices.IndexFunc(entries, func(e fs.DirEntry) bool { return !strings.HasPrefix(e.Name(), ".") }); i >= 0 {
		return fmt.Errorf("it already holds %q; name a new or empty folder", entries[i].Name())
	}
	return nil
}

func create(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return disk.Write(path, data)
}
