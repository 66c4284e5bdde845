package music

import "crawler/internal/client/sound/synth"

// theme is a tune of 16 bars, and how to accompany it. Patterns last one bar.
// In pitched ones a digit is a note of the bar's chord (see chord.tone); in
// drum patterns X is a hard stroke, x a medium one and o a soft one.
type theme struct {
	name      string
	sixteenth float64 // seconds
	chords    string
	melody    string

	lead, answer soloist // who has the tune the first time, and the second
	strings      synth.Instrument
	arpeggio     string
	bass         string
	lowDrum      string
	highDrum     string
	colour       func() synth.Clip // the theme's own small percussion
	colouring    string

	warDrum, snare, ostinato, stabs string // the boss layer
	brassShift                      int    // semitones from the tune to the brass that doubles it

	place func(*landscape)
}

// soloist is an instrument that carries the tune, shift semitones from where it is written.
type soloist struct {
	play  synth.Instrument
	shift int
	gain  float64
}

func themes() []theme { return []theme{crypt(), grove(), frost(), forge()} }

// crypt is a slow march in D minor, at 96 beats a minute.
func crypt() theme {
	return theme{
		name: "crypt", sixteenth: 15.0 / 96, place: cryptPlace,
		chords: "Dm Dm Bb A  Dm Gm A Dm  F C Gm Dm  Bb Gm A A",
		melody: `D4:3 E4:1 F4:2 A4:2 | G4:1 F4:1 E4:2 D4:4 | D4:2 F4:2 Bb4:3 A4:1 | A4:4 E4:3 r:1 |
			D4:3 E4:1 F4:2 A4:2 | Bb4:3 A4:1 G4:2 D4:2 | E4:2 G4:1 F4:1 E4:2 C#4:2 | D4:6 r:2 |
			A4:3 Bb4:1 C5:2 A4:2 | G4:3 A4:1 G4:2 E4:2 | G4:2 Bb4:2 D5:3 C5:1 | A4:6 r:2 |
			Bb4:3 C5:1 D5:2 F4:2 | G4:3 A4:1 Bb4:2 G4:2 | A4:2 E4:2 G4:1 F4:1 E4:2 | E4:4 C#4:2 r:2`,
		lead: soloist{synth.Horn, 0, 0.075}, answer: soloist{synth.Flute, 12, 0.047},
		strings: synth.Harp, arpeggio: "0.2.3.2.4.2.3.2.", bass: "0-----0-2---0---",
		lowDrum: "X.....o.x.......", highDrum: "....x.......x.o.",
		colour: func() synth.Clip { return synth.Wood(820, 0.07) }, colouring: "..o...o...o...x.",
		warDrum: "X..xX.x.X..xX.xx", snare: "xoooXooxxoooXoxx", ostinato: "0003002000030212", stabs: "x--...x-........",
	}
}

// grove is a jig in A Dorian, in 12/8 at 92 beats a minute.
func grove() theme {
	return theme{
		name: "grove", sixteenth: 10.0 / 92, place: grovePlace,
		chords: "Am G Am Em  Am G D Am  C G D Am  C G D Em",
		melody: `A4:2 B4:1 C5:2 D5:1 E5:3 A5:3 | G5:2 E5:1 D5:2 B4:1 G4:3 B4:3 |
			A4:2 B4:1 C5:2 D5:1 E5:2 G5:1 E5:2 D5:1 | B4:3 G4:2 A4:1 B4:5 r:1 |
			A4:2 B4:1 C5:2 D5:1 E5:3 A5:3 | B5:2 A5:1 G5:2 E5:1 D5:3 G5:3 |
			F#5:2 E5:1 D5:2 A4:1 D5:1 E5:1 F#5:1 D5:2 B4:1 | A4:9 r:3 |
			G5:3 E5:2 G5:1 C6:3 G5:3 | B5:2 A5:1 G5:2 D5:1 G5:5 r:1 |
			A5:3 F#5:2 A5:1 D5:2 E5:1 F#5:3 | E5:2 D5:1 C5:2 D5:1 E5:5 r:1 |
			E5:2 G5:1 C6:2 B5:1 G5:3 E5:3 | D5:2 G5:1 B5:2 A5:1 G5:3 D5:3 |
			F#5:1 G5:1 A5:1 F#5:2 D5:1 A4:3 D5:3 | E5:3 B4:2 G4:1 B4:3 r:3`,
		lead: soloist{synth.Flute, 0, 0.055}, answer: soloist{synth.Horn, -12, 0.075},
		strings: synth.Lute, arpeggio: "0...2.3...2.4...3.2...3.", bass: "0-----2-----0-----2-----",
		lowDrum: "X.........o.x...........", highDrum: "......x...........x...o.",
		colour: func() synth.Clip { return synth.Shaker(0.11) }, colouring: "x...o.x...o.x...o.x...o.",
		warDrum: "X...x.X.x.x.X...x.X.xxxx", snare: "xoxoxoXoxoxoxoxoxoXoxoxx", ostinato: "002030002030002030403020",
		stabs: "x--.......x-x--.........", brassShift: -12,
	}
}

// frost is a waltz in B minor, at 92 beats a minute.
func frost() theme {
	return theme{
		name: "frost", sixteenth: 15.0 / 92, place: frostPlace,
		chords: "Bm G D A  Bm Em F# Bm  G D Em Bm  G A F# F#",
		melody: `F#5:3 D5:1 B4:2 | G5:3 F#5:1 D5:2 | F#5:2 A5:2 F#5:2 | E5:4 C#5:2 |
			F#5:3 D5:1 B4:2 | G5:2 B5:2 G5:1 E5:1 | F#5:2 C#5:2 A#4:2 | B4:6 |
			B5:3 A5:1 G5:2 | A5:3 G5:1 F#5:2 | G5:2 E5:1 F#5:1 G5:2 | F#5:4 D5:2 |
			D5:1 E5:1 G5:2 B5:2 | C#6:3 B5:1 A5:2 | A#5:2 F#5:2 E5:2 | C#5:4 r:2`,
		lead: soloist{synth.Celesta, 0, 0.125}, answer: soloist{synth.Horn, -12, 0.075},
		strings: synth.Harp, arpeggio: "0.2.3.4.5.3.", bass: "0-------2---",
		lowDrum: "X.........o.", highDrum: "....o...x...",
		colour: sleighBells, colouring: "....x...x.o.",
		warDrum: "X..xX.x.X.xx", snare: "xoooXooxXoxx", ostinato: "003020302012", stabs: "x--...x-....", brassShift: -12,
	}
}

// forge is a work song in C Phrygian, at 116 beats a minute in threes and twos.
func forge() theme {
	return theme{
		name: "forge", sixteenth: 15.0 / 116, place: forgePlace,
		chords: "Cm Cm Db Cm  Cm Eb Db Cm  Fm Fm Cm Cm  Ab Bbm Db Db",
		melody: `C4:3 C4:3 Eb4:2 | G4:3 F4:1 Eb4:2 C4:2 | Db4:3 F4:3 Db4:2 | C4:6 r:2 |
			C4:3 Eb4:3 G4:2 | Bb4:3 G4:3 Eb4:2 | F4:2 Ab4:1 F4:1 Eb4:2 Db4:2 | C4:6 r:2 |
			F4:3 Ab4:3 C5:2 | C5:1 Bb4:1 Ab4:1 G4:1 F4:4 | Eb4:3 G4:3 C5:2 | G4:6 r:2 |
			Ab4:3 Eb4:3 C4:2 | Bb3:3 Db4:3 F4:2 | Ab4:3 F4:3 Db4:2 | F4:2 Eb4:2 Db4:3 r:1`,
		lead: soloist{synth.Horn, 0, 0.075}, answer: soloist{synth.Choir, 0, 0.125},
		strings: synth.Lute, arpeggio: "0...2.3...2.3.2.", bass: "0-----0-----2---",
		lowDrum: "X.....x.....x...", highDrum: "....o.....o...x.",
		colour: func() synth.Clip { return synth.Metal(synth.Hz(84), 0.4) }, colouring: "....X.......X.o.",
		warDrum: "X.xxX.X.x.xxX.xx", snare: "xoooXoxoxoooXoxx", ostinato: "0003000200030020", stabs: "x--...x--...x-..",
	}
}

// menuTheme is a lullaby in D major, in 3/4 at 72 beats a minute.
func menuTheme() theme {
	return theme{
		name: "menu", sixteenth: 15.0 / 72,
		chords: "D A Bm G  D G A A  Bm F#m G D  Em G A D",
		melody: `F#5:3 E5:1 D5:2 | E5:4 A4:2 | B4:2 D5:2 F#5:2 | G5:3 F#5:1 D5:2 |
			A5:3 F#5:1 D5:2 | B4:2 D5:2 G5:2 | E5:2 D5:2 C#5:2 | E5:4 r:2 |
			F#5:2 B5:3 A5:1 | A5:4 F#5:2 | G5:2 B5:2 G5:2 | F#5:4 D5:2 |
			E5:3 F#5:1 G5:2 | B4:2 D5:2 G5:2 | E5:3 D5:1 C#5:2 | D5:4 r:2`,
		lead: soloist{synth.Flute, 0, 0.05}, answer: soloist{synth.Horn, -12, 0.07},
		strings: synth.Harp, arpeggio: "0.2.3.4.3.2.", bass: "0-----------",
	}
}

func sleighBells() synth.Clip {
	return synth.Mix(synth.Shaker(0.14).At(0, 0.7), synth.Metal(3950, 0.2).At(0, 0.6), synth.Metal(4430, 0.18).At(0.014, 0.5))
}
