package waves

import (
	"fmt"
	"math"
	"slices"

	"crawler/internal/author/waveset"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
)

// drawCurve plots one measure of every wave. Health is on a scale of powers, where steady growth is a straight line.
func (t *Tab) drawCurve(s *shell.Shell, room gfx.Rect) {
	s.Panel(room)
	if room = room.Inset(10, 8); len(t.set.Waves) == 0 {
		s.Text("The rule can make no wave as it is.", room, ui.Small.Sized(14).In(ui.Red).Aligned(gfx.Centre))
		return
	}
	side := room.CutLeft(70, 48)
	for i, name := range [...]string{"Health", "Count", "Gold"} {
		if s.Button(name, side.Cell(i, 1, (side.H-8)/3, 4), ui.Chosen.When(i == t.plotted)).Clicked {
			t.plotted = i
		}
	}
	set := t.set
	value := func(n int) float64 {
		rest := set.Waves[n-1].Rest
		return [...]float64{rest.HP.Float(), float64(rest.Enemies), float64(set.Gold(n))}[t.plotted]
	}
	axis := room.CutBottom(14, 0)
	if room.CutTop(5, 0); t.plotted == 0 {
		s.Text("log scale", gfx.R(axis.X-42, axis.Y+2, 44, axis.H), ui.Small.Sized(9.5))
	}
	waves, width := len(set.Waves), room.W/float64(len(set.Waves))
	// A long game shows as many of its waves as there is room for.
	stride := int(math.Ceil(3 / width))
	low, high := math.Inf(1), 1.0
	for n := 1; n <= waves; n += stride {
		if v := value(n); v > 0 {
			low, high = min(low, v), max(high, v)
		}
		if boss := set.Waves[n-1].Boss.Float(); t.plotted == 0 && boss > 0 {
			low, high = min(low, boss), max(high, boss)
		}
	}
	y, lines := scaleOf(room, min(low, high), high, t.plotted == 0)
	x := func(n int) float64 { return room.X + (float64(n)-0.5)*width }
	if end := room.X + float64(set.Length())*width; set.Length() < waves {
		s.Fill(gfx.R(end, room.Y-4, room.Right()-end, room.H+4), ui.Night.Fade(0.4))
		s.Fill(gfx.R(end, room.Y-4, 1, room.H+4), ui.Green.Fade(0.7))
		s.Text("endless", gfx.R(end+4, room.Bottom()-16, room.Right()-end-6, 14), ui.Small.Sized(11).In(ui.Green.Shade(0.8)))
	}
	s.Round(gfx.Around(gfx.V(x(t.wave), room.Centre().Y-2), max(3, min(22, width)), room.H+4), 3, ui.Gold.Fade(0.18), ui.Gold.Fade(0.08))
	s.Layer(func() {
		for _, line := range lines {
			s.Fill(gfx.R(room.X, y(line), room.W, 1), ui.Muted.Fade(0.14))
			s.Text(words.Whole(waveset.Fixed(line)), gfx.R(room.X-48, y(line)-7, 44, 14), ui.Small.Sized(10.5).Aligned(gfx.Right))
		}
		for n, every := 1, int(roundStep(max(1, 22/width))); n <= waves; n++ {
			if n%every == 0 {
				s.Text(fmt.Sprint(n), gfx.R(x(n)-20, axis.Y+2, 40, axis.H), ui.Small.Sized(10.5).Aligned(gfx.Centre))
			}
		}
		var last gfx.Vec
		for n := 1; n <= waves; n += stride {
			wave, at, tint := &set.Waves[n-1], gfx.V(x(n), y(value(n))), ui.Gold
			if !set.Written(n) {
				tint = ui.Violet
			}
			if wave.Boss > 0 && t.plotted == 0 {
				s.Picture(gfx.Icon("crown"), gfx.Around(gfx.V(at.X, y(wave.Boss.Float())), 14, 14), gfx.White)
			}
			if value(n) == 0 {
				continue
			}
			if last.X > 0 {
				s.Line(last, at, 1.8, tint.Fade(0.8))
			}
			if last = at; falls(wave) {
				s.Arc(at, 6, 1.8, 1, ui.Red)
			}
			s.Pie(at, min(3.2, width/2), 1, tint)
		}
	})
	if touch := s.Touch("Curve", room); touch.Hot {
		n := max(1, min(waves, 1+int((s.Cursor().X-room.X)/width)))
		s.Tip(gfx.R(x(n)-width/2, room.Y, width, room.H), t.waveCard(n))
		if touch.Pressed || touch.Held {
			t.choose(n, none)
		}
	}
}

// scaleOf returns the height of a value in a plot, and the round values at which to rule it.
func scaleOf(plot gfx.Rect, low, high float64, powers bool) (y func(float64) float64, lines []float64) {
	if !powers {
		for step, line := roundStep(max(1, high/4)), 0.0; line <= high; line += step {
			lines = append(lines, line)
		}
		return func(v float64) float64 { return plot.Bottom() - plot.H*v/high }, lines
	}
	low, high = low/1.3, roundStep(high)
	y = func(v float64) float64 { return plot.Bottom() - plot.H*math.Log(max(v, low)/low)/math.Log(high/low) }
	var all []float64
	for line := roundStep(max(1, low)); line <= high; line = roundStep(line * 1.5) {
		all = append(all, line)
	}
	for _, line := range slices.Backward(all) {
		if len(lines) == 0 || y(line)-y(lines[len(lines)-1]) >= 15 {
			lines = append(lines, line)
		}
	}
	return y, lines
}
