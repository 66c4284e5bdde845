// Package audiofile checks and decodes the WAV and Ogg Vorbis files of packs.
package audiofile

import (
	"bytes"
	"errors"
	"fmt"
)

// The limits on a file.
const (
	MaxSeconds = 180
	// MaxEffectSeconds is how much of a file is played as an effect.
	MaxEffectSeconds = 10
	minRate          = 1000
	maxRate          = 384000
)

// File is a sound file whose structure has been checked.
type File struct {
	data           []byte
	rate, channels int
	frames         int64
	// read returns the first frames, interleaved, from -1 to 1. With an error it returns those before the damage.
	read func(frames int) ([]float32, error)
}

// Parse checks a file without decoding all its sound. The File keeps data.
func Parse(data []byte) (*File, error) {
	switch {
	case len(data) == 0:
		return nil, errors.New("the sound file is empty")
	case len(data) >= 12 && string(data[:4]) == "RIFF" && string(data[8:12]) == "WAVE":
		return parseWAV(data)
	case bytes.HasPrefix(data, []byte(oggMagic)):
		return parseOgg(data)
	}
	return nil, errors.New("the sound file is neither WAV nor Ogg Vorbis")
}

// Verify decodes the whole sound, and reports the damage that would end it early, or that it lasts longer than will be played.
func (f *File) Verify(seconds int) error {
	if err := f.checkLength(seconds); err != nil {
		return err
	}
	_, err := f.read(int(f.frames))
	return err
}

// Equal reports whether two files have the same contents.
func (f *File) Equal(other *File) bool { return bytes.Equal(f.data, other.data) }

func (f *File) checkLayout() error {
	if f.channels != 1 && f.channels != 2 {
		return fmt.Errorf("the sound has %d channels; use mono or stereo", f.channels)
	}
	if f.rate < minRate || f.rate > maxRate {
		return fmt.Errorf("the sample rate is %d Hz; use %d to %d", f.rate, minRate, maxRate)
	}
	return nil
}

func (f *File) checkLength(limit int) error {
	if f.frames <= 0 {
		return errors.New("the sound has no samples")
	}
	if seconds := float64(f.frames) / float64(f.rate); seconds > float64(limit) {
		return fmt.Errorf("the sound lasts %.1f seconds; the limit is %d", seconds, limit)
	}
	return nil
}

// Decode returns at most the first seconds of the sound, at the given rate, as
// two separate slices of one length.
func (f *File) Decode(rate, seconds int) (left, right []float32) {
	samples, _ := f.read(int(min(f.frames, int64(seconds*f.rate)))) // what is whole still plays
	left = resample(channel(samples, 0, f.channels), f.rate, rate)
	if f.channels == 1 {
		return left, append([]float32(nil), left...)
	}
	return left, resample(channel(samples, 1, f.channels), f.rate, rate)
}

// channel picks one channel out of interleaved samples. It mends values that
// are out of range, since one NaN would silence the reverb for good.
func channel(samples []float32, which, channels int) []float32 {
	picked := make([]float32, len(samples)/channels)
	for i := range picked {
		if s := samples[i*channels+which]; s > 1e-12 || s < -1e-12 {
			picked[i] = min(max(s, -1), 1)
		}
	}
	return picked
}
