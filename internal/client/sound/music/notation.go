package music

import (
	"strconv"
	"strings"
)

// note is a MIDI key with its start and length, in sixteenths.
type note struct{ key, start, length int }

// parseMelody reads bars such as "D4:3 F#4:1 r:4 | ...": each word is a pitch,
// or r for a rest, and its length in eighths. It also returns each bar's length
// in sixteenths, by which the tests catch a slip in a score.
func parseMelody(text string) (notes []note, bars []int) {
	now := 0
	for bar := range strings.SplitSeq(text, "|") {
		start := now
		for word := range strings.FieldsSeq(bar) {
			pitch, eighths, _ := strings.Cut(word, ":")
			length, _ := strconv.Atoi(eighths)
			if pitch != "r" {
				class, octave := pitchClass(pitch)
				notes = append(notes, note{12*int(octave[0]-'0'+1) + class, now, 2 * length})
			}
			now += 2 * length
		}
		bars = append(bars, now-start)
	}
	return notes, bars
}

// pitchClass reads a letter and its accidental as semitones above C.
func pitchClass(word string) (class int, rest string) {
	class = strings.IndexByte("C D EF G A B", word[0])
	if rest, sharp := strings.CutPrefix(word[1:], "#"); sharp {
		return class + 1, rest
	}
	if rest, flat := strings.CutPrefix(word[1:], "b"); flat {
		return class - 1, rest
	}
	return class, word[1:]
}

// chord is a triad: its root in semitones above C, and its third above that.
type chord struct{ root, third int }

// parseChords reads one chord a bar, such as "Dm Bb F#".
func parseChords(text string) []chord {
	var chords []chord
	for word := range strings.FieldsSeq(text) {
		root, quality := pitchClass(word)
		c := chord{root, 4}
		if quality == "m" {
			c.third = 3
		}
		chords = append(chords, c)
	}
	return chords
}

// tone returns the nth note of the chord, counted from the first root that is
// no lower than floor: 0 is that root, 1 the third, 2 the fifth, 3 the octave.
func (c chord) tone(n, floor int) int {
	return above(c.root, floor) + 12*(n/3) + [...]int{0, c.third, 7}[n%3]
}

// voicing returns the chord within the octave above floor, so that its voices
// move as little as they can from one chord to the next.
func (c chord) voicing(floor int) [3]int {
	return [3]int{above(c.root, floor), above(c.root+c.third, floor), above(c.root+7, floor)}
}

// above returns the lowest key of a pitch class that is no lower than floor.
func above(class, floor int) int { return floor + ((class-floor)%12+12)%12 }

// stroke is one mark of a pattern.
type stroke struct {
	mark          byte
	start, length int // in sixteenths
}

// parsePattern reads a bar with a character for each sixteenth: "." is a rest,
// "-" holds the mark before it, and anything else is a stroke.
func parsePattern(text string) []stroke {
	var strokes []stroke
	for i, mark := range []byte(text) {
		switch mark {
		case '.':
		case '-':
			strokes[len(strokes)-1].length++
		default:
			strokes = append(strokes, stroke{mark, i, 1})
		}
	}
	return strokes
}
