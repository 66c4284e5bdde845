package dungeon

import (
	"hash/crc32"
	"slices"

	"crawler/content"
)

// Each part of the work rolls its own dice, so that a change to a dungeon's traps, say, leaves its roads where they were.
const (
	layoutStream = iota + 1
	pieceStream
	dwellerStream
	trapStream
	sceneryStream
	nameStream
	enemyStream
	poolStream
)

// shuffled returns a copy of a list in an order of the dice's.
func shuffled[T any](dice *content.Dice, list []T) []T {
	list = slices.Clone(list)
	for i := range list {
		j := dice.Below(i + 1)
		list[i], list[j] = list[j], list[i]
	}
	return list
}

// streamOf numbers a stream for one dungeon. A pack that takes a base dungeon's id does not change that one's maps.
func streamOf(d *content.Dungeon, stream uint64) uint64 {
	return uint64(crc32.ChecksumIEEE([]byte(content.UsualID(d.ID))))<<8 | stream
}

// oneOf draws from a list, or gives the zero value if that is empty.
func oneOf[T any](dice *content.Dice, list []T) (drawn T) {
	if len(list) > 0 {
		drawn = list[dice.Below(len(list))]
	}
	return drawn
}
