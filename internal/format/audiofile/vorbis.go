package audiofile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
	"math/bits"
)

// maxCodebookValues is far more than any encoder's codebooks hold in all.
const maxCodebookValues = 1 << 22

// checkVorbisHeaders refuses counts that the decoder would trust: it allocates
// whatever they say, and running out of memory cannot be recovered from.
func checkVorbisHeaders(headers [3][]byte) error {
	for i, header := range headers {
		if !bytes.HasPrefix(header, append([]byte{byte(1 + 2*i)}, "vorbis"...)) {
			return errors.New("the Ogg file does not hold Vorbis (Opus and FLAC are not supported)")
		}
		headers[i] = header[7:]
	}
	const identificationSize = 23
	if len(headers[0]) < identificationSize {
		return errors.New("the Vorbis identification header is damaged")
	}
	if !commentsFit(headers[1]) {
		return errors.New("the Vorbis comment header is damaged")
	}
	if !codebooksFit(&bitReader{data: headers[2]}) {
		return errors.New("the Vorbis codebooks are damaged")
	}
	return nil
}

func commentsFit(header []byte) bool {
	size := int64(len(header))
	if size < 8 {
		return false
	}
	countAt := 4 + int64(binary.LittleEndian.Uint32(header))
	return countAt+4 <= size && int64(binary.LittleEndian.Uint32(header[countAt:])) <= size/4
}

// codebooksFit walks the codebooks (Vorbis I, section 3.2.1), adding up their sizes.
func codebooksFit(r *bitReader) bool {
	var total int64
	for range r.read(8) + 1 {
		r.read(24) // the sync pattern
		dimensions, entries := r.read(16), r.read(24)
		total += dimensions * entries
		if dimensions == 0 || entries == 0 || total > maxCodebookValues || !skipLengths(r, entries) {
			return false
		}
		if lookup := r.read(4); lookup != 0 {
			r.at += 64 // the least value and the step
			width, values := r.read(4)+1, dimensions*entries
			if lookup == 1 {
				values = int64(math.Pow(float64(entries), 1/float64(dimensions)))
			}
			r.at += 1 + width*values
		}
	}
	return !r.overrun()
}

// skipLengths passes over the lengths of a codebook's codewords.
func skipLengths(r *bitReader, entries int64) bool {
	if ordered := r.read(1) == 1; ordered {
		r.read(5)
		for entries > 0 && !r.overrun() {
			entries -= r.read(bits.Len64(uint64(entries)))
		}
		return entries == 0
	}
	sparse := r.read(1) == 1
	for range entries {
		if !sparse || r.read(1) == 1 {
			r.at += 5
		}
	}
	return !r.overrun()
}

// bitReader reads bits, the least significant first, and zeros past the end.
type bitReader struct {
	data []byte
	at   int64
}

func (r *bitReader) overrun() bool { return r.at > 8*int64(len(r.data)) }

func (r *bitReader) read(count int) (value int64) {
	for i := range count {
		if r.at/8 < int64(len(r.data)) {
			value |= int64(r.data[r.at/8]>>(r.at%8)&1) << i
		}
		r.at++
	}
	return value
}
