package cli

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"crawler/internal/format/jsonfile"
	"crawler/internal/tavern/connect4"
	"crawler/internal/tavern/connect4/ai"
)

const solverMegabytes = 128

// solved is what solve prints with --json.
type solved struct {
	Line  int    `json:"line"`
	Moves string `json:"moves"`
	Score int    `json:"score"`
}

func (a *app) connect4SolveCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "solve [FILE]",
		Short: "Print the exact score of each position",
		Long: `Read a 7×6 position a line, from a file or standard input, and print its score a line.

A position is its moves: columns from 1 to 7, with nothing between them, or - for the
empty board. A score after it is ignored, and so are blank lines. The score is for the
player to move: 0 for a draw, and otherwise 22 less the winner's number of pieces,
negative for a loss. A bad line is reported, and gets an empty line for its score.`,
		Example: `  crawler connect4 solve positions.txt
  crawler connect4 solve --json`,
		Args: takes(0, 1, ""),
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) == 0 || args[0] == "-" {
				return a.solve("<stdin>", command.InOrStdin())
			}
			data, err := readInput(args[0])
			if err != nil {
				return err
			}
			return a.solve(args[0], bytes.NewReader(data))
		},
	}
}

// solve answers each line as it comes, so that a program can hold a conversation with it.
func (a *app) solve(name string, input io.Reader) (failed error) {
	lines := bufio.NewScanner(transform.NewReader(input, utf.BOMOverride(transform.Nop)))
	exact, results, number := ai.NewSolver(solverMegabytes), []solved{}, 1
	for ; a.out.err == nil && lines.Scan(); number++ {
		line := lines.Text()
		if strings.TrimSpace(line) == "" {
			continue
		}
		board, problem := readPosition(line)
		switch {
		case board == nil:
			problem.File, problem.Line, problem.Source, failed = name, number, line, errReported
			if a.log.lines(problem.Error()); !a.shared.json {
				a.out.linef("")
			}
		case a.shared.json:
			results = append(results, solved{number, strings.Fields(line)[0], exact.Score(board)})
		default:
			a.out.linef("%d", exact.Score(board))
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return jsonfile.Problems{{File: name, Line: number, Column: 1, Message: "this line is far too long for a position"}}
	case err != nil:
		return fmt.Errorf("cannot read %s: %w", name, err)
	case a.shared.json:
		return errors.Join(a.out.json(results), failed)
	}
	return failed
}

// afterMoves is what may follow a position: the score that published test sets give it.
var afterMoves = regexp.MustCompile(`^\s+([+-]?\d\d?\s*)?$`)

// readPosition returns a line's board, or nil and the column and message of its first mistake.
func readPosition(line string) (*connect4.Board, jsonfile.Problem) {
	board := connect4.NewBoard(connect4.Size{Columns: ai.SolverColumns, Rows: ai.SolverRows}, connect4.One)
	if strings.Fields(line)[0] == "-" {
		line = strings.Replace(line, "-", " ", 1)
		if afterMoves.MatchString(line) {
			return board, jsonfile.Problem{}
		}
		return nil, jsonfile.Problem{Column: 1, Message: "- is the empty board, and takes no moves after it"}
	}
	letters := []rune(line)
	for i, letter := range letters {
		move, mistake := len(board.Pieces())+1, ""
		switch space := unicode.IsSpace(letter); {
		case space && move == 1:
		case space && afterMoves.MatchString(string(letters[i:])):
			return board, jsonfile.Problem{}
		case space:
			mistake = "only a score may follow the moves, which have no spaces between them"
		case letter < '1' || letter > '0'+ai.SolverColumns:
			mistake = fmt.Sprintf("%q is not a column from 1 to %d", letter, ai.SolverColumns)
		default:
			if err := board.Drop(int(letter - '1')); err != nil {
				mistake = fmt.Sprintf("move %d cannot go in column %c: %v", move, letter, err)
			} else if board.Winning() != nil {
				mistake = fmt.Sprintf("move %d makes four in a row, so there is nothing to solve", move)
			}
		}
		if mistake != "" {
			return nil, jsonfile.Problem{Column: i + 1, Message: mistake}
		}
	}
	return board, jsonfile.Problem{}
}
