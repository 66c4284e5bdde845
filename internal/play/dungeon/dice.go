package dungeon

import (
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
