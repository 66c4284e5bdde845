package client

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/content"
	"crawler/internal/client/field"
	"crawler/internal/client/gfx"
	"crawler/internal/client/launch"
	"crawler/internal/client/session"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
)

// benchScreen plays the horde at the game's own pace, draws it as often as it can, and times each frame.
type benchScreen struct {
	*launch.Bench
	view *field.View
	pace session.Pace
	left int
	// frame is the one being made. Its whole time is known only when the next begins.
	frame  launch.Frame
	timing bool
}

func newBenchScreen(bench *launch.Bench) *benchScreen {
	ebiten.SetVsyncEnabled(false)
	view := field.New(bench.Horde.World(), field.Mute{})
	// The figures must not depend on the player's settings.
	view.Options = field.Options{Brightness: 1, Flashes: true, DamageNumbers: true}
	return &benchScreen{Bench: bench, view: view, pace: session.Pace{Speed: 1}, left: bench.Ticks}
}

func (b *benchScreen) Update(s *shell.Shell, elapsed time.Duration) {
	if b.timing {
		b.frame.Whole = elapsed
		b.Frames = append(b.Frames, b.frame)
	}
	// The clock starts once the ground is painted.
	b.timing = b.left > 0 && (b.timing || b.view.Sharp())
	if s.Quitting = s.Quitting || b.left == 0; !b.timing {
		return
	}
	b.frame = launch.Frame{Ticks: min(b.left, b.pace.Due(elapsed))}
	start := time.Now()
	for range b.frame.Ticks {
		b.Horde.Step()
		b.view.Observe(b.Horde.World())
	}
	b.left -= b.frame.Ticks
	b.frame.Rules = time.Since(start)
	b.view.Advance(elapsed.Seconds(), 1, b.pace.Between())
}

func (b *benchScreen) Draw(s *shell.Shell) {
	start, room := time.Now(), s.Bounds()
	top := room.CutTop(36, 0)
	s.Slab(top, 3)
	top = top.Inset(14, 0)
	s.Text(words.Count(b.Horde.Enemies())+" enemies", top, ui.Strong)
	s.Text(words.Count(int(ebiten.ActualFPS()+0.5))+" frames a second", top, ui.Strong.In(ui.Gold).Aligned(gfx.Centre))
	s.Text(words.Clock(content.Tick(b.left))+" left. Esc ends it now.", top, ui.Body.Aligned(gfx.Right))
	b.view.Draw(s.Canvas, room.Scale(s.Scale), b.Horde.World(), &field.Marks{})
	size := s.Target().Bounds().Size()
	b.Width, b.Height, b.frame.Drawing = size.X, size.Y, time.Since(start)
	s.Quitting = s.Quitting || s.Key(ebiten.KeyEscape)
}

func (*benchScreen) Leave(*shell.Shell) {}
