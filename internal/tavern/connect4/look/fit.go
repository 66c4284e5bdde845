package look

import "crawler/internal/tavern/connect4"

// The window as it opens, and the room for the board in it.
const (
	WindowWidth  = 900
	WindowHeight = 550
	RoomWidth    = 560
	RoomHeight   = 482
)

// The parts around the grid, in blocks: the frame on every side, the drop slots above, and the feet below.
const (
	Frame = 0.17
	Slots = 0.9
	Feet  = 0.2
)

func largestBlock(size connect4.Size, width, height float64) float64 {
	return min(width/(float64(size.Columns)+2*(Frame+Feet)), height/(float64(size.Rows)+2*Frame+Slots+Feet))
}

// Block returns the side of a cell. For the look's own board in the window as it opens, that is
// BlockSize or the most that fits. Any other board fills the same share of its room.
func (b *Board) Block(size connect4.Size, width, height float64) float64 {
	return min(1, b.BlockSize/largestBlock(b.Size(), RoomWidth, RoomHeight)) * largestBlock(size, width, height)
}
