package client

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"testing"
	"time"

	"crawler/internal/client/battle"
	"crawler/internal/client/launch"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
)

// startVariable holds the time at which the game's process was asked for, in nanoseconds.
const startVariable = "CRAWLER_TEST_START"

// studyStart times the way to the title, and from the click on Begin to the battle, by the clock and in the
// processor time of all threads, the renderer's included. A picture counts once the frame after it begins.
func studyStart(o launch.Options) (any, error) {
	asked, err := strconv.ParseInt(os.Getenv(startVariable), 10, 64)
	if err != nil {
		return nil, err
	}
	found, since, worked := map[string]float64{}, time.Unix(0, asked), time.Duration(0)
	note := func(name string) {
		if _, noted := found[name+"-ms"]; !noted {
			found[name+"-ms"], found[name+"-cpu-ms"] = time.Since(since).Seconds()*1000, (allWorkDone()-worked).Seconds()*1000
		}
	}
	var drawn shell.Screen
	// A player reads each menu for a moment.
	buttons, due := []string{"New game", "Choose a hero", "Begin"}, time.Now().Add(2*time.Second)
	err = Direct(o, func(s *shell.Shell, elapsed time.Duration) {
		if b, playing := drawn.(*battle.Battle); playing {
			if note("battle"); b.View().Sharp() {
				note("sharp")
				s.Quitting = true
			}
		} else if drawn != nil {
			note("menu")
		}
		s.Update(elapsed)
		if i := slices.IndexFunc(s.Spots(), func(spot ui.Spot) bool { return len(buttons) > 0 && spot.Name == buttons[0] }); i >= 0 && time.Now().After(due) {
			s.Input = ui.Input{Cursor: s.Spots()[i].Rect.Centre(), Pressed: true, Released: true}
			buttons, due, since, worked = buttons[1:], time.Now().Add(time.Second), time.Now(), allWorkDone()
		}
		drawn = s.Screen()
	}, func(*shell.Shell) {})
	return found, err
}

// BenchmarkStart gives medians, for the first start on a machine and for later ones, when Mesa has kept the shaders that it compiled.
func BenchmarkStart(b *testing.B) {
	for _, name := range []string{"first", "later"} {
		b.Run(name, func(b *testing.B) {
			d, all := newDriver(b, 1280, 720, 1), map[string][]float64{}
			start := func(shaders string) (found map[string]float64) {
				d.env = append(d.env, "MESA_SHADER_CACHE_DIR="+shaders, "CRAWLER_HOME="+b.TempDir(), fmt.Sprint(startVariable, "=", time.Now().UnixNano()))
				d.study("start", &found)
				return found
			}
			shaders := b.TempDir()
			if name == "later" {
				start(shaders)
			}
			for b.Loop() {
				if name == "first" {
					shaders = b.TempDir()
				}
				for measure, value := range start(shaders) {
					all[measure] = append(all[measure], value)
				}
			}
			b.ReportMetric(0, "ns/op")
			for measure, values := range all {
				b.ReportMetric(median(values), measure)
			}
		})
	}
}
