// Package sound synthesises, mixes and plays the game's music and effects.
//
// No call waits for the device or for synthesis. With no device, or one that
// hangs, a Player prints nothing, and is silent until there is one that works.
package sound

import (
	"bytes"
	"context"
	"io"
	"math"
	"slices"
	"sync"
	"time"

	"crawler/internal/format/audiofile"
)

// Player plays scenes and effects. It is safe for concurrent use.
type Player struct {
	library *library
	stop    context.CancelFunc

	mu     sync.Mutex // held only to copy orders, never while mixing
	orders orders
	staged bool // whether SetScore has been called
}

// orders is what the game has asked of the mixer.
type orders struct {
	scene          scene
	music, effects float32 // gains
	cues           []cue   // at most one of a name
}

// cue is a request to play an effect.
type cue struct {
	sample *sample
	pan    float64
}

// Open returns a player on the system's sound device, which it opens in the background,
// and again whenever it is missing or lost. The program must have called RunIfOutputProcess.
func Open() *Player { return open(systemDevice) }

// Silent returns a player that has no device and synthesises nothing.
func Silent() *Player {
	return &Player{library: newLibrary(), stop: func() {}, orders: orders{music: 1, effects: 1}}
}

// The wait before the device is tried again doubles from the first of these to the second.
const minRetry, maxRetry = time.Second, 8 * time.Second

func open(play device) *Player {
	p := Silent()
	ctx, stop := context.WithCancel(context.Background())
	p.stop = stop
	// Nothing is synthesised until a device asks for sound.
	synthesise := sync.OnceFunc(func() { go p.library.serve(ctx) })
	go func() {
		for wait := minRetry; ctx.Err() == nil; wait = min(2*wait, maxRetry) {
			began := time.Now()
			play(ctx, &lazyReader{open: func() io.Reader {
				synthesise()
				p.take(nil) // The cues that fell due in the silence are stale.
				return newMixer(p)
			}})
			if time.Since(began) > maxRetry {
				wait = minRetry
			}
			select {
			case <-time.After(wait):
			case <-ctx.Done():
			}
		}
	}()
	return p
}

// lazyReader opens its source at the first read.
type lazyReader struct {
	open   func() io.Reader
	source io.Reader
}

func (r *lazyReader) Read(into []byte) (int, error) {
	if r.source == nil {
		r.source = r.open()
	}
	return r.source.Read(into)
}

// Close stops the sound. The player stays safe to call.
func (p *Player) Close() { p.stop() }

// SetVolumes sets the volumes, each from 0 to 1; all start at 1. Ambience
// counts as music.
func (p *Player) SetVolumes(master, music, effects float64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.orders.music = loudness(master) * loudness(music)
	p.orders.effects = loudness(master) * loudness(effects)
}

// loudness turns a slider into a gain, such that half way sounds about half as loud.
func loudness(volume float64) float32 { return float32(math.Pow(clamp(volume, 0, 1), 1.5)) }

// clamp limits x to a range that includes 0, which stands in for NaN.
func clamp(x, low, high float64) float64 {
	if math.IsNaN(x) {
		return 0
	}
	return min(max(x, low), high)
}

// SetScene is SetScore with only the built-in music.
func (p *Player) SetScene(ambience string, mood Mood) { p.SetScore(Score{Ambience: ambience}, mood) }

// SetScore says what should be heard now, and cross-fades if that has changed.
// It is cheap enough to call every frame.
func (p *Player) SetScore(score Score, mood Mood) {
	now := scene{score, mood}
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.staged || p.orders.scene != now {
		p.orders.scene, p.staged = now, true
		p.library.want(now.pieces())
	}
}

// Play sounds an effect, panned from -1 (left) to 1 (right). An unknown name is
// silent. Call it for every event: repeats are thinned and varied, and when
// the voices run out, important cues displace lesser ones.
func (p *Player) Play(name string, pan float64) {
	s := p.library.sample(name)
	if s == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if !slices.ContainsFunc(p.orders.cues, func(c cue) bool { return c.sample.name == name }) {
		p.orders.cues = append(p.orders.cues, cue{s, clamp(pan, -1, 1)})
	}
}

// Add makes a WAV or Ogg Vorbis file playable under name, as an effect, music or an
// ambience, in place of whatever had that name. It checks the file at once and
// decodes it in the background.
func (p *Player) Add(name string, file []byte) error {
	parsed, err := audiofile.Parse(bytes.Clone(file))
	if err != nil {
		return err
	}
	p.library.add(name, parsed)
	return nil
}

// take hands the orders to the mixer, and with them the waiting cues, which it
// copies into spare.
func (p *Player) take(spare []cue) orders {
	p.mu.Lock()
	defer p.mu.Unlock()
	taken := p.orders
	taken.cues = append(spare[:0], taken.cues...)
	p.orders.cues = p.orders.cues[:0]
	return taken
}
