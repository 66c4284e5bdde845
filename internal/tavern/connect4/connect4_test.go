package connect4

import (
	"errors"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"crawler/internal/format/jsonfile"
)

var usual = Size{7, 6}

const drawn = "121212343434565656212121434343656565777777"

func play(t *testing.T, m *Match, moves string) *Match {
	t.Helper()
	for i, digit := range moves {
		if err := m.Drop(int(digit - '1')); err != nil {
			t.Fatalf("move %d of %s: %v", i+1, moves, err)
		}
	}
	return m
}

func TestWins(t *testing.T) {
	for _, c := range []struct {
		what, moves string
		winner      Player
		cells       []Cell
	}{
		{"across", "4455667", One, []Cell{{3, 0}, {4, 0}, {5, 0}, {6, 0}}},
		{"down", "12121232", Two, []Cell{{1, 0}, {1, 1}, {1, 2}, {1, 3}}},
		{"rising", "12233434464", One, []Cell{{0, 0}, {1, 1}, {2, 2}, {3, 3}}},
		{"falling", "76655454424", One, []Cell{{3, 3}, {4, 2}, {5, 1}, {6, 0}}},
		{"five", "112244553", One, []Cell{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}}},
	} {
		m := play(t, NewMatch(usual, Human), c.moves)
		cells := slices.SortedFunc(slices.Values(m.Board().Winning()), func(a, b Cell) int { return (a.Column-b.Column)*MaxSide + a.Row - b.Row })
		if winner, won := m.Board().Winner(); !won || winner != c.winner || !slices.Equal(cells, c.cells) || m.Wins(winner) != 1 || m.Wins(winner.Other()) != 0 {
			t.Errorf("%s: winner %d (%v) with %v, and the score is %v", c.what, winner, won, cells, m.wins)
		}
	}
}

func TestAFullBoardIsADraw(t *testing.T) {
	m := play(t, NewMatch(usual, Human), drawn)
	if _, won := m.Board().Winner(); won || !m.Board().Over() || m.Draws() != 1 || m.wins != [2]int{} {
		t.Errorf("won %v, draws %d, wins %v", won, m.Draws(), m.wins)
	}
}

func TestARefusedMoveChangesNothing(t *testing.T) {
	for _, c := range []struct {
		moves  string
		column int
		want   error
	}{{"", -1, errNoColumn}, {"", 7, errNoColumn}, {"111111", 0, errFull}, {"1212121", 3, errOver}, {drawn, 0, errOver}} {
		m := play(t, NewMatch(usual, Human), c.moves)
		if err := m.Drop(c.column); !errors.Is(err, c.want) || !reflect.DeepEqual(m, play(t, NewMatch(usual, Human), c.moves)) {
			t.Errorf("column %d after %q: %v", c.column, c.moves, err)
		}
	}
}

func TestRoundsKeepTheScoreAndTakeTurnsToBegin(t *testing.T) {
	m := play(t, NewMatch(usual, Hard), "12")
	if m.NewRound(usual); m.Board().Turn() != One {
		t.Error("giving a round up passed the first move on")
	}
	play(t, m, "1212121").NewRound(Size{5, 4})
	if !m.ComputersTurn() || m.Wins(One) != 1 || m.Board().Size() != (Size{5, 4}) || len(m.Board().Pieces()) != 0 {
		t.Errorf("the second round is %+v", m)
	}
}

// hasLine looks at every four cells.
func hasLine(b *Board) bool {
	for _, p := range b.pieces {
		for _, d := range []Cell{{1, 0}, {0, -1}, {1, 1}, {-1, 1}} {
			if b.holds(p.Step(d, 1), p.Owner) && b.holds(p.Step(d, 2), p.Owner) && b.holds(p.Step(d, 3), p.Owner) {
				return true
			}
		}
	}
	return false
}

func TestAnyMatchFindsItsLinesAndSurvivesASave(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(MinSide, MaxSide)
		size := Size{side.Draw(t, "columns"), side.Draw(t, "rows")}
		m := NewMatch(size, Opponent(rapid.IntRange(0, int(Hard)).Draw(t, "opponent")))
		for _, column := range rapid.SliceOfN(rapid.IntRange(0, size.Columns-1), 20, 200).Draw(t, "moves") {
			if errors.Is(m.Drop(column), errOver) {
				m.NewRound(size)
			}
			if _, won := m.board.Winner(); won != hasLine(m.board) {
				t.Fatalf("won is %v after %v", won, m.board.pieces)
			}
		}
		data, _ := m.Encode()
		if back, err := Decode("save", data); err != nil || !reflect.DeepEqual(back, m) {
			t.Fatalf("%s came back as %+v, %v", data, back, err)
		}
	})
}

func frozen(tb testing.TB) string {
	tb.Helper()
	data, err := os.ReadFile("testdata/format1.connect4")
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func TestTheFrozenSaveLoads(t *testing.T) {
	want := play(t, &Match{Opponent: Medium, board: NewBoard(Size{8, 5}, Two), wins: [2]int{3, 1}, draws: 2}, "44538")
	if got, err := Decode("save", []byte(frozen(t))); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestBadSavesSayWhere(t *testing.T) {
	for _, c := range [][3]string{
		{"[4,4,5,3,8]", "[4,9]", "save:1:98: move 2 cannot go in column 9: there is no such column"},
		{"[4,4,5,3,8]", "[1,1,1,1,1,1]", "save:1:106: move 6 cannot go in column 1: that column is full"},
		{"[4,4,5,3,8]", "[1,2,1,2,1,2,1,2]", "move 8 cannot go in column 2: the round is already over"},
		{"[3,1]", "[3,-1]", "save:1:64: a score must be between 0 and 1000000, not -1"},
		{"[3,1]", "[3]", "must have at least 2"},
		{`"rows":5`, `"rows":21`, `save:1:32: "rows" must be between 4 and 20`},
		{`"first":2`, `"first":0`, `"first" must be between 1 and 2`},
		{"medium", "medum", `did you mean "medium"?`},
		{`"format":1,`, "", `missing required "format"`},
		{"8]}", "8", "save:"},
	} {
		if _, err := Decode("save", []byte(strings.Replace(frozen(t), c[0], c[1], 1))); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %s: %v\nwant %s", c[1], err, c[2])
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(frozen(f)))
	f.Add([]byte(`{Format: "1", "columns": 4.0, "rows": 4, /* won */ "moves": [1,2,1,2,1,2,1,],}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := Decode("save", data)
		if err != nil {
			if problems, ok := errors.AsType[jsonfile.Problems](err); !ok || problems[0].Line < 1 {
				t.Fatalf("an error with no place: %v", err)
			}
			return
		}
		again, _ := m.Encode()
		if back, err := Decode("save", again); err != nil || !reflect.DeepEqual(back, m) {
			t.Fatalf("%s came back as %+v, %v", again, back, err)
		}
	})
}
