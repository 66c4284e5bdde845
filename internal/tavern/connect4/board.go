// Package connect4 is the rules of Connect 4: a board of any size, and a match
// of rounds on it that can be saved. It knows nothing of the window.
package connect4

import (
	"errors"
	"slices"
)

// The bounds of a board's columns and rows, and the length of a winning line.
const (
	MinSide = 4
	MaxSide = 20
	Line    = 4
)

// Player is one of the two, and indexes a pair of anything.
type Player uint8

// The players. The computer, if it plays, is Two.
const (
	One Player = iota
	Two
)

// Other returns the opponent.
func (p Player) Other() Player { return 1 - p }

// Size is a board's. Each side is from MinSide to MaxSide.
type Size struct{ Columns, Rows int }

// Cell is a place on a board, counted from 0 at the bottom left.
type Cell struct{ Column, Row int }

// Has reports whether a cell is on the board.
func (s Size) Has(c Cell) bool {
	return c.Column >= 0 && c.Column < s.Columns && c.Row >= 0 && c.Row < s.Rows
}

// Directions returns the steps along which a line can run: across, up and both diagonals.
func Directions() [4]Cell { return [...]Cell{{1, 0}, {0, 1}, {1, 1}, {1, -1}} }

// Step goes some steps in a direction.
func (c Cell) Step(direction Cell, steps int) Cell {
	return Cell{c.Column + steps*direction.Column, c.Row + steps*direction.Row}
}

// Piece is a move that has been made.
type Piece struct {
	Cell
	Owner Player
}

// The reasons for which a move is refused.
var (
	errNoColumn = errors.New("there is no such column")
	errFull     = errors.New("that column is full")
	errOver     = errors.New("the round is already over")
)

// Board is one round.
type Board struct {
	size    Size
	first   Player
	columns [][]Player
	pieces  []Piece
	winning []Cell
}

// NewBoard returns an empty board on which a player moves first.
func NewBoard(size Size, first Player) *Board {
	return &Board{size: size, first: first, columns: make([][]Player, size.Columns)}
}

// Clone returns a board that shares nothing with this one.
func (b *Board) Clone() *Board {
	c := &Board{size: b.size, first: b.first, pieces: slices.Clone(b.pieces), winning: slices.Clone(b.winning)}
	for _, column := range b.columns {
		c.columns = append(c.columns, slices.Clone(column))
	}
	return c
}

// Size returns the columns and rows.
func (b *Board) Size() Size { return b.size }

// First returns who began the round.
func (b *Board) First() Player { return b.first }

// Turn returns who moves next.
func (b *Board) Turn() Player { return b.first ^ Player(len(b.pieces)%2) }

// Pieces lists the moves in order. The caller must not change it.
func (b *Board) Pieces() []Piece { return b.pieces }

// Height counts the pieces in a column.
func (b *Board) Height(column int) int { return len(b.columns[column]) }

// Winning lists the cells of every line that the last move made, and is empty if it made none.
func (b *Board) Winning() []Cell { return b.winning }

// Winner returns who has won, if anyone has.
func (b *Board) Winner() (Player, bool) { return b.Turn().Other(), len(b.winning) > 0 }

// Over reports whether the round is won or the board is full.
func (b *Board) Over() bool {
	return len(b.winning) > 0 || len(b.pieces) == b.size.Columns*b.size.Rows
}

// Drop plays a column, counted from 0. A refused move changes nothing.
func (b *Board) Drop(column int) error {
	switch {
	case b.Over():
		return errOver
	case column < 0 || column >= b.size.Columns:
		return errNoColumn
	case b.Height(column) == b.size.Rows:
		return errFull
	}
	piece := Piece{Cell{column, b.Height(column)}, b.Turn()}
	b.columns[column], b.pieces = append(b.columns[column], piece.Owner), append(b.pieces, piece)
	b.winning = b.linesThrough(piece)
	return nil
}

func (b *Board) linesThrough(p Piece) (cells []Cell) {
	for _, direction := range Directions() {
		var run []Cell
		for _, way := range [...]int{-1, 1} {
			for c := p.Step(direction, way); b.holds(c, p.Owner); c = c.Step(direction, way) {
				run = append(run, c)
			}
		}
		if len(run)+1 >= Line {
			cells = append(cells, run...)
		}
	}
	if cells != nil {
		cells = append(cells, p.Cell)
	}
	return cells
}

func (b *Board) holds(c Cell, p Player) bool {
	return b.size.Has(c) && c.Row < b.Height(c.Column) && b.columns[c.Column][c.Row] == p
}
