package ai

import (
	"context"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"crawler/internal/tavern/connect4"
)

func standardBoard(tb testing.TB, moves string) *connect4.Board {
	tb.Helper()
	b := connect4.NewBoard(connect4.Size{Columns: SolverColumns, Rows: SolverRows}, connect4.One)
	for _, digit := range moves {
		if err := b.Drop(int(digit - '1')); err != nil {
			tb.Fatalf("%s: %v", moves, err)
		}
	}
	return b
}

type known struct {
	moves string
	score int
}

// published reads Pascal Pons's test sets, from blog.gamesolver.org.
func published(tb testing.TB) (positions []known) {
	tb.Helper()
	folder := os.Getenv("CRAWLER_TESTDATA")
	if folder == "" {
		tb.Skip("set CRAWLER_TESTDATA to a folder that holds connect4/")
	}
	for _, name := range []string{"Test_L2_R1", "Test_L3_R1"} {
		data, err := os.ReadFile(filepath.Join(folder, "connect4", name))
		if err != nil {
			tb.Fatal(err)
		}
		for line := range strings.Lines(string(data)) {
			moves, text, _ := strings.Cut(strings.TrimSpace(line), " ")
			score, err := strconv.Atoi(text)
			if err != nil {
				tb.Fatal(err)
			}
			positions = append(positions, known{moves, score})
		}
	}
	if len(positions) != 2000 {
		tb.Fatalf("read %d positions", len(positions))
	}
	return positions
}

// The smallest table overflows many times over, and must give the same scores.
func TestPublishedScoresWithTheSmallestTable(t *testing.T) {
	s := NewSolver(1)
	for _, p := range published(t) {
		if got := s.Score(standardBoard(t, p.moves)); got != p.score {
			t.Errorf("%s scores %d, want %d", p.moves, got, p.score)
		}
	}
}

// exhaust scores a board by the rules alone.
func exhaust(b *connect4.Board) int {
	if _, won := b.Winner(); won {
		return (len(b.Pieces())+1)/2 - 22
	} else if b.Over() {
		return 0
	}
	best := math.MinInt
	for i := range SolverColumns {
		if next := b.Clone(); next.Drop(i) == nil {
			best = max(best, -exhaust(next))
		}
	}
	return best
}

// quietBoard plays random moves that do not win, until so many pieces are down.
func quietBoard(t *testing.T, dice *rand.Rand, pieces int) *connect4.Board {
	b := standardBoard(t, "")
	for tries := 0; len(b.Pieces()) < pieces; tries++ {
		if tries > 500 {
			return quietBoard(t, dice, pieces)
		}
		if next := b.Clone(); next.Drop(dice.IntN(SolverColumns)) == nil && next.Winning() == nil {
			b = next
		}
	}
	return b
}

func TestEndgamesAgreeWithTryingEveryMove(t *testing.T) {
	dice, s := rand.New(rand.NewPCG(4, 4)), NewSolver(1)
	for i := range 180 {
		b := quietBoard(t, dice, cellCount-i%9)
		want := exhaust(b)
		if got := s.Score(b); got != want {
			t.Fatalf("%v scores %d, want %d", b.Pieces(), got, want)
		}
		if b.Over() {
			continue
		}
		best, found := s.bestMove(t.Context(), b, i%SolverColumns, math.MaxInt64)
		if err := b.Drop(best); !found || err != nil || -exhaust(b) != want {
			t.Fatalf("the last move of %v does not keep the score %d (%v, %v)", b.Pieces(), want, found, err)
		}
	}
}

func TestQuickWinsAndLosses(t *testing.T) {
	for moves, want := range map[string]int{"112233": 18, "4455": 18, "44553": -18, "121212": 18} {
		if got := NewSolver(1).Score(standardBoard(t, moves)); got != want {
			t.Errorf("%s scores %d, want %d", moves, got, want)
		}
	}
}

func TestASearchThatGaveUpTeachesNothingFalse(t *testing.T) {
	s := NewSolver(1)
	for _, p := range published(t)[:200] {
		b := standardBoard(t, p.moves)
		for nodes := int64(1); nodes < 2000; nodes *= 3 {
			s.bestMove(t.Context(), b, 0, nodes)
		}
		if got := s.Score(b); got != p.score {
			t.Errorf("%s scores %d, want %d", p.moves, got, p.score)
		}
	}
}

func TestBestGivesUp(t *testing.T) {
	if _, found := NewSolver(1).bestMove(t.Context(), standardBoard(t, ""), 3, 1000); found {
		t.Error("the empty board was solved in 1,000 positions")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, found := NewSolver(1).bestMove(ctx, standardBoard(t, ""), 3, math.MaxInt64); found {
		t.Error("a cancelled search found a move")
	}
}

func BenchmarkPublished(b *testing.B) {
	positions := published(b)
	for b.Loop() {
		s := NewSolver(16)
		for _, p := range positions {
			s.Score(standardBoard(b, p.moves))
		}
	}
}
