package horde

import (
	"runtime"
	"slices"
	"time"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
)

// Result is what `crawler bench` prints. Only Timing varies between runs.
type Result struct {
	// Enemies is the mean number on the field.
	Enemies int `json:"enemies"`
	Towers  int `json:"towers"`
	Ticks   int `json:"ticks"`
	// Attacks, Hits, Kills and Leaks are counted over those ticks.
	Attacks int `json:"attacks"`
	Hits    int `json:"hits"`
	Kills   int `json:"kills"`
	Leaks   int `json:"leaks"`
	// Hash is that of the last state, and is the same on every processor.
	Hash   string `json:"hash"`
	Timing Timing `json:"timing"`
}

// Timing is what the ticks cost on this machine.
type Timing struct {
	MeanTick   float64 `json:"mean_tick_ms"`
	MedianTick float64 `json:"median_tick_ms"`
	WorstTick  float64 `json:"worst_tick_ms"`
	// RealTime is how many times faster than the game's own pace they ran.
	RealTime    float64 `json:"times_real_time"`
	Allocations float64 `json:"allocations_per_tick"`
	// Memory is all that the process has taken from the system.
	Memory float64 `json:"memory_mb"`
}

// Measure runs at least one tick, and times each.
func (h *Horde) Measure(ticks int) Result {
	r := Result{Towers: len(h.world.All(components.Tower)), Ticks: ticks}
	times := make([]time.Duration, ticks)
	var total time.Duration
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	for i := range times {
		start := time.Now()
		h.Step()
		times[i] = time.Since(start)
		total += times[i]
		r.Enemies += h.Enemies()
		r.count(h.world.Events())
	}
	runtime.ReadMemStats(&after)
	slices.Sort(times)
	r.Enemies, r.Hash = r.Enemies/ticks, h.world.Snapshot().Hash()
	r.Timing = Timing{
		MeanTick: milliseconds(total) / float64(ticks), MedianTick: milliseconds(times[ticks/2]), WorstTick: milliseconds(times[ticks-1]),
		// A coarse clock may not move during a short run.
		RealTime:    float64(ticks) / content.TicksPerSecond / max(total, time.Microsecond).Seconds(),
		Allocations: float64(after.Mallocs-before.Mallocs) / float64(ticks),
		Memory:      float64(after.Sys) / 1e6,
	}
	return r
}

func (r *Result) count(events []ecs.Event) {
	for i := range events {
		switch events[i].Kind {
		case ecs.Attacked:
			r.Attacks++
		case ecs.Hit:
			r.Hits++
		case ecs.Died:
			r.Kills++
		case ecs.Leaked:
			r.Leaks++
		default:
		}
	}
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
