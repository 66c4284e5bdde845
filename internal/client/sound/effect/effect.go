// Package effect holds the recipes of the built-in sound effects.
package effect

import (
	"math"
	"slices"

	"crawler/internal/client/sound/synth"
)

// Class is how much an effect matters. A greater class displaces a lesser.
type Class int

// The classes, from least to greatest.
const (
	Impact    Class = iota // hits and deaths, which come in hundreds
	Action                 // towers, traps and abilities
	Interface              // answers to what the player does
	Alert                  // news that must not be missed
	Fanfare                // moments for which the music makes way
)

// Recipe is how to make one effect.
type Recipe struct {
	Name  string
	Class Class
	level float64 // of its loudest tenth of a second, in dB below full scale
	make  func() synth.Clip
}

// All returns every recipe, the interface's first.
func All() []Recipe {
	return slices.Concat(interfaceRecipes(), cueRecipes(), combatRecipes(), snakeRecipes(), connect4Recipes())
}

// Find returns the recipe of the given name.
func Find(name string) (Recipe, bool) {
	for _, r := range All() {
		if r.Name == name {
			return r, true
		}
	}
	return Recipe{}, false
}

// Render synthesises the effect at its place in the mix.
func (r Recipe) Render() synth.Clip {
	const maxPeak = 0.58
	clip := r.make().High(35).Fade(0.0005, 0.01)
	return clip.Scale(min(math.Pow(10, r.level/20)/loudest(clip), maxPeak/clip.Peak()))
}

// loudest returns the RMS of the loudest tenth of a second.
func loudest(c synth.Clip) float64 {
	const window = synth.Rate / 10
	var sum, top float64
	for i, s := range c {
		sum += float64(s * s)
		if i >= window {
			sum -= float64(c[i-window] * c[i-window])
		}
		top = max(top, sum)
	}
	return math.Sqrt(top / window)
}

// run plays MIDI keys one after another, gap seconds apart, each held for hold.
func run(play synth.Instrument, gap, hold float64, keys ...int) synth.Clip {
	var parts []synth.Part
	for i, key := range keys {
		parts = append(parts, play(synth.Hz(key), hold).At(gap*float64(i), 1))
	}
	return synth.Mix(parts...)
}

// chord plays MIDI keys together.
func chord(play synth.Instrument, hold float64, keys ...int) synth.Clip {
	return run(play, 0.006, hold, keys...)
}

// whoosh is air moving, through the given pitches.
func whoosh(seconds float64, hz ...float64) synth.Clip {
	return synth.Noise(seconds, uint64(hz[0])).Band(2.2, hz...).Low(8000).Fade(0.4*seconds, 0.6*seconds)
}

// burst is a blast of noise that dulls through the given cutoffs.
func burst(seconds float64, hz ...float64) synth.Clip {
	return synth.Noise(seconds, uint64(hz[0])).Low(hz...).Strike(0.002)
}

// debris is small things rattling down, pitched about hz.
func debris(seconds, perSecond, hz float64) synth.Clip {
	return synth.Crackle(seconds, perSecond, uint64(hz)).Band(1.5, hz).Low(8000).Fade(0.004, 0.8*seconds)
}

// chime is a short glassy note.
func chime(hz, seconds float64) synth.Clip {
	return synth.Ring(hz, seconds, synth.Mode{Ratio: 1, Gain: 1, Life: 1}, synth.Mode{Ratio: 2.76, Gain: 0.25, Life: 0.4})
}

// twang is a taut cord let go.
func twang(hz, seconds float64) synth.Clip {
	return synth.Saw(seconds, 1.25*hz, hz, 0.97*hz, 0.95*hz).Low(18*hz, 3*hz).Strike(0.002)
}

// growl is a great throat, gliding through the given pitches.
func growl(seconds float64, hz ...float64) synth.Clip {
	throat := synth.Mix(synth.Saw(seconds, hz...).At(0, 1), synth.Noise(seconds, 9).Low(2500).At(0, 0.8))
	throat.Flutter(31, 0.6).Flutter(47, 0.3).Drive(3)
	return synth.Mix(
		slices.Clone(throat).Band(3, 380, 720, 640, 330).At(0, 1),
		slices.Clone(throat).Band(4, 900, 1250, 1100, 750).At(0, 0.55),
		throat.Low(260).At(0, 0.6),
	).Low(3500).Fade(0.12*seconds, 0.5*seconds)
}
