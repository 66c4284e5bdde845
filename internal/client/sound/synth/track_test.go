package synth

import (
	"math"
	"testing"
)

func TestRenderIsTheSumOfEveryLap(t *testing.T) {
	// The shorter loop is less than a block, and both ring past their ends.
	for _, length := range []int{100, 1000} {
		clip := Noise(1, 1)[:length*9/10]
		loop := Track{Length: length, Events: []Event{{Start: 0, Clip: clip, Left: 1}, {Start: length - 7, Clip: clip, Left: 0.5}}}
		const frames = 20 * Block
		want := make([]float32, frames+2*length)
		for lap := 0; lap < frames; lap += length {
			for _, e := range loop.Events {
				for i, s := range e.Clip {
					want[lap+e.Start+i] += s * e.Left
				}
			}
		}
		for frame := 0; frame < frames; frame += Block {
			var bus Bus
			loop.Render(&bus, int64(frame))
			for i, got := range bus.Left {
				if math.Abs(float64(got-want[frame+i])) > 1e-5 {
					t.Fatalf("length %d, frame %d: got %v, want %v", length, frame+i, got, want[frame+i])
				}
			}
		}
	}
}
