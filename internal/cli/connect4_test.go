package cli

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"crawler/internal/client/launch"
	"crawler/internal/tavern/connect4"
)

// The positions and their scores are Pascal Pons's, from blog.gamesolver.org.
func TestSolveMatchesThePublishedScores(t *testing.T) {
	folder := os.Getenv("CRAWLER_TESTDATA")
	if folder == "" {
		t.Skip("set CRAWLER_TESTDATA to a folder that holds connect4/")
	}
	var moves, scores strings.Builder
	for _, name := range []string{"Test_L2_R1", "Test_L3_R1"} {
		data, err := os.ReadFile(filepath.Join(folder, "connect4", name))
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(data)) {
			fields := strings.Fields(line)
			moves.WriteString(fields[0] + "\n")
			scores.WriteString(fields[1] + "\n")
		}
	}
	path := filepath.Join(t.TempDir(), "positions")
	if err := os.WriteFile(path, []byte(moves.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	if code, stdout, stderr := run("connect4", "solve", path); code != exitOK || stdout != scores.String() || strings.Count(stdout, "\n") != 2000 {
		t.Errorf("exit %d, and the scores differ: %s", code, stderr)
	}
}

func TestSolveReadsWhatWindowsWrites(t *testing.T) {
	for _, text := range []string{"\ufeff4455\r\n\r\n", "\xff\xfe4\x004\x005\x005\x00\r\x00\n\x00", "  4455\t18 "} {
		var out strings.Builder
		a := &app{out: &printer{w: &out}, log: &printer{w: &out}}
		if err := a.solve("in", strings.NewReader(text)); err != nil || out.String() != "18\n" {
			t.Errorf("%q gives %q, %v", text, out.String(), err)
		}
	}
	if board, _ := readPosition(" - 1"); board == nil || len(board.Pieces()) > 0 {
		t.Error("- is not the empty board")
	}
}

func TestConnect4FlagsReachTheWindow(t *testing.T) {
	t.Setenv("CRAWLER_HOME", t.TempDir())
	const save = "../tavern/connect4/testdata/format1.connect4"
	for call, want := range map[string]struct {
		look     string
		columns  int
		opponent connect4.Opponent
	}{
		"":                            {"default", 7, connect4.Human},
		"--look Neon --opponent HARD": {"neon", 6, connect4.Hard},
		"--settings ../tavern/connect4/look/looks/tiled.json": {"tiled.json", 10, connect4.Human},
		"--load " + save:                  {"default", 8, connect4.Medium},
		"--opponent human --load " + save: {"default", 8, connect4.Human},
	} {
		var o launch.Options
		code := Run(strings.Fields("connect4 "+call), io.Discard, io.Discard, func(given launch.Options) error { o = given; return nil })
		if code != exitOK || o.Game != launch.Connect4 || o.Connect4Look.Name != want.look || o.Connect4.Board().Size().Columns != want.columns || o.Connect4.Opponent != want.opponent {
			t.Errorf("%s: exit %d with %+v", call, code, o)
		}
	}
}
