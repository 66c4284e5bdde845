package connect4

import (
	"os"
	"path/filepath"
	"testing"

	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/dev/testpack"
	"crawler/internal/play/store"
	rules "crawler/internal/tavern/connect4"
)

// sitting is a screen with no window, on a folder that outlasts it.
type sitting struct {
	*Screen
	s    *shell.Shell
	left bool
}

func sit(t *testing.T, home string, moves string) *sitting {
	t.Helper()
	s, err := shell.New(testpack.Base(t), store.At(home), sound.Silent())
	if err != nil {
		t.Fatal(err)
	}
	g := &sitting{s: s}
	g.Screen = New(s, nil, nil, func() { g.left = true })
	t.Cleanup(func() { g.Leave(s) })
	g.play(moves)
	return g
}

// play takes a digit for each column, and n for a new round.
func (g *sitting) play(moves string) {
	for _, move := range moves {
		if move == 'n' {
			g.newRound(g.s)
		} else {
			g.drop(g.s, int(move-'1'))
		}
		g.autosave.follow(g.unsaved())
	}
}

func autosaves(home string) []string {
	found, _ := filepath.Glob(filepath.Join(home, "connect4", "autosaves", "*.connect4"))
	return found
}

const wonRound = "1212121"

func TestLoadAsksWheneverAScoreOrARoundIsUnsaved(t *testing.T) {
	for moves, asks := range map[string]bool{"": false, "4": true, "4n": false, wonRound: true, wonRound + "n": true} {
		g, other := sit(t, t.TempDir(), moves), rules.NewMatch(rules.Size{Columns: 4, Rows: 4}, rules.Human)
		if g.loaded(g.s, "other.connect4", other, nil, nil); (g.s.Top() != nil) != asks || (g.match != other) != asks {
			t.Errorf("after %q, the dialog is %v and the board is %v", moves, g.s.Top(), g.board().Size())
		}
	}
}

func TestEachUnsavedMatchIsKeptUntilItIsSaved(t *testing.T) {
	home := t.TempDir()
	first := sit(t, home, wonRound+"n44")
	if first.quit(first.s); !first.left {
		t.Fatal("it asked, though the match could be kept")
	}
	second := sit(t, home, "7")
	if m := second.offer.match; m.Wins(rules.One) != 1 || len(m.Board().Pieces()) != 2 {
		t.Errorf("the offer is %+v", m)
	}
	if second.Leave(second.s); len(autosaves(home)) != 2 {
		t.Errorf("two matches left %v", autosaves(home))
	}
	second.write(second.s, filepath.Join(home, "a.connect4"))
	(<-second.files.outcome)()
	second.files.outcome = nil
	if second.Leave(second.s); len(autosaves(home)) != 1 || autosaves(home)[0] != first.autosave.path {
		t.Errorf("saving the second left %v", autosaves(home))
	}
}

func TestASaveOntoTheAutosaveStays(t *testing.T) {
	g := sit(t, t.TempDir(), "44")
	path := g.autosave.path
	g.write(g.s, path)
	(<-g.files.outcome)()
	g.files.outcome = nil
	g.play("5")
	g.Leave(g.s)
	if m, _, err := store.ReadConnect4(path); err != nil || len(m.Board().Pieces()) != 2 {
		t.Errorf("the save holds %v, %v", m, err)
	}
}

func TestLeavingAsksIfTheMatchCannotBeKept(t *testing.T) {
	home := t.TempDir()
	if err := os.WriteFile(filepath.Join(home, "connect4"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	g := sit(t, home, wonRound)
	if g.quit(g.s); g.left || g.s.Top() == nil {
		t.Error("it left without asking")
	}
}
