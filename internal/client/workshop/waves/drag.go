package waves

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/content"
	"crawler/internal/author/waveset"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/maps"
)

// A drag moves in steps of so many seconds.
const (
	timeStep     = 0.5
	intervalStep = 0.05
	maxSeconds   = 3600
)

type dragKind uint8

const (
	still dragKind = iota
	moving
	stretching
	adding
	reordering
)

// drag is what the pointer holds. The pack is changed only when it lets go.
type drag struct {
	kind dragKind
	// index is that of the group, or the number of the wave.
	index int
	group content.Group
	// grip is how far the pointer was from the group's start, or from its knob.
	grip float64
	// away is set once the pointer has gone too far for a click, and dropped in the frame in which it lets go.
	away, dropped bool
	// placed is set while the timeline shows where the group would go.
	placed bool
	// counting is set while the pointer rests on the selected group, whose count then takes the wheel.
	counting bool
}

func (d *drag) follow(s *shell.Shell) {
	const slop = 4
	if d.dropped || s.Inert || d.kind != still && s.Key(ebiten.KeyEscape) {
		*d = drag{}
	}
	if d.kind != still {
		d.away, d.dropped, d.placed = d.away || s.Dragged() > slop, !s.Input.Down, false
	}
}

func (d *drag) is(kind dragKind) bool { return d.kind == kind && d.away }

func secondsOf(s content.Seconds) float64 { return maps.Fixed(s).Float() }

func snapped(seconds, step float64) content.Seconds {
	return content.Seconds(waveset.Fixed(max(0, min(maxSeconds, math.Round(seconds/step)*step))))
}

func (t *Tab) countOf(g content.Group) int { return max(0, g.Count.InWave(t.wave).Int()) }

// endOf returns when a group's last enemy comes.
func (t *Tab) endOf(g content.Group) float64 {
	return secondsOf(g.Delay) + secondsOf(g.Interval)*float64(max(0, t.countOf(g)-1))
}

// held returns the group in hand as it would be if it were dropped now, and whether it can be dropped on the timeline.
func (t *Tab) held(s *shell.Shell, l *layout, view gfx.Rect) (content.Group, bool) {
	g, at := t.drag.group, l.timeAt(s.Cursor().X-t.drag.grip)
	if t.drag.is(stretching) {
		length, count := max(0, at-secondsOf(g.Delay)), t.countOf(g)
		if (s.Input.Shift || count < 2) && !g.Count.Computed() {
			g.Count = whole(min(content.MaxWaveEnemies, 1+int(math.Round(length/max(intervalStep, secondsOf(g.Interval))))))
		} else if count > 1 {
			g.Interval = snapped(length/float64(count-1), intervalStep/float64(1+4*min(1, count/20)))
		}
		return g, true
	}
	if !t.drag.is(moving) && !t.drag.is(adding) || !view.Inset(-gap, -ruler).Has(s.Cursor()) {
		return g, false
	}
	// A group that is only taken to another entry keeps a delay that is off the steps.
	if t.drag.kind == adding || math.Abs(at-secondsOf(g.Delay)) > timeStep/2 {
		g.Delay = snapped(at, timeStep)
	}
	if len(l.lanes) > 1 {
		g.Entry = l.laneAt(s.Cursor().Y).entry
	}
	return g, true
}

// drop writes what a drag on the timeline has done.
func (t *Tab) drop(s *shell.Shell, g content.Group) {
	switch {
	case t.drag.kind == stretching:
		s.Report(nil, t.set.SetGroup("Stretch a group", t.wave, t.drag.index, g))
	case t.drag.kind == adding || s.Input.Ctrl:
		t.add(s, g)
	default:
		s.Report(nil, t.set.SetGroup("Move a group", t.wave, t.drag.index, g))
	}
}

// drawDragged draws a group that is held off the timeline, and gives it to the wave in the list that it is dropped on.
func (t *Tab) drawDragged(s *shell.Shell) {
	d := &t.drag
	if d.placed || !d.is(moving) && !d.is(adding) {
		return
	}
	s.Glow(s.Cursor(), 26, 26, ui.Gold.Fade(0.35))
	s.Picture(t.pictureOf(d.group.Enemy), gfx.Around(s.Cursor(), 44, 44), gfx.White)
	switch to := t.pointed; {
	case !d.dropped || to == 0:
	case d.kind == adding || s.Input.Ctrl:
		t.choose(to, none)
		t.add(s, d.group)
	case to != t.wave && s.Report(nil, t.set.SendGroup(t.wave, d.index, to)):
		t.choose(to, len(t.set.Groups(to)))
	}
}
