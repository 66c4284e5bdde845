package client

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
	_ "unsafe" // For linkname.

	"crawler/components"
	"crawler/ecs"
	"crawler/internal/client/battle"
	"crawler/internal/client/launch"
	"crawler/internal/client/shell"
	"crawler/internal/play/store"
)

// The rules have no hook for a fault, so the game's process reaches into their tables: the first system, and the first two commands.
var (
	//go:linkname systemsInOrder crawler/systems.order
	systemsInOrder [1]func(*ecs.World)
	//go:linkname commandHandlers crawler/systems.handlers
	commandHandlers [ecs.Build + 1]func(*ecs.World, *ecs.Command, bool) error
)

// faultVariable names the bug that the game's process is to have.
const faultVariable = "CRAWLER_TEST_FAULT"

// fail damages the world and panics. Its message holds the state that it met, so only the same game gives the same one.
func fail(w *ecs.World) {
	hash := w.Snapshot().Hash()
	w.Ledger().Gold = -1
	panic(fmt.Sprintf("injected at tick %d in state %s", w.Now(), hash))
}

// plantFault makes the rules fail, once the first wave has been under way for a while.
func plantFault() {
	switch fault := os.Getenv(faultVariable); fault {
	case "proof":
		sound := systemsInOrder[0]
		systemsInOrder[0] = func(w *ecs.World) {
			if sound(w); w.Map().ID == "descent_floor" && len(w.All(components.Tower)) > 0 {
				fail(w)
			}
		}
	case "tick", "trial":
		sound := systemsInOrder[0]
		systemsInOrder[0] = func(w *ecs.World) {
			// A bot tries its towers in a yard, which is no part of the game.
			if sound(w); len(w.All(components.Enemy)) >= 3 && (w.Map().ID == "undercroft") == (fault == "tick") {
				fail(w)
			}
		}
	case "command":
		sound := commandHandlers[ecs.Build]
		commandHandlers[ecs.Build] = func(w *ecs.World, c *ecs.Command, commit bool) error {
			err := sound(w, c, commit)
			if commit && c.At.X == 5 {
				fail(w)
			}
			return err
		}
	}
}

// studyFault plays fast, with foresight or else with a wave called, until the game crashes.
func studyFault(foresight bool) func(launch.Options) (any, error) {
	return func(o launch.Options) (any, error) {
		return nil, Direct(o, func(s *shell.Shell, _ time.Duration) {
			b := s.Screen().(*battle.Battle)
			switch {
			case b.Piloted():
				b.Paused = true // So that only the bot's copy reaches the fault.
			case foresight && !b.Foreseeing():
				b.Foresee(true)
			case !foresight && b.World().FieldClear():
				_ = b.Do(ecs.Command{Do: ecs.StartWave})
			case !foresight:
				b.Paused = false
			}
			s.Update(time.Second / 4)
		}, func(s *shell.Shell) {
			if w := s.Screen().(*battle.Battle).World(); os.Getenv(faultVariable) == "drawing" && len(w.All(components.Enemy)) >= 3 {
				w.Ledger().Gold = -1
				panic("injected in drawing")
			}
		})
	}
}

func TestACrashLeavesASaveThatLeadsToIt(t *testing.T) {
	d := newDriver(t, 640, 360, 1)
	script := filepath.Join(d.folder, "script.json")
	d.must(os.WriteFile(script, []byte(`{"format": 1, "commands": [{"tick": 0, "do": "start_wave"},
		{"tick": 9, "do": "build", "tower": "pin", "at": [3, 2]}, {"tick": 20, "do": "build", "tower": "pin", "at": [5, 2]}]}`), 0o600))
	game := []string{"--map", "undercroft", "--character", "warden", "--seed", "1", "--size", "640x360"}
	for _, c := range []struct {
		name, fault, study string
		args               []string
		again              string
	}{
		{"a tick in sim", "tick", "", []string{"sim", "--bot", "greedy"}, "sim"},
		{"a command in sim", "command", "", append([]string{"sim", "--script", script}, yard[1:]...), "sim"},
		{"a tick in the window", "tick", "fault", game, "sim"},
		{"foresight", "tick", "foreseen fault", game, "sim"},
		{"a watched bot", "tick", "fault", append([]string{"--bot", "greedy"}, game...), "sim"},
		{"a bot's trial in sim", "trial", "", []string{"sim", "--bot", "greedy", "--within", "9,9,30"}, "sim --bot greedy --within 9,9,30"},
		{"a watched bot's trial", "trial", "fault", append([]string{"--bot", "greedy"}, game...), "sim --bot greedy"},
		{"the proof of a floor", "proof", "", []string{"sim", "--descent", "--seed", "1"}, "sim --bot greedy"},
		{"drawing", "drawing", "fault", game, "play"},
	} {
		t.Run(c.name, func(t *testing.T) {
			home := t.TempDir()
			env := []string{"CRAWLER_HOME=" + home, faultVariable + "=" + c.fault, studyVariable + "=" + c.study}
			output, err := d.finish(patience, env, c.args...)
			lines := strings.Split(strings.TrimSpace(output), "\n")
			_, cause, crashed := strings.Cut(lines[0], "crawler: the game crashed: ")
			save := lines[len(lines)-1]
			if err == nil || !crashed || !strings.HasPrefix(cause, "injected") || !strings.HasPrefix(save, filepath.Join(home, "crashes")) {
				t.Fatalf("the game ended with %v and printed:\n%s", err, output)
			}
			if report, err := os.ReadFile(filepath.Join(filepath.Dir(save), "report.txt")); err != nil || !strings.Contains(string(report), "crash_test.go") {
				t.Errorf("the report does not lead to the fault: %v\n%s", err, report)
			}
			// The one autosave is that of the wave's start.
			for _, own := range store.At(home).Saves() {
				if own.Err != nil || own.Label.Ticks > 30 {
					t.Errorf("the crash wrote the player's %+v", own)
				}
			}
			if named := strings.Contains(output, "`crawler "+c.again+" --load`"); named != strings.Contains(c.again, "--bot") {
				t.Errorf("the way back is %q, but the game printed:\n%s", c.again, output)
			}
			if output, err := d.finish(patience, env, append(strings.Fields(c.again), "--load", save)...); err == nil || !strings.Contains(output, cause) {
				t.Errorf("loading the save should crash with %q, but ended with %v:\n%s", cause, err, output)
			}
			if output, err := d.finish(patience, nil, "replay", save); err != nil {
				t.Errorf("without the fault, the save should be a sound game: %v\n%s", err, output)
			}
		})
	}
}
