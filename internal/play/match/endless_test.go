package match

import (
	"runtime"
	"testing"

	"crawler/ecs"
	"crawler/internal/dev/must"
	"crawler/internal/dev/testpack"
	"crawler/systems"
)

func liveBytes() int {
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	return int(memory.HeapAlloc)
}

// A match keeps each command and each wave's start, for the replay and the rewind. The world itself must not grow.
func TestALongEndlessGameDoesNotGrow(t *testing.T) {
	w := must.Get(systems.Begin(testpack.Rich(t), testpack.Setup(3)))
	playTo := func(wave int) int {
		for l := w.Ledger(); l.Ended < wave; systems.Step(w) {
			if l.Lives = 1000; l.Outcome == ecs.Won {
				same(t, "going on", systems.Apply(w, ecs.Command{Do: ecs.Endless}), nil)
			}
			for _, c := range (whimsical{}).Act(w) {
				_ = systems.Apply(w, c) // Most are refused.
			}
		}
		return liveBytes()
	}
	early, late := playTo(100), playTo(500)
	t.Logf("%d bytes at wave 100, and %d at wave 500 after %d ticks", early, late, w.Now())
	if late > early+256<<10 {
		t.Errorf("memory grew from %d to %d bytes", early, late)
	}
	if _, err := ecs.Restore(w.Library(), w.Setup(), w.Snapshot()); err != nil {
		t.Error(err)
	}
}
