package connect4

import (
	"fmt"

	json "github.com/goccy/go-json"

	"crawler/internal/format/jsonfile"
)

// SaveFormat is the version of the files that Encode writes.
const SaveFormat = 1

// save is a match on disk. It holds moves and not cells, so no file can describe an impossible board.
// Players and columns count from 1, as they do on the screen.
type save struct {
	Format   int      `json:"format" need:"yes" min:"1" max:"1"`
	Columns  int      `json:"columns" need:"yes" min:"4" max:"20"`
	Rows     int      `json:"rows" need:"yes" min:"4" max:"20"`
	Opponent Opponent `json:"opponent"`
	Wins     [2]int   `json:"wins"`
	Draws    int      `json:"draws"`
	First    int      `json:"first" min:"1" max:"2" default:"1"`
	Moves    []int    `json:"moves" need:"yes" max:"400"`
}

// Encode returns the match as a file.
func (m *Match) Encode() ([]byte, error) {
	b := m.board
	file := save{SaveFormat, b.size.Columns, b.size.Rows, m.Opponent, m.wins, m.draws, int(b.first) + 1, []int{}}
	for _, piece := range b.pieces {
		file.Moves = append(file.Moves, piece.Column+1)
	}
	data, err := json.Marshal(&file)
	return append(data, '\n'), err
}

// Decode reads what Encode wrote. Its error is a [jsonfile.Problems].
func Decode(name string, data []byte) (*Match, error) {
	var file save
	document := jsonfile.Read(name, data, &file)
	if problems := document.Problems(); problems.Failed() {
		return nil, problems
	}
	count := func(path string, n int) int {
		if n < 0 || n > maxRounds {
			document.Errorf(path, "a score must be between 0 and %d, not %d", maxRounds, n)
		}
		return n
	}
	m := &Match{
		Opponent: file.Opponent, board: NewBoard(Size{file.Columns, file.Rows}, Player(file.First-1)),
		wins: [2]int{count("wins[0]", file.Wins[One]), count("wins[1]", file.Wins[Two])}, draws: count("draws", file.Draws),
	}
	for i, column := range file.Moves {
		if err := m.board.Drop(column - 1); err != nil {
			document.Errorf(fmt.Sprintf("moves[%d]", i), "move %d cannot go in column %d: %v", i+1, column, err)
			break
		}
	}
	if problems := document.Problems(); problems.Failed() {
		return nil, problems
	}
	return m, nil
}
