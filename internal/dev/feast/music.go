package main

import (
	"math"
	"strconv"
	"strings"

	"crawler/internal/client/sound/synth"
)

// A line of music has a mark for each eighth: a step of the scale, from 1 and on through a, b and c,
// "-" to hold it, or "." for a rest. Bars are parted by spaces.
const (
	waltz = "3-5-8- 6-5--- 2-5-7- 6-5--- 4-7-9- a-9-7- 8---5- 3---54 3-5-8- a-8--- 6-8-b- a-8-6- 5-8-a- 9--767 8-5-3- 8---.."
	polka = "3.5.8.5. 65653-.. 2.5.7.5. 65652-.. 4.7.9.7. a9875-67 8.5.3.5. 8-..5-4- " +
		"3.5.8.5. 89a85-.. 6.8.b.8. aba86-.. 5.8.a-98 7.9.5-67 8.5.a.5. 8-....54"
	// roots gives the step on which each bar's chord stands.
	roots = "1155551111441511"
)

// piece is a tune of 16 bars with its accompaniment.
type piece struct {
	name   string
	eighth float64 // seconds
	scale  [7]int  // semitones above C
	level  float64 // RMS, in dB below full scale
	voices []voice
}

// voice is one player. A line of one bar is played in every bar, with its steps counted from the chord's root.
type voice struct {
	play   synth.Instrument
	octave int
	gain   float64
	line   string
}

func pieces() []piece {
	major, minor := [7]int{0, 2, 4, 5, 7, 9, 11}, [7]int{0, 2, 3, 5, 7, 8, 11}
	// Drums take no notice of the pitch.
	drum := func(clip synth.Clip) synth.Instrument { return func(_, _ float64) synth.Clip { return clip } }
	spoons, shaker := drum(synth.Wood(1100, 0.06)), drum(synth.Shaker(0.08))
	return []piece{
		{"waltz", 0.23, major, -28, []voice{
			{synth.Celesta, 5, 1, waltz}, {synth.Bass, 2, 0.55, "1-...."},
			{synth.Harp, 3, 0.3, "..3.3."}, {synth.Harp, 3, 0.3, "..5.5."},
		}},
		{"polka", 0.19, major, -24, []voice{
			{synth.Flute, 5, 0.6, polka}, {synth.Celesta, 5, 0.5, polka}, {synth.Bass, 2, 0.9, "1...5..."},
			{synth.Lute, 3, 0.35, "..3...3."}, {synth.Lute, 3, 0.35, "..8...8."}, {spoons, 0, 0.3, "..1...11"}, {shaker, 0, 0.12, ".1.1.1.1"},
		}},
		{"galop", 0.155, minor, -20, []voice{
			{synth.Brass, 4, 0.8, polka}, {synth.Celesta, 5, 0.4, polka}, {synth.Bowed, 2, 0.7, "1.151.15"}, {synth.Lute, 3, 0.35, ".3.5.3.5"},
			{drum(synth.WarDrum(70, 0.4)), 0, 0.8, "1...1..1"}, {drum(synth.Snare(0.15)), 0, 0.45, "..1...11"},
		}},
	}
}

// render plays the piece as a loop: what rings past its end rings into its start.
func (p piece) render() synth.Clip {
	barLength := len(strings.Fields(p.voices[0].line)[0])
	loop := make(synth.Clip, synth.Samples(float64(len(roots)*barLength)*p.eighth))
	for _, v := range p.voices {
		for bar := range len(roots) {
			marks, root := v.line, int(roots[bar]-'1')
			if bars := strings.Fields(v.line); len(bars) > 1 {
				marks, root = bars[bar], 0
			}
			for i := range marks {
				mark, err := strconv.ParseUint(marks[i:i+1], 16, 8)
				if err != nil {
					continue // a rest or a hold
				}
				step, eighths := root+int(mark)-1, len(marks[i:])-len(strings.TrimLeft(marks[i+1:], "-"))
				note := v.play(synth.Hz(12*(v.octave+1+step/7)+p.scale[step%7]), float64(eighths)*p.eighth)
				start, gain := synth.Samples(float64(bar*barLength+i)*p.eighth), float32(v.gain/note.Peak())
				for j, s := range note {
					loop[(start+j)%len(loop)] += gain * s
				}
			}
		}
	}
	var power float64
	for _, s := range loop {
		power += float64(s*s) / float64(len(loop))
	}
	return loop.Scale(math.Pow(10, p.level/20) / math.Sqrt(power))
}
