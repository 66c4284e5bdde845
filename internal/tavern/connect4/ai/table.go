package ai

import "math/bits"

// table remembers bounds on the scores of positions. Each bucket keeps the position
// nearest the start of the game, which cost the highest, and the newest.
type table struct {
	buckets [][2]entry
	shift   uint
}

// entry packs, from the top: a key, a low and a high bound, and the stage of the game.
type entry uint64

const (
	stageBits, boundBits = 3, 6
	keyShift             = stageBits + 2*boundBits
	// unbounded is beyond any score, and is added to a bound to make it positive.
	unbounded = 31
)

func (e entry) key() cells { return cells(e >> keyShift) }

// stage falls as the board fills, and is 0 in an unused entry.
func (e entry) stage() entry { return e & (1<<stageBits - 1) }

func (e entry) bounds() (low, high int) {
	const mask = 1<<boundBits - 1
	return int(e>>(stageBits+boundBits)&mask) - unbounded, int(e>>stageBits&mask) - unbounded
}

func newTable(megabytes int) table {
	const bucketsPerMegabyte = 1 << 16
	size := bits.Len(uint(megabytes*bucketsPerMegabyte)) - 1
	return table{make([][2]entry, 1<<size), uint(64 - size)}
}

func (t *table) bucket(key cells) *[2]entry {
	const scatter = 0x9e3779b97f4a7c15
	return &t.buckets[key*scatter>>t.shift]
}

func (t *table) bounds(key cells) (low, high int) {
	for _, e := range t.bucket(key) {
		if e.key() == key {
			return e.bounds()
		}
	}
	return -unbounded, unbounded
}

func (t *table) put(key cells, played, low, high int) {
	const pliesPerStage = 6
	e := entry(key)<<keyShift | entry(low+unbounded)<<(stageBits+boundBits) | entry(high+unbounded)<<stageBits | entry((cellCount-played)/pliesPerStage)
	switch b := t.bucket(key); {
	case b[0].key() == key:
		b[0] = e
	case e.stage() >= b[0].stage():
		b[0], b[1] = e, b[0]
	default:
		b[1] = e
	}
}
