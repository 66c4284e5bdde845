package synth

import "math"

// Low keeps what lies below a cutoff that glides through the given frequencies.
func (c Clip) Low(hz ...float64) Clip { return c.filter(hz, 0.75, 1, 0, 0) }

// High keeps what lies above a cutoff that glides through the given frequencies.
func (c Clip) High(hz ...float64) Clip { return c.filter(hz, 0.75, 0, 0, 1) }

// Band keeps what lies near a centre that glides through the given
// frequencies. The greater q, the narrower and more pitched the band.
func (c Clip) Band(q float64, hz ...float64) Clip { return c.filter(hz, q, 0, 1/q, 0) }

// filter is a state-variable filter, which stays stable while it is swept.
func (c Clip) filter(hz []float64, q, low, band, high float64) Clip {
	const floor = 1e-20 // keeps the state out of the slow denormal range
	var s1, s2, a1, a2, a3 float64
	damping := 1 / q
	for i, s := range c {
		if i == 0 || len(hz) > 1 && i%controlSpan == 0 {
			g := math.Tan(math.Pi * along(hz, float64(i)/float64(len(c))) / Rate)
			a1 = 1 / (1 + g*(g+damping))
			a2, a3 = g*a1, g*g*a1
		}
		in := float64(s) + floor
		b := a1*s1 + a2*(in-s2)
		l := s2 + a2*s1 + a3*(in-s2)
		s1, s2 = 2*b-s1, 2*l-s2
		c[i] = float32(low*l + band*b + high*(in-damping*b-l))
	}
	return c
}
