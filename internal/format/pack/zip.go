package pack

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"maps"
	"math"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"crawler/internal/format/jsonfile"
)

const (
	zipMagic = "PK"
	// maxZipIndex bounds the list of files, which archive/zip keeps whole in memory.
	maxZipIndex = 16 << 20
)

// openZip keeps the archive in memory, so that its file can be replaced while a game runs.
func openZip(label string, stream io.Reader, size int64) (*Source, error) {
	if size > MaxBytes {
		return nil, errPackSize
	}
	data, err := jsonfile.ReadAll(stream, MaxBytes)
	if err != nil {
		return nil, err
	}
	index := &limitedReaderAt{ReaderAt: bytes.NewReader(data), left: maxZipIndex}
	archive, err := zip.NewReader(index, int64(len(data)))
	if errors.Is(err, errFileCount) {
		return nil, err
	} else if archive == nil {
		return nil, fmt.Errorf("the zip is damaged (%w)", err)
	}
	index.left = noLimit
	files, guessed, err := zipFiles(archive)
	if err != nil {
		return nil, err
	}
	names := slices.Sorted(maps.Keys(files))
	manifest, err := zipManifest(names)
	if err != nil {
		return nil, err
	}
	folder, manifest := path.Split(manifest)
	inside := zipFS{}
	s := &Source{label: filepath.Join(label, folder), files: inside, manifest: manifest, guessedNames: guessed}
	for _, name := range names {
		if inner, ok := strings.CutPrefix(name, folder); ok {
			s.names, inside[inner] = append(s.names, inner), files[name]
		}
	}
	return s, nil
}

// zipFiles returns the files that are not hidden, by their cleaned names, and whether the encoding of any name was guessed.
func zipFiles(archive *zip.Reader) (files zipFS, guessed bool, err error) {
	files, total := zipFS{}, int64(0)
	for _, f := range archive.File {
		total += int64(min(f.UncompressedSize64, MaxBytes+1))
		if err := withinLimits(int64(len(archive.File)), total); err != nil {
			return nil, false, err
		}
		written := unicodeName(f)
		if !utf8.ValidString(written) { // the format's own default, which Windows Explorer writes in English
			written, _ = charmap.CodePage437.NewDecoder().String(written) // every byte has a letter
			guessed = true
		}
		switch name, inside := cleanPath(written); {
		case !inside:
			err = fmt.Errorf("the zip holds %s, a path that leaves the pack", jsonfile.Quote(written))
		case Hidden(name), f.Mode().IsDir(), strings.HasSuffix(written, `\`):
		case !f.Mode().IsRegular():
			err = fmt.Errorf("the zip holds %s, a link, which could leave the pack", jsonfile.Quote(name))
		case f.Flags&1 != 0:
			err = errors.New("the zip has a password")
		case files[name] != nil:
			err = fmt.Errorf("the zip holds %s twice", jsonfile.Quote(name))
		default:
			files[name] = f
		}
		if err != nil {
			return nil, false, err
		}
	}
	return files, guessed, nil
}

// unicodeName prefers the UTF-8 name that some archivers put beside one in a local code page (APPNOTE, section 4.6.9).
func unicodeName(f *zip.File) string {
	const unicodePath, version = 0x7075, 1
	le := binary.LittleEndian
	for extra := f.Extra; len(extra) >= 4; {
		field := extra[4:min(4+int(le.Uint16(extra[2:])), len(extra))]
		if le.Uint16(extra) == unicodePath && len(field) > 5 && field[0] == version && le.Uint32(field[1:]) == crc32.ChecksumIEEE([]byte(f.Name)) {
			return string(field[5:])
		}
		extra = extra[4+len(field):]
	}
	return f.Name
}

// zipManifest returns the outermost manifest or, in a zip of a one-file pack, that file.
func zipManifest(names []string) (string, error) {
	found := manifests(names)
	if len(found) == 0 {
		if found = filter(names, IsDocument); len(found) != 1 || slices.ContainsFunc(names, misnamedManifest) {
			return "", noManifest(names)
		}
	}
	folder := func(name string) string { return strings.TrimSuffix(name, path.Base(name)) }
	slices.SortStableFunc(found, func(a, b string) int { return strings.Compare(folder(a), folder(b)) })
	if first, last := folder(found[0]), folder(found[len(found)-1]); !strings.HasPrefix(last, first) {
		return "", fmt.Errorf("the zip holds more than one pack: %s and %s", jsonfile.Quote(first), jsonfile.Quote(last))
	}
	return found[0], nil
}

// zipFS holds files by name. A zip.Reader is an fs.FS too, but indexes every folder of every path, however deep.
type zipFS map[string]*zip.File

func (files zipFS) Stat(name string) (fs.FileInfo, error) {
	if files[name] == nil {
		return nil, fs.ErrNotExist
	}
	return files[name].FileInfo(), nil
}

// Open gives a file that fails if it unpacks to more than its stated size.
func (files zipFS) Open(name string) (fs.File, error) {
	info, err := files.Stat(name)
	if err != nil {
		return nil, err
	}
	contents, err := files[name].Open()
	return zipFile{contents, info}, err
}

type zipFile struct {
	io.ReadCloser
	info fs.FileInfo
}

func (f zipFile) Stat() (fs.FileInfo, error) { return f.info, nil }

// limitedReaderAt gives only so many bytes, until left is set to noLimit.
type limitedReaderAt struct {
	io.ReaderAt
	left int
}

const noLimit = math.MaxInt

func (r *limitedReaderAt) ReadAt(p []byte, offset int64) (int, error) {
	if r.left != noLimit {
		if r.left -= len(p); r.left < 0 {
			return 0, errFileCount
		}
	}
	return r.ReaderAt.ReadAt(p, offset)
}
