package music

import (
	"strings"

	"crawler/internal/client/sound/synth"
)

// The lowest MIDI keys of the accompanying parts.
const (
	bassFloor     = 34
	ostinatoFloor = 43
	arpeggioFloor = 46
	stabFloor     = 48
	padFloor      = 52
	choirFloor    = 62
)

// wholeBar is the pattern of one chord held throughout.
func (b *band) wholeBar() string { return "x" + strings.Repeat("-", b.barLength-1) }

// song is what the menu and the waves share: the tune passed between two
// soloists, over plucked strings, a pad and a bass.
func (t theme) song(accompaniment float64) *band {
	b, all := newBand(t), bars{0, trackBars}
	lead := hire(t.lead.play, seat{t.lead.gain, 0.15, 0.5})
	b.tune(lead, bars{0, tuneBars}, t.lead.shift)
	b.tune(hire(t.answer.play, seat{t.answer.gain, -0.15, 0.5}), bars{tuneBars, trackBars}, t.answer.shift)
	lead.gain *= 0.55 // it rejoins for the last strain, in support
	b.tune(lead, bars{tuneBars + 8, trackBars}, t.lead.shift)
	b.figure(hire(t.strings, seat{0.11 * accompaniment, -0.45, 0.35}), all, t.arpeggio, arpeggioFloor)
	b.harmony(hire(synth.Pad, seat{0.026 * accompaniment, 0, 0.6}), all, b.wholeBar(), padFloor)
	b.figure(hire(synth.Bass, seat{0.11 * accompaniment, 0, 0.05}), all, t.bass, bassFloor)
	return b
}

func (t theme) calm() synth.Track {
	b := t.song(0.85)
	b.figure(hire(synth.Celesta, seat{0.03, 0.55, 0.8}), bars{tuneBars, trackBars}, "....2...3...", 67)
	return b.Track
}

func (t theme) wave() synth.Track {
	b := t.song(1)
	b.drum(seat{0.2, 0, 0.2}, synth.FrameDrum(78, 0.5), bars{0, trackBars}, t.lowDrum)
	high, colour := synth.FrameDrum(165, 0.22), t.colour()
	// The small drums sit out the start of each verse, to give it somewhere to go.
	for _, verse := range []int{0, tuneBars} {
		b.drum(seat{0.16, 0.3, 0.3}, high, bars{verse + 2, verse + tuneBars}, t.highDrum)
		b.drum(seat{0.065, 0.55, 0.35}, colour, bars{verse + 4, verse + tuneBars}, t.colouring)
	}
	return b.Track
}

// boss is played over wave: war drums and a field drum in sixteenths, driving
// low strings, brass on the tune, and a choir.
func (t theme) boss() synth.Track {
	b, all := newBand(t), bars{0, trackBars}
	b.drum(seat{0.24, -0.1, 0.2}, synth.WarDrum(66, 0.42), all, t.warDrum)
	b.drum(seat{0.17, 0.3, 0.2}, synth.Snare(0.15), all, t.snare)
	b.figure(hire(synth.Bowed, seat{0.24, -0.35, 0.2}), all, t.ostinato, ostinatoFloor)
	b.harmony(hire(synth.Brass, seat{0.065, 0, 0.35}), all, t.stabs, stabFloor)
	b.tune(hire(synth.Brass, seat{0.125, 0.25, 0.45}), all, t.brassShift)
	b.harmony(hire(synth.Choir, seat{0.045, 0, 0.7}), all, b.wholeBar(), choirFloor)
	crash, tom := synth.Cymbal(2), synth.WarDrum(112, 0.25)
	fill := strings.Repeat(".", b.barLength-6) + "ooxxXX"
	for bar := 0; bar < trackBars; bar += 4 {
		b.drum(seat{0.085, -0.4, 0.4}, crash, bars{bar, bar + 1}, "X")
		b.drum(seat{0.17, 0.45, 0.3}, tom, bars{bar + 3, bar + 4}, fill)
	}
	return b.Track
}

// motif is two scraps of the tune, slow and far away, with long rests between.
func (t theme) motif() synth.Track {
	t.sixteenth *= 1.6
	b := newBand(t)
	b.Length /= 2
	plucked, pad := hire(t.strings, seat{0.065, 0.2, 1.3}), hire(synth.Pad, seat{0.011, 0, 1})
	for _, scrap := range []bars{{0, 4}, {8, 12}} {
		b.tune(plucked, scrap, t.brassShift)
		b.harmony(pad, scrap, b.wholeBar(), stabFloor)
	}
	return b.Track
}
