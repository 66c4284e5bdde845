package ai

import (
	"context"
	"math"
	"slices"

	"crawler/internal/tavern/connect4"
)

// Solver searches to the end of the game. What it learns from one position speeds up the next. It serves one goroutine.
type Solver struct {
	table table
	// nodes is how many more positions may be visited, and is negative once the search has given up.
	nodes     int64
	cancelled func() error
}

// NewSolver returns a solver that remembers positions in so much memory.
func NewSolver(megabytes int) *Solver { return &Solver{table: newTable(megabytes)} }

// Score returns the result of perfect play on a 7×6 board that nobody has won, for the player to move:
// 0 for a draw, and otherwise 22 less the winner's number of pieces, negative for a loss.
func (s *Solver) Score(b *connect4.Board) int {
	s.nodes, s.cancelled = math.MaxInt64, context.Background().Err
	return s.solve(positionOf(b))
}

// bestMove returns a column that keeps the score of an unfinished 7×6 board, and the favourite if that is one.
// It reports false if that takes more than so many positions, or the context ends first.
func (s *Solver) bestMove(ctx context.Context, b *connect4.Board, favourite int, nodes int64) (int, bool) {
	s.nodes, s.cancelled = nodes, ctx.Err
	p := positionOf(b)
	score, wins := s.solve(p), p.threats(p.mine)&p.open()
	for _, i := range slices.Concat([]int{favourite}, centreFirst[:]) {
		move := p.open() & columnCells(i)
		if move != 0 && (move&wins != 0 || wins == 0 && s.atMost(p.after(move), -score)) {
			return i, s.nodes >= 0
		}
	}
	return 0, false
}

// solve closes in on the score by asking only whether it is above a guess, which prunes the most.
func (s *Solver) solve(p position) int {
	low, high := -p.winIn(2), p.winIn(1)
	for low < high && s.nodes >= 0 {
		// A guess far from a draw is a shallow search, so those come first.
		guess := low + (high-low)/2
		if guess <= 0 {
			guess = min(guess, low/2)
		} else {
			guess = max(guess, high/2)
		}
		if bound := s.probe(p, guess); bound <= guess {
			high = bound
		} else {
			low = bound
		}
	}
	return low
}

func (s *Solver) atMost(p position, score int) bool { return s.probe(p, score) <= score }

// probe returns a bound on the score: an upper one that is at most the guess, or a lower one above it.
func (s *Solver) probe(p position, guess int) int {
	switch {
	case p.played == cellCount:
		return 0
	case p.threats(p.mine)&p.open() != 0:
		return p.winIn(1)
	}
	return s.search(p, p.threats(p.theirs()), guess)
}

var centreFirst = [SolverColumns]int{3, 2, 4, 1, 5, 0, 6}

// option is a move, with the threats that the mover has after it.
type option struct {
	move, threats cells
	promise       int
}

// search is probe for a player who cannot win at once, and faces some threats.
func (s *Solver) search(p position, threats cells, guess int) int {
	moves := p.safeMoves(threats)
	switch {
	case moves == 0:
		return -p.winIn(2)
	case p.played >= cellCount-2:
		return 0
	}
	low, high := -p.winIn(4), p.ceiling()
	key := p.key()
	if low <= guess && guess < high {
		knownLow, knownHigh := s.table.bounds(key)
		low, high = max(low, knownLow), min(high, knownHigh)
	}
	switch {
	case low > guess:
		return low
	case high <= guess, s.spent():
		return high
	}

	var room [SolverColumns]option
	options := room[:0]
	for _, i := range centreFirst {
		move := moves & columnCells(i)
		if move == 0 {
			continue
		}
		// A move that is already known to be good enough spares searching the others.
		next := p.after(move)
		if _, theirHigh := s.table.bounds(next.key()); -theirHigh > guess {
			return -theirHigh
		}
		made := next.threats(p.mine | move)
		options = insert(options, option{move, made, made.count()})
	}
	best := low
	for _, o := range options {
		best = max(best, -s.search(p.after(o.move), o.threats, -guess-1))
		switch {
		case s.nodes < 0:
			return best
		case best > guess:
			s.table.put(key, p.played, best, high)
			return best
		}
	}
	s.table.put(key, p.played, low, best)
	return best
}

// insert keeps the most promising options first, and equals in the order given.
func insert(options []option, o option) []option {
	options = append(options, o)
	for i := len(options) - 1; i > 0 && options[i-1].promise < o.promise; i-- {
		options[i-1], options[i] = o, options[i-1]
	}
	return options
}

// spent counts a position, and reports whether the search must give up.
func (s *Solver) spent() bool {
	const lookEvery = 1 << 12
	if s.nodes--; s.nodes%lookEvery == 0 && s.cancelled() != nil {
		s.nodes = -1
	}
	return s.nodes < 0
}
