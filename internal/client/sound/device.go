package sound

import (
	"io"
	"time"

	"github.com/ebitengine/oto/v3"

	"crawler/internal/client/sound/synth"
)

// frameBytes is the size of a frame: two little-endian float32s.
const frameBytes = 8

// device is a way out to the speakers.
type device interface {
	// start begins to pull frames from source. It may fail, or never return.
	start(source io.Reader) (output, error)
}

// output is a device that is playing.
type output interface{ Pause() }

// The two queues between a cue and the speakers. Shorter ones run dry when a
// software renderer has every core busy.
const (
	driverQueue = 40 * time.Millisecond
	mixerQueue  = 60 * time.Millisecond
)

type otoDevice struct{}

func (otoDevice) start(source io.Reader) (output, error) {
	hushDriver()
	driver, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      synth.Rate,
		ChannelCount:    2,
		Format:          oto.FormatFloat32LE,
		BufferSize:      driverQueue,
		ApplicationName: "Crawler",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	if err := driver.Err(); err != nil {
		return nil, err
	}
	player := driver.NewPlayer(source)
	player.SetBufferSize(synth.Samples(mixerQueue.Seconds()) * frameBytes)
	player.Play()
	return player, nil
}
