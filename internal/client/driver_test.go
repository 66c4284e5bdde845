package client

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	json "github.com/goccy/go-json"

	"crawler/internal/client/gfx"
)

// patience bounds every wait. It is a limit on hanging, not a measure of speed.
const patience = 90 * time.Second

// driver works the real window, on a display of its own, with the mouse and keys.
type driver struct {
	testing.TB
	env    []string
	folder string
	// size is the display's, in pixels, and scale the device's.
	width, height int
	scale         float64
	server, game  *exec.Cmd
	exited        chan struct{}
	output        bytes.Buffer
	// asks and sights are the ends of the game's probe.
	asks   io.Writer
	sights chan []byte
	// rest is how long the game waits to be asked for a frame. Drawing frames that nobody reads would be most of the tests' cost.
	rest time.Duration
	// longer is added to the time that a study may take.
	longer time.Duration
	sight
}

func needs(tb testing.TB, programs ...string) {
	tb.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err == nil && runtime.GOOS == "linux" {
			continue
		}
		if os.Getenv("CI") != "" {
			tb.Fatalf("the window tests cannot run: %s is missing", program)
		}
		tb.Skipf("the window tests need %s, on Linux", program)
	}
}

func newDriver(tb testing.TB, width, height int, scale float64) *driver {
	tb.Helper()
	needs(tb, "Xvfb", "xdotool", "xrdb")
	t, isTest := tb.(*testing.T)
	if isTest {
		t.Parallel()
	}
	d := &driver{TB: tb, folder: tb.TempDir(), width: width, height: height, scale: scale, rest: 50 * time.Millisecond}
	server := exec.Command("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", fmt.Sprintf("%dx%dx24", width, height))
	out, err := server.StdoutPipe()
	d.must(err)
	d.must(server.Start())
	d.server = server
	tb.Cleanup(func() {
		d.kill()
		_ = server.Process.Signal(os.Interrupt)
		_ = server.Wait()
	})
	number, err := bufio.NewReader(out).ReadString('\n')
	d.must(err)
	d.env = append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(number), "CRAWLER_HOME="+filepath.Join(d.folder, "home"),
		probeVariable+"="+d.probeFile(),
		// There is no sound device, whatever the machine has.
		"ALSA_CONFIG_PATH="+os.DevNull, "PULSE_SERVER=unix:"+filepath.Join(d.folder, "no-sound"))
	if isTest {
		// On a small window, Mesa's threads cost more than they share.
		d.env = append(d.env, "LP_NUM_THREADS=0")
	}
	resources := filepath.Join(d.folder, "resources")
	d.must(os.WriteFile(resources, fmt.Appendf(nil, "Xft.dpi: %.0f\n", 96*scale), 0o600))
	d.run("xrdb", "-nocpp", "-merge", resources)
	return d
}

func (d *driver) probeFile() string { return filepath.Join(d.folder, "findings.json") }

func (d *driver) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *driver) run(program string, args ...string) {
	d.Helper()
	command := exec.Command(program, args...)
	command.Env = d.env
	if out, err := command.CombinedOutput(); err != nil {
		d.Fatalf("%s %v: %v\n%s", program, args, err, out)
	}
}

// start starts the game, and does not wait for its window.
func (d *driver) start(args ...string) {
	d.Helper()
	d.kill()
	d.output.Reset()
	game, exited, sights := exec.Command(os.Args[0], args...), make(chan struct{}), make(chan []byte, 1)
	game.Env, game.Stdout, game.Stderr = slices.Concat(d.env, []string{restVariable + "=" + d.rest.String()}), &d.output, &d.output
	asks, err := game.StdinPipe()
	d.must(err)
	answers, answering, err := os.Pipe()
	d.must(err)
	game.ExtraFiles = []*os.File{answering}
	d.must(errors.Join(game.Start(), answering.Close()))
	d.game, d.exited, d.asks, d.sights, d.sight = game, exited, asks, sights, sight{}
	go func() {
		_ = game.Wait()
		close(exited)
	}()
	go func() {
		for lines := bufio.NewReader(answers); ; {
			line, err := lines.ReadBytes('\n')
			if err != nil {
				_ = answers.Close()
				return
			}
			sights <- line
		}
	}()
}

// open starts the game so that its window fills the display.
func (d *driver) open(args ...string) {
	d.Helper()
	d.start(append(args, "--size", fmt.Sprintf("%.0fx%.0f", float64(d.width)/d.scale, float64(d.height)/d.scale))...)
	d.until("the window opens", func() bool { return d.Frame > 2 })
	d.point(gfx.V(float64(d.width)/2, 2))
}

func (d *driver) kill() {
	if d.game != nil {
		_ = d.game.Process.Kill()
		<-d.exited
		d.game = nil
	}
}

// awaitExit expects the game to end by itself, cleanly and in silence.
func (d *driver) awaitExit() {
	d.Helper()
	select {
	case <-d.exited:
	case <-time.After(patience):
		d.Fatal("the game did not quit")
	}
	if !d.game.ProcessState.Success() || d.output.Len() > 0 {
		d.Fatalf("the game ended with %v and printed %q", d.game.ProcessState, d.output.String())
	}
}

// A frame that is asked for moves the game on by this much at least, and in a long wait by up to the most that a game takes at once.
const shortStep, longStep = time.Second / 30, time.Second / 4

// frame has the game draw a frame that begins after this call, and reads what is on it.
func (d *driver) frame(what string, step time.Duration) {
	d.Helper()
	_, _ = fmt.Fprintln(d.asks, int64(step)) // If the game has ended, that is reported below.
	select {
	case line := <-d.sights:
		d.sight = sight{}
		d.must(json.Unmarshal(line, &d.sight))
	case <-d.exited:
		d.Fatalf("waiting until %s, the game ended:\n%s", what, d.output.String())
	case <-time.After(patience):
		d.Fatalf("waiting until %s, the game drew no frame", what)
	}
}

// until asks for frames until a condition holds. They grow longer, so that a wave
// is soon over, and further apart, so that work in the background has the processor.
func (d *driver) until(what string, holds func() bool) {
	d.Helper()
	for waited, deadline := time.Duration(0), time.Now().Add(patience); !holds(); waited++ {
		if time.Now().After(deadline) {
			d.Fatalf("gave up waiting until %s; the window shows %+v", what, d.sight)
		}
		time.Sleep(min(waited*time.Millisecond/4, d.rest))
		d.frame(what, min(shortStep*(1+waited), longStep))
	}
}

// settle draws the frame that takes the last input, the one that shows what it did, and one to spare.
func (d *driver) settle() {
	d.Helper()
	for range 3 {
		d.frame("the input is taken", shortStep)
	}
}

func (d *driver) input(args ...string) {
	d.Helper()
	d.run("xdotool", args...)
	d.settle()
}

func (d *driver) point(p gfx.Vec) {
	d.Helper()
	d.run("xdotool", "mousemove", strconv.Itoa(int(p.X)), strconv.Itoa(int(p.Y)))
	// The game asks where the pointer is, so no event can be late.
	d.frame("the pointer has moved", shortStep)
}

// spot waits for the first widget whose name starts so, and returns its middle.
func (d *driver) spot(name string) (centre gfx.Vec) {
	d.Helper()
	d.until("there is a widget called "+name, func() bool {
		for _, spot := range d.Spots {
			if strings.HasPrefix(spot.Name, name) {
				centre = spot.Rect.Centre()
				return true
			}
		}
		return false
	})
	return centre
}

func (d *driver) tile(x, y int) gfx.Vec {
	return d.Corner.Move(float64(x)*d.Corner.W, float64(y)*d.Corner.H).Centre()
}

// aim points, and waits until a press there is a click of its own.
func (d *driver) aim(p gfx.Vec) {
	d.Helper()
	d.point(p)
	d.until("no double click is awaited", func() bool { return !d.DoubleClick })
}

func (d *driver) clickAt(p gfx.Vec) {
	d.Helper()
	d.aim(p)
	d.input("click", "1")
}

func (d *driver) click(names ...string) {
	d.Helper()
	for _, name := range names {
		d.clickAt(d.spot(name))
	}
}

func (d *driver) drag(points ...gfx.Vec) {
	d.Helper()
	d.aim(points[0])
	d.input("mousedown", "1")
	for _, p := range points[1:] {
		d.point(p)
	}
	d.input("mouseup", "1")
}

func (d *driver) keys(keys ...string) {
	d.Helper()
	for _, key := range keys {
		d.input("key", key)
	}
}
