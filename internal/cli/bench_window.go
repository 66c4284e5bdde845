package cli

import (
	"errors"
	"slices"
	"time"

	"crawler/components"
	"crawler/content"
	"crawler/internal/client/launch"
	"crawler/internal/lab/horde"
	"crawler/internal/play/store"
)

// frameReport is what `crawler bench --window` prints.
type frameReport struct {
	// Enemies is the number on the field at the end.
	Enemies int         `json:"enemies"`
	Towers  int         `json:"towers"`
	Ticks   int         `json:"ticks"`
	Width   int         `json:"width"`
	Height  int         `json:"height"`
	Timing  frameTiming `json:"timing"`
}

type frameTiming struct {
	Frames      int     `json:"frames"`
	Rate        float64 `json:"frames_per_second"`
	MedianFrame float64 `json:"median_frame_ms"`
	SlowFrame   float64 `json:"p99_frame_ms"`
	WorstFrame  float64 `json:"worst_frame_ms"`
	MeanRules   float64 `json:"mean_rules_ms"`
	MeanDrawing float64 `json:"mean_drawing_ms"`
}

func (a *app) benchInWindow(crowd horde.Size, ticks int, frame size) (err error) {
	options := launch.Options{Bench: &launch.Bench{Ticks: ticks}, Width: frame.width, Height: frame.height}
	if options.Store, err = store.Home(); err != nil {
		return err
	}
	if options.Library, err = content.Load(); err != nil {
		return err
	}
	if !a.shared.json {
		a.log.linef("Filling the field, and then showing %s...", counted(ticks, "tick"))
	}
	if options.Bench.Horde, err = horde.New(crowd); err != nil {
		return err
	}
	if err := a.window(options); errors.Is(err, launch.ErrNoDisplay) {
		return errors.New("there is no display to open a window on; leave out --window to time the rules alone")
	} else if err != nil {
		return err
	}
	if len(options.Bench.Frames) == 0 {
		return errors.New("the window was closed before a frame had been timed")
	}
	r := reportFrames(options.Bench)
	if a.shared.json {
		return a.out.json(r)
	}
	t := r.Timing
	a.out.linef("Horde    %d on the field, against %s, for %s", r.Enemies, counted(r.Towers, "tower"), counted(r.Ticks, "tick"))
	a.out.linef("Speed    %.1f frames a second, over %s at %dx%d", t.Rate, counted(t.Frames, "frame"), r.Width, r.Height)
	a.out.linef("Frame    median %.1f ms, 99th percentile %.1f ms, worst %.1f ms", t.MedianFrame, t.SlowFrame, t.WorstFrame)
	a.out.linef("Work     %.1f ms of rules and %.1f ms of drawing a frame; the rest is the graphics driver's", t.MeanRules, t.MeanDrawing)
	return nil
}

func reportFrames(b *launch.Bench) frameReport {
	r := frameReport{Enemies: b.Horde.Enemies(), Towers: len(b.Horde.World().All(components.Tower)), Width: b.Width, Height: b.Height}
	var whole, rules, drawing time.Duration
	var times []time.Duration
	for _, f := range b.Frames {
		r.Ticks += f.Ticks
		whole, rules, drawing, times = whole+f.Whole, rules+f.Rules, drawing+f.Drawing, append(times, f.Whole)
	}
	slices.Sort(times)
	n, ms := len(times), func(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
	r.Timing = frameTiming{
		Frames: n, Rate: float64(n) / max(whole, time.Microsecond).Seconds(),
		MedianFrame: ms(times[n/2]), SlowFrame: ms(times[n*99/100]), WorstFrame: ms(times[n-1]),
		MeanRules: ms(rules) / float64(n), MeanDrawing: ms(drawing) / float64(n),
	}
	return r
}
