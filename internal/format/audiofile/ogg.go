package audiofile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/jfreymuth/oggvorbis"
)

const (
	oggMagic      = "OggS"
	oggHeaderSize = 27
	oggLastPage   = 4 // a flag
)

// oggLayout is what the pages' headers say of the first stream in a file.
type oggLayout struct {
	headers [3][]byte
	// opening is the file up to the first page that gives samples, and rest is what follows the stream.
	opening, rest []byte
	// The granule positions count frames up to the end of the opening, and of the stream. They need not count from 0.
	openingGranule, lastGranule int64
}

func parseOgg(data []byte) (*File, error) {
	layout, err := scanOgg(data)
	if err != nil {
		return nil, err
	}
	if err := checkVorbisHeaders(layout.headers); err != nil {
		return nil, err
	}
	// The identification header: Vorbis I, section 4.2.2.
	f := &File{data: data, channels: int(layout.headers[0][11]), rate: int(binary.LittleEndian.Uint32(layout.headers[0][12:]))}
	if err := f.checkLayout(); err != nil {
		return nil, err
	}
	opening, err := decodeVorbis(layout.opening, maxOpeningSamples)
	if err != nil {
		return nil, err
	}
	// A piece of a longer stream starts above 0. One that starts below 0 has samples to drop (Vorbis I, section A.2).
	start := layout.openingGranule*int64(f.channels) - int64(len(opening))
	skip := int(min(max(-start, 0), int64(len(opening))))
	f.frames = layout.lastGranule - max(start, 0)/int64(f.channels)
	f.read = func(frames int) ([]float32, error) {
		samples, err := decodeVorbis(data[:len(data)-len(layout.rest)], skip+frames*f.channels)
		if err == nil && bytes.HasPrefix(layout.rest, []byte(oggMagic)) {
			err = errors.New("the Ogg file holds several sounds, and only the first would play")
		}
		return samples[min(skip, len(samples)):], err
	}
	if err := f.checkLength(MaxSeconds); err != nil {
		return nil, err
	}
	return f, nil
}

// maxOpeningSamples is what two pages of 255 packets can give, in stereo and at the largest block size.
const maxOpeningSamples = 2 * 255 * 4096 * 2

// scanOgg walks the pages. The decoder checks their checksums as it comes to them.
func scanOgg(data []byte) (layout oggLayout, err error) {
	const firstSamples = len(layout.headers) + 2 // the first packet of sound gives none
	packets, rest := 0, data
	for number := 1; ; number++ {
		page, err := oggPage(rest, number)
		if err != nil {
			return layout, err
		}
		sizes := page[oggHeaderSize:][:page[oggHeaderSize-1]]
		body := page[oggHeaderSize+len(sizes):]
		for _, size := range sizes {
			if packets < len(layout.headers) {
				layout.headers[packets], body = append(layout.headers[packets], body[:size]...), body[size:]
			}
			if size < 255 {
				packets++
			}
		}
		rest = rest[len(page):]
		granule, last := int64(binary.LittleEndian.Uint64(page[6:])), page[5]&oggLastPage != 0
		if layout.opening == nil && (packets >= firstSamples || last) {
			layout.opening, layout.openingGranule = data[:len(data)-len(rest)], granule
		}
		if last {
			layout.rest, layout.lastGranule = rest, granule
			return layout, nil
		}
	}
}

// oggPage returns the page at the start of data, if it is whole.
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
	if string(data[:4]) != oggMagic {
		return nil, fmt.Errorf("the Ogg file is damaged at page %d", number)
	}
	return data[:size], nil
}

// decodeVorbis returns up to count samples: with an error, those before the damage.
func decodeVorbis(data []byte, count int) (samples []float32, err error) {
	defer func() {
		if recover() != nil { // the decoder panics on some bad input
			err = errors.New("the Ogg file is damaged")
		}
	}()
	reader, err := oggvorbis.NewReader(bytes.NewBuffer(data))
	buffer := make([]float32, 1<<14)
	for n := 0; err == nil && len(samples) < count; samples = append(samples, buffer[:n]...) {
		n, err = reader.Read(buffer)
	}
	if samples = samples[:min(len(samples), count)]; err != nil && (reader == nil || !errors.Is(err, io.EOF)) {
		return samples, fmt.Errorf("the Ogg file is damaged (%w)", err)
	}
	return samples, nil
}
