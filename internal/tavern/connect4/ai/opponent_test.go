package ai

import (
	"context"
	"math"
	"math/rand/v2"
	"testing"

	"crawler/internal/tavern/connect4"
)

var (
	usual   = connect4.Size{Columns: 7, Rows: 6}
	largest = connect4.Size{Columns: connect4.MaxSide, Rows: connect4.MaxSide}
)

type player func(b *connect4.Board, seed uint64) int

// budgeted plays a strength with no clock, and with at most a fiftieth of Hard's positions.
func budgeted(strength connect4.Opponent) player {
	l := levels[strength]
	l.nodes, l.solverNodes = min(l.nodes, levels[connect4.Hard].nodes/50), l.solverNodes/200
	return func(b *connect4.Board, seed uint64) int { return l.choose(context.Background(), b, seed) }
}

func random(b *connect4.Board, seed uint64) int {
	for dice := rand.New(rand.NewPCG(seed, uint64(len(b.Pieces())))); ; {
		if column := dice.IntN(b.Size().Columns); b.Height(column) < b.Size().Rows {
			return column
		}
	}
}

func boardOf(t *testing.T, size connect4.Size, moves string) *connect4.Board {
	t.Helper()
	b := connect4.NewBoard(size, connect4.One)
	for _, digit := range moves {
		if err := b.Drop(int(digit - '1')); err != nil {
			t.Fatal(err)
		}
	}
	return b
}

// duel counts each player's wins. They take turns to begin.
func duel(t *testing.T, size connect4.Size, games int, players ...player) (wins [2]int) {
	t.Helper()
	for game := range games {
		b := connect4.NewBoard(size, connect4.Player(game%2))
		for !b.Over() {
			if err := b.Drop(players[b.Turn()](b, uint64(game))); err != nil {
				t.Fatalf("after %v: %v", b.Pieces(), err)
			}
		}
		if winner, won := b.Winner(); won {
			wins[winner]++
		}
	}
	return wins
}

func TestEachStrengthBeatsTheOneBelow(t *testing.T) {
	const games = 20
	for _, size := range []connect4.Size{usual, {Columns: 10, Rows: 7}} {
		below := player(random)
		for strength := connect4.Easy; strength <= connect4.Hard; strength++ {
			wins := duel(t, size, games, budgeted(strength), below)
			t.Logf("%v: %v won %d and lost %d of %d", size, strength, wins[0], wins[1], games)
			if wins[0] < games*3/4 {
				t.Errorf("on %v, %v won only %d of %d", size, strength, wins[0], games)
			}
			below = budgeted(strength)
		}
	}
}

func TestEveryMoveIsLegalOnOddBoards(t *testing.T) {
	for _, size := range []connect4.Size{{Columns: 4, Rows: 4}, {Columns: 4, Rows: 20}, {Columns: 20, Rows: 4}, {Columns: 5, Rows: 5}, largest} {
		if wins := duel(t, size, 2, budgeted(connect4.Hard), budgeted(connect4.Easy)); wins[1] > 0 {
			t.Errorf("on %v, easy beat hard", size)
		}
	}
}

func TestTactics(t *testing.T) {
	for _, c := range []struct {
		what, moves string
		from        connect4.Opponent
		good        []int
	}{
		{"wins rather than blocks", "121212", connect4.Easy, []int{0}},
		{"blocks", "12121", connect4.Medium, []int{0}},
		{"stops an open three", "445", connect4.Medium, []int{2, 5}},
		{"makes an open three", "4455", connect4.Medium, []int{2, 5}},
		{"blocks one of two threats", "44553", connect4.Medium, []int{1, 5}},
	} {
		for strength := c.from; strength <= connect4.Hard; strength++ {
			for seed := range uint64(5) {
				if got := budgeted(strength)(boardOf(t, usual, c.moves), seed); got != c.good[0] && got != c.good[len(c.good)-1] {
					t.Errorf("%v never %s: it played column %d after %s", strength, c.what, got+1, c.moves)
				}
			}
		}
	}
}

// The search and the solver share no code, so each checks the other.
func TestSearchingToTheEndAgreesWithTheSolver(t *testing.T) {
	exact, checked := NewSolver(1), 0
	for seed := uint64(0); checked < 25; seed++ {
		b := boardOf(t, usual, "")
		for len(b.Pieces()) < 26 && !b.Over() {
			_ = b.Drop(budgeted(connect4.Medium)(b, seed))
		}
		if b.Over() {
			continue
		}
		checked++
		want, s := exact.Score(b), newSearch(t.Context(), b, math.MaxInt64)
		got := s.score(s.empty, -infinity, infinity)
		if got > 0 {
			got = (got - won + 1) / 2
		} else if got < 0 {
			got = (got + won - 1) / 2
		}
		if got != want {
			t.Errorf("%v scores %d, want %d", b.Pieces(), got, want)
		}
	}
}

func TestTheBudgetBoundsTheSearchOnTheLargestBoard(t *testing.T) {
	s := newSearch(t.Context(), boardOf(t, largest, "99"), 5000)
	before := *s.field
	s.deepen([]choice{{column: 7}, {column: 8}, {column: 9}}, 64)
	// Each ply that is under way looks at its remaining columns as it unwinds.
	if s.nodes >= 0 || s.nodes < -64*connect4.MaxSide {
		t.Errorf("%d positions were left", s.nodes)
	}
	if s.hash != before.hash || s.worth != before.worth {
		t.Error("the search left pieces on the board")
	}
}

func TestACancelledThoughtEndsWithALegalMoveInParallel(t *testing.T) {
	for _, size := range []connect4.Size{usual, largest} {
		ctx, cancel := context.WithCancel(t.Context())
		b := boardOf(t, size, "44")
		thought := think(ctx, cancel, b.Clone(), level{depth: 64, nodes: math.MaxInt64, solverNodes: 1 << 20, noise: 1}, 1)
		if _, ready := thought.Column(); ready {
			t.Fatal("an endless search ended")
		}
		thought.Cancel()
		<-thought.done
		if column, ready := thought.Column(); !ready || b.Drop(column) != nil {
			t.Errorf("it chose column %d", column)
		}
	}
}

func TestThinkingLeavesTheBoardFreeInParallel(t *testing.T) {
	b := boardOf(t, usual, "121212")
	thought := Think(b, connect4.Hard, 1)
	if err := b.Drop(6); err != nil {
		t.Fatal(err)
	}
	if <-thought.done; thought.column != 0 {
		t.Errorf("it chose column %d", thought.column)
	}
}

// BenchmarkHard times the longest thoughts, with no clock to cut them short.
func BenchmarkHard(b *testing.B) {
	for name, size := range map[string]connect4.Size{"7x6": usual, "20x20": largest} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				levels[connect4.Hard].choose(b.Context(), connect4.NewBoard(size, connect4.One), 1)
			}
		})
	}
}
