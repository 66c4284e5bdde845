package music

import (
	"math/rand/v2"

	"crawler/internal/client/sound/synth"
)

// tuneBars is the length of every tune. A track plays it twice, scored differently.
const (
	tuneBars  = 16
	trackBars = 2 * tuneBars
)

// seat is where a sound sits in the mix.
type seat struct{ gain, pan, reverb float64 }

func (s seat) event(start int, clip synth.Clip, force float64) synth.Event {
	left, right := synth.Pan(s.pan)
	gain := float32(s.gain * force)
	return synth.Event{Start: start, Clip: clip, Left: left * gain, Right: right * gain, Send: float32(s.reverb) * gain}
}

// musician is a seated instrument, which synthesises each distinct note once.
type musician struct {
	seat
	play  synth.Instrument
	notes map[note]synth.Clip
}

func hire(play synth.Instrument, s seat) *musician { return &musician{s, play, map[note]synth.Clip{}} }

// bars is a stretch of a track, from one bar up to but not including another.
type bars struct{ from, to int }

// band writes a theme's parts onto a track.
type band struct {
	synth.Track
	sixteenth float64 // seconds
	barLength int     // sixteenths
	chords    []chord
	melody    []note
	random    *rand.Rand
}

func newBand(t theme) *band {
	melody, barLengths := parseMelody(t.melody)
	b := &band{
		sixteenth: t.sixteenth, barLength: barLengths[0],
		chords: parseChords(t.chords), melody: melody,
		random: rand.New(rand.NewPCG(3, 4)),
	}
	b.Length = synth.Samples(float64(trackBars*b.barLength) * t.sixteenth)
	return b
}

// sound places a clip on a sixteenth, a little unevenly, as hands would.
func (b *band) sound(s seat, clip synth.Clip, start int, force float64) {
	late := 0.005 * b.random.Float64()
	force *= 0.9 + 0.2*b.random.Float64()
	b.Events = append(b.Events, s.event(synth.Samples(float64(start)*b.sixteenth+late), clip, force))
}

func (b *band) play(m *musician, n note, force float64) {
	kind := note{key: n.key, length: n.length}
	if m.notes[kind] == nil {
		m.notes[kind] = m.play(synth.Hz(n.key), float64(n.length)*b.sixteenth)
	}
	b.sound(m.seat, m.notes[kind], n.start, force)
}

// tune plays the melody, shifted by so many semitones.
func (b *band) tune(m *musician, span bars, shift int) {
	for lap := range trackBars / tuneBars {
		for _, n := range b.melody {
			n.key, n.start = n.key+shift, n.start+lap*tuneBars*b.barLength
			if bar := n.start / b.barLength; span.from <= bar && bar < span.to {
				b.play(m, n, 1)
			}
		}
	}
}

// eachStroke repeats a pattern in every bar of span.
func (b *band) eachStroke(span bars, pattern string, do func(stroke, chord)) {
	strokes := parsePattern(pattern)
	for bar := span.from; bar < span.to; bar++ {
		for _, s := range strokes {
			s.start += bar * b.barLength
			do(s, b.chords[bar%tuneBars])
		}
	}
}

// figure plays a pattern of chord notes, whose root is no lower than floor.
func (b *band) figure(m *musician, span bars, pattern string, floor int) {
	b.eachStroke(span, pattern, func(s stroke, c chord) {
		force := 0.8
		if s.start%b.barLength == 0 {
			force = 1
		}
		b.play(m, note{c.tone(int(s.mark-'0'), floor), s.start, s.length}, force)
	})
}

// harmony plays whole chords to a pattern, spread from left to right.
func (b *band) harmony(m *musician, span bars, pattern string, floor int) {
	b.eachStroke(span, pattern, func(s stroke, c chord) {
		for _, key := range c.voicing(floor) {
			m.pan = 0.12 * (float64(key-floor) - 5.5)
			b.play(m, note{key, s.start, s.length}, 1)
		}
	})
}

// drum plays a clip to a pattern.
func (b *band) drum(s seat, clip synth.Clip, span bars, pattern string) {
	forces := map[byte]float64{'X': 1, 'x': 0.68, 'o': 0.42}
	b.eachStroke(span, pattern, func(hit stroke, _ chord) { b.sound(s, clip, hit.start, forces[hit.mark]) })
}
