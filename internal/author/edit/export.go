package edit

import (
	"archive/zip"
	"bytes"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"crawler/content"
	"crawler/internal/format/disk"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

// Export is [Snapshot.Export] of the pack as it is now.
func (p *Pack) Export(zipPath string) error { return p.Snapshot().Export(zipPath) }

// Export writes a zip that the game installs: the JSON files, pictures and sounds, and any read-me, licence or credits.
// It refuses a pack with errors. The same pack gives the same bytes.
func (s *Snapshot) Export(zipPath string) error {
	result := s.Load()
	if i := slices.IndexFunc(result.Problems, func(p Problem) bool { return !p.Warning }); i >= 0 {
		return fmt.Errorf("mend the pack's errors before you share it; the first is: %s", result.Problems[i].Message)
	}
	source, err := s.open(s.dir)
	if err != nil {
		return fmt.Errorf("cannot read %s: %w", s.dir, err)
	}
	var packed bytes.Buffer
	archive, id := zip.NewWriter(&packed), idOf(valuesOf(s.files[s.manifest]))
	for _, name := range source.Names() {
		if !shared(name) && !slices.ContainsFunc(result.Library.UsedAssets(), func(ref content.Ref) bool {
			return norm.NFC.String(string(ref)) == norm.NFC.String(id+":"+name)
		}) {
			continue
		}
		data, err := source.Read(name)
		if err != nil {
			return fmt.Errorf("cannot read %s: %w", jsonfile.Quote(name), err)
		}
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)})
		if err == nil {
			_, err = entry.Write(data)
		}
		if err != nil {
			return fmt.Errorf("cannot pack %s: %w", jsonfile.Quote(name), err)
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return disk.Write(zipPath, packed.Bytes())
}

// shared reports whether a file belongs in the zip even if no definition names it. Another pack may use a picture that this one does not.
func shared(name string) bool {
	name = strings.ToLower(path.Base(name))
	switch extension := path.Ext(name); extension {
	case ".png", ".wav", ".ogg":
		return true
	case "", ".txt", ".md":
		return slices.ContainsFunc([]string{"readme", "license", "licence", "copying", "credits", "authors", "notice", "changelog"},
			func(start string) bool { return strings.HasPrefix(name, start) })
	}
	return pack.IsDocument(name)
}
