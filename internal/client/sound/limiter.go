package sound

import (
	"crawler/internal/client/sound/synth"
)

// limiter keeps a bus under a ceiling without distorting it. It holds one
// block back, so that its gain is already down when a peak arrives.
type limiter struct {
	ceiling float32
	gain    float32
	held    synth.Bus
	peak    float32 // of held
}

func (l *limiter) apply(bus *synth.Bus) {
	const recovery = 0.025 // of the way back to full gain, each block
	next := *bus
	peak := float32(max(synth.Clip(next.Left[:]).Peak(), synth.Clip(next.Right[:]).Peak()))
	gain := min(l.gain+(1-l.gain)*recovery, l.ceiling/max(l.peak, peak, l.ceiling))
	*bus = synth.Bus{}
	bus.Add(&l.held, l.gain, gain)
	l.gain, l.held, l.peak = gain, next, peak
}
