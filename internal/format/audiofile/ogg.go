package audiofile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math/bits"

	"github.com/jfreymuth/oggvorbis"
	"github.com/jfreymuth/vorbis"
)

const (
	oggMagic      = "OggS"
	oggHeaderSize = 27
	oggLastPage   = 4 // a flag
)

func parseOgg(data []byte) (*File, error) {
	headers, frames, err := scanOgg(data)
	if err != nil {
		return nil, err
	}
	if err := checkVorbisHeaders(headers); err != nil {
		return nil, err
	}
	decoder, err := readVorbisHeaders(headers)
	if err != nil {
		return nil, err
	}
	f := &File{data: data, rate: decoder.SampleRate(), channels: decoder.Channels(), frames: frames}
	f.read = func(frames int) []float32 { return readVorbis(data, frames*f.channels) }
	if err := f.checkLayout(); err != nil {
		return nil, err
	}
	if err := f.checkLength(); err != nil {
		return nil, err
	}
	return f, nil
}

// scanOgg checks every page, and returns the first three packets and the length.
func scanOgg(data []byte) (headers [3][]byte, frames int64, err error) {
	packet := 0
	for number := 1; ; number++ {
		page, err := oggPage(data, number)
		if err != nil {
			return headers, 0, err
		}
		sizes := page[oggHeaderSize:][:page[oggHeaderSize-1]]
		body := page[oggHeaderSize+len(sizes):]
		for _, size := range sizes {
			if packet == len(headers) {
				break
			}
			headers[packet], body = append(headers[packet], body[:size]...), body[size:]
			if size < 255 {
				packet++
			}
		}
		if page[5]&oggLastPage != 0 {
			return headers, int64(binary.LittleEndian.Uint64(page[6:])), nil
		}
		data = data[len(page):]
	}
}

// oggPage returns the page at the start of data, if it is whole and undamaged.
func oggPage(data []byte, number int) ([]byte, error) {
	size := oggHeaderSize
	if len(data) >= size {
		size += int(data[size-1])
		for _, segment := range data[oggHeaderSize:min(size, len(data))] {
			size += int(segment)
		}
	}
	if size > len(data) {
		return nil, fmt.Errorf("the Ogg file is cut short at page %d", number)
	}
	if string(data[:4]) != oggMagic || oggChecksum(data[:size]) != binary.LittleEndian.Uint32(data[22:]) {
		return nil, fmt.Errorf("the Ogg file is damaged: page %d fails its checksum", number)
	}
	return data[:size], nil
}

// oggChecksum is the usual CRC-32 with its bits mirrored and no inversions, over
// the page with its own checksum zeroed.
func oggChecksum(page []byte) uint32 {
	mirrored := make([]byte, len(page))
	for i, b := range page {
		mirrored[i] = bits.Reverse8(b)
	}
	clear(mirrored[22:26])
	return bits.Reverse32(^crc32.Update(^uint32(0), crc32.IEEETable, mirrored))
}

// readVorbisHeaders guards the decoder, which panics on some bad input.
func readVorbisHeaders(headers [3][]byte) (decoder *vorbis.Decoder, err error) {
	defer func() {
		if recover() != nil || err != nil {
			err = errors.New("the Vorbis headers are damaged")
		}
	}()
	decoder = new(vorbis.Decoder)
	return decoder, errors.Join(decoder.ReadHeader(headers[0]), decoder.ReadHeader(headers[1]), decoder.ReadHeader(headers[2]))
}

// readVorbis decodes up to count samples. Damage that the checksums did not
// show ends the sound early.
func readVorbis(data []byte, count int) (samples []float32) {
	defer func() { _ = recover() }()
	reader, err := oggvorbis.NewReader(bytes.NewBuffer(data))
	samples = make([]float32, 0, count)
	for n := 0; err == nil && len(samples) < count; samples = samples[:len(samples)+n] {
		n, err = reader.Read(samples[len(samples):count])
	}
	return samples
}
