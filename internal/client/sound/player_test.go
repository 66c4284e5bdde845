package sound

import (
	"encoding/binary"
	"errors"
	"io"
	"math"
	"os"
	"testing"
	"testing/synctest"
)

type deviceFunc func(source io.Reader) (output, error)

func (f deviceFunc) start(source io.Reader) (output, error) { return f(source) }

type outputFunc func()

func (f outputFunc) Pause() { f() }

// A call that waited for the device would deadlock the bubble, which fails the test.
func TestABadDeviceBlocksNothing(t *testing.T) {
	for name, start := range map[string]func(hang func()) (output, error){
		"fails":                             func(func()) (output, error) { return nil, errors.New("no sound card") },
		"hangs at start":                    func(hang func()) (output, error) { hang(); return nil, errors.New("too late") },
		"never reads, and hangs at the end": func(hang func()) (output, error) { return outputFunc(hang), nil },
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				release := make(chan struct{})
				defer close(release)
				p := open(deviceFunc(func(io.Reader) (output, error) { return start(func() { <-release }) }))
				synctest.Wait()
				useHard(t, p)
				p.Close()
				synctest.Wait()
				useHard(t, p)
				p.Close()
			})
		})
	}
	useHard(t, Silent())
}

func useHard(t *testing.T, p *Player) {
	t.Helper()
	p.SetVolumes(1, 0.5, 0.5)
	for i := range 1000 {
		p.SetScene("crypt", Mood(i%4))
		p.Play(Hit, 0)
		if err := p.Add("mine", toneFile(100+float64(i), 0.001)); err != nil {
			t.Fatal(err)
		}
	}
	p.library.mu.Lock()
	defer p.library.mu.Unlock()
	if cues, waiting := len(p.take(nil).cues), len(p.library.waiting); cues > 1 || waiting > len(Effects())+1 {
		t.Errorf("%d cues and %d jobs piled up", cues, waiting)
	}
}

func TestADeviceHearsAPacksOggUntilClose(t *testing.T) {
	ogg, err := os.ReadFile("../../format/audiofile/testdata/stereo.ogg")
	if err != nil {
		t.Fatal(err)
	}
	synctest.Test(t, func(t *testing.T) {
		sources, paused := make(chan io.Reader, 1), make(chan struct{})
		p := open(deviceFunc(func(source io.Reader) (output, error) {
			sources <- source
			return outputFunc(func() { close(paused) }), nil
		}))
		if err := p.Add("pack:beep", ogg); err != nil {
			t.Fatal(err)
		}
		clear(ogg) // the caller may reuse its bytes
		synctest.Wait()
		p.Play("pack:beep", 0)
		samples := make([]float32, 20001) // not a whole number of blocks
		if err := binary.Read(<-sources, binary.LittleEndian, samples); err != nil {
			t.Fatal(err)
		}
		if rms := math.Sqrt(power(samples)); rms < 0.2 || rms > 0.5 {
			t.Errorf("the device got an RMS of %.3f", rms)
		}
		p.Close()
		<-paused
	})
}

func TestAddRefusesAFileThatIsCutShort(t *testing.T) {
	good := toneFile(440, 0.01)
	for size := range len(good) + 1 {
		if err := Silent().Add("x", good[:size]); (err == nil) != (size == len(good)) {
			t.Fatalf("%d of %d bytes: Add says %v", size, len(good), err)
		}
	}
}

func TestTheShortestFilePlays(t *testing.T) {
	t.Parallel()
	r := newRig()
	r.mustAdd(t, "speck", toneFile(440, 0.00002))
	r.Play("speck", 0)
	if peak := r.hear("speck", Build, 0.1).peak(); peak > ceiling || math.IsNaN(peak) {
		t.Errorf("peak %v", peak)
	}
}
