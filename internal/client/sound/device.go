package sound

import (
	"context"
	"io"
	"os"
	"os/exec"
	"time"

	"github.com/ebitengine/oto/v3"

	"crawler/internal/client/sound/synth"
)

// oto opens the device once in a process's life, and any error is final. So a second
// copy of the program holds the device, and is started afresh when that is lost.
// It asks for each block with a byte on its output, and reads the block from its input.
const outputFlag = "--sound-output"

const (
	// frameBytes is the size of a frame: two little-endian float32s.
	frameBytes = 8
	blockBytes = synth.Block * frameBytes
)

// The two queues between a cue and the speakers. Shorter ones run dry when a
// software renderer has every core busy.
const (
	driverQueue = 40 * time.Millisecond
	mixerQueue  = 60 * time.Millisecond
)

// hangLimit is how long a device may ask for nothing before it counts as lost.
const hangLimit = 10 * time.Second

// device plays frames from source, and returns when it is lost or ctx ends.
type device func(ctx context.Context, source io.Reader)

// systemDevice is the game's end of the output process.
func systemDevice(ctx context.Context, source io.Reader) {
	program, err := os.Executable()
	if err != nil {
		return
	}
	ctx, kill := context.WithCancel(ctx)
	defer kill()
	// Its standard error leads nowhere, since ALSA fills that with complaints when there is no card.
	process := exec.CommandContext(ctx, program, outputFlag)
	process.SysProcAttr = withoutConsole()
	blocks, inErr := process.StdinPipe()
	requests, outErr := process.StdoutPipe()
	if inErr != nil || outErr != nil || process.Start() != nil {
		return
	}
	watchdog, block := time.AfterFunc(hangLimit, kill), make([]byte, blockBytes)
	defer watchdog.Stop()
	for err == nil {
		if _, err = requests.Read(block[:1]); err == nil {
			watchdog.Reset(hangLimit)
			_, _ = io.ReadFull(source, block) // The mixer never fails.
			_, err = blocks.Write(block)
		}
	}
	kill()
	_ = process.Wait() // Whatever ended it, the cure is to try again.
}

// RunIfOutputProcess must be called at the start of main. In the copy of the program that holds the device, it never returns.
func RunIfOutputProcess() {
	if len(os.Args) != 2 || os.Args[1] != outputFlag {
		return
	}
	// The input is always read, so that this process ends with the game even if the driver hangs.
	blocks, arriving := io.Pipe()
	go func() {
		_, _ = io.Copy(arriving, os.Stdin)
		os.Exit(0)
	}()
	if hasDevice() {
		playUntilLost(&requester{requests: os.Stdout, blocks: blocks})
	}
	os.Exit(1)
}

func playUntilLost(source io.Reader) {
	driver, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      synth.Rate,
		ChannelCount:    2,
		Format:          oto.FormatFloat32LE,
		BufferSize:      driverQueue,
		ApplicationName: "Crawler",
	})
	if err != nil {
		return
	}
	if <-ready; driver.Err() != nil {
		return
	}
	player := driver.NewPlayer(source)
	player.SetBufferSize(synth.Samples(mixerQueue.Seconds()) * frameBytes)
	for player.Play(); driver.Err() == nil && player.Err() == nil; {
		time.Sleep(time.Second / 4)
	}
}

// requester asks for a block only when the last is used up, so that no sound waits in the pipe.
type requester struct {
	requests io.Writer
	blocks   io.Reader
	unread   int
}

func (r *requester) Read(into []byte) (int, error) {
	if r.unread == 0 {
		if _, err := r.requests.Write([]byte{0}); err != nil {
			return 0, err
		}
		r.unread = blockBytes
	}
	n, err := io.ReadFull(r.blocks, into[:min(len(into), r.unread)])
	r.unread -= n
	return n, err
}
