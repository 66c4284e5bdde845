// Package synth makes sounds out of arithmetic: oscillators, noise, filters,
// the instruments and drums built from them, and loops of their clips. Its output is deterministic.
package synth

import "math"

// Rate is the number of samples a second, of every clip and of the device.
const Rate = 44100

// Clip is a mono sound. Its shaping methods work in place and return it, so
// that they chain.
type Clip []float32

// Samples converts seconds to samples.
func Samples(seconds float64) int { return int(math.Round(seconds * Rate)) }

// silence returns an empty clip of the given length.
func silence(seconds float64) Clip { return make(Clip, Samples(seconds)) }

// Peak returns the largest magnitude in c.
func (c Clip) Peak() float64 {
	var top uint32
	for _, s := range c {
		// Without their signs, floats sort as their bits do.
		top = max(top, math.Float32bits(s)&^(1<<31))
	}
	return float64(math.Float32frombits(top))
}

// Scale multiplies c by gain.
func (c Clip) Scale(gain float64) Clip {
	g := float32(gain)
	for i := range c {
		c[i] *= g
	}
	return c
}

// Normalize scales c so that its peak is 1.
func (c Clip) Normalize() Clip { return c.Scale(1 / max(c.Peak(), 1e-9)) }

// Fade eases the ends of c from and to silence, over the given seconds.
func (c Clip) Fade(in, out float64) Clip {
	rise, fall := min(Samples(in), len(c)), min(Samples(out), len(c))
	for i := range rise {
		c[i] *= ease(float32(i) / float32(rise))
	}
	for i := range fall {
		c[len(c)-1-i] *= ease(float32(i) / float32(fall))
	}
	return c
}

func ease(x float32) float32 { return x * x * (3 - 2*x) }

// Strike gives c the outline of something hit: it rises for attack seconds,
// then dies away, to silence at its end.
func (c Clip) Strike(attack float64) Clip {
	rest := c[min(Samples(attack), len(c)):]
	gain, fall := 1.0, math.Exp(-4.5/float64(len(rest)))
	for i := range rest {
		rest[i] *= float32(gain)
		gain *= fall
	}
	return c.Fade(attack, float64(len(rest))/Rate/4)
}

// Flutter dips the loudness of c by depth (0 to 1), hz times a second.
func (c Clip) Flutter(hz, depth float64) Clip {
	wave := newRotor(hz)
	for i := range c {
		c[i] *= float32(1 - depth*(0.5+0.5*wave.next()))
	}
	return c
}

// Drive saturates c, which thickens it and lets small speakers carry its bass.
func (c Clip) Drive(amount float64) Clip {
	c.Normalize().Scale(amount)
	for i, s := range c {
		c[i] = s / float32(math.Sqrt(float64(1+s*s)))
	}
	return c
}

// Part is a clip with its place in a Mix.
type Part struct {
	clip  Clip
	start int
	peak  float64
}

// At places c so many seconds into a Mix, scaled to the given peak.
func (c Clip) At(seconds, peak float64) Part { return Part{c, Samples(seconds), peak} }

// Mix adds the parts into a new clip whose peak is 1.
func Mix(parts ...Part) Clip {
	length := 0
	for _, p := range parts {
		length = max(length, p.start+len(p.clip))
	}
	sum := make(Clip, length)
	for _, p := range parts {
		gain, into := float32(p.peak/max(p.clip.Peak(), 1e-9)), sum[p.start:]
		for i, s := range p.clip {
			into[i] += s * gain
		}
	}
	return sum.Normalize()
}

// Pan returns the gains that place a sound from -1 (left) to 1 (right) at equal
// power. Both are 1 in the middle.
func Pan(pan float64) (left, right float32) {
	return float32(math.Sqrt(1 - pan)), float32(math.Sqrt(1 + pan))
}
