// Package ai is the computer's Connect 4 player, for a board of any size, and an exact solver for the 7×6 board.
package ai

import (
	"context"
	"math/rand/v2"
	"time"

	"crawler/internal/tavern/connect4"
)

// timeLimit ends a search that a slow machine has not finished.
const timeLimit = 900 * time.Millisecond

// level is how well the computer plays.
type level struct {
	depth int
	// nodes bounds the search, and solverNodes the attempt at perfect play on 7×6.
	nodes, solverNodes int64
	// noise is the most that chance adds to a move's score.
	noise int
	// blunder is the chance of playing without a look at what the other player threatens.
	blunder float64
}

var levels = [...]level{
	connect4.Easy:   {depth: 1, nodes: 2_000, noise: 30, blunder: 0.35},
	connect4.Medium: {depth: 3, nodes: 40_000, noise: 10},
	connect4.Hard:   {depth: 64, nodes: 750_000, solverNodes: 2_000_000, noise: 2},
}

// PendingMove is a move that is being chosen in the background.
type PendingMove struct {
	cancel context.CancelFunc
	done   chan struct{}
	column int
}

// Think starts to choose a move on a copy of an unfinished board, and returns at once.
func Think(b *connect4.Board, strength connect4.Opponent, seed uint64) *PendingMove {
	ctx, cancel := context.WithTimeout(context.Background(), timeLimit)
	return think(ctx, cancel, b.Clone(), levels[strength], seed)
}

func think(ctx context.Context, cancel context.CancelFunc, b *connect4.Board, l level, seed uint64) *PendingMove {
	t := &PendingMove{cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(t.done)
		defer cancel()
		t.column = l.choose(ctx, b, seed)
	}()
	return t
}

// Column returns the move, once there is one. It never waits.
func (t *PendingMove) Column() (int, bool) {
	select {
	case <-t.done:
		return t.column, true
	default:
		return 0, false
	}
}

// Cancel ends the search within a few thousand positions. It never waits.
func (t *PendingMove) Cancel() { t.cancel() }

// choose returns a legal move however soon the context ends. If that never does, the seed decides it.
func (l level) choose(ctx context.Context, b *connect4.Board, seed uint64) int {
	dice := rand.New(rand.NewPCG(seed, uint64(len(b.Pieces()))))
	s := newSearch(ctx, b, l.nodes)
	columns, wins := s.candidates(nil)
	if !wins && (len(columns) == 0 || dice.Float64() < l.blunder) {
		return s.greedyMove(dice, l)
	}
	s.order(columns, -1)
	var choices []choice
	for _, column := range columns {
		choices = append(choices, choice{column, dice.IntN(l.noise)})
	}
	column := s.deepen(choices, l.depth)
	if l.solverNodes > 0 && len(columns) > 1 && b.Size() == (connect4.Size{Columns: SolverColumns, Rows: SolverRows}) {
		const nodesPerMegabyte = 200_000
		if perfect, found := NewSolver(int(l.solverNodes/nodesPerMegabyte)+1).bestMove(ctx, b, column, l.solverNodes); found {
			return perfect
		}
	}
	return column
}

// greedyMove picks the move that builds the mover's own lines best. A player who is
// lost rather than careless still blocks a threat, and hopes that the other is missed.
func (f *field) greedyMove(dice *rand.Rand, l level) (best int) {
	mover, highest := f.turn, -infinity
	for column := range f.Columns {
		if !f.open(column) {
			continue
		}
		if l.blunder == 0 && f.wins(mover.Other(), column, 0) {
			return column
		}
		f.play(column)
		if worth := f.worth[mover] + dice.IntN(l.noise); worth > highest {
			best, highest = column, worth
		}
		f.undo(column)
	}
	return best
}
