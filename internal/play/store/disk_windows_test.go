package store

import (
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"crawler/internal/dev/must"
)

func TestASaveWaitsForAProgramThatSharesNothing(t *testing.T) {
	path, next := filepath.Join(t.TempDir(), "game.save"), recordAt(2)
	must.Do(t, WriteSave(path, recordAt(1)))
	held := must.Get(syscall.CreateFile(must.Get(syscall.UTF16PtrFromString(path)), syscall.GENERIC_READ, 0, nil, syscall.OPEN_EXISTING, 0, 0))
	time.AfterFunc(300*time.Millisecond, func() { _ = syscall.CloseHandle(held) })
	must.Do(t, WriteSave(path, next))
	same(t, "the save", textOf(path), string(must.Get(next.Encode())))
}
