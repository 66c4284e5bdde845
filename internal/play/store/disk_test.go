package store

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

// watchedDisk is the real one, except that before is asked ahead of each step, and can fail it.
type watchedDisk struct{ before func(step string) error }

func (d watchedDisk) try(step string, do func() error) error {
	if err := d.before(step); err != nil {
		return err
	}
	return do()
}

func (d watchedDisk) create(path string) (newFile, error) {
	if err := d.before("create"); err != nil {
		return nil, err
	}
	file, err := realDisk{}.create(path)
	return watchedFile{file, d}, err
}

func (d watchedDisk) rename(from, to string) error {
	return d.try("rename", func() error { return realDisk{}.rename(from, to) })
}

func (d watchedDisk) syncFolder(path string) error {
	return d.try("sync-folder", func() error { return realDisk{}.syncFolder(path) })
}

type watchedFile struct {
	newFile
	disk watchedDisk
}

// Write is interrupted half way.
func (f watchedFile) Write(data []byte) (int, error) {
	half, err := f.newFile.Write(data[:len(data)/2])
	if err = errors.Join(err, f.disk.before("write")); err != nil {
		return half, err
	}
	rest, err := f.newFile.Write(data[half:])
	return half + rest, err
}

func (f watchedFile) Sync() error  { return f.disk.try("sync", f.newFile.Sync) }
func (f watchedFile) Close() error { return errors.Join(f.newFile.Close(), f.disk.before("close")) }

// atStep returns a disk on which step n, from 0, meets a fate.
func atStep(n int, fate func() error) disk {
	return watchedDisk{func(string) error {
		if n--; n == -1 {
			return fate()
		}
		return nil
	}}
}

// writeSteps are those of replacing a good file: the previous one is made, then the newest.
const writeSteps = "create write sync close create write sync close rename sync-folder rename sync-folder"

func TestFilesAreSyncedBeforeTheyAreRenamed(t *testing.T) {
	s := At(t.TempDir())
	must(s.AddScore(Score{Map: "cave"}))
	var steps []string
	s.disk = watchedDisk{func(step string) error { steps = append(steps, step); return nil }}
	must(s.AddScore(Score{Map: "wood"}))
	if got := strings.Join(steps, " "); got != writeSteps {
		t.Errorf("the steps are %s", got)
	}
}

// seeded returns a store with two writes behind it, of the scores 1 and 2.
func seeded(t *testing.T) *Store {
	s := At(t.TempDir())
	must(s.AddScore(Score{Map: "cave", Points: 1, Seed: 1}))
	must(s.AddScore(Score{Map: "cave", Points: 2, Seed: 2}))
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
		s.disk = atStep(n, func() error { return full })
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
		s.disk = atStep(n, func() error { return errors.New("full") })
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

// killWhenReady starts a child, and kills it a while after it has printed a line.
func killWhenReady(t *testing.T, command *exec.Cmd, after time.Duration) {
	t.Helper()
	out := must(command.StdoutPipe())
	ok(t, command.Start())
	if line, err := bufio.NewReader(out).ReadString('\n'); line != "ready\n" {
		t.Fatalf("the child said %q: %v", line, err)
	}
	time.Sleep(after)
	ok(t, command.Process.Kill())
	if command.Wait() == nil {
		t.Fatal("the child ended before it was killed")
	}
}

func TestAWriterKilledAtAnyStepLosesNoScore(t *testing.T) {
	if s, task := childTask(); task != "" {
		n := must(strconv.Atoi(task))
		s.disk = atStep(n, func() error { fmt.Println("ready"); time.Sleep(time.Minute); return nil })
		must(s.AddScore(Score{Map: "cave", Points: 10 + n, Seed: uint64(10 + n)}))
		return
	}
	s, mostLitter := seeded(t), 0
	for n, step := range strings.Fields(writeSteps) {
		killWhenReady(t, child(t, s.dir, strconv.Itoa(n)), 0)
		wantSeedsKept(t, s, step)
		mostLitter = max(mostLitter, len(litter(s.dir)))
	}
	if mostLitter != 2 {
		t.Errorf("at most %d temporary files lay about, want the 2 of one write", mostLitter)
	}
}

func TestAWriterKilledAtRandomLosesNoSave(t *testing.T) {
	if s, task := childTask(); task != "" {
		data := []byte(textOf(task))
		fmt.Println("ready")
		for {
			ok(t, labelFile(s.AutosavePath()).write(realDisk{}, data))
		}
	}
	s, next := At(t.TempDir()), filepath.Join(t.TempDir(), "next.save")
	ok(t, errors.Join(WriteSave(s.AutosavePath(), recordAt(1)), WriteSave(next, recordAt(2))))
	whole := []string{textOf(s.AutosavePath()), textOf(next)}
	for round := range 15 {
		killWhenReady(t, child(t, s.dir, next), time.Duration(round*3)*time.Millisecond)
		for name, text := range contents(s.savesFolder()) {
			if !strings.HasPrefix(name, ".") && !slices.Contains(whole, text) {
				t.Fatalf("round %d: %s is not whole", round, name)
			}
		}
		if saves, left := s.Saves(), litter(s.savesFolder()); len(saves) != 1 || saves[0].Err != nil || len(left) > 2 {
			t.Fatalf("round %d: the saves are %+v, among %v", round, saves, left)
		}
	}
	if ok(t, WriteSave(s.AutosavePath(), recordAt(3))); litter(s.savesFolder()) != nil {
		t.Error("a finished write left litter")
	}
}

func TestAWriteOutlivesAnotherWritersSweep(t *testing.T) {
	s := seeded(t)
	var once sync.Once
	s.disk = watchedDisk{func(step string) error {
		if step == "rename" {
			once.Do(func() { sweep(s.scoresFile().path) })
		}
		return nil
	}}
	must(s.AddScore(Score{Map: "cave", Points: 3, Seed: 3}))
	if got := pointsOf(readScores(t, s).Top("cave")); !slices.Equal(got, []int{3, 2, 1}) {
		t.Errorf("the scores are %v", got)
	}
}
