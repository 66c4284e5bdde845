package sound

import (
	"math"

	"crawler/internal/client/sound/synth"
)

// reverbSeconds is how long the hall takes to fall by 60 dB.
const reverbSeconds = 2.1

// delay is a ring of samples.
type delay struct {
	ring []float32
	at   int
}

func (d *delay) oldest() float32 { return d.ring[d.at] }

func (d *delay) push(s float32) {
	d.ring[d.at] = s
	if d.at++; d.at == len(d.ring) {
		d.at = 0
	}
}

// echo is one path round the hall, which loses level and treble.
type echo struct {
	delay
	keep, dulled float32
}

// reverb is a stone hall: all-pass diffusers into a feedback delay network.
type reverb struct {
	diffusers [3]delay
	echoes    [8]echo
	rumble    float32 // the bass of the input, which would muddy the hall
}

func newReverb() *reverb {
	var r reverb
	// Prime lengths, so that no two echoes keep coinciding.
	for i, length := range [...]int{149, 379, 613} {
		r.diffusers[i].ring = make([]float32, length)
	}
	for i, length := range [...]int{1327, 1637, 1931, 2251, 2677, 3079, 3571, 4073} {
		keep := math.Pow(0.001, float64(length)/(reverbSeconds*synth.Rate))
		r.echoes[i] = echo{delay: delay{ring: make([]float32, length)}, keep: float32(keep)}
	}
	return &r
}

// apply adds the hall's answer to the bus's send into its left and right.
func (r *reverb) apply(bus *synth.Bus) {
	const floor = 1e-15 // keeps a dying tail out of the slow denormal range
	for i, send := range &bus.Send {
		r.rumble += (send + floor - r.rumble) * 0.025
		in := r.diffuse(send - r.rumble + floor)
		var sum float32
		e := &r.echoes
		for j := range e {
			e[j].dulled += (e[j].oldest()*e[j].keep - e[j].dulled) * 0.6
			sum += e[j].dulled
		}
		// A Householder reflection: each echo feeds all, and no energy is gained.
		in -= sum * 2 / float32(len(e))
		for j := range e {
			e[j].push(in + e[(j+3)%len(e)].dulled)
		}
		bus.Left[i] += 0.3 * (e[0].dulled - e[2].dulled + e[5].dulled - e[7].dulled)
		bus.Right[i] += 0.3 * (e[1].dulled - e[3].dulled + e[4].dulled - e[6].dulled)
	}
}

func (r *reverb) diffuse(s float32) float32 {
	const feedback = 0.62
	for i := range r.diffusers {
		d := &r.diffusers[i]
		old := d.oldest()
		fed := s + feedback*old
		d.push(fed)
		s = old - feedback*fed
	}
	return s
}
