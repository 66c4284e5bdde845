package pack

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"io/fs"
	"path"
	"slices"
	"strings"

	"crawler/internal/format/audiofile"
)

// MaxPictureSide is the most pixels that a picture may have along either side.
const MaxPictureSide = 4096

const (
	pngMagic   = "\x89PNG\r\n\x1a\n"
	pngEnd     = "IEND\xae\x42\x60\x82"
	animSuffix = ".anim.png"
	animSide   = 4
)

// AssetKind is the value of an asset tag.
type AssetKind string

// The kinds of asset. An ambience is a sound that may be long.
const (
	picture  AssetKind = "picture"
	Sound    AssetKind = "sound"
	Ambience AssetKind = "ambience"
)

// Assets holds the packs of a stack by id. Of two with one id, the later is asked first.
type Assets map[string][]*Source

// Read returns the file that a "pack:path" names. A picture is checked again, as it may have changed on disk.
func (a Assets) Read(ref string) ([]byte, error) {
	_, _, data, err := a.find(ref)
	if err == nil && bytes.HasPrefix(data, []byte(pngMagic)) {
		err = checkPicture(ref, data)
	}
	if err != nil {
		return nil, err
	}
	return data, nil
}

// Check looks at the structure of the file that a "pack:path" names, without decoding it.
func (a Assets) Check(ref string, kind AssetKind) error {
	_, _, data, err := a.find(ref)
	if err != nil {
		return err
	}
	if kind != picture {
		_, err = audiofile.Parse(data)
		return err
	}
	return checkPicture(ref, data)
}

// find returns the pack that has a file, and the file's path and contents.
func (a Assets) find(ref string) (*Source, string, []byte, error) {
	id, name, _ := strings.Cut(ref, ":")
	name, inside := cleanPath(name)
	if !inside {
		return nil, "", nil, errors.New("the path leaves its pack")
	}
	for _, source := range slices.Backward(a[id]) {
		if data, err := source.read(name); !errors.Is(err, fs.ErrNotExist) {
			return source, name, data, err
		}
	}
	return nil, "", nil, fs.ErrNotExist
}

// cleanPath turns a path into its shortest form with forward slashes, and reports whether it stays in its pack.
func cleanPath(name string) (string, bool) {
	name = path.Clean(strings.ReplaceAll(name, `\`, "/"))
	drive := len(name) > 1 && name[1] == ':'
	return name, !drive && !path.IsAbs(name) && name != ".." && !strings.HasPrefix(name, "../")
}

func checkPicture(name string, data []byte) error {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	switch {
	case !bytes.HasPrefix(data, []byte(pngMagic)):
		return errors.New("it is not a PNG")
	case err != nil:
		return fmt.Errorf("it is a damaged PNG (%w)", err)
	case config.Width > MaxPictureSide || config.Height > MaxPictureSide:
		return fmt.Errorf("it is %d×%d pixels; the limit is %d×%[3]d", config.Width, config.Height, MaxPictureSide)
	case bytes.LastIndex(data, []byte(pngEnd)) < 0:
		return errors.New("the PNG file is cut short")
	case strings.HasSuffix(name, animSuffix) && (config.Width%animSide != 0 || config.Height%animSide != 0):
		return fmt.Errorf("it is %d×%d pixels, but a %s holds 4×4 frames, so both sides must divide by 4", config.Width, config.Height, animSuffix)
	}
	return nil
}
