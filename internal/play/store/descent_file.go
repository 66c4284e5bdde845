package store

import (
	"io"
	"os"

	"crawler/internal/play/descent"
)

// HoldsDescent reports whether a file starts as a saved descent does. It leaves a pipe unread.
func HoldsDescent(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	f, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = f.Close() }() // Nothing was written.
	head, _ := io.ReadAll(io.LimitReader(f, 1024))
	return descent.IsSave(head)
}
