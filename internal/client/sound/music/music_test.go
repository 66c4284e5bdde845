package music

import (
	"math"
	"slices"
	"testing"

	"crawler/internal/client/sound/synth"
)

func TestScoresAddUp(t *testing.T) {
	for _, th := range append(themes(), menuTheme()) {
		_, lengths := parseMelody(th.melody)
		if len(lengths) != tuneBars || len(parseChords(th.chords)) != tuneBars || slices.Min(lengths) != slices.Max(lengths) {
			t.Errorf("%s has %d chords and bars of %v", th.name, len(parseChords(th.chords)), lengths)
		}
		for _, pattern := range []string{th.arpeggio, th.bass, th.lowDrum, th.highDrum, th.colouring, th.warDrum, th.snare, th.ostinato, th.stabs} {
			if pattern != "" && len(pattern) != lengths[0] {
				t.Errorf("%s: %q does not fill a bar of %d", th.name, pattern, lengths[0])
			}
		}
		if seconds := float64(tuneBars*lengths[0]) * th.sixteenth; seconds < 30 {
			t.Errorf("%s repeats after %.1f s", th.name, seconds)
		}
	}
}

func TestTunesAgreeWithTheirChords(t *testing.T) {
	for _, th := range append(themes(), menuTheme()) {
		b := newBand(th)
		var agreeing [tuneBars]int
		for _, n := range b.melody {
			bar := n.start / b.barLength
			if voicing := b.chords[bar].voicing(0); slices.Contains(voicing[:], n.key%12) {
				agreeing[bar] += n.length
			}
		}
		for bar, sixteenths := range agreeing {
			if 2*sixteenths < b.barLength {
				t.Errorf("%s, bar %d: only %d of %d sixteenths are in the chord", th.name, bar+1, sixteenths, b.barLength)
			}
		}
	}
}

func TestOtherNamesBorrowMusicButNoAmbience(t *testing.T) {
	if len(Battle("pack:sound/swamp")) != BossLayer+1 || Ambience("pack:sound/swamp") != nil {
		t.Error("want a battle with its boss layer, and no ambience")
	}
}

func TestNothingClicks(t *testing.T) {
	pieces := map[string]synth.Piece{"menu": Menu()}
	for _, name := range Themes() {
		battle := Battle(name)
		if battle[0].Length != battle[BossLayer].Length {
			t.Errorf("%s: the boss layer would drift from the wave's music", name)
		}
		pieces[name] = append(battle, Ambience(name)...)
	}
	for name, piece := range pieces {
		for layer, loop := range piece {
			if slices.ContainsFunc(loop.Events, func(e synth.Event) bool { return abrupt(e.Clip) || len(e.Clip) > loop.Length }) {
				t.Errorf("%s, track %d: a clip starts or ends abruptly", name, layer)
			}
			if at, around := seam(loop); at > around {
				t.Errorf("%s, track %d: bends by %.5f at the seam, and at most %.5f around it", name, layer, at, around)
			}
		}
	}
}

func abrupt(c synth.Clip) bool {
	return math.Abs(float64(c[0])) > 0.002 || math.Abs(float64(c[len(c)-1])) > 0.002
}

// seam renders the moment at which a track loops, and returns the sharpest bend
// in the wave just there, and the sharpest in the blocks on either side.
func seam(loop synth.Track) (at, around float64) {
	const blocks = 4
	var wave []float32
	for block := -blocks; block < blocks; block++ {
		var bus synth.Bus
		loop.Render(&bus, int64(loop.Length+block*synth.Block))
		wave = append(wave, bus.Left[:]...)
	}
	for i := 2; i < len(wave); i++ {
		bend := math.Abs(float64(wave[i] - 2*wave[i-1] + wave[i-2]))
		if past := i - blocks*synth.Block; past == 0 || past == 1 {
			at = max(at, bend)
		} else {
			around = max(around, bend)
		}
	}
	return at, around
}
