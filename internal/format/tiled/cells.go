package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	json "github.com/goccy/go-json"
	"github.com/klauspost/compress/zstd"

	"crawler/internal/format/jsonfile"
	"crawler/maps"
)

const (
	// maxCells bounds the cells of all layers and painting objects together: 16 layers of the largest map.
	maxCells = 16 * maps.MaxSide * maps.MaxSide
	// farthest is how many tiles from the origin anything may lie.
	farthest = 1 << 24
	gidBytes = 4
)

var errTooMuchData = errors.New("its data unpacks to more cells than it has room for")

// gid numbers a tile across all tilesets. 0 is an empty cell.
type gid uint32

// upright drops the four bits that flip and turn a tile.
func (g gid) upright() gid { return g & 0x0fffffff }

// block is a decoded rectangle of cells.
type block struct {
	corner maps.Tile
	width  int
	cells  []gid
}

// cellReader decodes the layers of one file, within one budget.
type cellReader struct {
	spent int
	zstd  *zstd.Decoder
}

func (r *cellReader) spend(cells int) error {
	if r.spent += cells; r.spent > maxCells {
		return fmt.Errorf("the layers have too many cells in all: the limit is %d", maxCells)
	}
	return nil
}

func (r *cellReader) close() {
	if r.zstd != nil {
		r.zstd.Close()
	}
}

// read returns a layer's cells, or none if it is not a tile layer.
func (r *cellReader) read(l *layer, infinite bool) ([]block, error) {
	encoding, compression, chunks := l.Encoding, l.Compression, l.Chunks
	whole := chunk{Width: l.Width, Height: l.Height, Data: l.Data}
	if l.Cells != nil {
		encoding, compression, chunks = l.Cells.Encoding, l.Cells.Compression, l.Cells.Chunks
		whole.Text, whole.Tiles = l.Cells.Text, l.Cells.Tiles
	}
	blank := len(whole.Data) == 0 && len(whole.Tiles) == 0 && strings.TrimSpace(whole.Text) == ""
	if len(chunks) == 0 && (!blank || l.Cells != nil && !infinite) {
		chunks = []chunk{whole}
	}
	var blocks []block
	for _, c := range chunks {
		if err := r.admit(c); err != nil {
			return nil, err
		}
		cells, err := r.decode(c, encoding, compression)
		if err != nil {
			return nil, err
		}
		if len(cells) != c.Width*c.Height {
			return nil, fmt.Errorf("it has %d cells, but %d×%d needs %d", len(cells), c.Width, c.Height, c.Width*c.Height)
		}
		blocks = append(blocks, block{maps.Tile{X: c.X, Y: c.Y}, c.Width, cells})
	}
	return blocks, nil
}

// admit refuses a chunk by its size and place, before any of it is unpacked.
func (r *cellReader) admit(c chunk) error {
	if err := checkSize(c.Width, c.Height); err != nil {
		return err
	}
	if min(c.X, c.Y) < -farthest || max(c.X, c.Y) > farthest {
		return fmt.Errorf("a chunk lies more than %d tiles from the origin", farthest)
	}
	return r.spend(c.Width * c.Height)
}

func checkSize(width, height int) error {
	if min(width, height) < 1 || max(width, height) > maps.MaxSide {
		return fmt.Errorf("it is %d×%d tiles; it must be from 1×1 to %d×%d", width, height, maps.MaxSide, maps.MaxSide)
	}
	return nil
}

func (r *cellReader) decode(c chunk, encoding, compression string) ([]gid, error) {
	switch {
	case encoding == "base64":
		if len(c.Data) > 0 && json.Unmarshal(c.Data, &c.Text) != nil {
			return nil, errors.New("its base64 data is not a string")
		}
		return r.decodeBase64(c.Text, compression, c.Width*c.Height)
	case encoding != "" && encoding != "csv":
		return nil, fmt.Errorf("unknown encoding %s; use csv or base64", jsonfile.Quote(encoding))
	case len(c.Data) > 0:
		return decodeCSV(strings.Trim(string(c.Data), "[]"))
	case encoding == "csv":
		return decodeCSV(c.Text)
	}
	cells := make([]gid, len(c.Tiles))
	for i, cell := range c.Tiles {
		cells[i] = cell.GID
	}
	return cells, nil
}

func decodeCSV(list string) ([]gid, error) {
	var cells []gid
	for word := range strings.FieldsFuncSeq(list, func(letter rune) bool { return letter == ',' || letter <= ' ' }) {
		n, err := strconv.ParseUint(word, 10, 32)
		if err != nil {
			return nil, fmt.Errorf("%s is not the number of a tile", jsonfile.Quote(word))
		}
		cells = append(cells, gid(n))
	}
	return cells, nil
}

func (r *cellReader) decodeBase64(encoded, compression string, count int) ([]gid, error) {
	packed, err := base64.StdEncoding.DecodeString(strings.NewReplacer(" ", "", "\t", "").Replace(encoded))
	if err != nil {
		return nil, fmt.Errorf("its data is damaged: %w", err)
	}
	data, err := r.unpack(packed, compression, count*gidBytes)
	if err != nil {
		return nil, err
	}
	cells := make([]gid, len(data)/gidBytes)
	for i := range cells {
		cells[i] = gid(binary.LittleEndian.Uint32(data[i*gidBytes:]))
	}
	return cells, nil
}

// unpack stops as soon as the data passes the size that is expected.
func (r *cellReader) unpack(packed []byte, compression string, size int) (data []byte, err error) {
	var stream io.Reader
	switch compression {
	case "":
		data = packed
	case "zlib":
		stream, err = zlib.NewReader(bytes.NewReader(packed))
	case "gzip":
		stream, err = gzip.NewReader(bytes.NewReader(packed))
	case "zstd":
		data, err = r.unpackZstd(packed, size)
	default:
		return nil, fmt.Errorf("unknown compression %s; use zlib, gzip or zstd", jsonfile.Quote(compression))
	}
	if err == nil && stream != nil {
		data, err = io.ReadAll(io.LimitReader(stream, int64(size)+1))
	}
	switch {
	case len(data) > size || errors.Is(err, zstd.ErrDecoderSizeExceeded):
		return nil, errTooMuchData
	case err != nil:
		return nil, fmt.Errorf("its %s data is damaged: %w", compression, err)
	}
	return data, nil
}

func (r *cellReader) unpackZstd(packed []byte, size int) (data []byte, err error) {
	if r.zstd == nil {
		if r.zstd, err = zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecodeAllCapLimit(true)); err != nil {
			return nil, err
		}
	}
	return r.zstd.DecodeAll(packed, make([]byte, 0, size))
}
