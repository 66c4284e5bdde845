package store

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"crawler/internal/dev/must"
	"crawler/internal/format/disk"
)

// failStep makes one write or rename, counted from 0, fail until the test ends.
func failStep(t *testing.T, n int, fault error) {
	step := func(do func() error) error {
		if n--; n == -1 {
			return fmt.Errorf("cannot write: %w", fault)
		}
		return do()
	}
	writeFile = func(path string, data []byte) error { return step(func() error { return disk.Write(path, data) }) }
	rename = func(from, to string) error { return step(func() error { return disk.Rename(from, to) }) }
	t.Cleanup(func() { writeFile, rename = disk.Write, disk.Rename })
}

// writeSteps are those of replacing a file: the newest is written, and a copy.
const writeSteps = "first second"

// seeded returns a store with two writes behind it, of the scores 1 and 2.
func seeded(t *testing.T) *Store {
	s := At(t.TempDir())
	must.Get(s.AddScore(Score{Map: "cave", Points: 1, Seed: 1}))
	must.Get(s.AddScore(Score{Map: "cave", Points: 2, Seed: 2}))
	return s
}

// wantSeedsKept checks that both the newest file and the previous one are whole, and that no score is lost.
func wantSeedsKept(t *testing.T, s *Store, when string) {
	t.Helper()
	if got := pointsOf(readScores(t, s).Top("cave")); !slices.Contains(got, 1) || !slices.Contains(got, 2) {
		t.Errorf("%s: the scores are %v", when, got)
	}
	if _, err := decodeScores("", []byte(textOf(s.scoresFile().path+previousSuffix))); err != nil {
		t.Errorf("%s: the previous file is damaged: %v", when, err)
	}
}

func TestAFailureAtAnyStepLosesNothing(t *testing.T) {
	full := errors.New("no space left on device")
	for n, step := range strings.Fields(writeSteps) {
		s := seeded(t)
		failStep(t, n, full)
		if _, err := s.AddScore(Score{Map: "cave", Points: 3, Seed: 3}); !errors.Is(err, full) {
			t.Errorf("step %d, %s: the error is %v", n, step, err)
		}
		wantSeedsKept(t, s, step)
		if left := litter(s.dir); left != nil {
			t.Errorf("step %d, %s: %v is left", n, step, left)
		}
	}
}

func TestAFailureAtAnyStepKeepsADamagedFileAndItsGoodPrevious(t *testing.T) {
	for n := range strings.Fields(writeSteps) {
		s := seeded(t)
		put(t, s.scoresFile().path, "damaged")
		previous := textOf(s.scoresFile().path + previousSuffix)
		failStep(t, n, errors.New("full"))
		_, err := s.AddScore(Score{Map: "cave", Points: 3, Seed: 3})
		wantError(t, err, "full")
		if !holds(s.dir, "damaged") || textOf(s.scoresFile().path+previousSuffix) != previous {
			t.Errorf("step %d: the files are %v", n, contents(s.dir))
		}
	}
}

// child runs one test again in a process of its own, in which childTask returns the task.
func child(t *testing.T, dir, task string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	command.Env = append(os.Environ(), "STORE_TEST_DIR="+dir, "STORE_TEST_TASK="+task)
	return command
}

func childTask() (s *Store, task string) {
	return At(os.Getenv("STORE_TEST_DIR")), os.Getenv("STORE_TEST_TASK")
}

// killWhenReady starts a child, and once it has printed a line, does something and kills it.
func killWhenReady(t *testing.T, command *exec.Cmd, meanwhile func()) {
	t.Helper()
	out := must.Get(command.StdoutPipe())
	must.Do(t, command.Start())
	if line, err := bufio.NewReader(out).ReadString('\n'); line != "ready\n" {
		t.Fatalf("the child said %q: %v", line, err)
	}
	meanwhile()
	must.Do(t, command.Process.Kill())
	if command.Wait() == nil {
		t.Fatal("the child ended before it was killed")
	}
}

func TestAWriterKilledAtRandomLosesNoSave(t *testing.T) {
	if s, task := childTask(); task != "" {
		data := []byte(textOf(task))
		fmt.Println("ready")
		for {
			must.Do(t, labelFile(s.oldAutosave()).write(data))
		}
	}
	s, next := At(t.TempDir()), filepath.Join(t.TempDir(), "next.save")
	must.Do(t, errors.Join(WriteSave(s.oldAutosave(), recordAt(1)), WriteSave(next, recordAt(2))))
	whole := []string{textOf(s.oldAutosave()), textOf(next)}
	for round := range 15 {
		killWhenReady(t, child(t, s.dir, next), func() { time.Sleep(time.Duration(round*3) * time.Millisecond) })
		for name, text := range contents(s.savesFolder()) {
			if !strings.HasPrefix(name, ".") && !slices.Contains(whole, text) {
				t.Fatalf("round %d: %s is not whole", round, name)
			}
		}
		if saves := s.Saves(); len(saves) != 1 || saves[0].Err != nil {
			t.Fatalf("round %d: the saves are %+v", round, saves)
		}
	}
}
