package jsonfile_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"crawler/internal/format/jsonfile"
)

func TestAFileIsReadUpToItsLimit(t *testing.T) {
	const limit = 1 << 20
	files := fstest.MapFS{"full": {Data: make([]byte, limit)}, "over": {Data: make([]byte, limit+1)}, "dir/pipe": {Mode: fs.ModeNamedPipe}}
	if data, err := jsonfile.ReadFS(files, "full", limit); err != nil || len(data) != limit {
		t.Errorf("got %d bytes and %v", len(data), err)
	}
	for name, want := range map[string]string{
		"over": "it is too large: the limit is 1 MiB", "dir": "it is a folder, not a file", "dir/pipe": "it is a device or a pipe, not a file",
	} {
		if _, err := jsonfile.ReadFS(files, name, limit); err == nil || err.Error() != want {
			t.Errorf("%s: got %v, want %s", name, err, want)
		}
	}
	if _, err := jsonfile.ReadFile(filepath.Join(t.TempDir(), "absent"), limit); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}

func TestAnEndlessStreamStopsAtTheLimit(t *testing.T) {
	if _, err := os.Stat("/dev/zero"); err != nil {
		t.Skip(err)
	}
	if _, err := jsonfile.ReadFileOrPipe("/dev/zero", 1<<20); err == nil || err.Error() != "it is too large: the limit is 1 MiB" {
		t.Errorf("got %v", err)
	}
}
