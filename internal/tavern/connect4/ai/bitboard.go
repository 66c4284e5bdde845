package ai

import (
	"math/bits"

	"crawler/internal/tavern/connect4"
)

// The only board that is solved.
const (
	SolverColumns = 7
	SolverRows    = 6
)

// cells is a set of cells: a bit each, column after column from the bottom.
// A spare bit tops each column, so that no line runs from one into the next.
type cells uint64

const (
	stride    = SolverRows + 1
	cellCount = SolverColumns * SolverRows

	bottomRow  cells = (1<<(SolverColumns*stride) - 1) / (1<<stride - 1)
	leftColumn cells = 1<<SolverRows - 1
	wholeBoard       = bottomRow * leftColumn
	// oddRows are the first, third and fifth.
	oddRows = bottomRow * 0b010101
)

func columnCells(i int) cells { return leftColumn << (i * stride) }

func (c cells) count() int { return bits.OnesCount64(uint64(c)) }

// completions returns the cells, on the board or not, that would give a set four in a row.
func (c cells) completions() cells {
	along := func(step uint) cells {
		before, after := c<<step&(c<<(2*step)), c>>step&(c>>(2*step))
		return before&(c<<(3*step)|c>>step) | after&(c>>(3*step)|c<<step)
	}
	return c<<1&(c<<2)&(c<<3) | along(stride) | along(stride-1) | along(stride+1)
}

func (c cells) hasFour() bool { return c.completions()&c != 0 }

func (c cells) mirrored() (m cells) {
	const whole = 1<<stride - 1
	for i := range SolverColumns {
		m |= c >> (i * stride) & whole << ((SolverColumns - 1 - i) * stride)
	}
	return m
}

// position is a board as the player to move sees it.
type position struct {
	mine, taken cells
	played      int
}

func positionOf(b *connect4.Board) (p position) {
	for _, piece := range b.Pieces() {
		p = p.after(p.open() & columnCells(piece.Column))
	}
	return p
}

func (p position) theirs() cells { return p.mine ^ p.taken }

// open returns the cells in which a piece could land now.
func (p position) open() cells { return (p.taken + bottomRow) & wholeBoard }

func (p position) after(move cells) position {
	return position{p.theirs(), p.taken | move, p.played + 1}
}

// threats returns the empty cells that would complete a line of some pieces.
func (p position) threats(pieces cells) cells { return pieces.completions() & (wholeBoard ^ p.taken) }

// safeMoves returns the moves that do not let the other player, who has these threats, win at once.
func (p position) safeMoves(threats cells) cells {
	moves := p.open()
	if forced := moves & threats; forced&(forced-1) != 0 {
		return 0
	} else if forced != 0 {
		moves = forced
	}
	return moves &^ (threats >> 1)
}

// key is unique to a position. Early on, when mirror images still meet, both share one.
func (p position) key() cells {
	const mirrorsMeetUntil = 14
	key := p.mine + p.taken + bottomRow
	if p.played < mirrorsMeetUntil {
		return min(key, key.mirrored())
	}
	return key
}

// winIn returns the score of a win with the move that is so many plies ahead, counting this one as 1.
func (p position) winIn(plies int) int { return (cellCount + 2 - p.played - plies) / 2 }

// ceiling bounds the score of a player who cannot win at once.
//
// While every column has an even number of pieces, the other player can answer each
// move on top of it, and so take all the even rows. If the odd rows make no line,
// that holds a draw, and if the even ones make one, it wins.
func (p position) ceiling() int {
	empty := wholeBoard ^ p.taken
	switch {
	case p.open()&^oddRows != 0, (p.mine | empty&oddRows).hasFour():
		return p.winIn(3)
	case (p.theirs() | empty&^oddRows).hasFour():
		return -1
	}
	return 0
}
