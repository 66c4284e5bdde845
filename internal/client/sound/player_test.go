package sound

import (
	"context"
	"encoding/binary"
	"io"
	"math"
	"os"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

// A call that waited for the device would deadlock the bubble, which fails the test.
func TestABadDeviceBlocksNothing(t *testing.T) {
	for name, hangs := range map[string]bool{"fails": false, "hangs": true} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				release := make(chan struct{})
				defer close(release)
				p := open(func(context.Context, io.Reader) {
					if hangs {
						<-release
					}
				})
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
		p := open(func(ctx context.Context, source io.Reader) {
			_, _ = source.Read(nil)
			sources <- source
			<-ctx.Done()
			close(paused)
		})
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

func TestALostDeviceIsTriedAgainAndPlaysNoStaleCues(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start, tries := time.Now(), make(chan time.Duration, 99)
		p := open(func(_ context.Context, source io.Reader) {
			// It works from the start until second 20, and again from 50.
			now := time.Since(start) / time.Second
			if tries <- now; now > 0 && now < 50 {
				return
			}
			samples := make([]float32, 9000)
			if err := binary.Read(source, binary.LittleEndian, samples); err != nil || math.Sqrt(power(samples)) > 1e-4 {
				t.Errorf("at second %d the device heard an RMS of %v, and %v", now, math.Sqrt(power(samples)), err)
			}
			time.Sleep(20 * time.Second)
		})
		time.Sleep(30 * time.Second)
		p.Play(Victory, 0)
		time.Sleep(30 * time.Second)
		p.Close()
		time.Sleep(time.Minute)
		var got []time.Duration
		for len(tries) > 0 {
			got = append(got, <-tries)
		}
		if want := []time.Duration{0, 21, 23, 27, 35, 43, 51}; !slices.Equal(got, want) {
			t.Errorf("it was tried at seconds %d, not %d", got, want)
		}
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
