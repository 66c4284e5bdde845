package battle

import (
	"fmt"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/field"
	"crawler/internal/client/gfx"
	"crawler/internal/client/menus"
	"crawler/internal/client/session"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/play/match"
)

// Viewer plays a record back.
type Viewer struct {
	arena
	replay *match.Replay
	pace   session.Pace
}

// NewViewer returns the screen for a record.
func NewViewer(s *shell.Shell, record *match.Record) (*Viewer, error) {
	replay, err := record.Replay()
	if err != nil {
		return nil, err
	}
	if replay.OtherRules() {
		s.Notify("This game was recorded under other rules. The replay picks up from the stored state at each wave.", ui.Gold)
	}
	return &Viewer{arena: newArena(s, replay.World()), replay: replay, pace: session.Pace{Speed: 2}}, nil
}

// World returns the moment being shown.
func (v *Viewer) World() *ecs.World { return v.replay.World() }

// Update implements shell.Screen.
func (v *Viewer) Update(s *shell.Shell, elapsed time.Duration) {
	for ticks := v.pace.Due(elapsed); ticks > 0 && !v.replay.Done() && !v.pace.Paused; ticks-- {
		v.pace.Paused = !s.Report(nil, v.replay.Step(func(w *ecs.World) { v.observe(s, w) }))
	}
	speed, between := v.pace.Speed, v.pace.Between()
	if v.pace.Paused {
		speed = 0
	}
	if v.replay.Done() {
		between = 1
	}
	v.update(s, v.World(), elapsed, speed, between)
}

// Leave implements shell.Screen.
func (*Viewer) Leave(*shell.Shell) {}

func (v *Viewer) seek(s *shell.Shell, tick content.Tick) {
	s.Report(nil, v.replay.Seek(max(0, tick)))
	v.reset()
}

// Draw implements shell.Screen.
func (v *Viewer) Draw(s *shell.Shell) {
	s.Canvas, s.Navigable = s.Rescaled(s.Scale*s.Settings.InterfaceScale), false
	room := s.Bounds()
	top := slab(s, room.CutTop(topHeight, 0)).Inset(4, 3)
	s.Text("Replay", top.CutLeft(90, 0), ui.Heading.Sized(20).In(ui.Blue).Aligned(gfx.Centre))
	v.drawStatus(s, top, v.World(), &v.pace)
	v.drawTimeline(s, slab(s, room.CutBottom(64, 0)).Inset(8, 6))

	if v.rail.shown {
		rail := slab(s, room.CutLeft(railWidth, 0)).Inset(3, 4)
		v.rail.emblems = appendEmblems(v.rail.emblems[:0], v.World())
		v.drawEmblems(s, &rail, rail.H)
	}

	var marks field.Marks
	v.moveCamera(s, room, true)
	if e := v.view.Pick(v.World(), s.Input.Cursor); s.Over(room) && e != nil && e.Def().ID != "" {
		marks.Hovered = e
		s.Tip(gfx.Around(s.Cursor(), 36, 36), v.book.Entity(e))
	}
	v.drawField(s, room, v.World(), &marks, v.pace.Paused)
	v.drawCoins(s)
}

func (v *Viewer) drawTimeline(s *shell.Shell, r gfx.Rect) {
	const skip = 10 * content.TicksPerSecond
	leave, takeOver := r.CutRight(100, 8), r.CutRight(140, 14)
	now, end := v.World().Now(), float64(max(1, v.replay.End()))
	s.Text(words.Clock(now)+" / "+words.Clock(v.replay.End()), r.CutLeft(112, 6), ui.Strong.Aligned(gfx.Centre))
	marks, lastX := r.CutTop(16, 0).Inset(8, 0), -100.0
	for i, start := range v.replay.WaveStarts() {
		if x := marks.X + marks.W*float64(start)/end; x-lastX >= 20 {
			label := gfx.Around(gfx.V(x, marks.Centre().Y), 20, 16)
			if s.Touch(fmt.Sprintf("Wave %d", v.replay.FirstWave()+i), label).Clicked {
				v.seek(s, start)
			}
			s.Text(fmt.Sprint(v.replay.FirstWave()+i), label, ui.Small.Sized(11).Aligned(gfx.Centre))
			s.Fill(gfx.R(x-0.5, marks.Bottom(), 1, 12), ui.Muted)
			lastX = x
		}
	}
	switch at := float64(now); {
	case s.Slider("Timeline", r, &at, 0, end, 1):
		v.seek(s, content.Tick(at))
	case s.Typed(","):
		v.seek(s, now-skip)
	case s.Typed("."):
		v.seek(s, now+skip)
	}
	touch := s.Button("Take over", takeOver, ui.Primary)
	if touch.Hot {
		s.Say(takeOver, "Take over", "Play on from this moment. The score will be marked as assisted.")
	}
	if touch.Clicked {
		s.Play(v.replay.TakeOver())
	}
	if s.Button("Leave", leave, ui.Plain).Clicked || s.Key(ebiten.KeyEscape) {
		s.Go(menus.Title(s))
	}
}
