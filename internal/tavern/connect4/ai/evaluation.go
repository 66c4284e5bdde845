package ai

import (
	"math/rand/v2"

	"crawler/internal/tavern/connect4"
)

// field is a board that keeps its own evaluation up to date, so that a move costs the same on any size.
// A cell's number is its column times the rows, plus its row.
type field struct {
	connect4.Size
	first, turn connect4.Player
	heights     []int
	empty       int

	windows []window
	// through lists the windows that hold each cell.
	through [][]int32
	// threats counts, for each player and cell, the windows that a piece there would complete.
	threats [2][]int8
	worth   [2]int

	zobrist [2][]uint64
	hash    uint64
}

// window is four cells in a line.
type window struct {
	pieces [2]int8
	// gaps is the XOR of its empty cells, and so is the last of them once three are taken.
	gaps int32
}

// windowWorth is what a window is worth to the only player who has pieces in it.
var windowWorth = [connect4.Line + 1]int{0, 1, 5, 9, 0}

// A threat is worth more on a row that its owner will be left to take when the board fills.
const threatWorth, timelyThreatWorth = 14, 44

func newField(b *connect4.Board) *field {
	size := b.Size()
	count := size.Columns * size.Rows
	f := &field{Size: size, first: b.First(), turn: b.First(), heights: make([]int, size.Columns), empty: count, through: make([][]int32, count)}
	dice := rand.NewPCG(1, 2)
	for p := range f.zobrist {
		f.threats[p] = make([]int8, count)
		for range count {
			f.zobrist[p] = append(f.zobrist[p], dice.Uint64())
		}
	}
	for cell := range count {
		for _, direction := range connect4.Directions() {
			f.addWindow(connect4.Cell{Column: cell / size.Rows, Row: cell % size.Rows}, direction)
		}
	}
	for _, piece := range b.Pieces() {
		f.play(piece.Column)
	}
	return f
}

func (f *field) addWindow(from, direction connect4.Cell) {
	if !f.Has(from.Step(direction, connect4.Line-1)) {
		return
	}
	var w window
	for i := range connect4.Line {
		c := from.Step(direction, i)
		cell := c.Column*f.Rows + c.Row
		f.through[cell], w.gaps = append(f.through[cell], int32(len(f.windows))), w.gaps^int32(cell)
	}
	f.windows = append(f.windows, w)
}

func (f *field) open(column int) bool { return f.heights[column] < f.Rows }

// landing returns the cell in which a piece would come to rest.
func (f *field) landing(column int) int { return column*f.Rows + f.heights[column] }

// wins reports whether a player's piece would make a line so many cells above a column's landing.
func (f *field) wins(p connect4.Player, column, above int) bool {
	return f.heights[column]+above < f.Rows && f.threats[p][f.landing(column)+above] > 0
}

func (f *field) play(column int) {
	f.change(f.landing(column), 1)
	f.heights[column]++
	f.turn = f.turn.Other()
}

func (f *field) undo(column int) {
	f.turn = f.turn.Other()
	f.heights[column]--
	f.change(f.landing(column), -1)
}

// change adds the mover's piece to a cell, or with a step of -1 takes it away.
func (f *field) change(cell int, step int8) {
	f.empty -= int(step)
	f.hash ^= f.zobrist[f.turn][cell]
	for _, i := range f.through[cell] {
		w := &f.windows[i]
		f.tally(w, -1)
		w.pieces[f.turn] += step
		w.gaps ^= int32(cell)
		f.tally(w, 1)
	}
}

// tally adds a window to the evaluation, or with a sign of -1 takes it out.
func (f *field) tally(w *window, sign int8) {
	owner := connect4.One
	if w.pieces[connect4.Two] > 0 {
		if owner = connect4.Two; w.pieces[connect4.One] > 0 {
			return
		}
	}
	f.worth[owner] += int(sign) * windowWorth[w.pieces[owner]]
	if w.pieces[owner] != connect4.Line-1 {
		return
	}
	threats := &f.threats[owner][w.gaps]
	if *threats += sign; *threats == max(sign, 0) {
		f.worth[owner] += int(sign) * f.threatWorth(owner, int(w.gaps)%f.Rows)
	}
}

// threatWorth uses the rule that, as the other columns fill, the turn to play a cell
// falls to whoever began if the number of pieces before it is even.
func (f *field) threatWorth(owner connect4.Player, row int) int {
	if before := (f.Columns-1)*f.Rows + row; (before%2 == 0) == (owner == f.first) {
		return timelyThreatWorth
	}
	return threatWorth
}

// evaluate guesses how well the player to move stands.
func (f *field) evaluate() int { return f.worth[f.turn] - f.worth[f.turn.Other()] }
