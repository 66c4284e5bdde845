package synth

import "math"

// Instrument plays a note of the given pitch, held for the given time. The
// clip, whose peak is 1, may ring on for longer.
type Instrument func(hz, seconds float64) Clip

// plucked is a string pulled aside at a fraction of its length. Its harmonics
// weaken by tilt and die sooner by damping.
func plucked(hz, seconds, place, tilt, damping float64) Clip {
	var modes []Mode
	for n := 1.0; n <= 16 && n*hz < 7000; n++ {
		modes = append(modes, Mode{
			Ratio: n * (1 + 0.00006*n*n), // real strings are a little stiff
			Gain:  math.Sin(n*math.Pi*place) / math.Pow(n, tilt),
			Life:  1 / (1 + damping*(n-1)),
		})
	}
	return Ring(hz, seconds, modes...)
}

// Harp is a round string that rings on however short the note.
func Harp(hz, _ float64) Clip { return plucked(hz, 1.9, 0.27, 1.6, 0.6).Fade(0.004, 0) }

// Lute is a bright, short, doubled string.
func Lute(hz, _ float64) Clip {
	return Mix(
		plucked(hz, 1.1, 0.16, 1.25, 0.4).At(0, 1),
		plucked(hz*1.003, 0.9, 0.21, 1.3, 0.5).At(0.005, 0.45),
	)
}

// Bass is a thick plucked string, damped as the note ends.
func Bass(hz, seconds float64) Clip {
	c := plucked(hz, 2*seconds+0.5, 0.2, 1.2, 0.5)
	return c[:Samples(seconds+0.08)].Fade(0.006, 0.1)
}

// Celesta is a small, sweet struck bar.
func Celesta(hz, _ float64) Clip {
	return Ring(hz, 1.7, Mode{1, 1, 1}, Mode{1.002, 0.3, 0.9}, Mode{2, 0.22, 0.5}, Mode{4, 0.16, 0.2}, Mode{6.9, 0.05, 0.06})
}

// Bell is a tower bell, with the minor third that makes it solemn.
func Bell(hz, seconds float64) Clip {
	return Ring(hz, seconds+2, Mode{0.5, 0.45, 1}, Mode{1, 1, 0.85}, Mode{1.004, 0.35, 0.8}, Mode{1.19, 0.4, 0.55},
		Mode{1.5, 0.2, 0.4}, Mode{2, 0.6, 0.45}, Mode{3, 0.25, 0.25}, Mode{4.07, 0.15, 0.15}, Mode{5.4, 0.08, 0.08})
}

// section is several players holding one note, never quite in tune.
type section struct {
	cents   []float64 // how far each player is off
	vibrato float64   // depth in cents, reached after half a second
	scoop   float64   // cents below the note at which they start
}

func (s section) play(hz, seconds float64, weight func(harmonic float64) float64) Clip {
	const cent = math.Ln2 / 1200
	c, wave := silence(seconds), newTable(hz, weight)
	for player, off := range s.cents {
		wobble := newRotor((4.9 + 0.45*float64(player)) * controlSpan)
		phase, scoop := uint32(player)*0x61c88647, s.scoop
		for start := 0; start < len(c); start += controlSpan {
			depth := s.vibrato * min(1, 2*float64(start)/Rate)
			step := uint32(hz * phaseStep * (1 + cent*(off-scoop+depth*wobble.next())))
			scoop *= 0.975
			span := c[start:min(start+controlSpan, len(c))]
			for i := range span {
				span[i] += wave.at(phase)
				phase += step
			}
		}
	}
	return c
}

// rolloff is a saw wave's harmonics, dulled above corner.
func rolloff(hz, corner float64) func(float64) float64 {
	return func(n float64) float64 {
		over := n * hz / corner
		return 1 / (n * (1 + over*over))
	}
}

// Pad is soft strings that swell in and linger into the next chord.
func Pad(hz, seconds float64) Clip {
	players := section{cents: []float64{-8, 0.5, 7}, vibrato: 5}
	return players.play(hz, seconds+0.6, rolloff(hz, 1100)).Fade(0.45, 0.8).Normalize()
}

// Choir is voices singing "ah".
func Choir(hz, seconds float64) Clip {
	formant := func(f, centre, width float64) float64 { return 1 / (1 + (f-centre)*(f-centre)/(width*width)) }
	vowel := func(n float64) float64 {
		f := n * hz
		return (0.12 + formant(f, 680, 130) + 0.7*formant(f, 1100, 140) + 0.3*formant(f, 2750, 220)) * rolloff(hz, 4000)(n)
	}
	players := section{cents: []float64{-11, 1, 10}, vibrato: 16}
	return players.play(hz, seconds+0.4, vowel).Fade(0.22, 0.55).Normalize()
}

// Bowed is low strings digging into a short, hard stroke.
func Bowed(hz, seconds float64) Clip {
	players := section{cents: []float64{-9, 0, 8}}
	return players.play(hz, seconds+0.2, rolloff(hz, 2400)).Strike(0.008).Normalize()
}

// Horn is a mellow horn, which opens up as the breath takes hold.
func Horn(hz, seconds float64) Clip { return blown(hz, seconds, 650+1.2*hz, 0.05) }

// Brass is horns blown hard enough to rasp.
func Brass(hz, seconds float64) Clip { return blown(hz, seconds, 1900+2*hz, 0.025) }

func blown(hz, seconds, brightness, attack float64) Clip {
	players := section{cents: []float64{-1.5, 0, 2.5}, vibrato: 7, scoop: 40}
	c := players.play(hz, seconds+0.1, rolloff(hz, 2*brightness))
	// The cutoff has a point every 70 ms: shut, flaring, then slowly settling.
	cutoff := []float64{1.2 * hz, 1.3 * brightness}
	for t := 0.07; t < seconds; t += 0.07 {
		cutoff = append(cutoff, brightness*(0.75+0.5*math.Exp(-3*t)))
	}
	return c.Low(append(cutoff, 0.6*brightness)...).Fade(attack, 0.14).Normalize()
}

// Flute is a wooden flute, with some breath in its tone.
func Flute(hz, seconds float64) Clip {
	player := section{cents: []float64{0}, vibrato: 13, scoop: 20}
	tone := player.play(hz, seconds+0.07, func(n float64) float64 { return math.Pow(n, -2.3) })
	breath := Noise(seconds+0.07, uint64(hz)).Band(5, 2*hz).Low(5000)
	return Mix(tone.At(0, 1), breath.At(0, 0.1)).Fade(0.04, 0.11)
}
