package synth

import (
	"math"
	"math/rand/v2"
	"slices"
)

// highest is the top partial worth making, in Hz, well short of aliasing.
const highest = 12000

// Hz returns the frequency of a MIDI key; 69 is the A at 440 Hz.
func Hz(key int) float64 { return 440 * math.Exp2(float64(key-69)/12) }

// rotor is a sine wave at two multiplications a sample.
type rotor struct{ now, last, turn float64 }

func newRotor(hz float64) rotor {
	angle := 2 * math.Pi * hz / Rate
	return rotor{last: -math.Sin(angle), turn: 2 * math.Cos(angle)}
}

func (r *rotor) next() float64 {
	r.now, r.last = r.turn*r.now-r.last, r.now
	return r.last
}

const tableBits = 10

// table is one cycle of a wave, with its first sample repeated at the end.
type table [1<<tableBits + 1]float32

// newTable sums the harmonics of hz, each as strong as weight says.
func newTable(hz float64, weight func(harmonic float64) float64) *table {
	var t table
	for n := 1.0; n <= 64 && (n == 1 || n*hz < highest); n++ {
		w, wave := weight(n), newRotor(n*Rate/(1<<tableBits))
		if w == 0 {
			continue
		}
		for i := range t {
			t[i] += float32(w * wave.next())
		}
	}
	return &t
}

// at reads the wave at a phase in which the range of uint32 is one cycle.
func (t *table) at(phase uint32) float32 {
	const shift = 32 - tableBits
	i, between := phase>>shift, float32(phase&(1<<shift-1))/(1<<shift)
	return t[i] + (t[i+1]-t[i])*between
}

// phaseStep is how far a table's phase moves each sample for one Hz.
const phaseStep = float64(1<<32) / Rate

// Sine is a pure tone that glides evenly through the given frequencies.
func Sine(seconds float64, hz ...float64) Clip {
	return glide(seconds, hz, newTable(highest, func(float64) float64 { return 1 }))
}

// Saw is a buzzing tone that glides evenly through the given frequencies.
func Saw(seconds float64, hz ...float64) Clip {
	top := 0.0
	for _, f := range hz {
		top = max(top, f)
	}
	return glide(seconds, hz, newTable(top, func(n float64) float64 { return 1 / n }))
}

// controlSpan is how many samples share one value of a slowly moving control.
const controlSpan = 32

func glide(seconds float64, hz []float64, wave *table) Clip {
	c := silence(seconds)
	var phase, step uint32
	for i := range c {
		if i%controlSpan == 0 {
			step = uint32(along(hz, float64(i)/float64(len(c))) * phaseStep)
		}
		c[i] = wave.at(phase)
		phase += step
	}
	return c
}

// along returns the frequency a fraction (below 1) of the way through a path.
func along(hz []float64, fraction float64) float64 {
	if len(hz) == 1 {
		return hz[0]
	}
	leg, part := math.Modf(fraction * float64(len(hz)-1))
	from, to := hz[int(leg)], hz[int(leg)+1]
	return from * math.Exp(part*math.Log(to/from))
}

// Noise is white noise; each seed gives a different stretch of it.
func Noise(seconds float64, seed uint64) Clip {
	c, random := silence(seconds), rand.NewPCG(seed, 1)
	for i := range c {
		c[i] = float32(int32(random.Uint64())) / (1 << 31)
	}
	return c
}

// Crackle is scattered ticks of uneven strength, to be filtered into fire,
// gravel or sparks.
func Crackle(seconds, perSecond float64, seed uint64) Clip {
	c, random := silence(seconds), rand.New(rand.NewPCG(seed, 2))
	for range int(seconds*perSecond) + 1 {
		tick, strength := c[random.IntN(len(c)):], random.Float32()
		strength *= strength
		for i := range min(len(tick), 200) {
			tick[i] += strength * (2*random.Float32() - 1)
			strength *= 0.975
		}
	}
	return c
}

// Mode is one way in which a struck or plucked body vibrates.
type Mode struct {
	Ratio float64 // frequency, as a multiple of the fundamental
	Gain  float64
	Life  float64 // how long it lasts, as a share of the whole sound
}

// Ring is the sound of a body with the given modes, set going once.
func Ring(hz, seconds float64, modes ...Mode) Clip {
	c := silence(seconds)
	// A resonator waits on its own last sample, so four take no longer than one.
	for group := range slices.Chunk(modes, 4) {
		var r [4]resonator
		longest := 0.0
		for i, m := range group {
			r[i] = newResonator(hz*m.Ratio, m.Gain, m.Life*float64(len(c)))
			longest = max(longest, m.Life)
		}
		ringFour(c[:int(min(1, 2*longest)*float64(len(c)))], r[0], r[1], r[2], r[3])
	}
	return c.Fade(0.0015, seconds/4).Normalize()
}

// resonator is a sine wave that dies away.
type resonator struct{ now, last, turn, loss float64 }

// newResonator returns one that falls by 43 dB in life samples.
func newResonator(hz, gain, life float64) resonator {
	if hz > highest {
		return resonator{}
	}
	sin, cos := math.Sincos(2 * math.Pi * hz / Rate)
	fall := math.Exp(-5 / life)
	return resonator{last: -gain * sin, turn: 2 * fall * cos, loss: fall * fall}
}

func (r resonator) next() resonator {
	return resonator{r.turn*r.now - r.loss*r.last, r.now, r.turn, r.loss}
}

func ringFour(into Clip, a, b, c, d resonator) {
	for i := range into {
		into[i] += float32(a.now + b.now + c.now + d.now)
		a, b, c, d = a.next(), b.next(), c.next(), d.next()
	}
}
