package ai

import (
	"context"
	"slices"

	"crawler/internal/tavern/connect4"
)

// won is beyond any evaluation. A win scores it plus the cells left empty, so that sooner is better.
const (
	won      = 1 << 20
	infinity = 2 * won
)

// memo is what a search to some depth found out about a position.
type memo struct {
	hash      uint64
	low, high int32
	depth     int16
	column    int16
}

// search is negamax with alpha-beta pruning.
type search struct {
	*field
	cancelled func() error
	// nodes is how many more positions may be visited, and is negative once the search has given up.
	nodes int64
	memos []memo
	// cutoffs counts how often each player's move in each cell has refuted a line, to try such moves first.
	cutoffs [2][]int
}

func newSearch(ctx context.Context, b *connect4.Board, nodes int64) *search {
	const maxMemos = 1 << 17
	s := &search{field: newField(b), cancelled: ctx.Err, nodes: nodes, memos: make([]memo, min(nodes/4+1, maxMemos))}
	for p := range s.cutoffs {
		for _, windows := range s.through {
			s.cutoffs[p] = append(s.cutoffs[p], len(windows))
		}
	}
	return s
}

// choice is a move at the root, with noise that is added to its score.
type choice struct{ column, noise int }

// deepen searches one ply deeper each time, and returns the best move that it had time to confirm.
func (s *search) deepen(choices []choice, deepest int) int {
	for depth := 1; depth <= min(deepest, s.empty) && len(choices) > 1; depth++ {
		best := -infinity
		for i, c := range choices {
			s.play(c.column)
			score := c.noise - s.score(depth-1, -infinity, c.noise-best)
			s.undo(c.column)
			if s.nodes < 0 {
				return choices[0].column
			}
			if score > best {
				best = score
				copy(choices[1:i+1], choices[:i])
				choices[0] = c
			}
		}
		if max(best, -best) > won/2 {
			break
		}
	}
	return choices[0].column
}

// candidates appends the columns to consider: a win alone, or else those that do not lose at once.
func (s *search) candidates(columns []int) (_ []int, wins bool) {
	them, blocks, block := s.turn.Other(), 0, 0
	for column := range s.Columns {
		switch {
		case !s.open(column):
		case s.wins(s.turn, column, 0):
			return append(columns[:0], column), true
		case s.wins(them, column, 0):
			blocks, block = blocks+1, column
		case !s.wins(them, column, 1):
			columns = append(columns, column)
		}
	}
	switch {
	case blocks == 0:
		return columns, false
	case blocks == 1 && !s.wins(them, block, 1):
		return append(columns[:0], block), false
	}
	return nil, false
}

func (s *search) score(depth, alpha, beta int) int {
	const lookEvery = 1 << 10
	if s.nodes--; s.nodes%lookEvery == 0 && s.cancelled() != nil {
		s.nodes = -1
	}
	var room [connect4.MaxSide]int
	columns, wins := s.candidates(room[:0])
	switch {
	case s.empty == 0, s.nodes < 0:
		return 0
	case wins:
		return won + s.empty
	case len(columns) == 0:
		return -(won + s.empty - 1)
	case len(columns) == 1:
		depth++ // A forced move costs nothing, so a run of threats is followed to its end.
	case depth <= 0:
		return s.evaluate()
	}

	m, favourite := &s.memos[s.hash%uint64(len(s.memos))], -1
	if m.hash == s.hash {
		switch favourite = int(m.column); {
		case int(m.depth) < depth:
		case int(m.low) >= beta:
			return int(m.low)
		case int(m.high) <= alpha:
			return int(m.high)
		}
	}
	s.order(columns, favourite)
	best := -infinity
	for _, column := range columns {
		s.play(column)
		score := -s.score(depth-1, -beta, -max(alpha, best))
		s.undo(column)
		if score > best {
			best, favourite = score, column
		}
		if best >= beta {
			s.cutoffs[s.turn][s.landing(column)] += depth
			break
		}
	}
	*m = memo{s.hash, -infinity, infinity, int16(depth), int16(favourite)}
	if best > alpha {
		m.low = int32(best)
	}
	if best < beta {
		m.high = int32(best)
	}
	return best
}

func (s *search) order(columns []int, favourite int) {
	promise := func(column int) int {
		if column == favourite {
			return 1 << 30
		}
		return s.cutoffs[s.turn][s.landing(column)]
	}
	slices.SortStableFunc(columns, func(a, b int) int { return promise(b) - promise(a) })
}
