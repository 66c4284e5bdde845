package client

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"crawler/internal/client/shell"
	"crawler/internal/client/tavern/snake"
	rules "crawler/internal/tavern/snake"
)

type snakeSight struct {
	Playing    bool
	Head       rules.Cell
	Length     int
	Score, Top int64
}

func (n *snakeSight) read(s *shell.Shell) {
	if screen, ok := s.Screen().(*snake.Screen); ok {
		game := screen.Game()
		*n = snakeSight{screen.Playing(), game.Body()[0], len(game.Body()), game.Score(), screen.TopScore()}
	}
}

// seedWithMealsAhead finds a game in which the snake eats so many foods on its way to the
// right edge. One key then plays the whole game, so the machine's speed cannot change it.
func seedWithMealsAhead(foods []rules.Food, meals int) string {
	for seed := 0; ; seed++ {
		game := rules.New(foods, uint64(seed))
		for game.Outcome() == rules.Playing {
			game.Step()
		}
		if len(game.Meals()) == meals {
			return strconv.Itoa(seed)
		}
	}
}

// keysAtOnce holds the game still while the keys are pressed, so that it cannot move between them.
func (d *driver) keysAtOnce(keys ...string) {
	d.Helper()
	d.run("sh", "-c", fmt.Sprint("kill -STOP ", d.game.Process.Pid))
	d.run("xdotool", append([]string{"key"}, keys...)...)
	d.run("sh", "-c", fmt.Sprint("kill -CONT ", d.game.Process.Pid))
}

func TestSnakeIsPlayedToItsEndAndTheTopScorePersists(t *testing.T) {
	d := newDriver(t, 640, 360, 1)
	foods := filepath.Join(d.folder, "foods.json")
	d.must(os.WriteFile(foods, []byte(`{"foods": [{"color": "gold", "points": 7}]}`), 0o600))
	d.open("snake", "--foods", foods, "--seed", seedWithMealsAhead([]rules.Food{{}}, 2))
	d.click("Start Game")
	d.keys("Right")
	d.until("the popup opens", func() bool { return d.Dialog == ".ending" })
	if want := (snakeSight{true, rules.Cell{X: rules.Columns - 1, Y: rules.Rows / 2}, 5, 7 + 14, 21}); d.Snake != want {
		t.Errorf("the game ended at %+v, want %+v", d.Snake, want)
	}
	d.click("Ok")
	d.until("the main scene is back", func() bool { return !d.Snake.Playing && d.Dialog == "" })
	d.aim(d.spot("Leave"))
	d.run("xdotool", "click", "1")
	d.awaitExit()

	if d.open("snake", "--foods", foods); d.Snake.Top != 21 {
		t.Errorf("after a restart the top score is %d", d.Snake.Top)
	}
	if d.open("snake"); d.Snake.Top != 0 {
		t.Errorf("with the standard foods the top score is %d", d.Snake.Top)
	}
}

func TestSnakeIsReachedThroughTheTavernAndTakesTwoQuickTurns(t *testing.T) {
	d := newDriver(t, 640, 360, 1)
	d.open("play", "--seed", "1")
	d.click("Tavern", "Snake", "Start Game")
	d.keysAtOnce("w", "a", "p")
	d.until("it is paused", func() bool { return d.Dialog == ".paused" })
	// Were it not, so many frames would bring the camera round and move the snake.
	head, from, since := d.Snake.Head, d.Frame, time.Now()
	d.until("time has passed", func() bool { return d.Frame > from+12 && time.Since(since) > time.Second })
	if d.Snake.Head != head {
		t.Errorf("the snake went from %v to %v in the pause", head, d.Snake.Head)
	}
	d.click("Resume")
	d.until("the popup opens", func() bool { return d.Dialog == ".ending" })
	if want := (rules.Cell{Y: rules.Rows/2 - 1}); d.Snake.Head != want {
		t.Errorf("up and left ended at %v, want %v", d.Snake.Head, want)
	}
	d.keys("Return")
	d.click("Leave", "Back")
	d.until("the title is back", func() bool { return d.Screen == ".title" })
}

func BenchmarkSnakeFrames(b *testing.B) {
	d := newDriver(b, 1280, 720, 1)
	d.rest = 0
	var empty, board, rounds float64
	for b.Loop() {
		d.open(emptyWindow)
		empty += d.frameRate()
		d.open("snake")
		d.click("Start Game")
		time.Sleep(3 * time.Second)
		board += d.frameRate()
		rounds++
	}
	b.ReportMetric(empty/rounds, "empty-fps")
	b.ReportMetric(board/rounds, "board-fps")
}
