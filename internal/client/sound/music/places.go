package music

import (
	"math"
	"math/rand/v2"

	"crawler/internal/client/sound/synth"
)

const (
	landscapeSeconds = 72
	gustSeconds      = 6
)

// landscape writes the sounds of a place onto a track.
type landscape struct {
	synth.Track
	random *rand.Rand
}

func newLandscape() *landscape {
	return &landscape{synth.Track{Length: synth.Samples(landscapeSeconds)}, rand.New(rand.NewPCG(5, 6))}
}

func (l *landscape) between(low, high float64) float64 { return low + (high-low)*l.random.Float64() }

// bed lays down a sound that never stops, as overlapping gusts of shaped noise.
// Each ear has its own, which makes it wide. A gust is up to swing (0 to 1)
// weaker than gain.
func (l *landscape) bed(gain, swing float64, shape func(noise synth.Clip) synth.Clip) {
	var gusts [4]synth.Clip
	for i := range gusts {
		gusts[i] = swell(shape(synth.Noise(gustSeconds, l.random.Uint64())).Normalize())
	}
	const hop = gustSeconds * synth.Rate / 2
	for n := range l.Length / hop {
		force, turn := 1-swing*l.random.Float64(), l.random.IntN(2)
		// A gust overlaps only gusts of the other pair, never itself.
		pair := gusts[2*(n%2):]
		l.Events = append(l.Events,
			seat{gain, -0.85, 0.1}.event(n*hop, pair[turn], force),
			seat{gain, 0.85, 0.1}.event(n*hop, pair[1-turn], force))
	}
}

// swell shapes a clip so that half-overlapped ones keep a steady power.
func swell(c synth.Clip) synth.Clip {
	const span = 64
	for i := 0; i < len(c); i += span {
		c[i:min(i+span, len(c))].Scale(math.Sin(math.Pi * float64(i) / float64(len(c))))
	}
	return c
}

// scatter sounds one of the clips about every so many seconds, each time at
// another distance and up to s.pan to either side.
func (l *landscape) scatter(s seat, every float64, clips ...synth.Clip) {
	for _, c := range clips {
		c.Normalize()
	}
	for at := every * l.between(0.1, 0.7); at < landscapeSeconds; at += every * l.between(0.4, 1.6) {
		here := seat{s.gain, l.between(-s.pan, s.pan), s.reverb}
		l.Events = append(l.Events, here.event(synth.Samples(at), clips[l.random.IntN(len(clips))], l.between(0.4, 1)))
	}
}

// wind is a bed whose pitch wanders between two frequencies; q makes it whistle.
func (l *landscape) wind(gain, q, low, high float64) {
	l.bed(gain, 0.6, func(noise synth.Clip) synth.Clip {
		return noise.Band(q, l.between(low, high), l.between(low, high), l.between(low, high)).Low(2.5 * high)
	})
}

// repeat sounds a clip at each of the given seconds, each time softer by fall.
func repeat(c synth.Clip, fall float64, times ...float64) synth.Clip {
	var parts []synth.Part
	for i, at := range times {
		parts = append(parts, c.At(at, math.Pow(fall, float64(i))))
	}
	return synth.Mix(parts...)
}

// cryptPlace is a draught through vaults, dripping water, chains and a far bell.
func cryptPlace(l *landscape) {
	l.wind(0.075, 1.2, 110, 240)
	l.wind(0.03, 9, 330, 620)
	drip := func(hz float64) synth.Clip { return repeat(synth.Bubble(hz, 0.07), 0.25, 0, 0.23) }
	l.scatter(seat{0.075, 0.9, 1.3}, 1.7, drip(760), drip(930), drip(1180), drip(1420), drip(1690))
	chain := repeat(synth.Mix(synth.Metal(1270, 0.15).At(0, 1), synth.Metal(1610, 0.12).At(0.04, 0.7)), 0.85, 0, 0.13, 0.21, 0.4, 0.49, 0.72)
	l.scatter(seat{0.025, 0.9, 1.4}, 17, chain.Low(3500))
	l.scatter(seat{0.06, 0.4, 1.4}, 26, synth.Bell(synth.Hz(50), 4).Fade(0.01, 0))
}

// grovePlace is leaves and a brook at night, with crickets, frogs and owls.
func grovePlace(l *landscape) {
	l.wind(0.06, 1.4, 160, 340)
	l.bed(0.008, 0.8, func(noise synth.Clip) synth.Clip {
		return noise.Band(0.9, 1700).Low(3000).Flutter(l.between(5, 9), 0.25)
	})
	l.scatter(seat{0.022, 0.5, 0.5}, 0.3, synth.Bubble(520, 0.08), synth.Bubble(690, 0.06), synth.Bubble(870, 0.05))
	cricket := func(hz float64) synth.Clip {
		return repeat(synth.Sine(0.14, hz, 0.98*hz).Flutter(34, 1).Fade(0.03, 0.04), 0.95, 0, 0.36, 0.72, 1.08)
	}
	l.scatter(seat{0.017, 1, 0.4}, 2.1, cricket(3900), cricket(4350), cricket(4700))
	frog := func(hz float64) synth.Clip {
		return repeat(synth.Saw(0.17, 42, 58).Band(7, hz, 1.25*hz).Low(2000).Fade(0.03, 0.05), 0.8, 0, 0.27)
	}
	l.scatter(seat{0.09, 0.9, 0.5}, 7, frog(520), frog(700))
	l.scatter(seat{0.08, 0.8, 1}, 13, owl(392), owl(440))
}

func owl(hz float64) synth.Clip {
	hoot := func(seconds float64) synth.Clip {
		return synth.Sine(seconds, 0.92*hz, 1.03*hz, hz, 0.93*hz).Drive(0.6).Fade(0.05, seconds/2)
	}
	return synth.Mix(hoot(0.42).At(0, 1), hoot(0.14).At(0.85, 0.6), hoot(0.75).Flutter(13, 0.4).At(1.1, 0.9))
}

// frostPlace is a howling wind, icicles, groaning ice and a far wolf.
func frostPlace(l *landscape) {
	l.wind(0.07, 2, 200, 560)
	l.wind(0.04, 16, 620, 1350)
	icicles := func(a, b, c int) synth.Clip {
		tink := func(key int) synth.Clip { return synth.Celesta(synth.Hz(key), 0) }
		return synth.Mix(tink(a).At(0, 1), tink(b).At(0.14, 0.6), tink(c).At(0.37, 0.45))
	}
	l.scatter(seat{0.045, 0.9, 1.2}, 5, icicles(95, 98, 90), icicles(102, 97, 95), icicles(93, 90, 98))
	groan := synth.Saw(1.1, 22, 41, 30, 55).Band(8, 300, 520).Low(1500).Fade(0.25, 0.4)
	crack := synth.Mix(synth.Sine(0.4, 2200, 500, 240).Strike(0.003).At(0, 0.6), synth.Crackle(0.3, 60, 7).Band(2, 1800).At(0, 1))
	l.scatter(seat{0.08, 0.8, 1.1}, 11, groan, crack.Fade(0.002, 0.1))
	wolf := synth.Sine(2.8, 330, 480, 500, 494, 488, 440, 350).Drive(1.2).Fade(0.6, 1.2)
	l.scatter(seat{0.026, 0.9, 1.8}, 31, wolf)
}

// forgePlace is a furnace's roar, embers, lava, steam and far anvils.
func forgePlace(l *landscape) {
	l.bed(0.085, 0.35, func(noise synth.Clip) synth.Clip { return noise.Low(190).High(50).Flutter(l.between(6, 11), 0.3) })
	l.wind(0.025, 1, 380, 800)
	embers := func(seed uint64) synth.Clip {
		return synth.Crackle(1.5, 7, seed).Band(1.2, 2300).Low(6000).Fade(0.002, 0.05)
	}
	l.scatter(seat{0.065, 0.9, 0.3}, 1.6, embers(1), embers(2), embers(3), embers(4))
	l.scatter(seat{0.06, 0.7, 0.6}, 2.4, synth.Bubble(105, 0.25), synth.Bubble(140, 0.2), repeat(synth.Bubble(180, 0.14), 0.7, 0, 0.17))
	anvil := func(key int) synth.Clip {
		return repeat(synth.Metal(synth.Hz(key), 0.6), 0.8, 0, 0.62, 1.24, 1.5).Low(3000)
	}
	l.scatter(seat{0.075, 0.8, 1.4}, 8, anvil(79), anvil(84))
	l.scatter(seat{0.028, 0.9, 0.6}, 14, synth.Noise(2, 8).Band(1.5, 4200, 2600).Low(7000).Strike(0.15))
}
