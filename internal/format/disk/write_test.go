package disk

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"crawler/internal/dev/must"
)

func wantText(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func TestAFileWithTheLongestNameIsReplaced(t *testing.T) {
	t.Chdir(t.TempDir())
	name := strings.Repeat("n", 255)
	must.Do(t, Write(name, []byte("old and longer")))
	must.Do(t, Write(name, []byte("new")))
	wantText(t, name, "new")
	if entries, _ := os.ReadDir("."); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestARefusalNamesTheFileAndTheCause(t *testing.T) {
	t.Chdir(t.TempDir())
	must.Do(t, os.Mkdir("folder", 0o777))
	must.Do(t, os.WriteFile("kept", []byte("old"), 0o444))
	for path, cause := range map[string]string{"folder": "it is a folder", "kept": "it is read-only", "no/file": ""} {
		if err := Write(path, nil); err == nil || !strings.HasPrefix(err.Error(), "cannot write "+path+": "+cause) || strings.Contains(err.Error(), ".tmp-") {
			t.Errorf("%s: the error is %v", path, err)
		}
	}
	wantText(t, "kept", "old")
}

func TestWritersThatMeetLeaveAWholeFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	var writers sync.WaitGroup
	for letter := range byte(4) {
		writers.Go(func() {
			for range 5 {
				if err := Write(path, bytes.Repeat([]byte{letter}, 1<<16)); err != nil {
					t.Error(err)
				}
				if data, err := os.ReadFile(path); err == nil && (len(data) == 0 || bytes.Count(data, data[:1]) != 1<<16) {
					t.Error("a reader saw a part of a file")
				}
			}
		})
	}
	writers.Wait()
}

func TestOnlyOldLitterIsSweptUp(t *testing.T) {
	t.Chdir(t.TempDir())
	old, fresh := temporaryPrefix("file")+"OLD", temporaryPrefix("file")+"FRESH"
	must.Do(t, os.WriteFile(old, []byte("killed"), 0o666))
	must.Do(t, os.WriteFile(fresh, []byte("at work"), 0o666))
	must.Do(t, os.Chtimes(old, time.Time{}, time.Now().Add(-2*litterAge)))
	must.Do(t, Write("file", nil))
	wantText(t, old, "")
	wantText(t, fresh, "at work")
}

// On Windows, a file that Go has open cannot be replaced, like one that a virus scanner is reading.
func TestAWriteWaitsForAProgramThatHoldsTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	must.Do(t, Write(path, []byte("old")))
	held, err := os.Open(path)
	must.Do(t, err)
	var holder sync.WaitGroup
	defer holder.Wait()
	holder.Go(func() { time.Sleep(100 * time.Millisecond); _ = held.Close() })
	must.Do(t, Write(path, []byte("new")))
	wantText(t, path, "new")
}
