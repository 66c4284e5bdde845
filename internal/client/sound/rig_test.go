package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
	"testing"

	"crawler/internal/client/sound/effect"
	"crawler/internal/client/sound/synth"
)

// builtIn saves each test from synthesising the effects again.
var builtIn = sync.OnceValue(func() (samples []*sample) {
	for _, recipe := range effect.All() {
		samples = append(samples, makeSample(recipe.Name, nil))
	}
	return samples
})

// rig is a player whose library and mixer the test drives itself.
type rig struct {
	*Player
	mixer *mixer
}

func newRig() rig {
	p := Silent()
	p.library.waiting = nil
	for _, s := range builtIn() {
		p.library.storeSample(s)
	}
	return rig{p, newMixer(p)}
}

// settle does the library's background work.
func (r rig) settle() {
	for job := r.library.nextJob(); job != nil; job = r.library.nextJob() {
		job()
	}
}

// recording is what came out of the mixer.
type recording struct{ left, right synth.Clip }

func (r rig) record(seconds float64) recording { return r.recordWhile(seconds, func(int) {}) }

// recordWhile calls act before each block.
func (r rig) recordWhile(seconds float64, act func(block int)) recording {
	blocks := synth.Samples(seconds) / synth.Block
	out := recording{make(synth.Clip, 0, blocks*synth.Block), make(synth.Clip, 0, blocks*synth.Block)}
	for block := range blocks {
		act(block)
		r.settle()
		bus := r.mixer.mix()
		out.left, out.right = append(out.left, bus.Left[:]...), append(out.right, bus.Right[:]...)
	}
	return out
}

func power(c synth.Clip) float64 {
	var sum float64
	for _, s := range c {
		sum += float64(s * s)
	}
	return sum / float64(len(c))
}

// level is the RMS, in dB below full scale.
func (r recording) level() float64 { return 10 * math.Log10((power(r.left)+power(r.right))/2) }

func (r recording) peak() float64 { return max(r.left.Peak(), r.right.Peak()) }

// treble is the recording without the bass that small speakers lose.
func (r recording) treble() recording {
	return recording{slices.Clone(r.left).High(250), slices.Clone(r.right).High(250)}
}

// onsets counts, per second, the moments at which the power of the wave's slope
// more than doubles. It does not depend on how loud the recording is.
func (r recording) onsets() float64 {
	const window, history, rest = 512, 4, 5
	slope := make(synth.Clip, len(r.left))
	for i := 1; i < len(slope); i++ {
		slope[i] = r.left[i] + r.right[i] - r.left[i-1] - r.right[i-1]
	}
	count := 0
	for at := history * window; at+window <= len(slope); at += window {
		if power(slope[at:at+window]) > 2*power(slope[at-history*window:at]) {
			count++
			at += rest * window
		}
	}
	return float64(count) * synth.Rate / float64(len(slope))
}

// sharpest is the greatest bend in the wave: tiny for low tones, large for a click.
func (r recording) sharpest() (bend float64) {
	for _, c := range []synth.Clip{r.left, r.right} {
		for i := 2; i < len(c); i++ {
			bend = max(bend, math.Abs(float64(c[i]-2*c[i-1]+c[i-2])))
		}
	}
	return bend
}

// toneFile is a mono WAV of a cosine at half scale, so it starts with a jump.
func toneFile(hz, seconds float64) []byte {
	le := binary.LittleEndian
	file := []byte("RIFF\x00\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x44\xac\x00\x00\x88\x58\x01\x00\x02\x00\x10\x00data")
	file = le.AppendUint32(file, uint32(2*synth.Samples(seconds)))
	for i := range synth.Samples(seconds) {
		file = le.AppendUint16(file, uint16(int16(16384*math.Cos(2*math.Pi*hz*float64(i)/synth.Rate))))
	}
	return file
}

func (r rig) mustAdd(t *testing.T, name string, file []byte) {
	t.Helper()
	if err := r.Add(name, file); err != nil {
		t.Fatal(err)
	}
}

func TestTheMeasuresMeasure(t *testing.T) {
	hiss := synth.Noise(2, 1)
	if got := (recording{hiss, hiss}).onsets(); got != 0 {
		t.Errorf("steady noise has %.1f onsets a second", got)
	}
	var beats []synth.Part
	for i := range 10 {
		beats = append(beats, synth.Snare(0.15).At(0.1+0.2*float64(i), 1))
	}
	drums := synth.Mix(beats...)
	if got := (recording{drums, drums}).onsets(); math.Abs(got-5) > 0.3 {
		t.Errorf("five beats a second count as %.1f", got)
	}
	tone := synth.Sine(0.1, 200).Scale(0.5)
	tone[1047:].Scale(0.98)
	if got := (recording{tone, tone}).sharpest(); got < clickBend {
		t.Errorf("a 2%% jump in volume bends by only %.4f", got)
	}
}

// clickBend is several times the bend of the tests' tones, and less than any audible jump.
const clickBend = 0.002
