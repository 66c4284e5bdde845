//go:build linux || darwin

package store

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"crawler/internal/dev/must"
)

// A limit on the size of files makes the system refuse a write part way, as a full disk does.
func TestAFullDiskLosesNothing(t *testing.T) {
	if s, task := childTask(); task != "" {
		must.Do(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 100, Max: 100}))
		_, scoreErr := s.AddScore(Score{Map: "cave", Points: 3, Seed: 3})
		for _, err := range []error{scoreErr, s.ChangeSettings(defaultSettings(), Settings{}), WriteSave(s.oldAutosave(), recordAt(3))} {
			if !errors.Is(err, syscall.EFBIG) {
				t.Fatalf("got %v, want a file that is too large", err)
			}
		}
		os.Exit(0) // The testing package's own files would meet the limit too.
	}
	s := seeded(t)
	must.Do(t, errors.Join(s.ChangeSettings(defaultSettings(), defaultSettings()), WriteSave(s.oldAutosave(), recordAt(1)), WriteSave(s.oldAutosave(), recordAt(2))))
	home, saves := contents(s.dir), contents(s.savesFolder())
	if out, err := child(t, s.dir, "write").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	if !maps.Equal(home, contents(s.dir)) || !maps.Equal(saves, contents(s.savesFolder())) {
		t.Error("a file was changed, lost or left behind")
	}
}

func TestAPipeIsNoSaveFile(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	must.Do(t, syscall.Mkfifo(pipe, 0o666))
	_, _, err := ReadSave(pipe, nil)
	wantError(t, err, "a pipe")
	wantError(t, WriteSave(pipe, recordAt(0)), "a pipe")
}
