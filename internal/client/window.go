package client

import (
	"math"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/shell"
)

// window joins the shell to Ebitengine.
type window struct {
	shell      *shell.Shell
	update     func(*shell.Shell, time.Duration)
	afterFrame func(*shell.Shell)
	last       time.Time
	crash      error

	// turn is held while the shell is in use, since the system's call to end comes from another goroutine.
	turn   chan struct{}
	ended  atomic.Bool
	ending sync.Once
	// result is what the program ends with.
	result error
}

// use runs one half of a frame, unless the game has crashed or ended, and reports whether it goes on.
func (w *window) use(run func()) bool {
	w.turn <- struct{}{}
	defer func() { <-w.turn }()
	if w.crash != nil || w.ended.Load() || w.shell.Quitting {
		return false
	}
	w.crash = w.shell.Guard(run)
	return true
}

// end saves all that is unsaved, between frames and without waiting for another. Any goroutine may call it.
func (w *window) end(frozen bool) {
	w.ending.Do(func() {
		w.ended.Store(true)
		// A frame that waits on a frozen window never ends. It is inside Ebitengine, so the game is whole.
		var stuck <-chan time.Time
		if frozen {
			stuck = time.After(2 * time.Second)
		}
		select {
		case w.turn <- struct{}{}:
			defer func() { <-w.turn }()
		case <-stuck:
		}
		if w.result = w.crash; w.result == nil {
			w.result = w.shell.Finish()
		}
	})
}

func (w *window) Update() error {
	now := time.Now()
	if ebiten.IsWindowBeingClosed() {
		w.use(w.shell.AskToQuit)
	}
	if !w.use(func() { w.update(w.shell, now.Sub(w.last)) }) {
		return ebiten.Termination
	}
	w.last = now
	return nil
}

func (w *window) Draw(screen *ebiten.Image) {
	w.use(func() {
		w.shell.Draw(screen)
		w.afterFrame(w.shell)
	})
}

// LayoutF draws in the device's own pixels, so that nothing is stretched.
func (*window) LayoutF(width, height float64) (float64, float64) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	return max(1, math.Round(width*scale)), max(1, math.Round(height*scale))
}

// DrawFinalScreen copies the frame as it is, which is cheaper than the usual filtered blend.
func (*window) DrawFinalScreen(screen ebiten.FinalScreen, frame *ebiten.Image, fit ebiten.GeoM) {
	screen.DrawImage(frame, &ebiten.DrawImageOptions{GeoM: fit, Blend: ebiten.BlendCopy})
}

// Layout is never called, since there is LayoutF.
func (*window) Layout(width, height int) (int, int) { return width, height }
