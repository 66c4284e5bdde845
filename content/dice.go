package content

import "math/bits"

// Dice is a seeded random stream (SplitMix64). Its whole state is its value, so it
// saves and copies plainly, and it rolls the same on every processor and Go release.
type Dice uint64

// NewDice returns one of a seed's independent streams.
func NewDice(seed, stream uint64) Dice {
	first := Dice(seed)
	second := Dice(first.next() ^ stream)
	return Dice(second.next())
}

func (d *Dice) next() uint64 {
	*d += 0x9e3779b97f4a7c15
	z := uint64(*d)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number from 0 to n-1, or 0 if there is none.
func (d *Dice) Below(n int) int {
	roll, _ := bits.Mul64(d.next(), uint64(max(n, 0)))
	return int(roll)
}

// Happens rolls against a luck. The sure outcomes use no roll.
func (d *Dice) Happens(luck Luck) bool {
	return luck >= Certain || luck > 0 && Luck(d.Below(int(Certain))) < luck
}
