package audiofile

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
)

// The fixtures are sines at half scale, 440 Hz on the left and 880 Hz on the
// right, such as: sox -n -r 48000 -c 2 stereo.ogg synth 0.3 sine 440 sine 880 vol 0.5
func fixture(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// amplitude measures how much of a frequency there is in samples at 44100 Hz.
func amplitude(samples []float32, hz float64) float64 {
	var x, y float64
	for i, s := range samples {
		sin, cos := math.Sincos(2 * math.Pi * hz * float64(i) / 44100)
		x, y = x+float64(s)*cos, y+float64(s)*sin
	}
	return 2 * math.Hypot(x, y) / float64(len(samples))
}

func TestEveryFormatDecodesToItsTone(t *testing.T) {
	for _, c := range []struct {
		name           string
		seconds, right float64
	}{
		{"u8.wav", 0.05, 440}, {"s24.wav", 0.05, 440}, {"s32.wav", 0.05, 440}, {"f32.wav", 0.05, 440},
		{"f64.wav", 0.05, 440}, {"stereo.wav", 0.05, 880}, {"mono.ogg", 0.3, 440}, {"stereo.ogg", 0.3, 880},
	} {
		f, err := Parse(fixture(t, c.name))
		if err != nil {
			t.Fatalf("%s: %v", c.name, err)
		}
		left, right := f.Decode(44100, MaxSeconds)
		if got := float64(len(left)) / 44100; math.Abs(got-c.seconds) > 0.001 || len(left) != len(right) {
			t.Errorf("%s lasts %.4f s, want %v", c.name, got, c.seconds)
		}
		if l, r := amplitude(left, 440), amplitude(right, c.right); math.Abs(l-0.5) > 0.03 || math.Abs(r-0.5) > 0.03 {
			t.Errorf("%s has tones of %.3f and %.3f, want 0.5", c.name, l, r)
		}
	}
}

// Both are 3 seconds of the stereo fixture at 44100 Hz. The granule positions of late.ogg start an hour in, and
// cut.ogg is what vcut leaves after sample 22051. The lengths are those that oggdec gives.
func TestAnOggNeedNotStartAtZero(t *testing.T) {
	for name, first := range map[string]int{"late.ogg": 0, "cut.ogg": 22051} {
		f, err := Parse(fixture(t, name))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		left, right := f.Decode(44100, MaxSeconds)
		if want := 3*44100 - first; len(left) != want || f.frames != int64(want) || f.Verify(MaxSeconds) != nil {
			t.Fatalf("%s has %d frames of %d, want %d; %v", name, len(left), f.frames, want, f.Verify(MaxSeconds))
		}
		for i := 5000; i < 5100; i++ {
			phase := 2 * math.Pi * 440 * float64(first+i) / 44100
			if math.Abs(float64(left[i])-math.Sin(phase)/2) > 0.05 || math.Abs(float64(right[i])-math.Sin(2*phase)/2) > 0.05 {
				t.Fatalf("%s is out of step at frame %d: %v and %v", name, i, left[i], right[i])
			}
		}
	}
}

func TestVerifyFindsWhatWouldEndASoundEarly(t *testing.T) {
	late := fixture(t, "late.ogg")
	if tagged, err := Parse(slices.Concat(late, []byte("TAG"), make([]byte, 125))); err != nil || tagged.Verify(MaxSeconds) != nil {
		t.Errorf("a tag after the sound is taken for damage: %v", err)
	}
	for want, data := range map[string][]byte{
		"wrong checksum": patched(late, len(late)-9, ^late[len(late)-9]),
		"several sounds": slices.Concat(late, fixture(t, "mono.ogg")),
	} {
		f, err := Parse(data)
		if err != nil {
			t.Fatal(err)
		}
		if err := f.Verify(MaxSeconds); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
		if left, _ := f.Decode(44100, MaxSeconds); len(left) < 44100 {
			t.Errorf("%s: only %d frames play", want, len(left))
		}
	}
}

func TestResamplingLeavesNoFalseTones(t *testing.T) {
	for _, c := range []struct{ rate, hz, ghost int }{{96000, 34100, 10000}, {8000, 2000, 6000}} {
		in := make([]float32, c.rate/10)
		for i := range in {
			in[i] = float32(math.Sin(2 * math.Pi * float64(c.hz*i) / float64(c.rate)))
		}
		if got := amplitude(resample(in, c.rate, 44100), float64(c.ghost)); got > 0.003 {
			t.Errorf("%d Hz sampled at %d leaves %.4f at %d Hz", c.hz, c.rate, got, c.ghost)
		}
	}
}

func patched(data []byte, at int, with ...byte) []byte {
	data = bytes.Clone(data)
	copy(data[at:], with)
	return data
}

// oggChecksum is the CRC of RFC 3533, over a page with its own checksum zeroed.
func oggChecksum(page []byte) (crc uint32) {
	for _, b := range patched(page, 22, 0, 0, 0, 0) {
		crc ^= uint32(b) << 24
		for range 8 {
			crc = crc<<1 ^ crc>>31*0x04c11db7
		}
	}
	return crc
}

// resealed mends the checksums of an Ogg file with the same pages as original.
func resealed(original, data []byte) []byte {
	for at := 0; at < len(original); {
		page, _ := oggPage(original[at:], 0)
		binary.LittleEndian.PutUint32(data[at+22:], oggChecksum(data[at:at+len(page)]))
		at += len(page)
	}
	return data
}

func TestBrokenFilesAreRefusedWithTheCause(t *testing.T) {
	wav, ogg, late := fixture(t, "stereo.wav"), fixture(t, "mono.ogg"), fixture(t, "late.ogg")
	forged := func(at int, with ...byte) []byte { return resealed(ogg, patched(ogg, at, with...)) }
	comments := bytes.Index(ogg, []byte("\x03vorbis")) + 7
	comments += 4 + int(binary.LittleEndian.Uint32(ogg[comments:]))
	slow := patched(patched(wav, 24, 0xE8, 3, 0, 0), 40, 255, 255, 255, 255) // 1000 Hz, of unknown size
	for _, c := range []struct {
		want string
		data []byte
	}{
		{"is empty", nil},
		{"neither WAV nor Ogg", []byte("ID3 an MP3, perhaps")},
		{"cut short", wav[:100]},
		{`no complete "fmt "`, wav[:12]},
		{`no "data"`, wav[:36]},
		{"no samples", patched(wav[:44], 40, 0, 0, 0, 0)},
		{"not supported", fixture(t, "alaw.wav")},
		{"3 channels", fixture(t, "three.wav")},
		{"0 channels", patched(wav, 22, 0)},
		{"rate is 0 Hz", patched(wav, 24, 0, 0)},
		{"the limit is 180", slices.Concat(slow, make([]byte, 4*1000*MaxSeconds))},
		{`"\x1b[2J"`, patched(wav[:100], 36, []byte("\x1b[2J")...)},
		{"cut short", ogg[:len(ogg)-1]},
		{"checksum", patched(ogg, len(ogg)-9, ^ogg[len(ogg)-9])},
		{"does not hold Vorbis", forged(28, []byte("OpusHead")...)},
		{"6 channels", forged(39, 6)},
		{"the limit is 180", resealed(late, patched(late, bytes.LastIndex(late, []byte(oggMagic))+10, 1))},
		{"comment header", forged(comments, 255, 255, 255, 255)},
		{"codebooks", forged(bytes.Index(ogg, []byte("BCV"))+3, 255, 255, 255, 255, 255)},
	} {
		if _, err := Parse(c.data); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want an error with %q", err, c.want)
		}
	}
}

func TestDamagedFilesAreRefusedOrDecodeInRange(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, name := range []string{"f32.wav", "u8.wav", "mono.ogg"} {
		original := fixture(t, name)
		for range 100 {
			reach := len(original) >> random.IntN(7) // the headers most often
			data := patched(original, random.IntN(reach), byte(random.Uint32()), byte(random.Uint32()))
			if name == "mono.ogg" {
				resealed(original, data)
			}
			f, err := Parse(data)
			if err != nil {
				continue
			}
			left, _ := f.Decode(f.rate, 1)
			if slices.ContainsFunc(left, func(s float32) bool { return math.IsNaN(float64(s)) || s < -1 || s > 1 }) {
				t.Fatalf("a damaged %s decodes out of range", name)
			}
		}
	}
}
