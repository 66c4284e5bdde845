package audiofile

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
)

// wavEncoding is the format tag of a WAV file.
type wavEncoding uint16

const (
	wavInteger    wavEncoding = 1
	wavFloat      wavEncoding = 3
	wavExtensible wavEncoding = 0xFFFE
)

func parseWAV(data []byte) (*File, error) {
	format, sound, err := wavChunks(data[12:])
	if err != nil {
		return nil, err
	}
	le := binary.LittleEndian
	f := &File{data: data, channels: int(le.Uint16(format[2:])), rate: int(le.Uint32(format[4:]))}
	encoding, bits := wavEncoding(le.Uint16(format)), int(le.Uint16(format[14:]))
	if encoding == wavExtensible && len(format) >= 26 {
		encoding = wavEncoding(le.Uint16(format[24:]))
	}
	sample := wavSampler(encoding, bits)
	if sample == nil {
		return nil, fmt.Errorf("the WAV encoding (format %d, %d bits) is not supported; use 8, 16, 24 or 32-bit PCM, or float", encoding, bits)
	}
	if err := f.checkLayout(); err != nil {
		return nil, err
	}
	width := bits / 8
	f.frames = int64(len(sound) / (width * f.channels))
	f.read = func(frames int) ([]float32, error) {
		samples := make([]float32, frames*f.channels)
		for i := range samples {
			samples[i] = sample(sound[i*width:])
		}
		return samples, nil
	}
	if err := f.checkLength(MaxSeconds); err != nil {
		return nil, err
	}
	return f, nil
}

// wavChunks finds the format and the sound among a file's chunks.
func wavChunks(rest []byte) (format, sound []byte, err error) {
	// Programs that write to a pipe cannot know the size, and put at least this.
	const unknownSize = 0x7FFF0000
	for len(rest) >= 8 && (format == nil || sound == nil) {
		id, size := string(rest[:4]), int64(binary.LittleEndian.Uint32(rest[4:]))
		rest = rest[8:]
		if id == "data" && size >= unknownSize {
			size = int64(len(rest))
		}
		if size > int64(len(rest)) {
			return nil, nil, fmt.Errorf("the WAV file is cut short: its %+q chunk has %d of %d bytes", id, len(rest), size)
		}
		switch id {
		case "fmt ":
			format = rest[:size]
		case "data":
			sound = rest[:size]
		}
		rest = rest[min(int(size+size%2), len(rest)):]
	}
	if len(format) < 16 {
		return nil, nil, errors.New(`the WAV file has no complete "fmt " chunk`)
	}
	if sound == nil {
		return nil, nil, errors.New(`the WAV file has no "data" chunk`)
	}
	return format, sound, nil
}

// wavSampler returns what reads one sample, or nil for an unsupported encoding.
func wavSampler(encoding wavEncoding, bits int) func([]byte) float32 {
	le := binary.LittleEndian
	switch {
	case encoding == wavInteger && bits == 8:
		return func(b []byte) float32 { return (float32(b[0]) - 128) / 128 }
	case encoding == wavInteger && bits == 16:
		return func(b []byte) float32 { return float32(int16(le.Uint16(b))) / (1 << 15) }
	case encoding == wavInteger && bits == 24:
		return func(b []byte) float32 { return float32(int32(int8(b[2]))<<16|int32(le.Uint16(b))) / (1 << 23) }
	case encoding == wavInteger && bits == 32:
		return func(b []byte) float32 { return float32(int32(le.Uint32(b))) / (1 << 31) }
	case encoding == wavFloat && bits == 32:
		return func(b []byte) float32 { return math.Float32frombits(le.Uint32(b)) }
	case encoding == wavFloat && bits == 64:
		return func(b []byte) float32 { return float32(math.Float64frombits(le.Uint64(b))) }
	}
	return nil
}
