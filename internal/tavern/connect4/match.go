package connect4

import (
	"fmt"
	"slices"
	"strings"
)

// Opponent is who plays for Two.
type Opponent uint8

// A second person, and the computer's strengths.
const (
	Human Opponent = iota
	Easy
	Medium
	Hard
)

// Names lists the opponents in order.
func (Opponent) Names() []string { return []string{"human", "easy", "medium", "hard"} }

// String returns the name that flags and saves use.
func (o Opponent) String() string { return o.Names()[o] }

// MarshalText writes the name.
func (o Opponent) MarshalText() ([]byte, error) { return []byte(o.String()), nil }

// UnmarshalText reads a name.
func (o *Opponent) UnmarshalText(text []byte) error {
	i := slices.Index(o.Names(), strings.ToLower(string(text)))
	if i < 0 {
		return fmt.Errorf("one of %s", strings.Join(o.Names(), ", "))
	}
	*o = Opponent(i)
	return nil
}

// maxRounds bounds a score, so that every match can be read back from its save.
const maxRounds = 1_000_000

// Match is a run of rounds between two players.
type Match struct {
	Opponent Opponent
	board    *Board
	wins     [2]int
	draws    int
}

// NewMatch returns a match in which One is to move.
func NewMatch(size Size, opponent Opponent) *Match {
	return &Match{Opponent: opponent, board: NewBoard(size, One)}
}

// Clone returns a match that shares nothing with this one.
func (m *Match) Clone() *Match { return &Match{m.Opponent, m.board.Clone(), m.wins, m.draws} }

// Board returns the round in hand. Moves go through the match, which keeps the score.
func (m *Match) Board() *Board { return m.board }

// Wins counts the rounds that a player has won.
func (m *Match) Wins(p Player) int { return m.wins[p] }

// Draws counts the rounds that filled the board.
func (m *Match) Draws() int { return m.draws }

// ComputersTurn reports whether the match waits for the computer.
func (m *Match) ComputersTurn() bool {
	return m.Opponent != Human && m.board.Turn() == Two && !m.board.Over()
}

// Drop plays a column, and scores the round if that ends it.
func (m *Match) Drop(column int) error {
	if err := m.board.Drop(column); err != nil {
		return err
	}
	if winner, won := m.board.Winner(); won {
		m.wins[winner] = min(m.wins[winner]+1, maxRounds)
	} else if m.board.Over() {
		m.draws = min(m.draws+1, maxRounds)
	}
	return nil
}

// NewRound clears the board and keeps the score. After a finished round, the other player begins.
func (m *Match) NewRound(size Size) {
	first := m.board.first
	if m.board.Over() {
		first = first.Other()
	}
	m.board = NewBoard(size, first)
}

// MidRound reports whether a round has begun and is not over.
func (m *Match) MidRound() bool { return len(m.board.pieces) > 0 && !m.board.Over() }

// RoundDiffers reports whether a round is under way that another match does not hold.
func (m *Match) RoundDiffers(other *Match) bool {
	return m.MidRound() && (m.board.size != other.board.size || !slices.Equal(m.board.pieces, other.board.pieces))
}

// ScoreDiffers reports whether another match has another score.
func (m *Match) ScoreDiffers(other *Match) bool {
	return m.wins != other.wins || m.draws != other.draws
}
