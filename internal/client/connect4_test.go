package client

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/tavern/connect4"
	"crawler/internal/client/ui"
	rules "crawler/internal/tavern/connect4"
)

// connect4Sight is what the probe reports of Connect 4.
type connect4Sight struct {
	// Moves has a digit for each column played.
	Moves    string
	Size     rules.Size
	Turn     rules.Player
	Wins     [2]int
	Draws    int
	Opponent rules.Opponent
	Sharp    bool
}

func (c *connect4Sight) read(s *shell.Shell) {
	screen, ok := s.Screen().(*connect4.Screen)
	if !ok {
		return
	}
	m := screen.Match()
	*c = connect4Sight{"", m.Board().Size(), m.Board().Turn(), [2]int{m.Wins(rules.One), m.Wins(rules.Two)}, m.Draws(), m.Opponent, screen.Sharp()}
	for _, piece := range m.Board().Pieces() {
		c.Moves += fmt.Sprint(piece.Column + 1)
	}
}

func (d *driver) column(n int) gfx.Vec { return d.spot(fmt.Sprintf("Column %d.", n)) }

func (d *driver) played(moves string) {
	d.Helper()
	d.until("the moves are "+moves, func() bool { return d.Connect4.Moves == moves })
}

func (d *driver) shows(name string) bool {
	return slices.ContainsFunc(d.Spots, func(spot ui.Spot) bool { return spot.Name == name })
}

func TestConnect4IsPlayedSavedAndLoaded(t *testing.T) {
	d := newDriver(t, 660, 400, 1)
	d.open("connect4")
	d.clickAt(d.column(4))
	d.played("4")
	d.drag(d.spot("Pile 1"), d.column(1))              // It is not this player's turn.
	d.drag(d.spot("Pile 2"), gfx.V(630, 230))          // This misses the board.
	d.drag(d.spot("Pile 2"), d.column(2), d.column(7)) // Only where it is let go counts.
	d.played("47")
	d.keys("4", "Left", "space")
	d.played("4743")

	d.click("Save")
	d.spot("Save here")
	d.keys("a", "Return")
	saved := filepath.Join(d.folder, "home", "connect4", "a.connect4")
	d.until("the game is saved", func() bool { return exists(saved) && d.Dialog == "" })
	d.keys("4", "3")
	d.drag(d.spot("Pile 1"), d.column(4))
	d.click("Another round")
	d.played("")
	if got := d.Connect4; got.Wins != [2]int{1, 0} || got.Turn != rules.Two {
		t.Errorf("the second round begins with %+v", got)
	}

	// A bad file is refused, and a good one asks before it takes an unsaved round's place.
	d.must(os.WriteFile(filepath.Join(filepath.Dir(saved), "bad.connect4"), []byte(`{"format": 1, "columns": 2`), 0o600))
	d.keys("1", "l")
	d.click("bad.connect4", "Load it", "Close")
	d.played("1")
	d.click("Load", "a.connect4", "Load it")
	d.until("it asks", func() bool { return d.shows("Cancel") && d.shows("Load") })
	d.click("Load")
	d.played("4743")
	if got := d.Connect4; got.Wins != [2]int{} || got.Turn != rules.One {
		t.Errorf("the loaded game is %+v", got)
	}
	d.run("xdotool", "key", "Escape")
	d.awaitExit()
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func TestConnect4PlaysTheComputerAndOutlivesBeingKilled(t *testing.T) {
	d := newDriver(t, 640, 400, 1)
	path := filepath.Join(d.folder, "home", "connect4", "chosen.connect4")
	d.must(os.MkdirAll(filepath.Dir(path), 0o700))
	d.must(os.WriteFile(path, []byte(`{"format": 1, "columns": 4, "rows": 4, "moves": [1,2,1,2,2,1,2,1,3,4,3,4,4,3,4]}`), 0o600))
	d.open("connect4", "--opponent", "hard")
	// A load, and then a new board, each come while the computer has a move to make.
	d.keys("4", "l")
	d.click("chosen.connect4", "Load it")
	d.until("it asks", func() bool { return d.shows("Cancel") && d.shows("Load") })
	d.click("Load")
	d.played("121221213434434")
	d.click("Opponent", "Hard")
	d.spot("Another round")
	if got := d.Connect4; got.Draws != 1 || got.Wins != [2]int{} {
		t.Errorf("the full board left %+v", got)
	}
	d.keys("Return", "b")
	d.click("More Columns", "Play on 5×4")
	d.until("the computer has begun on the new board", func() bool { return d.Connect4.Size.Columns == 5 && len(d.Connect4.Moves) == 1 })

	moves := d.Connect4.Moves
	autosaved := func() (found []string) {
		paths, _ := filepath.Glob(filepath.Join(filepath.Dir(path), "autosaves", "*.connect4"))
		for _, path := range paths {
			data, _ := os.ReadFile(path)
			found = append(found, string(data))
		}
		return found
	}
	want := []string{`{"format":1,"columns":5,"rows":4,"opponent":"hard","wins":[0,0],"draws":1,"first":2,"moves":[` + moves + "]}\n"}
	d.until("the match is autosaved", func() bool { return slices.Equal(autosaved(), want) })

	d.open("connect4") // This kills the first.
	d.click("Continue")
	d.played(moves)
	d.run("xdotool", "key", "Escape")
	if d.awaitExit(); !slices.Equal(autosaved(), want) {
		t.Errorf("continuing and leaving left %q", autosaved())
	}
}

func TestConnect4OpensAtItsOwnSizeAndFollowsTheWindow(t *testing.T) {
	d := newDriver(t, 1000, 1000, 1)
	d.start("connect4", "--look", "neon")
	for _, size := range []gfx.Vec{{X: 900, Y: 550}, {X: 640, Y: 960}, {X: 1000, Y: 380}} {
		if d.Frame > 0 {
			d.run("xdotool", "search", "--name", "^Connect 4$", "windowmove", "0", "0", "windowsize", fmt.Sprint(size.X), fmt.Sprint(size.Y))
		}
		d.until(fmt.Sprint("the board is painted for ", size), func() bool { return d.Pixels == size && d.Connect4.Sharp })
		for i, spot := range d.Spots {
			if r := spot.Rect; r.Within(gfx.R(-1, -1, size.X+2, size.Y+2)) != r || slices.ContainsFunc(d.Spots[:i], func(other ui.Spot) bool { return other.Rect.Has(r.Centre()) }) {
				t.Errorf("at %v, %s is at %v", size, spot.Name, r)
			}
		}
	}
	d.clickAt(d.column(6))
	d.played("6")
}
