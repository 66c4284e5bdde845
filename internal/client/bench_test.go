package client

import (
	"testing"

	json "github.com/goccy/go-json"
)

func TestBenchInTheWindowReportsItsFrames(t *testing.T) {
	d := newDriver(t, 640, 360, 1)
	output, err := d.finish(patience, nil, "bench", "--window", "--enemies", "200", "--towers", "9", "--ticks", "12", "--size", "640x360", "--json")
	var got struct {
		Enemies, Towers, Ticks, Width, Height int
		Timing                                map[string]float64
	}
	if err != nil || json.Unmarshal([]byte(output), &got) != nil {
		t.Fatalf("bench ended with %v and printed:\n%s", err, output)
	}
	if got.Enemies < 150 || got.Towers != 9 || got.Ticks != 12 || got.Width != 640 || got.Height != 360 {
		t.Errorf("it did not show what was asked for:\n%s", output)
	}
	for _, key := range []string{"frames", "frames_per_second", "median_frame_ms", "p99_frame_ms", "worst_frame_ms", "mean_rules_ms", "mean_drawing_ms"} {
		if got.Timing[key] <= 0 {
			t.Errorf("there is no %s in:\n%s", key, output)
		}
	}
}
