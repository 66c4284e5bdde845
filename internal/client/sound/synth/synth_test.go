package synth

import (
	"math"
	"testing"
)

func strength(c Clip, hz float64) float64 {
	var x, y float64
	for i, s := range c {
		sin, cos := math.Sincos(2 * math.Pi * hz * float64(i) / Rate)
		x, y = x+float64(s)*cos, y+float64(s)*sin
	}
	return 2 * math.Hypot(x, y) / float64(len(c))
}

func TestInstrumentsAreInTune(t *testing.T) {
	for name, play := range map[string]Instrument{
		"harp": Harp, "lute": Lute, "bass": Bass, "celesta": Celesta, "bell": Bell, "pad": Pad,
		"choir": Choir, "bowed": Bowed, "horn": Horn, "brass": Brass, "flute": Flute,
	} {
		for _, key := range []int{50, 74} {
			note := play(Hz(key), 0.5)[:Samples(0.5)]
			if on, off := strength(note, Hz(key)), max(strength(note, Hz(key-1)), strength(note, Hz(key+1))); on < 3*off {
				t.Errorf("%s, key %d: %.4f on the note and %.4f a semitone off", name, key, on, off)
			}
		}
	}
}

func TestFiltersKeepOnlyTheirBand(t *testing.T) {
	for kept, filter := range map[float64]func(Clip) Clip{
		100:  func(c Clip) Clip { return c.Low(250) },
		1000: func(c Clip) Clip { return c.Band(3, 1000) },
		9000: func(c Clip) Clip { return c.High(4000) },
	} {
		for _, hz := range []float64{100, 1000, 9000} {
			got := strength(filter(Sine(0.2, hz)), hz)
			if hz == kept && got < 0.9 || hz != kept && got > 0.1 {
				t.Errorf("the filter for %v Hz passes %.2f of %v Hz", kept, got, hz)
			}
		}
	}
}
