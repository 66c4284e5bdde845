package edit

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"crawler/internal/format/disk"
	"crawler/internal/format/jsonfile"
)

// AssetFolder returns the folder of a pack in which a picture or a sound belongs, and "" for any other file.
func AssetFolder(name string) string {
	return map[string]string{".png": "art", ".wav": "sounds", ".ogg": "sounds"}[strings.ToLower(path.Ext(name))]
}

// CopyAsset copies a picture or a sound into the pack in a folder, and returns its path there.
// It never replaces a file: one of the same name that differs gets a number.
func CopyAsset(dir string, from fs.FS, name string) (string, error) {
	folder := AssetFolder(name)
	if folder == "" {
		return "", fmt.Errorf("%s was not copied: it is not a PNG, WAV or Ogg file", jsonfile.Quote(name))
	}
	data, err := jsonfile.ReadFS(from, name, jsonfile.MaxBytes)
	if err == nil {
		err = os.MkdirAll(filepath.Join(dir, folder), 0o777)
	}
	// The number goes before the first dot, since ".anim.png" has a meaning.
	stem, ending, _ := strings.Cut(path.Base(name), ".")
	for n, copied := 2, path.Join(folder, path.Base(name)); err == nil; n, copied = n+1, fmt.Sprintf("%s/%s_%d.%s", folder, stem, n, ending) {
		target := filepath.Join(dir, filepath.FromSlash(copied))
		if _, err = os.Lstat(target); errors.Is(err, fs.ErrNotExist) {
			return copied, disk.Write(target, data)
		} else if there, _ := jsonfile.ReadFile(target, jsonfile.MaxBytes); err == nil && bytes.Equal(there, data) {
			return copied, nil
		}
	}
	return "", fmt.Errorf("%s was not copied: %w", jsonfile.Quote(name), jsonfile.Cause(err))
}
