package client

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	json "github.com/goccy/go-json"

	"crawler/components"
	"crawler/content"
	"crawler/internal/client/field"
	"crawler/internal/client/launch"
	"crawler/internal/client/shell"
	"crawler/internal/play/match"
)

// A study runs inside the game's process, in the place of the player and the clock.
// studyVariable names it, and it leaves its findings in the probe's file.
const studyVariable = "CRAWLER_TEST_STUDY"

var studies = map[string]func(launch.Options) (findings any, err error){
	"start": studyStart, "field": studyField, "stalls": studyStalls, "monkey": studyMonkey, "fault": studyFault(false), "foreseen fault": studyFault(true),
}

func runStudy(name, file string, o launch.Options) error {
	findings, err := studies[name](o)
	if err != nil {
		return err
	}
	data, err := json.Marshal(findings)
	if err != nil {
		return err
	}
	return os.WriteFile(file, data, 0o600)
}

// finish runs the game until it ends by itself, and returns all that it printed.
func (d *driver) finish(limit time.Duration, env []string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(d.Context(), limit)
	defer cancel()
	var output bytes.Buffer
	game := exec.CommandContext(ctx, os.Args[0], args...)
	game.Env, game.Stdout, game.Stderr = slices.Concat(d.env, env), &output, &output
	err := game.Run()
	return output.String(), err
}

// study runs a study in `crawler play`, and returns what the game printed.
func (d *driver) study(name string, findings any, flags ...string) string {
	d.Helper()
	output, err := d.finish(5*patience+d.longer, []string{studyVariable + "=" + name}, append([]string{"play", "--size", fmt.Sprintf("%dx%d", d.width, d.height)}, flags...)...)
	if err != nil {
		d.Fatalf("%v\n%s", err, output)
	}
	data, err := os.ReadFile(d.probeFile())
	d.must(err)
	d.must(json.Unmarshal(data, findings))
	return output
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// The field's study lets effects and caches fill, and then measures some frames, each of one tick.
const (
	warmFrames     = 30
	measuredFrames = 15
)

// fieldFindings has an entry for each measured frame.
type fieldFindings struct {
	Enemies, Allocations, Milliseconds []float64
	Picture                            []byte
}

// bareField is a screen with nothing but the field on it.
type bareField struct {
	fieldFindings
	game  *match.Match
	view  *field.View
	frame int
}

func studyField(o launch.Options) (any, error) {
	game, err := o.Resume.Resume()
	if err != nil {
		return nil, err
	}
	f := &bareField{game: game}
	err = Direct(o, func(s *shell.Shell, _ time.Duration) {
		if f.view == nil {
			f.view = field.New(game.World(), s.Speaker)
			f.view.Options = s.FieldOptions()
			s.Swap(f)
		}
	}, func(*shell.Shell) {})
	return f.fieldFindings, err
}

func (*bareField) Update(*shell.Shell, time.Duration) {}
func (*bareField) Leave(*shell.Shell)                 {}

func (f *bareField) Draw(s *shell.Shell) {
	w, playing := f.game.World(), f.view.Sharp()
	if playing {
		f.frame++
		f.game.Step()
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	start := workDone()
	if playing {
		f.view.Observe(w)
		f.view.Advance(1.0/content.TicksPerSecond, 1, 0.5)
	}
	f.view.Draw(s.Canvas, s.Rescaled(1).Bounds(), w, &field.Marks{Lanes: []int{0}, Hovered: w.Hero(), Incoming: []field.Party{{Entry: 1, Count: 8}}})
	took := workDone() - start
	runtime.ReadMemStats(&after)
	switch {
	case f.frame > warmFrames+measuredFrames:
		picture := image.NewRGBA(s.Target().Bounds())
		s.Target().ReadPixels(picture.Pix)
		var file bytes.Buffer
		_ = png.Encode(&file, picture)
		f.Picture, s.Quitting = file.Bytes(), true
	case f.frame > warmFrames:
		f.Enemies = append(f.Enemies, float64(len(w.All(components.Enemy))))
		f.Allocations = append(f.Allocations, float64(after.Mallocs-before.Mallocs))
		f.Milliseconds = append(f.Milliseconds, took.Seconds()*1000)
	}
}

// BenchmarkField gives the processor time that the field costs the frame's goroutine, as the median of its frames.
func BenchmarkField(b *testing.B) {
	for _, enemies := range []int{100, 1000, 10_000} {
		b.Run(fmt.Sprint(enemies), func(b *testing.B) {
			d, save := newDriver(b, 1280, 720, 1), crowdSave(b, enemies)
			var found fieldFindings
			for b.Loop() {
				d.study("field", &found, "--load", save)
			}
			if *shotsFolder != "" {
				d.must(os.WriteFile(filepath.Join(*shotsFolder, fmt.Sprintf("crowd-%d.png", enemies)), found.Picture, 0o600))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(found.Enemies), "enemies")
			b.ReportMetric(median(found.Milliseconds), "ms/frame")
			b.ReportMetric(median(found.Allocations), "allocs/frame")
		})
	}
}
