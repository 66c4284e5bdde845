//go:build linux || darwin

package disk

import (
	"io/fs"
	"os"
	"syscall"
	"testing"

	"crawler/internal/dev/must"
)

func TestALinkAndPermissionsAreKept(t *testing.T) {
	t.Chdir(t.TempDir())
	must.Do(t, os.WriteFile("private", []byte("old"), 0o600))
	must.Do(t, os.Symlink("private", "link"))
	must.Do(t, Write("link", []byte("new")))
	wantText(t, "private", "new")
	if info, err := os.Stat("private"); err != nil || info.Mode() != 0o600 {
		t.Errorf("the file is now %v: %v", info, err)
	}
}

func TestAPipeIsWrittenToAndNotReplaced(t *testing.T) {
	t.Chdir(t.TempDir())
	must.Do(t, syscall.Mkfifo("pipe", 0o666))
	written := make(chan error)
	go func() { written <- Write("pipe", []byte("through")) }()
	wantText(t, "pipe", "through")
	must.Do(t, <-written)
	if info, err := os.Stat("pipe"); err != nil || info.Mode().Type() != fs.ModeNamedPipe {
		t.Errorf("the pipe is now %v: %v", info, err)
	}
}
