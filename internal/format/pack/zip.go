package pack

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"crawler/internal/format/jsonfile"
)

const (
	zipMagic = "PK"
	// maxZipIndex bounds the list of files, which archive/zip keeps whole in memory.
	maxZipIndex = 16 << 20
)

// openZip keeps the archive in memory, so that its file can be replaced while a game runs.
func openZip(label string, file io.ReaderAt, size int64) (*Source, error) {
	if size > MaxBytes {
		return nil, errPackSize
	}
	// A first look at the index alone refuses a bad archive before it is read.
	if _, err := zipFiles(&rationed{file, maxZipIndex}, size); err != nil {
		return nil, err
	}
	data := make([]byte, size)
	if _, err := file.ReadAt(data, 0); err != nil {
		return nil, err
	}
	files, err := zipFiles(bytes.NewReader(data), size)
	if err != nil {
		return nil, err
	}
	folder, err := wrapper(files)
	s := &Source{label: filepath.Join(label, folder)}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if inner, ok := strings.CutPrefix(name, folder); ok {
			s.names = append(s.names, inner)
		}
	}
	s.open = func(name string) (io.ReadCloser, int64, error) {
		f := files[folder+name]
		if f == nil {
			return nil, 0, fs.ErrNotExist
		}
		// archive/zip fails a file that unpacks to more than its stated size.
		contents, err := f.Open()
		return contents, int64(f.UncompressedSize64), err
	}
	return s, err
}

// zipFiles returns the files that are not hidden, by their cleaned names.
func zipFiles(data io.ReaderAt, size int64) (map[string]*zip.File, error) {
	archive, err := zip.NewReader(data, size)
	if errors.Is(err, errFileCount) {
		return nil, err
	} else if archive == nil {
		return nil, fmt.Errorf("the zip is damaged (%w)", err)
	}
	files, total := map[string]*zip.File{}, int64(0)
	for _, f := range archive.File {
		total += int64(min(f.UncompressedSize64, MaxBytes+1))
		if err := withinLimits(int64(len(archive.File)), total); err != nil {
			return nil, err
		}
		name, inside := cleanPath(f.Name)
		switch {
		case !inside:
			return nil, fmt.Errorf("the zip holds %s, a path that leaves the pack", jsonfile.Quote(f.Name))
		case Hidden(name), f.Mode().IsDir(), strings.HasSuffix(f.Name, `\`):
		case !f.Mode().IsRegular():
			return nil, fmt.Errorf("the zip holds %s, a link, which could leave the pack", jsonfile.Quote(name))
		case f.Flags&1 != 0:
			return nil, errors.New("the zip has a password")
		case files[name] != nil:
			return nil, fmt.Errorf("the zip holds %s twice", jsonfile.Quote(name))
		default:
			files[name] = f
		}
	}
	return files, nil
}

// wrapper returns the folder that holds the outermost manifest, with its slash.
func wrapper(files map[string]*zip.File) (string, error) {
	var folders []string
	for name := range files {
		if folder, base := path.Split(name); base == manifestName {
			folders = append(folders, folder)
		}
	}
	slices.Sort(folders)
	if len(folders) == 0 {
		return "", errNoPack
	}
	if last := folders[len(folders)-1]; !strings.HasPrefix(last, folders[0]) {
		return "", fmt.Errorf("the zip holds more than one pack: %s and %s", jsonfile.Quote(folders[0]), jsonfile.Quote(last))
	}
	return folders[0], nil
}

// rationed is a reader that gives only so many bytes.
type rationed struct {
	io.ReaderAt
	left int
}

func (r *rationed) ReadAt(p []byte, offset int64) (int, error) {
	if r.left -= len(p); r.left < 0 {
		return 0, errFileCount
	}
	return r.ReaderAt.ReadAt(p, offset)
}
