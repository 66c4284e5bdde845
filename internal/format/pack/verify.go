package pack

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image/png"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"crawler/internal/format/audiofile"
	"crawler/internal/format/jsonfile"
)

// VerifyAsset is [Assets.Check] for an author. It decodes the whole file, which is too slow for
// every load, and refuses a path that works only on this system or only while the pack is a folder.
func (s *Stack) VerifyAsset(ref string, kind AssetKind) error {
	if err := s.Assets.Check(ref, kind); err != nil {
		return err
	}
	source, name, data, err := s.Assets.find(ref)
	switch {
	case err != nil:
		return err
	case Hidden(name):
		return errors.New("it is hidden, so it is left out when the pack is zipped or installed")
	}
	if stored := s.storedName(source, name); stored != norm.NFC.String(name) {
		return fmt.Errorf("the file is called %s, and letter case matters on Linux and in a zip", jsonfile.Quote(stored))
	}
	if kind != picture {
		sound, err := audiofile.Parse(data)
		if err != nil {
			return err
		}
		return sound.Verify(map[AssetKind]int{Sound: audiofile.MaxEffectSeconds, Ambience: audiofile.MaxSeconds}[kind])
	}
	if _, err := png.Decode(bytes.NewReader(data)); err != nil {
		return fmt.Errorf("it is a damaged PNG (%w)", err)
	}
	return checkPicture(strings.ToLower(name), data) // the window takes "a.ANIM.png" for a sheet too
}

// folderKey names one folder of one pack.
type folderKey struct {
	source *Source
	folder string
}

// storedName returns a path in the letter case that its folders list, and in composed form.
func (s *Stack) storedName(source *Source, name string) string {
	stored := "."
	for part := range strings.SplitSeq(norm.NFC.String(name), "/") {
		key := folderKey{source, stored}
		if s.listings[key] == nil {
			s.listings[key] = map[string]string{}
			names, _ := namesIn(source.files, stored) // a zip lists no folders, and has matched exactly
			for _, name := range names {
				name = norm.NFC.String(name)
				s.listings[key][name] = name
				s.listings[key]["/"+strings.ToLower(name)] = name // no name holds a slash
			}
		}
		stored = path.Join(stored, cmp.Or(s.listings[key][part], s.listings[key]["/"+strings.ToLower(part)], part))
	}
	return stored
}

// WarnOfSkippedFiles names each file of a folder or a zip that looks like JSON, but is not read.
func (s *Stack) WarnOfSkippedFiles() {
	for _, source := range s.sources {
		for _, name := range source.names {
			if slices.ContainsFunc([]string{".jsonc", ".json5", ".json.txt"}, func(ending string) bool { return strings.HasSuffix(strings.ToLower(name), ending) }) {
				s.reader.Warnf(jsonfile.WholeFile(filepath.Join(source.label, name)), "this file is skipped, because its name does not end in .json")
			}
		}
	}
}
